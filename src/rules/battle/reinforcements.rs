//! Reinforcements.

use super::Battle;
use crate::board::Walker;
use crate::model::{Placement, SideId};
use crate::rules::announcement::Arrival;
use crate::rules::unit::{Unit, UnitId};

/// A unit whose face is taken looks this far, in moves, for another.
const ELBOW_ROOM: u32 = 12;

impl Battle {
    /// Brings on the units that are due at the start of this turn, and those that found no room before.
    pub(super) fn bring_reinforcements(&mut self) {
        let (scenario, round, side) = (self.scenario.clone(), self.state.round, self.state.active);
        let ids = (scenario.placements.len() as u16..).map(UnitId);
        for (id, (due, placed)) in ids.zip(&scenario.reinforcements) {
            if placed.side != side || !(*due == round || self.waiting.remove(&id)) {
                continue;
            }
            let near = self.board.reach(&Walker::PLAIN, placed.at, ELBOW_ROOM).into_iter();
            let free = near.filter(|&(face, _)| self.roster.at(face).is_none());
            if let Some((at, _)) = free.min_by_key(|&(face, cost)| (cost, face)) {
                self.bring_on(Unit::fresh(id, placed, &scenario.config).moved_to(at));
            } else if scenario.config.edition.arrivals_wait() {
                self.waiting.insert(id);
            }
        }
    }

    /// The reinforcements that are due at their side's next turn.
    pub(super) fn next_arrivals(&self) -> Vec<Arrival> {
        let (state, limit) = (&self.state, self.scenario.config.turn_limit);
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
        let (config, now) = (&self.scenario.config, (self.state.round, self.state.active));
        let last_round =
            if config.edition.ignores_late_arrivals() { config.turn_limit } else { u16::MAX };
        let has_turn_left = (config.turn_limit, side) > now;
        let mut due = self.scenario.reinforcements.iter().filter(|(round, _)| *round <= last_round);
        let mut waiting = self.waiting.iter().filter_map(|id| self.scenario.unit(id.0));
        due.any(|(round, unit)| unit.side == side && (*round, side) > now)
            || (has_turn_left && waiting.any(|unit| unit.side == side))
    }
}
