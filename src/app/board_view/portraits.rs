//! Pictures of units and classes for the interface, taken from the models that stand on the board.

use crate::gfx::{Painter, Rect};
use crate::model::{BattleConfig, Outfit, SideId};
use crate::rules::Unit;
use crate::scene::{self, Color, Framing, palette};
use crate::ui::theme::PANEL;

/// Somebody to be painted. Each picture is made once, so it may be painted every frame.
#[derive(Clone, Copy)]
pub struct Portrait {
    outfit: Outfit,
    side: SideId,
    tint: Color,
}

impl Portrait {
    pub fn new(outfit: Outfit, side: SideId) -> Self {
        Self { outfit, side, tint: Color::WHITE }
    }

    pub fn of_unit(config: &BattleConfig, unit: &Unit) -> Self {
        Self::new(config.outfit_of(unit.id.0, unit.class), unit.side)
    }

    /// In shadow if `is_dim`, as for one who has acted or fallen.
    pub fn dimmed(self, is_dim: bool) -> Self {
        Self { tint: Color::WHITE.shaded(if is_dim { 0.5 } else { 1.0 }), ..self }
    }

    /// Head and shoulders, on a plate in its side's colour that fills `rect`.
    pub fn paint(self, painter: &mut Painter, rect: Rect) {
        let color = Color(palette::side(self.side).0 * self.tint.0);
        let inside = rect.inset(1.5);
        painter.rect(rect, 3.0, color);
        let (sky, ground) = (color.mixed(PANEL, 0.55), color.mixed(self.tint, 0.5).shaded(0.8));
        painter.graded(&painter.rounded(inside, 1.5), sky, ground);
        self.paint_as(painter, inside, Framing::Bust);
    }

    /// The whole figure, standing at the foot of `rect` in a pool of light.
    pub fn stand(self, painter: &mut Painter, rect: Rect) {
        let light = Color::hex(0xffd9a0).faded(0.22 * self.tint.0.x);
        painter.glow(rect.centre(), rect.size.min_element() * 0.5, light);
        self.paint_as(painter, rect, Framing::Whole);
    }

    fn paint_as(self, painter: &mut Painter, rect: Rect, framing: Framing) {
        let Self { outfit, side, tint } = self;
        let draw = move |size| scene::portrait(outfit, side, framing, size);
        painter.picture(rect, (outfit, side.0, framing), tint, draw);
    }
}
