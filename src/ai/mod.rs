//! The computer opponent: a side's view in, commands out.

use crate::rules::{Command, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// Work that fits well within a frame.
pub const SLICE: u32 = 1000;

/// Chooses one command.
pub struct Thinker;

impl Thinker {
    pub fn new(_view: &View, _difficulty: Difficulty, _whim: u64) -> Self {
        Self
    }

    /// Does about `work` units of work, and gives the command once it is chosen.
    pub fn think(&mut self, _work: u32) -> Option<Command> {
        Some(Command::EndTurn)
    }
}
