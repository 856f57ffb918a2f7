//! The window's icon: the picture in `web/icon.svg`, drawn at the sizes that a desktop asks for.

use glam::{Vec2, Vec4};
use macroquad::miniquad::conf::Icon;

use crate::scene::Color;
use crate::ui::theme::{ACCENT, TEXT};

const SAMPLES: usize = 4;

pub fn icon() -> Icon {
    Icon { small: pixels(16), medium: pixels(32), big: pixels(64) }
}

/// The picture runs from -32 to 32 both ways.
fn color_at(point: Vec2) -> Option<Color> {
    let from_hex = point.y.abs().max(point.abs().dot(Vec2::new(0.866, 0.5))) - 22.5;
    let shapes = [
        (point.distance(Vec2::new(13.0, -22.5)) < 7.0, ACCENT),
        (point.length() < 8.0, Color::hex(0x3f8cf0)),
        (point.length() < 10.0, TEXT),
        (from_hex < -2.0, Color::hex(0x7fa552)),
        (from_hex < 2.0, TEXT),
    ];
    shapes.into_iter().find_map(|(is_inside, color)| is_inside.then_some(color))
}

fn pixels<const BYTES: usize>(size: usize) -> [u8; BYTES] {
    let cell =
        |index: usize, across: usize| Vec2::new((index % across) as f32, (index / across) as f32);
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_mut(4).enumerate() {
        let samples = (0..SAMPLES * SAMPLES).map(|it| (cell(it, SAMPLES) + 0.5) / SAMPLES as f32);
        let points = samples.map(|within| (cell(index, size) + within) / size as f32 * 64.0 - 32.0);
        let sum: Vec4 = points.filter_map(color_at).map(|color| color.0).sum();
        let mean = (sum / sum.w.max(1.0)).truncate().extend(sum.w / (SAMPLES * SAMPLES) as f32);
        pixel.copy_from_slice(&mean.to_array().map(|share| (share * 255.0) as u8));
    }
    bytes
}
