//! `ninefold sim`: the computer plays itself, with no window.

mod expedition;
mod fixture;
mod game;
mod report;
mod tally;
mod timing;

use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;

use self::expedition::{Batch, Runs};
use self::fixture::Wanted;
use self::tally::Tally;
pub use self::timing::time_hard_turns;
use super::files;
use super::output::{Answer, Failure};
use crate::ai::Difficulty;
use crate::model::Scenario;
use crate::session::{Player, Session};

#[derive(clap::Args)]
pub struct Sim {
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    runs: Runs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first game; each further game takes the next number
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Who plays each side, in order: easy, normal or hard. One name stands for every side, but a mission's other sides keep their own levels
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "normal", value_parser = parse_difficulty)]
    ai: Vec<Difficulty>,
    /// This side, from 1, never raises, bars or brings down anything, and plays as well as it can without
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    without_works: Option<u8>,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Replace replays that are already in that folder
    #[arg(long, requires = "record")]
    force: bool,
    /// How many games to play at once. The result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn parse_difficulty(word: &str) -> Result<Difficulty, &'static str> {
    let named = Difficulty::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word.trim()));
    named.ok_or("expected easy, normal or hard")
}

pub fn run(sim: &Sim) -> Result<Answer, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(sim.threads.map_or(0, usize::from));
    let pool = pool
        .build()
        .map_err(|error| Failure::bad_input(format!("cannot start threads: {error}")))?;
    if let Some(content) = sim.runs.content(&sim.wanted.map)? {
        let batch = sim.batch()?;
        return pool.install(|| sim.runs.play(&content, &batch));
    }
    let fixture = sim.wanted.fixture()?;
    let scenario = fixture.scenario(sim.seed).map_err(Failure::bad_input)?;
    let players = sim.players(scenario.config.sides.len(), &fixture.levels)?;
    // It draws only when stderr is a terminal.
    let progress = ProgressBar::new(sim.games.into());
    let play = |index: u32| {
        let seed = sim.seed.wrapping_add(index.into());
        let tally = sim.play(&fixture.scenario(seed)?, &players, seed);
        progress.inc(1);
        tally
    };
    let total = pool.install(|| {
        let games = (0..sim.games).into_par_iter().map(play);
        games.try_reduce(|| Tally::new(&scenario.config), |sum, more| Ok(sum.plus(more)))
    });
    progress.finish_and_clear();
    let title = if fixture.is_generated() { "Generated maps" } else { &scenario.config.name };
    Ok(report::answer(title, &scenario.config, &players, &total.map_err(Failure::bad_input)?))
}

impl Sim {
    fn batch(&self) -> Result<Batch<'_>, Failure> {
        let (&[level], None, true) = (&self.ai[..], self.without_works, self.wanted.is_plain())
        else {
            let cause =
                "an expedition takes one --ai, for the company, and none of the options for maps";
            return Err(Failure::usage(cause.into()));
        };
        let record = self.record.as_deref().map(|folder| (folder, self.force));
        Ok(Batch { games: self.games, seed: self.seed, level, record })
    }

    fn players(&self, sides: usize, levels: &[Player]) -> Result<Vec<Player>, Failure> {
        let named = self.ai.len();
        if named != 1 && named != sides {
            return Err(Failure::usage(format!(
                "--ai names {named}, but the map has {sides} sides"
            )));
        }
        if let Some(side) = self.without_works.filter(|&side| usize::from(side) > sides) {
            return Err(Failure::usage(format!(
                "--without-works names side {side}, but the map has {sides} sides"
            )));
        }
        let asked = |side: usize| self.ai.get(side).copied().map(Player::Computer);
        let given = |side| asked(side).or(levels.get(side).copied()).or(asked(0));
        Ok((0..sides).filter_map(given).collect())
    }

    fn play(
        &self,
        scenario: &Arc<Scenario>,
        players: &[Player],
        seed: u64,
    ) -> Result<Tally, String> {
        let mut session = Session::new(scenario.clone(), players.to_vec(), seed);
        let tally = game::play_out(&mut session, |session| {
            let may_work = self.without_works != Some(session.battle().state().active.0 + 1);
            Some(session.thinker_that(may_work)?.decide())
        });
        // A game that went wrong is the one most worth watching.
        if let Some(folder) = &self.record {
            let map = self.wanted.name();
            let levels: Vec<&str> = players.iter().map(|player| player.word()).collect();
            let path = folder.join(format!("{map}-{}-{seed}.ron", levels.join("-")));
            files::create(&path, &session.replay().to_text(), self.force)?;
        }
        tally.map_err(|fault| format!("the game with seed {seed} went wrong: {fault}"))
    }
}
