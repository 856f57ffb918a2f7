//! What a unit's entity is made of.

use enum_map::EnumMap;

use crate::grid::Face;
use crate::model::{AbilityKind, ClassId, SideId};
use crate::rules::unit::UnitId;

pub struct Identity {
    pub id: UnitId,
    pub side: SideId,
    pub class: ClassId,
}

pub struct Position(pub Face);

pub struct Health(pub u8);

/// What is left of the unit's turn.
pub struct Readiness {
    pub moves: u8,
    pub can_act: bool,
}

pub struct Cooldowns(pub EnumMap<AbilityKind, u8>);

pub struct Vip;
