//! Conditions that a unit is in for a time.

use enum_map::{Enum, EnumMap};
use strum::{IntoStaticStr, VariantArray};

use crate::model::Kind;

// Checksums use a kind's number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
pub enum Status {
    OnWatch,
}

/// One status, described once.
pub struct StatusSpec {
    pub name: &'static str,
    /// What the player is told of it.
    pub rule: &'static str,
    /// Whether being hurt or pushed ends it.
    pub is_fragile: bool,
}

/// For each status, how many of the unit's own turns must begin before it is over.
pub type Statuses = EnumMap<Status, u8>;

impl Status {
    pub const fn spec(self) -> &'static StatusSpec {
        match self {
            Self::OnWatch => &StatusSpec {
                name: "On watch",
                rule: "Attacks the first enemy to step into range.",
                is_fragile: true,
            },
        }
    }
}

impl Kind for Status {
    fn id(self) -> &'static str {
        self.into()
    }
}
