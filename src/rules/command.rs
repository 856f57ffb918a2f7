//! What a side may ask for.

use super::abilities::Timing;
use super::field::Field;
use super::target::Target;
use super::unit::UnitId;
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{AbilityKind, Kind};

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
    Use(AbilityKind, Target),
}

impl Order {
    pub fn ability(&self) -> Option<AbilityKind> {
        match *self {
            Self::Move(_) | Self::Door(_) | Self::Claim(_) | Self::Attack(_) => None,
            Self::Use(kind, _) => Some(kind),
        }
    }

    /// Whether it uses the unit's one action. The other orders are paid for in movement.
    pub fn is_action(&self) -> bool {
        match self {
            Self::Move(_) | Self::Door(_) | Self::Claim(_) => false,
            Self::Attack(_) => true,
            Self::Use(kind, _) => !matches!(kind.spec().timing, Timing::Moves(_)),
        }
    }

    /// The part of the board that it is aimed at, if it has one and the field knows where that is.
    pub fn aim(&self, field: &dyn Field) -> Option<Part> {
        match *self {
            Self::Move(ref faces) => faces.last().copied().map(Part::Face),
            Self::Door(edge) => Some(Part::Edge(edge)),
            Self::Claim(vertex) => Some(Part::Vertex(vertex)),
            Self::Attack(id) => Target::Unit(id).part(field),
            Self::Use(_, ref target) => target.part(field),
        }
    }

    /// Its word in replays and in `sim`'s report. It never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Move(_) => "Move",
            Self::Door(_) => "Door",
            Self::Claim(_) => "Claim",
            Self::Attack(_) => "Attack",
            Self::Use(kind, _) => kind.id(),
        }
    }
}
