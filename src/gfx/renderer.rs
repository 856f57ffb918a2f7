//! One frame, pass by pass: shadows, the board, highlights, figurines, and the interface.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::sync::Arc;

use glam::{Mat4, UVec2, Vec2, Vec3Swizzles, Vec4};
use macroquad::miniquad::*;

use super::gpu::{Gpu, Stream, Target, unfiltered, without_depth_writes};
use super::overlay::Overlay;
use super::painter::Painter;
use super::pipelines::{Pipelines, SHADOW_SIZE, Uniforms};
use super::retained::Retained;
use super::smoothing::Smoothing;
use super::world::{Instance, World};
use crate::scene::{ChunkId, Color, Detail, Light, Look, palette};

/// On a larger board, shadows are drawn only this far round the camera's focus.
const WIDEST_SHADOWS: f32 = 72.0;

/// How much work to spend on a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// No shadows and no smoothing.
    Least,
    /// Hard shadows while the board moves; soft shadows and smooth edges once it is still.
    WhenStill,
    Always,
}

pub struct Renderer {
    pipelines: Pipelines,
    retained: Retained,
    shadows: Target,
    /// What the shadow map holds now.
    shadows_of: (Vec4, BTreeMap<ChunkId, Detail>),
    light_map: TextureId,
    uploaded_light: Arc<Vec<u8>>,
    decals: Stream,
    overlay: Overlay,
    smoothing: Smoothing,
    /// The last board drawn and the screen that it was for, and how many frames in a row it has been.
    last: Option<(World, UVec2)>,
    repeats: u32,
    /// For how many more frames the camera counts as moving, to bridge the gaps in a drag.
    momentum: u8,
    /// Whether `smoothing` holds a picture of `last`.
    is_kept: bool,
}

impl Renderer {
    pub fn new(gpu: Gpu<'_>) -> Result<Self, ShaderError> {
        Ok(Self {
            pipelines: Pipelines::new(gpu)?,
            retained: Retained::default(),
            shadows: Target::new(gpu, UVec2::splat(SHADOW_SIZE)),
            shadows_of: Default::default(),
            light_map: gpu.new_texture(
                TextureAccess::Static,
                TextureSource::Empty,
                unfiltered(UVec2::ONE),
            ),
            uploaded_light: Arc::default(),
            decals: Stream::default(),
            overlay: Overlay::new(gpu)?,
            smoothing: Smoothing::new(gpu)?,
            last: None,
            repeats: 0,
            momentum: 0,
            is_kept: false,
        })
    }

