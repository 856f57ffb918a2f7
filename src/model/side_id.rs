//! How sides are told apart.

/// A side's place in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SideId(pub u8);

impl SideId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Teams are numbered from 1 to this.
pub const MOST_TEAMS: u8 = 4;

/// The side that a campaign's company plays, and that prompts and challenges are for.
pub const COMPANY: SideId = SideId(0);
