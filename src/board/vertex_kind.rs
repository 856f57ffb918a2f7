//! What stands on a vertex, and all that the rules know about each kind.

/// What stands on a vertex.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
/// board.set_vertex(face.corners()[0], Some(VertexKind::Pillar));
/// assert_eq!(board.line_of_sight(face, Face::new(1, 1)), Err(Part::Vertex(face.corners()[0])));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "map-files", test), derive(strum::VariantArray))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum VertexKind {
    /// Stops a line of sight that passes exactly through it.
    Pillar,
    /// Something to hold.
    Beacon,
    /// Lends its holder sight.
    Watchtower,
    /// Softens attacks on its three faces, for a round.
    Ward,
}

/// One kind of vertex, described once.
pub(crate) struct VertexSpec {
    /// Its word in files. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What the player is told of it.
    pub rule: &'static str,
    pub blocks_sight: bool,
    /// Something tall earths lightning, and a new wall may start from it.
    pub is_tall: bool,
    /// Whether it can be toppled or blasted.
    pub can_fall: bool,
    /// How a side comes to hold it, if it can be held.
    pub holding: Option<Holding>,
    /// The damage that it takes from an attack on any of its three faces.
    pub armor: u8,
    /// Whether it goes when its maker's next turn begins. A map cannot place such a thing.
    pub is_fleeting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holding {
    /// By standing on most of its faces. It scores, and everyone knows whose it is.
    Contested,
    /// By an order. It lends its holder sight.
    Claimed,
}

impl VertexKind {
    pub(crate) const fn spec(self) -> &'static VertexSpec {
        match self {
            Self::Pillar => &VertexSpec {
                id: "Pillar",
                name: "pillar",
                rule: "Blocks a line of sight through this very corner, and earths lightning. It can be toppled.",
                blocks_sight: true,
                is_tall: true,
                can_fall: true,
                holding: None,
                armor: 0,
                is_fleeting: false,
            },
            Self::Beacon => &VertexSpec {
                id: "Beacon",
                name: "beacon",
                rule: "When a turn ends, it goes to whoever stands on most of its three hexes.",
                blocks_sight: false,
                is_tall: false,
                can_fall: false,
                holding: Some(Holding::Contested),
                armor: 0,
                is_fleeting: false,
            },
            Self::Ward => &VertexSpec {
                id: "Ward",
                name: "ward",
                rule: "For a round, attacks on anyone in its three hexes do 3 less damage.",
                blocks_sight: false,
                is_tall: false,
                can_fall: false,
                holding: None,
                armor: 3,
                is_fleeting: true,
            },
            Self::Watchtower => &VertexSpec {
                id: "Watchtower",
                name: "watchtower",
                rule: "A unit beside it can claim it for 1 move. Its holder sees 7 hexes from 3 levels up.",
                blocks_sight: false,
                is_tall: true,
                can_fall: false,
                holding: Some(Holding::Claimed),
                armor: 0,
                is_fleeting: false,
            },
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) const fn blocks_sight(self) -> bool {
        self.spec().blocks_sight
    }

    pub(crate) const fn is_tall(self) -> bool {
        self.spec().is_tall
    }

    pub(crate) const fn can_fall(self) -> bool {
        self.spec().can_fall
    }

    pub(crate) const fn is_contested(self) -> bool {
        matches!(self.spec().holding, Some(Holding::Contested))
    }

    pub(crate) const fn is_claimed(self) -> bool {
        matches!(self.spec().holding, Some(Holding::Claimed))
    }
}
