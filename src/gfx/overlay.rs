//! Puts a painter's triangles on the screen.

use glam::UVec2;
use macroquad::miniquad::*;

use super::glyphs::ATLAS;
use super::gpu::{Gpu, Program, Stream, blended, unfiltered};
use super::painter::Painter;

pub struct Overlay {
    pipeline: Pipeline,
    atlas: TextureId,
    stream: Stream,
}

impl Overlay {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        let program = Program {
            vertex: include_str!("shaders/painter.vert"),
            fragment: include_str!("shaders/painter.frag"),
            attributes: &[
                ("position", VertexFormat::Float2),
                ("texel", VertexFormat::Float2),
                ("color", VertexFormat::Byte4),
            ],
            uniforms: &[("scale", UniformType::Float4)],
            images: &["atlas"],
        };
        // Glyphs are drawn texel for pixel, so they need no filtering.
        let params = unfiltered(UVec2::splat(ATLAS as u32));
        let atlas = gpu.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Ok(Self { pipeline: program.pipeline(gpu, blended())?, atlas, stream: Stream::default() })
    }

    pub fn draw(&mut self, gpu: Gpu<'_>, painter: &mut Painter) {
        for patch in painter.glyphs.take_patches() {
            let [x, y, width, height] = patch.place.map(|it| it as i32);
            gpu.texture_update_part(self.atlas, x, y, width, height, &(patch.texels)());
        }
        let pixels = painter.size() * painter.scale();
        gpu.apply_pipeline(&self.pipeline);
        gpu.apply_uniforms(UniformsSource::table(&[
            2.0 / pixels.x,
            2.0 / pixels.y,
            1.0 / ATLAS as f32,
            1.0 / ATLAS as f32,
        ]));
        for (slot, (vertices, indices)) in painter.batches.iter().enumerate() {
            self.stream.draw(gpu, slot, vertices, indices, &[self.atlas]);
        }
    }
}
