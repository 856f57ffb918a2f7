//! Choosing a map, and who plays each side.

use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::table::{Table, emblem};
use crate::app::words::{self, capitalised};
use crate::content::{Scenario, read_map, stock};
use crate::gfx::Rect;
use crate::platform;
use crate::record::{Player, Session};
use crate::rules::{Battle, Event};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

const WIDTH: f32 = 380.0;
const ROW: f32 = 36.0;

pub struct Setup {
    maps: Vec<Arc<Scenario>>,
    chosen: usize,
    players: Vec<Player>,
    preview: Option<Table>,
}

/// The lie of the land, with nobody on it: where the sides start is for them to find out.
fn preview(scenario: &Arc<Scenario>) -> Option<Table> {
    let mut view = Battle::new(scenario.clone(), 0).with_spectator().view_for(None)?.clone();
    for unit in view.units().collect::<Vec<_>>() {
        view.apply(&Event::Died(unit.id));
    }
    Some(Table::new(view))
}

fn summary(map: &Scenario) -> String {
    let (sides, extent) = (&map.terms.sides, map.board.extent());
    format!(
        "{}. {} sides, {}×{} hexes.",
        words::objective(&sides[0].objective),
        sides.len(),
        extent.width,
        extent.height
    )
}

impl Setup {
    pub fn new() -> Self {
        let maps: Vec<_> = stock::map_names()
            .filter_map(|name| read_map(&stock::map(name)?).scenario)
            .map(Arc::new)
            .collect();
        Self { preview: preview(&maps[0]), maps, chosen: 0, players: Player::usual(4) }
    }

    fn player_rows(&mut self, cx: &mut Context, inside: &mut Rect) {
        let terms = &self.maps[self.chosen].terms;
        for (side, player) in terms.side_ids().zip(&mut self.players) {
            let mut row = inside.take_top(ROW, 4.0);
            let label = format!("{} side", terms.side(side).name);
            let who = if *player == Player::Human {
                "Human".to_owned()
            } else {
                format!("{} computer", capitalised(player.word()))
            };
            let button = Button::new(label).value(who).tip(
                words::objective(&terms.side(side).objective) + ". Press to change who plays.",
            );
            if cx.ui.button(row.take_right(row.size.x - 28.0, 0.0), button) {
                *player = Player::ALL
                    .into_iter()
                    .cycle()
                    .skip_while(|it| it != player)
                    .nth(1)
                    .unwrap_or(Player::Human);
            }
            emblem(&mut cx.ui.painter, row.centre() - Vec2::X * 3.0, 8.0, side, None, 1.0);
        }
    }
}

impl Screen for Setup {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (size, scenario) = (cx.ui.screen().size, self.maps[self.chosen].clone());
        let (terms, width) =
            (&scenario.terms, if cx.ui.is_narrow() { size.x - 2.0 * MARGIN } else { WIDTH });
        let map_rows = self.maps.len().div_ceil(2) as f32;
        // The panel keeps one height, so that its buttons stay put as the map changes.
        let height = 184.0 + (map_rows + 4.0) * (ROW + 4.0) + CONTROL;
        let panel = Rect::new(
            if cx.ui.is_narrow() { MARGIN } else { 28.0 },
            (size.y - height) / 2.0,
            width,
            height,
        );
        let panel = if cx.ui.is_narrow() {
            Rect { min: panel.min.with_y(size.y - height - MARGIN), ..panel }
        } else {
            panel
        };
        let free = if cx.ui.is_narrow() {
            Rect::new(0.0, 0.0, size.x, panel.min.y.max(size.x * 0.7))
        } else {
            Rect::new(panel.max().x, 0.0, size.x - panel.max().x, size.y)
        };
        self.preview
            .iter()
            .for_each(|table| table.present_as_backdrop(cx, free.centre(), free.size * 0.9, -0.22));
        cx.ui.as_menu();
        cx.ui.panel(panel);
        let mut inside = panel.inset(16.0);
        cx.ui.painter.text("New battle", inside.take_top(26.0, 10.0).centre(), 0.5, HEADING, TEXT);
        let places: Vec<Rect> = (0..map_rows as usize)
            .flat_map(|_| inside.take_top(ROW, 4.0).columns(2, 4.0))
            .collect();
        for (index, (map, rect)) in self.maps.iter().zip(places).enumerate() {
            if cx.ui.button(
                rect,
                Button::new(&map.terms.name).on(index == self.chosen).tip(summary(map)),
            ) {
                (self.chosen, self.preview) = (index, preview(map));
            }
        }
        let mut card = Card::default();
        card.styled(&terms.briefing, BODY, TEXT);
        card.pair(
            words::objective(&terms.sides[0].objective),
            format!("{} rounds", terms.turn_limit),
            SMALL,
            QUIET,
        );
        inside.take_top(8.0, 0.0);
        card.draw(&mut cx.ui.painter, inside.take_top(100.0, 0.0));
        self.player_rows(cx, &mut inside);
        let mut buttons = Rect::new(inside.min.x, inside.max().y - CONTROL, inside.size.x, CONTROL);
        if cx.ui.button(
            buttons.take_right(buttons.size.x * 0.6, GAP),
            Button::new("Start").primary(true),
        ) {
            let session = Session::new(
                scenario.clone(),
                self.players[..terms.sides.len()].to_vec(),
                platform::entropy(),
            );
            return Transition::Replace(Destination::Battle {
                session: Box::new(session),
                autosave: None,
            });
        }
        if cx.ui.keyed_button(buttons, Some(Key::Escape), Button::new("Back")) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "setup" })
    }
}
