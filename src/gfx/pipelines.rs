//! The shaders that draw the board, and what they are given.

use glam::{Mat4, Vec4};
use macroquad::miniquad::*;

use super::gpu::{Gpu, Program, blended};

pub const SHADOW_SIZE: u32 = 2048;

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

pub struct Pipelines {
    /// With no shadows, hard shadows and soft shadows.
    pub board: [Pipeline; 3],
    pub caster: Pipeline,
    pub decal: Pipeline,
    pub hidden: Pipeline,
    /// Clears the depth of whatever stands before a figure, and paints nothing.
    pub cutaway: Pipeline,
}

impl Pipelines {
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
            Program { vertex, fragment, attributes, uniforms, images }
                .pipeline(gpu, PipelineParams { depth_write: true, ..params })
        };
        let solid = PipelineParams { depth_test: Comparison::LessOrEqual, ..Default::default() };
        let mut board = |taps: u32| {
            let settings =
                format!("#define SHADOW_TAPS {taps}\n#define SHADOW_SIZE {SHADOW_SIZE}.0\n");
            let (fragment, images) =
                (settings + include_str!("shaders/board.frag"), &["light_map", "shadow_map"]);
            build(
                include_str!("shaders/board.vert"),
                &fragment,
                images,
                PipelineParams { cull_face: CullFace::Back, ..solid },
            )
        };
        let (decal, plain) =
            (include_str!("shaders/decal.vert"), include_str!("shaders/plain.frag"));
        Ok(Self {
            board: [board(0)?, board(1)?, board(4)?],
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
