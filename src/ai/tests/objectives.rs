//! Every level plays its objective and denies the enemy's, and none stalls when it cannot.

use super::*;
use crate::rules::Ending;

const ALL: [Difficulty; 3] = Difficulty::ALL;
const BEACONS: &str = "vertices: [(at: (1, 7, R), kind: Beacon), (at: (7, 1, L), kind: Beacon)]";
/// The far corner is cut off by water and hidden by rock.
const ISLAND: [&str; 9] = [
    "......#~.",
    "......#~~",
    "......###",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
];

fn wins_by(ending: Ending) -> impl Fn(&Battle, &[Order]) -> bool {
    move |battle, orders| {
        has_won(battle, orders) && battle.state().outcome.unwrap().ending == ending
    }
}

#[test]
fn it_takes_every_beacon() {
    let battle =
        scene(&ISLAND, BEACONS, &["Fighter 0,0; Fighter 1,0 | Hold(points: 7)", "Dummy 8,8"]);
    expect(&ALL, &battle, 7, |battle, orders| {
        wins_by(Ending::Beacons)(battle, orders) && battle.view(BLUE).owners.len() == 2
    });
}

#[test]
fn it_takes_beacons_from_a_side_that_scores_by_them() {
    let battle = scene(&ISLAND, BEACONS, &["Fighter 0,0", "Dummy 8,8 | Hold(points: 7)"]);
    expect(&ALL, &battle, 6, |battle, _| battle.view(BLUE).owners.len() == 2);
}

#[test]
fn it_brings_enough_units_to_the_goal() {
    let runners = "Fighter 0,0; Fighter 1,0 | Reach(faces: [(0, 8), (1, 8)], units: 2)";
    expect(&ALL, &scene(&ISLAND, "", &[runners, "Dummy 8,8"]), 4, wins_by(Ending::Arrived));
}

#[test]
fn it_fights_once_too_few_are_left_to_reach_the_goal() {
    let runners = "Fighter 0,0; Fighter 1,0 | Reach(faces: [(0, 8), (1, 8)], units: 2)";
    let battle = scene(&FIELD, "", &[runners, "Frail 8,0"]);
    let mut snapshot = battle.snapshot();
    snapshot.units.remove(1);
    let battle = Battle::restore(battle.scenario().clone(), &snapshot).unwrap();
    expect(&ALL, &battle, 8, wins_by(Ending::LastStanding));
}

#[test]
fn an_escort_leaves_the_goal_free_for_its_vip() {
    let party = "Fighter 1,2; Walker 0,0 vip | Escort(faces: [(0, 8)])";
    expect(&ALL, &scene(&ISLAND, "", &[party, "Dummy 8,8"]), 4, wins_by(Ending::Arrived));
}

#[test]
fn it_strikes_the_enemy_vip_first() {
    let party = "Post 3,4; Dummy 5,4 vip | Escort(faces: [(0, 8)])";
    let battle = scene(&FIELD, "", &["Turret 4,2", party]);
    expect(&ALL, &battle, 1, |_, orders| orders == [Order::Attack(UnitId(2))]);
}

#[test]
fn it_guards_the_goal_of_an_enemy_that_it_cannot_see() {
    let battle = scene(&["."; 41], "", &["Fighter 0,18", "Walker 0,40 | Reach(faces: [(0, 0)])"]);
    expect(&ALL, &battle, 6, |battle, _| place(battle, 0).y < 10);
}

#[test]
fn a_survivor_keeps_away_from_a_fight() {
    let battle = scene(&COLUMN, "turn_limit: 5", &["Fighter 0,0 | Survive", "Post 0,11"]);
    expect(&WARY, &battle, 5, |battle, orders| {
        wins_by(Ending::Survived)(battle, orders) && count(orders, "Attack") == 0
    });
}

#[test]
fn with_no_path_to_any_enemy_it_comes_to_rest() {
    let rows = ["...", "...", "~~~", "~~~", "...", "...", "..."];
    for level in ALL {
        let mut battle = scene(&rows, "", &["Fighter 0,0; Fighter 2,0", "Post 1,6"]);
        assert!(!play_alone(&mut battle, level, 2).is_empty());
        assert!(play_alone(&mut battle, level, 12).len() <= 2, "{level:?} keeps shuffling");
    }
}

#[test]
fn with_every_unit_walled_in_it_ends_its_turn_at_once() {
    let walls = ["N", "NE", "SE", "S", "SW", "NW"]
        .map(|side| format!("(at: (2, 2, {side}), kind: Wall), (at: (5, 2, {side}), kind: Wall),"));
    let edges = format!("edges: [{}]", walls.concat());
    let battle = scene(&FIELD, &edges, &["Fighter 2,2; Bowman 5,2", "Fighter 4,7"]);
    for level in ALL {
        assert_eq!(choice(&battle, level), Command::EndTurn);
    }
}

#[test]
fn it_goes_for_the_unit_that_must_fall_before_an_easier_one() {
    let rivals = "Dummy 4,6 + name: Voss; Frail 3,4; Frail 5,4";
    for sides in [
        ["Bowman 4,1 | Defeat(Voss)".to_owned(), rivals.to_owned()],
        ["Bowman 4,1".to_owned(), format!("{rivals} | Protect(Voss)")],
    ] {
        let battle = scene(&FIELD, "", &[&sides[0], &sides[1]]);
        expect(&WARY, &battle, 8, |battle, orders| {
            let first = orders.iter().find(|order| matches!(order, Order::Attack(_)));
            has_won(battle, orders) && first == Some(&Order::Attack(UnitId(1)))
        });
    }
}

#[test]
fn a_wounded_unit_that_must_not_fall_leaves_the_fighting_to_its_comrades() {
    let own = "Fighter 4,1 + name: Voss, wounds: 7; Fighter 3,1";
    let battle = scene(&FIELD, "", &[own, "Post 4,7 | Defeat(Voss)"]);
    expect(&WARY, &battle, 3, |battle, _| {
        health(battle, 2) < 12 && health(battle, 0) == 5 && place(battle, 0).distance(at(4, 7)) > 1
    });
}
