//! What one step costs.

use super::cells::{Bits, Cell, bits};
use super::edge_kind::EdgeKind;
use super::ground::Board;
use super::walker::{BARRED, Walker};
use crate::grid::{Direction, Extent, Face};

/// All that a search needs to know of the ground.
pub(super) struct Ways<F> {
    pub extent: Extent,
    /// No step costs less.
    pub cheapest_step: u32,
    /// Gives the cost of each step out of a face, or `BARRED`, as any out of the extent is.
    pub step_costs: F,
}

/// The numbers of the directions that pass a test. Testing all six first spares a branch for each.
#[inline(always)]
pub(super) fn ways_where(test: impl Fn(usize) -> bool) -> Bits {
    bits((0..6).fold(0u8, |mask, way| mask | u8::from(test(way)) << way))
}

impl Board {
    /// The cost of stepping out of `from` across one border, or `None` if that cannot be done.
    ///
    /// It is the cost of the terrain entered, plus 1 for each level climbed (except from road to
    /// road), plus the edge's: 1 for a fence, 2 for a river, and 3 for a barricade, stakes or a
    /// fallen pillar.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(2, 2));
    /// board.set_terrain(Face::new(0, 1), Terrain::Forest);
    /// board.set_height(Face::new(0, 1), 1);
    /// assert_eq!(board.step_cost(&Walker::PLAIN, Face::new(0, 0), Direction::N), Some(3));
    /// ```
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
        Some(walker.price(ground(from), ground(from.neighbor(direction)), edge))
            .filter(|&cost| cost != BARRED)
    }

    pub(super) fn ways(
        &self,
        walker: &Walker,
        can_leave: impl Fn(Face) -> bool,
    ) -> Ways<impl FnMut(Face) -> [u32; 6]> {
        let step_costs =
            move |face| if can_leave(face) { self.step_costs(walker, face) } else { [BARRED; 6] };
        Ways { extent: self.extent(), cheapest_step: walker.cheapest_step(), step_costs }
    }

    /// The cost of each step out of a face of the board, or `BARRED`.
    #[inline]
    pub(super) fn step_costs(&self, walker: &Walker, face: Face) -> [u32; 6] {
        let (number, steps) = (self.cells.face_index.number(face), self.cells.face_index.steps());
        let (here, ground) = (self.cells.get(number), |cell: &Cell| (cell.terrain, cell.height));
        let price = |way: usize, edge: Option<EdgeKind>| {
            let there = self.cells.get(number.wrapping_add_signed(steps[way]));
            walker.price(ground(here), ground(there), edge)
        };
        // Most borders are bare.
        let mut costs = std::array::from_fn(|way| price(way, None));
        for way in bits(here.held) {
            costs[way] = price(way, self.edge(face.borders()[way]));
        }
        costs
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
