//! Each side's own shape, so that sides can be told apart without colour.

use glam::Vec2;

use crate::gfx::{Icon, Painter};
use crate::model::SideId;
use crate::scene::{Color, palette};
use crate::ui::theme::PANEL;

/// A side's own shape, with about the area of a disc of that radius.
pub fn shape(centre: Vec2, radius: f32, side: SideId) -> Vec<Vec2> {
    let corners = palette::side_corners(side);
    Painter::regular(
        centre,
        radius / (std::f32::consts::PI / corners as f32).cos().powf(0.7),
        corners,
    )
}

/// What can be read on a side's colour.
pub fn ink_on(side: SideId) -> Color {
    let color = palette::side(side);
    if color.0.x + color.0.y > 1.5 { PANEL } else { Color::WHITE }
}

/// A side's shape in its colour, perhaps bearing an icon.
pub fn emblem(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    side: SideId,
    icon: Option<Icon>,
    opacity: f32,
) {
    let (color, rim) = (palette::side(side), (radius * 0.1).max(1.0));
    painter.fill(&shape(centre, radius + rim, side), palette::LINEN.faded(opacity * opacity));
    painter.fill(&shape(centre, radius, side), color.shaded(0.88).faded(opacity));
    let ink = ink_on(side);
    icon.into_iter()
        .for_each(|icon| painter.icon(icon, centre, radius * 1.35, ink.faded(opacity.sqrt())));
}
