//! The editor's document, and what can be done to it. Nothing here needs a window.

mod brush;
mod clip;
mod document;
mod error;
#[cfg(test)]
mod exactness_tests;
#[cfg(test)]
pub mod field_tests;
mod fields;
#[cfg(test)]
mod inside_tests;
mod loss;
mod paint;
mod region;
#[cfg(test)]
mod region_tests;
#[cfg(test)]
mod rereading_tests;
mod resize;
mod symmetry;
#[cfg(test)]
mod tests;
mod trial;

pub use brush::{Brush, Trail};
pub use clip::{Clip, Shift};
pub use document::Document;
pub use error::EditError;
pub use loss::Loss;
pub use paint::{LeftOut, Paint, Painted, Spot, check_footing};
pub use region::{Landing, Selection, box_between};
pub use resize::Rim;
pub use symmetry::Symmetry;
pub use trial::Trial;
