//! What each side's units and watchtowers can see, kept up to date one lamp at a time.

use std::collections::BTreeMap;

use crate::board::Board;
use crate::grid::{Dense, Extent, Face, Vertex};
use crate::model::SideId;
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
    vision: BTreeMap<ViewerId, Viewer>,
    /// For each side, how many of its lamps light each face.
    counts: Vec<Dense<Face, u16>>,
    /// For each side, the faces that went from or to a count of zero since it was last informed.
    flickered: Vec<Vec<Face>>,
}

impl Vision {
    pub fn new(extent: Extent, sides: usize) -> Self {
        Self {
            vision: BTreeMap::new(),
            counts: vec![Dense::new(extent, 0); sides],
            flickered: vec![Vec::new(); sides],
        }
    }

    pub fn is_lit(&self, side: SideId, face: Face) -> bool {
        self.counts[side.index()].get(face) > 0
    }

    pub fn take_flickered(&mut self, side: SideId) -> Vec<Face> {
        let mut faces = std::mem::take(&mut self.flickered[side.index()]);
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    pub fn light_unit(&mut self, board: &Board, id: UnitId, side: SideId, at: Face, sight: u8) {
        let lamp =
            Viewer { side, from: vec![at], lift: 0, radius: u32::from(sight), lit: Vec::new() };
        self.light(board, ViewerId::Unit(id), lamp);
    }

    pub fn light_tower(&mut self, board: &Board, tower: Vertex, side: SideId) {
        let from = tower.touches().to_vec();
        let lamp = Viewer { side, from, lift: TOWER_LEVELS, radius: TOWER_SIGHT, lit: Vec::new() };
        self.light(board, ViewerId::Tower(tower), lamp);
    }

    /// Recasts every lamp whose light could pass `face`, after the board has changed there.
    pub fn recast_near(&mut self, board: &Board, face: Face) {
        let is_near = |lamp: &Viewer| lamp.from[0].distance(face) <= lamp.radius + 2;
        let near: Vec<(ViewerId, Viewer)> = self
            .vision
            .iter()
            .filter(|(_, lamp)| is_near(lamp))
            .map(|(&id, lamp)| (id, lamp.clone()))
            .collect();
        for (id, lamp) in near {
            self.light(board, id, lamp);
        }
    }

    fn light(&mut self, board: &Board, id: ViewerId, mut lamp: Viewer) {
        let views =
            lamp.from.iter().map(|&face| board.raised_field_of_view(face, lamp.lift, lamp.radius));
        lamp.lit = views.flatten().collect();
        // The new light goes on before the old goes out, so that shared faces do not flicker.
        self.count(&lamp, 1);
        self.put_out(id);
        self.vision.insert(id, lamp);
    }

    pub fn put_out(&mut self, id: ViewerId) {
        if let Some(lamp) = self.vision.remove(&id) {
            self.count(&lamp, -1);
        }
    }

    fn count(&mut self, lamp: &Viewer, change: i16) {
        let counts = &mut self.counts[lamp.side.index()];
        for &face in &lamp.lit {
            let before = counts.get(face);
            let after = before.wrapping_add_signed(change);
            counts.set(face, after);
            if before == 0 || after == 0 {
                self.flickered[lamp.side.index()].push(face);
            }
        }
    }
}
