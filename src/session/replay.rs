//! A recorded battle: checking it against the rules, and winding to any point of it.

use std::sync::Arc;

use super::history::{Player, Session, Turn};
use crate::model::{Scenario, SideId};
use crate::rules::{Battle, Command, Event, Refusal, View};

const LEAD_UP_TURNS: usize = 6;

#[derive(Clone)]
pub struct Replay {
    pub scenario: Arc<Scenario>,
    pub players: Vec<Player>,
    pub seed: u64,
    pub turns: Vec<Turn>,
}

/// A moment of a replay: after `turn` whole turns, and `command` commands of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub turn: usize,
    pub command: usize,
}

pub struct Verification {
    /// Of each turn that could be played, up to the first that differs from the record.
    pub checksums: Vec<u64>,
    /// That turn, from 0, and how it differs.
    pub mismatch: Option<(usize, Mismatch)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Refused(Refusal),
    Checksum,
    /// The units, the board, the score, the winner or what a side remembers.
    Position,
}

impl Session {
    /// Everything played so far.
    pub fn replay(&self) -> Replay {
        let mut turns = self.turns.clone();
        if !self.pending.is_empty() {
            turns.push(Turn::ending_at(&self.battle, self.pending.clone()));
        }
        let (scenario, players) = (self.battle.scenario().clone(), self.players.clone());
        Replay { scenario, players, seed: self.battle.seed(), turns }
    }
}

impl Replay {
    /// Plays the commands again, and compares each turn with all that is stored of it.
    pub fn verify(&self) -> Verification {
        let mut battle = Battle::new(self.scenario.clone(), self.seed);
        let mut checksums = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            let mismatch = match turn.commands.iter().try_for_each(|it| battle.apply(it).map(drop))
            {
                Err(refusal) => Mismatch::Refused(refusal),
                Ok(()) => {
                    checksums.push(battle.checksum());
                    // A later release may leave other marks on the ground.
                    let mut position = battle.snapshot().without_scouting();
                    position.take_traces_of(&turn.after);
                    if battle.checksum() != turn.checksum {
                        Mismatch::Checksum
                    } else if position != turn.after {
                        Mismatch::Position
                    } else {
                        continue;
                    }
                }
            };
            return Verification { checksums, mismatch: Some((index, mismatch)) };
        }
        Verification { checksums, mismatch: None }
    }

    /// The moments that an observer can stop at: one after each command that it was told of, so that
    /// their number says nothing of what it missed. From turn `verified` on, only whole turns.
    pub fn stops(&self, observer: Option<SideId>, verified: usize) -> Vec<Step> {
        let (mut battle, mut stops) = (self.battle_at(Step::default()), vec![Step::default()]);
        for (turn, played) in self.turns.iter().enumerate() {
            let commands = if turn < verified { &played.commands[..] } else { &[] };
            for (command, given) in (1..).zip(commands) {
                let is_told = battle.apply(given).is_ok_and(|it| !it.events(observer).is_empty());
                if is_told && command < commands.len() {
                    stops.push(Step { turn, command });
                }
            }
            stops.push(Step { turn: turn + 1, command: 0 });
        }
        stops
    }

    /// The commands from one stop to the next.
    pub fn commands_between(&self, from: Step, to: Step) -> &[Command] {
        let commands = &self.turns[from.turn].commands;
        &commands[from.command..if to.turn == from.turn { to.command } else { commands.len() }]
    }

    /// What an observer was told in the few turns before a step, and its view before them.
    /// `None` if today's rules tell another story than the record.
    pub fn lead_up(&self, step: Step, observer: Option<SideId>) -> Option<(View, Vec<Event>)> {
        let first = step.turn.saturating_sub(LEAD_UP_TURNS);
        let mut battle = if first == 0 {
            self.unopened()
        } else {
            self.battle_at(Step { turn: first, command: 0 })
        };
        let (before, mut events) = (battle.view_for(observer)?.clone(), Vec::new());
        if first == 0 {
            events.extend_from_slice(battle.open().events(observer));
        }
        for (index, turn) in self.turns.iter().enumerate().take(step.turn + 1).skip(first) {
            let is_whole = index < step.turn;
            for command in
                turn.commands.iter().take(if is_whole { usize::MAX } else { step.command })
            {
                events.extend_from_slice(battle.apply(command).ok()?.events(observer));
            }
            if is_whole && battle.checksum() != turn.checksum {
                return None;
            }
        }
        Some((before, events))
    }

    /// The battle as its map draws it, with a spectator.
    pub fn unopened(&self) -> Battle {
        Battle::unopened(self.scenario.clone(), self.seed).with_spectator()
    }

    pub fn end(&self) -> Step {
        Step { turn: self.turns.len(), command: 0 }
    }

    /// The battle at a step, with a spectator. Whole turns come from the record, not the rules.
    pub fn battle_at(&self, step: Step) -> Battle {
        let recorded = self.turns[..step.turn.min(self.turns.len())].last();
        let restored =
            recorded.and_then(|turn| Battle::restore(self.scenario.clone(), &turn.after).ok());
        let mut battle = restored.unwrap_or_else(|| Battle::new(self.scenario.clone(), self.seed));
        let commands = self.turns.get(step.turn).into_iter().flat_map(|turn| &turn.commands);
        for command in commands.take(step.command) {
            battle.apply(command).ok();
        }
        battle.with_spectator()
    }
}
