//! What a side may ask for, and why it may be refused.

use std::fmt;

use super::field::Field;
use super::unit::UnitId;
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::AbilityKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Order(UnitId, Order),
    EndTurn,
    Concede,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// The faces to step through, without the one that the unit stands on.
    Move(Vec<Face>),
    /// Opens or shuts a door on one of the unit's borders.
    Door(Edge),
    /// Takes a watchtower on one of the unit's corners.
    Claim(Vertex),
    Attack(UnitId),
    Overwatch,
    Shove(UnitId),
    Build(Edge),
    Breach(Edge),
    Blast(Vertex),
    Topple(Vertex),
    /// The corners that the bolt runs through, starting with one of the unit's own.
    Lightning(Vec<Vertex>),
    Heal(UnitId),
}

impl Order {
    pub fn ability(&self) -> Option<AbilityKind> {
        match self {
            Self::Move(_) | Self::Door(_) | Self::Claim(_) | Self::Attack(_) => None,
            Self::Overwatch => Some(AbilityKind::Overwatch),
            Self::Shove(_) => Some(AbilityKind::Shove),
            Self::Build(_) => Some(AbilityKind::Build),
            Self::Breach(_) => Some(AbilityKind::Breach),
            Self::Blast(_) => Some(AbilityKind::Blast),
            Self::Topple(_) => Some(AbilityKind::Topple),
            Self::Lightning(_) => Some(AbilityKind::Lightning),
            Self::Heal(_) => Some(AbilityKind::Heal),
        }
    }

    /// Whether it uses the unit's one action. The other orders are paid for in movement.
    pub fn is_action(&self) -> bool {
        !matches!(self, Self::Move(_) | Self::Door(_) | Self::Claim(_))
    }

    /// The part of the board that it is aimed at, if it has one and the field knows where that is.
    pub fn aim(&self, field: &impl Field) -> Option<Part> {
        match *self {
            Self::Overwatch => None,
            Self::Move(ref faces) => faces.last().copied().map(Part::Face),
            Self::Lightning(ref path) => path.last().copied().map(Part::Vertex),
            Self::Door(edge) | Self::Build(edge) | Self::Breach(edge) => Some(Part::Edge(edge)),
            Self::Claim(at) | Self::Blast(at) | Self::Topple(at) => Some(Part::Vertex(at)),
            Self::Attack(id) | Self::Shove(id) | Self::Heal(id) => {
                field.unit(id).map(|unit| Part::Face(unit.at))
            }
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Move(_) => "Move",
            Self::Door(_) => "Door",
            Self::Claim(_) => "Claim",
            _ => self.ability().map_or("Attack", AbilityKind::name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BattleOver,
    NotYourTurn,
    NoSuchUnit,
    NotYourUnit,
    AlreadyActed,
    NoMovesLeft,
    TooFar {
        cost: u32,
        moves: u8,
    },
    NoWayThere,
    Occupied,
    ZoneOfControl,
    Unarmed,
    LacksAbility(AbilityKind),
    CoolingDown(u8),
    NotAnEnemy,
    NotAFriend,
    Unhurt,
    OutOfRange {
        distance: u32,
        range: u8,
    },
    OutOfReach,
    /// With the name of what is in the way.
    SightBlocked(&'static str),
    Unseen,
    TooHeavy,
    NotOwnBorder,
    NotOwnCorner,
    NoDoor,
    NoTower,
    AlreadyYours,
    NoPillar,
    NothingToBreach,
    NoRoomToBuild,
    NoAnchor,
    BrokenBolt,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::TooFar { cost, moves } => {
                return write!(f, "Too far: it costs {cost}, with {moves} left");
            }
            Self::LacksAbility(kind) => return write!(f, "This unit has no {}", kind.name()),
            Self::CoolingDown(1) => "Ready again next round",
            Self::CoolingDown(rounds) => return write!(f, "Ready again in {rounds} rounds"),
            Self::OutOfRange { distance, range } => {
                return write!(f, "Out of range: {distance} away, range {range}");
            }
            Self::SightBlocked(name) => return write!(f, "Sight is blocked: {name} in the way"),
            Self::BattleOver => "The battle is over",
            Self::NotYourTurn => "It is not your turn",
            Self::NoSuchUnit => "No such unit is in sight",
            Self::NotYourUnit => "That unit is not yours",
            Self::AlreadyActed => "This unit has already acted",
            Self::NoMovesLeft => "No movement left",
            Self::NoWayThere => "There is no way there this turn",
            Self::Occupied => "Somebody is standing there",
            Self::ZoneOfControl => "A move ends beside an enemy",
            Self::Unarmed => "This unit is unarmed",
            Self::NotAnEnemy => "Choose an enemy",
            Self::NotAFriend => "Choose one of your own units",
            Self::Unhurt => "That unit is unhurt",
            Self::OutOfReach => "Out of reach: stand next to it, with no wall or cliff between",
            Self::Unseen => "That place is in the fog",
            Self::TooHeavy => "Too heavy to shove",
            Self::NotOwnBorder => "Choose one of this unit's six borders",
            Self::NotOwnCorner => "Choose one of this unit's six corners",
            Self::NoDoor => "There is no door there",
            Self::NoTower => "There is no watchtower there",
            Self::AlreadyYours => "That watchtower is already yours",
            Self::NoPillar => "There is no pillar there",
            Self::NothingToBreach => "There is nothing to breach there",
            Self::NoRoomToBuild => "A wall needs a bare edge between two hexes",
            Self::NoAnchor => "A wall must start from masonry, a pillar, a tower or rock",
            Self::BrokenBolt => "Lightning cannot reach that corner",
        })
    }
}
