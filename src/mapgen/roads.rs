//! Roads, with bridges over rivers and stairs up cliffs.

use pathfinding::prelude::dijkstra;

use super::canvas::{Canvas, Claim, border_between};
use super::random::{Noise, Random};
use crate::board::{EdgeKind, Terrain};
use crate::grid::{Direction, Face};

/// A door that is farther than this from a road gets no lane.
const LONGEST_LANE: u32 = 7;

/// Lays a highway from rim to rim through both camps, and a lane to each door or gate near it.
pub fn lay(canvas: &mut Canvas, camp: Face, random: &mut Random) -> Option<()> {
    let (bends, far_camp) = (random.noise(3), canvas.twin(camp));
    let highway = survey(canvas, camp, u32::MAX, &bends, &|face| face == far_camp)?;
    let highway = until_it_meets_its_twin(canvas, &highway);
    pave(canvas, &highway);

    let is_way_out = |face: Face| {
        let is_rim = face.neighbors().into_iter().any(|next| !canvas.board.has(next));
        is_rim
            && canvas.outwardness(face).along > 900
            && face.distance(camp) < face.distance(far_camp)
    };
    let way_out = survey(canvas, camp, u32::MAX, &bends, &is_way_out).unwrap_or_default();
    pave(canvas, &way_out);
    lay_lanes(canvas, &bends);
    Some(())
}

pub fn lay_lanes(canvas: &mut Canvas, bends: &Noise) {
    let doors = canvas.board.edges().filter(|&(_, kind)| kind.spec().swings_to.is_some());
    let mut steps: Vec<Face> = doors.flat_map(|(edge, _)| edge.joins()).collect();
    steps.retain(|&face| canvas.claim(face) != Claim::Floor);
    for step in steps {
        let lane = survey(canvas, step, LONGEST_LANE, bends, &|face| is_road(canvas, face));
        let is_indoors = |face: &Face| canvas.claim(*face) == Claim::Floor;
        pave(canvas, &lane.filter(|lane| !lane.iter().any(is_indoors)).unwrap_or_default());
    }
}

fn is_road(canvas: &Canvas, face: Face) -> bool {
    canvas.board.terrain(face) == Terrain::Road && canvas.claim(face) != Claim::Floor
}

/// Going on would lay two roads side by side.
fn until_it_meets_its_twin(canvas: &Canvas, way: &[Face]) -> Vec<Face> {
    for (index, &face) in way.iter().enumerate() {
        let joins = |next: &Face| {
            let edge = canvas.board.edge(border_between(face, *next));
            way[..=index].contains(&canvas.twin(*next)) && !edge.is_some_and(EdgeKind::blocks_steps)
        };
        if let Some(junction) = face.neighbors().into_iter().find(joins) {
            return [&way[..=index], &[junction]].concat();
        }
    }
    way.to_vec()
}

/// The way that would be cheapest to build.
pub fn survey(
    canvas: &Canvas,
    from: Face,
    farthest: u32,
    bends: &Noise,
    is_end: &dyn Fn(Face) -> bool,
) -> Option<Vec<Face>> {
    let step = |face: Face, way: Direction| {
        let next = face.neighbor(way);
        let ground = match canvas.board.terrain(next) {
            Terrain::Road if is_road(canvas, next) => 8,
            Terrain::Road => 10,
            Terrain::Open => 14 + bends.at(canvas.spot(next)) / 100,
            Terrain::Shallows => 60,
            _ => return None,
        };
        let rise = (canvas.height(face) - canvas.height(next)).abs();
        let edge = canvas.board.edge(face.border(way));
        let crossing = if edge == Some(EdgeKind::River) {
            20 + 30 * rise
        } else if edge
            .is_some_and(|kind| rise > 1 || (kind.blocks_steps() && kind != EdgeKind::Door))
        {
            return None;
        } else {
            7 * rise * rise
        };
        (from.distance(next) <= farthest).then_some((next, ground + crossing))
    };
    let onward = |&face: &Face| Direction::ALL.into_iter().filter_map(move |way| step(face, way));
    dijkstra(&from, onward, |&face| is_end(face)).map(|(way, _)| way)
}

/// Shallows are left as a ford.
pub fn pave(canvas: &mut Canvas, way: &[Face]) {
    for &face in way {
        if canvas.board.terrain(face) == Terrain::Open {
            canvas.set_terrain(face, Terrain::Road);
        }
    }
    for pair in way.windows(2) {
        let edge = border_between(pair[0], pair[1]);
        let is_cliff = canvas.height(pair[0]).abs_diff(canvas.height(pair[1])) > 1;
        let standing = canvas.board.edge(edge);
        if standing == Some(EdgeKind::River) {
            canvas.set_edge(edge, Some(EdgeKind::Bridge));
        } else if standing.is_none() && is_cliff {
            canvas.set_edge(edge, Some(EdgeKind::Stairs));
        }
    }
}
