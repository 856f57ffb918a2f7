//! The middle of a map, as a small picture.

use glam::{Mat4, UVec2, Vec3};

use super::chunks::chunks_in_view;
use super::color::Color;
use super::detail::Detail;
use super::look::Look;
use super::picture::Picture;
use super::setting::Setting;
use crate::grid::Face;
use crate::rules::View;

/// The most of the board that it shows across, and from top to bottom.
const WIDEST: f32 = 17.0;
const TALLEST: f32 = 10.0;

pub fn miniature(view: &View, size: UVec2) -> Vec<u8> {
    let (board, setting) = (&view.board, Setting::of(view));
    let extent = board.extent();
    let middle = Face::new(i32::from(extent.width / 2), i32::from(extent.height / 2));
    let eye = Mat4::from_rotation_x(0.66)
        * Mat4::from_rotation_y(0.2)
        * Mat4::from_translation(-Look::Diorama.ground(board, middle) - Vec3::Y * 0.6);
    let zoom = (size.x as f32 / WIDEST).max(size.y as f32 / TALLEST);
    let mut picture = Picture::new(size, eye, zoom);
    let to_screen = Mat4::from_scale((2.0 * zoom / size.as_vec2()).extend(0.0)) * eye;
    for chunk in chunks_in_view(board, to_screen) {
        picture.add(&chunk.mesh(Look::Diorama, Detail::Middle, board, &setting), Color::WHITE);
    }
    picture.pixels()
}
