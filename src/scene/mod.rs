//! The board as geometry and motion, with no GPU: cameras, picking, meshes and animation.

mod ability_looks;
#[cfg(test)]
mod acting_tests;
mod arcball;
mod camera;
mod change;
mod chunks;
mod color;
mod decals;
mod detail;
mod edge_symbols;
mod hit_shape;
mod light;
mod look;
mod mesh;
mod miniature;
mod models;
pub mod palette;
mod picking;
#[cfg(test)]
mod picking_tests;
mod picture;
mod pieces;
mod portrait;
mod ray;
mod setting;
#[cfg(test)]
mod setting_tests;
mod styles;
#[cfg(test)]
mod tests;
mod timeline;
mod traces;
mod visual_effect;
#[cfg(test)]
mod works_tests;

pub use ability_looks::Animation;
pub use camera::{Camera, Viewpoint};
pub use change::Change;
pub use chunks::{ChunkId, chunks_in_view, stale_chunks};
pub use color::Color;
pub use decals::Decals;
pub use detail::Detail;
pub use edge_symbols::{Mark, Symbol};
pub use light::Light;
pub use look::Look;
pub use mesh::{Mesh, Scatter};
pub use miniature::miniature;
pub use models::{Model, map_color, prop_symbol, table, table_fills};
pub use picking::{Pick, Picker, Shown, pick_ground};
pub use pieces::Piece;
pub use portrait::{Framing, portrait};
pub use setting::Setting;
pub use styles::Style;
pub use timeline::{Pose, Timeline};
pub use traces::draw_trace;
pub use visual_effect::{Missile, VisualEffect, VisualEffectKind};
