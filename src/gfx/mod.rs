//! Drawing: retained board meshes, and a painter for everything flat that goes over them.

mod damage;
mod direction;
mod fallback;
mod glyphs;
mod gpu;
mod icons;
mod lettering;
mod line_breaks;
mod outline;
mod overlay;
mod painter;
mod pictures;
mod pieces;
mod pipelines;
mod renderer;
mod retained;
mod shadows;
mod smoothing;
mod stage;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod text_tests;
mod tiles;
mod upkeep;
mod world;

pub use direction::is_right_to_left;
pub use glyphs::{Font, Type};
pub use icons::Icon;
pub use line_breaks::breaks_in_words;
pub use painter::{Painter, Rect};
pub use renderer::Renderer;
pub use text::{Cell, first_letters, spaced_out};
pub use upkeep::Effort;
pub use world::{Instance, World};
