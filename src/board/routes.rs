//! Cheapest routes.

use pathfinding::prelude::astar;

use super::ground::Board;
use super::walker::{BARRED, Walker};
use crate::grid::Face;

// A search cost holds the real cost in its high bits. The low bits only break ties: first by
// danger, then by how far the way strays from the straight line.
const COST_SHIFT: u32 = 40;
const DANGER_SHIFT: u32 = 32;

/// A way from one face to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The faces in order, both ends included.
    pub faces: Vec<Face>,
    /// The sum of its steps' costs.
    pub cost: u32,
}

impl Board {
    /// The cheapest route, if there is one. Among equals it keeps nearest to the straight line.
    ///
    /// A goal in another [area](Board::areas) is answered without a search. The first route after
    /// a change to the board finds the areas again, so it takes longer.
    ///
    /// ```
    /// use ninefold::board::{Board, Walker};
    /// use ninefold::grid::{Extent, Face};
    ///
    /// let mut board = Board::new(Extent::new(1, 3));
    /// board.set_height(Face::new(0, 2), 1);
    /// let route = board.route(&Walker::PLAIN, Face::new(0, 0), Face::new(0, 2));
    /// assert_eq!(route.map(|route| (route.faces.len(), route.cost)), Some((3, 3)));
    /// ```
    pub fn route(&self, walker: &Walker, from: Face, to: Face) -> Option<Route> {
        if self.are_apart(walker, from, to) {
            return None;
        }
        self.route_among(walker, (from, to), |_| true, |_| true, |_| false)
    }

    /// For a walker that may not leave or enter every face. Among equals it takes the way through
    /// the fewest dangerous faces, and then the straightest.
    pub(crate) fn route_among(
        &self,
        walker: &Walker,
        (from, to): (Face, Face),
        can_leave: impl Fn(Face) -> bool,
        can_enter: impl Fn(Face) -> bool,
        is_dangerous: impl Fn(Face) -> bool,
    ) -> Option<Route> {
        if !self.has(from) || !self.has(to) {
            return None;
        }
        let (line, length) = (to.centre() - from.centre(), from.distance(to).max(1));
        let (face_index, cheapest_step) = (self.cells.face_index, walker.cheapest_step());
        // One more than the least total offered for each face. Offering the search only what
        // betters that spares it most of its look-ups.
        let mut offered = vec![0; face_index.count()];
        offered[face_index.number(from)] = 1;
        let onward = |&face: &Face| {
            let (so_far, mut found, mut count) =
                (offered[face_index.number(face)], [(face, 0); 6], 0);
            let mut offer = |next: Face, cost: u32| {
                let (known, mut price) =
                    (&mut offered[face_index.number(next)], u64::from(cost) << COST_SHIFT);
                if so_far + price <= u64::wrapping_sub(*known, 1) && can_enter(next) {
                    let stray = line.cross(next.centre() - from.centre()).unsigned_abs() * 4
                        / u64::from(length);
                    price += (u64::from(is_dangerous(next)) << DANGER_SHIFT) + stray.min(1023);
                    if so_far + price <= known.wrapping_sub(1) {
                        (*known, found[count], count) = (so_far + price, (next, price), count + 1);
                    }
                }
            };
            if can_leave(face) {
                let steps = face
                    .neighbors()
                    .into_iter()
                    .zip(self.step_costs(walker, face_index.number(face)));
                steps.filter(|it| it.1 != BARRED).for_each(|(next, cost)| offer(next, cost));
            }
            found.into_iter().take(count)
        };
        let estimate = |face: &Face| u64::from(face.distance(to) * cheapest_step) << COST_SHIFT;
        let (faces, total) = astar(&from, onward, estimate, |&face| face == to)?;
        Some(Route { faces, cost: (total >> COST_SHIFT) as u32 })
    }
}
