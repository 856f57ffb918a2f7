//! A harder way to win a map, for the first side to try if it likes.

use super::ability::AbilityKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Win by the end of this round.
    Swift(u16),
    /// Lose no more units than this.
    Losses(u16),
    /// See this many enemies fall to the side's own blows, or to one ability.
    Fell(u16, Option<AbilityKind>),
    /// End with this many beacons and watchtowers.
    Own(u16),
}
