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
}

impl Edition {
    /// What every new battle is played under.
    pub const LATEST: Self = Self::First;

    /// Its number in saves and replays.
    pub const fn number(self) -> u32 {
        self as u32
    }
}
