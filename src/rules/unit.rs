//! A unit, as a plain value.

use enum_map::EnumMap;

use super::refusal::{Refusal, require};
use super::status::{Status, Statuses};
use crate::grid::{Edge, Face, Vertex};
use crate::model::{AbilityKind, BattleConfig, ClassId, Placement, Scenario, SideId};

/// A unit's place in its map file's list. It never changes and is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    pub side: SideId,
    pub class: ClassId,
    pub is_vip: bool,
    pub at: Face,
    pub health: u8,
    pub moves: u8,
    pub can_act: bool,
    pub statuses: Statuses,
    /// Rounds to wait.
    pub cooldowns: EnumMap<AbilityKind, u8>,
}

impl Unit {
    /// The units that a battle opens with.
    pub(super) fn opening(scenario: &Scenario) -> impl Iterator<Item = Self> {
        let numbered = (0..).map(UnitId).zip(&scenario.placements);
        numbered.map(|(id, placed)| Self::fresh(id, placed, &scenario.config))
    }

    pub(super) fn fresh(id: UnitId, placed: &Placement, config: &BattleConfig) -> Self {
        let &Placement { side, class, at, is_vip, wounds } = placed;
        // A soldier who fills a wounded place may be frailer than the map's own unit.
        let health = config.class(class).health.saturating_sub(wounds).max(1);
        Self {
            id,
            side,
            class,
            is_vip,
            at,
            health,
            moves: 0,
            can_act: false,
            statuses: Statuses::default(),
            cooldowns: EnumMap::default(),
        }
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses[status] > 0
    }

    pub fn active_statuses(&self) -> impl Iterator<Item = Status> + use<> {
        self.statuses.into_iter().filter(|&(_, turns)| turns > 0).map(|(status, _)| status)
    }

    pub(super) fn check_own_border(&self, edge: Edge) -> Result<(), Refusal> {
        require(self.at.borders().contains(&edge), Refusal::NotOwnBorder)
    }

    pub(super) fn check_own_corner(&self, vertex: Vertex) -> Result<(), Refusal> {
        require(self.at.corners().contains(&vertex), Refusal::NotOwnCorner)
    }

    /// The same unit somewhere else, for asking "what if".
    pub fn moved_to(self, at: Face) -> Self {
        Self { at, ..self }
    }

    /// What another side can tell by looking. The rest would say what it did in the fog.
    pub(super) fn outward(self) -> Self {
        Self { moves: 0, can_act: false, cooldowns: Default::default(), ..self }
    }
}
