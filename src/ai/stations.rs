//! Beacons and goals: which ones call for a unit, and what standing on them is worth.

use super::lure::{Lure, PERIMETER, distance_to, lures};
use super::skill::percent;
use super::survey::{Foe, Survey};
use crate::board::VertexKind;
use crate::grid::{Face, Vertex};
use crate::rules::{Field, ObjectiveProgress, Unit};

/// Points for the step that wins the battle.
const VICTORY: i32 = 10_000_000;
/// Points for standing on a goal that needs more units yet.
const ARRIVAL: i32 = 800;
/// Points for taking a beacon.
const BEACON: i32 = 300;
/// The share of that for joining a contest that it does not yet win.
const CONTESTING: i32 = 30;
/// The share of that for keeping a beacon from an enemy, or pushing an enemy off one.
const DENYING: i32 = 50;
/// An enemy this near to a beacon is after it.
const RIVALRY: u32 = 3;

// Handicaps, in steps.
const BEACON_OWNED: u32 = 20;
const BEACON_THREATENED: u32 = 3;
const BEACON_PER_COMRADE: u32 = 8;

impl Survey<'_> {
    /// Beacons draw the nearest units, and only as many as the enemies there call for.
    pub fn beacon_lures(&self, unit: &Unit, foes: &[Foe]) -> Vec<Lure> {
        let comrades = self.free_teammates_of(unit);
        let urgency = |beacon: Vertex| {
            let away = |it: &Unit| distance_to(&beacon.touches(), it.at);
            let rivals = foes.iter().filter(|foe| away(&foe.unit) <= RIVALRY).count();
            let nearer = comrades.iter().filter(|it| (away(it), it.id) < (away(unit), unit.id));
            let spare = nearer.count().saturating_sub(rivals) as u32;
            let owned = match self.view.owner(beacon) {
                Some(owner) if self.view.is_friend(owner) && rivals > 0 => BEACON_THREATENED,
                Some(owner) if self.view.is_friend(owner) => BEACON_OWNED,
                _ => 0,
            };
            owned + BEACON_PER_COMRADE * spare
        };
        let order = |beacon: &Vertex| {
            let is_owned = self.view.is_held_for(*beacon, self.side);
            beacon.face.distance(unit.at) + if is_owned { BEACON_OWNED } else { 0 }
        };
        let near = self.nearest(self.beacons.iter().copied(), order);
        near.into_iter().flat_map(|beacon| lures(beacon.touches(), urgency(beacon))).collect()
    }

    /// Points for what a unit achieves just by standing on a face.
    pub fn station_worth(&self, unit: &Unit, face: Face) -> i32 {
        let beacons = self.beacons_at(face).map(|beacon| self.beacon_worth(unit, beacon));
        let holding =
            beacons.sum::<i32>() + self.garrison.as_ref().map_or(0, |it| it.worth(unit.id, face));
        if !self.objective(self.side).goal().contains(&face) {
            let is_allys_goal = |it: &Unit| self.objective(it.side).goal().contains(&face);
            return holding - if self.allies.iter().any(is_allys_goal) { ARRIVAL } else { 0 };
        }
        let friends = self.team().map(|&it| if it.id == unit.id { it.moved_to(face) } else { it });
        holding
            + match ObjectiveProgress::of(&self.view.config, &self.view.state, self.side, friends) {
                progress if progress.has_arrived() => VICTORY,
                // It would stand in the VIP's way.
                ObjectiveProgress::Escort { .. } => -ARRIVAL,
                ObjectiveProgress::Arrivals { .. } => ARRIVAL,
                ObjectiveProgress::Standing { .. } | ObjectiveProgress::Points { .. } => 0,
            }
    }

    /// Points for pushing an enemy off a beacon or off its goal.
    pub fn eviction_worth(&self, foe: &Unit, to: Face) -> i32 {
        let worth = |face: Face| {
            let is_goal = self.objective(foe.side).goal().contains(&face);
            self.beacons_at(face).count() as i32 * percent(BEACON, DENYING)
                + i32::from(is_goal) * ARRIVAL
        };
        worth(foe.at) - worth(to)
    }

    fn beacons_at(&self, face: Face) -> impl Iterator<Item = Vertex> {
        face.corners().into_iter().filter(|&corner| {
            !self.beacons.is_empty()
                && self.view.board.vertex(corner).is_some_and(VertexKind::is_contested)
        })
    }

    fn beacon_worth(&self, unit: &Unit, beacon: Vertex) -> i32 {
        let others =
            beacon.touches().map(|face| self.view.unit_at(face).filter(|it| it.id != unit.id));
        let ours = others.iter().flatten().filter(|it| self.view.is_friend(it.side)).count();
        let theirs = others.iter().flatten().count() - ours;
        let is_threatened =
            || self.foes.iter().any(|foe| foe.unit.at.distance(beacon.face) <= PERIMETER);
        let share = match self.view.is_held_for(beacon, self.side) {
            _ if ours > theirs => 0,
            false if ours == theirs => 100,
            false => CONTESTING,
            true if is_threatened() => DENYING,
            true => 0,
        };
        percent(BEACON, share)
    }
}
