//! Ways of walking.

use super::edge_kind::EdgeKind;
use super::terrain::Terrain;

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
    pub(super) climb: u8,
    vaults: bool,
}

impl Walker {
    /// Open ground and road cost 1, forest and shallows 2, marsh 3. Two levels are a cliff.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let board = Board::new(Extent::new(9, 9));
    /// assert_eq!(board.reach(&Walker::PLAIN, Face::new(4, 4), 2).len(), 19);
    /// ```
    pub const PLAIN: Self =
        Self { costs: [1, 1, 2, 3, 2, BARRED, BARRED, BARRED], climb: 1, vaults: false };

    /// The same walker with another cost for entering one terrain. `None` forbids it, and a gap
    /// stays forbidden.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(2, 2));
    /// board.set_terrain(Face::new(0, 1), Terrain::DeepWater);
    /// let swimmer = Walker::PLAIN.with_cost(Terrain::DeepWater, Some(3));
    /// assert_eq!(board.step_cost(&swimmer, Face::new(0, 0), Direction::N), Some(3));
    /// ```
    pub const fn with_cost(mut self, terrain: Terrain, cost: Option<u8>) -> Self {
        if !matches!(terrain, Terrain::Gap) {
            self.costs[terrain as usize] = if let Some(cost) = cost { cost as u32 } else { BARRED };
        }
        self
    }

    /// The same walker, able to step up or down by as many as `levels`.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(2, 2));
    /// board.set_height(Face::new(0, 1), 2);
    /// let climber = Walker::PLAIN.with_climb(2);
    /// assert_eq!(board.step_cost(&climber, Face::new(0, 0), Direction::N), Some(3));
    /// ```
    pub const fn with_climb(mut self, levels: u8) -> Self {
        self.climb = levels;
        self
    }

    /// The same walker, able to cross whatever is low for 1 move more.
    pub(crate) const fn vaulting(mut self) -> Self {
        self.vaults = true;
        self
    }

    pub(crate) const fn cost(&self, terrain: Terrain) -> Option<u8> {
        if self.costs[terrain as usize] == BARRED {
            None
        } else {
            Some(self.costs[terrain as usize] as u8)
        }
    }

    /// The cost of a step between two faces, each given as its terrain and its level, or `BARRED`.
    #[inline]
    pub(super) fn price(
        &self,
        (left, start): (Terrain, u8),
        (entered, end): (Terrain, u8),
        edge: Option<EdgeKind>,
    ) -> u32 {
        let crossing = match edge.map(EdgeKind::spec) {
            Some(spec) if self.vaults && spec.is_low => 1,
            Some(spec) => spec.crossing.unwrap_or(BARRED),
            None => 0,
        };
        let is_cliff =
            start.abs_diff(end) > self.climb && !edge.is_some_and(EdgeKind::spans_cliffs);
        let is_paved = (entered == Terrain::Road) & (left == Terrain::Road);
        let climb = if is_paved { 0 } else { end.saturating_sub(start) };
        let entry = if is_cliff { BARRED } else { self.costs[entered as usize] };
        (entry + crossing).saturating_add(climb.into()).min(BARRED)
    }

    /// No step costs less, so an estimate built on this never overshoots.
    pub(super) fn cheapest_step(&self) -> u32 {
        self.costs.into_iter().min().filter(|&cost| cost != BARRED).unwrap_or(0)
    }
}
