//! Beacons that both sides are equally far from, and a watchtower for each.

use super::canvas::{Canvas, Claim, best};
use super::random::Random;
use super::spot::{HEX, Spot};
use crate::board::{Terrain, VertexKind, Walker};
use crate::grid::{Dense, Face, Vertex};

/// A beacon is contested if neither side's walk to it is longer by more than this.
pub const FAIR_MARGIN: i32 = 2;
/// No beacon lies farther from the middle than this, however large the board.
const FARTHEST: i32 = 11 * HEX;
const LONGEST_WALK: u32 = 80;

/// Gives one of each pair of beacons, or fails if no place is contested.
pub fn light(canvas: &mut Canvas, camp: Face, random: &mut Random) -> Option<Vec<Vertex>> {
    let flank = canvas.half.across.min(FARTHEST);
    let shares: &[i32] = if flank > 8 * HEX { &[22, 70] } else { &[52] };
    let mut beacons = Vec::new();
    for share in shares {
        let wanted = flank * (share + random.between(-8, 8)) / 100;
        let beacon = contested_corner(canvas, camp, wanted, &beacons)?;
        for face in beacon.touches() {
            canvas.set_terrain(face, Terrain::Road);
        }
        canvas.set_vertex(beacon, VertexKind::Beacon);
        beacons.push(beacon);
    }
    // Paving made some walks shorter.
    let walks = walks_from(canvas, camp);
    for &beacon in &beacons {
        lead(canvas, &walks, beacon).filter(|&lead| lead <= FAIR_MARGIN)?;
    }
    raise_tower(canvas, camp, random);
    Some(beacons)
}

pub fn walks_from(canvas: &Canvas, camp: Face) -> Dense<Face, Option<u32>> {
    let mut walks = Dense::new(canvas.board.extent(), None);
    for (face, cost) in canvas.with_doors_open().reach(&Walker::PLAIN, camp, LONGEST_WALK) {
        walks.set(face, Some(cost));
    }
    walks
}

/// By how much one side's walk to a corner is shorter than the other's.
fn lead(canvas: &Canvas, walks: &Dense<Face, Option<u32>>, corner: Vertex) -> Option<i32> {
    let walk = |corner: Vertex| corner.touches().into_iter().filter_map(|it| walks.get(it)).min();
    Some(walk(corner)?.abs_diff(walk(canvas.twin_vertex(corner))?) as i32)
}

fn contested_corner(canvas: &Canvas, camp: Face, wanted: i32, lit: &[Vertex]) -> Option<Vertex> {
    let (walks, board) = (walks_from(canvas, camp), &canvas.board);
    let ideal = Spot::new(0, wanted);
    best(canvas.face_at(ideal).within(4).flat_map(Face::corners), |corner| {
        let (faces, spot) = (corner.touches(), canvas.spot_of(corner.point()));
        let level = i32::from(board.vertex_ground(corner));
        let is_footing = |&face: &Face| {
            canvas.is_land(face) && walks.get(face).is_some() && level - canvas.height(face) < 2
        };
        let is_apart = |other: &Vertex| canvas.spot_of(other.point()).distance(spot) > 3 * HEX;
        let fits = faces.iter().all(is_footing)
            && corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none())
            && lit.iter().chain([&canvas.twin_vertex(corner)]).all(is_apart);
        let lead = lead(canvas, &walks, corner).filter(|&lead| fits && lead <= FAIR_MARGIN)?;
        let unevenness: i32 = faces.into_iter().map(|face| level - canvas.height(face)).sum();
        let is_indoors = canvas.claim(corner.face) == Claim::Floor;
        let charm = level + 3 * i32::from(is_indoors) - 3 * unevenness - lead;
        Some(charm * HEX / 3 - spot.distance(ideal))
    })
}

/// On high ground between a camp and the middle, off the straight way.
fn raise_tower(canvas: &mut Canvas, camp: Face, random: &mut Random) {
    let (board, span) = (&canvas.board, camp.distance(canvas.twin(camp)));
    let near = camp.within((span / 2) as u16).filter(|face| face.distance(camp) > 2);
    let tower = best(near.flat_map(Face::corners), |corner| {
        let is_ground = |face| matches!(board.terrain(face), Terrain::Open | Terrain::Forest);
        let fits = corner.touches().into_iter().all(is_ground)
            && corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none())
            && corner.face.distance(canvas.twin(camp)) < span;
        let ground: i32 = corner.touches().into_iter().map(|face| canvas.height(face)).sum();
        fits.then(|| 10 * ground + random.between(0, 9))
    });
    if let Some(corner) = tower {
        canvas.set_vertex(corner, VertexKind::Watchtower);
    }
}
