//! What a change to an edge or a vertex amounts to, for its motion and its sound.

use crate::board::{EdgeKind, VertexKind, Wreck};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Raised,
    /// It took a blow, and still stands.
    Cracked,
    Felled,
    /// Something that only lasts a round has gone.
    Faded,
    /// A door swung, or ruins were found.
    Quiet,
}

impl Change {
    pub fn of_edge(old: Option<EdgeKind>, new: Option<EdgeKind>) -> Self {
        let standing = |kind: Option<EdgeKind>| {
            kind.filter(|&kind| kind != EdgeKind::Rubble && kind != EdgeKind::River)
        };
        match (standing(old), standing(new)) {
            _ if old == new => Self::Quiet,
            (None, None) => Self::Quiet,
            (_, Some(EdgeKind::FallenPillar)) => Self::Felled,
            (Some(old), None) if old.spec().is_fleeting => Self::Faded,
            (Some(_), None) => Self::Felled,
            (Some(old), Some(new)) if old.spec().swings_to == Some(new) => Self::Quiet,
            (Some(old), Some(new)) if old.spec().wreck == Wreck::Leaves(new) => Self::Cracked,
            (_, Some(_)) => Self::Raised,
        }
    }

    pub fn of_vertex(old: Option<VertexKind>, new: Option<VertexKind>) -> Self {
        match (old, new) {
            _ if old == new => Self::Quiet,
            (Some(old), None) if old.spec().is_fleeting => Self::Faded,
            (_, None) => Self::Felled,
            (_, Some(_)) => Self::Raised,
        }
    }
}
