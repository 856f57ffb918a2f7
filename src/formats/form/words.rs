//! The closed lists of words that a field may choose from.

use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::map::prompts::BUTTONS;
use crate::model::{AbilityKind, Figure, Kind, Landscape, Slot, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Figure,
    Trait,
    Ability,
    /// The abilities that can harm.
    Felling,
    Button,
    Landscape,
    Terrain,
    Part(Slot),
    /// These two begin with `None`, which leaves a place bare.
    Edge,
    Vertex,
}

impl Words {
    pub fn all(self) -> Vec<&'static str> {
        fn ids<K>(kinds: &[(&'static str, K)]) -> Vec<&'static str> {
            kinds.iter().map(|it| it.0).collect()
        }
        match self {
            Self::Figure => ids(&Figure::ids()),
            Self::Trait => ids(&Trait::ids()),
            Self::Ability => ids(&AbilityKind::ids()),
            Self::Felling => {
                AbilityKind::ids().iter().filter(|it| it.1.can_fell()).map(|it| it.0).collect()
            }
            Self::Button => [ids(&BUTTONS), Self::Ability.all()].concat(),
            Self::Landscape => ids(&Landscape::ids()),
            Self::Part(slot) => slot.parts().map(|part| part.name).collect(),
            Self::Terrain => ids(&Terrain::placeable()),
            Self::Edge => [vec!["None"], ids(&EdgeKind::placeable())].concat(),
            Self::Vertex => [vec!["None"], ids(&VertexKind::placeable())].concat(),
        }
    }
}
