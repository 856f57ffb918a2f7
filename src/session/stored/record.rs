//! The whole file. A save is a replay with the present position added, and its turns' left out.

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
/// More than four sides can play in the most rounds that a map may have.
const MOST_TURNS: usize = 5000;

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
    /// The positions that undo goes back to, oldest first. Version 1 has them all.
    undo: Vec<StoredState>,
    /// How many more there are, which the last commands lead through.
    #[serde(default)]
    more_undo: usize,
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
        turns: Vec<StoredTurn>,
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
            turns,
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
        let mut turns = self.turns(&scenario)?;
        if self.version == 1 {
            find_traces(Battle::new(scenario.clone(), self.seed), &mut turns);
        }
        Ok(Replay { scenario, players, seed: self.seed, turns })
    }

    /// A turn with no position is played to find it. If it goes otherwise than it did, its checksum will tell.
    fn turns(&self, scenario: &Arc<Scenario>) -> Result<Vec<Turn>, String> {
        if self.turns.len() > MOST_TURNS {
            return Err(format!("it has more than the limit of {MOST_TURNS} turns"));
        }
        let (mut turns, mut playing): (Vec<Turn>, Option<Battle>) = (Vec::new(), None);
        for stored in &self.turns {
            let turn = stored.read(&mut |commands| {
                let last = playing.take();
                if let Some(position) = stored.position() {
                    return sound(position.read(self.seed)?, scenario);
                }
                let battle = playing.insert(match (last, turns.last()) {
                    (Some(battle), _) => battle,
                    (None, Some(turn)) => Battle::restore(scenario.clone(), &turn.after)?,
                    (None, None) => Battle::new(scenario.clone(), self.seed),
                });
                commands.iter().for_each(|command| _ = battle.apply(command));
                Ok(battle.snapshot().without_scouting())
            })?;
            turns.push(turn);
        }
        Ok(turns)
    }

    fn session(
        &self,
        edition: Edition,
        present: &Present,
        steps: &[&str],
    ) -> Result<Session, String> {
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
            stored_positions: self.turns.iter().take_while(|it| it.position().is_some()).count(),
            players,
            turns,
        };
        session.undo.extend(more_undo(&session, present.more_undo)?);
        session.stats = match &present.stats {
            Some(stats) => stats.read()?,
            None => session.recount(),
        };
        steps.iter().try_for_each(|step| session.take_step(step))?;
        Ok(session)
    }
}

/// The `count` positions between the last that undo knows of and the present one.
fn more_undo(session: &Session, count: usize) -> Result<Vec<Snapshot>, String> {
    const IMPOSSIBLE: &str = "a step to undo is impossible";
    let Some(known) = session.undo.last().filter(|_| count > 0) else { return Ok(Vec::new()) };
    let first = session.pending.len().checked_sub(count.saturating_add(1)).ok_or(IMPOSSIBLE)?;
    let mut battle = Battle::restore(session.battle.scenario().clone(), known)?;
    let position = |command| {
        battle.apply(command).map_err(|_| IMPOSSIBLE)?;
        Ok(battle.snapshot())
    };
    session.pending[first..first + count].iter().map(position).collect()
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
            undo: self.undo.iter().take(1).map(StoredState::new).collect(),
            more_undo: self.undo.len().saturating_sub(1),
            stats: Some(StoredStats::new(&self.stats)),
            posting: self.mission.clone(),
        };
        let turn = |(index, turn)| StoredTurn::new(turn, index < self.stored_positions);
        let (battle, turns) = (&self.battle, self.turns.iter().enumerate().map(turn).collect());
        Record::new(battle.scenario(), &self.players, battle.seed(), turns, Some(present)).to_text()
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let (text, steps) = versioned::split_additions(text);
        let (record, edition) = Record::read(text)?;
        let present =
            record.present.as_ref().ok_or_else(|| "it is a replay, not a save".to_owned());
        present
            .and_then(|present| record.session(edition, present, &steps))
            .map_err(RecordError::Damaged)
    }
}

impl Replay {
    pub fn to_text(&self) -> String {
        let turns = self.turns.iter().map(|turn| StoredTurn::new(turn, true)).collect();
        Record::new(&self.scenario, &self.players, self.seed, turns, None).to_text()
    }

    /// Reads a replay, or the battle so far from a save.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let (text, steps) = versioned::split_additions(text);
        let (record, edition) = Record::read(text)?;
        let replay = match &record.present {
            Some(present) => {
                record.session(edition, present, &steps).map(|session| session.replay())
            }
            None => record.replay(edition),
        };
        replay.map_err(RecordError::Damaged)
    }
}
