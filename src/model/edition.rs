//! Editions of the rules. A battle keeps the one that it began under, so that it goes on and
//! verifies in every later release.
//!
//! New kinds and new numbers need no edition: a stored battle carries its own map and classes.
//! A changed meaning does. Each is one method here, and nothing else compares editions.

use strum::FromRepr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(u32)]
pub enum Edition {
    First = 1,
    Second = 2,
}

impl Edition {
    /// What every new battle is played under.
    pub const LATEST: Self = Self::Second;

    /// Its number in saves and replays.
    pub const fn number(self) -> u32 {
        self as u32
    }

    /// A reinforcement with no room waits for some. In the first edition it was lost.
    pub fn arrivals_wait(self) -> bool {
        self >= Self::Second
    }

    /// In the first edition, a reinforcement that was due after the last round kept its side in.
    pub fn ignores_late_arrivals(self) -> bool {
        self >= Self::Second
    }

    /// What is brought down leaves rubble, and a pillar lies where it fell. In the first edition
    /// they left bare ground.
    pub fn leaves_ruins(self) -> bool {
        self >= Self::Second
    }

    /// A round with no blood goes to the side that holds the middle.
    pub fn punishes_waiting(self) -> bool {
        self >= Self::Second
    }

    /// Since the second edition, a skirmisher keeps its movement only after an attack.
    pub fn skirmishers_move_after_abilities(self) -> bool {
        self == Self::First
    }
}
