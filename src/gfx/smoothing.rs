//! Smooth edges, by drawing the board at twice the size and scaling it down.
//!
//! Multisampling would have to be chosen before the window opens, and without a GPU it more than
//! triples the cost of every frame. This can be chosen frame by frame, and its picture can be kept.

use glam::UVec2;
use macroquad::miniquad::*;

use super::gpu::{Buffers, Gpu, Program, Target};

/// The largest texture that every device allows.
const LARGEST: u32 = 4096;

pub struct Smoothing {
    pipeline: Pipeline,
    triangle: Buffers,
    target: Option<Target>,
}

impl Smoothing {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        let program = Program {
            vertex: include_str!("shaders/copy.vert"),
            fragment: include_str!("shaders/copy.frag"),
            attributes: &[("position", VertexFormat::Float2)],
            uniforms: &[],
            images: &["picture"],
        };
        let triangle = Buffers::new(gpu, &[[-1.0f32, -1.0], [3.0, -1.0], [-1.0, 3.0]], &[0, 1, 2]);
        Ok(Self {
            pipeline: program.pipeline(gpu, PipelineParams::default())?,
            triangle,
            target: None,
        })
    }

    /// Where to draw for a screen of `pixels`. A very large screen's pixels are fine enough already.
    pub fn pass_for(&mut self, gpu: Gpu<'_>, pixels: UVec2) -> RenderPass {
        let size = if pixels.max_element() * 2 <= LARGEST { pixels * 2 } else { pixels };
        if let Some(old) =
            self.target.take_if(|old| UVec2::from(gpu.texture_size(old.picture)) != size)
        {
            gpu.delete_render_pass(old.pass);
        }
        self.target.get_or_insert_with(|| Target::new(gpu, size)).pass
    }

    /// Fills the current pass with what was last drawn.
    pub fn show(&self, gpu: Gpu<'_>) {
        if let Some(target) = &self.target {
            gpu.apply_pipeline(&self.pipeline);
            self.triangle.draw(gpu, &[target.picture]);
        }
    }
}
