//! Whether one place can be walked to from others. On a large map that is usually shown by a
//! narrow search, so the whole board is flooded only when one fails.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use pathfinding::prelude::astar;

use crate::board::{Board, Walker};
use crate::grid::{Dense, Face};

/// The searches may visit one face in so many, all told.
const SEARCHED_SHARE: usize = 8;

pub struct Connections {
    board: Rc<Board>,
    walker: Walker,
    steps_left: Cell<usize>,
    areas: OnceCell<Dense<Face, Option<u32>>>,
}

impl Connections {
    pub fn new(board: Rc<Board>, walker: Walker) -> Self {
        let faces = usize::from(board.extent().width) * usize::from(board.extent().height);
        Self {
            board,
            walker,
            steps_left: Cell::new(faces / SEARCHED_SHARE),
            areas: OnceCell::new(),
        }
    }

    /// Says of a face whether it can be walked to from any of `homes`.
    pub fn from<'s>(&'s self, homes: &[Face]) -> impl Fn(Face) -> bool + use<'s> {
        let can_stand = |face: Face| self.walker.cost(self.board.terrain(face)).is_some();
        let reached =
            RefCell::new(Vec::from_iter(homes.iter().copied().filter(|&it| can_stand(it))));
        move |face| {
            let mut reached = reached.borrow_mut();
            let nearest = reached.iter().copied().min_by_key(|it| it.distance(face));
            let Some(nearest) = nearest.filter(|_| can_stand(face)) else { return false };
            if self.areas.get().is_none() && self.finds_way(nearest, face) {
                reached.push(face);
                return true;
            }
            let areas = self.areas.get_or_init(|| self.board.areas(&self.walker));
            reached.iter().any(|&home| areas.get(home) == areas.get(face))
        }
    }

    /// Any way will do, so steps are free and the search always goes on from the nearest face.
    fn finds_way(&self, from: Face, to: Face) -> bool {
        let onward = |&face: &Face| {
            let left = self.steps_left.replace(self.steps_left.get().saturating_sub(1));
            self.board
                .steps(&self.walker, face)
                .filter(move |_| left > 0)
                .map(|(next, _)| (next, 0))
        };
        astar(&from, onward, |face| face.distance(to), |&face| face == to).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{read_map, stock};

    #[test]
    fn searches_agree_with_the_areas() {
        let walkers = [Walker::PLAIN, Walker::PLAIN.with_climb(2).vaulting()];
        for (name, walker) in stock::map_names().flat_map(|name| walkers.map(|it| (name, it))) {
            let board = read_map(&stock::map(name).unwrap()).into_scenario().unwrap().board;
            let (board, areas) = (Rc::new(Board::clone(&board)), board.areas(&walker));
            for home in board.extent().faces().step_by(17) {
                for face in board.extent().faces().step_by(5) {
                    let connections = Connections::new(board.clone(), walker);
                    let is_joined = areas.get(home).is_some() && areas.get(home) == areas.get(face);
                    assert_eq!(connections.from(&[home])(face), is_joined, "{name} {home} {face}");
                }
            }
        }
    }
}
