//! The shadow map: for each sunbeam, the height of the highest thing on it.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, Vec3Swizzles, Vec4};
use macroquad::miniquad::*;

use super::gpu::Gpu;
use super::pictures::Picture;
use super::pipelines::{SHADOW_SIZE, Uniforms};
use super::retained::Retained;
use super::world::World;
use crate::scene::{ChunkId, Detail, Look};

/// On a larger board, shadows are drawn only this far round the camera's focus.
const WIDEST: f32 = 72.0;

pub struct Shadows {
    pub map: Picture,
    /// What the map holds now.
    frame: Vec4,
    held: BTreeMap<ChunkId, Detail>,
}

impl Shadows {
    pub fn new(gpu: Gpu<'_>) -> Self {
        let map = Picture::new(gpu, IVec2::splat(SHADOW_SIZE), false);
        Self { map, frame: Vec4::ZERO, held: BTreeMap::new() }
    }

    /// The corner of the plan that the map covers, and one over its size.
    pub fn frame_for(world: &World) -> Vec4 {
        let [low, high] = Look::Diorama.bounds(&world.board).map(|corner| corner.xz());
        // Shadows fall to the north-east, so that side needs room.
        let (low, high) = (low - Vec2::new(1.0, 3.5), high + Vec2::new(6.0, 1.0));
        let size = (high - low).min(Vec2::splat(WIDEST));
        let snapped = (world.viewpoint.camera.focus.xz() / 8.0).round() * 8.0;
        let corner = (snapped - size / 2.0).min(high - size).max(low);
        Vec4::new(corner.x, corner.y, 1.0 / size.x, 1.0 / size.y)
    }

    /// Nothing that casts a shadow moves, so only what the map lacks is drawn into it.
    pub fn cast(
        &mut self,
        gpu: Gpu<'_>,
        caster: Pipeline,
        retained: &mut Retained,
        uniforms: &Uniforms,
    ) {
        let held = &mut self.held;
        let is_finer =
            |(chunk, detail): &(ChunkId, Detail)| held.get(chunk).is_some_and(|it| it > detail);
        let is_stale = std::mem::take(&mut retained.has_changed)
            | (std::mem::replace(&mut self.frame, uniforms.shadow_frame) != uniforms.shadow_frame)
            | retained.in_view.iter().any(is_finer);
        held.retain(|_, _| !is_stale);
        let lacking: Vec<_> =
            retained.in_view.iter().copied().filter(|it| !held.contains_key(&it.0)).collect();
        if lacking.is_empty() && !is_stale {
            return;
        }
        let action = if is_stale {
            PassAction::clear_color(0.0, 0.0, 0.0, 1.0)
        } else {
            PassAction::Nothing
        };
        gpu.begin_pass(Some(self.map.pass), action);
        gpu.apply_pipeline(&caster);
        gpu.apply_uniforms(UniformsSource::table(uniforms));
        // The outermost texels stay clear, because they are smeared over all that lies beyond.
        gpu.apply_scissor_rect(2, 2, SHADOW_SIZE - 4, SHADOW_SIZE - 4);
        retained.chunks(&lacking).for_each(|shape| shape.draw(gpu, &[]));
        gpu.end_render_pass();
        lacking.into_iter().for_each(|(chunk, detail)| _ = held.insert(chunk, detail));
    }
}
