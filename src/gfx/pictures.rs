//! Textures to draw into, and copying between them.
//!
//! A picture's first row is the top of the screen. That is upside down to OpenGL, but it is how
//! Mesa holds a window, so that without a GPU a copy is a plain one of memory, twenty times faster.

use glam::IVec2;
use macroquad::miniquad::*;

use super::gpu::{Buffers, Gpu, Program, unfiltered};
use super::tiles::Area;

/// A texture with a depth buffer.
pub struct Picture {
    pub texture: TextureId,
    pub pass: RenderPass,
    pub size: IVec2,
    depth: u32,
    /// Only for a native picture.
    framebuffer: Option<u32>,
}

fn bound(binding: u32) -> u32 {
    let mut name = 0;
    // SAFETY: this is the thread that owns the GL context, and a binding is one number.
    unsafe { gl::glGetIntegerv(binding, &raw mut name) };
    name as u32
}

impl Picture {
    /// One that `is_native` is laid out as Mesa's own windows are. That is beyond WebGL 1.
    pub fn new(gpu: Gpu<'_>, size: IVec2, is_native: bool) -> Self {
        const BGRA: u32 = 0x80e1;
        const DEPTH_24: u32 = 0x81a6;
        const TEXTURE_BINDING: u32 = 0x8069;
        let texture = gpu.new_render_texture(unfiltered(size.as_uvec2()));
        let (pass, mut depth) = (gpu.new_render_pass(texture, None), 0);
        gpu.begin_pass(Some(pass), PassAction::Nothing);
        let framebuffer = is_native.then(|| bound(gl::GL_FRAMEBUFFER_BINDING));
        // SAFETY: this is the thread that owns the GL context, and miniquad's bindings are put back.
        unsafe {
            use gl::*;
            if is_native {
                #[allow(irrefutable_let_patterns, reason = "Apple's systems have another kind")]
                if let RawId::OpenGl(name) = gpu.texture_raw_id(texture) {
                    let (before, flat, none) =
                        (bound(TEXTURE_BINDING), GL_TEXTURE_2D, std::ptr::null());
                    glBindTexture(flat, name);
                    glTexImage2D(
                        flat,
                        0,
                        GL_RGBA as i32,
                        size.x,
                        size.y,
                        0,
                        BGRA,
                        GL_UNSIGNED_BYTE,
                        none,
                    );
                    glBindTexture(flat, before);
                }
            }
            // miniquad would make it a texture, which not every browser allows.
            glGenRenderbuffers(1, &raw mut depth);
            glBindRenderbuffer(GL_RENDERBUFFER, depth);
            let format = if is_native { DEPTH_24 } else { GL_DEPTH_COMPONENT16 };
            glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        }
        gpu.end_render_pass();
        Self { texture, pass, size, depth, framebuffer }
    }

    pub fn delete(self, gpu: Gpu<'_>) {
        gpu.delete_render_pass(self.pass);
        // SAFETY: as above, and nothing else has its name.
        unsafe { gl::glDeleteRenderbuffers(1, &raw const self.depth) };
    }
}

/// Keeps drawing and clearing within an area of the current pass.
pub fn clip_to(area: Area) {
    // SAFETY: this is the thread that owns the GL context. miniquad sets both afresh for each pass.
    unsafe {
        gl::glEnable(gl::GL_SCISSOR_TEST);
        gl::glScissor(area.min.x, area.min.y, area.size().x, area.size().y);
    }
}

pub struct Copier {
    pipeline: Pipeline,
    triangle: Buffers,
}

impl Copier {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        let program = Program {
            vertex: include_str!("shaders/copy.vert"),
            fragment: include_str!("shaders/copy.frag"),
            attributes: &[("position", VertexFormat::Float2)],
            uniforms: &[("up", UniformType::Float1)],
            images: &["picture"],
        };
        let triangle = Buffers::new(gpu, &[[-1.0f32, -1.0], [3.0, -1.0], [-1.0, 3.0]], &[0, 1, 2]);
        Ok(Self { pipeline: program.pipeline(gpu, PipelineParams::default())?, triangle })
    }

    /// Lays a picture over `place` in the current pass, but only within `areas`.
    pub fn copy(&self, gpu: Gpu<'_>, from: &Picture, place: Area, areas: &[Area]) {
        for &area in areas {
            match from.framebuffer.filter(|_| place.size() == from.size) {
                Some(source) => {
                    let [min, max] = [area.min.max(place.min), area.max.min(place.max)];
                    blit(source, [min - place.min, max - place.min], [min, max]);
                }
                None => self.paint(gpu, from, place, area, 1.0),
            }
        }
    }

    /// Fills the window with a picture.
    pub fn show(&self, gpu: Gpu<'_>, from: &Picture) {
        let (whole, size) = (Area::whole(from.size), from.size);
        gpu.begin_default_pass(PassAction::Nothing);
        match from.framebuffer {
            Some(source) => blit(source, [size.with_x(0), size.with_y(0)], [IVec2::ZERO, size]),
            None => self.paint(gpu, from, whole, whole, -1.0),
        }
        gpu.end_render_pass();
    }

    fn paint(&self, gpu: Gpu<'_>, from: &Picture, place: Area, area: Area, up: f32) {
        gpu.apply_pipeline(&self.pipeline);
        gpu.apply_uniforms(UniformsSource::table(&up));
        gpu.apply_viewport(place.min.x, place.min.y, place.size().x, place.size().y);
        clip_to(area);
        self.triangle.draw(gpu, &[from.texture]);
    }
}

/// Copies between two corners of a framebuffer and two of the current pass, which must end next.
fn blit(source: u32, [a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) {
    // SAFETY: this is the thread that owns the GL context, and ending a pass binds both afresh.
    unsafe {
        use gl::*;
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        glBlitFramebuffer(a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}
