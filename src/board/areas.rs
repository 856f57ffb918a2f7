//! The regions that a board is cut into.

use std::sync::PoisonError;

use pathfinding::prelude::bfs_reach;

use super::ground::Board;
use super::walker::{BARRED, Walker};
use crate::grid::{Dense, Face};

const WALKERS_REMEMBERED: usize = 4;

impl Board {
    /// Numbers, from 0, the regions that walls, cliffs and water cut the board into. A face that
    /// the walker cannot enter is in none.
    ///
    /// ```
    /// use ninefold::board::{Board, Terrain, Walker};
    /// use ninefold::grid::{Extent, Face};
    ///
    /// let mut board = Board::new(Extent::new(1, 3));
    /// board.set_terrain(Face::new(0, 1), Terrain::DeepWater);
    /// let areas = board.areas(&Walker::PLAIN);
    /// assert_eq!([0, 1, 2].map(|y| areas.get(Face::new(0, y))), [Some(0), None, Some(1)]);
    /// ```
    pub fn areas(&self, walker: &Walker) -> Dense<Face, Option<u32>> {
        let (mut areas, mut count) = (Dense::new(self.extent(), None), 0);
        for seed in self.extent().faces() {
            if areas.get(seed).is_none() && walker.cost(self.terrain(seed)).is_some() {
                areas.set(seed, Some(count));
                // Offering each face only once spares the search five look-ups in six.
                let unnumbered = |&face: &Face| {
                    let costs = self.step_costs(walker, self.cells.face_index.number(face));
                    let is_new = |&(next, cost): &(Face, u32)| {
                        cost != BARRED && areas.get(next).is_none() && areas.set(next, Some(count))
                    };
                    let mut found = face.neighbors().into_iter().zip(costs).filter(is_new);
                    [(); 6].map(|()| Some(found.next()?.0)).into_iter().flatten()
                };
                bfs_reach(seed, unnumbered).for_each(drop);
                count += 1;
            }
        }
        areas
    }

    /// Whether no search could find a way. Nothing is known of a walker that starts where it could not go.
    pub(super) fn are_apart(&self, walker: &Walker, from: Face, to: Face) -> bool {
        let mut known = self.known_areas.0.lock().unwrap_or_else(PoisonError::into_inner);
        let index = known.iter().position(|(other, _)| other == walker).unwrap_or_else(|| {
            known.truncate(WALKERS_REMEMBERED - 1);
            known.insert(0, (*walker, self.areas(walker)));
            0
        });
        let areas = &known[index].1;
        areas.get(from).is_some() && areas.get(from) != areas.get(to)
    }
}
