//! Choosing a map, the objective, and who plays each side.

use std::sync::Arc;

use serde_json::{Value, json};

use super::choices::{BUDGETS, Ground, Order, SIZES, fresh_seed};
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::map_preview::{MapPreview, map_tile, tell};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::words::{capitalised, team_rule};
use crate::formats::{read_map, stock};
use crate::gfx::Rect;
use crate::mapgen::Theme;
use crate::model::COMPANY;
use crate::model::Scenario;
use crate::scene::palette;
use crate::session::{Player, Session};
use crate::skirmish::{Contest, Lineup, Skirmish, SkirmishError};
use crate::storage::{FileKind, Purchase};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key, Typing, Ui, next_of};

const ROW: f32 = 31.0;
/// What a briefing needs of a narrow panel, in square points.
const BRIEFING_AREA: f32 = 44_000.0;
/// With a generated map and four sides.
const OPTIONS_HEIGHT: f32 = 6.0 * (ROW + 4.0);

pub struct Setup {
    /// Each built-in map's short name, and the map.
    stock: Vec<(&'static str, Arc<Scenario>)>,
    kept: Vec<String>,
    order: Order,
    offer: Offer,
    seed: Option<Typing>,
}

/// What an order comes to.
struct Offer {
    map: Arc<Scenario>,
    most_sides: usize,
    why_no_teams: Option<String>,
    /// Those that the map suits.
    contests: Vec<Contest>,
    skirmish: Skirmish,
    scenario: Arc<Scenario>,
    map_preview: MapPreview,
}

enum Press {
    Change(Box<Order>),
    TypeSeed,
}

impl Offer {
    fn new(order: &mut Order, cx: &Context) -> Result<Self, String> {
        let designed = order.map(&cx.storage)?;
        // A map that cannot have the teams that were last asked for is offered as it is.
        let map = order.lineup.applied_to(&designed).map(Arc::new).unwrap_or_else(|_| {
            order.set_lineup(Lineup::Designed);
            designed.clone()
        });
        let why_no_teams = Lineup::TwoAgainstTwo.applied_to(&designed).err();
        let mut contests = Contest::ALL.to_vec();
        if map.tells_a_story() {
            (order.sides, order.budget) = (order.sides.max(map.config.sides.len()), None);
            contests.truncate(1);
        }
        contests.retain(|&contest| contest.check_ground(&map.board).is_ok());
        if !contests.contains(&order.contest) {
            order.contest = Contest::Designed;
        }
        let skirmish = order.skirmish(&map)?;
        let (scenario, most_sides) = (Arc::new(skirmish.scenario()?), map.config.sides.len());
        Ok(Self {
            map,
            most_sides,
            why_no_teams,
            contests,
            skirmish,
            map_preview: MapPreview::new(&scenario),
            scenario,
        })
    }
}

impl Setup {
    pub fn new(cx: &Context) -> Self {
        let read = |name| Some((name, Arc::new(read_map(&stock::map(name)?).scenario?)));
        let offered = |mut order: Order| Some((Offer::new(&mut order, cx).ok()?, order));
        let remembered = cx.storage.skirmish_choice().and_then(Order::remembered).and_then(offered);
        let (offer, order) = (remembered.or_else(|| offered(Order::usual())))
            .expect("the first built-in map can be played");
        Self {
            stock: stock::map_names().filter_map(read).collect(),
            kept: cx.storage.list(FileKind::Maps).0.iter().map(|it| it.name().to_owned()).collect(),
            offer,
            order,
            seed: None,
        }
    }

    /// Carries on with a squad that was left half bought for such a skirmish, if there is one.
    fn buy_squad(&self, cx: &Context, players: Vec<Player>) -> Destination {
        let Order { contest, budget, seed, .. } = self.order;
        let (skirmish, map) = (self.offer.skirmish.clone(), self.offer.map.clone());
        let fresh = Purchase { skirmish, map, contest, budget, players, seed, side: None };
        match cx.storage.purchase_like(&fresh) {
            Some((entry, stored)) => {
                Destination::BuySquad(Box::new(Purchase { seed, ..stored }), Some(entry))
            }
            None => Destination::BuySquad(Box::new(fresh), None),
        }
    }

    fn changed(&self, change: impl FnOnce(&mut Order)) -> Press {
        let mut order = Box::new(self.order.clone());
        change(&mut order);
        Press::Change(order)
    }

