//! What an ability is aimed at. How it is stored, aimed, seen through fog and previewed follows
//! from this alone.

use super::field::Field;
use super::unit::UnitId;
use crate::grid::{Edge, Part, Vertex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Nothing,
    Unit(UnitId),
    Edge(Edge),
    Vertex(Vertex),
    /// Corners, each adjacent to the last.
    Path(Vec<Vertex>),
}

impl Target {
    /// Its place on the board, if it has one and the field knows where that is.
    pub fn part(&self, field: &dyn Field) -> Option<Part> {
        match *self {
            Self::Nothing => None,
            Self::Unit(id) => field.unit(id).map(|unit| Part::Face(unit.at)),
            Self::Edge(edge) => Some(Part::Edge(edge)),
            Self::Vertex(vertex) => Some(Part::Vertex(vertex)),
            Self::Path(ref path) => path.last().copied().map(Part::Vertex),
        }
    }
}
