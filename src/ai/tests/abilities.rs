//! Each ability and order is used where it is plainly the thing to do.

use super::*;
use crate::grid::{Edge, EdgeSide, Vertex, VertexSide};

const ALL: [Difficulty; 3] = Difficulty::ALL;

#[test]
fn it_shoves_into_walls_off_cliffs_and_into_water() {
    let sides = ["Pusher 0,0", "Dummy 0,2"];
    let walled = scene(&["."; 4], "edges: [(at: (0, 2, N), kind: Wall)]", &sides);
    expect(&ALL, &walled, 1, |battle, _| health(battle, 1) == 7);
    let cliff = scene(&["."; 4], r#"heights: ["0", "3", "3", "3"]"#, &sides);
    expect(&ALL, &cliff, 1, |battle, _| health(battle, 1) == 6);
    expect(&ALL, &scene(&["~", ".", ".", "."], "", &sides), 1, has_won);
}

#[test]
fn it_walks_round_to_shove_toward_the_water() {
    let rows = [".....", ".....", ".....", "..~..", "....."];
    expect(&ALL, &scene(&rows, "", &["Pusher 0,1", "Dummy 2,2"]), 1, has_won);
}

#[test]
fn it_topples_a_pillar_on_enemies() {
    let pillar = "vertices: [(at: (4, 4, R), kind: Pillar)]";
    let battle = scene(&FIELD, pillar, &["Wrecker 2,4", "Dummy 5,4; Dummy 5,3"]);
    expect(&ALL, &battle, 1, |battle, _| (health(battle, 1), health(battle, 2)) == (6, 6));
}

#[test]
fn it_bombs_the_corner_that_catches_most_enemies_and_no_comrade() {
    let battle = scene(&FIELD, "", &["Bomber 1,4; Dummy 4,4", "Dummy 5,4; Dummy 5,3"]);
    expect(&ALL, &battle, 1, |battle, _| [1, 2, 3].map(|id| health(battle, id)) == [12, 9, 9]);
}

#[test]
fn it_threads_lightning_through_several_enemies_and_round_a_comrade() {
    let sides = ["Sparker 0,4; Dummy 2,4", "Dummy 4,4; Dummy 5,5; Dummy 6,4"];
    let battle = with_unit(&scene(&FIELD, "", &sides), 0, |unit| unit.moves = 2);
    expect(&ALL, &battle, 1, |battle, _| {
        [1, 2, 3, 4].map(|id| health(battle, id)) == [12, 9, 9, 9]
    });
}

#[test]
fn it_walks_to_a_wounded_comrade_and_heals_it() {
    let battle = scene(&FIELD, "", &["Medic 0,4; Dummy 5,4", "Dummy 0,0"]);
    let battle = with_unit(&battle, 1, |unit| unit.health = 3);
    expect(&ALL, &battle, 1, |battle, _| health(battle, 1) == 7);
}

#[test]
fn it_goes_on_watch_with_nothing_to_shoot() {
    let battle = scene(&COLUMN, "", &["Sentry 0,0", "Fighter 0,8"]);
    expect(&ALL, &battle, 1, |_, orders| {
        orders == [Order::Use(AbilityKind::Overwatch, Target::Nothing)]
    });
}

#[test]
fn it_breaks_through_a_wall_that_bars_the_way() {
    let wall = "edges: [(at: (0, 5, N), kind: Wall)]";
    for class in ["Wrecker", "Bomber"] {
        let runner = format!("{class} 0,0 | Reach(faces: [(0, 9)])");
        expect(&ALL, &scene(&COLUMN, wall, &[&runner, "Dummy 0,11"]), 5, has_won);
    }
}

#[test]
fn it_builds_a_wall_against_a_shooter() {
    let pillar = "vertices: [(at: (1, 0, L), kind: Pillar)]";
    let battle = scene(&COLUMN, pillar, &["Mason 0,0 | Survive", "Turret 0,4"]);
    expect(&ALL, &battle, 1, |_, orders| {
        orders == [Order::Use(AbilityKind::Build, Target::Edge(Edge::new(0, 0, EdgeSide::N)))]
    });
}

#[test]
fn it_opens_a_door_on_its_way_and_leaves_it_open() {
    let door = "edges: [(at: (0, 2, N), kind: Door)]";
    let battle = scene(&COLUMN, door, &["Fighter 0,0", "Frail 0,9"]);
    expect(&ALL, &battle, 8, |battle, orders| {
        has_won(battle, orders) && count(orders, "Door") == 1
    });
}

#[test]
fn it_opens_a_door_to_strike_through_it() {
    let door = "edges: [(at: (0, 0, N), kind: Door)]";
    let battle = scene(&["."; 3], door, &["Fighter 0,0; Dummy 0,2", "Dummy 0,1"]);
    expect(&ALL, &battle, 1, |_, orders| matches!(orders, [Order::Door(_), Order::Attack(_)]));
}

#[test]
fn it_shuts_a_door_against_a_shooter_and_leaves_it_shut() {
    let door = "edges: [(at: (0, 0, N), kind: OpenDoor)]";
    let battle = scene(&["."; 3], door, &["Walker 0,0 | Survive", "Post 0,2"]);
    expect(&WARY, &battle, 5, |_, orders| count(orders, "Door") == 0);
    let battle = scene(&[".", "~", "."], door, &["Walker 0,0 | Survive", "Turret 0,2"]);
    expect(&WARY, &battle, 5, |_, orders| matches!(orders, [Order::Door(_)]));
}

#[test]
fn it_claims_a_watchtower_while_scouting() {
    let tower = "vertices: [(at: (2, 2, R), kind: Watchtower)]";
    let battle = scene(&["...................."; 6], tower, &["Fighter 0,2", "Dummy 19,2"]);
    let claim = Order::Claim(Vertex::new(2, 2, VertexSide::R));
    expect(&ALL, &battle, 2, |_, orders| orders.contains(&claim));
}
