//! What one step costs.

use super::cells::Cell;
use super::edge_kind::EdgeKind;
use super::ground::Board;
use super::terrain::Terrain;
use crate::grid::{Direction, Face};

/// The cost of a step that cannot be taken. No route costs as much, and two of it do not overflow.
pub(super) const BARRED: u32 = u32::MAX / 2;

/// A way of walking: what each terrain costs, and how big a step up or down may be.
///
/// ```
/// use ninefold::board::{Terrain, Walker};
///
/// let swimmer = Walker::PLAIN.with_cost(Terrain::DeepWater, Some(3));
/// assert_ne!(swimmer, Walker::PLAIN);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    costs: [u32; Terrain::ALL.len()],
    climb: u8,
}

impl Walker {
    /// Open ground and road cost 1, forest and shallows 2, marsh 3. Two levels are a cliff.
    pub const PLAIN: Self = Self { costs: [1, 1, 2, 3, 2, BARRED, BARRED, BARRED], climb: 1 };

    /// The same walker with another cost for entering one terrain. `None` forbids it, and a gap
    /// stays forbidden.
    pub const fn with_cost(mut self, terrain: Terrain, cost: Option<u8>) -> Self {
        if !matches!(terrain, Terrain::Gap) {
            self.costs[terrain as usize] = if let Some(cost) = cost { cost as u32 } else { BARRED };
        }
        self
    }

    /// The same walker, able to step up or down by as many as `levels`.
    pub const fn with_climb(mut self, levels: u8) -> Self {
        self.climb = levels;
        self
    }

    pub(crate) const fn cost(&self, terrain: Terrain) -> Option<u8> {
        if self.costs[terrain as usize] == BARRED {
            None
        } else {
            Some(self.costs[terrain as usize] as u8)
        }
    }

    /// The cost of a step between two faces, each given as its terrain and its level.
    #[inline]
    fn price(
        &self,
        (left, start): (Terrain, u8),
        (entered, end): (Terrain, u8),
        edge: Option<EdgeKind>,
    ) -> Option<u32> {
        let entry = self.cost(entered)?;
        let crossing = edge.map_or(Some(0), |kind| kind.spec().crossing)?;
        if start.abs_diff(end) > self.climb && !edge.is_some_and(EdgeKind::spans_cliffs) {
            return None;
        }
        let is_paved = entered == Terrain::Road && left == Terrain::Road;
        let climb = if is_paved { 0 } else { end.saturating_sub(start) };
        Some(u32::from(entry) + u32::from(climb) + crossing)
    }

    /// No step costs less, so an estimate built on this never overshoots.
    pub(super) fn cheapest_step(&self) -> u32 {
        self.costs.into_iter().min().filter(|&cost| cost != BARRED).unwrap_or(0)
    }
}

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
