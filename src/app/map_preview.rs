//! A panel of choices, beside the board that they are about.

use std::sync::Arc;

use super::board_view::BoardView;
use super::context::Context;
use crate::gfx::Rect;
use crate::model::Scenario;
use crate::rules::View;
use crate::scene::{self, Color};
use crate::ui::materials::{caption, heading};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Ui};

const WIDTH: f32 = 400.0;
const LEAST_HEIGHT: f32 = 554.0;
/// The room that a wide window keeps under the board, for words or for figures.
const FOOT: f32 = 170.0;

pub struct MapPreview(BoardView);

/// The panel, which keeps one size so that its buttons stay put, and the room beside it.
fn places(ui: &Ui) -> (Rect, Rect) {
    let size = ui.screen().size;
    if ui.is_narrow() {
        let height =
            (size.y - 210.0).max(size.y.min(LEAST_HEIGHT + 70.0) - 30.0).clamp(LEAST_HEIGHT, 640.0);
        let panel = Rect::new(MARGIN, size.y - height - MARGIN, size.x - 2.0 * MARGIN, height);
        (panel, Rect::new(0.0, 0.0, size.x, panel.min.y.max(size.x * 0.6)))
    } else {
        let height = (size.y - 40.0).clamp(LEAST_HEIGHT, 620.0);
        let panel = Rect::new(28.0, (size.y - height) / 2.0, WIDTH, height);
        (panel, Rect::new(panel.max().x, 0.0, size.x - panel.max().x, size.y))
    }
}

impl MapPreview {
    /// The lie of the land, with nobody on it: where the sides start is for them to find out.
    pub fn new(scenario: &Scenario) -> Self {
        Self(BoardView::new(View::of_map(&Scenario { placements: Vec::new(), ..scenario.clone() })))
    }

    /// The board alone, in the part of the window that a screen leaves open for it.
    pub fn show_in(&self, cx: &mut Context, room: Rect) {
        self.0.present_as_backdrop(cx, room.centre(), room.size * 0.92, -0.22);
    }

    /// Returns the room under the title.
    pub fn show(&self, cx: &mut Context, title: &str) -> Rect {
        let (panel, mut free) = places(&cx.ui);
        if !cx.ui.is_narrow() {
            free.take_bottom(FOOT, 0.0);
        }
        self.show_in(cx, free);
        cx.ui.as_titled_menu(title);
        cx.ui.panel(panel);
        let mut inside = panel.inset(14.0);
        heading(&mut cx.ui.painter, inside.take_top(26.0, 8.0), title, BANNER, ACCENT);
        inside
    }
}

/// The room under the board, if the window is wide enough to have any.
pub fn foot(ui: &Ui) -> Option<Rect> {
    let foot = places(ui).1.inset(20.0).take_bottom(FOOT, 0.0);
    (!ui.is_narrow()).then(|| Rect::around(foot.centre(), foot.size.with_x(foot.size.x.min(700.0))))
}

/// Writes a card on parchment: under the board, or else in `spare`, which is part of the panel.
pub fn tell(ui: &mut Ui, card: &Card, spare: Rect) {
    let Some(foot) = foot(ui) else {
        let is_roomy = card.size(&ui.painter, spare.size.x - 32.0).y + 24.0 <= spare.size.y;
        return card.draw_on_parchment(&mut ui.painter, spare, if is_roomy { 12.0 } else { 6.0 });
    };
    let height = card.size(&ui.painter, foot.size.x - 40.0).y.min(300.0) + 30.0;
    let sheet = Rect::new(foot.min.x, foot.max().y - height, foot.size.x, height);
    card.draw_on_parchment(&mut ui.painter, sheet, 15.0);
    ui.obstacles.add_panel(sheet);
}

/// A button that is a picture of a map, with some words across its foot.
pub fn map_tile(ui: &mut Ui, rect: Rect, button: Button, map: &Arc<Scenario>, words: &str) -> bool {
    let brightness = if button.is_refused() { 0.38 } else { 1.0 };
    let color = if button.is_refused() { QUIET } else { TEXT };
    let is_pressed = ui.button(rect, button.bare());
    let (painter, mut inside) = (&mut ui.painter, rect.inset(3.0));
    let tint = if map.config.is_night { Color::hex(0x7886c0) } else { Color::WHITE };
    let (subject, owned) = ((&map.config.name, map.map_text.len()), map.clone());
    let draw = move |size| scene::miniature(&View::of_map(&owned), size);
    painter.pixel_rect(inside, PANEL);
    painter.picture(inside, subject, tint.shaded(brightness), draw);
    let strip = inside.take_bottom(18.0, 0.0);
    painter.pixel_rect(strip, PANEL.faded(0.82));
    caption(painter, strip.inset(1.0), words, LABEL, color);
    is_pressed
}
