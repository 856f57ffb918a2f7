//! Where to look for enemies that are out of sight.

use super::lure::{Lure, lures};
use super::meter::FACE;
use super::survey::{Foe, Survey};
use crate::board::Walker;
use crate::grid::Face;
use crate::rules::{Field, Unit};

/// A watchtower's handicap, beyond that of the most tempting fog.
const TOWER: u32 = 12;
/// The handicap of fog for each round by which it is fresher than stale.
const PER_ROUND_FRESHER: u32 = 5;
/// The handicap of fog for each step from its heart.
const PER_STEP_ASTRAY: u32 = 3;
/// Fog that is this many rounds old is nearly as good as never seen.
const STALE: u16 = 10;
/// The fog is sampled at no more than this many faces along each side of the board.
const FOG_SAMPLES: u16 = 24;

/// The mean of faces with their freshness, where the staler count for more.
fn heart_of(fog: &[(Face, u16)]) -> Face {
    let sum = |part: fn(Face) -> i32| -> i32 {
        fog.iter().map(|&(face, freshness)| part(face) * i32::from(STALE + 2 - freshness)).sum()
    };
    let weight = sum(|_| 1).max(1);
    Face::new(sum(|face| face.x) / weight, sum(|face| face.y) / weight)
}

impl Survey<'_> {
    /// Where an enemy is, or the fog that it may have slipped into.
    pub fn traces(&self, foe: &Foe, handicap: u32) -> Vec<Lure> {
        let Some(age) = foe.age else { return vec![Lure { face: foe.unit.at, handicap }] };
        let seen_in = self.view.state.round - age;
        let may_hide = |&face: &Face| {
            !self.view.sees(face) && self.view.last_seen(face) <= seen_in && self.is_footing(face)
        };
        lures(foe.unit.at.within(1).filter(may_hide), handicap + 1 + u32::from(age)).collect()
    }

    fn is_footing(&self, face: Face) -> bool {
        Walker::PLAIN.cost(self.view.board.terrain(face)).is_some()
    }

    /// The heart of the oldest fog draws the whole army one way.
    pub fn scouting_lures(&self, unit: &Unit) -> Vec<Lure> {
        let (view, extent) = (self.view, self.view.board.extent());
        let stride = extent.width.max(extent.height).div_ceil(FOG_SAMPLES);
        // The lattice shifts each round, so that no face is passed over for ever.
        let along =
            |length: u16, shift: u16| (shift % stride.min(length)..length).step_by(stride.into());
        let round = view.state.round;
        let lattice = along(extent.height, round / stride)
            .flat_map(|y| along(extent.width, round).map(move |x| Face::new(x.into(), y.into())));
        let freshness = |face: Face| match view.last_seen(face) {
            0 => 0,
            seen => 1 + STALE.saturating_sub(round - seen),
        };
        let fog = lattice.filter(|&face| !view.sees(face) && self.is_footing(face));
        let fog: Vec<(Face, u16)> = fog.map(|face| (face, freshness(face))).collect();
        let heart = heart_of(&fog);
        let lure = |&(face, freshness): &(Face, u16)| {
            let handicap = PER_ROUND_FRESHER * u32::from(freshness * stride)
                + PER_STEP_ASTRAY * face.distance(heart);
            Lure { face, handicap }
        };
        let mut found: Vec<Lure> = fog.iter().map(lure).collect();
        self.meter.charge(found.len() * FACE);
        let least = found.iter().map(|lure| lure.handicap).min().unwrap_or(0);
        for tower in self.nearest(self.towers.iter().copied(), |it| it.face.distance(unit.at)) {
            let away = |it: &Unit| (it.at.distance(tower.face), it.id);
            if self.team().all(|friend| away(friend) >= away(unit) || self.has_orders(friend)) {
                found.extend(lures(tower.touches(), least + TOWER));
            }
        }
        found
    }
}
