//! Getting into a fort, and holding one.

use super::*;
use crate::board::EdgeKind;
use crate::grid::{Direction, Edge};

const ALL: [Difficulty; 3] = Difficulty::ALL;
/// The fort is the four northern rows.
const FORT_ROW: i32 = 10;
const LAND: [&str; 14] = ["........."; 14];
const GOAL: &str = "Reach(faces: [(3, 13), (4, 13), (5, 13)], units: 3)";

/// The northern border of the face just outside the fort, in one column.
fn front(x: i32) -> Edge {
    at(x, FORT_ROW - 1).border(Direction::N)
}

/// A parapet right across the board, but for what some columns have instead.
fn fort(instead: &[(i32, &str)], sides: &[&str]) -> Battle {
    let mut edges = String::new();
    for outside in (0..9).map(|x| at(x, FORT_ROW - 1)) {
        for (way, name) in [(Direction::N, "N"), (Direction::NE, "NE"), (Direction::NW, "NW")] {
            let other = instead.iter().find(|&&(x, _)| x == outside.x && way == Direction::N);
            if outside.neighbor(way).y == FORT_ROW {
                let kind = other.map_or("ParapetNorth", |&(_, kind)| kind);
                edges += &format!("(at: ({outside}, {name}), kind: {kind}),");
            }
        }
    }
    scene(&LAND, &format!("edges: [{edges}]"), sides)
}

fn edge(battle: &Battle, edge: Edge) -> Option<EdgeKind> {
    battle.view_for(None).unwrap().board.edge(edge)
}

fn rubble(battle: &Battle) -> usize {
    let board = &battle.view_for(None).unwrap().board;
    board.edges().filter(|&(_, kind)| kind == EdgeKind::Rubble).count()
}

#[test]
fn a_gate_is_a_door_from_inside_and_a_barrier_from_outside() {
    let gate = "edges: [(at: (0, 5, N), kind: GateNorth)]";
    let leaving = scene(&COLUMN, gate, &["Wrecker 0,8 | Reach(faces: [(0, 2)])", "Dummy 0,0"]);
    expect(&ALL, &leaving, 3, |battle, orders| {
        has_won(battle, orders) && count(orders, "Door") == 1 && count(orders, "Breach") == 0
    });
    let entering = scene(&COLUMN, gate, &["Wrecker 0,2 | Reach(faces: [(0, 8)])", "Dummy 0,11"]);
    expect(&ALL, &entering, 3, |battle, orders| {
        has_won(battle, orders) && count(orders, "Breach") == 2
    });
}

#[test]
fn a_squad_makes_one_breach_at_the_weakest_place_and_follows_through_it() {
    let squad = format!("Wrecker 3,5; Wrecker 7,5; Fighter 1,5 | {GOAL}");
    let battle = fort(&[(4, "Wall")], &[&squad, "Dummy 0,13"]);
    expect(&ALL, &battle, 5, |battle, orders| {
        has_won(battle, orders) && rubble(battle) == 1 && count(orders, "Breach") == 1
    });
}

#[test]
fn a_ram_flattens_the_gate_and_the_rest_are_ready_to_go_in() {
    let squad = format!("SiegeRam 4,3; Fighter 2,3; Fighter 6,3; Fighter 5,4 | {GOAL}");
    let battle = fort(&[(4, "GateNorth")], &[&squad, "Dummy 0,13"]);
    expect(&ALL, &battle, 5, |battle, orders| has_won(battle, orders) && rubble(battle) == 1);
}

#[test]
fn a_catapult_opens_the_way_from_afar() {
    let squad = format!("SiegeCatapult 4,1; Fighter 2,3; Fighter 6,3; Fighter 5,4 | {GOAL}");
    expect(&ALL, &fort(&[], &[&squad, "Dummy 0,13"]), 9, |battle, orders| {
        has_won(battle, orders) && place(battle, 0).y <= 6
    });
}

#[test]
fn a_catapult_backs_away_from_an_enemy() {
    let battle = scene(&COLUMN, "", &["SiegeCatapult 0,6", "Post 0,9"]);
    expect(&ALL, &battle, 1, |battle, orders| {
        place(battle, 0).y < 6 && count(orders, "Bombard") == 1
    });
}

#[test]
fn without_works_it_goes_round_by_the_old_breach() {
    let sides = ["Wrecker 0,8 | Reach(faces: [(0, 11)])", "Dummy 4,13"];
    let start = fort(&[(0, "Wall"), (8, "Rubble")], &sides);
    expect(&ALL, &start, 3, |battle, orders| has_won(battle, orders) && rubble(battle) == 2);
    let mut battle = start.clone();
    while battle.state().outcome.is_none() {
        let command = Thinker::with_works(battle.view(BLUE), Difficulty::Hard, 1, false).decide();
        battle.apply(&command).unwrap();
    }
    assert!(has_won(&battle, &[]) && rubble(&battle) == 1);
}

#[test]
fn defenders_stay_inside() {
    let sides = [
        "Fighter 4,11; Fighter 2,11 | Survive",
        &format!("Frail 3,8; Frail 4,8; Frail 5,7 | {GOAL}"),
    ];
    expect(&WARY, &fort(&[(4, "GateNorth"), (2, "Rubble")], &sides), 4, |battle, orders| {
        (0..2).all(|id| place(battle, id).y >= FORT_ROW) && count(orders, "Door") == 0
    });
}

#[test]
fn defenders_do_not_break_their_own_wall_to_hurt_an_enemy() {
    let sides = ["Wrecker 4,10 | Survive", "Dummy 4,9 | Reach(faces: [(4, 13)])"];
    expect(&ALL, &fort(&[(4, "Wall")], &sides), 2, |battle, _| rubble(battle) == 0);
}

#[test]
fn a_shooter_mans_the_parapet_that_faces_the_enemy() {
    let sides = ["Bowman 0,12 | Survive", "Dummy 7,6 | Reach(faces: [(4, 13)])"];
    expect(&WARY, &fort(&[], &sides), 2, |battle, orders| {
        place(battle, 0).y == FORT_ROW && place(battle, 0).x >= 4 && count(orders, "Attack") > 0
    });
}

#[test]
fn a_defender_bars_the_gate_and_holds_it() {
    let sides = ["Fighter 2,12 | Survive", "Dummy 4,6 | Reach(faces: [(4, 13)])"];
    expect(&WARY, &fort(&[(4, "OpenGateNorth")], &sides), 3, |battle, _| {
        edge(battle, front(4)) == Some(EdgeKind::GateNorth) && place(battle, 0) == at(4, FORT_ROW)
    });
}

#[test]
fn a_blade_plugs_a_breach_and_a_sapper_walls_it_up() {
    let attacker = "Dummy 6,6 | Reach(faces: [(4, 13)])";
    let breach = [(6, "Rubble")];
    expect(&ALL, &fort(&breach, &["Fighter 2,12 | Survive", attacker]), 2, |battle, _| {
        place(battle, 0) == at(6, FORT_ROW)
    });
    expect(&ALL, &fort(&breach, &["Sapper 3,12 | Survive", attacker]), 3, |battle, _| {
        edge(battle, front(6)) != Some(EdgeKind::Rubble)
    });
}

#[test]
fn defenders_turn_on_an_enemy_that_has_got_in() {
    let sides = ["Fighter 0,10 | Survive", "Frail 8,12 | Reach(faces: [(4, 13)])"];
    expect(&ALL, &fort(&[], &sides), 5, has_won);
}
