//! This command, these events.

mod abilities;
mod announcements;
mod arenas;
mod attacks;
mod editions;
mod fog;
mod forts;
mod moves;
mod objectives;
mod properties;
mod standing_orders;
mod teams;
mod threats;
mod traces;
mod traits;
mod triggers;
mod trusted_threats;
mod works;
mod yards;

use super::testing::*;
use super::*;
use crate::grid::Face;
use crate::model::AbilityKind;

const fn at(x: i32, y: i32) -> Face {
    Face::new(x, y)
}

/// A corridor one hex wide, running north.
const COLUMN: [&str; 12] = ["."; 12];
const FIELD: [&str; 7] = ["......."; 7];

/// What the spectator saw, without the bookkeeping.
fn give(battle: &mut Battle, unit: u16, order: Order) -> Vec<Event> {
    let report = battle.apply(&Command::Order(UnitId(unit), order)).unwrap();
    report
        .events(None)
        .iter()
        .filter(|event| !matches!(event, Event::Updated(_) | Event::Performed { .. }))
        .cloned()
        .collect()
}

fn refusal(battle: &mut Battle, unit: u16, order: Order) -> Refusal {
    let before = battle.snapshot();
    let refusal = battle.apply(&Command::Order(UnitId(unit), order)).unwrap_err();
    assert_eq!(battle.snapshot(), before);
    refusal
}

fn unit(battle: &Battle, id: u16) -> Unit {
    battle.view_for(None).unwrap().unit(UnitId(id)).unwrap()
}

fn end_turns(battle: &mut Battle, count: usize) {
    for _ in 0..count {
        battle.apply(&Command::EndTurn).unwrap();
    }
}

fn north(rows: std::ops::RangeInclusive<i32>) -> Order {
    Order::Move(rows.map(|y| at(0, y)).collect())
}

fn hurt(unit: u16, amount: u8, harm: Harm) -> Event {
    Event::Hurt { unit: UnitId(unit), amount, harm }
}

/// Tests of the rules use these numbers, so that balancing the stock classes does not move them.
const CLASSES: &str = "classes: [
    (name: Guard, health: 11, armor: 1, moves: 4, sight: 6, damage: 4, accuracy: 85, range: 1, abilities: [Overwatch, Shove(power: 2)]),
    (name: Archer, health: 7, armor: 0, moves: 4, sight: 7, damage: 4, accuracy: 80, range: 6),
    (name: Scout, health: 7, armor: 0, moves: 6, sight: 9, damage: 3, accuracy: 85),
    (name: Sapper, health: 8, sight: 6, abilities: [Blast(range: 3, power: 3, cooldown: 3), Build, Breach(power: 4)]),
    (name: Mage, health: 6, abilities: [Lightning(range: 6, power: 3, cooldown: 3)]),
    (name: Brute, health: 14, abilities: [Shove(power: 4), Topple(power: 6)]),
    (name: Healer, abilities: [Heal(range: 3, power: 4, cooldown: 2)]),
    (name: Sniper, like: Archer, accuracy: 200, damage: 5),
],";

fn fixed(rows: &[&str], more: &str, sides: &[&str]) -> Battle {
    battle(rows, &format!("{CLASSES} {more}"), sides)
}
