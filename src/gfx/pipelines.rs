//! The shaders that draw the board, and what they are given.

use glam::{Mat4, Vec4};
use macroquad::miniquad::*;

use super::gpu::{Gpu, Program, blended};

pub const SHADOW_SIZE: i32 = 2048;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Uniforms {
    pub matrix: Mat4,
    pub model: Mat4,
    pub livery: Vec4,
    pub wash: Vec4,
    pub shadow_frame: Vec4,
    pub light_frame: Vec4,
    pub sky: Vec4,
    pub sun: Vec4,
}

/// How the board's shader finds shadows. Without a GPU, that is most of the cost of a pixel.
#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    Unshadowed,
    AtCorners,
    Hard,
    Soft,
}

pub struct Pipelines {
    /// In the order of `Shading`.
    board: [Pipeline; 4],
    pub caster: Pipeline,
    pub decal: Pipeline,
    pub hidden: Pipeline,
    /// Clears the depth of whatever stands before a figure, and paints nothing.
    pub cutaway: Pipeline,
}

impl Pipelines {
    pub fn board(&self, shading: Shading) -> Pipeline {
        self.board[shading as usize]
    }

    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        use UniformType::{Float4, Mat4};
        let mut build = |vertex: &str, fragment: &str, images: &[&str], params: PipelineParams| {
            let vertex = &format!("{}{vertex}", include_str!("shaders/sun.glsl"));
            let attributes = &[
                ("position", VertexFormat::Float3),
                ("normal", VertexFormat::Byte4),
                ("color", VertexFormat::Byte4),
                ("light", VertexFormat::Short4),
            ];
            let uniforms = &[
                ("matrix", Mat4),
                ("model", Mat4),
                ("livery", Float4),
                ("wash", Float4),
                ("shadow_frame", Float4),
                ("light_frame", Float4),
                ("sky", Float4),
                ("sun", Float4),
            ];
            // Pictures are upside down to OpenGL.
            let front_face_order = FrontFaceOrder::Clockwise;
            Program { vertex, fragment, attributes, uniforms, images }
                .pipeline(gpu, PipelineParams { depth_write: true, front_face_order, ..params })
        };
        let solid = PipelineParams { depth_test: Comparison::LessOrEqual, ..Default::default() };
        let mut board = |corner_taps: u32, pixel_taps: u32| {
            let settings = format!(
                "#define CORNER_TAPS {corner_taps}\n#define PIXEL_TAPS {pixel_taps}\n\
                 #define SHADOW_SIZE {SHADOW_SIZE}.0\n{}",
                include_str!("shaders/shadow.glsl")
            );
            build(
                &(settings.clone() + include_str!("shaders/board.vert")),
                &(settings + include_str!("shaders/board.frag")),
                &["light_map", "shadow_map"],
                PipelineParams { cull_face: CullFace::Back, ..solid },
            )
        };
        let (decal, plain) =
            (include_str!("shaders/decal.vert"), include_str!("shaders/plain.frag"));
        Ok(Self {
            board: [board(0, 0)?, board(3, 0)?, board(0, 1)?, board(0, 4)?],
            caster: build(include_str!("shaders/caster.vert"), plain, &[], solid)?,
            decal: build(
                decal,
                plain,
                &[],
                PipelineParams { depth_test: Comparison::LessOrEqual, ..blended() },
            )?,
            cutaway: build(
                include_str!("shaders/cutaway.vert"),
                include_str!("shaders/cutaway.frag"),
                &[],
                PipelineParams {
                    depth_test: Comparison::Greater,
                    cull_face: CullFace::Back,
                    ..blended()
                },
            )?,
            hidden: build(
                decal,
                plain,
                &[],
                PipelineParams {
                    depth_test: Comparison::Greater,
                    cull_face: CullFace::Back,
                    ..blended()
                },
            )?,
        })
    }
}
