//! What one step costs.

use super::features::{EdgeKind, Terrain};
use super::ground::Board;
use crate::grid::{Direction, Face};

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
    costs: [Option<u8>; Terrain::ALL.len()],
    climb: u8,
}

impl Walker {
    /// Open ground and road cost 1, forest and shallows 2, marsh 3. Two levels are a cliff.
    pub const PLAIN: Self =
        Self { costs: [Some(1), Some(1), Some(2), Some(3), Some(2), None, None, None], climb: 1 };

    /// The same walker with another cost for entering one terrain. `None` forbids it, and a gap
    /// stays forbidden.
    pub const fn with_cost(mut self, terrain: Terrain, cost: Option<u8>) -> Self {
        if !matches!(terrain, Terrain::Gap) {
            self.costs[terrain as usize] = cost;
        }
        self
    }

    /// The same walker, able to step up or down by as many as `levels`.
    pub const fn with_climb(mut self, levels: u8) -> Self {
        self.climb = levels;
        self
    }

    pub(crate) const fn cost(&self, terrain: Terrain) -> Option<u8> {
        self.costs[terrain as usize]
    }

    /// No step costs less, so an estimate built on this never overshoots.
    pub(super) fn cheapest_step(&self) -> u32 {
        self.costs.iter().flatten().min().map_or(0, |&cost| u32::from(cost))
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
        let to = from.neighbor(direction);
        let terrain = self.terrain(to);
        let entry = walker.cost(terrain)?;
        let crossing = match edge {
            Some(kind) if kind.blocks_steps() => return None,
            Some(EdgeKind::Fence) => 1,
            Some(EdgeKind::River) => 2,
            _ => 0,
        };
        let (start, end) = (self.height(from), self.height(to));
        if start.abs_diff(end) > walker.climb && edge != Some(EdgeKind::Stairs) {
            return None;
        }
        let is_paved = terrain == Terrain::Road && self.terrain(from) == Terrain::Road;
        let climb = if is_paved { 0 } else { end.saturating_sub(start) };
        Some(u32::from(entry) + u32::from(climb) + crossing)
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
