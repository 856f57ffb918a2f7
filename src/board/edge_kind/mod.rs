//! What stands on an edge, and what the rules ask of it.

mod kind;
mod specs;

pub use self::kind::EdgeKind;
pub(crate) use self::kind::Wreck;
use crate::grid::{Edge, Face};

impl EdgeKind {
    pub(crate) const fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) const fn blocks_sight(self) -> bool {
        self.spec().blocks_sight
    }

    pub(crate) const fn blocks_steps(self) -> bool {
        self.spec().crossing.is_none()
    }

    pub(crate) const fn spans_cliffs(self) -> bool {
        self.spec().spans_cliffs
    }

    /// Which face of `edge` is the inside, if this kind has one.
    pub(crate) fn inside_of(self, edge: Edge) -> Option<Face> {
        let [first, second] = edge.joins();
        let northern = if first == edge.face { second } else { first };
        self.spec().inside.map(|inside| if inside.is_north { northern } else { edge.face })
    }

    /// This kind, turned if need be so that on `edge` its inside is `face`.
    pub(crate) fn with_inside(self, edge: Edge, face: Face) -> Self {
        match self.spec().inside {
            Some(inside) if self.inside_of(edge) != Some(face) => inside.turned,
            Some(_) | None => self,
        }
    }

    /// The one kind that stands for both ways of facing, in a palette or a legend.
    pub(crate) const fn facing_north(self) -> Self {
        match self.spec().inside {
            Some(inside) if !inside.is_north => inside.turned,
            Some(_) | None => self,
        }
    }

    pub(crate) fn shelters(self, edge: Edge, face: Face) -> bool {
        self.spec().shelters && self.inside_of(edge) == Some(face)
    }

    /// Whether it steadies an attack that goes out over it from `face`.
    pub(crate) fn braces(self, edge: Edge, face: Face) -> bool {
        self == Self::Stakes || self.shelters(edge, face)
    }

    /// What a door or a gate becomes when a unit on `face` opens or shuts it, if it can.
    pub(crate) fn swung_from(self, edge: Edge, face: Face) -> Option<Self> {
        self.spec().swings_to.filter(|_| self.inside_of(edge).is_none_or(|inside| inside == face))
    }

    /// Whether a change to an edge leaves nothing standing of something that was there to last.
    pub(crate) fn is_broken_by_change(old: Option<Self>, new: Option<Self>) -> bool {
        let stands = |kind: Self| ![Self::Rubble, Self::FallenPillar, Self::River].contains(&kind);
        old.is_some_and(|kind| stands(kind) && !kind.spec().is_fleeting) && !new.is_some_and(stands)
    }

    pub(crate) const fn is_masonry(self) -> bool {
        self.spec().is_masonry
    }
}
