//! Each difference between the editions, under both.

use std::sync::Arc;

use super::*;
use crate::formats::{Source, read_map};
use crate::model::Edition;

const POST: &str = "classes: [(name: Post, like: Envoy, moves: 0, health: 1), (name: Sniper, like: Archer, accuracy: 200)],";

/// The second side has these reinforcements.
fn reinforced(rows: &[&str], more: &str, sides: &[&str], arrivals: &str) -> Source {
    let mut text = map_text(rows, &format!("{POST} {more}"), sides);
    text.insert_str(text.rfind("units:").unwrap(), &format!("reinforcements: [{arrivals}], "));
    Source::new("test.ron", &text)
}

fn under(edition: Edition, map: &Source) -> Battle {
    Battle::new(Arc::new(read_map(map).into_scenario().unwrap().under(edition)), 1).with_spectator()
}

#[test]
fn a_reinforcement_with_no_room_waits_for_some() {
    let arrivals = "(round: 2, class: Guard, at: (0, 0)), (round: 2, class: Brute, at: (0, 0))";
    let map = reinforced(
        &["."; 6],
        "edges: [(at: (0, 0, N), kind: Door)]",
        &["Post 0,5", "Post 0,4"],
        arrivals,
    );
    for (edition, units) in [(Edition::First, 3), (Edition::LATEST, 4)] {
        let mut battle = under(edition, &map);
        end_turns(&mut battle, 3);
        let mut battle = Battle::restore(battle.scenario().clone(), &battle.snapshot()).unwrap();
        give(&mut battle, 2, Order::Door("0,0,N".parse().unwrap()));
        give(&mut battle, 2, north(1..=2));
        end_turns(&mut battle, 2);
        assert_eq!(battle.snapshot().units.len(), units, "{edition:?}");
    }
}

#[test]
fn a_reinforcement_due_after_the_end_is_warned_of_and_keeps_nobody_in() {
    let map = reinforced(
        &["."; 4],
        "turn_limit: 10",
        &["Sniper 0,0", "Post 0,3 | Survive"],
        "(round: 12, class: Guard, at: (0, 3))",
    );
    assert!(read_map(&map).findings[0].cause.contains("never comes"));
    for (edition, is_over) in [(Edition::First, false), (Edition::LATEST, true)] {
        let mut battle = under(edition, &map);
        give(&mut battle, 0, Order::Attack(UnitId(1)));
        assert_eq!(battle.state().outcome.is_some(), is_over, "{edition:?}");
    }
}

#[test]
fn reinforcements_count_toward_a_goal_if_they_come_in_time() {
    let sides = ["Post 0,0", "Guard 0,5 | Reach(faces: [(0, 1), (0, 2)], units: 2)"];
    let map = |round| {
        reinforced(
            &["."; 6],
            "turn_limit: 9",
            &sides,
            &format!("(round: {round}, class: Guard, at: (0, 5))"),
        )
    };
    assert!(read_map(&map(9)).findings.is_empty());
    assert!(read_map(&map(10)).scenario.is_none());
}

#[test]
fn a_vip_with_no_escort_is_warned_of() {
    let map = Source::new("test.ron", &map_text(&["."; 4], "", &["Guard 0,0 vip", "Guard 0,3"]));
    assert!(read_map(&map).findings[0].cause.contains("VIP"));
}

#[test]
fn a_skirmisher_keeps_its_movement_only_after_an_attack() {
    let rogue =
        "classes: [(name: Rogue, like: Scout, moves: 6, abilities: [Blast(range: 3, power: 3)])]";
    let map = Source::new("test.ron", &map_text(&COLUMN, rogue, &["Rogue 0,0", "Guard 0,11"]));
    for (edition, moves) in [(Edition::First, 6), (Edition::LATEST, 0)] {
        let mut battle = under(edition, &map);
        give(
            &mut battle,
            0,
            Order::Use(AbilityKind::Blast, Target::Vertex("0,2,R".parse().unwrap())),
        );
        assert_eq!(unit(&battle, 0).moves, moves, "{edition:?}");
    }
}

#[test]
fn a_rout_says_what_wins_when_time_runs_out() {
    let order = |rival| scenario(&["."; 4], "", &["Guard 0,0", rival]).config.order_for(BLUE);
    assert!(order("Guard 0,3").ends_with("or be ahead at the end"));
    assert!(order("Guard 0,3 | Survive").ends_with("before time runs out"));
    assert!(order("Guard 0,3 | Reach(faces: [(0, 1)])").ends_with("stop them until the end"));
}
