//! The kinds of country that a map may be set in. No rule reads them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;

/// It chooses a map's colours, light, trees, water and masonry.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Landscape {
    #[default]
    Meadow,
    /// Fruit trees in autumn.
    Orchard,
    /// Dry southern hills, with cypresses.
    Vineyard,
    /// Heather and pines under a grey sky.
    Moor,
    Fen,
    Snow,
    Desert,
    /// Trampled ground and dark stone, at sunset.
    Keep,
    Cavern,
}

impl Kind for Landscape {
    fn id(self) -> &'static str {
        self.into()
    }
}