    /// A picture of each built-in map, at the top of `room`.
    fn pictures(&self, ui: &mut Ui, room: &mut Rect) -> Option<Press> {
        // In a narrow window they share the panel with the briefing.
        let spare = room.size.y - if ui.is_narrow() { BRIEFING_AREA / room.size.x } else { 0.0 };
        let rows = self.stock.len().div_ceil(3) as f32;
        let height = (spare / rows - 4.0).clamp(ROW, 150.0);
        let places = room.take_top(rows * (height + 4.0), 0.0).grid(3, height, 4.0);
        let mut pressed = None;
        for (&(name, ref map), rect) in self.stock.iter().zip(places) {
            let title = &map.config.name;
            let button = Button::new(title).on(self.order.ground == Ground::Stock(name));
            if map_tile(
                ui,
                rect,
                button.tip("A designed map."),
                map,
                title.trim_start_matches("The "),
            ) {
                pressed = Some(self.changed(|it| it.ground = Ground::Stock(name)));
            }
        }
        pressed
    }

    /// The squad that Start would give the first human, if the panel has room to spare.
    fn show_squad(&self, ui: &mut Ui, spare: Rect) {
        let Scenario { config, placements, .. } = &*self.offer.scenario;
        let side = self.order.players.iter().position(|&it| it == Player::Human);
        let squad = (0..).zip(placements).filter(|it| Some(it.1.side.index()) == side);
        let squad = Vec::from_iter(squad.take(10));
        if !ui.is_narrow() && spare.size.y > 50.0 {
            for (&(id, unit), place) in squad.iter().zip(spare.columns(squad.len(), 0.0)) {
                Portrait::new(config.outfit_of(id, unit.class), unit.side)
                    .stand(&mut ui.painter, place);
            }
        }
    }

    fn other_maps(&self) -> Flow<Press> {
        let (mut flow, ground) = (Flow::new(ROW), &self.order.ground);
        let tip = "A new map, the same for both sides. Press again for another.";
        let generated = Button::new("Generated").on(*ground == Ground::Generated).tip(tip);
        flow.add(
            0.5,
            generated,
            self.changed(|it| (it.ground, it.seed) = (Ground::Generated, fresh_seed())),
        );
        let now = self.kept.iter().position(|name| *ground == Ground::Kept(name.clone()));
        let next = self.kept.get(now.map_or(0, |now| (now + 1) % self.kept.len())).cloned();
        let yours = Button::new("Your maps").on(now.is_some()).tip("Press again for the next.");
        let yours =
            yours.refused(next.is_none().then(|| "Save one in the map editor first".to_owned()));
        flow.add(0.5, yours, self.changed(|it| it.ground = Ground::Kept(next.unwrap_or_default())));
        flow
    }

    fn options(&self) -> Flow<Press> {
        let (mut flow, order, config) = (Flow::new(ROW), &self.order, &self.offer.scenario.config);
        let mut option = |label: &str, value: String, tip: &str, press: Press| {
            flow.add(0.5, Button::new(label).value(value).tip(tip), press);
        };
        if order.ground == Ground::Generated {
            let next = self.changed(|it| it.theme = next_of(&Theme::ALL, it.theme));
            option("Theme", capitalised(order.theme.name()), "The kind of country.", next);
            let next = self.changed(|it| it.size = next_of(&SIZES, it.size));
            option("Size", format!("{}×{}", order.size.0, order.size.1), "Columns by rows.", next);
        }
        let next = self.changed(|it| it.contest = next_of(&self.offer.contests, it.contest));
        option(
            "Goal",
            capitalised(&order.contest.word().replace('-', " ")),
            "What the sides fight for.",
            next,
        );
        option(
            "Seed",
            order.seed.to_string(),
            "It decides the dice, and a generated map.",
            Press::TypeSeed,
        );
        let (sides, most) = (config.sides.len(), self.offer.most_sides);
        let next = self.changed(|it| it.sides = if sides < most { sides + 1 } else { 2 });
        let tip = "How many of the map's sides take part.";
        let button = Button::new("Sides").value(format!("{sides} of {most}")).tip(tip);
        let is_set = (order.lineup != Lineup::Designed).then(|| "The teams decide that".to_owned());
        let is_story =
            self.offer.map.tells_a_story().then(|| SkirmishError::TellsAStory.to_string());
        flow.add(0.5, button.refused(is_set.or(is_story.clone())), next);
        let budget = order.budget.map_or("The map's".to_owned(), |points| points.to_string());
        let tip = "Points for each squad. With a number, the computer buys its own as well.";
        let next = self.changed(|it| it.budget = next_of(&BUDGETS, it.budget));
        flow.add(0.5, Button::new("Budget").value(budget).tip(tip).refused(is_story), next);
        flow.end_group();
        for id in config.sides_by_team() {
            let (index, side) = (id.index(), config.side(id));
            let button = Button::new(&side.name).swatch(palette::side(id));
            let tip = format!(
                "{}. {}Press to change who plays.",
                config.order_for(id),
                team_rule(config, id)
            );
            let next =
                self.changed(|it| it.players[index] = next_of(&Player::ALL, it.players[index]));
            flow.add(0.5, button.value(capitalised(order.players[index].word())).tip(tip), next);
        }
        flow.end_group();
        // Below the sides, so that it stays under the finger when their number changes.
        let teams = match order.lineup {
            Lineup::Designed if config.teams_in_words().is_some() => "The map's",
            Lineup::Designed => "None",
            Lineup::TwoAgainstTwo => "Two against two",
            Lineup::TwoAgainstOne => "Two against one",
        };
        let tip = "Allies share sight, points and victory. On a map for two, they share a camp.";
        let button = Button::new("Teams").value(teams).tip(tip);
        let next = self.changed(|it| it.set_lineup(next_of(&Lineup::ALL, it.lineup)));
        flow.add(1.0, button.refused(self.offer.why_no_teams.clone()), next);
        flow
    }

