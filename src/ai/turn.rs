//! Which unit goes next, and when the turn is over.

use std::cmp::Reverse;

use super::ability_hints::{Tactic, abilities_for, striking_distance};
use super::footwork::Footwork;
use super::march::March;
use super::meter::{Meter, RAY};
use super::plan::Planner;
use super::routes::Routes;
use super::skill::Skill;
use super::strikes::Opening;
use super::survey::Survey;
use crate::rules::{Command, Field, Order, Unit, View, check_ready, forecast};
use crate::sorting::Sorting;

/// A big army moves one squad after another, so that a command costs no more than in a small one.
const SQUAD: usize = 10;

/// Every order uses up movement or an action, so a turn always ends.
pub async fn next_command(view: View, skill: Skill, ai_seed: u64, meter: Meter) -> Command {
    if !view.is_own_turn() {
        return Command::EndTurn;
    }
    let survey = Survey::new(&view, skill, ai_seed, meter).await;
    let squads: Vec<&[Unit]> = survey.friends.chunks(SQUAD).collect();
    let has_begun = |squad: &&[Unit]| squad.iter().any(|it| !it.can_act || has_moved(&view, it));
    for squad in &squads[squads.iter().rposition(has_begun).unwrap_or(0)..] {
        if let Some(command) = squad_command(&survey, squad).await {
            return command;
        }
    }
    Command::EndTurn
}

fn has_moved(view: &View, unit: &Unit) -> bool {
    unit.moves < view.class(unit).moves
}

async fn squad_command(survey: &Survey<'_>, squad: &[Unit]) -> Option<Command> {
    let mut ready: Vec<Unit> =
        squad.iter().copied().filter(|it| it.can_act || it.moves > 0).collect();
    let openings =
        if survey.skill.orders_units { openings(survey, &ready).await } else { Vec::new() };
    ready.order_by_key(|unit| precedence(survey, unit, &openings));
    // Once a door has been opened and shut, it stays so: units could undo each other all turn.
    let is_new = |order: &Order| match *order {
        Order::Door(edge) => survey.view.swung.iter().filter(|&&it| it == edge).count() < 2,
        _ => true,
    };
    let (mut routes, mut idle) = (Routes::new(survey), Vec::new());
    for unit in ready {
        if let Some(order) = survey.bar_gate(&unit).filter(is_new) {
            return Some(Command::Order(unit.id, order));
        }
        let march = March::new(&mut routes, &unit).await;
        match Planner::new(survey, unit, &march, &openings).next_order().await.filter(is_new) {
            Some(order) => return Some(Command::Order(unit.id, order)),
            None => idle.push((unit, march)),
        }
    }
    // Chores come last: until then, a comrade may still find an idle unit something to strike.
    for (unit, march) in idle {
        if let Some(order) = survey.mend_breach(&unit) {
            return Some(Command::Order(unit.id, order));
        }
        if let Some(order) =
            Planner::new(survey, unit, &march, &openings).chore().await.filter(is_new)
        {
            return Some(Command::Order(unit.id, order));
        }
    }
    None
}

/// The order in which units go, first to last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// It has moved up to strike, so it does that before anything can spoil it.
    Committed,
    /// Bombs and bolts go before comrades are in their way, and blades before arrows. A unit with
    /// few targets goes before one that can make do with what is left.
    Striking { is_single: bool, shoots: bool, targets: usize },
    /// Keen eyes go first, to show the rest what is ahead.
    Marching(Reverse<u8>),
    /// A VIP waits to see what its escort clears.
    Escorted,
    /// A guard waits to see where the unit that it guards goes.
    Following,
    /// It has marched, and keeps its action in case the others find something.
    Waiting,
}

fn precedence(survey: &Survey, unit: &Unit, openings: &[Opening]) -> Precedence {
    let (view, class) = (survey.view, survey.view.class(unit));
    let span = u32::from(unit.moves) + striking_distance(class);
    let is_near = unit.can_act && view.enemies().any(|foe| foe.at.distance(unit.at) <= span);
    survey.meter.charge(survey.foes.len() / 8);
    let targets = openings.iter().filter(|opening| opening.by == unit.id).count();
    let is_ready =
        |tactic| abilities_for(class, tactic).any(|it| check_ready(view, unit, it.kind).is_ok());
    let has_area = is_near && (is_ready(Tactic::Bombard) || is_ready(Tactic::Trace));
    if view.guarded_by(unit.id).is_some() && targets == 0 {
        Precedence::Following
    } else if has_moved(view, unit) && !is_near {
        Precedence::Waiting
    } else if !survey.skill.orders_units {
        Precedence::Committed
    } else if unit.is_vip {
        Precedence::Escorted
    } else if targets == 0 && !has_area {
        Precedence::Marching(Reverse(class.sight))
    } else if has_moved(view, unit) {
        Precedence::Committed
    } else {
        Precedence::Striking { is_single: !has_area, shoots: class.shoots(), targets }
    }
}

/// Which of the ready units could attack which enemies.
async fn openings(survey: &Survey<'_>, ready: &[Unit]) -> Vec<Opening> {
    let (view, mut openings) = (survey.view, Vec::new());
    for unit in ready.iter().filter(|unit| unit.can_act) {
        let range = u32::from(view.class(unit).range);
        let mut targets = survey.nearest(view.enemies(), |foe| foe.at.distance(unit.at));
        targets.retain(|foe| foe.at.distance(unit.at) <= u32::from(unit.moves) + range);
        if targets.is_empty() {
            continue;
        }
        let footwork =
            Footwork::new(view, unit, &survey.meter, |face| survey.may_go(unit, unit.at, face));
        for target in targets {
            let stands = footwork.stands.iter().filter(|(it, _)| it.distance(target.at) <= range);
            let odds = (stands.inspect(|_| survey.meter.charge(RAY)))
                .find_map(|&(stand, _)| forecast(view, &unit.moved_to(stand), &target, false).ok());
            openings.extend(odds.map(|odds| Opening {
                by: unit.id,
                on: target.id,
                damage: i32::from(odds.chance) * i32::from(odds.damage),
            }));
            survey.meter.spend(0).await;
        }
    }
    openings
}
