//! The ground inside a fort. It is found on the board as the map draws it, so it outlasts its walls.

use std::collections::BTreeSet;

use super::meter::{FACE, Meter};
use crate::board::{Board, EdgeKind, Walker};
use crate::grid::{Direction, Face};

/// Walled ground larger than this is open country.
const LARGEST_WARD: usize = 150;
/// Walled ground this small, beside a fort, is one of its rooms.
const LARGEST_ROOM: usize = 8;

pub struct Fort {
    faces: BTreeSet<Face>,
}

/// Ground that masonry, rubble, cliffs and water close in.
struct Ward {
    faces: BTreeSet<Face>,
    /// Whether any gate or parapet has this as its inside, and any as its outside.
    is_inside: bool,
    is_outside: bool,
}

impl Fort {
    /// The fort that all of these faces lie in, if gates or parapets face out from one.
    pub fn around(board: &Board, heart: &[Face], meter: &Meter) -> Option<Self> {
        let (mut faces, mut tried, mut is_fortified) = (BTreeSet::new(), BTreeSet::new(), false);
        let mut seeds = heart.to_vec();
        while let Some(seed) = seeds.pop() {
            if tried.contains(&seed) || !is_footing(board, seed) {
                continue;
            }
            let ward = Ward::around(board, seed);
            meter.charge(ward.faces.len() * 2 * FACE);
            tried.extend(ward.faces.iter().copied());
            let has_heart = heart.iter().any(|face| ward.faces.contains(face));
            let is_room = !ward.is_outside && (has_heart || ward.faces.len() <= LARGEST_ROOM);
            if ward.faces.len() <= LARGEST_WARD && (ward.is_inside || is_room) {
                is_fortified |= ward.is_inside;
                seeds.extend(ward.faces.iter().flat_map(|face| face.neighbors()));
                faces.extend(ward.faces);
            } else if has_heart {
                return None;
            }
        }
        is_fortified.then_some(Self { faces })
    }

    pub fn contains(&self, face: Face) -> bool {
        self.faces.contains(&face)
    }

    /// Each border between the fort and ground outside it, as the face inside and the way out.
    pub fn front(&self, board: &Board) -> Vec<(Face, Direction)> {
        let borders = self.faces.iter().flat_map(|&face| Direction::ALL.map(|way| (face, way)));
        let is_outside = |face: Face| !self.contains(face) && is_footing(board, face);
        borders.filter(|&(face, way)| is_outside(face.neighbor(way))).collect()
    }
}

fn is_footing(board: &Board, face: Face) -> bool {
    Walker::PLAIN.cost(board.terrain(face)).is_some()
}

impl Ward {
    fn around(board: &Board, seed: Face) -> Self {
        let (mut faces, mut unvisited) = (BTreeSet::from([seed]), vec![seed]);
        // The inside and the outside of each gate and parapet that is met.
        let mut defences = Vec::new();
        while let Some(face) = unvisited.pop().filter(|_| faces.len() <= LARGEST_WARD) {
            for way in Direction::ALL {
                let (edge, next) = (face.border(way), face.neighbor(way));
                let kind = board.edge(edge).filter(|&it| it.is_masonry() || it == EdgeKind::Rubble);
                if let Some(inside) = kind.and_then(|kind| kind.inside_of(edge)) {
                    defences.push((inside, if inside == face { next } else { face }));
                }
                let is_open = board.step_cost_across(&Walker::PLAIN, face, way, None).is_some();
                if kind.is_none() && is_open && faces.insert(next) {
                    unvisited.push(next);
                }
            }
        }
        let is_in = |face: &Face| faces.contains(face);
        // A defence that can be walked round closes nothing in.
        let is_closed = !defences.iter().any(|(inside, outside)| is_in(inside) && is_in(outside));
        let is_inside = is_closed && defences.iter().any(|(inside, _)| is_in(inside));
        let is_outside = defences.iter().any(|(_, outside)| is_in(outside));
        Self { faces, is_inside, is_outside }
    }
}
