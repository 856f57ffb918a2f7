//! All that a budget reaches. Costs are small whole numbers, so the flood needs no heap: it keeps
//! a list of faces for each cost. A test holds it equal to the `pathfinding` crate's Dijkstra.

use std::hint::select_unpredictable;

use super::ground::Board;
use super::walking::{BARRED, Walker};
use crate::grid::{Extent, Face};

/// More than any one step can cost.
const DEAREST_STEP: u32 = 1023;
const NONE: u32 = u32::MAX;

/// Each face with its cheapest cost, in order of coordinates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach(Vec<(Face, u32)>);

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
        let Extent { width, height } = self.extent();
        let farthest =
            budget.checked_div(walker.cheapest_step()).unwrap_or(NONE).min(1 << 17) as i32;
        let low = Face::new((from.x - farthest).max(0), (from.y - farthest).max(0));
        let high = Face::new(
            (from.x + farthest).min(i32::from(width) - 1),
            (from.y + farthest).min(i32::from(height) - 1),
        );
        let (slant, beyond) = (self.cells.slant, budget.min(BARRED - 1) + 1);
        // One column more on each side, so that every neighbor has a slot.
        let base = slant.number(Face::new(low.x - 1, -1));
        let mut costs = vec![beyond; slant.number(Face::new(high.x + 1, height.into())) + 1 - base];
        // `firsts` starts the list of each cost, modulo its length, and each entry names the next.
        let mut firsts = vec![NONE; (budget.min(DEAREST_STEP) as usize + 1).next_power_of_two()];
        let mut entries = vec![
            ((slant.number(from) - base) as u32, NONE);
            (farthest as usize).pow(2).min(100) * 4 + 8
        ];
        let (last, steps, mut count, mut done, mut cost) =
            (firsts.len() - 1, slant.steps(), 1, 0, 0);
        (firsts[0], costs[slant.number(from) - base]) = (0, 0);
        while done < count && cost + walker.cheapest_step() < beyond {
            while let Some(&(slot, next)) = entries.get(firsts[cost as usize & last] as usize) {
                (firsts[cost as usize & last], done) = (next, done + 1);
                let slot = slot as usize;
                if costs[slot] < cost || !can_leave(slant.face(base + slot)) {
                    continue;
                }
                if entries.len() < count + 6 {
                    entries.resize(2 * count, (0, NONE));
                }
                let prices = self.step_costs(walker, base + slot);
                // Every step is written down, but only a better one is kept: that spares a branch.
                for (step, price) in steps.into_iter().zip(prices) {
                    let (slot, total) = (slot.wrapping_add_signed(step), cost + price);
                    let (known, first) = (&mut costs[slot], &mut firsts[total as usize & last]);
                    let is_better = total < *known && can_enter(slant.face(base + slot));
                    entries[count] = (slot as u32, *first);
                    *first = select_unpredictable(is_better, count as u32, *first);
                    *known = select_unpredictable(is_better, total, *known);
                    count += usize::from(is_better);
                }
            }
            cost += 1;
        }
        // Writing every face and counting some spares a branch.
        let (mut found, mut count) = (vec![(from, 0); count + 1], 0);
        for x in low.x..=high.x {
            let [south, north] = [low.y, high.y].map(|y| slant.number(Face::new(x, y)) - base);
            for (y, &cost) in (low.y..).zip(&costs[south..=north]) {
                found[count] = (Face::new(x, y), cost);
                count += usize::from(cost < beyond);
            }
        }
        found.truncate(count);
        Reach(found)
    }
}
