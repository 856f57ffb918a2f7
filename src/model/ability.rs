//! The abilities that a class file can name. What each one does is in `rules/abilities/`.

use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;

// Checksums use a kind's number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, IntoStaticStr, VariantArray)]
pub enum AbilityKind {
    Overwatch,
    Shove,
    Build,
    Breach,
    Blast,
    Topple,
    Lightning,
    Heal,
    Shield,
    Stakes,
    Barricade,
    FireRing,
    Ward,
    Smash,
    Charge,
    Bombard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    pub kind: AbilityKind,
    pub range: u8,
    /// Damage done, or health restored.
    pub power: u8,
    /// It can be used again this many rounds later; 1 is every round.
    pub cooldown: u8,
}

impl AbilityKind {
    /// The numbers that a file may give this ability.
    pub const fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Overwatch | Self::Build | Self::Shield | Self::Stakes | Self::Barricade => {
                &["cooldown"]
            }
            Self::FireRing | Self::Ward => &["range", "cooldown"],
            Self::Shove | Self::Breach | Self::Topple | Self::Smash => &["power", "cooldown"],
            Self::Blast | Self::Lightning | Self::Heal | Self::Charge | Self::Bombard => {
                &["range", "power", "cooldown"]
            }
        }
    }

    /// Whether it can bring down what stands on an edge.
    pub const fn can_wreck(self) -> bool {
        matches!(
            self,
            Self::Breach | Self::Blast | Self::Topple | Self::Smash | Self::Charge | Self::Bombard
        )
    }

    /// Whether it is a small work that raises something on edges.
    pub const fn is_hedge(self) -> bool {
        matches!(self, Self::Shield | Self::Stakes | Self::Barricade | Self::FireRing)
    }

    /// Whether a challenge may ask for enemies to be felled by it.
    pub const fn can_fell(self) -> bool {
        match self {
            Self::Build
            | Self::Heal
            | Self::Shield
            | Self::Stakes
            | Self::Barricade
            | Self::FireRing
            | Self::Ward => false,
            Self::Overwatch
            | Self::Shove
            | Self::Breach
            | Self::Blast
            | Self::Topple
            | Self::Lightning
            | Self::Charge
            | Self::Bombard
            | Self::Smash => true,
        }
    }
}

impl Kind for AbilityKind {
    fn id(self) -> &'static str {
        self.into()
    }
}
