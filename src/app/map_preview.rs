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
        self.show_with_corner(cx, title, 0.0).0
    }

    /// Also returns room for a button of this width, beside the title.
    pub fn show_with_corner(&self, cx: &mut Context, title: &str, width: f32) -> (Rect, Rect) {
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
        let mut heading = inside.take_top(26.0, 8.0);
        let corner = Rect::new(heading.max().x - width, heading.min.y - 4.0, width, 32.0);
        let (anchor, alignment) = if width > 0.0 {
            heading.take_right(width, GAP);
            (heading.centre().with_x(heading.min.x), 0.0)
        } else {
            (heading.centre(), 0.5)
        };
        let (title, style) = cx.ui.painter.squeezed(title, HEADING, heading.size.x);
        cx.ui.painter.text(&title, anchor - Vec2::Y, alignment, style, TEXT);
        (inside, corner)
    }
}
