//! What has been done since a save was written whole, as lines to add to its end.

use super::command::{command_text, parse_command};
use crate::formats::versioned::addition;
use crate::rules::Command;
use crate::session::history::Session;

const UNDO: &str = "Undo";

/// A point in one battle's history.
pub struct Bookmark {
    turns: usize,
    pending: Vec<Command>,
}

impl Session {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { turns: self.turns.len(), pending: self.pending.clone() }
    }

    /// `None` if the battle has not been there.
    pub fn steps_since(&self, bookmark: &Bookmark) -> Option<String> {
        let turns = self.turns.get(bookmark.turns..)?;
        let commands = || turns.iter().flat_map(|turn| &turn.commands).chain(&self.pending);
        let shared = commands().zip(&bookmark.pending).take_while(|(a, b)| a == b).count();
        let undone = addition(UNDO).repeat(bookmark.pending.len() - shared);
        let given = commands().skip(shared).map(|command| addition(&command_text(command)));
        Some(undone + &given.collect::<String>())
    }

    pub(super) fn take_step(&mut self, step: &str) -> Result<(), String> {
        let is_taken =
            if step == UNDO { self.undo() } else { self.apply(parse_command(step)?).is_ok() };
        is_taken.then_some(()).ok_or_else(|| format!("the rules refuse the step {step:?}"))
    }
}
