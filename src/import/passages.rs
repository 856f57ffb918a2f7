//! Stairs, fords and cuttings, for where our walkers would be stopped and the other game's are not.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra;

use crate::board::{Board, EdgeKind, Terrain, Walker};
use crate::grid::{Direction, Face};

/// How many steps of detour are better than changing one hex or edge.
const COST_OF_A_CHANGE: u32 = 1000;

/// One flight joins each two areas that only a cliff parts.
pub fn cut_stairs(board: &mut Board) {
    let areas = board.areas(&Walker::PLAIN);
    let mut merged_into: BTreeMap<u32, u32> = BTreeMap::new();
    for face in board.extent().faces() {
        for way in [Direction::N, Direction::NE, Direction::NW] {
            let root = |face: Face| {
                std::iter::successors(areas.get(face), |area| merged_into.get(area).copied()).last()
            };
            if let Some((a, b)) = root(face).zip(root(face.neighbor(way))).filter(|(a, b)| a != b) {
                merged_into.insert(a.max(b), a.min(b));
                board.set_edge(face.border(way), Some(EdgeKind::Stairs));
            }
        }
    }
}

/// Changes as little as will let each camp walk to the first. A gap is never filled.
pub fn connect(board: &mut Board, camps: &[Face], guesses: &mut Vec<String>) {
    let Some((&first, others)) = camps.split_first() else { return };
    for &camp in others {
        let areas = board.areas(&Walker::PLAIN);
        if areas.get(camp) == areas.get(first) {
            continue;
        }
        let ground = &*board;
        let onward = |&face: &Face| {
            let ways = Direction::ALL.into_iter().filter(move |&it| ground.has(face.neighbor(it)));
            ways.map(move |way| {
                let is_open = ground.step_cost(&Walker::PLAIN, face, way).is_some();
                (face.neighbor(way), if is_open { 1 } else { COST_OF_A_CHANGE })
            })
        };
        guesses.push(match dijkstra(&camp, onward, |&face| areas.get(face) == areas.get(first)) {
            Some((route, _)) => {
                let changed: Vec<Face> =
                    route.windows(2).filter_map(|step| clear(board, step[0], step[1])).collect();
                format!(
                    "The start at ({camp}) was cut off, so a way was opened from ({}) to ({}).",
                    changed.first().unwrap_or(&camp),
                    changed.last().unwrap_or(&camp)
                )
            }
            None => format!("No hexes join the starts at ({first}) and ({camp})."),
        });
    }
}

/// Makes one step possible. Returns where it leads, if anything had to change.
fn clear(board: &mut Board, from: Face, to: Face) -> Option<Face> {
    let way = from.direction_to(to)?;
    let is_barred = |board: &Board| board.step_cost(&Walker::PLAIN, from, way).is_none();
    if !is_barred(board) {
        return None;
    }
    if board.terrain(to) == Terrain::DeepWater {
        board.set_terrain(to, Terrain::Shallows);
    } else if board.terrain(to) == Terrain::Rock {
        board.set_terrain(to, Terrain::Open);
    }
    if is_barred(board) {
        board.set_edge(from.border(way), Some(EdgeKind::Stairs));
    }
    Some(to)
}
