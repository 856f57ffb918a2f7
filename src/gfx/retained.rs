//! The meshes that stay on the GPU between frames.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::miniquad::TextureId;

use super::damage::Outlines;
use super::gpu::{Buffers, Gpu};
use super::outline::Outline;
use super::world::World;
use crate::board::Board;
use crate::scene::{
    self, ChunkId, Detail, Look, Mesh, Model, Setting, chunks_in_view, stale_chunks,
};
use crate::sorting::Sorting;

/// Below this many pixels for a hex's radius, a chunk is drawn plain.
const PLAIN_BELOW: f32 = 8.0;
/// Past this many in one frame, the rest are drawn plain and catch up later.
const BUILDS_PER_FRAME: usize = 12;
/// In a hurry, more chunks than this in view are drawn roughly.
const MOST_IN_A_HURRY: usize = 9;
const MOST_KEPT_IN_DETAIL: usize = 400;

#[derive(Default)]
pub struct Retained {
    shown: Option<(Arc<Board>, Look, Setting)>,
    chunks: BTreeMap<(ChunkId, Detail), Shape>,
    models: BTreeMap<Model, Shape>,
    /// The chunks to draw, nearest first.
    pub in_view: Vec<(ChunkId, Detail)>,
    /// The part of the table that shadows can reach, and the rest.
    pub table: Vec<Shape>,
    /// How many chunks have been built in all.
    pub built: u64,
    /// Whether the board has changed since this was last cleared.
    pub has_changed: bool,
    /// Whether some chunk in view is still waiting for its detail.
    pub is_behind: bool,
}

/// A mesh on the GPU.
pub struct Shape {
    pub batches: Vec<Buffers>,
    pub outline: Outline,
}

impl Shape {
    pub fn draw(&self, gpu: Gpu<'_>, images: &[TextureId]) {
        self.batches.iter().for_each(|batch| batch.draw(gpu, images));
    }

    fn delete(&mut self, gpu: Gpu<'_>) {
        self.batches.drain(..).for_each(|batch| batch.delete(gpu));
    }
}

fn upload(gpu: Gpu<'_>, mesh: &Mesh) -> Shape {
    let batches = mesh.batches.iter().map(|it| Buffers::new(gpu, &it.vertices, &it.indices));
    Shape { batches: batches.collect(), outline: Outline::of(mesh) }
}

impl Outlines for Retained {
    fn of_model(&self, model: Model) -> Option<&Outline> {
        self.model(model).map(|shape| &shape.outline)
    }

    fn of_chunks(&self) -> Vec<&Outline> {
        self.chunks(&self.in_view).map(|shape| &shape.outline).collect()
    }
}

impl Retained {
    /// Builds what this frame needs.
    pub fn prepare(&mut self, gpu: Gpu<'_>, world: &World, is_hurried: bool) {
        let (viewpoint, look) = (&world.viewpoint, world.viewpoint.look);
        self.forget_stale(gpu, world);
        let mut in_view: Vec<(ChunkId, f32)> = (chunks_in_view(&world.board, viewpoint.matrix)
            .into_iter())
        .map(|chunk| (chunk, viewpoint.pixels_per_unit(chunk.middle())))
        .collect();
        in_view.order_by(|a, b| b.1.total_cmp(&a.1));
        let is_rough = is_hurried && !look.is_flat() && in_view.len() > MOST_IN_A_HURRY;
        let best = if is_rough { Detail::Middle } else { Detail::Near };
        let (mut drawn, mut builds) = (Vec::new(), 0);
        for (chunk, scale) in in_view {
            let (wants_detail, is_built) =
                (scale >= PLAIN_BELOW, self.chunks.contains_key(&(chunk, best)));
            builds += usize::from(wants_detail && !is_built);
            let has_detail = is_built || builds <= BUILDS_PER_FRAME;
            let detail = if wants_detail && has_detail { best } else { Detail::Far };
            self.chunks.entry((chunk, detail)).or_insert_with(|| {
                self.built += 1;
                upload(gpu, &chunk.mesh(look, detail, &world.board, &world.setting))
            });
            drawn.push((chunk, detail));
        }
        self.is_behind = is_rough || builds > BUILDS_PER_FRAME;
        if self.chunks.keys().filter(|key| key.1 != Detail::Far).count() > MOST_KEPT_IN_DETAIL {
            self.forget(gpu, |key| key.1 != Detail::Far && !drawn.contains(key));
        }
        for instance in &world.instances {
            self.models
                .entry(instance.model)
                .or_insert_with(|| upload(gpu, &instance.model.mesh_in(world.setting.landscape)));
        }
        self.in_view = drawn;
    }

    fn forget_stale(&mut self, gpu: Gpu<'_>, world: &World) {
        let (look, setting) = (world.viewpoint.look, &world.setting);
        let whole = |board: &Board, look: Look, setting: &Setting| {
            (board.extent(), look, setting.landscape, setting.is_night)
        };
        match self.shown.replace((world.board.clone(), look, setting.clone())) {
            Some(old) if whole(&old.0, old.1, &old.2) == whole(&world.board, look, setting) => {
                let stale = stale_chunks([&old.0, &world.board], [&old.2, setting]);
                if stale.is_empty() {
                    return;
                }
                self.forget(gpu, |(chunk, _)| stale.contains(chunk));
            }
            _ => {
                self.forget(gpu, |_| true);
                std::mem::take(&mut self.models).values_mut().for_each(|old| old.delete(gpu));
            }
        }
        self.has_changed = true;
        self.table.drain(..).for_each(|mut old| old.delete(gpu));
        if !look.is_flat() {
            let parts = scene::table(&world.board, setting.backdrop());
            self.table.extend(parts.iter().map(|part| upload(gpu, part)));
        }
    }

    fn forget(&mut self, gpu: Gpu<'_>, is_unwanted: impl Fn(&(ChunkId, Detail)) -> bool) {
        self.chunks.retain(|key, shape| {
            let is_kept = !is_unwanted(key);
            if !is_kept {
                shape.delete(gpu);
            }
            is_kept
        });
    }

    pub fn chunks<'a>(&'a self, keys: &'a [(ChunkId, Detail)]) -> impl Iterator<Item = &'a Shape> {
        keys.iter().filter_map(|key| self.chunks.get(key))
    }

    pub fn model(&self, model: Model) -> Option<&Shape> {
        self.models.get(&model)
    }
}
