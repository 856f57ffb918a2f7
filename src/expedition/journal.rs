//! All that a player's expeditions leave behind: the latest run, those before, and what is open.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::{Code, CodeError};
use super::run::{Choice, ChoiceError, Ending, Run};
use super::summary::Summary;
use crate::formats::versioned::{self, RecordError};
use crate::model::Expedition;
use crate::session::Session;

const VERSION: u32 = 1;
/// How many companies are open before any win.
const FIRST_COMPANIES: usize = 2;
const MOST_PAST: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    version: u32,
    /// When it last changed, in seconds since 1970.
    pub played_at: u64,
    pub wins: u32,
    /// The highest that has been won, or 0.
    pub best_tier: u8,
    pub best_score: u32,
    /// Newest first. The latest run is among them once it is over.
    pub past: Vec<Past>,
    /// The latest. When it is over it stays, for its summary, until another is begun.
    pub run: Option<Run>,
}

/// A run that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Past {
    pub code: Code,
    /// Its name.
    pub company: String,
    pub ending: Ending,
    /// How many it reached.
    pub stops: usize,
    pub score: u32,
    is_best: bool,
    opened_tier: Option<u8>,
    opened_company: Option<String>,
}

impl Default for Journal {
    fn default() -> Self {
        let (past, run) = Default::default();
        Self { version: VERSION, played_at: 0, wins: 0, best_tier: 0, best_score: 0, past, run }
    }
}

impl Journal {
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let mut journal: Self = versioned::read(text, VERSION)?;
        if journal.past.len() > MOST_PAST {
            let cause = format!("it has more than the limit of {MOST_PAST} past runs");
            return Err(RecordError::Damaged(cause));
        }
        if let Some(cause) = journal.run.as_ref().and_then(Run::fault) {
            return Err(RecordError::Damaged(cause.to_owned()));
        }
        journal.run.iter_mut().for_each(Run::fit_wounds);
        Ok(journal)
    }

    pub fn to_text(&self) -> String {
        versioned::write(self)
    }

    /// The run that is not over, if there is one.
    pub fn under_way(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.ending().is_none())
    }

    /// The highest tier that may be chosen, from 1. A code opens its own tier, whatever this is.
    pub fn open_tiers(&self, content: &Expedition) -> u8 {
        self.best_tier.saturating_add(1).min(content.tiers.len() as u8)
    }

    /// How many of the content's companies, from the first, may be chosen. Each win opens one.
    pub fn open_companies(&self, content: &Expedition) -> usize {
        FIRST_COMPANIES.saturating_add(self.wins as usize).min(content.companies.len())
    }

    /// The run that beginning this code would give up, so that the player can be asked first.
    pub fn at_stake(&self, code: Code) -> Option<&Run> {
        self.under_way().filter(|run| run.code != code && run.company_id.is_some())
    }

    /// Begins a run, and gives up any other. If this code's is under way, it stays as it is.
    pub fn begin(&mut self, content: &Arc<Expedition>, code: Code) -> Result<(), CodeError> {
        if self.under_way().is_none_or(|run| run.code != code) {
            let mut run = Run::new(content, code, self.open_companies(content))?;
            run.number = self.run.as_ref().map_or(1, |last| last.number.wrapping_add(1));
            _ = self.choose(Choice::GiveUp);
            self.run = Some(run);
        }
        Ok(())
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), ChoiceError> {
        self.run.as_mut().ok_or(ChoiceError::NotOpen)?.choose(choice)?;
        self.close();
        Ok(())
    }

    /// As `Run::record`.
    pub fn record(&mut self, session: &Session) -> bool {
        let is_own = self.run.as_mut().is_some_and(|run| run.record(session));
        if is_own {
            self.close();
        }
        is_own
    }

    /// Of the latest run, with what it opened if it is over.
    pub fn summary(&self) -> Option<Summary> {
        let run = self.run.as_ref()?;
        let is_closed = run.ending().is_some() && run.company_id.is_some();
        Some(match self.past.first().filter(|_| is_closed).cloned() {
            Some(Past { is_best, opened_tier, opened_company, .. }) => {
                Summary { is_best, opened_tier, opened_company, ..run.summary() }
            }
            None => run.summary(),
        })
    }

    /// Enters the run among the past ones, if the step that it has just taken was its last.
    fn close(&mut self) -> Option<()> {
        let run = self.run.as_ref()?;
        let (ending, content, score) = (run.ending()?, run.content(), run.summary().score);
        let company = content.company(run.company_id.as_ref()?)?.name.clone();
        let (tiers, companies) = (self.open_tiers(content), self.open_companies(content));
        if ending == Ending::Won {
            self.wins = self.wins.saturating_add(1);
            self.best_tier = self.best_tier.max(run.code.tier());
        }
        let opened = content.companies.get(companies).filter(|_| ending == Ending::Won);
        let past = Past {
            code: run.code,
            company,
            ending,
            stops: run.way.len(),
            score,
            is_best: score > self.best_score,
            opened_tier: Some(self.open_tiers(content)).filter(|&now| now > tiers),
            opened_company: opened.map(|it| it.name.clone()),
        };
        self.best_score = self.best_score.max(score);
        self.past.insert(0, past);
        self.past.truncate(MOST_PAST);
        Some(())
    }
}
