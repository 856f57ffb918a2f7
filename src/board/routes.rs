//! Cheapest routes, by A* over flat arrays. A test holds each one equal, face for face, to the
//! route that the `pathfinding` crate finds, since stored battles depend on which of equals it is.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::ground::Board;
use super::walker::{BARRED, Walker};
use super::walking::Ways;
use crate::grid::{Direction, Face, FaceIndex};

// A search cost holds the real cost in its high bits. The low bits only break ties: first by
// danger, then by how far the way strays from the straight line.
const COST_SHIFT: u32 = 32;
const DANGER_SHIFT: u32 = 24;
/// Every total is less.
const LIMIT: u64 = (BARRED as u64) << COST_SHIFT;

/// A way from one face to another.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (from, to) = (Face::new(0, 0), Face::new(0, 2));
/// let route: Route = Board::new(Extent::new(1, 3)).route(&Walker::PLAIN, from, to).unwrap();
/// assert_eq!((route.faces, route.cost), (vec![from, Face::new(0, 1), to], 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    /// The faces in order, both ends included.
    pub faces: Vec<Face>,
    /// The sum of its steps' costs.
    pub cost: u32,
}

impl Board {
    /// The cheapest route, if there is one. Among equals it keeps nearest to the straight line.
    ///
    /// Once a search has failed, the board remembers its [areas](Board::areas) until it changes,
    /// and a goal in another one is answered without a search.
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
        if self.are_known_apart(walker, from, to) {
            return None;
        }
        let found = self.route_among(walker, (from, to), |_| true, |_| true, |_| false);
        if found.is_none() {
            self.remember_areas(walker);
        }
        found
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
        search(self.ways(walker, can_leave), (from, to), can_enter, is_dangerous)
    }
}

/// A face that waits for the search to go on from it.
struct Lead {
    /// The search cost so far, plus `ahead`.
    estimate: u64,
    /// The least that the rest of the way can cost.
    ahead: u32,
    /// Small, so that the heap has less to move.
    face: [u16; 2],
}

impl Ord for Lead {
    /// The greatest is the most promising, and then the nearest to the goal.
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |lead: &Self| u128::from(lead.estimate) << 64 | u128::from(lead.ahead);
        rank(other).cmp(&rank(self))
    }
}

impl PartialOrd for Lead {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Lead {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Lead {}

/// Both ends must be in the extent.
pub(super) fn search(
    mut ways: Ways<impl FnMut(Face) -> [u32; 6]>,
    (from, to): (Face, Face),
    can_enter: impl Fn(Face) -> bool,
    is_dangerous: impl Fn(Face) -> bool,
) -> Option<Route> {
    let (line, length) = (to.centre() - from.centre(), u64::from(from.distance(to).max(1)));
    let tie_break = |face: Face| {
        let stray = line.cross(face.centre() - from.centre()).unsigned_abs() * 4 / length;
        (u64::from(is_dangerous(face)) << DANGER_SHIFT) + stray.min(1023)
    };
    let index = FaceIndex::new(ways.extent);
    // How far each face's least total is under `LIMIT`. Zeroed memory costs nothing until it is used.
    let mut margins = vec![0; index.count()];
    let mut entered_by = vec![0; index.count()];
    let mut leads = BinaryHeap::with_capacity(64);
    margins[index.number(from)] = LIMIT;
    leads.push(Lead { estimate: 0, ahead: 0, face: [from.x as u16, from.y as u16] });
    while let Some(Lead { estimate, ahead, face: [x, y] }) = leads.pop() {
        let (face, so_far) =
            (Face::new(x.into(), y.into()), estimate - (u64::from(ahead) << COST_SHIFT));
        if face == to {
            let back = |&face: &Face| {
                let way = Direction::ALL[usize::from(entered_by[index.number(face)])];
                (face != from).then(|| face.neighbor(way.turned(3)))
            };
            let mut faces = Vec::with_capacity(2 * length as usize);
            faces.extend(std::iter::successors(Some(to), back));
            faces.reverse();
            return Some(Route { faces, cost: (so_far >> COST_SHIFT) as u32 });
        }
        // A cheaper way here may have been found since.
        if so_far > LIMIT - margins[index.number(face)] {
            continue;
        }
        let costs = (ways.step_costs)(face);
        for (way, (next, cost)) in (0u8..).zip(face.neighbors().into_iter().zip(costs)) {
            let number = index.number(next);
            let (known, total) =
                (LIMIT - margins[number], so_far + (u64::from(cost) << COST_SHIFT));
            if total >= known || !can_enter(next) {
                continue;
            }
            let total = total + tie_break(next);
            if total < known {
                (margins[number], entered_by[number]) = (LIMIT - total, way);
                let ahead = next.distance(to) * ways.cheapest_step;
                let estimate = total + (u64::from(ahead) << COST_SHIFT);
                leads.push(Lead { estimate, ahead, face: [next.x as u16, next.y as u16] });
            }
        }
    }
    None
}
