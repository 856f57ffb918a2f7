//! The meshes that stay on the GPU between frames.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::gpu::{Buffers, Gpu};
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
    chunks: BTreeMap<(ChunkId, Detail), Vec<Buffers>>,
    models: BTreeMap<Model, Vec<Buffers>>,
    /// The part of the table that shadows can reach, and the rest.
    pub table: [Vec<Buffers>; 2],
    /// How many chunks have been built in all.
    pub built: u64,
    /// Whether the board has changed since this was last cleared.
    pub has_changed: bool,
    /// Whether some chunk in view is still waiting for its detail.
    pub is_behind: bool,
}

fn upload(gpu: Gpu<'_>, mesh: &Mesh) -> Vec<Buffers> {
    mesh.batches.iter().map(|batch| Buffers::new(gpu, &batch.vertices, &batch.indices)).collect()
}

impl Retained {
    /// Builds what this frame needs, and returns the chunks to draw, nearest first.
    pub fn prepare(
        &mut self,
        gpu: Gpu<'_>,
        world: &World,
        is_hurried: bool,
    ) -> Vec<(ChunkId, Detail)> {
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
        drawn
    }

    fn forget_stale(&mut self, gpu: Gpu<'_>, world: &World) {
        let (look, setting) = (world.viewpoint.look, &world.setting);
        let whole = |board: &Board, look: Look, setting: &Setting| {
            (board.extent(), look, setting.landscape, setting.is_night)
        };
        match self.shown.replace((world.board.clone(), look, setting.clone())) {
            Some(old) if whole(&old.0, old.1, &old.2) == whole(&world.board, look, setting) => {
                let stale = stale_chunks([&old.0, &world.board], [&old.2, setting]);
                if !stale.is_empty() {
                    self.has_changed = true;
                    self.forget(gpu, |(chunk, _)| stale.contains(chunk));
                }
            }
            _ => {
                self.has_changed = true;
                self.forget(gpu, |_| true);
                let table = scene::table(&world.board, setting.backdrop());
                let old = std::mem::replace(&mut self.table, table.map(|part| upload(gpu, &part)));
                let models = std::mem::take(&mut self.models).into_values();
                old.into_iter().chain(models).flatten().for_each(|old| old.delete(gpu));
            }
        }
    }

    fn forget(&mut self, gpu: Gpu<'_>, is_unwanted: impl Fn(&(ChunkId, Detail)) -> bool) {
        self.chunks.retain(|key, buffers| {
            let is_kept = !is_unwanted(key);
            if !is_kept {
                buffers.drain(..).for_each(|old| old.delete(gpu));
            }
            is_kept
        });
    }

    pub fn chunks<'a>(
        &'a self,
        keys: &'a [(ChunkId, Detail)],
    ) -> impl Iterator<Item = &'a Buffers> {
        keys.iter().filter_map(|key| self.chunks.get(key)).flatten()
    }

    pub fn model(&self, model: Model) -> &[Buffers] {
        self.models.get(&model).map_or(&[], Vec::as_slice)
    }
}
