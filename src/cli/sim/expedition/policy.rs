//! How the computer chooses between battles. It is sensible about wounds and numbers, and takes
//! relics and lessons by lot, so that each can be judged by those who took it.

use crate::expedition::{Offer, Run, Stop};
use crate::mapgen::Random;
use crate::model::{Reward, Term};

/// The percent of its health below which a company rests instead of taking a reward,
const SPENT: u32 = 55;
/// below which it looks for a rest and shuns a hard stop,
const WORN: u32 = 75;
/// and the soldiers below which it wants a recruit more than anything.
const ENOUGH: usize = 5;

/// The percent of its health that the company has.
fn fitness(run: &Run) -> u32 {
    let full: u32 = run.company.iter().map(|it| u32::from(run.class(it).health)).sum();
    let wounds: u32 = run.company.iter().map(|it| u32::from(it.wounds)).sum();
    100 - 100 * wounds / full.max(1)
}

/// One of the `open` stops.
pub fn road(run: &Run, open: &[usize], lots: &mut Random) -> usize {
    let (is_worn, count) = (fitness(run) < WORN, run.company.len());
    let worth = |reward: &Reward| match reward {
        Reward::Rest if is_worn => 5,
        Reward::Rest => 0,
        Reward::Recruit if count < ENOUGH => 5,
        Reward::Recruit if count < run.term(Term::Places) as usize => 3,
        Reward::Recruit | Reward::Training => 2,
        Reward::Relic => 3,
    };
    let risk = |stop: &Stop| match &stop.encounter {
        None => 0,
        Some(it) if !it.is_hard => 2,
        Some(_) if is_worn || count < ENOUGH - 1 => 12,
        Some(_) => 5,
    };
    let appeal = |&index: &usize| {
        let stop = &run.route[run.way.len()][index];
        (stop.rewards.iter().map(worth).sum::<i32>() - risk(stop) + lots.between(0, 3), index)
    };
    open.iter().map(appeal).max().map_or(0, |it| it.1)
}

/// One of the `offers`.
pub fn offer(run: &Run, reward: Reward, offers: &[Offer], lots: &mut Random) -> usize {
    let rest = offers.iter().position(|it| matches!(it, Offer::Rest(_)));
    let least = match reward {
        Reward::Rest => 90,
        Reward::Recruit => 0,
        Reward::Training => WORN,
        Reward::Relic => SPENT,
    };
    match rest {
        Some(rest) if offers.len() == 1 || fitness(run) < least => rest,
        _ => lots.index(rest.unwrap_or(offers.len())),
    }
}
