//! A pool of light on the table under the board, fading into the room.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::board::Board;
use crate::grid::{Extent, Face};
use crate::scene::color::Color;
use crate::scene::look::{BOTTOM, LEVEL, Look, raised};
use crate::scene::mesh::{Finish, Mesh};

const SIDES: usize = 40;
/// Each ring's size, and its share of the light.
const RINGS: [(f32, f32); 9] = [
    (0.0, 1.0),
    (0.6, 0.95),
    (0.7, 0.87),
    (0.8, 0.78),
    (0.9, 0.66),
    (1.0, 0.51),
    (1.1, 0.36),
    (1.35, 0.1),
    (1.6, 0.0),
];
/// How far a shadow falls for each unit of height: `SUN` in the shaders.
const SHADOW_SLANT: Vec2 = Vec2::new(0.84, -0.49);

/// The part of the table that the board's shadow can reach, and the rest.
pub fn table(board: &Board, [wood, room]: [Color; 2]) -> [Mesh; 2] {
    let [low, high] = Look::Diorama.bounds(board).map(|corner| corner.xz());
    let (centre, size) = ((low + high) / 2.0, (high - low) * 0.5 + 6.0);
    let point = |side: usize, (scale, share): (f32, f32)| -> (Vec3, Color) {
        let way = Vec2::from_angle(-TAU * side as f32 / SIDES as f32);
        (raised(centre + way * size * scale, BOTTOM), room.mixed(wood, share))
    };
    let shadow = SHADOW_SLANT * (f32::from(board.height_bound() + 4) * LEVEL - BOTTOM);
    let (low, high) = (low.min(low + shadow), high.max(high + shadow));
    // What the board stands on is left out, since even hidden pixels cost time without a GPU.
    let round = Extent::new(board.extent().width + 2, board.extent().height + 2);
    let gaps = round.faces().map(|it| Face::new(it.x - 1, it.y - 1)).filter(|&it| !board.has(it));
    let reach =
        |gap| ((Look::Diorama.centre(gap) - centre) / size).length() - 1.0 / size.min_element();
    let (mut rings, hidden) = (RINGS, gaps.map(reach).fold(1.0, f32::min).max(0.0));
    let first = rings.iter().rposition(|ring| ring.0 <= hidden).unwrap_or(0);
    let [inner, outer] = [rings[first], rings[first + 1]];
    rings[first] =
        (hidden, inner.1 + (outer.1 - inner.1) * (hidden - inner.0) / (outer.0 - inner.0));
    let mut parts = [Mesh::default(), Mesh::default()];
    for (pair, side) in
        rings[first..].windows(2).flat_map(|pair| (0..SIDES).map(move |side| (pair, side)))
    {
        let quad = [(side, 0), (side, 1), (side + 1, 1), (side + 1, 0)]
            .map(|(side, ring)| point(side, pair[ring]));
        let is_beyond = |axis: usize| {
            let along = quad.map(|(corner, _)| corner.xz()[axis]);
            along.iter().all(|&it| it < low[axis]) || along.iter().all(|&it| it > high[axis])
        };
        parts[usize::from(is_beyond(0) || is_beyond(1))]
            .finished(Finish::Cloth, |mesh| mesh.shaded(&quad));
    }
    parts
}
