//! Draws a world, or an area of it: the board, the table, highlights and figurines.

use std::sync::Arc;

use glam::{IVec2, Mat4, UVec2, Vec3, Vec4};
use macroquad::miniquad::*;

use super::damage::Outlines;
use super::gpu::{Gpu, Stream, start_on_it, unfiltered, without_depth_writes};
use super::outline::Frustum;
use super::pipelines::{Pipelines, Shading, Uniforms};
use super::retained::Retained;
use super::shadows::Shadows;
use super::tiles::Area;
use super::upkeep::{Effort, Grade};
use super::world::{Instance, World};
use crate::scene::{Color, Light, table_fills};

/// Without a GPU, the other cores are set to fill triangles once so many indices are ready. Filling
/// takes about three times as long as making ready, so each helping is that much larger.
const FIRST_HELPING: usize = 3 * 1000;

pub struct Stage {
    pub retained: Retained,
    pipelines: Pipelines,
    /// Made when it is first needed.
    shadows: Option<Shadows>,
    light_map: TextureId,
    uploaded_light: Arc<Vec<u8>>,
    decals: Stream,
    is_software: bool,
}

/// A world that is ready to be drawn.
pub struct Shot<'a> {
    stage: &'a Stage,
    world: &'a World,
    size: IVec2,
    grade: Grade,
    shading: Shading,
    uniforms: Uniforms,
}

impl Stage {
    pub fn new(gpu: Gpu<'_>, is_software: bool) -> Result<Self, ShaderError> {
        let texel = unfiltered(UVec2::ONE);
        Ok(Self {
            retained: Retained::default(),
            pipelines: Pipelines::new(gpu)?,
            shadows: None,
            light_map: gpu.new_texture(TextureAccess::Static, TextureSource::Empty, texel),
            uploaded_light: Arc::default(),
            decals: Stream::default(),
            is_software,
        })
    }

    /// Brings the fog, the shadows and the highlights up to date. No pass may be open.
    pub fn set<'a>(
        &'a mut self,
        gpu: Gpu<'_>,
        world: &'a World,
        size: IVec2,
        (effort, grade): (Effort, Grade),
    ) -> Shot<'a> {
        let Light { size: extent, texels, .. } = &world.light;
        let extent = (u32::from(extent.width), u32::from(extent.height));
        if self.uploaded_light != *texels || gpu.texture_size(self.light_map) != extent {
            gpu.texture_resize(self.light_map, extent.0, extent.1, Some(texels));
            self.uploaded_light.clone_from(texels);
        }
        let (lighting, is_flat) = (world.setting.lighting(), world.viewpoint.look.is_flat());
        let uniforms = Uniforms {
            // A picture's first row is its top.
            matrix: Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * world.viewpoint.matrix,
            model: Mat4::IDENTITY,
            livery: Vec4::ONE,
            wash: Vec4::ZERO,
            shadow_frame: Shadows::frame_for(world),
            light_frame: Vec4::new(
                1.0 / extent.0 as f32,
                1.0 / extent.1 as f32,
                is_flat.into(),
                world.setting.is_night.into(),
            ),
            sky: lighting.sky.extend(0.0),
            sun: lighting.sun.extend(lighting.fire),
        };
        let shading = match grade {
            _ if is_flat || effort == Effort::Least => Shading::Unshadowed,
            Grade::Hasty => Shading::AtCorners,
            Grade::Plain => Shading::Hard,
            Grade::Smooth => Shading::Soft,
        };
        if shading != Shading::Unshadowed {
            let shadows = self.shadows.get_or_insert_with(|| Shadows::new(gpu));
            shadows.cast(gpu, self.pipelines.caster, &mut self.retained, &uniforms);
            let filter =
                if shading == Shading::Soft { FilterMode::Linear } else { FilterMode::Nearest };
            gpu.texture_set_filter(shadows.map.texture, filter, MipmapFilterMode::None);
        }
        for (slot, batch) in world.decals.batches.iter().enumerate() {
            self.decals.fill(gpu, slot, &batch.vertices, &batch.indices);
        }
        Shot { stage: self, world, size, grade, shading, uniforms }
    }
}

