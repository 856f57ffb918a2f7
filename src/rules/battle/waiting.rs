//! Making a side pay for waiting, where nothing else would.

use super::Battle;
use super::turns::sole_best;
use crate::model::SideId;
use crate::rules::event::Event;
use crate::rules::field::Field;

/// Before this round, the sides are still marching to meet.
const FIRST_ROUND_JUDGED: u16 = 3;

impl Battle {
    /// When a round of a rout ends with no blood, the team that stands nearest to the middle
    /// scores 1, and learns where its enemies are.
    pub(super) fn judge_waiting(&mut self) {
        let has_bled = std::mem::take(&mut self.has_bled);
        let (config, standing) = (&self.config, self.standing_teams());
        if has_bled || !self.state.judges_waiting(config) || self.state.round < FIRST_ROUND_JUDGED {
            return;
        }
        let (units, middle) = (self.roster.all(), self.board.extent().middle_faces());
        let nearness = |side: SideId| {
            let own = units.iter().filter(|unit| config.are_allies(unit.side, side));
            let gaps = own.flat_map(|unit| middle.iter().map(|face| face.distance(unit.at)));
            gaps.min().map(|gap| u32::MAX - gap)
        };
        let Some(side) = sole_best(&standing, nearness) else { return };
        self.announce(Event::HeldTheMiddle(side));
        self.award(side, 1);
        for unit in units {
            if self.view(side).unit(unit.id).is_none() {
                self.tell_team(side, Event::Glimpsed(unit.outward()));
            }
        }
    }
}
