//! Where the objectives want each unit to be.

use super::lure::{Lure, PERIMETER, distance_to, lures};
use super::survey::{Foe, Survey};
use crate::grid::Face;
use crate::model::{Class, Objective};
use crate::rules::{Field, Unit};

/// An escort keeps this many steps ahead of its VIP.
const VANGUARD: u32 = 3;
/// Shooters come no nearer than this to their quarry, nor an escort to the goal.
const ELBOW_ROOM: u32 = 2;
/// The handicap of an enemy, where there are beacons or yards to take.
const FOE_BESIDE_BEACON: u32 = 6;
/// The handicap of an enemy that is not a VIP.
const FOE_BESIDE_VIP: u32 = 3;

#[derive(Default)]
pub struct Aim {
    pub lures: Vec<Lure>,
    /// There is no gain in coming nearer than this.
    pub near_enough: u32,
    /// Whether the battle is lost if the unit is not there by the turn limit.
    pub has_deadline: bool,
}

pub fn is_harmless(class: &Class) -> bool {
    !class.is_armed() && class.abilities.iter().all(|it| it.span() == 0)
}

impl Survey<'_> {
    pub fn aim(&self, unit: &Unit) -> Aim {
        if let Some(post) = self.garrison.as_ref().and_then(|it| it.post(unit.id)) {
            let lures = lures([post.face], 0).collect();
            return Aim { lures, near_enough: post.near_enough, has_deadline: false };
        }
        let (objective, foes) = (self.objective(self.side).spec(), self.foes_near(unit.at));
        let is_free = |face: &Face| {
            self.view
                .unit_at(*face)
                .is_none_or(|it| it.id == unit.id || !self.view.is_friend(it.side))
        };
        let free = objective.goal.iter().copied().filter(is_free);
        let goal = self.nearest(free, |face| face.distance(unit.at));
        let is_escort = objective.is_escort;
        // With too few left to arrive, only a rout can still win.
        let shares_task = |it: &&Unit| self.objective(it.side) == self.objective(self.side);
        let can_arrive =
            (1..=self.team().filter(shares_task).count()).contains(&objective.arrivals.into());
        let is_runner = can_arrive && (unit.is_vip || !is_escort);
        if is_runner {
            return Aim { lures: lures(goal, 0).collect(), near_enough: 0, has_deadline: true };
        }
        // An ally with no task of its own joins the escort, since the whole team falls with the VIP.
        let is_escorted = |it: &&Unit| it.is_vip && self.objective(it.side).spec().is_escort;
        let has_no_task = *self.objective(self.side) == Objective::Rout;
        if let Some(vip) = self.team().find(is_escorted).filter(|_| is_escort || has_no_task) {
            let goal = if is_escort { goal } else { self.objective(vip.side).goal().to_vec() };
            let near_vip = foes.iter().filter(|foe| foe.unit.at.distance(vip.at) <= 2 * PERIMETER);
            let hunt: Vec<Lure> = near_vip.flat_map(|foe| self.traces(foe, 0)).collect();
            return if hunt.is_empty() {
                let near_enough =
                    distance_to(&goal, vip.at).saturating_sub(VANGUARD).max(ELBOW_ROOM);
                Aim { lures: lures(goal, 0).collect(), near_enough, has_deadline: false }
            } else {
                self.closing_in(unit, hunt)
            };
        }
        let mut lures = self.beacon_lures(unit, &foes);
        lures.extend(self.yard_lures(unit, &foes));
        if !lures.is_empty() {
            lures.extend(foes.iter().flat_map(|foe| self.traces(foe, FOE_BESIDE_BEACON)));
            return Aim { lures, ..Aim::default() };
        }
        self.hunt_or_guard(unit, &foes)
    }

    fn hunt_or_guard(&self, unit: &Unit, foes: &[Foe]) -> Aim {
        let rivals = self.view.state.standing().filter(|&side| !self.view.is_friend(side));
        let goals = rivals.flat_map(|side| self.objective(side).goal()).copied();
        let can_wait = self.can_wait();
        // Those who need only wait do it round whoever must not fall.
        let wards = self.team().filter(|it| can_wait && it.id != unit.id && self.is_prize(it));
        let guarded =
            self.nearest(goals.chain(wards.map(|it| it.at)), |face| face.distance(unit.at));
        let is_quarry = |foe: &&Foe| {
            let is_near_goal =
                !guarded.is_empty() && distance_to(&guarded, foe.unit.at) < PERIMETER;
            match &self.garrison {
                Some(garrison) => garrison.fort.contains(foe.unit.at),
                None => !can_wait || is_near_goal,
            }
        };
        let handicap = |foe: &Foe| {
            let to_win = distance_to(self.objective(foe.unit.side).goal(), foe.unit.at);
            to_win / 2
                + if foe.unit.is_vip || self.is_prize(&foe.unit) { 0 } else { FOE_BESIDE_VIP }
        };
        let mut hunt: Vec<Lure> =
            foes.iter().filter(is_quarry).flat_map(|foe| self.traces(foe, handicap(foe))).collect();
        if !hunt.is_empty() {
            let least = hunt.iter().map(|lure| lure.handicap).min().unwrap_or(0);
            for lure in &mut hunt {
                lure.handicap -= least;
            }
            self.closing_in(unit, hunt)
        } else if can_wait || !guarded.is_empty() {
            Aim { lures: lures(guarded, 0).collect(), near_enough: PERIMETER, has_deadline: false }
        } else {
            Aim { lures: self.scouting_lures(unit), ..Aim::default() }
        }
    }

    fn closing_in(&self, unit: &Unit, lures: Vec<Lure>) -> Aim {
        let class = self.view.class(unit);
        let room = if class.shoots() { ELBOW_ROOM } else { 0 };
        let has_comrades =
            || self.team().any(|it| it.id != unit.id && !is_harmless(self.view.class(it)));
        let hangs_back = is_harmless(class) || (self.is_prize(unit) && has_comrades());
        let near_enough = if hangs_back { 2 * PERIMETER } else { room };
        Aim { lures, near_enough, has_deadline: false }
    }
}
