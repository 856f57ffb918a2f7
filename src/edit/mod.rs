//! The editor's document, and what can be done to it. Nothing here needs a window.

mod brush;
mod document;
mod error;
#[cfg(test)]
mod exactness_tests;
#[cfg(test)]
mod inside_tests;
mod paint;
mod resize;
mod symmetry;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Trail};
pub use document::Document;
pub use error::EditError;
pub use paint::{LeftOut, Paint, Painted, Spot};
pub use resize::{Loss, Rim};
pub use symmetry::Symmetry;
