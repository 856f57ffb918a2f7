//! The map of a campaign's country. No rule reads it.

use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;
use super::landscape::Landscape;

/// Across and down the sheet, in percent.
pub type Spot = [u8; 2];

/// All but the missions, which have their own places.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct CampaignChart {
    /// Each with the mission that lights it.
    pub beacons: Vec<(Spot, usize)>,
    pub rivers: Vec<Vec<Spot>>,
    /// Each with its name, which may be empty.
    pub regions: Vec<(Spot, String, Option<Landscape>)>,
}

/// What stands at a place. Each has a drawing under its id in `assets/sketches.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Site {
    Village,
    Farm,
    Mill,
    Bridge,
    Ruin,
    Gate,
    Camp,
    Terraces,
    Stones,
    Tower,
    Keep,
}

impl Kind for Site {
    fn id(self) -> &'static str {
        self.into()
    }
}
