//! Times the thinking of a game, for `benches/hard_turn.rs`.

use std::path::Path;
use std::time::{Duration, Instant};

use super::game::play_out;
use crate::ai::{Difficulty, SLICE};
use crate::cli::files;
use crate::session::{Player, Session};

/// Plays hard against hard, a slice at a time as the window does. Gives each turn as the number of
/// units that its side had and the time of each of its slices. A command's first slice includes
/// making the `Thinker`.
pub fn time_hard_turns(map: &Path, seed: u64) -> Result<Vec<(usize, Vec<Duration>)>, String> {
    let scenario = files::reading(map).into_scenario().map_err(|it| it.to_string())?;
    let players = vec![Player::Computer(Difficulty::Hard); scenario.config.sides.len()];
    let mut session = Session::new(scenario.into(), players, seed).with_spectator();
    let (mut turns, mut active) = (Vec::new(), None);
    play_out(&mut session, |session| {
        let mut start = Instant::now();
        let mut thinker = session.thinker()?;
        let side = session.battle().state().active;
        if active.replace(side) != Some(side) {
            turns.push((session.battle().view(side).own_units().count(), Vec::new()));
        }
        loop {
            let command = thinker.think(SLICE);
            turns.last_mut()?.1.push(start.elapsed());
            start = Instant::now();
            if command.is_some() {
                return command;
            }
        }
    })?;
    Ok(turns)
}
