//! A squad never jams itself in a narrow place, and walks round what it cannot shift.

use std::sync::Arc;

use super::*;
use crate::formats::{Source, read_map};
use crate::grid::Direction;

const ALL: [Difficulty; 3] = Difficulty::ALL;
/// Two banks joined by a causeway, and an island at 12,2.
const CAUSEWAY: [&str; 3] = ["...~~~~~...#.", "...........##", "...~~~~~...##"];
/// A room, a passage north from it with no way out, and a cell at 4,8.
const DEAD_END: [&str; 9] =
    ["##.#.", "##.##", "##.##", "##.##", "##.##", "##.##", ".....", ".....", "....."];
/// A ridge with a gap at 5,1, and a long way round it in the north.
const RIDGE: [&str; 10] = [
    "............",
    ".....#......",
    ".....#......",
    ".....#......",
    ".....#......",
    ".....#......",
    ".....#......",
    ".....#......",
    "............",
    ".....#......",
];

#[test]
fn an_escort_clears_a_causeway_for_its_vip() {
    for guards in ["Fighter 2,1; Fighter 1,1", "Fighter 4,1; Bowman 5,1; Medic 6,1; Fighter 7,1"] {
        let party = format!("Walker 0,1 vip; {guards} | Escort(faces: [(10, 1)])");
        expect(&ALL, &scene(&CAUSEWAY, "", &[&party, "Dummy 12,2 | Survive"]), 6, has_won);
    }
}

#[test]
fn an_escort_leaves_a_dead_end_to_its_vip() {
    for party in ["Walker 0,0 vip; Fighter 2,2; Fighter 1,1", "Walker 2,4 vip; Fighter 2,6"] {
        let party = format!("{party} | Escort(faces: [(2, 8)])");
        expect(&ALL, &scene(&DEAD_END, "", &[&party, "Dummy 4,8 | Survive"]), 7, has_won);
    }
}

#[test]
fn the_first_to_arrive_moves_up_for_the_rest() {
    let runners =
        "Fighter 2,2; Fighter 2,1; Fighter 2,0 | Reach(faces: [(2, 6), (2, 7), (2, 8)], units: 3)";
    expect(&ALL, &scene(&DEAD_END, "", &[runners, "Dummy 4,8 | Survive"]), 5, has_won);
}

#[test]
fn those_who_cannot_break_a_wall_let_through_one_who_can() {
    let wall = "edges: [(at: (2, 6, N), kind: Wall)]";
    for squad in ["Wrecker 0,0; Fighter 2,2; Bowman 1,1", "Wrecker 2,4; Fighter 2,6"] {
        let squad = format!("{squad} | Reach(faces: [(2, 8)])");
        expect(&ALL, &scene(&DEAD_END, wall, &[&squad, "Dummy 4,8 | Survive"]), 8, has_won);
    }
}

#[test]
fn the_unarmed_do_not_stop_in_a_blades_way() {
    let battle = scene(&CAUSEWAY, "", &["Medic 5,1; Fighter 0,1", "Frail 10,1"]);
    expect(&ALL, &battle, 7, has_won);
}

#[test]
fn it_walks_round_an_enemy_that_it_cannot_shift() {
    let classes = CLASSES.replace(
        "[\n",
        "[(name: Plug, like: Guard, moves: 0, health: 99, armor: 20, damage: 1, abilities: []),",
    );
    let sides = ["Guard 0,1; Guard 0,2 | Reach(faces: [(11, 1)])", "Plug 5,1 | Survive"];
    expect(&ALL, &battle(&RIDGE, &classes, &sides), 9, has_won);
}

#[test]
fn it_goes_through_an_enemy_that_it_can_shift() {
    let sides = ["Fighter 0,1; Fighter 0,2 | Reach(faces: [(11, 1)])", "Frail 5,1; Dummy 11,9"];
    expect(&ALL, &scene(&RIDGE, "", &sides), 5, |battle, orders| {
        has_won(battle, orders) && health(battle, 2) == 0
    });
}

