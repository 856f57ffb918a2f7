//! The editor's document, and what can be done to it. Nothing here needs a window.

mod brush;
mod document;
mod paint;
mod resize;
mod symmetry;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Trail};
pub use document::Document;
pub use paint::Paint;
pub use resize::Rim;
pub use symmetry::Symmetry;
