//! The abilities, a file each. `docs/architecture.md` walks through adding one.

pub mod barricade;
mod bent;
pub mod blast;
pub mod bombard;
pub mod breach;
pub mod build;
pub mod charge;
pub mod fire_ring;
pub mod heal;
pub mod lightning;
pub mod overwatch;
pub mod shield;
pub mod shove;
pub mod smash;
mod spec;
pub mod stakes;
pub mod topple;
pub mod ward;

pub use self::spec::{AbilitySpec, Aim, Timing, User};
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
            Self::Shield => &shield::SPEC,
            Self::Stakes => &stakes::SPEC,
            Self::Barricade => &barricade::SPEC,
            Self::FireRing => &fire_ring::SPEC,
            Self::Ward => &ward::SPEC,
            Self::Smash => &smash::SPEC,
            Self::Charge => &charge::SPEC,
            Self::Bombard => &bombard::SPEC,
        }
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }
}
