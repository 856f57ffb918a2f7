//! Reinforcements.

use super::Battle;
use crate::board::Walker;
use crate::model::SideId;
use crate::rules::unit::{Unit, UnitId};

/// A unit whose face is taken looks this far, in moves, for another.
const ELBOW_ROOM: u32 = 12;

impl Battle {
    /// Brings on the units that are due at the start of this turn.
    pub(super) fn bring_reinforcements(&mut self) {
        let (scenario, now) = (self.scenario.clone(), (self.state.round, self.state.active));
        let numbered = (scenario.placements.len() as u16..).zip(&scenario.reinforcements);
        for (id, (_, placed)) in numbered.filter(|(_, (round, unit))| (*round, unit.side) == now) {
            let near = self.board.reach(&Walker::PLAIN, placed.at, ELBOW_ROOM).into_iter();
            let free = near.filter(|&(face, _)| self.roster.at(face).is_none());
            if let Some((at, _)) = free.min_by_key(|&(face, cost)| (cost, face)) {
                self.bring_on(Unit::fresh(UnitId(id), placed, &scenario.config).moved_to(at));
            }
        }
    }

    pub(super) fn awaits_reinforcements(&self, side: SideId) -> bool {
        let now = (self.state.round, self.state.active);
        let mut due = self.scenario.reinforcements.iter();
        due.any(|(round, unit)| unit.side == side && (*round, side) > now)
    }
}
