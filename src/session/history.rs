//! A battle being played: who plays each side, and everything that has been done.

use std::sync::Arc;

use super::battle_stats::{BattleStats, ChallengeStanding};
use super::leg::Leg;
use super::mission_context::MissionContext;
use crate::ai::{Difficulty, Thinker};
use crate::model::{BattleConfig, COMPANY, Edition, Scenario, SideId};
use crate::rules::{Battle, Command, Event, Refusal, Report, Snapshot, Speech, UnitId};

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
    pub expedition: Option<Leg>,
    pub(super) battle: Battle,
    pub(super) players: Vec<Player>,
    pub(super) turns: Vec<Turn>,
    /// How many of them came from a file with their positions. A save keeps those; the rest it
    /// finds again by playing.
    pub(super) stored_positions: usize,
    /// The commands of the turn in progress.
    pub(super) pending: Vec<Command>,
    /// The battle before each of the latest commands, as far back as they can all be undone.
    pub(super) undo: Vec<Snapshot>,
    /// What can be undone harms nobody, so undo leaves these alone.
    pub(super) stats: BattleStats,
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

    /// The teams that have a human in them, each by its first human's side.
    pub fn human_teams(players: &[Self], config: &BattleConfig) -> Vec<SideId> {
        let is_human = |side: &SideId| players.get(side.index()) == Some(&Self::Human);
        config.one_of_each_team(config.side_ids().filter(is_human))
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
        let (turns, pending, undo, stats) = Default::default();
        Self {
            mission: None,
            expedition: None,
            battle,
            players,
            turns,
            stored_positions: 0,
            pending,
            undo,
            stats,
        }
    }

    /// The same battle from its start, with other dice and under today's rules.
    pub fn rematch(&self, seed: u64) -> Self {
        let scenario = Arc::new(self.battle.scenario().under(Edition::LATEST));
        let fresh = Self::new(scenario, self.players.clone(), seed);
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
        self.thinker_that(true)
    }

    /// The same, for a computer that may or may not give works.
    pub fn thinker_that(&self, may_work: bool) -> Option<Thinker> {
        let state = self.battle.state();
        let Player::Computer(difficulty) = self.player(state.active) else { return None };
        // A scrambled piece of the seed varies its choices without handing it the dice.
        let ai_seed = self.battle.seed().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let view = self.battle.view(state.active);
        state.outcome.is_none().then(|| Thinker::with_works(view, difficulty, ai_seed, may_work))
    }

    pub fn apply(&mut self, command: Command) -> Result<Report, Refusal> {
        let side = self.battle.state().active;
        let before = (self.player(side) == Player::Human).then(|| self.battle.snapshot());
        let report = self.battle.apply(&command)?;
        match before.filter(|_| report.is_undoable) {
            Some(before) => self.undo.push(before),
            None => self.undo.clear(),
        }
        self.stats.count(&report.blows);
        self.pending.push(command);
        let state = self.battle.state();
        if state.active != side || state.outcome.is_some() {
            let commands = std::mem::take(&mut self.pending);
            self.turns.push(Turn::ending_at(&self.battle, commands));
        }
        Ok(report)
    }

    pub fn stats(&self) -> &BattleStats {
        &self.stats
    }

    pub fn challenge_standing(&self) -> Option<ChallengeStanding> {
        Some(self.stats.standing(self.battle.scenario().config.challenge?, &self.battle))
    }

    /// Whether the first side has won, and met the map's challenge in doing so.
    pub fn has_met_challenge(&self) -> bool {
        self.battle.is_won_by(COMPANY)
            && self.challenge_standing().is_some_and(|standing| standing.is_met)
    }

    /// The battle as its map draws it, with a spectator if this one has.
    pub fn unopened(&self) -> Battle {
        let battle = Battle::unopened(self.battle.scenario().clone(), self.battle.seed());
        if self.battle.view_for(None).is_some() { battle.with_spectator() } else { battle }
    }

    /// Plays the battle so far again, under its own edition of the rules, and hands over what came
    /// of its opening and of each command. Only a file that was changed by hand can make it stop short.
    pub fn retell(&self, mut hear: impl FnMut(&Report)) {
        let mut battle = self.unopened();
        hear(&battle.open());
        let commands = self.turns.iter().flat_map(|turn| &turn.commands).chain(&self.pending);
        for report in commands.map_while(|command| battle.apply(command).ok()) {
            hear(&report);
        }
    }

    /// What a side has heard since it gave its last command, and so may not have read.
    pub fn last_lines(&self, side: SideId) -> Vec<Speech> {
        let (mut lines, mut active) = (Vec::new(), SideId(0));
        if self.battle.scenario().triggers.is_empty() {
            return lines;
        }
        self.retell(|report| {
            if active == side {
                lines.clear();
            }
            for event in report.events(Some(side)) {
                if let Event::Said(speech) = event {
                    lines.push(speech.clone());
                } else if let Event::TurnBegan { side, .. } = *event {
                    active = side;
                }
            }
        });
        lines
    }

    /// The tallies, for a save that has none. Who has fallen is read from the stored positions,
    /// so that is right even if the commands do not lead there.
    pub(super) fn recount(&self) -> BattleStats {
        let (scenario, now) = (self.battle.scenario(), self.battle.snapshot());
        let mut stats = BattleStats::default();
        self.retell(|report| stats.count(&report.blows));
        let opening = (0..).map(UnitId).zip(scenario.placements.iter().map(|unit| unit.side));
        let later = self.turns.iter().flat_map(|turn| &turn.after.units).map(|it| (it.id, it.side));
        for (id, side) in opening.chain(later) {
            if !now.state.is_out[side.index()]
                && now.units.binary_search_by_key(&id, |it| it.id).is_err()
            {
                stats.deeds.entry(id).or_default().has_fallen = true;
            }
        }
        stats
    }

    pub fn has_begun(&self) -> bool {
        !self.turns.is_empty() || !self.pending.is_empty()
    }

    /// The side that ended the battle by giving up, if one did.
    pub fn conceder(&self) -> Option<SideId> {
        let (state, last) = (self.battle.state(), self.turns.last()?.commands.last()?);
        (state.outcome.is_some() && *last == Command::Concede).then_some(state.active)
    }

    /// How many of its commands are past undoing.
    pub fn settled_commands(&self) -> usize {
        let given: usize = self.turns.iter().map(|turn| turn.commands.len()).sum();
        (given + self.pending.len()).saturating_sub(self.undo.len())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// What came of the command that `undo` would take back.
    pub fn last_report(&self) -> Option<Report> {
        let mut before = Battle::restore(self.battle.scenario().clone(), self.undo.last()?).ok()?;
        before.apply(self.pending.last()?).ok()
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
    pub(super) fn ending_at(battle: &Battle, commands: Vec<Command>) -> Self {
        Self { commands, checksum: battle.checksum(), after: battle.snapshot().without_scouting() }
    }
}
