//! The board as geometry and motion, with no GPU: cameras, picking, meshes and animation.

mod arcball;
mod camera;
mod chunks;
mod color;
mod decals;
mod detail;
mod light;
mod look;
mod mesh;
mod models;
pub mod palette;
mod picking;
mod ray;
#[cfg(test)]
mod tests;
mod timeline;

pub use camera::{Camera, Viewpoint};
pub use chunks::{ChunkId, chunks_in_view, stale_chunks};
pub use color::Color;
pub use decals::Decals;
pub use detail::Detail;
pub use light::Light;
pub use look::{LEVEL, Look};
pub use mesh::{Mesh, Scatter};
pub use models::{Model, map_color, table};
pub use picking::{Pick, pick, pick_ground};
pub use timeline::{Missile, Pose, Timeline, VisualEffect, VisualEffectKind};
