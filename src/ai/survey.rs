//! What is gathered from the view once for each command.

use super::meter::{FACE, Meter};
use super::skill::Skill;
use crate::board::VertexKind;
use crate::grid::{Face, Vertex, VertexSide};
use crate::model::{Objective, SideId};
use crate::rules::{Field, Unit, UnitId, View};

/// A unit heeds only this many enemies, comrades or beacons: the nearest.
const HEEDED: usize = 12;

/// An enemy in sight, or one remembered.
#[derive(Clone, Copy)]
pub struct Foe {
    pub unit: Unit,
    /// Rounds since it was seen; `None` if it is in sight.
    pub age: Option<u16>,
}

pub struct Survey<'a> {
    pub view: &'a View,
    pub side: SideId,
    pub skill: Skill,
    pub meter: Meter,
    pub friends: Vec<Unit>,
    pub foes: Vec<Foe>,
    /// Empty unless somebody scores by them.
    pub beacons: Vec<Vertex>,
    /// The watchtowers that are not yet this side's.
    pub towers: Vec<Vertex>,
    ai_seed: u64,
}

impl<'a> Survey<'a> {
    pub async fn new(view: &'a View, skill: Skill, ai_seed: u64, meter: Meter) -> Self {
        let side = view.state.active;
        let seen = view.enemies().map(|unit| Foe { unit, age: None });
        let remembered = view.markers.values().map(|marker| Foe {
            unit: marker.unit,
            age: Some(view.state.round.saturating_sub(marker.round)),
        });
        let (mut beacons, mut towers) = (Vec::new(), Vec::new());
        let extent = view.board.extent();
        // The faces just off the board own some of its corners.
        for y in -1..=i32::from(extent.height) {
            for x in -1..=i32::from(extent.width) {
                for corner in [VertexSide::L, VertexSide::R].map(|side| Vertex::new(x, y, side)) {
                    let kind = view.board.vertex(corner);
                    if kind.is_some_and(VertexKind::is_contested) {
                        beacons.push(corner);
                    } else if kind.is_some_and(VertexKind::is_claimed) {
                        towers.push(corner);
                    }
                }
            }
            meter.spend(usize::from(extent.width) * FACE / 16).await;
        }
        towers.retain(|&tower| view.owner(tower) != Some(side));
        let is_holding = |side| view.config.side(side).objective.spec().scores_beacons;
        if !view.state.standing().any(is_holding) {
            beacons.clear();
        }
        let (friends, foes) = (view.own_units().collect(), seen.chain(remembered).collect());
        Self { view, side, skill, meter, friends, foes, beacons, towers, ai_seed }
    }

    pub fn objective(&self, side: SideId) -> &'a Objective {
        &self.view.config.side(side).objective
    }

    /// Whether this side alone wins by lasting to the turn limit.
    pub fn can_wait(&self) -> bool {
        let survivors =
            self.view.state.standing().filter(|&it| self.objective(it).spec().wins_by_lasting);
        survivors.eq([self.side])
    }

    /// Counting the present one.
    pub fn rounds_left(&self) -> u32 {
        u32::from(self.view.config.turn_limit.saturating_sub(self.view.state.round)) + 1
    }

    pub fn foes_near(&self, face: Face) -> Vec<Foe> {
        self.nearest(self.foes.iter().copied(), |foe| foe.unit.at.distance(face))
    }

    pub fn comrades_of(&self, unit: &Unit) -> Vec<Unit> {
        let others = self.friends.iter().copied().filter(|friend| friend.id != unit.id);
        self.nearest(others, |friend| friend.at.distance(unit.at))
    }

    /// The few items that are heeded, nearest first.
    pub fn nearest<T>(
        &self,
        items: impl Iterator<Item = T>,
        distance: impl Fn(&T) -> u32,
    ) -> Vec<T> {
        let mut kept: Vec<(u32, T)> = Vec::with_capacity(HEEDED + 1);
        let mut count = 0;
        for item in items {
            let away = distance(&item);
            kept.insert(kept.partition_point(|&(nearer, _)| nearer <= away), (away, item));
            kept.truncate(HEEDED);
            count += 1;
        }
        self.meter.charge(count * FACE / 4);
        kept.into_iter().map(|(_, item)| item).collect()
    }

    /// A few arbitrary points for a unit and a face. They stay the same all battle, so that a unit
    /// neither changes its mind halfway nor fidgets.
    pub fn noise(&self, unit: UnitId, face: Face) -> i32 {
        let parts = [u64::from(unit.0), face.x as u64, face.y as u64];
        let mixed = parts.into_iter().fold(self.ai_seed, |sum, part| {
            let product = (sum ^ part).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ (product >> 29)
        });
        (((mixed >> 32) * self.skill.noise as u64) >> 32) as i32
    }
}
