//! A unit, as a plain value.

use crate::grid::Face;
use crate::model::{AbilityKind, BattleConfig, ClassId, Placement, SideId};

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
    pub on_watch: bool,
    /// Rounds to wait, by `AbilityKind`.
    pub cooldowns: [u8; AbilityKind::WORDS.len()],
}

impl Unit {
    pub(super) fn fresh(id: UnitId, placed: &Placement, config: &BattleConfig) -> Self {
        let &Placement { side, class, at, is_vip } = placed;
        let (health, cooldowns) = (config.class(class).health, Default::default());
        Self {
            id,
            side,
            class,
            is_vip,
            at,
            health,
            moves: 0,
            can_act: false,
            on_watch: false,
            cooldowns,
        }
    }

    pub fn cooldown(&self, kind: AbilityKind) -> u8 {
        self.cooldowns[kind as usize]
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
