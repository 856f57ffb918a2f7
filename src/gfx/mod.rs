//! Drawing: retained board meshes, and a painter for everything flat that goes over them.

mod glyphs;
mod gpu;
mod icons;
mod lettering;
mod overlay;
mod painter;
mod pipelines;
mod renderer;
mod retained;
mod smoothing;
mod world;

pub use glyphs::{Font, Type};
pub use icons::Icon;
pub use painter::{Painter, Rect};
pub use renderer::{Effort, Renderer};
pub use world::{Instance, World};