    fn take(&mut self, cx: &mut Context, press: Press) {
        match press {
            Press::TypeSeed => self.seed = Some(Typing::new(self.order.seed.to_string(), 12)),
            Press::Change(mut order) => match Offer::new(&mut order, cx) {
                Ok(offer) => {
                    cx.storage.keep_skirmish_choice(order.to_remember());
                    (self.order, self.offer) = (*order, offer);
                }
                Err(why) => {
                    // Or a map that cannot be played would bar the way to those after it.
                    self.kept.retain(|name| {
                        order.ground != Ground::Kept(name.clone())
                            || order.ground == self.order.ground
                    });
                    cx.refuse(why);
                }
            },
        }
    }

    fn panel(&mut self, cx: &mut Context) -> Transition {
        let (scenario, maps, options) =
            (self.offer.scenario.clone(), self.other_maps(), self.options());
        let (mut inside, config) = (self.offer.map_preview.show(cx, "Skirmish"), &scenario.config);
        let last_row = inside.take_bottom(CONTROL, 10.0);
        // The options come and go, and must not move the buttons above them.
        let mut above = inside;
        above.size.y -= OPTIONS_HEIGHT + maps.height() + GAP;
        let chosen = self.pictures(&mut cx.ui, &mut above);
        inside.take_top(above.min.y - inside.min.y, 0.0);
        let maps_place = inside.take_top(maps.height(), GAP);
        let chosen = maps.show(&mut cx.ui, maps_place).or(chosen);
        let options_place = inside.take_bottom(options.height(), GAP);
        let chosen = options.show(&mut cx.ui, options_place).or(chosen);
        let mut card = Card::default();
        card.pair(&config.name, format!("{} rounds", config.turn_limit), LABEL, QUIET);
        if let Some(teams) = config.teams_in_words() {
            card.styled(teams, BODY, GOOD);
        }
        card.styled(config.order_for(COMPANY), BODY, ACCENT).styled(&config.briefing, BODY, TEXT);
        tell(&mut cx.ui, &card, inside);
        self.show_squad(&mut cx.ui, inside);
        if let Some(press) = chosen {
            self.take(cx, press);
        }

        let (players, seed) = (self.order.players[..config.sides.len()].to_vec(), self.order.seed);
        let nobody = (!players.contains(&Player::Human)).then(|| "No human is playing".to_owned());
        let buttons = [
            (Some(Key::Escape), Button::back()),
            (
                None,
                Button::new("Buy a squad")
                    .tip("Choose your units, and where they stand.")
                    .refused(nobody),
            ),
            (
                None,
                Button::new("Start")
                    .primary(true)
                    .tip("Begin at once, with a squad chosen for you."),
            ),
        ];
        let row = last_row.columns(3, GAP).zip(buttons).enumerate();
        match row
            .filter_map(|(index, (rect, (key, it)))| {
                cx.ui.keyed_button(rect, key, it).then_some(index)
            })
            .last()
        {
            Some(0) => Transition::Back,
            Some(1) => Transition::Open(self.buy_squad(cx, players)),
            Some(_) => {
                let session = Box::new(Session::new(scenario, players, seed));
                Transition::Replace(Destination::Battle { session, autosave: None })
            }
            None => Transition::Stay,
        }
    }
}

impl Screen for Setup {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let Some(mut typing) = self.seed.take() else { return self.panel(cx) };
        let is_covered = std::mem::replace(&mut cx.ui.is_inert, true);
        self.panel(cx);
        cx.ui.is_inert = is_covered;
        let seed = typing.text.trim().parse::<u64>();
        let done = Button::new("Done")
            .tip("Use this seed.")
            .refused(seed.is_err().then(|| "Type a whole number".to_owned()));
        match (typing.ask(&mut cx.ui, "Seed", done), seed) {
            (Some(true), Ok(seed)) => self.take(cx, self.changed(|it| it.seed = seed)),
            (None, _) => self.seed = Some(typing),
            _ => {}
        }
        Transition::Stay
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "setup", "map": self.offer.scenario.config.name })
    }
}
