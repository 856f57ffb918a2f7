//! What a run came to.

use super::run::{Ending, Run};

const FOR_A_STOP: u32 = 50;
const FOR_A_VICTORY: u32 = 100;
const FOR_A_HARD_ONE: u32 = 60;
const FOR_A_FOE: u32 = 10;
const FOR_THE_BOSS: u32 = 500;
const FOR_A_SURVIVOR: u32 = 100;
/// The percent more for each tier above the first.
const FOR_A_TIER: u32 = 25;

/// The rest of the story is in the `Run`: `stops_taken`, `battles`, `company`, `fallen` and
/// `relics_held`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Each part of the score that has any points: its words, how many, and the points.
    pub parts: Vec<(&'static str, u32, u32)>,
    pub score: u32,
    /// Over all its battles.
    pub rounds: u32,
    /// The tier that winning it opened, from 1, and the company, by name. `Journal::summary`
    /// gives these three.
    pub opened_tier: Option<u8>,
    pub opened_company: Option<String>,
    /// Whether no earlier run scored as much.
    pub is_best: bool,
}

impl Run {
    /// It serves for a run that is not over, too.
    pub fn summary(&self) -> Summary {
        let won = || self.battles.iter().filter(|it| it.is_won);
        let is_hard = |depth: usize| {
            let stop = self.stops_taken().nth(depth);
            stop.and_then(|it| it.encounter.as_ref()).is_some_and(|it| it.is_hard)
        };
        let has_won = usize::from(self.ending() == Some(Ending::Won));
        let counts = [
            ("Stops reached", self.way.len(), FOR_A_STOP),
            ("Battles won", won().count(), FOR_A_VICTORY),
            ("Hard roads won", won().filter(|it| is_hard(it.depth)).count(), FOR_A_HARD_ONE),
            ("Foes felled", self.battles.iter().map(|it| usize::from(it.kills)).sum(), FOR_A_FOE),
            ("Stronghold taken", has_won, FOR_THE_BOSS),
            ("Brought home", has_won * self.company.len(), FOR_A_SURVIVOR),
        ];
        let mut parts = Vec::from_iter(
            counts.map(|(words, count, each)| (words, count as u32, count as u32 * each)),
        );
        let (plain, tier) = (parts.iter().map(|it| it.2).sum::<u32>(), u32::from(self.code.tier()));
        let more = (plain / 2).saturating_mul(FOR_A_TIER * (tier - 1)) / 50;
        parts.push(("Tier", tier, more));
        parts.retain(|it| it.2 > 0);
        let rounds = self.battles.iter().map(|it| u32::from(it.rounds)).sum();
        Summary { parts, score: plain + more, rounds, ..Summary::default() }
    }
}
