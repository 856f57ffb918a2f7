//! Runs and battles for tests, won and lost with no thinking.

use super::code::Code;
use super::run::{Choice, Run, Stage};
use crate::formats::stock;
use crate::model::COMPANY;
use crate::rules::Command;
use crate::session::Session;

/// A run of the built-in content whose first company has set out.
pub fn run(seed: u64) -> Run {
    let mut run = Run::new(&stock::expedition(), Code::fresh(seed, 1), 1).unwrap();
    run.choose(Choice::Company(0)).unwrap();
    run
}

/// The battle, once the enemy has conceded it.
pub fn won(mut session: Session) -> Session {
    while session.battle().state().outcome.is_none() {
        let is_company = session.battle().state().active == COMPANY;
        session.apply(if is_company { Command::EndTurn } else { Command::Concede }).unwrap();
    }
    session
}

/// The battle, once the company has conceded it.
pub fn lost(mut session: Session) -> Session {
    session.apply(Command::Concede).unwrap();
    session
}

/// The first thing that may be chosen, if anything may.
pub fn first_choice(run: &Run) -> Option<Choice> {
    match run.stage() {
        Stage::Company(_) => Some(Choice::Company(0)),
        Stage::Road(open) => Some(Choice::Go(open[0])),
        Stage::Reward { .. } => Some(Choice::Take(0)),
        Stage::Battle | Stage::Over(_) => None,
    }
}

/// Makes the first choice, or wins the battle.
pub fn step(run: &mut Run) {
    match first_choice(run) {
        Some(choice) => run.choose(choice).unwrap(),
        None => assert!(run.record(&won(run.battle().unwrap()))),
    }
}
