//! Consequences before commitment: works out what an intent would lead to, from the view alone.

use std::collections::BTreeSet;

use super::intent::{Choice, Intent, Verb};
use super::marks::Mark;
use super::yard_preview::show_yards;
use crate::app::words::{self, capitalised, plural, unit_name};
use crate::board::Route;
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::model::Trait;
use crate::rules::{
    Effect, Field, Forecast, Order, Status, Target, Unit, View, can_strike, effects, forecast,
    legal_orders,
};
use crate::scene::{Color, Pick, palette};
use crate::ui::Card;
use crate::ui::theme::*;

pub struct Preview {
    pub intent: Intent,
    /// All that the selected unit could do where it stands.
    pub orders: Vec<Order>,
    pub card: Card,
    pub marks: Vec<Mark>,
}

fn signed(number: i16) -> String {
    format!("{number:+}").replace('-', "−")
}

impl Preview {
    pub fn new(view: &View, choice: &Choice, pointed: Option<Pick>) -> Self {
        let intent = choice.intent(view, pointed);
        let mut preview = Self {
            intent: intent.clone(),
            orders: Vec::new(),
            card: Card::default(),
            marks: Vec::new(),
        };
        let Some(unit) = choice.unit.and_then(|id| view.unit(id)) else { return preview };
        preview.orders = legal_orders(view, &unit);
        match choice.verb {
            Some(verb) => preview.show_targets(view, verb),
            None => preview.show_reach(view, choice, &unit),
        }
        match intent {
            Intent::Plan { walk, order } => {
                let there = unit.moved_to(
                    walk.as_ref().and_then(|it| it.faces.last().copied()).unwrap_or(unit.at),
                );
                if let Some(order) = &order {
                    preview.show_order(view, &there, order);
                }
                if let Some(walk) = &walk {
                    preview.show_walk(view, &unit, walk);
                }
                show_yards(&mut preview.card, &mut preview.marks, view, &there, order.as_ref());
                if order.is_none() {
                    preview.show_outlook(view, &there);
                }
                if walk.is_some() {
                    preview.show_threats(view, &there);
                }
            }
            Intent::Refused(why) | Intent::Inspect(_, Some(why)) => {
                preview.card.styled(why.to_string(), BODY, BAD);
            }
            Intent::Nothing if choice.verb.is_some() => {
                preview.card.title("Choose one of the lit targets");
            }
            _ => {}
        }
        if !matches!(preview.intent, Intent::Plan { .. })
            && matches!(choice.verb, None | Some(Verb::Attack))
        {
            preview.show_odds(view, &unit);
        }
        // A finger or a key has no tooltip to learn an ability from.
        if let Some(Verb::Ability(kind)) = choice.verb
            && let Some(ability) = view.class(&unit).ability(kind)
        {
            preview.card.rule().note(words::ability_rule(ability));
        }
        preview
    }

    fn show_reach(&mut self, view: &View, choice: &Choice, unit: &Unit) {
        let Ok(walk) = choice.walk(view, unit, None) else { return };
        let from = Unit {
            at: walk.faces[walk.faces.len() - 1],
            moves: unit.moves - walk.cost as u8,
            ..*unit
        };
        let reach: BTreeSet<Face> = view.reach(&from).iter().map(|(face, _)| face).collect();
        let watched =
            reach.iter().copied().filter(|&face| face != from.at && view.is_watched(unit, face));
        self.marks.extend(watched.map(Mark::Watched));
        if reach.len() > 1 {
            self.marks.push(Mark::Reach(reach));
        }
        self.marks.push(Mark::Path(walk.faces));
        self.marks
            .extend(choice.waypoints.iter().map(|&face| Mark::Lit(Part::Face(face), 0.7, ACCENT)));
    }

    fn show_targets(&mut self, view: &View, verb: Verb) {
        let aims = self
            .orders
            .iter()
            .filter(|order| Verb::of(order) == verb)
            .filter_map(|order| order.aim(view));
        self.marks.extend(aims.map(|part| Mark::Lit(part, 0.6, ACCENT)));
    }

    /// Tags each enemy that the unit could attack, and returns how many there are.
    fn show_odds(&mut self, view: &View, unit: &Unit) -> usize {
        let (field, before) = (view.supposing(*unit), self.marks.len());
        for enemy in view.enemies().filter(|_| unit.can_act) {
            if let Ok(odds) = forecast(&field, unit, &enemy, false) {
                self.marks.push(Mark::UnitTag(
                    enemy.at,
                    Some(Icon::SWORD),
                    format!("{}%", odds.chance),
                    ACCENT,
                ));
            }
        }
        self.marks.len() - before
    }

