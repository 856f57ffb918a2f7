//! Who can break through a barrier, and how long that takes.

use super::ability_hints::{Tactic, hint};
use crate::board::{EdgeKind, Wreck};
use crate::model::{Ability, Class};
use crate::rules::{Timing, Unit};

/// A way of breaking through. Where several units could lead, the first here does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breaker {
    /// It flattens anything at one blow.
    Ram,
    /// It strikes twice a turn: once for nothing, and once as its action.
    Wrecker,
    /// It strikes once a turn, at a border of its own face.
    Sapper,
    /// It strikes from afar, and seldom.
    Thrower,
}

impl Breaker {
    pub fn of(class: &Class, unit: &Unit) -> Option<Self> {
        let can_pay =
            |it: &&Ability| hint(it.kind).wall_toll.is_some_and(|toll| unit.health > toll);
        let breaker = |ability: &Ability| match ability.kind.spec().timing {
            _ if hint(ability.kind).tactic == Tactic::Bombard => Self::Thrower,
            Timing::Announced => Self::Ram,
            Timing::Moves(_) => Self::Wrecker,
            Timing::Action => Self::Sapper,
        };
        class.abilities.iter().filter(can_pay).map(breaker).min()
    }

    /// The steps that could be walked in the time that it takes to break through, if it can.
    pub fn steps_to_break(self, kind: EdgeKind) -> Option<u32> {
        let blows = blows_to_break(kind)?;
        Some(match self {
            Self::Ram => 4,
            Self::Wrecker => 2 + 2 * blows,
            Self::Sapper => 1 + 4 * blows,
            Self::Thrower => 6 * blows - 1,
        })
    }
}

fn blows_to_break(kind: EdgeKind) -> Option<u32> {
    match kind.spec().wreck {
        Wreck::Indestructible => None,
        Wreck::Leaves(left) if left.blocks_steps() => Some(1 + blows_to_break(left)?),
        Wreck::Leaves(_) | Wreck::Bare => Some(1),
    }
}

/// The range of a class that only fights by throwing things from afar.
pub fn artillery_range(class: &Class) -> Option<u8> {
    let throws = class.abilities.iter().filter(|it| hint(it.kind).tactic == Tactic::Bombard);
    let announced = throws.filter(|it| it.kind.spec().timing == Timing::Announced);
    announced.map(|it| it.range).max().filter(|_| !class.is_armed())
}
