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
    pub(super) costs: [u32; Terrain::ALL.len()],
    climb: u8,
    vaults: bool,
}

impl Walker {
    /// Open ground and road cost 1, forest and shallows 2, marsh 3. Two levels are a cliff.
    pub const PLAIN: Self =
        Self { costs: [1, 1, 2, 3, 2, BARRED, BARRED, BARRED], climb: 1, vaults: false };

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

    /// The cost of a step between two faces, each given as its terrain and its level.
    #[inline]
    pub(super) fn price(
        &self,
        (left, start): (Terrain, u8),
        (entered, end): (Terrain, u8),
        edge: Option<EdgeKind>,
    ) -> Option<u32> {
        let entry = self.cost(entered)?;
        let crossing = match edge.map(EdgeKind::spec) {
            Some(spec) if self.vaults && spec.is_low => 1,
            Some(spec) => spec.crossing?,
            None => 0,
        };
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
