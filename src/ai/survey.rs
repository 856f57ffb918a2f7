//! What is gathered from the view once for each command.

use super::garrison::{Garrison, can_wait, is_besieging};
use super::meter::{FACE, Meter};
use super::skill::Skill;
use super::yard_sites::yards_near;
use crate::board::{VertexKind, Yard};
use crate::grid::{Face, Vertex, VertexSide};
use crate::model::{Objective, SideId};
use crate::rules::{Field, Unit, UnitId, View};

/// A unit heeds only this many enemies, comrades or beacons: the nearest.
const HEEDED: usize = 12;
/// Armies take this many rounds to come within reach of each other.
const APPROACH: u16 = 2;
const MOST_OVERDUE: u16 = 3;
/// A battle is joined once an enemy is hurt, or a comrade is and an enemy is this near.
const CLOSE: u32 = 2;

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
    /// The side's own units.
    pub friends: Vec<Unit>,
    /// The units of the other sides of its team.
    pub allies: Vec<Unit>,
    pub foes: Vec<Foe>,
    /// Empty unless somebody scores by them.
    pub beacons: Vec<Vertex>,
    /// Closed or nearly, and likewise.
    pub yards: Vec<Yard>,
    /// The watchtowers that are not yet this side's.
    pub towers: Vec<Vertex>,
    /// Set if this side has a fort to hold.
    pub garrison: Option<Garrison>,
    /// Whether what this side must take lies in a fort.
    pub is_besieging: bool,
    /// The rounds by which the first blow is overdue, for a side that has to seek it.
    pub rounds_overdue: i32,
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
        towers.retain(|&tower| !view.is_held_for(tower, side));
        let is_holding = |side| view.config.side(side).objective.spec().scores_beacons;
        if !view.state.standing().any(is_holding) {
            beacons.clear();
        }
        let (friends, foes) = (view.own_units().collect(), seen.chain(remembered).collect());
        let garrison = Garrison::of(view, &beacons, &meter);
        let yards = yards_near(view, &meter).await;
        let is_besieging = garrison.is_none() && is_besieging(view, &beacons, &meter);
        let mut survey = Self {
            view,
            side,
            skill,
            meter,
            friends,
            allies: view.units().filter(|unit| view.is_ally(unit.side)).collect(),
            foes,
            beacons,
            yards,
            towers,
            garrison,
            is_besieging,
            rounds_overdue: 0,
            ai_seed,
        };
        survey.rounds_overdue = survey.count_rounds_overdue();
        survey
    }

    pub fn objective(&self, side: SideId) -> &'a Objective {
        &self.view.config.side(side).objective
    }

    /// Whether this side alone wins by lasting to the turn limit.
    pub fn can_wait(&self) -> bool {
        can_wait(self.view)
    }

    /// A garrison stays inside its fort, unless it has other orders.
    pub fn may_go(&self, unit: &Unit, from: Face, to: Face) -> bool {
        self.garrison.as_ref().is_none_or(|it| it.fort.contains(to) || !it.fort.contains(from))
            || self.view.orders_of(unit.id).is_some()
    }

    /// Whether this side has to find the enemy, and knows of none.
    pub fn is_searching(&self) -> bool {
        self.foes.is_empty() && !self.can_wait() && self.garrison.is_none()
    }

    fn count_rounds_overdue(&self) -> i32 {
        let is_whole = |unit: &Unit| unit.health == self.view.class(unit).health;
        let is_close = |foe: &Foe| self.team().any(|it| it.at.distance(foe.unit.at) <= CLOSE);
        let is_joined = self.foes.iter().any(|foe| !is_whole(&foe.unit))
            || (!self.team().all(is_whole) && self.foes.iter().any(is_close));
        if !is_joined && !self.can_wait() && self.garrison.is_none() {
            self.view.state.round.saturating_sub(APPROACH).min(MOST_OVERDUE).into()
        } else {
            0
        }
    }

    /// Whether there are beacons or yards to be fought over.
    pub fn has_ground_to_score(&self) -> bool {
        !self.beacons.is_empty() || !self.yards.is_empty()
    }

    /// Counting the present one.
    pub fn rounds_left(&self) -> u32 {
        u32::from(self.view.config.turn_limit.saturating_sub(self.view.state.round)) + 1
    }

    /// Whether anyone stands on a face, or was last seen there.
    pub fn is_taken(&self, face: Face) -> bool {
        let is_remembered = || self.view.markers.values().any(|marker| marker.unit.at == face);
        self.view.unit_at(face).is_some() || is_remembered()
    }

    pub fn foes_near(&self, face: Face) -> Vec<Foe> {
        self.nearest(self.foes.iter().copied(), |foe| foe.unit.at.distance(face))
    }

    /// The side's own units, and then its allies'.
    pub fn team(&self) -> impl Iterator<Item = &Unit> {
        self.friends.iter().chain(&self.allies)
    }

    /// The nearest of the unit's own side and of its allies.
    pub fn teammates_of(&self, unit: &Unit) -> Vec<Unit> {
        let others = self.team().copied().filter(|friend| friend.id != unit.id);
        self.nearest(others, |friend| friend.at.distance(unit.at))
    }

    /// The nearest of the unit's own side.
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
