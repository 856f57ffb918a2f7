//! A pool of light on the table under the board, fading into the room.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::board::Board;
use crate::grid::{Extent, Face};
use crate::scene::camera::Viewpoint;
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

/// The middle of the table, and how far a ring of size 1 reaches on each axis.
fn oval(board: &Board) -> [Vec2; 2] {
    let [low, high] = Look::Diorama.bounds(board).map(|corner| corner.xz());
    [(low + high) / 2.0, (high - low) * 0.5 + 6.0]
}

/// Whether the table and the board on it leave nothing of the room in view.
pub fn table_fills(viewpoint: &Viewpoint, board: &Board) -> bool {
    let [centre, size] = oval(board);
    let is_on_table = |corner: Vec2| {
        viewpoint.ray(corner * viewpoint.viewport).is_some_and(|ray| {
            let along = (BOTTOM - ray.origin.y) / ray.direction.y;
            let reach = ((ray.at(along).xz() - centre) / size).length();
            // An eye inside a hill would see where the table is left out.
            let is_above = ray.origin.y > f32::from(board.height_bound()) * LEVEL;
            is_above
                && (0.0..ray.length).contains(&along)
                && reach < RINGS[RINGS.len() - 1].0 - 0.01
        })
    };
    !viewpoint.look.is_flat()
        && [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].into_iter().all(is_on_table)
}

/// For each slice of the table, the size of ring within which the board stands on all of it.
fn hidden_sizes(board: &Board) -> [f32; SIDES] {
    let ([centre, size], extent, mut hidden) = (oval(board), board.extent(), [1.0f32; SIDES]);
    let middles: [Vec2; SIDES] = std::array::from_fn(|side| way(side as f32 + 0.5));
    let round = Extent::new(extent.width + 2, extent.height + 2).faces();
    for gap in round.map(|it| Face::new(it.x - 1, it.y - 1)).filter(|&it| !board.has(it)) {
        let (place, radius) =
            ((Look::Diorama.centre(gap) - centre) / size, 1.0 / size.min_element());
        for (middle, hidden) in middles.iter().zip(&mut hidden) {
            let half_width = TAU / SIDES as f32 * 0.51;
            let (along, across) = (middle.dot(place), middle.perp_dot(place).abs());
            if along > -radius && across < (along + radius) * half_width + radius {
                *hidden = hidden.min((along - radius).max(0.0));
            }
        }
    }
    hidden
}

fn way(side: f32) -> Vec2 {
    Vec2::from_angle(-TAU * side / SIDES as f32)
}

/// The part of the table that the board's shadow can reach, and the rest. What the board stands on
/// is left out, since even hidden pixels cost time without a GPU.
pub fn table(board: &Board, [wood, room]: [Color; 2]) -> [Mesh; 2] {
    let [low, high] = Look::Diorama.bounds(board).map(|corner| corner.xz());
    let ([centre, size], hidden) = (oval(board), hidden_sizes(board));
    let point = |side: usize, (scale, share): (f32, f32)| -> (Vec3, Color) {
        (raised(centre + way(side as f32) * size * scale, BOTTOM), room.mixed(wood, share))
    };
    let shadow = SHADOW_SLANT * (f32::from(board.height_bound() + 4) * LEVEL - BOTTOM);
    let (low, high) = (low.min(low + shadow), high.max(high + shadow));
    let mut parts = [Mesh::default(), Mesh::default()];
    for (pair, side) in RINGS.windows(2).flat_map(|pair| (0..SIDES).map(move |side| (pair, side))) {
        let [(near, bright), (far, dim)] = [pair[0], pair[1]];
        let cut = ((hidden[side] - near) / (far - near)).max(0.0);
        if cut >= 1.0 {
            continue;
        }
        let pair = [(near + (far - near) * cut, bright + (dim - bright) * cut), pair[1]];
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
