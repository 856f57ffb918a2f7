//! Pillars where the sides are likely to meet: to be toppled, to earth lightning, and to start
//! walls from.

use super::canvas::{Canvas, best};
use super::random::Random;
use super::spot::{HEX, Spot};
use crate::board::{VertexKind, Walker};
use crate::grid::{Face, Vertex};

/// Raises one by each beacon, and a pair by the middle.
pub fn raise(canvas: &mut Canvas, beacons: &[Vertex], random: &mut Random) {
    for &beacon in beacons {
        let corners = beacon.touches().into_iter().flat_map(Face::corners);
        let site = best(corners, |corner| has_room(canvas, corner).then(|| random.between(0, 9)));
        if let Some(corner) = site {
            canvas.set_vertex(corner, VertexKind::Pillar);
        }
    }
    let ideal = Spot::new(HEX * random.between(8, 20) / 10, HEX * random.between(-15, 15) / 10);
    let site = best(canvas.face_at(ideal).within(3).flat_map(Face::corners), |corner| {
        has_room(canvas, corner).then(|| -canvas.spot_of(corner.point()).distance(ideal))
    });
    if let Some(corner) = site {
        canvas.set_vertex(corner, VertexKind::Pillar);
    }
}

/// Units can stand all round it, and it crowds nothing.
pub fn has_room(canvas: &Canvas, corner: Vertex) -> bool {
    let (board, twin) = (&canvas.board, canvas.twin_vertex(corner));
    let is_footing = |face: Face| Walker::PLAIN.cost(board.terrain(face)).is_some();
    board.vertex(corner).is_none()
        && corner.touches().into_iter().all(is_footing)
        && corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none())
        && corner.adjacent().into_iter().all(|next| next != twin && board.vertex(next).is_none())
}
