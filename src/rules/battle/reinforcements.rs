//! Reinforcements.

use super::Battle;
use crate::board::Walker;
use crate::grid::Face;
use crate::model::{Placement, SideId};
use crate::rules::announcement::Arrival;
use crate::rules::unit::{Unit, UnitId};

/// A unit whose face is taken looks this far, in moves, for another.
const ELBOW_ROOM: u32 = 12;

impl Battle {
    /// Brings on the units that are due at the start of this turn, and those that found no room before.
    pub(super) fn bring_reinforcements(&mut self) {
        let (scenario, round, side) = (self.scenario.clone(), self.state.round, self.state.active);
        let listed = (scenario.placements.len() as u16..).map(UnitId).zip(&scenario.reinforcements);
        let mut ids = self.waiting.clone();
        ids.extend(listed.filter(|(_, (due, _))| *due == round).map(|(id, _)| id));
        ids.retain(|id| scenario.unit(id.0).is_some_and(|unit| unit.side == side));
        ids.into_iter().for_each(|id| self.call_up(id));
    }

    /// Brings a unit on at its place or near it, or else has it wait for room.
    pub(super) fn call_up(&mut self, id: UnitId) {
        let Some(placed) = self.scenario.unit(id.0) else { return };
        self.waiting.remove(&id);
        if let Some(at) = self.room_near(placed.at) {
            self.bring_on(Unit::fresh(id, &placed, &self.config).moved_to(at));
        } else if self.config.edition.arrivals_wait() {
            self.waiting.insert(id);
        }
    }

    /// The free face that is the shortest walk from this one or, if a trigger has left nothing to
    /// stand on there, from the nearest that has.
    pub(super) fn room_near(&self, face: Face) -> Option<Face> {
        let around = face.within(ELBOW_ROOM as u16).filter(|&it| self.has_footing(it));
        let start = around.min_by_key(|&it| (it.distance(face), it))?;
        let near = self.board.reach(&Walker::PLAIN, start, ELBOW_ROOM).into_iter();
        let free = near.filter(|&(face, _)| self.has_room_on(face));
        free.min_by_key(|&(face, cost)| (cost, face)).map(|(face, _)| face)
    }

    pub(super) fn has_room_on(&self, face: Face) -> bool {
        self.roster.at(face).is_none() && self.has_footing(face)
    }

    fn has_footing(&self, face: Face) -> bool {
        Walker::PLAIN.cost(self.board.terrain(face)).is_some()
    }

    /// The reinforcements that are due at their side's next turn.
    pub(super) fn next_arrivals(&self) -> Vec<Arrival> {
        let (state, limit) = (&self.state, self.config.turn_limit);
        let ids = (self.scenario.placements.len() as u16..).map(UnitId);
        let arrival = |(id, (due, unit)): (UnitId, &(u16, Placement))| {
            let next_turn = state.round + u16::from(unit.side <= state.active);
            let is_due = *due == next_turn || self.waiting.contains(&id);
            (is_due && next_turn <= limit && !state.is_out[unit.side.index()])
                .then_some(Arrival { side: unit.side, at: unit.at })
        };
        ids.zip(&self.scenario.reinforcements).filter_map(arrival).collect()
    }

    pub(super) fn awaits_reinforcements(&self, side: SideId) -> bool {
        let (config, now) = (&self.config, (self.state.round, self.state.active));
        let last_round =
            if config.edition.ignores_late_arrivals() { config.turn_limit } else { u16::MAX };
        let has_turn_left = (config.turn_limit, side) > now;
        let mut due = self.scenario.reinforcements.iter().filter(|(round, _)| *round <= last_round);
        let mut waiting = self.waiting.iter().filter_map(|id| self.scenario.unit(id.0));
        due.any(|(round, unit)| unit.side == side && (*round, side) > now)
            || (has_turn_left && waiting.any(|unit| unit.side == side))
    }
}
