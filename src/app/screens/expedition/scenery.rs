//! The places of a run, as pictures and as what lies behind a page.

use std::sync::Arc;

use glam::Vec2;

use crate::app::board_view::BoardView;
use crate::app::context::Context;
use crate::expedition::{Code, Run};
use crate::gfx::{Painter, Rect};
use crate::model::Scenario;
use crate::rules::View;
use crate::scene::{self, Color};
use crate::sound::Ambience;
use crate::ui::theme::*;

const SHADE: Color = Color::hex(0x140d09);

/// A stop: its depth, and its place among those at that depth.
pub type Spot = (usize, usize);

/// Where the company is; or, before it has set out, a place that it may go to.
pub fn here(run: &Run) -> Spot {
    run.way.last().map_or((0, 0), |&index| (run.way.len() - 1, index))
}

/// What tells one board from another: a board is sized to the company.
type Subject = (Code, Spot, usize);

/// It holds the last board of each kind, since making one takes a moment.
#[derive(Default)]
pub struct Scenery {
    pictured: Option<(Subject, Option<Arc<Scenario>>)>,
    backdrop: Option<(Subject, Option<BoardView>)>,
}

/// Darkens the window from its top and its foot, to these opacities there and in the middle.
fn shade(painter: &mut Painter, color: Color, [rim, middle]: [f32; 2]) {
    let (size, band) = (painter.size(), 190.0);
    let rows = [(0.0, rim), (band, middle), (size.y - band, middle), (size.y, rim)];
    for pair in rows.windows(2) {
        let corner = |x: f32, (y, depth): (f32, f32)| (Vec2::new(x, y), color.faded(depth));
        let (top, foot) = (pair[0], pair[1]);
        painter.gradient([
            corner(0.0, top),
            corner(size.x, top),
            corner(size.x, foot),
            corner(0.0, foot),
        ]);
    }
}

/// The bare table that the chart lies on.
pub fn table(cx: &mut Context, run: &Run) {
    let (depth, index) = here(run);
    cx.ambience = Some(Ambience { landscape: run.route[depth][index].landscape, is_night: false });
    let screen = cx.ui.screen();
    cx.ui.painter.pixel_rect(screen, RAISED.shaded(0.7));
    shade(&mut cx.ui.painter, SHADE, [0.9, 0.3]);
}

impl Scenery {
    /// The land where the company is, behind a page.
    pub fn backdrop(&mut self, cx: &mut Context, run: &Run) {
        let subject @ (_, (depth, index), _) = (run.code, here(run), 0);
        self.backdrop.take_if(|it| it.0 != subject);
        let made =
            || (subject, run.land_at(depth, index).map(|it| BoardView::new(View::of_map(&it))));
        let Some(board_view) = &self.backdrop.get_or_insert_with(made).1 else {
            return table(cx, run);
        };
        let screen = cx.ui.screen();
        board_view.present_as_backdrop(
            cx,
            screen.centre(),
            Vec2::splat(screen.size.max_element() * 1.45),
            -0.3,
        );
        shade(&mut cx.ui.painter, SHADE, [0.96, 0.4]);
    }

    /// Fills `rect` with a stop's board, with nobody on it.
    pub fn picture(&mut self, painter: &mut Painter, rect: Rect, run: &Run, spot: Spot) {
        let subject = (run.code, spot, run.company.len());
        self.pictured.take_if(|it| it.0 != subject);
        let made = || (subject, run.land_at(spot.0, spot.1).map(Arc::new));
        painter.pixel_rect(rect, SHADE);
        if let Some(map) = self.pictured.get_or_insert_with(made).1.clone() {
            let tint = if map.config.is_night { Color::hex(0x7886c0) } else { Color::WHITE };
            let draw = move |size| scene::miniature(&View::of_map(&map), size);
            painter.picture(rect, (run.code.to_string(), spot, subject.2), tint, draw);
        }
        painter.outline(&painter.rounded(rect, 0.0), 1.5, BRASS);
    }
}
