//! What a map tells a unit to do while the computer plays it.

use crate::grid::Face;

/// What ends a post or a patrol, for the player and the map maker.
pub const DISTURBED_RULE: &str =
    "It is disturbed, and fights from then on, once it sees an enemy or an attack on its team.";

/// Standing orders. Not to be confused with an `Order`, which is one move or one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Orders {
    /// Do whatever the side's objective calls for.
    #[default]
    Fight,
    /// Stay put until disturbed.
    Post,
    /// Walk to each face in turn, and round again, until disturbed. The first is the next.
    Patrol(Vec<Face>),
    /// Keep close to the unit of this name, while it is a friend and on the board.
    Guard(String),
    /// Run to the nearest of these faces, and stay there.
    Flee(Vec<Face>),
}

impl Orders {
    /// Its word in files.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Fight => "Fight",
            Self::Post => "Post",
            Self::Patrol(_) => "Patrol",
            Self::Guard(_) => "Guard",
            Self::Flee(_) => "Flee",
        }
    }

    /// The faces that it leads to.
    pub fn faces(&self) -> &[Face] {
        match self {
            Self::Patrol(faces) | Self::Flee(faces) => faces,
            Self::Fight | Self::Post | Self::Guard(_) => &[],
        }
    }

    /// The name of the unit to be guarded.
    pub fn guarded(&self) -> Option<&str> {
        if let Self::Guard(name) = self { Some(name) } else { None }
    }

    pub const fn ends_if_disturbed(&self) -> bool {
        match self {
            Self::Post | Self::Patrol(_) => true,
            Self::Fight | Self::Guard(_) | Self::Flee(_) => false,
        }
    }
}
