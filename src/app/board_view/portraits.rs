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
    pub fn of_unit(config: &BattleConfig, unit: &Unit) -> Self {
        Self {
            outfit: config.outfit_of(unit.id.0, unit.class),
            side: unit.side,
            tint: Color::WHITE,
        }
    }

    pub fn of_outfit(outfit: Outfit, side: SideId) -> Self {
        Self { outfit, side, tint: Color::WHITE }
    }

    /// In shadow if `is_dim`, as for one who has acted or fallen.
    pub fn dimmed(self, is_dim: bool) -> Self {
        Self { tint: Color::WHITE.shaded(if is_dim { 0.5 } else { 1.0 }), ..self }
    }

    /// Head and shoulders, on a plate in its side's colour that fills `rect`.
    pub fn paint(self, painter: &mut Painter, rect: Rect) {
        let color = Color(palette::side(self.side).0 * self.tint.0);
        let inside = rect.inset(1.5);
        painter.rect(rect, 4.0, color);
        painter.rect(inside, 2.5, color.mixed(PANEL, 0.6));
        let glow = color.mixed(self.tint, 0.45).faded(0.7);
        painter.glow(inside.centre(), inside.size.min_element() * 0.5, glow);
        let is_engine = self.outfit.note(crate::model::Slot::Body, "pivot").is_some();
        self.paint_as(painter, inside, if is_engine { Framing::Whole } else { Framing::Bust });
    }

    pub fn paint_as(self, painter: &mut Painter, rect: Rect, framing: Framing) {
        let Self { outfit, side, tint } = self;
        let draw = move |size| scene::portrait(outfit, side, framing, size);
        painter.picture(rect, (outfit, side.0, framing), tint, draw);
    }
}
