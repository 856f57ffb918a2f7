//! Plays one run to its end.

use std::sync::Arc;

use super::policy;
use crate::ai::Difficulty;
use crate::cli::sim::game;
use crate::expedition::{Choice, Code, Offer, Run, Stage};
use crate::formats::{Source, read_map};
use crate::mapgen::Random;
use crate::model::{COMPANY, Expedition, Scenario};
use crate::session::{Player, Session};

/// A run, and what its own record does not keep.
pub struct Played {
    pub run: Run,
    /// Each relic that was offered when a relic was taken, and whether it was the one.
    pub relics: Vec<(String, bool)>,
    pub fault: Option<Fault>,
}

pub enum Fault {
    Stall(String),
    Unwinnable(String),
}

pub struct Plan<'a> {
    pub content: &'a Arc<Expedition>,
    pub tier: u8,
    pub level: Difficulty,
    /// It is handed each finished battle.
    pub record: &'a (dyn Fn(&Run, &Session) -> Result<(), String> + Sync),
}

/// `check` warns of an objective or an enemy that cannot be reached, so any finding counts.
fn why_unwinnable(scenario: &Scenario) -> Option<String> {
    let findings = read_map(&Source::new(&scenario.config.name, &scenario.map_text)).findings;
    findings.first().map(|found| found.headline())
}

impl Plan<'_> {
    pub fn play(&self, seed: u64, company: usize) -> Result<Played, String> {
        let code = Code::fresh(seed, self.tier);
        let run = Run::new(self.content, code, usize::MAX).map_err(|it| it.to_string())?;
        let (mut played, lots) =
            (Played { run, relics: Vec::new(), fault: None }, &mut Random::new(seed));
        while played.fault.is_none() {
            let run = &played.run;
            let choice = match run.stage() {
                Stage::Company(_) => Choice::Company(company),
                Stage::Road(open) => Choice::Go(policy::road(run, &open, lots)),
                Stage::Reward { reward, offers, .. } => {
                    let taken = policy::offer(run, reward, offers, lots);
                    for (index, offer) in offers.iter().enumerate() {
                        if let (Offer::Relic(id), Offer::Relic(_)) = (offer, &offers[taken]) {
                            played.relics.push((id.clone(), index == taken));
                        }
                    }
                    Choice::Take(taken)
                }
                Stage::Battle => {
                    played.fault = self.fight(&mut played.run)?;
                    continue;
                }
                Stage::Over(_) => break,
            };
            played.fault =
                played.run.choose(choice).err().map(|it| Fault::Unwinnable(it.to_string()));
        }
        Ok(played)
    }

    fn fight(&self, run: &mut Run) -> Result<Option<Fault>, String> {
        let given = run.battle().map_err(|it| it.to_string())?;
        let (scenario, mut players) = (given.battle().scenario(), given.players().to_vec());
        if let Some(cause) = why_unwinnable(scenario) {
            return Ok(Some(Fault::Unwinnable(cause)));
        }
        players[COMPANY.index()] = Player::Computer(self.level);
        let mut session = Session::new(scenario.clone(), players, given.battle().seed());
        session.expedition = given.expedition;
        let played = game::play_out(&mut session, |it| Some(it.thinker()?.decide()));
        (self.record)(run, &session)?;
        let is_taken_in = played.is_ok() && run.record(&session);
        Ok((!is_taken_in).then(|| Fault::Stall(played.err().unwrap_or_default())))
    }
}
