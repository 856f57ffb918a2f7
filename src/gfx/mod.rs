//! Drawing: retained board meshes, and a painter for everything flat that goes over them.

mod damage;
mod glyphs;
mod gpu;
mod icons;
mod lettering;
mod outline;
mod overlay;
mod painter;
mod pictures;
mod pipelines;
mod renderer;
mod retained;
mod shadows;
mod smoothing;
mod stage;
#[cfg(test)]
mod tests;
mod tiles;
mod upkeep;
mod world;

pub use glyphs::{Font, Type};
pub use icons::Icon;
pub use painter::{Painter, Rect};
pub use renderer::Renderer;
pub use upkeep::Effort;
pub use world::{Instance, World};
