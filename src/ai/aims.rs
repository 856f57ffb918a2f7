//! Where the objectives want each unit to be.

use super::meter::FACE;
use super::skill::percent;
use super::survey::{Foe, Survey};
use crate::board::{VertexKind, Walker};
use crate::content::Objective;
use crate::grid::{Face, Vertex};
use crate::rules::{Field, Unit};

/// Points for the step that wins the battle.
const VICTORY: i32 = 100_000;
/// Points for standing on a goal that needs more units yet.
const ARRIVAL: i32 = 500;
/// Defenders wait within this many steps of what they guard, and go for enemies that come as near.
const PERIMETER: u32 = 6;
/// An escort keeps this many steps ahead of its VIP.
const VANGUARD: u32 = 3;

// Handicaps, in steps.
const FOE_BESIDE_OBJECTIVE: u32 = 5;
const FOE_BESIDE_VIP: u32 = 3;
const BEACON_OWNED: u32 = 10;
const BEACON_THREATENED: u32 = 3;
const BEACON_PER_COMRADE: u32 = 3;
const TOWER: u32 = 7;
const PER_ROUND_FRESHER: u32 = 4;

/// Fog that is this many rounds old is as good as never seen.
const STALE: u16 = 10;
/// The fog is sampled at about this many faces along each side of the board.
const FOG_SAMPLES: u16 = 12;

/// A face to head for. A handicap makes it seem that many steps farther away.
#[derive(Clone, Copy)]
pub struct Lure {
    pub face: Face,
    pub handicap: u32,
}

#[derive(Default)]
pub struct Aim {
    pub lures: Vec<Lure>,
    /// There is no gain in coming nearer than this.
    pub near_enough: u32,
    /// Whether the battle is lost if the unit is not there by the turn limit.
    pub has_deadline: bool,
}

fn lures(faces: impl IntoIterator<Item = Face>, handicap: u32) -> impl Iterator<Item = Lure> {
    faces.into_iter().map(move |face| Lure { face, handicap })
}

fn distance_to(faces: &[Face], from: Face) -> u32 {
    faces.iter().map(|face| face.distance(from)).min().unwrap_or(0)
}