    fn show_walk(&mut self, view: &View, unit: &Unit, walk: &Route) {
        let (steps, end) = (&walk.faces[1..], walk.faces[walk.faces.len() - 1]);
        self.marks.push(Mark::Path(walk.faces.clone()));
        self.marks.push(Mark::Tag(Part::Face(end), Some(Icon::BOOT), walk.cost.to_string(), TEXT));
        let label = if self.card.is_empty() { "Move here" } else { "Moves first" };
        self.card.rule().pair(label, format!("{} of {}", walk.cost, unit.moves), STRONG, TEXT);
        if let Some(&step) = steps.iter().find(|&&step| view.is_watched(unit, step)) {
            self.marks.push(Mark::Tag(
                Part::Face(step),
                Some(Icon::EYE),
                "Overwatch".to_owned(),
                BAD,
            ));
            self.card.styled("This way draws overwatch, which stops the move.", SMALL, BAD);
            let there = unit.moved_to(step);
            for watcher in view.enemies().filter(|enemy| enemy.has(Status::OnWatch)) {
                if let Ok(odds) = forecast(&view.supposing(there), &watcher, &there, true) {
                    let shot = format!("{}% · {}", odds.chance, odds.damage);
                    self.card.pair(
                        format!("{} fires", unit_name(view, &watcher)),
                        shot,
                        SMALL,
                        BAD,
                    );
                }
            }
        }
        if view.is_engaged(unit.side, end) && !view.class(unit).has(Trait::Skirmisher) {
            self.card.note("Ends its movement: this is in an enemy's zone of control.");
        }
    }

    /// From a place: what the unit would see, and whom it could hit.
    fn show_outlook(&mut self, view: &View, unit: &Unit) {
        let seen = view.board.field_of_view(unit.at, view.class(unit).sight.into());
        let newly_seen = seen.iter().filter(|&&face| !view.sees(face)).count();
        self.marks.extend(
            seen.iter()
                .copied()
                .filter(|&face| face != unit.at)
                .map(|face| Mark::Seen(face, !view.sees(face))),
        );
        self.card.pair(
            "Would see",
            format!("{} hexes, {newly_seen} new", seen.len()),
            SMALL,
            SIGHT,
        );
        let targets = self.show_odds(view, unit);
        self.card.pair(
            "Could attack",
            plural(targets, "target"),
            SMALL,
            if targets > 0 { ACCENT } else { QUIET },
        );
    }

    /// Who, of the enemies in sight, could attack the unit there next turn.
    fn show_threats(&mut self, view: &View, unit: &Unit) {
        let (field, mut threats) = (view.supposing(*unit), 0);
        let is_near = |enemy: &Unit| {
            enemy.at.distance(unit.at)
                <= u32::from(view.class(enemy).moves + view.class(enemy).range) + 1
        };
        for enemy in view.enemies().filter(is_near) {
            let stands = view
                .next_reach(&enemy)
                .iter()
                .map(|(face, _)| enemy.moved_to(face))
                .collect::<Vec<_>>();
            let odds = stands
                .iter()
                .filter(|it| it.at != unit.at)
                .filter_map(|it| forecast(&field.supposing(*it), it, unit, false).ok());
            if let Some(worst) = odds.max_by_key(|odds| (odds.chance, odds.damage)) {
                let is_after_moving = can_strike(view, &enemy, unit.at).is_err();
                self.marks.push(Mark::Line(
                    vec![Part::Face(enemy.at), Part::Face(unit.at)],
                    1.0,
                    BAD,
                    true,
                ));
                let label = format!(
                    "{} could {}",
                    unit_name(view, &enemy),
                    if is_after_moving { "close in" } else { "hit" }
                );
                self.card.pair(label, format!("{}% · {}", worst.chance, worst.damage), SMALL, BAD);
                threats += 1;
            }
        }
        if threats == 0 {
            self.card.pair("Known threats", "none", SMALL, GOOD);
        }
    }

    fn show_order(&mut self, view: &View, unit: &Unit, order: &Order) {
        let field = view.supposing(*unit);
        self.marks.extend(order.aim(view).map(|part| Mark::Lit(part, 1.2, Color::WHITE)));
        if let Order::Attack(id) = *order
            && let Some(target) = view.unit(id)
            && let Ok(odds) = forecast(&field, unit, &target, false)
        {
            return self.show_forecast(view, unit, &target, &odds);
        }
        self.card.title(Verb::of(order).name());
        match order {
            Order::Use(_, Target::Path(path)) => self.marks.push(Mark::Line(
                path.iter().copied().map(Part::Vertex).collect(),
                0.0,
                palette::SPARK,
                false,
            )),
            Order::Use(_, Target::Vertex(vertex)) => {
                let faces = vertex.touches().into_iter().filter(|&face| view.board.has(face));
                self.marks
                    .extend(faces.map(|face| Mark::Lit(Part::Face(face), 0.9, palette::FIRE)));
            }
            _ => {}
        }
        let effects = effects(&field, unit, order);
        if effects.is_empty() {
            self.card.note("It strikes nothing that you can see.");
        }
        effects.into_iter().for_each(|effect| self.show_effect(view, effect));
    }

