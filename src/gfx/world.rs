//! What to draw under the interface, this frame.

use std::sync::Arc;

use glam::{Mat4, Vec3};

use crate::board::Board;
use crate::scene::{Color, Light, Mesh, Model, Setting, Viewpoint};

#[derive(Clone, PartialEq)]
pub struct World {
    pub viewpoint: Viewpoint,
    pub board: Arc<Board>,
    pub light: Light,
    pub setting: Setting,
    pub decals: Mesh,
    pub instances: Vec<Instance>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Instance {
    pub model: Model,
    pub transform: Mat4,
    pub livery: Color,
    /// Mixed into every colour, by its alpha.
    pub wash: Color,
    /// Whether it shows through whatever hides it.
    pub shows_through: bool,
}

impl Instance {
    pub fn foot(&self) -> Vec3 {
        self.transform.w_axis.truncate()
    }
}
