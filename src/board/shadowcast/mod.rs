//! Field of view by shadowcasting, one sextant at a time.
//!
//! At the game's ranges a sextant fits in a word, and each shadow is a mask (`near`). Farther or
//! higher than that, shadows are ranges of bearings that carry their slope (`far`).

mod bearings;
mod far;
mod horizon;
mod masks;
mod near;
mod sextant;
mod slopes;

use self::bearings::Bearings;
use self::sextant::Viewpoint;
use super::cells::Cells;
use super::ray::Tops;
use crate::grid::{Face, FaceIndex};

/// What is seen from `viewer` by one whose feet are on `level`.
pub(super) fn shadowcast(
    cells: &Cells,
    tops: Tops,
    viewer: Face,
    level: u16,
    radius: u32,
) -> Vec<Face> {
    let FaceIndex { low, high, .. } = cells.face_index;
    let corners = [low, Face::new(low.x, high.y), Face::new(high.x, low.y), high];
    let radius = corners.iter().fold(0, |most, &it| most.max(viewer.distance(it) + 1)).min(radius);
    let viewpoint = Viewpoint { cells, tops, viewer, level };
    if radius > Bearings::FARTHEST {
        let is_seen = |&face: &Face| viewer.distance(face) <= radius && viewpoint.sees_by_ray(face);
        return cells.face_index.faces().filter(is_seen).collect();
    }
    let mut seen = Vec::with_capacity((18 * radius as usize).min(1024) + 1);
    seen.push(viewer);
    let is_low = usize::from(level.max(cells.highest.into())) < masks::LEVELS;
    if is_low && (1..=masks::FARTHEST).contains(&radius) {
        near::scan(viewpoint, radius as usize, &mut seen);
    } else {
        far::scan(viewpoint, radius as usize, &mut seen);
    }
    seen
}
