//! A panel of choices, beside the board that they are about.

use glam::Vec2;

use super::board_view::BoardView;
use super::context::Context;
use crate::gfx::Rect;
use crate::model::Scenario;
use crate::rules::View;
use crate::ui::theme::*;

const WIDTH: f32 = 400.0;
const HEIGHT: f32 = 554.0;

pub struct MapPreview(BoardView);

impl MapPreview {
    /// The lie of the land, with nobody on it: where the sides start is for them to find out.
    pub fn new(scenario: &Scenario) -> Self {
        Self(BoardView::new(View::of_map(&Scenario { placements: Vec::new(), ..scenario.clone() })))
    }

    /// Returns the room under the title. The panel keeps one size, so that its buttons stay put.
    pub fn show(&self, cx: &mut Context, title: &str) -> Rect {
        let size = cx.ui.screen().size;
        let (panel, free) = if cx.ui.is_narrow() {
            let panel = Rect::new(MARGIN, size.y - HEIGHT - MARGIN, size.x - 2.0 * MARGIN, HEIGHT);
            (panel, Rect::new(0.0, 0.0, size.x, panel.min.y.max(size.x * 0.7)))
        } else {
            let panel = Rect::new(28.0, (size.y - HEIGHT) / 2.0, WIDTH, HEIGHT);
            (panel, Rect::new(panel.max().x, 0.0, size.x - panel.max().x, size.y))
        };
        self.0.present_as_backdrop(cx, free.centre(), free.size * 0.9, -0.22);
        cx.ui.as_titled_menu(title);
        cx.ui.panel(panel);
        let mut inside = panel.inset(14.0);
        let (title, style) = cx.ui.painter.squeezed(title, HEADING, inside.size.x);
        cx.ui.painter.text(&title, inside.take_top(26.0, 8.0).centre() - Vec2::Y, 0.5, style, TEXT);
        inside
    }
}