impl Survey<'_> {
    pub fn aim(&self, unit: &Unit) -> Aim {
        let (objective, foes) = (self.objective(self.side), self.foes_near(unit.at));
        let goal = self.nearest(objective.goal().iter().copied(), |face| face.distance(unit.at));
        let is_escort = matches!(objective, Objective::Escort { .. });
        if !goal.is_empty() && (unit.is_vip || !is_escort) {
            let is_free = |&face: &Face| {
                self.view.unit_at(face).is_none_or(|it| it.id == unit.id || it.side != self.side)
            };
            let lures = lures(goal.into_iter().filter(is_free), 0).collect();
            return Aim { lures, near_enough: 0, has_deadline: true };
        }
        if let Some(vip) = self.friends.iter().find(|friend| is_escort && friend.is_vip) {
            let near_vip = foes.iter().filter(|foe| foe.unit.at.distance(vip.at) <= 2 * PERIMETER);
            let hunt: Vec<Lure> = near_vip.flat_map(|foe| self.traces(foe, 0)).collect();
            return if hunt.is_empty() {
                let near_enough = distance_to(&goal, vip.at).saturating_sub(VANGUARD).max(2);
                Aim { lures: lures(goal, 0).collect(), near_enough, has_deadline: false }
            } else {
                self.closing_in(unit, hunt)
            };
        }
        if !self.beacons.is_empty() {
            let mut lures = self.beacon_lures(unit, &foes);
            lures.extend(foes.iter().flat_map(|foe| self.traces(foe, FOE_BESIDE_OBJECTIVE)));
            return Aim { lures, ..Aim::default() };
        }
        self.hunt_or_guard(unit, &foes)
    }

    fn hunt_or_guard(&self, unit: &Unit, foes: &[Foe]) -> Aim {
        let rivals = self.view.status.standing().filter(|&side| side != self.side);
        let goals = rivals.flat_map(|side| self.objective(side).goal()).copied();
        let guarded = self.nearest(goals, |face| face.distance(unit.at));
        let can_wait = *self.objective(self.side) == Objective::Survive;
        let is_quarry = |foe: &&Foe| {
            !can_wait || (!guarded.is_empty() && distance_to(&guarded, foe.unit.at) < PERIMETER)
        };
        let handicap = |foe: &Foe| {
            let to_win = distance_to(self.objective(foe.unit.side).goal(), foe.unit.at);
            to_win / 2 + if foe.unit.is_vip { 0 } else { FOE_BESIDE_VIP }
        };
        let mut hunt: Vec<Lure> =
            foes.iter().filter(is_quarry).flat_map(|foe| self.traces(foe, handicap(foe))).collect();
        if !hunt.is_empty() {
            let least = hunt.iter().map(|lure| lure.handicap).min().unwrap_or(0);
            hunt.iter_mut().for_each(|lure| lure.handicap -= least);
            self.closing_in(unit, hunt)
        } else if can_wait || !guarded.is_empty() {
            Aim { lures: lures(guarded, 0).collect(), near_enough: PERIMETER, has_deadline: false }
        } else {
            Aim { lures: self.scouting_lures(unit), ..Aim::default() }
        }
    }

    fn closing_in(&self, unit: &Unit, lures: Vec<Lure>) -> Aim {
        let class = self.view.class(unit);
        let near_enough = match () {
            () if !class.is_armed() && class.abilities.is_empty() => 2 * PERIMETER,
            () if class.shoots() => 2,
            () => 0,
        };
        Aim { lures, near_enough, has_deadline: false }
    }

    /// Where an enemy is, or the fog that it may have slipped into.
    fn traces(&self, foe: &Foe, handicap: u32) -> Vec<Lure> {
        let Some(age) = foe.age else { return vec![Lure { face: foe.unit.at, handicap }] };
        let seen_in = self.view.status.round - age;
        let may_hide = |&face: &Face| {
            !self.view.sees(face) && self.view.last_seen(face) <= seen_in && self.is_footing(face)
        };
        lures(foe.unit.at.within(1).filter(may_hide), handicap + 1 + u32::from(age)).collect()
    }

    fn is_footing(&self, face: Face) -> bool {
        Walker::PLAIN.cost(self.view.board.terrain(face)).is_some()
    }

    /// Beacons draw the nearest units, and only as many as the enemies there call for.
    fn beacon_lures(&self, unit: &Unit, foes: &[Foe]) -> Vec<Lure> {
        let comrades = self.comrades_of(unit);
        let urgency = |beacon: Vertex| {
            let away = |it: &Unit| distance_to(&beacon.touches(), it.at);
            let rivals = foes.iter().filter(|foe| away(&foe.unit) <= 3).count();
            let nearer = comrades.iter().filter(|it| (away(it), it.id) < (away(unit), unit.id));
            let spare = nearer.count().saturating_sub(rivals) as u32;
            let owned = match self.view.owner(beacon) {
                Some(owner) if owner == self.side && rivals > 0 => BEACON_THREATENED,
                Some(owner) if owner == self.side => BEACON_OWNED,
                _ => 0,
            };
            owned + BEACON_PER_COMRADE * spare
        };
        let order = |beacon: &Vertex| {
            let is_owned = self.view.owner(*beacon) == Some(self.side);
            beacon.face.distance(unit.at) + if is_owned { BEACON_OWNED } else { 0 }
        };
        let near = self.nearest(self.beacons.iter().copied(), order);
        near.into_iter().flat_map(|beacon| lures(beacon.touches(), urgency(beacon))).collect()
    }

    /// The oldest fog draws the whole army one way, by way of the middle where armies meet.
    fn scouting_lures(&self, unit: &Unit) -> Vec<Lure> {
        let (view, extent) = (self.view, self.view.board.extent());
        let middle = Face::new(i32::from(extent.width) / 2, i32::from(extent.height) / 2);
        let leader = self.friends.first().map_or(middle, |friend| friend.at);
        let stride = extent.width.max(extent.height).div_ceil(2 * FOG_SAMPLES);
        // The lattice shifts each round, so that no face is passed over for ever.
        let along = |length: u16, shift: u16| (shift % stride..length).step_by(stride.into());
        let round = view.status.round;
        let lattice = along(extent.height, round / stride)
            .flat_map(|y| along(extent.width, round).map(move |x| Face::new(x.into(), y.into())));
        let fog = lattice.filter(|&face| !view.sees(face) && self.is_footing(face)).map(|face| {
            let seen = view.last_seen(face);
            let freshness = if seen == 0 { 0 } else { 1 + STALE.saturating_sub(round - seen) };
            let handicap = PER_ROUND_FRESHER * u32::from(freshness * stride)
                + 2 * face.distance(middle)
                + face.distance(leader) / 2;
            Lure { face, handicap }
        });
        let mut found: Vec<Lure> = fog.collect();
        self.meter.charge(found.len() * FACE);
        let least = found.iter().map(|lure| lure.handicap).min().unwrap_or(0);
        for tower in self.nearest(self.towers.iter().copied(), |it| it.face.distance(unit.at)) {
            let away = |it: &Unit| (it.at.distance(tower.face), it.id);
            if self.friends.iter().all(|friend| away(friend) >= away(unit)) {
                found.extend(lures(tower.touches(), least + TOWER));
            }
        }
        found
    }

    /// Points for what a unit achieves just by standing on a face.
    pub fn station_worth(&self, unit: &Unit, face: Face) -> i32 {
        let holding: i32 =
            self.beacons_at(face).map(|beacon| self.beacon_worth(unit, beacon)).sum();
        let objective = self.objective(self.side);
        let has_arrived = |it: &&Unit| it.id != unit.id && objective.goal().contains(&it.at);
        holding
            + match *objective {
                _ if !objective.goal().contains(&face) => 0,
                Objective::Reach { units, .. }
                    if self.friends.iter().filter(has_arrived).count() + 1 < units.into() =>
                {
                    ARRIVAL
                }
                Objective::Escort { .. } if !unit.is_vip => -ARRIVAL,
                _ => VICTORY,
            }
    }

    /// Points for pushing an enemy off a beacon or off its goal.
    pub fn eviction_worth(&self, foe: &Unit, to: Face) -> i32 {
        let worth = |face: Face| {
            let is_goal = self.objective(foe.side).goal().contains(&face);
            self.beacons_at(face).count() as i32 * self.skill.beacon / 2
                + i32::from(is_goal) * ARRIVAL
        };
        worth(foe.at) - worth(to)
    }

    fn beacons_at(&self, face: Face) -> impl Iterator<Item = Vertex> {
        face.corners().into_iter().filter(|&corner| {
            !self.beacons.is_empty() && self.view.board.vertex(corner) == Some(VertexKind::Beacon)
        })
    }

    fn beacon_worth(&self, unit: &Unit, beacon: Vertex) -> i32 {
        let others =
            beacon.touches().map(|face| self.view.unit_at(face).filter(|it| it.id != unit.id));
        let ours = others.iter().flatten().filter(|it| it.side == self.side).count();
        let theirs = others.iter().flatten().count() - ours;
        let is_threatened =
            || self.foes.iter().any(|foe| foe.unit.at.distance(beacon.face) <= PERIMETER);
        let share = match self.view.owner(beacon) == Some(self.side) {
            _ if ours > theirs => 0,
            false if ours == theirs => 100,
            false => 30,
            true if is_threatened() => 50,
            true => 0,
        };
        percent(self.skill.beacon, share)
    }
}
