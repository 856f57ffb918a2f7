//! What a map is dressed with. A prop is only another look for something that the rules know, so it
//! cannot mislead about them. No rule reads it.

use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Prop {
    House,
    Mill,
    Tower,
    Tents,
    Boat,
    Herons,
    Vines,
    Crops,
    Saplings,
    Graves,
    Stores,
    Trellis,
    Hedge,
    Cart,
    Bivouac,
    Timbering,
    Waterwheel,
    Ivy,
    Statue,
    Menhir,
    Windmill,
    Well,
    Banner,
    Campfire,
    Lantern,
}

/// What a prop must be put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dresses {
    Terrain(Terrain),
    /// Open ground, road or marsh. The prop is too low to block anything.
    Land,
    Edge(EdgeKind),
    Vertex(VertexKind),
    /// The prop is too slight to block anything.
    BareCorner,
}

impl Kind for Prop {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl Prop {
    pub fn name(self) -> String {
        self.id().to_ascii_lowercase()
    }

    pub const fn dresses(self) -> Dresses {
        match self {
            Self::House | Self::Mill | Self::Tower => Dresses::Terrain(Terrain::Rock),
            Self::Tents => Dresses::Terrain(Terrain::Forest),
            Self::Boat => Dresses::Terrain(Terrain::DeepWater),
            Self::Herons => Dresses::Terrain(Terrain::Shallows),
            Self::Vines | Self::Crops | Self::Saplings | Self::Graves | Self::Stores => {
                Dresses::Land
            }
            Self::Trellis | Self::Hedge | Self::Cart | Self::Bivouac => {
                Dresses::Edge(EdgeKind::Fence)
            }
            Self::Timbering | Self::Waterwheel | Self::Ivy => Dresses::Edge(EdgeKind::Wall),
            Self::Statue | Self::Menhir => Dresses::Vertex(VertexKind::Pillar),
            Self::Windmill => Dresses::Vertex(VertexKind::Watchtower),
            Self::Well | Self::Banner | Self::Campfire | Self::Lantern => Dresses::BareCorner,
        }
    }

    pub fn sheds_light(self) -> bool {
        matches!(self, Self::Campfire | Self::Lantern)
    }

    /// Whether what it dresses is there.
    pub fn fits(self, board: &Board, part: Part) -> bool {
        let is_land =
            |face| matches!(board.terrain(face), Terrain::Open | Terrain::Road | Terrain::Marsh);
        match (self.dresses(), part) {
            (Dresses::Terrain(terrain), Part::Face(face)) => board.terrain(face) == terrain,
            (Dresses::Land, Part::Face(face)) => is_land(face),
            (Dresses::Edge(kind), Part::Edge(edge)) => board.edge(edge) == Some(kind),
            (Dresses::Vertex(kind), Part::Vertex(at)) => board.vertex(at) == Some(kind),
            (Dresses::BareCorner, Part::Vertex(at)) => {
                board.vertex(at).is_none_or(|kind| kind.spec().is_fleeting)
                    && at.touches().into_iter().any(|face| board.has(face))
            }
            _ => false,
        }
    }
}

impl Dresses {
    /// As in "It goes on …".
    pub fn words(self) -> String {
        match self {
            Self::Terrain(terrain) => terrain.name().to_owned(),
            Self::Land => "open ground, road or marsh".to_owned(),
            Self::Edge(kind) => format!("a {}", kind.name()),
            Self::Vertex(kind) => format!("a {}", kind.name()),
            Self::BareCorner => "a bare corner".to_owned(),
        }
    }
}

/// At most one on each part, in the order of the parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Props(Vec<(Part, Prop)>);

impl Props {
    fn find(&self, part: Part) -> Result<usize, usize> {
        self.0.binary_search_by_key(&part, |it| it.0)
    }

    pub fn get(&self, part: Part) -> Option<Prop> {
        self.find(part).ok().map(|index| self.0[index].1)
    }

    pub fn set(&mut self, part: Part, prop: Option<Prop>) {
        match (self.find(part), prop) {
            (Ok(index), Some(prop)) => self.0[index].1 = prop,
            (Ok(index), None) => _ = self.0.remove(index),
            (Err(index), Some(prop)) => self.0.insert(index, (part, prop)),
            (Err(_), None) => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Part, Prop)> + '_ {
        self.0.iter().copied()
    }

    /// Without those that had something to dress on one board, and have nothing on the next.
    pub fn surviving(&self, was: &Board, now: &Board) -> Self {
        Self(self.iter().filter(|&(at, prop)| prop.fits(now, at) || !prop.fits(was, at)).collect())
    }
}
