//! How hard a campaign is made, and what that does to each mission.

use serde::{Deserialize, Serialize};

use crate::ai::Difficulty;
use crate::model::Mission;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CampaignDifficulty {
    Gentle,
    #[default]
    AsWritten,
    Stern,
    Grim,
}

/// What the company is up against. The dice and the rules are the same at every difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opposition {
    pub opponent: Difficulty,
    /// Each enemy's, in percent of what the map gives it.
    pub health: u16,
}

impl CampaignDifficulty {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::AsWritten, Self::Stern, Self::Grim];

    /// Its word on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::AsWritten => "as-written",
            Self::Stern => "stern",
            Self::Grim => "grim",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Gentle => "Gentle",
            Self::AsWritten => "As written",
            Self::Stern => "Stern",
            Self::Grim => "Grim",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Gentle => "The enemy plays at easy, and has 25% less health.",
            Self::AsWritten => "Each mission as its maker meant it.",
            Self::Stern => {
                "The enemy plays a level better. If it is hard already, it has 20% more health."
            }
            Self::Grim => {
                "The enemy plays at hard, with 20% more health; or 40%, if it is hard already."
            }
        }
    }

    pub fn opposition(self, mission: &Mission) -> Opposition {
        let written = Difficulty::ALL[mission.opponent];
        let (opponent, health) = match (self, written) {
            (Self::Gentle, _) => (Difficulty::Easy, 75),
            (Self::AsWritten, _) => (written, 100),
            (Self::Stern, Difficulty::Easy) => (Difficulty::Normal, 100),
            (Self::Stern, Difficulty::Normal) => (Difficulty::Hard, 100),
            (Self::Stern, Difficulty::Hard)
            | (Self::Grim, Difficulty::Easy | Difficulty::Normal) => (Difficulty::Hard, 120),
            (Self::Grim, Difficulty::Hard) => (Difficulty::Hard, 140),
        };
        Opposition { opponent, health }
    }
}
