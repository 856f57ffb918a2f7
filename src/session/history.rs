//! A battle being played: who plays each side, and everything that has been done.

use std::sync::Arc;

use super::mission_context::MissionContext;
use crate::ai::{Difficulty, Thinker};
use crate::model::{Scenario, SideId};
use crate::rules::{Battle, Command, Refusal, Report, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Difficulty),
}

/// One side's turn, as recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub commands: Vec<Command>,
    pub checksum: u64,
    /// Where the turn left the battle, so that a replay still shows it if the rules change.
    pub after: Snapshot,
}

#[derive(Clone)]
pub struct Session {
    pub mission: Option<MissionContext>,
    pub battle: Battle,
    pub players: Vec<Player>,
    pub turns: Vec<Turn>,
    /// The commands of the turn in progress.
    pub pending: Vec<Command>,
    /// The battle before each of the latest commands, as far back as they can all be undone.
    pub undo: Vec<Snapshot>,
}

impl Player {
    pub const ALL: [Self; 4] = [
        Self::Human,
        Self::Computer(Difficulty::Easy),
        Self::Computer(Difficulty::Normal),
        Self::Computer(Difficulty::Hard),
    ];

    /// A human on the first side, against normal opponents.
    pub fn usual(sides: usize) -> Vec<Self> {
        (0..sides)
            .map(|side| if side == 0 { Self::Human } else { Self::Computer(Difficulty::Normal) })
            .collect()
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|player| player.word().eq_ignore_ascii_case(word.trim()))
    }

    /// Its word in files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(difficulty) => difficulty.word(),
        }
    }
}

impl Session {
    /// `players` has one entry for each side of a playable scenario.
    pub fn new(scenario: Arc<Scenario>, players: Vec<Player>, seed: u64) -> Self {
        let battle = Battle::new(scenario, seed);
        let (turns, pending, undo) = Default::default();
        Self { mission: None, battle, players, turns, pending, undo }
    }

    /// The same battle from its start, with other dice.
    pub fn rematch(&self, seed: u64) -> Self {
        let fresh = Self::new(self.battle.scenario().clone(), self.players.clone(), seed);
        Self { mission: self.mission.clone(), ..fresh }
    }

    /// Adds an observer who is told everything.
    pub fn with_spectator(self) -> Self {
        Self { battle: self.battle.with_spectator(), ..self }
    }

    /// The same players in a position that has no history.
    #[cfg(test)]
    pub fn with_battle(&self, battle: Battle) -> Self {
        Self { battle, turns: Vec::new(), pending: Vec::new(), ..self.clone() }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, side: SideId) -> Player {
        self.players[side.index()]
    }

    /// Starts the computer on its next command, if it is a computer's turn.
    pub fn thinker(&self) -> Option<Thinker> {
        let state = self.battle.state();
        let Player::Computer(difficulty) = self.player(state.active) else { return None };
        // A scrambled piece of the seed varies its choices without handing it the dice.
        let ai_seed = self.battle.seed().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let view = self.battle.view(state.active);
        state.outcome.is_none().then(|| Thinker::new(view, difficulty, ai_seed))
    }

    pub fn apply(&mut self, command: Command) -> Result<Report, Refusal> {
        let side = self.battle.state().active;
        let before = (self.player(side) == Player::Human).then(|| self.battle.snapshot());
        let report = self.battle.apply(&command)?;
        match before.filter(|_| report.is_undoable) {
            Some(before) => self.undo.push(before),
            None => self.undo.clear(),
        }
        self.pending.push(command);
        let state = self.battle.state();
        if state.active != side || state.outcome.is_some() {
            let commands = std::mem::take(&mut self.pending);
            self.turns.push(Turn::ending_at(&self.battle, commands));
        }
        Ok(report)
    }

    pub fn has_begun(&self) -> bool {
        !self.turns.is_empty() || !self.pending.is_empty()
    }

    /// The side that ended the battle by giving up, if one did.
    pub fn conceder(&self) -> Option<SideId> {
        let (state, last) = (self.battle.state(), self.turns.last()?.commands.last()?);
        (state.outcome.is_some() && *last == Command::Concede).then_some(state.active)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Takes back the last command, if it rolled no dice and revealed nothing.
    pub fn undo(&mut self) -> bool {
        let restore = |before| Battle::restore(self.battle.scenario().clone(), &before).ok();
        let Some(battle) = self.undo.pop().and_then(restore) else { return false };
        self.battle = battle;
        self.pending.pop();
        true
    }
}

impl Turn {
    pub fn ending_at(battle: &Battle, commands: Vec<Command>) -> Self {
        Self { commands, checksum: battle.checksum(), after: battle.snapshot().without_scouting() }
    }
}
