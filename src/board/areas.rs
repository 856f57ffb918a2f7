//! The regions that a board is cut into.

use std::sync::PoisonError;

use pathfinding::prelude::bfs_reach;

use super::ground::Board;
use super::walker::{BARRED, Walker};
use super::walking::Ways;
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
        let can_stand = |face: Face| walker.cost(self.terrain(face)).is_some();
        number_areas(self.ways(walker, |_| true), can_stand)
    }

    /// Whether it is known that no search could find a way. Nothing is known of a walker that
    /// starts where it could not go.
    pub(super) fn are_known_apart(&self, walker: &Walker, from: Face, to: Face) -> bool {
        let known = self.known_areas.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known.iter().find(|(other, _)| other == walker);
        found.is_some_and(|(_, areas)| areas[from].is_some() && areas[from] != areas[to])
    }

    pub(super) fn remember_areas(&self, walker: &Walker) {
        let mut known = self.known_areas.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.iter().all(|(other, _)| other != walker) {
            known.truncate(WALKERS_REMEMBERED - 1);
            known.insert(0, (*walker, self.areas(walker)));
        }
    }
}

/// Each area is all that its first face leads to, and that no earlier one has.
pub(super) fn number_areas(
    mut ways: Ways<impl FnMut(Face) -> [u32; 6]>,
    can_stand: impl Fn(Face) -> bool,
) -> Dense<Face, Option<u32>> {
    let (mut areas, mut count) = (Dense::new(ways.extent, None), 0);
    for seed in ways.extent.faces() {
        if areas.get(seed).is_none() && can_stand(seed) {
            areas.set(seed, Some(count));
            // Offering each face only once spares the search five look-ups in six.
            let unnumbered = |&face: &Face| {
                let costs = (ways.step_costs)(face);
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
