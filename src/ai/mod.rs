//! The computer opponent: a side's view in, commands out.
//!
//! Each command is chosen afresh from the view. `turn` picks a unit, and `plan` scores each face
//! that it can get to: what it could do there (`strikes`), how much nearer that is to where it is
//! wanted (`aims`, `march`), and what it would suffer there (`danger`). `docs/opponent.md` has more.

mod ability_hints;
mod aims;
mod bolt;
mod breaking;
mod chores;
mod danger;
mod defences;
mod flood;
mod footwork;
mod fort;
mod garrison;
mod lure;
mod march;
mod meter;
mod passage;
mod plan;
mod risk;
mod route;
mod routes;
mod scouting;
mod skill;
mod standing_orders;
mod stations;
mod strikes;
mod supposing;
mod survey;
#[cfg(test)]
mod tests;
mod traffic;
mod turn;
mod upkeep;
mod worth;
mod yard_sites;
mod yards;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use self::meter::Meter;
pub use self::skill::Difficulty;
use self::skill::Skill;
use crate::rules::{Command, View};

/// Work that fits well within a frame.
pub const SLICE: u32 = 12_000;

/// Chooses one command, as a pure function of a view, a difficulty and a seed of its own.
///
/// The thinking is an `async` function that pauses whenever its `Meter` runs dry. So it reads as
/// plain loops, and where it pauses cannot change what it finds.
pub struct Thinker {
    meter: Meter,
    thought: Pin<Box<dyn Future<Output = Command>>>,
    choice: Option<Command>,
}

impl Thinker {
    #[cfg(test)]
    pub fn new(view: &View, difficulty: Difficulty, ai_seed: u64) -> Self {
        Self::with_works(view, difficulty, ai_seed, true)
    }

    /// Unless it `may_work`, it never raises, bars or brings down anything.
    pub fn with_works(view: &View, difficulty: Difficulty, ai_seed: u64, may_work: bool) -> Self {
        let skill = Skill { may_work, ..Skill::of(difficulty) };
        let meter = Meter::default();
        let thought = turn::next_command(view.clone(), skill, ai_seed, meter.clone());
        Self { meter, thought: Box::pin(thought), choice: None }
    }

    /// Does about `work` units of work, and gives the command once it is chosen.
    pub fn think(&mut self, work: u32) -> Option<Command> {
        if self.choice.is_none() {
            self.meter.refill(work);
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(command) = self.thought.as_mut().poll(&mut context) {
                self.choice = Some(command);
            }
        }
        self.choice.clone()
    }

    /// Thinks to the end, where there is no window to keep alive.
    pub fn decide(mut self) -> Command {
        loop {
            if let Some(command) = self.think(u32::MAX) {
                return command;
            }
        }
    }
}
