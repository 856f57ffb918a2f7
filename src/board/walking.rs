//! What one step costs.

use super::cells::Cell;
use super::edge_kind::EdgeKind;
use super::ground::Board;
use super::walker::{BARRED, Walker};
use crate::grid::{Direction, Face};

impl Board {
    /// The cost of stepping out of `from` across one border, or `None` if that cannot be done.
    ///
    /// It is the cost of the terrain entered, plus 1 for each level climbed (except from road to
    /// road), plus 1 for a fence or 2 for a river.
    pub fn step_cost(&self, walker: &Walker, from: Face, direction: Direction) -> Option<u32> {
        self.step_cost_across(walker, from, direction, self.edge(from.border(direction)))
    }

    /// What the step would cost if `edge` stood on the border that it crosses.
    pub(crate) fn step_cost_across(
        &self,
        walker: &Walker,
        from: Face,
        direction: Direction,
        edge: Option<EdgeKind>,
    ) -> Option<u32> {
        let ground = |face: Face| (self.terrain(face), self.height(face));
        walker.price(ground(from), ground(from.neighbor(direction)), edge)
    }

    /// The cost of each step out of the face with this number, or `BARRED`.
    #[inline(always)]
    pub(super) fn step_costs(&self, walker: &Walker, number: usize) -> [u32; 6] {
        let (cells, steps) = (self.cells.all(), self.cells.face_index.steps());
        let here = cells[number];
        let (mut costs, mut oddness) = ([BARRED; 6], here.marks);
        for (cost, step) in costs.iter_mut().zip(steps) {
            let there = &cells[number.wrapping_add_signed(step)];
            *cost = walker.costs[there.terrain as usize];
            oddness |= there.height ^ here.height;
        }
        if oddness == 0 { costs } else { self.uneven_step_costs(walker, number) }
    }

    /// For a face with a slope beside it, or something on a border.
    fn uneven_step_costs(&self, walker: &Walker, number: usize) -> [u32; 6] {
        let (here, steps) = (self.cells.get(number), self.cells.face_index.steps());
        Direction::ALL.map(|way| {
            let there = self.cells.get(number.wrapping_add_signed(steps[way as usize]));
            let holds = here.marks & Cell::mark(way) != 0;
            let edge =
                holds.then(|| self.edge(self.cells.face_index.face(number).border(way))).flatten();
            walker
                .price((here.terrain, here.height), (there.terrain, there.height), edge)
                .unwrap_or(BARRED)
        })
    }

    /// The neighbors that can be stepped to, with their costs.
    pub(crate) fn steps<'a>(
        &'a self,
        walker: &'a Walker,
        from: Face,
    ) -> impl Iterator<Item = (Face, u32)> + 'a {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| Some((from.neighbor(way), self.step_cost(walker, from, way)?)))
    }
}
