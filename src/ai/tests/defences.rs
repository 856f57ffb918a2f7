//! Small works, announced blows, and playing without works.

use super::*;

const WORKERS: &str = "classes: [
    (name: Post, like: Guard, health: 12, armor: 0, moves: 0, sight: 9, damage: 4, accuracy: 80, abilities: []),
    (name: Fighter, like: Post, moves: 4),
    (name: Dummy, like: Post, damage: 0),
    (name: Bearer, like: Post, abilities: [Shield(cooldown: 2)]),
    (name: Staker, like: Post, moves: 1, range: 5, abilities: [Stakes(cooldown: 2)]),
    (name: Ringer, like: Dummy, moves: 1, abilities: [FireRing(range: 5, cooldown: 2)]),
    (name: Smasher, like: Post, abilities: [Smash(power: 2)]),
    (name: Pusher, like: Post, damage: 1, abilities: [Shove(power: 1)]),
    (name: Charger, like: Dummy, abilities: [Charge(range: 3, power: 7)]),
],";

fn workers(rows: &[&str], more: &str, sides: &[&str]) -> Battle {
    battle(rows, &format!("{WORKERS} {more}"), sides)
}

fn ids(orders: &[Order]) -> Vec<&str> {
    orders.iter().map(Order::id).collect()
}

/// The second side's unit has announced a charge to the south, and it is the first side's turn.
fn under_a_charge(sides: &[&str], charger: u16) -> Battle {
    let mut battle = workers(&FIELD, "", sides);
    let south = Target::Edge(place(&battle, charger).border(crate::grid::Direction::S));
    let charge = Command::Order(UnitId(charger), Order::Use(AbilityKind::Charge, south));
    for command in [Command::EndTurn, charge, Command::EndTurn] {
        battle.apply(&command).unwrap();
    }
    battle
}

#[test]
fn it_raises_its_defence_before_it_strikes() {
    let shield = workers(&COLUMN, "", &["Bearer 0,0", "Fighter 0,1"]);
    expect(&WARY, &shield, 1, |_, orders| ids(orders) == ["Shield", "Attack"]);
    let stakes = workers(&COLUMN, "", &["Staker 0,0", "Fighter 0,3"]);
    expect(&WARY, &stakes, 1, |_, orders| ids(orders) == ["Stakes", "Attack"]);
}

#[test]
fn it_pens_in_an_enemy_that_would_reach_a_comrade() {
    let battle = workers(&FIELD, "", &["Ringer 4,0; Dummy 4,2 | Survive", "Fighter 4,5"]);
    expect(&WARY, &battle, 1, |_, orders| count(orders, "FireRing") == 1);
}

#[test]
fn it_raises_nothing_that_spares_nobody() {
    let battle = workers(&COLUMN, "", &["Bearer 0,0 | Survive", "Dummy 0,3"]);
    expect(&WARY, &battle, 1, |_, orders| orders.is_empty());
}

#[test]
fn it_smashes_its_way_to_a_blow() {
    let stakes = "edges: [(at: (0, 0, N), kind: Stakes)]";
    let battle = workers(&COLUMN, stakes, &["Smasher 0,0", "Dummy 0,1"]);
    expect(&WARY, &battle, 1, |_, orders| ids(orders) == ["Smash", "Attack"]);
}

#[test]
fn it_answers_an_announced_blow_with_a_step_a_shield_or_a_shove() {
    let scenes = [
        under_a_charge(&["Fighter 4,3 | Survive", "Charger 4,5"], 1),
        under_a_charge(&["Bearer 4,3 | Survive", "Charger 4,5"], 1),
        under_a_charge(&["Dummy 4,3; Pusher 4,6 | Survive", "Charger 4,5"], 2),
    ];
    for battle in scenes {
        expect(&WARY, &battle, 1, |battle, _| health(battle, 0) == 12);
    }
}

#[test]
fn without_works_it_gives_none_and_still_fights() {
    let mut battle = Battle::new(stock_scenario("ford"), 1);
    let (mut works, mut blows) = ([0, 0], 0);
    while battle.state().outcome.is_none() {
        let side = battle.state().active;
        let thinker = Thinker::with_works(battle.view(side), Difficulty::Hard, 1, side == RED);
        let report = battle.apply(&thinker.decide()).unwrap();
        works[side.index()] += report.works;
        blows += if side == BLUE { report.blows.len() } else { 0 };
    }
    assert!(works[0] == 0 && works[1] > 0 && blows > 0, "{works:?} {blows}");
}