    fn show_forecast(&mut self, view: &View, unit: &Unit, target: &Unit, odds: &Forecast) {
        let class = view.class(unit);
        self.card.pair(
            format!("Attack {}", unit_name(view, target)),
            format!("{}%", odds.chance),
            STRONG,
            ACCENT,
        );
        self.card.pair(
            &class.name,
            format!("{}% · {} damage", class.accuracy, class.damage),
            SMALL,
            TEXT,
        );
        for modifier in &odds.modifiers {
            let chance = (modifier.chance != 0).then(|| format!("{}%", signed(modifier.chance)));
            let damage =
                (modifier.damage != 0).then(|| format!("{} damage", signed(modifier.damage)));
            let color = if modifier.chance + modifier.damage > 0 { GOOD } else { BAD };
            self.card.pair(
                modifier.reason.label(),
                chance.into_iter().chain(damage).collect::<Vec<_>>().join(" · "),
                SMALL,
                color,
            );
        }
        let left = target.health.saturating_sub(odds.damage);
        let result = if left == 0 {
            "it falls".to_owned()
        } else {
            format!("{left} of {} left", target.health)
        };
        self.card.pair(
            format!("A hit does {}", odds.damage),
            result,
            STRONG,
            if left == 0 { GOOD } else { TEXT },
        );
        self.marks.push(Mark::Line(
            vec![Part::Face(unit.at), Part::Face(target.at)],
            1.4,
            ACCENT,
            false,
        ));
        self.marks.extend(
            view.board.edge(odds.entry).map(|_| Mark::Lit(Part::Edge(odds.entry), 1.0, SIGHT)),
        );
        self.marks.push(Mark::UnitTag(
            target.at,
            Some(Icon::SWORD),
            format!("{}% · −{}", odds.chance, odds.damage),
            ACCENT,
        ));
    }

    fn show_effect(&mut self, view: &View, effect: Effect) {
        match effect {
            Effect::Hurt(unit, amount, harm) => {
                let color = if Some(unit.side) == view.side { BAD } else { ACCENT };
                let amount =
                    format!("−{amount}{}", if amount == unit.health { ", falls" } else { "" });
                self.card.pair(
                    format!("{} ({})", unit_name(view, &unit), harm.name()),
                    &amount,
                    SMALL,
                    color,
                );
                self.marks.push(Mark::UnitTag(unit.at, None, amount, color));
            }
            Effect::Heal(unit, amount) => {
                self.card.pair(unit_name(view, &unit), format!("+{amount}"), SMALL, GOOD);
                self.marks.push(Mark::UnitTag(unit.at, None, format!("+{amount}"), GOOD));
            }
            Effect::Push(unit, to) => {
                self.card.pair(unit_name(view, &unit), "pushed back", SMALL, TEXT);
                self.marks.push(Mark::Path(vec![unit.at, to]));
            }
            Effect::SetEdge(edge, kind) => {
                let swung = view.board.edge(edge).and_then(|old| old.spec().swings_to);
                let result = match kind {
                    Some(new) if kind == swung && new.blocks_steps() => {
                        "shuts, for 1 move".to_owned()
                    }
                    Some(_) if kind == swung => "opens, for 1 move".to_owned(),
                    Some(new) if view.board.edge(edge).is_none() => {
                        format!("becomes a {}", new.name())
                    }
                    Some(_) | None => "comes down".to_owned(),
                };
                self.card.pair(
                    capitalised(view.board.name_at(Part::Edge(edge))),
                    result,
                    SMALL,
                    TEXT,
                );
                self.marks.push(Mark::Lit(Part::Edge(edge), 1.1, palette::FIRE));
            }
            Effect::SetVertex(_, Some(kind)) => {
                self.card.pair(capitalised(kind.name()), "is raised", SMALL, TEXT);
            }
            Effect::SetVertex(vertex, None) => {
                let name = capitalised(view.board.name_at(Part::Vertex(vertex)));
                self.card.pair(name, "comes down", SMALL, TEXT);
            }
            Effect::Claim(vertex) => {
                words::explain_part(&mut self.card, view, Part::Vertex(vertex))
            }
            Effect::Give(unit, status, _) => {
                self.card.pair(unit_name(view, &unit), status.spec().name, SMALL, SIGHT);
            }
        }
    }
}
