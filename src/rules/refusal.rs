//! Why a command may be refused.

use std::fmt;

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
    LacksAbility,
    CoolingDown(u8),
    NotAnEnemy,
    NotAFriend,
    OutOfRange {
        distance: u32,
        range: u8,
    },
    OutOfReach,
    /// With the name of what is in the way.
    SightBlocked(&'static str),
    Unseen,
    NotOwnBorder,
    NotOwnCorner,
    NoDoor,
    BarredFromInside,
    TooFewMoves(u8),
    NoTower,
    AlreadyYours,
    NoPathThere,
    WrongKindOfTarget,
    /// A reason that one ability has, and that its own file gives.
    Unsuitable(&'static str),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::TooFar { cost, moves } => {
                return write!(f, "Too far: it costs {cost}, with {moves} left");
            }
            Self::LacksAbility => "This unit does not have that ability",
            Self::CoolingDown(1) => "Ready again next round",
            Self::CoolingDown(rounds) => return write!(f, "Ready again in {rounds} rounds"),
            Self::OutOfRange { distance, range } => {
                return write!(f, "Out of range: {distance} away, range {range}");
            }
            Self::SightBlocked(name) => return write!(f, "Sight is blocked: {name} in the way"),
            Self::Unsuitable(why) => why,
            Self::NoPathThere => "It cannot reach that corner",
            Self::WrongKindOfTarget => "It cannot be aimed at that",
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
            Self::OutOfReach => "Out of reach: stand next to it, with no wall or cliff between",
            Self::Unseen => "That place is in the fog",
            Self::NotOwnBorder => "Choose one of this unit's six borders",
            Self::NotOwnCorner => "Choose one of this unit's six corners",
            Self::TooFewMoves(1) => "It needs 1 move",
            Self::TooFewMoves(cost) => return write!(f, "It needs {cost} moves"),
            Self::BarredFromInside => "A gate is worked only from inside",
            Self::NoDoor => "There is no door there",
            Self::NoTower => "There is no watchtower there",
            Self::AlreadyYours => "That watchtower already watches for you",
        })
    }
}

pub(super) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
