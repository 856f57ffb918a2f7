//! All that a budget reaches, by Dijkstra's flood over a flat array.

use super::ground::Board;
use super::walker::{BARRED, Walker};
use super::walking::{Ways, ways_where};
use crate::grid::{Face, FaceIndex};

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
    /// # use ninefold::{board::*, grid::*};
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
        Reach(flood(self.ways(walker, can_leave), from, budget, can_enter))
    }
}

/// `from` must be in the extent.
pub(super) fn flood(
    mut ways: Ways<impl FnMut(Face) -> [u32; 6]>,
    from: Face,
    budget: u32,
    can_enter: impl Fn(Face) -> bool,
) -> Vec<(Face, u32)> {
    let budget = budget.min(BARRED - 1);
    // Costs are kept only as far as the budget could go, so a large board is as quick as a small one.
    let farthest = budget.checked_div(ways.cheapest_step).unwrap_or(u32::MAX);
    let window = FaceIndex::around(from, farthest, ways.extent);
    let mut costs = vec![budget + 1; window.count()];
    costs[window.number(from)] = 0;
    // Costs are mostly small, so many faces share each one, and a round for each beats a heap.
    let (mut waiting, mut due) = (Vec::with_capacity(64), Vec::with_capacity(64));
    waiting.push((from, 0));
    while let Some(cost) = waiting.iter().map(|&(_, cost)| cost).min() {
        due.extend(waiting.extract_if(.., |it| it.1 == cost));
        for (face, _) in due.drain(..) {
            let number = window.number(face);
            // A cheaper way here may have been found since.
            if costs[number] < cost {
                continue;
            }
            let totals = (ways.step_costs)(face).map(|price| cost + price);
            let numbers = window.steps().map(|step| number.wrapping_add_signed(step));
            let neighbors = face.neighbors();
            for way in ways_where(|way| totals[way] < costs[numbers[way]]) {
                let (next, total) = (neighbors[way], totals[way]);
                if can_enter(next) {
                    costs[numbers[way]] = total;
                    if total + ways.cheapest_step <= budget {
                        waiting.push((next, total));
                    }
                }
            }
        }
    }
    within_budget(window, &costs, budget)
}

/// The faces that cost no more than `budget`, in order of coordinates.
fn within_budget(window: FaceIndex, costs: &[u32], budget: u32) -> Vec<(Face, u32)> {
    let (FaceIndex { low, high, .. }, mut count) = (window, 0);
    let mut found = vec![(low, 0); costs.iter().filter(|&&cost| cost <= budget).count() + 1];
    for x in low.x..=high.x {
        let [south, north] = [low.y, high.y].map(|y| window.number(Face::new(x, y)));
        for (y, &cost) in (low.y..).zip(&costs[south..=north]) {
            // Writing every face down and counting only some spares a branch.
            found[count] = (Face::new(x, y), cost);
            count += usize::from(cost <= budget);
        }
    }
    found.truncate(count);
    found
}
