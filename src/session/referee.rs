//! Watches over a game that nobody is looking at, so that a fault ends it instead of hanging it.

use super::history::Session;
use crate::model::SideId;
use crate::rules::{Command, Field, Report, View};

/// Every order costs a move, an action or an ability for this turn, so a turn with more commands than this has stalled.
fn most_commands(view: &View) -> usize {
    view.own_units()
        .map(|unit| usize::from(unit.moves) + 1 + view.class(&unit).abilities.len())
        .sum::<usize>()
        + 1
}

#[derive(Default)]
pub struct Referee {
    turn: Option<(u16, SideId, usize)>,
    commands_left: usize,
}

impl Referee {
    /// Carries out a command, or says what is wrong with the side that gave it.
    pub fn apply(&mut self, session: &mut Session, command: &Command) -> Result<Report, String> {
        let (config, state) =
            (session.battle().scenario().config.clone(), session.battle().state());
        let (round, side) = (state.round, state.active);
        let fault = |what: String| format!("in round {round}, {} {what}", config.side(side).name);
        // A trigger may bring fresh units in the middle of a turn.
        let now = (round, side, session.battle().story().fired.len());
        if self.turn.replace(now) != Some(now) {
            self.commands_left = most_commands(session.battle().view(side));
        }
        self.commands_left =
            self.commands_left.checked_sub(1).ok_or_else(|| fault("stalled".to_owned()))?;
        let report = session.apply(command.clone());
        report.map_err(|refusal| fault(format!("gave an illegal command, {command:?}: {refusal}")))
    }
}
