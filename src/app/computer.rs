//! Gives the computer a share of each frame to think in.

use super::context::{Context, now};
use crate::ai::{SLICE, Thinker};
use crate::rules::{Command, Report};
use crate::session::Session;

#[derive(Default)]
pub struct Computer(Option<Thinker>);

impl Computer {
    /// Thinks for a while, if it is a computer's turn. The clock decides only when it moves, not how.
    pub fn play(&mut self, session: &mut Session, cx: &mut Context) -> Vec<Report> {
        // Where frames are slow anyway, too small a share of each would make a turn drag.
        let deadline = now() + f64::from((cx.seconds * 0.3).clamp(0.004, 0.007));
        let mut reports = Vec::new();
        while let Some(mut thinker) = self.0.take().or_else(|| session.thinker()) {
            cx.is_busy = true;
            match thinker.think(SLICE) {
                // It gives only legal commands; ending the turn keeps a fault from freezing the game.
                Some(command) => reports
                    .extend(session.apply(command).or_else(|_| session.apply(Command::EndTurn))),
                None => self.0 = Some(thinker),
            }
            if now() > deadline || reports.len() >= 8 {
                break;
            }
        }
        reports
    }
}