    /// Whether the processor is standing in for a GPU, as far as the driver tells.
    pub fn is_software() -> bool {
        const RENDERER: u32 = 0x1f01;
        // SAFETY: the context is current on this thread, and gives a string or nothing.
        let name = unsafe {
            let name = gl::glGetString(RENDERER);
            (!name.is_null()).then(|| CStr::from_ptr(name.cast()))
        };
        let name = name.map(CStr::to_string_lossy).unwrap_or_default();
        ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|word| name.contains(word))
    }

    pub fn chunks_built(&self) -> u64 {
        self.retained.built
    }

    /// Returns whether another frame would look better.
    pub fn draw(
        &mut self,
        gpu: Gpu<'_>,
        world: Option<World>,
        painter: &mut Painter,
        effort: Effort,
    ) -> bool {
        let room = world.as_ref().map_or(palette::ROOM, |world| world.setting.backdrop()[1]);
        let [r, g, b, _] = room.0.to_array();
        let clear = || PassAction::clear_color(r, g, b, 1.0);
        let pixels = (painter.size() * painter.scale()).round().as_uvec2();
        let this = world.map(|world| (world, pixels));
        let is_repeat = this == self.last && !self.retained.is_behind;
        self.repeats = if is_repeat { self.repeats.saturating_add(1) } else { 0 };
        let viewpoints = this.as_ref().zip(self.last.as_ref());
        let has_moved = viewpoints.is_some_and(|(this, last)| this.0.viewpoint != last.0.viewpoint);
        self.momentum = if has_moved { 4 } else { self.momentum.saturating_sub(1) };
        self.is_kept &= is_repeat && effort != Effort::Least;
        // Waiting a frame keeps a moving pointer from paying for a picture that it is about to spoil.
        let is_smooth =
            effort == Effort::Always || (effort == Effort::WhenStill && self.repeats >= 2);
        if let Some((world, _)) = this.as_ref().filter(|_| !self.is_kept) {
            let chunks =
                self.retained.prepare(gpu, world, effort != Effort::Always && self.momentum > 0);
            let has_shadows = effort != Effort::Least && !world.viewpoint.look.is_flat();
            let uniforms = self.prepare_textures(gpu, world, &chunks, has_shadows);
            let pass = is_smooth.then(|| self.smoothing.pass_for(gpu, pixels));
            let lit =
                self.pipelines.board[if has_shadows { 1 + usize::from(is_smooth) } else { 0 }];
            let filter = if is_smooth { FilterMode::Linear } else { FilterMode::Nearest };
            gpu.texture_set_filter(self.shadows.picture, filter, MipmapFilterMode::None);
            gpu.begin_pass(pass, clear());
            self.draw_world(gpu, world, &chunks, uniforms, lit);
            gpu.end_render_pass();
            self.is_kept = is_smooth;
        }
        gpu.begin_default_pass(if this.is_some() { PassAction::Nothing } else { clear() });
        if self.is_kept {
            self.smoothing.show(gpu);
        }
        self.overlay.draw(gpu, painter);
        gpu.end_render_pass();
        self.last = this;
        self.last.is_some()
            && (self.retained.is_behind || (effort != Effort::Least && !self.is_kept))
    }

    fn prepare_textures(
        &mut self,
        gpu: Gpu<'_>,
        world: &World,
        chunks: &[(ChunkId, Detail)],
        has_shadows: bool,
    ) -> Uniforms {
        let Light { size, texels, .. } = &world.light;
        let size = (u32::from(size.width), u32::from(size.height));
        if self.uploaded_light != *texels || gpu.texture_size(self.light_map) != size {
            gpu.texture_resize(self.light_map, size.0, size.1, Some(texels));
            self.uploaded_light.clone_from(texels);
        }
        let lighting = world.setting.lighting();
        let uniforms = Uniforms {
            matrix: world.viewpoint.matrix,
            model: Mat4::IDENTITY,
            livery: Vec4::ONE,
            wash: Vec4::ZERO,
            shadow_frame: shadow_frame(world),
            light_frame: Vec4::new(
                1.0 / size.0 as f32,
                1.0 / size.1 as f32,
                world.viewpoint.look.is_flat().into(),
                world.setting.is_night.into(),
            ),
            sky: lighting.sky.extend(0.0),
            sun: lighting.sun.extend(lighting.fire),
        };
        if has_shadows {
            self.cast_shadows(gpu, chunks, &uniforms);
        }
        uniforms
    }

    /// Nothing that casts a shadow moves, so only what the map lacks is drawn into it.
    fn cast_shadows(&mut self, gpu: Gpu<'_>, chunks: &[(ChunkId, Detail)], uniforms: &Uniforms) {
        let (frame, held) = &mut self.shadows_of;
        let is_stale = std::mem::take(&mut self.retained.has_changed)
            | (std::mem::replace(frame, uniforms.shadow_frame) != uniforms.shadow_frame)
            | chunks.iter().any(|(chunk, detail)| held.get(chunk).is_some_and(|it| it > detail));
        held.retain(|_, _| !is_stale);
        let lacking: Vec<_> =
            chunks.iter().copied().filter(|it| !held.contains_key(&it.0)).collect();
        if lacking.is_empty() && !is_stale {
            return;
        }
        let action = if is_stale {
            PassAction::clear_color(0.0, 0.0, 0.0, 1.0)
        } else {
            PassAction::Nothing
        };
        gpu.begin_pass(Some(self.shadows.pass), action);
        gpu.apply_pipeline(&self.pipelines.caster);
        gpu.apply_uniforms(UniformsSource::table(uniforms));
        // The outermost texels stay clear, because they are smeared over all that lies beyond.
        gpu.apply_scissor_rect(2, 2, SHADOW_SIZE as i32 - 4, SHADOW_SIZE as i32 - 4);
        self.retained.chunks(&lacking).for_each(|buffers| buffers.draw(gpu, &[]));
        gpu.end_render_pass();
        lacking.into_iter().for_each(|(chunk, detail)| _ = held.insert(chunk, detail));
    }

    fn draw_world(
        &mut self,
        gpu: Gpu<'_>,
        world: &World,
        chunks: &[(ChunkId, Detail)],
        uniforms: Uniforms,
        lit: Pipeline,
    ) {
        let (images, retained) = ([self.light_map, self.shadows.picture], &self.retained);
        let draw_instance =
            |gpu: Gpu<'_>, instance: &Instance, wash: Color, images: &[TextureId]| {
                let (model, livery) = (instance.transform, instance.livery.0);
                let firelight = world.setting.firelight_at(&world.board, model.w_axis.truncate());
                gpu.apply_uniforms(UniformsSource::table(&Uniforms {
                    model,
                    livery,
                    wash: wash.0,
                    sky: uniforms.sky.with_w(firelight),
                    ..uniforms
                }));
                retained.model(instance.model).iter().for_each(|buffers| buffers.draw(gpu, images));
            };
        gpu.apply_pipeline(&lit);
        gpu.apply_uniforms(UniformsSource::table(&uniforms));
        retained.chunks(chunks).for_each(|buffers| buffers.draw(gpu, &images));
        if !world.viewpoint.look.is_flat() {
            // Looking up shadows is most of a frame's cost without a GPU.
            for (part, pipeline) in retained.table.iter().zip([lit, self.pipelines.board[0]]) {
                gpu.apply_pipeline(&pipeline);
                gpu.apply_uniforms(UniformsSource::table(&uniforms));
                part.iter().for_each(|buffers| buffers.draw(gpu, &images));
            }
        }

        let (figures, others): (Vec<&Instance>, Vec<&Instance>) =
            world.instances.iter().partition(|instance| instance.shows_through);
        // A hill shows only the outline of who is behind it. Anything else gives way.
        let is_behind_hill = |figure: &Instance| {
            world.viewpoint.is_behind_hill(&world.board, figure.transform.w_axis.truncate())
        };
        without_depth_writes(|| {
            gpu.apply_pipeline(&self.pipelines.decal);
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            for (slot, batch) in world.decals.batches.iter().enumerate() {
                self.decals.draw(gpu, slot, &batch.vertices, &batch.indices, &[]);
            }
            // Drawn before the figurines themselves, so that only the board counts as hiding them.
            gpu.apply_pipeline(&self.pipelines.hidden);
            for instance in figures.iter().filter(|it| is_behind_hill(it)) {
                draw_instance(
                    gpu,
                    instance,
                    instance.livery.mixed(Color::WHITE, 0.2).faded(0.42),
                    &[],
                );
            }
        });
        gpu.apply_pipeline(&lit);
        others.iter().for_each(|it| draw_instance(gpu, it, it.wash, &images));
        gpu.apply_pipeline(&self.pipelines.cutaway);
        for figure in figures.iter().filter(|it| !is_behind_hill(it)) {
            draw_instance(gpu, figure, figure.wash, &[]);
        }
        gpu.apply_pipeline(&lit);
        figures.iter().for_each(|it| draw_instance(gpu, it, it.wash, &images));
    }
}

/// The corner of the plan that the shadow map covers, and one over its size.
fn shadow_frame(world: &World) -> Vec4 {
    let [low, high] = Look::Diorama.bounds(&world.board).map(|corner| corner.xz());
    // Shadows fall to the north-east, so that side needs room.
    let (low, high) = (low - Vec2::new(1.0, 3.5), high + Vec2::new(6.0, 1.0));
    let size = (high - low).min(Vec2::splat(WIDEST_SHADOWS));
    let snapped = (world.viewpoint.camera.focus.xz() / 8.0).round() * 8.0;
    let corner = (snapped - size / 2.0).min(high - size).max(low);
    Vec4::new(corner.x, corner.y, 1.0 / size.x, 1.0 / size.y)
}
