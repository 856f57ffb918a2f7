//! Faces, edges and vertices of a hex grid, and the nine relations between them.
//!
//! The hexes are flat-topped and stand in columns. `x` grows east, `y` grows north, and odd
//! columns stand half a hex higher. A face owns three edges and two vertices, so every part of
//! the grid has exactly one name:
//!
//! ```text
//!     __N__
//!   W/     \E
//!  L< (x,y) >R
//!    \_____/
//! ```
//!
//! ```
//! use ninefold::grid::{Direction, Edge, Face};
//!
//! let south_side: Edge = Face::new(0, 1).border(Direction::S);
//! assert_eq!(south_side.to_string(), "0,0,N");
//! assert_eq!(south_side.joins(), [Face::new(0, 1), Face::new(0, 0)]);
//! ```

mod coordinates;
mod dense;
mod extent;
mod face_index;
mod layout;
mod names;
mod parts;
mod shapes;
mod symmetry;
#[cfg(test)]
mod tests;

pub use dense::Dense;
pub use extent::{Extent, Place};
pub(crate) use face_index::FaceIndex;
pub use layout::{Layout, Shape};
pub(crate) use names::{CORNER_NAMES, SIDE_NAMES};
pub use names::{NameError, Part};
pub use parts::{Direction, Edge, EdgeSide, Face, Point, Vertex, VertexSide};
