//! `ninefold sim expedition`: the computer plays whole runs.

mod play;
mod policy;
mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;

use self::play::Plan;
use crate::ai::Difficulty;
use crate::cli::files;
use crate::cli::output::{Answer, Failure};
use crate::expedition::Run;
use crate::formats::{Errors, read_expedition};
use crate::model::{Expedition, is_same_name};
use crate::platform::read_source;
use crate::session::Session;

/// The arguments that only expeditions have.
#[derive(clap::Args)]
pub struct Runs {
    /// For `expedition`: a file to use in place of the built-in content
    file: Option<PathBuf>,
    /// For `expedition`: the tier, from 1 [default: 1]
    #[arg(long, value_name = "T")]
    tier: Option<u8>,
    /// For `expedition`: a company's name, or its number from 1 [default: each in turn]
    #[arg(long, value_name = "C")]
    company: Option<String>,
}

/// The arguments that they share with battles.
pub struct Batch<'a> {
    pub games: u32,
    pub seed: u64,
    pub level: Difficulty,
    /// The folder for replays, and whether those in it may be replaced.
    pub record: Option<(&'a Path, bool)>,
}

impl Runs {
    /// `None` if `map` is not an expedition.
    pub fn content(&self, map: &Path) -> Result<Option<Arc<Expedition>>, Failure> {
        let reading = match (files::expedition(map), &self.file) {
            (Some(_), Some(file)) => {
                read_expedition(&read_source(file).map_err(Failure::bad_input)?)
            }
            (Some(reading), None) => reading,
            (None, None) if self.tier.is_none() && self.company.is_none() => return Ok(None),
            (None, _) => {
                return Err(Failure::usage(
                    "a second file, --tier and --company are for `sim expedition`".into(),
                ));
            }
        };
        reading
            .expedition
            .map(Some)
            .ok_or_else(|| Failure::bad_input(Errors::among(&reading.findings)))
    }

    fn company_in(&self, content: &Expedition) -> Result<Option<usize>, Failure> {
        let Some(wanted) = self.company.as_deref().map(str::trim) else { return Ok(None) };
        let names = Vec::from_iter(content.companies.iter().map(|it| it.name.as_str()));
        let is_wanted = |&index: &usize| {
            let (name, number) = (names[index], (index + 1).to_string());
            [name, name.trim_start_matches("The "), &number]
                .iter()
                .any(|it| is_same_name(it, wanted))
        };
        let fault = || Failure::usage(format!("--company must be one of: {}", names.join(", ")));
        (0..names.len()).find(is_wanted).map(Some).ok_or_else(fault)
    }

    pub fn play(&self, content: &Arc<Expedition>, batch: &Batch<'_>) -> Result<Answer, Failure> {
        let (tier, tiers) = (self.tier.unwrap_or(1), content.tiers.len());
        if !(1..=tiers).contains(&tier.into()) {
            return Err(Failure::usage(format!("--tier must be from 1 to {tiers}")));
        }
        let (company, level) = (self.company_in(content)?, batch.level);
        let record = |run: &Run, session: &Session| {
            let Some((folder, force)) = batch.record else { return Ok(()) };
            let name = format!("expedition-{}-{}-{}.ron", level.word(), run.code, run.way.len());
            files::create(&folder.join(name), &session.replay().to_text(), force)
        };
        let plan = Plan { content, tier, level, record: &record };
        let progress = ProgressBar::new(batch.games.into());
        let play = |index: u32| {
            let seed = batch.seed.wrapping_add(index.into());
            let in_turn = (seed % content.companies.len() as u64) as usize;
            plan.play(seed, company.unwrap_or(in_turn)).inspect(|_| progress.inc(1))
        };
        let all: Result<Vec<_>, String> = (0..batch.games).into_par_iter().map(play).collect();
        progress.finish_and_clear();
        let title = format!("Expeditions on tier {tier}, played by {}", level.word());
        Ok(report::answer(&title, content, &all.map_err(Failure::bad_input)?))
    }
}
