//! The whole file. A save is a replay with the present position added.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::command::{command_text, parse_command};
use super::position::{StoredState, StoredTurn};
use super::stats::StoredStats;
use super::words::each;
use crate::formats::versioned::{self, RecordError};
use crate::formats::{Source, read_accepted};
use crate::model::{Edition, Scenario};
use crate::rules::{Battle, Snapshot};
use crate::session::battle_stats::BattleStats;
use crate::session::history::{Player, Session, Turn};
use crate::session::mission_context::MissionContext;
use crate::session::replay::Replay;

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    Save,
    Replay,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: u32,
    /// Of the rules. Version 1 has none, and was played under the first.
    #[serde(default = "first_edition")]
    edition: u32,
    kind: Kind,
    seed: u64,
    players: Vec<String>,
    /// The map and class files, line by line.
    map: Vec<String>,
    classes: Vec<String>,
    turns: Vec<StoredTurn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    present: Option<Present>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Present {
    commands: Vec<String>,
    state: StoredState,
    undo: Vec<StoredState>,
    /// Version 1 has none, so they are counted again.
    #[serde(default)]
    stats: Option<StoredStats>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    posting: Option<MissionContext>,
}

const fn first_edition() -> u32 {
    Edition::First.number()
}

impl Record {
    fn read(text: &str) -> Result<(Self, Edition), RecordError> {
        let record: Self = versioned::read(text, VERSION)?;
        let edition =
            Edition::from_repr(record.edition).ok_or(RecordError::UnknownRules(record.edition))?;
        Ok((record, edition))
    }

    fn new(
        scenario: &Scenario,
        players: &[Player],
        seed: u64,
        turns: &[Turn],
        present: Option<Present>,
    ) -> Self {
        let lines = |text: &str| text.split('\n').map(str::to_owned).collect();
        Self {
            version: VERSION,
            edition: scenario.config.edition.number(),
            kind: if present.is_some() { Kind::Save } else { Kind::Replay },
            seed,
            players: players.iter().map(|player| player.word().to_owned()).collect(),
            map: lines(&scenario.map_text),
            classes: lines(&scenario.classes_text),
            turns: turns.iter().map(StoredTurn::new).collect(),
            present,
        }
    }

    fn to_text(&self) -> String {
        versioned::write(self)
    }

    fn replay(&self, edition: Edition) -> Result<Replay, String> {
        let map = Source::new("its map", &self.map.join("\n"));
        let scenario = read_accepted(&map, &Source::new("its classes", &self.classes.join("\n")))
            .map_err(|errors| errors.lines().next().unwrap_or_default().to_owned())?;
        let scenario = Arc::new(scenario.under(edition));
        let players: Vec<Player> = each(&self.players, |word| {
            Player::named(word).ok_or_else(|| format!("unknown player {word:?}"))
        })?;
        if !scenario.is_playable() || players.len() != scenario.config.sides.len() {
            return Err("its players do not match its sides".to_owned());
        }
        let mut turns: Vec<Turn> = each(&self.turns, |turn| {
            let turn = turn.read(self.seed)?;
            sound(turn.after, &scenario).map(|after| Turn { after, ..turn })
        })?;
        if self.version == 1 {
            find_traces(Battle::new(scenario.clone(), self.seed), &mut turns);
        }
        Ok(Replay { scenario, players, seed: self.seed, turns })
    }

    fn session(&self, edition: Edition, present: &Present) -> Result<Session, String> {
        let Replay { scenario, players, seed, turns } = self.replay(edition)?;
        let position = |state: &StoredState| {
            let mut position = state.read(seed)?;
            if let Some(last) = turns.last().filter(|_| self.version == 1) {
                position.take_traces_of(&last.after);
            }
            sound(position, &scenario)
        };
        let mut session = Session {
            stats: BattleStats::default(),
            mission: present.posting.clone(),
            expedition: None,
            undo: each(&present.undo, position)?,
            pending: each(&present.commands, |text| parse_command(text))?,
            battle: Battle::restore(scenario.clone(), &position(&present.state)?)?,
            players,
            turns,
        };
        session.stats = match &present.stats {
            Some(stats) => stats.read()?,
            None => session.recount(),
        };
        Ok(session)
    }
}

/// Version 1 kept no marks of battle, so they are found by playing it, for as long as it plays true.
fn find_traces(mut battle: Battle, turns: &mut [Turn]) {
    for turn in turns {
        let is_played = turn.commands.iter().all(|command| battle.apply(command).is_ok());
        if !is_played || battle.checksum() != turn.checksum {
            return;
        }
        turn.after.take_traces_of(&battle.snapshot());
    }
}

fn sound(snapshot: Snapshot, scenario: &Scenario) -> Result<Snapshot, String> {
    snapshot.fault(scenario).map_or(Ok(snapshot), |cause| Err(cause.to_owned()))
}

impl Session {
    /// A digest of its dice and its first commands, if it has that many.
    pub fn digest_of_first(&self, count: usize) -> Option<u64> {
        let commands = self.turns.iter().flat_map(|turn| &turn.commands).chain(&self.pending);
        let lines = Vec::from_iter(commands.take(count).map(command_text));
        let seed = self.battle.seed().to_string();
        (lines.len() == count).then(|| versioned::digest(&[&seed, "\n", &lines.join("\n")]))
    }

    pub fn to_text(&self) -> String {
        let present = Present {
            commands: self.pending.iter().map(command_text).collect(),
            state: StoredState::new(&self.battle.snapshot()),
            undo: self.undo.iter().map(StoredState::new).collect(),
            stats: Some(StoredStats::new(&self.stats)),
            posting: self.mission.clone(),
        };
        let battle = &self.battle;
        Record::new(battle.scenario(), &self.players, battle.seed(), &self.turns, Some(present))
            .to_text()
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let (record, edition) = Record::read(text)?;
        let present =
            record.present.as_ref().ok_or_else(|| "it is a replay, not a save".to_owned());
        present.and_then(|present| record.session(edition, present)).map_err(RecordError::Damaged)
    }
}

impl Replay {
    pub fn to_text(&self) -> String {
        Record::new(&self.scenario, &self.players, self.seed, &self.turns, None).to_text()
    }

    /// Reads a replay, or the battle so far from a save.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let (record, edition) = Record::read(text)?;
        let replay = match &record.present {
            Some(present) => record.session(edition, present).map(|session| session.replay()),
            None => record.replay(edition),
        };
        replay.map_err(RecordError::Damaged)
    }
}
