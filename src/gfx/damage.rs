//! Which parts of the screen differ between two worlds that are seen from one place.

use glam::{IVec2, Vec3};

use super::outline::{Outline, area_of};
use super::tiles::{Tiles, fold, fold_floats};
use super::world::{Instance, World};
use crate::scene::Model;

/// The shapes of what is being drawn.
pub trait Outlines {
    fn of_model(&self, model: Model) -> Option<&Outline>;
    /// Those in view.
    fn of_chunks(&self) -> Vec<&Outline>;
}

/// Whether they have one board, in one light. A change to that may move a shadow anywhere.
pub fn have_same_ground(old: &World, new: &World) -> bool {
    let is_same_board = std::sync::Arc::ptr_eq(&old.board, &new.board) || old.board == new.board;
    is_same_board
        && old.viewpoint.look == new.viewpoint.look
        && old.setting == new.setting
        && old.light.size == new.light.size
}

/// The tiles of the new world's screen on which fog, highlights or models differ.
pub fn damage(old: &World, new: &World, size: IVec2, outlines: &dyn Outlines) -> Tiles {
    // Named one by one, so that whatever is added to a world must be thought of here.
    let World { viewpoint, board: _, setting: _, light, decals, instances } = new;
    let (mut damage, matrix) = (Tiles::blank(size), viewpoint.matrix);
    if light.texels != old.light.texels {
        for run in outlines.of_chunks().into_iter().flat_map(|chunk| &chunk.runs) {
            if light.level(run.light) != old.light.level(run.light) {
                damage.mark(run.bounds.area(matrix, size));
            }
        }
    }
    let digests = |world: &World| {
        let mut tiles = Tiles::blank(size);
        for batch in world.decals.batches.iter().filter(|_| old.decals != *decals) {
            for triangle in batch.indices.as_chunks::<3>().0 {
                let corners = triangle.map(|index| batch.vertices[usize::from(index)]);
                let digest = corners.iter().fold(0, |digest, corner| {
                    fold(
                        fold_floats(digest, &corner.position),
                        u32::from_le_bytes(corner.color).into(),
                    )
                });
                tiles.stamp(
                    area_of(&corners.map(|it| Vec3::from(it.position)), matrix, size),
                    digest,
                );
            }
        }
        tiles
    };
    damage.mark_differences(&digests(old), &digests(new));
    for (these, those) in [(&old.instances, instances), (instances, &old.instances)] {
        let is_in_both =
            |&(index, it): &(usize, &Instance)| those.get(index) == Some(it) || those.contains(it);
        for (_, instance) in these.iter().enumerate().filter(|it| !is_in_both(it)) {
            if let Some(outline) = outlines.of_model(instance.model) {
                damage.mark(outline.bounds.area(matrix * instance.transform, size));
            }
        }
    }
    damage
}
