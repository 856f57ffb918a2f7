//! The fixed words by which files name each kind of thing.

use strum::VariantArray;

use crate::board::{EdgeKind, Terrain, VertexKind};

/// One of a closed list of kinds. What the screen calls it is a separate matter.
pub trait Kind: VariantArray + Copy {
    /// Its word in maps, saves and replays. It never changes.
    fn id(self) -> &'static str;

    /// Every kind, with its id.
    fn ids() -> Vec<(&'static str, Self)> {
        Self::VARIANTS.iter().map(|&kind| (kind.id(), kind)).collect()
    }

    /// The same, for the kinds that a map may place.
    fn placeable() -> Vec<(&'static str, Self)> {
        Self::ids()
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|kind| kind.id() == id)
    }
}

impl Kind for EdgeKind {
    fn id(self) -> &'static str {
        self.spec().id
    }

    fn placeable() -> Vec<(&'static str, Self)> {
        Self::ids().into_iter().filter(|(_, kind)| !kind.spec().is_fleeting).collect()
    }
}

impl Kind for VertexKind {
    fn id(self) -> &'static str {
        self.spec().id
    }

    fn placeable() -> Vec<(&'static str, Self)> {
        Self::ids().into_iter().filter(|(_, kind)| !kind.spec().is_fleeting).collect()
    }
}

impl Kind for Terrain {
    fn id(self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Road => "Road",
            Self::Forest => "Forest",
            Self::Marsh => "Marsh",
            Self::Shallows => "Shallows",
            Self::DeepWater => "DeepWater",
            Self::Rock => "Rock",
            Self::Gap => "Gap",
        }
    }

    /// What a trigger may turn a hex into. The board keeps its outline.
    fn placeable() -> Vec<(&'static str, Self)> {
        Self::ids().into_iter().filter(|&(_, terrain)| terrain != Self::Gap).collect()
    }
}