#[test]
fn it_walks_round_a_comrade_that_cannot_move() {
    let sides = ["Fighter 0,1; Post 5,1 | Reach(faces: [(11, 1)])", "Dummy 11,9"];
    expect(&ALL, &scene(&RIDGE, "", &sides), 7, has_won);
}

#[test]
fn it_walks_round_a_crossing_that_costs_more_than_its_moves() {
    let more = "classes: [(name: Guard, moves: 3)], edges: [(at: (5, 1, W), kind: Stakes), (at: (5, 1, SW), kind: Stakes)]";
    let sides = ["Guard 0,1 | Reach(faces: [(11, 1)])", "Envoy 11,9"];
    expect(&ALL, &battle(&RIDGE, more, &sides), 9, has_won);
}

#[test]
fn a_vaulter_takes_the_way_that_only_it_can() {
    let window = "edges: [(at: (5, 1, W), kind: Window), (at: (5, 1, SW), kind: Window)]";
    let sides = ["Scout 0,1 | Reach(faces: [(10, 1)])", "Envoy 11,9"];
    expect(&ALL, &battle(&RIDGE, window, &sides), 2, has_won);
}

#[test]
fn it_waits_out_a_shield_rather_than_go_the_long_way_round() {
    let mut battle = battle(&RIDGE, "", &["Envoy 0,1 | Reach(faces: [(11, 1)])", "Guard 5,1"]);
    let shield = Order::Use(AbilityKind::Shield, Target::Edge(at(5, 1).border(Direction::NW)));
    let away = Order::Move(vec![at(6, 1), at(6, 0)]);
    battle.apply(&Command::EndTurn).unwrap();
    for order in [shield, away] {
        battle.apply(&Command::Order(UnitId(1), order)).unwrap();
    }
    battle.apply(&Command::EndTurn).unwrap();
    let battle = with_unit(&battle, 0, |unit| unit.at = at(2, 1));
    expect(&WARY, &battle, 1, |battle, _| place(battle, 0).y <= 2 && place(battle, 0).x > 2);
}

#[test]
fn hard_soon_attacks_a_player_who_camps_on_a_hill() {
    let text = include_str!("../../../maps/ford.ron");
    let ford = Arc::new(read_map(&Source::new("ford.ron", text)).into_scenario().unwrap());
    let camps = [
        [at(4, 8), at(3, 8), at(4, 9), at(3, 9), at(2, 9)],
        [at(3, 9), at(2, 9), at(3, 10), at(4, 10), at(1, 9)],
    ];
    for (seed, camp) in (0..6).zip(camps.into_iter().cycle()) {
        let mut battle = Battle::new(ford.clone(), seed).with_spectator();
        let mut has_struck = false;
        while !has_struck {
            assert!(battle.state().round <= 6, "no blow by round 6 with seed {seed}");
            camp_on(&mut battle, &camp);
            while battle.state().active == RED && battle.state().outcome.is_none() {
                let report = battle.apply(&choice(&battle, Difficulty::Hard)).unwrap();
                let is_camper = |id: UnitId| ford.unit(id.0).is_some_and(|it| it.side == BLUE);
                has_struck |= report.blows.iter().any(|it| is_camper(it.on) && !is_camper(it.by));
            }
        }
    }
}

/// Each unit walks toward its place, and goes on watch if it can.
fn camp_on(battle: &mut Battle, camp: &[Face]) {
    for (unit, &place) in battle.view(BLUE).own_units().collect::<Vec<_>>().iter().zip(camp) {
        let view = battle.view(BLUE);
        let stop =
            view.reach(unit).iter().map(|(face, _)| face).min_by_key(|it| it.distance(place));
        let route = stop.filter(|&stop| stop != unit.at).and_then(|stop| view.route(unit, stop));
        if let Some(route) = route {
            battle.apply(&Command::Order(unit.id, Order::Move(route.faces[1..].to_vec()))).unwrap();
        }
        let watch = Command::Order(unit.id, Order::Use(AbilityKind::Overwatch, Target::Nothing));
        if battle.view(BLUE).check(&watch).is_ok() {
            battle.apply(&watch).unwrap();
        }
    }
    battle.apply(&Command::EndTurn).unwrap();
}
