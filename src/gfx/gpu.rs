//! Small helpers over miniquad. Everything stays within WebGL 1 and GLSL 100.

use std::ops::Range;

use glam::UVec2;
use macroquad::miniquad::*;

pub type Gpu<'a> = &'a mut dyn RenderingBackend;

/// A vertex and an index buffer.
pub struct Buffers {
    vertices: BufferId,
    indices: BufferId,
    count: usize,
}

impl Buffers {
    pub fn new<V>(gpu: Gpu<'_>, vertices: &[V], indices: &[u16]) -> Self {
        Self {
            vertices: gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(vertices),
            ),
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(indices),
            ),
            count: indices.len(),
        }
    }

    pub fn draw(&self, gpu: Gpu<'_>, images: &[TextureId]) {
        self.draw_part(gpu, 0..self.count, images);
    }

    pub fn draw_part(&self, gpu: Gpu<'_>, indices: Range<usize>, images: &[TextureId]) {
        gpu.apply_bindings_from_slice(&[self.vertices], self.indices, images);
        gpu.draw(indices.start as i32, indices.len() as i32, 1);
    }

    pub fn delete(self, gpu: Gpu<'_>) {
        gpu.delete_buffer(self.vertices);
        gpu.delete_buffer(self.indices);
    }
}

/// Buffers for what changes every frame. They grow as needed, and are reused.
#[derive(Default)]
pub struct Stream(Vec<Buffers>);

impl Stream {
    pub fn slot(&self, slot: usize) -> &Buffers {
        &self.0[slot]
    }

    /// Fills slot `slot`, counting up from 0; a frame fills each slot once.
    pub fn fill<V>(&mut self, gpu: Gpu<'_>, slot: usize, vertices: &[V], indices: &[u16]) {
        let allocate = |gpu: Gpu<'_>| Buffers {
            vertices: gpu.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<V>(vertices.len() * 2),
            ),
            indices: gpu.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<u16>(indices.len() * 2 + 3),
            ),
            count: 0,
        };
        match self.0.get_mut(slot) {
            None => self.0.push(allocate(gpu)),
            Some(old)
                if gpu.buffer_size(old.vertices) < size_of_val(vertices)
                    || gpu.buffer_size(old.indices) < size_of_val(indices) =>
            {
                std::mem::replace(old, allocate(gpu)).delete(gpu);
            }
            Some(_) => {}
        }
        let buffers = &mut self.0[slot];
        gpu.buffer_update(buffers.vertices, BufferSource::slice(vertices));
        gpu.buffer_update(buffers.indices, BufferSource::slice(indices));
        buffers.count = indices.len();
    }
}

pub struct Program<'a> {
    pub vertex: &'a str,
    pub fragment: &'a str,
    pub attributes: &'a [(&'static str, VertexFormat)],
    pub uniforms: &'a [(&'a str, UniformType)],
    pub images: &'a [&'a str],
}

impl Program<'_> {
    pub fn pipeline(&self, gpu: Gpu<'_>, params: PipelineParams) -> Result<Pipeline, ShaderError> {
        let [vertex, fragment] = [self.vertex, self.fragment]
            .map(|body| format!("#version 100\nprecision highp float;\n{body}"));
        let uniforms =
            self.uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect();
        let images = self.images.iter().map(ToString::to_string).collect();
        let meta = ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } };
        let shader =
            gpu.new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta)?;
        let attributes: Vec<_> = self
            .attributes
            .iter()
            .map(|&(name, format)| VertexAttribute::new(name, format))
            .collect();
        Ok(gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
    }
}

/// Blends by alpha, and leaves the screen opaque so that a web page does not show through.
pub fn blended() -> PipelineParams {
    let (alpha, rest) = (
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, alpha, rest)),
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
        ..Default::default()
    }
}

/// Runs `draw` with the depth test on but depth writes off, which miniquad has no setting for.
pub fn without_depth_writes(draw: impl FnOnce()) {
    // SAFETY: this is the thread that owns the GL context, and the state is put back.
    unsafe { gl::glDepthMask(0) };
    draw();
    unsafe { gl::glDepthMask(1) };
}

/// Has the driver begin on what it has been given, while more is being made ready.
pub fn start_on_it() {
    // SAFETY: this is the thread that owns the GL context.
    unsafe { gl::glFlush() };
}

pub fn unfiltered(size: UVec2) -> TextureParams {
    let sharp = FilterMode::Nearest;
    TextureParams {
        width: size.x,
        height: size.y,
        min_filter: sharp,
        mag_filter: sharp,
        ..Default::default()
    }
}
