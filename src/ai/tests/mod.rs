//! Small scenes in which one choice is plainly right, and what must hold in whole games.

mod abilities;
mod defences;
mod marching;
mod objectives;
mod properties;
mod sieges;
mod standing_orders;
mod tactics;
mod teams;
mod traits;
mod yards;

use super::{Difficulty, Thinker};
use crate::grid::Face;
use crate::model::AbilityKind;
use crate::rules::testing::*;
use crate::rules::{Battle, Command, Field, Order, Status, Target, Unit, UnitId};

const fn at(x: i32, y: i32) -> Face {
    Face::new(x, y)
}

/// A corridor one hex wide, running north.
const COLUMN: [&str; 12] = ["."; 12];
const FIELD: [&str; 9] = ["........."; 9];
const WARY: [Difficulty; 2] = [Difficulty::Normal, Difficulty::Hard];

/// Scenes use these classes, so that balancing the stock ones does not move them.
const CLASSES: &str = "classes: [
    (name: Fighter, like: Guard, health: 12, armor: 0, moves: 4, sight: 9, damage: 4, accuracy: 80, abilities: []),
    (name: Bowman, like: Fighter, range: 5),
    (name: Post, like: Fighter, moves: 0),
    (name: Turret, like: Bowman, moves: 0),
    (name: Sentry, like: Turret, range: 3, damage: 8, abilities: [Overwatch]),
    (name: Dummy, like: Post, damage: 0),
    (name: Frail, like: Dummy, health: 4),
    (name: Walker, like: Fighter, damage: 0),
    (name: Pusher, like: Fighter, damage: 1, abilities: [Shove(power: 5)]),
    (name: Wrecker, like: Fighter, damage: 1, abilities: [Topple(power: 6), Breach(power: 3)]),
    (name: Bomber, like: Walker, abilities: [Blast(range: 3, power: 3, cooldown: 3)]),
    (name: Mason, like: Dummy, abilities: [Build]),
    (name: Sparker, like: Walker, abilities: [Lightning(range: 12, power: 3, cooldown: 3)]),
    (name: Medic, like: Walker, abilities: [Heal(range: 3, power: 4, cooldown: 2)]),
],";

fn scene(rows: &[&str], more: &str, sides: &[&str]) -> Battle {
    battle(rows, &format!("{CLASSES} {more}"), sides)
}

fn choice(battle: &Battle, level: Difficulty) -> Command {
    Thinker::new(battle.view(battle.state().active), level, battle.seed()).decide()
}

/// Lets the computer play the active side's turn, and gives its orders.
fn play_turn(battle: &mut Battle, level: Difficulty) -> Vec<(UnitId, Order)> {
    let (side, mut orders) = (battle.state().active, Vec::new());
    while battle.state().active == side && battle.state().outcome.is_none() {
        let command = choice(battle, level);
        battle.apply(&command).unwrap_or_else(|refusal| panic!("{command:?}: {refusal}"));
        if let Command::Order(unit, order) = command {
            orders.push((unit, order));
        }
    }
    orders
}

/// Plays the first side against others that do nothing, and gives its orders.
fn play_alone(battle: &mut Battle, level: Difficulty, rounds: u16) -> Vec<Order> {
    let (end, mut orders) = (battle.state().round + rounds, Vec::new());
    while battle.state().outcome.is_none() && battle.state().round < end {
        if battle.state().active == BLUE {
            orders.extend(play_turn(battle, level).into_iter().map(|(_, order)| order));
        } else {
            battle.apply(&Command::EndTurn).unwrap();
        }
    }
    orders
}

/// Plays a scene at each level, and checks the battle and the orders after some rounds.
#[track_caller]
fn expect(
    levels: &[Difficulty],
    scene: &Battle,
    rounds: u16,
    is_right: impl Fn(&Battle, &[Order]) -> bool,
) {
    for &level in levels {
        let mut battle = scene.clone();
        let orders = play_alone(&mut battle, level, rounds);
        assert!(is_right(&battle, &orders), "{level:?} gave {orders:?}");
    }
}

fn unit(battle: &Battle, id: u16) -> Option<Unit> {
    battle.view_for(None).unwrap().unit(UnitId(id))
}

fn place(battle: &Battle, id: u16) -> Face {
    unit(battle, id).unwrap().at
}

fn health(battle: &Battle, id: u16) -> u8 {
    unit(battle, id).map_or(0, |unit| unit.health)
}

fn has_won(battle: &Battle, _: &[Order]) -> bool {
    battle.state().outcome.is_some_and(|outcome| outcome.winner == Some(BLUE))
}

fn count(orders: &[Order], name: &str) -> usize {
    orders.iter().filter(|order| order.id() == name).count()
}

/// The same battle with one unit changed.
fn with_unit(battle: &Battle, id: usize, change: impl Fn(&mut Unit)) -> Battle {
    let mut snapshot = battle.snapshot();
    change(&mut snapshot.units[id]);
    Battle::restore(battle.scenario().clone(), &snapshot).unwrap().with_spectator()
}
