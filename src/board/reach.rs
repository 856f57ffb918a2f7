//! All that a budget reaches. Costs are small whole numbers, so the flood needs no heap: it keeps
//! a list of faces for each cost. A test holds it equal to the `pathfinding` crate's Dijkstra.

use std::hint::select_unpredictable;
use std::mem::replace;

use super::ground::Board;
use super::walker::{BARRED, Walker};
use crate::grid::{Extent, Face, FaceIndex};

/// More than any one step can cost.
const DEAREST_STEP: u32 = 1023;
const NONE: u32 = u32::MAX;

/// Each face with its cheapest cost, in order of coordinates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach(Vec<(Face, u32)>);

/// The part of the board that a flood may touch. Costs are kept for it alone, so that a flood is
/// as quick on a large board as on a small one.
struct Window {
    low: Face,
    high: Face,
    face_index: FaceIndex,
}

/// A face waiting in the list of its cost.
#[derive(Clone, Copy)]
struct Visit {
    /// On the board.
    number: u32,
    /// In the window.
    slot: u32,
    /// The next visit in the list.
    next: u32,
}

impl Reach {
    pub fn cost(&self, face: Face) -> Option<u32> {
        self.0.binary_search_by_key(&face, |it| it.0).ok().map(|index| self.0[index].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Face, u32)> + '_ {
        self.0.iter().copied()
    }
}

impl Board {
    /// Every face that costs at most `budget` to reach, with its cost, in order of coordinates.
    ///
    /// ```
    /// use ninefold::board::{Board, Terrain, Walker};
    /// use ninefold::grid::{Extent, Face};
    ///
    /// let mut board = Board::new(Extent::new(1, 4));
    /// board.set_terrain(Face::new(0, 1), Terrain::Forest);
    /// let reach = board.reach(&Walker::PLAIN, Face::new(0, 0), 2);
    /// assert_eq!(reach, [(Face::new(0, 0), 0), (Face::new(0, 1), 2)]);
    /// ```
    pub fn reach(&self, walker: &Walker, from: Face, budget: u32) -> Vec<(Face, u32)> {
        self.reach_among(walker, from, budget, |_| true, |_| true).0
    }

    /// For a walker that may not leave or enter every face.
    pub(crate) fn reach_among(
        &self,
        walker: &Walker,
        from: Face,
        budget: u32,
        can_leave: impl Fn(Face) -> bool,
        can_enter: impl Fn(Face) -> bool,
    ) -> Reach {
        if !self.has(from) {
            return Reach::default();
        }
        let window = Window::round(from, budget.checked_div(walker.cheapest_step()), self.extent());
        self.cells.prefetch(window.low, window.high);
        let (face_index, beyond) = (self.cells.face_index, budget.min(BARRED - 1) + 1);
        let (steps, slot_steps) = (face_index.steps(), window.face_index.steps());
        let mut costs = vec![beyond; window.face_index.count()];
        // `firsts` starts the list of each cost, modulo its length.
        let mut firsts = vec![NONE; (budget.min(DEAREST_STEP) as usize + 1).next_power_of_two()];
        let start = Visit {
            number: face_index.number(from) as u32,
            slot: window.slot(from) as u32,
            next: NONE,
        };
        let mut visits = vec![start; costs.len().min(400) + 6];
        let (last, mut count, mut done, mut cost) = (firsts.len() - 1, 1, 0, 0);
        (firsts[0], costs[window.slot(from)]) = (0, 0);
        while done < count && cost + walker.cheapest_step() < beyond {
            let (mut next, unlisted) = (replace(&mut firsts[cost as usize & last], NONE), count);
            while let Some(&visit) = visits.get(next as usize) {
                let (number, slot) = (visit.number as usize, visit.slot as usize);
                (next, done) = (visit.next, done + 1);
                if costs[slot] < cost || !can_leave(face_index.face(number)) {
                    continue;
                }
                if visits.len() < count + 6 {
                    visits.resize(2 * count + 6, start);
                }
                // Every step is written down, but only a better one is kept: that spares a branch.
                let (room, mut kept) = (&mut visits[count..count + 6], 0);
                for (way, price) in self.step_costs(walker, number).into_iter().enumerate() {
                    let number = number.wrapping_add_signed(steps[way]);
                    let slot = slot.wrapping_add_signed(slot_steps[way]);
                    let (known, total) = (&mut costs[slot], cost + price);
                    let is_better = total < *known && can_enter(face_index.face(number));
                    (room[kept].number, room[kept].slot) = (number as u32, slot as u32);
                    *known = select_unpredictable(is_better, total, *known);
                    kept += usize::from(is_better);
                }
                count += kept;
            }
            for (index, visit) in (unlisted as u32..).zip(&mut visits[unlisted..count]) {
                let first = &mut firsts[costs[visit.slot as usize] as usize & last];
                visit.next = replace(first, index);
            }
            // A step may be free, and then this cost has a new list.
            cost += u32::from(firsts[cost as usize & last] == NONE);
        }
        Reach(window.cheaper_than(beyond, &costs, count))
    }
}

impl Window {
    /// All within `steps` of `middle`, or the whole board if there is no limit.
    fn round(middle: Face, steps: Option<u32>, Extent { width, height }: Extent) -> Self {
        let steps = steps.unwrap_or(NONE).min(1 << 17) as i32;
        // From an even column, the window is staggered as the board is.
        let low = Face::new((middle.x - steps).max(0) & !1, (middle.y - steps).max(0));
        let high = Face::new(
            (middle.x + steps).min(i32::from(width) - 1),
            (middle.y + steps).min(i32::from(height) - 1),
        );
        let extent = Extent::new((high.x - low.x + 1) as u16, (high.y - low.y + 1) as u16);
        Self { low, high, face_index: FaceIndex::new(extent) }
    }

    fn slot(&self, face: Face) -> usize {
        self.face_index.number(Face::new(face.x - self.low.x, face.y - self.low.y))
    }

    /// The faces whose slots in `costs` are under `limit`, of which there are at most `most`.
    fn cheaper_than(&self, limit: u32, costs: &[u32], most: usize) -> Vec<(Face, u32)> {
        // Writing every face and counting some spares a branch.
        let (mut found, mut count) = (vec![(self.low, 0); most + 1], 0);
        for x in self.low.x..=self.high.x {
            let [south, north] = [self.low.y, self.high.y].map(|y| self.slot(Face::new(x, y)));
            for (y, &cost) in (self.low.y..).zip(&costs[south..=north]) {
                found[count] = (Face::new(x, y), cost);
                count += usize::from(cost < limit);
            }
        }
        found.truncate(count);
        found
    }
}
