//! What stands on the grid, what can be seen across it, and where one can walk.
//!
//! Everything here is exact integer arithmetic, so it gives the same answers on every platform.
//!
//! A [`Board`] holds this game's terrain. The functions of this module answer the same questions
//! about your own data, which they ask for through closures.
//!
//! ```
//! use ninefold::board::{Board, EdgeKind, Walker};
//! use ninefold::grid::{Direction, Extent, Face, Part};
//!
//! let mut board = Board::new(Extent::new(3, 3));
//! let (here, there) = (Face::new(1, 0), Face::new(1, 1));
//! let wall = here.border(Direction::N);
//! board.set_edge(wall, Some(EdgeKind::Wall));
//!
//! assert_eq!(board.line_of_sight(here, there), Err(Part::Edge(wall)));
//! assert!(!board.field_of_view(here, 2).contains(&there));
//! assert_eq!(board.route(&Walker::PLAIN, here, there).map(|route| route.cost), Some(2));
//! ```

mod areas;
mod cells;
mod edge_kind;
mod ground;
mod known_areas;
mod own_data;
#[cfg(test)]
mod own_data_tests;
mod ray;
mod reach;
mod routes;
mod shadowcast;
mod sight;
#[cfg(feature = "serde")]
mod stored;
mod terrain;
#[cfg(test)]
mod tests;
mod vertex_kind;
mod walker;
mod walking;
mod yards;

pub use edge_kind::EdgeKind;
pub(crate) use edge_kind::Wreck;
pub use ground::Board;
pub use own_data::{Step, areas, field_of_view, line_of_sight, reach, route};
pub(crate) use reach::Reach;
pub use routes::Route;
pub use terrain::Terrain;
pub use vertex_kind::VertexKind;
pub use walker::Walker;
pub(crate) use yards::{EdgeChanges, Yard};
