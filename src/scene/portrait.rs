//! Where the eye stands to take a figure's picture.

use glam::{Mat4, UVec2, Vec3};

use super::color::Color;
use super::models::Model;
use super::palette;
use super::picture::Picture;
use crate::model::{Figure, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// Head and shoulders.
    Bust,
    /// All of it, on its base.
    Whole,
}

/// The pixels of a figure in a side's colours, on a clear ground.
pub fn portrait(figure: Figure, side: SideId, framing: Framing, size: UVec2) -> Vec<u8> {
    let is_bust = framing == Framing::Bust;
    let (middle, span, pitch) = if is_bust { (1.05, 0.95, 0.1) } else { (0.78, 2.0, 0.3) };
    let eye = Mat4::from_rotation_x(pitch)
        * Mat4::from_rotation_y(0.4)
        * Mat4::from_translation(Vec3::NEG_Y * middle);
    let side_length = size.min_element() as f32;
    let mut picture = Picture::new(size, eye, side_length / span);
    let livery: Color = palette::side(side);
    picture.add(&Model::Figurine(figure).mesh(), livery);
    picture.add(&Model::Base(side).mesh(), livery);
    picture.ink((side_length / 90.0).max(0.6), 0.14);
    picture.pixels()
}
