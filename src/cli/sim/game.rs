//! Plays one game to its end.

use super::tally::Tally;
use crate::record::Session;
use crate::rules::{Command, View};

/// Every order costs a move or an action, so a turn with more commands than this has stalled.
fn most_commands(view: &View) -> usize {
    view.own_units().map(|unit| usize::from(unit.moves) + 1).sum::<usize>() + 1
}

/// The session needs a spectator. `choose` gives each command, and `None` once the battle is over.
pub fn play_out(
    session: &mut Session,
    choose: impl Fn(&Session) -> Option<Command>,
) -> Result<Tally, String> {
    let scenario = session.battle().scenario().clone();
    let mut tally = Tally::new(&scenario.terms);
    let (mut turn, mut commands_left) = (None, 0);
    while let Some(command) = choose(session) {
        let status = session.battle().status();
        let (round, side) = (status.round, status.active);
        let fault =
            |what: String| format!("in round {round}, {} {what}", scenario.terms.side(side).name);
        if turn.replace((round, side)) != Some((round, side)) {
            commands_left = most_commands(session.battle().view(side));
        }
        commands_left = commands_left.checked_sub(1).ok_or_else(|| fault("stalled".to_owned()))?;
        let report = session
            .apply(command.clone())
            .map_err(|refusal| fault(format!("gave an illegal command, {command:?}: {refusal}")))?;
        tally.count_command(&scenario, &command, report.events(None));
    }
    tally.count_game(session.battle());
    Ok(tally)
}
