//! What the opponent needs to know of an ability, beyond its targets and its effects.

use crate::model::{Ability, AbilityKind, Class};

#[derive(Clone, Copy)]
pub struct Hint {
    pub tactic: Tactic,
    /// The health that it takes to go through a wall by this ability, if it can.
    pub wall_toll: Option<u8>,
    pub trap: Option<Trap>,
    /// Whether what it raises braces its user's attack.
    pub braces: bool,
}

/// How it looks for a use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    /// It tries every target, and weighs the effects.
    Weigh,
    /// There are too many corners to try, so it takes those by enemies and by walls in its way.
    Bombard,
    /// There are too many paths to try, so it grows them a corner at a time.
    Trace,
    /// It uses it where that keeps most harm from the squad.
    Shelter,
    /// It uses it to clear the way for its own blow, or for its march.
    Open,
    /// With nothing better to do at all.
    Idle,
}

/// A danger to foresee in an enemy that has the ability.
#[derive(Clone, Copy)]
pub enum Trap {
    /// It acts on a unit in reach.
    Push,
    /// It acts on a pillar that it shares with a unit.
    Pillar,
    /// It harms everyone in a place, without a roll.
    Area,
}

/// For an ability whose effects say enough.
const NO_HINT: Hint = Hint { tactic: Tactic::Weigh, wall_toll: None, trap: None, braces: false };

pub const fn hint(kind: AbilityKind) -> Hint {
    match kind {
        AbilityKind::Heal => NO_HINT,
        AbilityKind::Charge => Hint { wall_toll: Some(0), ..NO_HINT },
        AbilityKind::Smash => Hint { tactic: Tactic::Open, wall_toll: Some(0), ..NO_HINT },
        AbilityKind::Bombard => Hint { tactic: Tactic::Bombard, wall_toll: Some(0), ..NO_HINT },
        AbilityKind::Shield | AbilityKind::Stakes | AbilityKind::Barricade => {
            Hint { tactic: Tactic::Shelter, braces: true, ..NO_HINT }
        }
        AbilityKind::Build | AbilityKind::FireRing | AbilityKind::Ward => {
            Hint { tactic: Tactic::Shelter, ..NO_HINT }
        }
        AbilityKind::Overwatch => Hint { tactic: Tactic::Idle, ..NO_HINT },
        AbilityKind::Shove => Hint { trap: Some(Trap::Push), ..NO_HINT },
        AbilityKind::Breach => Hint { wall_toll: Some(1), ..NO_HINT },
        AbilityKind::Blast => {
            Hint { tactic: Tactic::Bombard, wall_toll: Some(0), trap: Some(Trap::Area), ..NO_HINT }
        }
        AbilityKind::Topple => Hint { trap: Some(Trap::Pillar), ..NO_HINT },
        AbilityKind::Lightning => Hint { tactic: Tactic::Trace, trap: Some(Trap::Area), ..NO_HINT },
    }
}

/// The class's abilities that call for one tactic.
pub fn abilities_for(class: &Class, tactic: Tactic) -> impl Iterator<Item = Ability> {
    class.abilities.iter().copied().filter(move |it| hint(it.kind).tactic == tactic)
}

/// How many steps away a class can hurt somebody.
pub fn striking_distance(class: &Class) -> u32 {
    class.abilities.iter().map(|it| it.span()).fold(class.range.into(), u32::max)
}
