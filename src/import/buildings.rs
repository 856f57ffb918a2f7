//! Castles, villages and gates, which fill hexes in other games and stand on edges in ours.
//!
//! Each building gets a way in from every stretch of ground that it borders. So whoever could walk
//! somewhere before it was raised still can.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::building_kind::Building;
use crate::board::{Board, EdgeKind, Terrain, Walker};
use crate::grid::{Direction, Face};

/// Fewer hexes than this are no room for a garrison, and get a camp's barricades.
const SMALLEST_CASTLE: usize = 3;
/// How far apart two ways in from one stretch of ground are, at least; and if a road leads to one.
const BETWEEN_WAYS_IN: u32 = 4;
const BETWEEN_ROADS_IN: u32 = 2;

/// A border of a building, seen from within.
#[derive(Clone, Copy, PartialEq)]
struct Border {
    inside: Face,
    way: Direction,
}

impl Border {
    fn outside(self) -> Face {
        self.inside.neighbor(self.way)
    }
}

impl Building {
    fn wall(self, way: Direction) -> EdgeKind {
        match self {
            Self::Castle => EdgeKind::ParapetNorth,
            Self::Camp => EdgeKind::BarricadeNorth,
            Self::Ruin => EdgeKind::Rubble,
            Self::House if (way as usize).is_multiple_of(2) => EdgeKind::Wall,
            Self::House => EdgeKind::Window,
        }
    }

    fn way_in(self) -> Option<EdgeKind> {
        match self {
            Self::Castle => Some(EdgeKind::OpenGateNorth),
            Self::House => Some(EdgeKind::OpenDoor),
            Self::Camp | Self::Ruin => None,
        }
    }
}

/// All that can be walked to from `seed` without leaving the faces that `belongs` accepts.
fn stretch(board: &Board, seed: Face, belongs: &dyn Fn(Face) -> bool) -> BTreeSet<Face> {
    let onward = |&face: &Face| {
        board.steps(&Walker::PLAIN, face).map(|(next, _)| next).filter(|&next| belongs(next))
    };
    bfs_reach(seed, onward).collect()
}

/// Hexes that touch make one building: a house if they are houses, and else the commonest kind.
pub fn raise(board: &mut Board, mut sites: BTreeMap<Face, Building>) {
    sites.retain(|&face, _| Walker::PLAIN.cost(board.terrain(face)).is_some());
    while let Some((&seed, &first)) = sites.first_key_value() {
        let is_alike = |it: &Building| (*it == Building::House) == (first == Building::House);
        let floor = stretch(board, seed, &|face| sites.get(&face).is_some_and(is_alike));
        let kinds: Vec<Building> = floor.iter().filter_map(|face| sites.remove(face)).collect();
        let count = |kind: &Building| kinds.iter().filter(|&it| it == kind).count();
        let kind = match Building::NAMED.map(|it| it.1).into_iter().rev().max_by_key(count) {
            Some(Building::Castle) if floor.len() < SMALLEST_CASTLE => Building::Camp,
            commonest => commonest.unwrap_or(first),
        };
        wall_in(board, &floor, kind);
    }
}

fn wall_in(board: &mut Board, floor: &BTreeSet<Face>, kind: Building) {
    let all = floor.iter().flat_map(|&inside| Direction::ALL.map(|way| Border { inside, way }));
    let is_exposed = |border: &Border| {
        let outside = border.outside();
        board.has(outside) && board.terrain(outside) != Terrain::Rock && !floor.contains(&outside)
    };
    let borders: Vec<Border> = all.filter(is_exposed).collect();
    let ways_in = ways_in(board, &borders);
    for border in borders {
        let edge = border.inside.border(border.way);
        let is_way_in = ways_in.contains(&(border.inside, border.outside()));
        let built = if is_way_in { kind.way_in() } else { Some(kind.wall(border.way)) };
        // Stairs stay, and so does whatever the building next door has put there.
        if board.edge(edge).is_none() {
            board.set_edge(edge, built.map(|it| it.with_inside(edge, border.inside)));
        }
    }
}

/// Each as its inner and outer face. They are where roads arrive, or else toward the middle.
fn ways_in(board: &Board, borders: &[Border]) -> BTreeSet<(Face, Face)> {
    let can_cross = |it: &Border| board.step_cost(&Walker::PLAIN, it.inside, it.way).is_some();
    let mut crossings: Vec<Border> = borders.iter().copied().filter(can_cross).collect();
    let is_road = |it: &Border| board.terrain(it.outside()) == Terrain::Road;
    let middle = board.extent().middle_faces()[0];
    crossings.sort_by_key(|it| (!is_road(it), it.outside().distance(middle)));
    let around: BTreeSet<Face> = crossings.iter().map(|it| it.outside()).collect();
    let (mut served, mut doorsteps, mut ways) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for border in crossings {
        let outside = border.outside();
        let spacing = if is_road(&border) { BETWEEN_ROADS_IN } else { BETWEEN_WAYS_IN };
        let is_crowded = outside.within(spacing as u16 - 1).any(|it| doorsteps.contains(&it));
        if !served.contains(&outside) {
            served.extend(stretch(board, outside, &|face| around.contains(&face)));
        } else if is_crowded {
            continue;
        }
        doorsteps.insert(outside);
        ways.insert((border.inside, outside));
    }
    ways
}

/// A gate fills a hex, and a door an edge: so the narrower way through the hex gets the doors.
pub fn hang_doors(board: &mut Board, face: Face, is_open: bool) {
    let ways = |first: Direction| -> Vec<Direction> {
        let half = (0..3).map(|turn| first.turned(turn));
        half.filter(|&way| board.step_cost(&Walker::PLAIN, face, way).is_some()).collect()
    };
    let halves = Direction::ALL.into_iter().filter(|first| !ways(first.turned(3)).is_empty());
    let narrowest = halves.map(ways).filter(|ways| !ways.is_empty()).min_by_key(Vec::len);
    let can_stand = Walker::PLAIN.cost(board.terrain(face)).is_some();
    let door = if is_open { EdgeKind::OpenDoor } else { EdgeKind::Door };
    for edge in narrowest.filter(|_| can_stand).into_iter().flatten().map(|way| face.border(way)) {
        if board.edge(edge) != Some(EdgeKind::Stairs) {
            board.set_edge(edge, Some(door));
        }
    }
}
