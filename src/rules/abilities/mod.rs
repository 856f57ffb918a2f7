//! The abilities, a file each. `docs/architecture.md` walks through adding one.

pub mod blast;
pub mod breach;
pub mod build;
pub mod heal;
pub mod lightning;
pub mod overwatch;
pub mod shove;
mod spec;
pub mod topple;

pub use self::spec::{AbilitySpec, Aim, User};
use crate::model::AbilityKind;

impl AbilityKind {
    pub const fn spec(self) -> &'static AbilitySpec {
        match self {
            Self::Overwatch => &overwatch::SPEC,
            Self::Shove => &shove::SPEC,
            Self::Build => &build::SPEC,
            Self::Breach => &breach::SPEC,
            Self::Blast => &blast::SPEC,
            Self::Topple => &topple::SPEC,
            Self::Lightning => &lightning::SPEC,
            Self::Heal => &heal::SPEC,
        }
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }
}
