//! What each team's units and watchtowers can see, kept up to date one viewer at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Board;
use crate::grid::{Dense, Extent, Face, Vertex};
use crate::model::{BattleConfig, SideId};
use crate::rules::unit::UnitId;

const TOWER_LEVELS: u8 = 3;
const TOWER_SIGHT: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ViewerId {
    Unit(UnitId),
    Tower(Vertex),
}

#[derive(Clone)]
struct Viewer {
    side: SideId,
    from: Vec<Face>,
    lift: u8,
    radius: u32,
    lit: Vec<Face>,
}

#[derive(Clone)]
pub struct Vision {
    viewers: BTreeMap<ViewerId, Viewer>,
    config: Arc<BattleConfig>,
    /// For each side, how many of its team's viewers see each face.
    counts: Vec<Dense<Face, u16>>,
    /// For each side, the faces that went from or to a count of zero since it was last informed.
    flickered: Vec<Vec<Face>>,
}

impl Vision {
    pub fn new(extent: Extent, config: Arc<BattleConfig>) -> Self {
        let sides = config.sides.len();
        Self {
            config,
            viewers: BTreeMap::new(),
            counts: vec![Dense::new(extent, 0); sides],
            flickered: vec![Vec::new(); sides],
        }
    }

    pub fn sees(&self, side: SideId, face: Face) -> bool {
        self.counts[side.index()].get(face) > 0
    }

    /// What one unit sees with its own eyes.
    pub fn seen_by(&self, unit: UnitId) -> &[Face] {
        self.viewers.get(&ViewerId::Unit(unit)).map_or(&[], |viewer| &viewer.lit)
    }

    pub fn take_flickered(&mut self, side: SideId) -> Vec<Face> {
        let mut faces = std::mem::take(&mut self.flickered[side.index()]);
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    pub fn watch_from_unit(
        &mut self,
        board: &Board,
        id: UnitId,
        side: SideId,
        at: Face,
        sight: u8,
    ) {
        let viewer =
            Viewer { side, from: vec![at], lift: 0, radius: u32::from(sight), lit: Vec::new() };
        self.cast(board, ViewerId::Unit(id), viewer);
    }

    pub fn watch_from_tower(&mut self, board: &Board, tower: Vertex, side: SideId) {
        let from = tower.touches().to_vec();
        let viewer =
            Viewer { side, from, lift: TOWER_LEVELS, radius: TOWER_SIGHT, lit: Vec::new() };
        self.cast(board, ViewerId::Tower(tower), viewer);
    }

    /// Recasts every viewer whose sight could pass `face`, after the board has changed there.
    pub fn recast_near(&mut self, board: &Board, face: Face) {
        let is_near = |viewer: &Viewer| viewer.from[0].distance(face) <= viewer.radius + 2;
        let near: Vec<(ViewerId, Viewer)> = self
            .viewers
            .iter()
            .filter(|(_, viewer)| is_near(viewer))
            .map(|(&id, viewer)| (id, viewer.clone()))
            .collect();
        for (id, viewer) in near {
            self.cast(board, id, viewer);
        }
    }

    fn cast(&mut self, board: &Board, id: ViewerId, mut viewer: Viewer) {
        let views = viewer
            .from
            .iter()
            .map(|&face| board.raised_field_of_view(face, viewer.lift, viewer.radius));
        viewer.lit = views.flatten().collect();
        // The new view is counted before the old is removed, so that shared faces do not flicker.
        self.count(&viewer, 1);
        self.remove(id);
        self.viewers.insert(id, viewer);
    }

    pub fn remove(&mut self, id: ViewerId) {
        if let Some(viewer) = self.viewers.remove(&id) {
            self.count(&viewer, -1);
        }
    }

    fn count(&mut self, viewer: &Viewer, change: i16) {
        for side in self.config.team_of(viewer.side) {
            let counts = &mut self.counts[side.index()];
            for &face in &viewer.lit {
                let before = counts.get(face);
                let after = before.wrapping_add_signed(change);
                counts.set(face, after);
                if before == 0 || after == 0 {
                    self.flickered[side.index()].push(face);
                }
            }
        }
    }
}