impl Shot<'_> {
    /// Draws all that can touch an area, to which the current pass must be clipped.
    pub fn draw(&self, gpu: Gpu<'_>, area: Area) {
        let (Stage { retained, pipelines, .. }, world) = (self.stage, self.world);
        let [r, g, b, _] = world.setting.backdrop()[1].0.to_array();
        let is_covered = self.grade == Grade::Hasty && table_fills(&world.viewpoint, &world.board);
        gpu.clear((!is_covered).then_some((r, g, b, 1.0)), Some(1.0), None);
        let frustum = Frustum::new(world.viewpoint.matrix, area, self.size);
        let (mut waiting, mut helping) = (0, FIRST_HELPING);
        self.use_pipeline(gpu, pipelines.board(self.shading));
        for chunk in retained.chunks(&retained.in_view) {
            for (batch, indices) in chunk.outline.within(&frustum) {
                waiting += indices.len();
                chunk.batches[batch].draw_part(gpu, indices, &self.images());
                if waiting > helping && self.stage.is_software {
                    start_on_it();
                    (waiting, helping) = (0, 3 * helping);
                }
            }
        }
        if !world.viewpoint.look.is_flat() {
            // The table's corners are too far apart to carry a shadow.
            let near = if self.grade == Grade::Hasty { Shading::Unshadowed } else { self.shading };
            for (part, shading) in retained.table.iter().zip([near, Shading::Unshadowed]) {
                self.use_pipeline(gpu, pipelines.board(shading));
                part.draw(gpu, &self.images());
            }
        }
        self.draw_what_moves(gpu, area);
    }

    fn draw_what_moves(&self, gpu: Gpu<'_>, area: Area) {
        let (Stage { retained, pipelines, decals, .. }, world) = (self.stage, self.world);
        let is_in_area = |instance: &&Instance| {
            let matrix = world.viewpoint.matrix * instance.transform;
            let outline = retained.of_model(instance.model);
            outline.is_some_and(|it| Frustum::new(matrix, area, self.size).meets(it.bounds))
        };
        let (figures, others): (Vec<&Instance>, Vec<&Instance>) =
            world.instances.iter().filter(is_in_area).partition(|it| it.shows_through);
        // A hill shows only the outline of who is behind it. Anything else gives way.
        let (behind_hills, mut in_the_open): (Vec<&Instance>, Vec<&Instance>) =
            figures.iter().partition(|it| world.viewpoint.is_behind_hill(&world.board, it.foot()));
        in_the_open.retain(|it| self.grade != Grade::Hasty || self.is_screened(it));
        without_depth_writes(|| {
            self.use_pipeline(gpu, pipelines.decal);
            (0..world.decals.batches.len()).for_each(|slot| decals.slot(slot).draw(gpu, &[]));
            // Drawn before the figurines themselves, so that only the board counts as hiding them.
            let ghost = |it: &Instance| it.livery.mixed(Color::WHITE, 0.2).faded(0.42);
            self.draw_models(gpu, pipelines.hidden, &behind_hills, ghost);
        });
        let (lit, own_wash) = (pipelines.board(self.shading), |it: &Instance| it.wash);
        self.draw_models(gpu, lit, &others, own_wash);
        self.draw_models(gpu, pipelines.cutaway, &in_the_open, own_wash);
        self.draw_models(gpu, lit, &figures, own_wash);
    }

    /// Whether anything of the board may stand between a figure's legs and the eye.
    fn is_screened(&self, figure: &Instance) -> bool {
        let line = [figure.foot() + Vec3::Y * 0.45, self.world.viewpoint.camera.eye()];
        let (retained, slack) = (&self.stage.retained, Vec3::new(0.25, 0.0, 0.25));
        let chunks = retained.chunks(&retained.in_view).map(|chunk| &chunk.outline);
        let near = chunks.filter(|chunk| chunk.bounds.is_crossed(line, slack));
        near.flat_map(|chunk| &chunk.runs).any(|run| run.bounds.is_crossed(line, slack))
    }

    fn draw_models(
        &self,
        gpu: Gpu<'_>,
        pipeline: Pipeline,
        instances: &[&Instance],
        wash: fn(&Instance) -> Color,
    ) {
        if !instances.is_empty() {
            gpu.apply_pipeline(&pipeline);
        }
        for instance in instances {
            let firelight = self.world.setting.firelight_at(&self.world.board, instance.foot());
            gpu.apply_uniforms(UniformsSource::table(&Uniforms {
                model: instance.transform,
                livery: instance.livery.0,
                wash: wash(instance).0,
                sky: self.uniforms.sky.with_w(firelight),
                ..self.uniforms
            }));
            if let Some(shape) = self.stage.retained.model(instance.model) {
                shape.draw(gpu, &self.images());
            }
        }
    }

    fn use_pipeline(&self, gpu: Gpu<'_>, pipeline: Pipeline) {
        gpu.apply_pipeline(&pipeline);
        gpu.apply_uniforms(UniformsSource::table(&self.uniforms));
    }

    fn images(&self) -> [TextureId; 2] {
        let Stage { light_map, shadows, .. } = self.stage;
        [*light_map, shadows.as_ref().map_or(*light_map, |it| it.map.texture)]
    }
}
