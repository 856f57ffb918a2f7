//! What is told a turn ahead, the bloodless round, and storing all that waits.

use std::sync::Arc;

use super::arenas::*;
use super::*;
use crate::board::EdgeKind;
use crate::formats::{Source, read_map};
use crate::model::AbilityKind::*;
use crate::model::Edition;

/// Red's turn, with a ram on 3,1 about to charge north.
fn charged(more: &str, red: &str) -> Battle {
    let mut battle = staged(more, &["Rammer 3,1; Dummy 0,0", red]);
    give(&mut battle, 0, on_edge(Charge, "3,1,N"));
    end_turns(&mut battle, 1);
    battle
}

#[test]
fn a_charge_lands_as_its_units_next_turn_begins_on_the_first_in_the_way() {
    let mut battle = charged("", "Dummy 3,3; Dummy 3,4");
    assert_eq!((wounds(&battle, 2), unit(&battle, 0).at), (0, at(3, 1)));
    end_turns(&mut battle, 1);
    assert_eq!((wounds(&battle, 2), wounds(&battle, 3), unit(&battle, 0).at), (7, 0, at(3, 2)));
    assert!(unit(&battle, 0).can_act && battle.view(RED).announced.is_empty());
}

#[test]
fn a_step_aside_answers_a_charge() {
    let mut battle = charged("", "Dummy 3,3");
    give(&mut battle, 2, Order::Move(vec![at(4, 3)]));
    end_turns(&mut battle, 1);
    assert_eq!((wounds(&battle, 2), unit(&battle, 0).at), (0, at(3, 4)));
}

#[test]
fn a_wall_or_a_shield_answers_a_charge_and_is_flattened() {
    for (red, order, left) in [
        ("Bomber 3,3", on_edge(Build, "3,3,S"), Some(EdgeKind::Rubble)),
        ("Fighter 3,3", on_edge(Shield, "3,3,S"), None),
    ] {
        let mut battle = charged(&edges("3,3,SE Wall"), red);
        give(&mut battle, 2, order);
        let report = battle.apply(&Command::EndTurn).unwrap();
        assert_eq!((wounds(&battle, 2), kind_on(&battle, "3,3,S"), report.works), (0, left, 1));
    }
}

#[test]
fn a_charge_breaks_a_gate_at_one_blow_and_stops_at_fire() {
    let mut battle = charged(&edges("3,2,N GateNorth"), "Dummy 3,3");
    end_turns(&mut battle, 1);
    assert_eq!((kind_on(&battle, "3,2,N"), wounds(&battle, 2)), (Some(EdgeKind::Rubble), 0));

    let mut battle = charged("", "Wizard 3,3");
    give(&mut battle, 2, on_unit(FireRing, 0));
    end_turns(&mut battle, 1);
    assert_eq!((unit(&battle, 0).at, wounds(&battle, 2)), (at(3, 1), 0));
}

#[test]
fn a_blow_is_called_off_when_its_unit_is_pushed_or_falls_but_not_when_it_is_hurt() {
    for (order, health, damage) in [
        (on_unit(Shove, 0), HEALTH, 0),
        (Order::Attack(UnitId(0)), 1, 0),
        (Order::Attack(UnitId(0)), HEALTH, 7),
    ] {
        let battle = charged("", "Fighter 4,1; Dummy 3,3");
        let mut snapshot = battle.snapshot();
        snapshot.units[0].health = health;
        let restored = Battle::restore(battle.scenario().clone(), &snapshot).unwrap();
        let mut battle = restored.with_spectator();
        give(&mut battle, 2, order);
        assert_eq!(battle.view(RED).announced.is_empty(), damage == 0);
        end_turns(&mut battle, 1);
        assert_eq!(wounds(&battle, 3), damage);
    }
}

#[test]
fn a_stone_is_announced_through_the_fog_and_falls_on_friend_and_foe_behind_any_shelter() {
    let built = edges("0,5,N ParapetNorth; 0,1,N Wall");
    let sides = ["Lobber 0,0; Dummy 0,5", "Dummy 0,6"];
    let mut battle = battle(&COLUMN, &format!("{} {built}", cast()), &sides);
    let refused = refusal(&mut battle, 0, on_corner(Bombard, "0,8,NE"));
    assert!(matches!(refused, Refusal::OutOfRange { .. }));
    let report = battle.apply(&Command::Order(UnitId(0), on_corner(Bombard, "0,5,NE"))).unwrap();
    assert!(!report.is_undoable && !unit(&battle, 0).can_act);
    let red = battle.view(RED);
    assert!(red.unit(UnitId(0)).is_none());
    assert_eq!(red.struck_by(&red.announced[0]).len(), 2);
    end_turns(&mut battle, 2);
    assert_eq!((wounds(&battle, 1), wounds(&battle, 2)), (4, 4));
    assert_eq!(kind_on(&battle, "0,5,N"), Some(EdgeKind::CrackedParapet));
}

#[test]
fn a_stone_needs_a_corner_that_its_side_sees() {
    let more = format!("{} {}", cast(), edges("0,1,N Wall"));
    let mut battle = battle(&COLUMN, &more, &["Lobber 0,0", "Dummy 0,4"]);
    assert_eq!(refusal(&mut battle, 0, on_corner(Bombard, "0,4,NE")), Refusal::Unseen);
}

#[test]
fn a_blow_that_fells_the_last_enemy_ends_the_battle() {
    let more = cast().replace("power: 7", &format!("power: {HEALTH}"));
    let mut battle = battle(&FIELD, &more, &["Rammer 3,1", "Dummy 3,3"]);
    give(&mut battle, 0, on_edge(Charge, "3,1,N"));
    end_turns(&mut battle, 2);
    assert_eq!(battle.state().outcome.map(|it| it.winner), Some(Some(BLUE)));
}

#[test]
fn an_arrival_is_marked_for_all_from_its_sides_turn_before_until_it_comes() {
    for (side, find) in [(BLUE, str::find as fn(&str, &'static str) -> _), (RED, str::rfind)] {
        let mut text = map_text(&COLUMN, &cast(), &["Dummy 0,0", "Dummy 0,11"]);
        let arrival = "reinforcements: [(round: 3, class: Dummy, at: (0, 9))], ";
        text.insert_str(find(&text, "units:").unwrap(), arrival);
        let scenario = read_map(&Source::new("test.ron", &text)).into_scenario().unwrap();
        let mut battle = Battle::new(Arc::new(scenario), 1).with_spectator();
        for _ in 0..8 {
            let now = (battle.state().round, battle.state().active);
            let is_marked = ((2, side)..(3, side)).contains(&now);
            for view in [battle.view(BLUE), battle.view(RED)] {
                let marks = Vec::from_iter(view.arrivals.iter().map(|it| (it.side, it.at)));
                assert_eq!(marks, Vec::from_iter(is_marked.then_some((side, at(0, 9)))), "{now:?}");
            }
            assert_eq!(truth(&battle).unit_at(at(0, 9)).is_some(), now >= (3, side));
            end_turns(&mut battle, 1);
        }
    }
}

/// The points after so many rounds in which nobody does anything.
fn points_after(mut battle: Battle, rounds: usize) -> Vec<u16> {
    end_turns(&mut battle, 2 * rounds);
    battle.state().points.clone()
}

#[test]
fn from_the_third_round_a_bloodless_one_goes_to_the_side_nearest_the_middle() {
    let waiting = |sides: &[&str]| staged("", sides);
    assert_eq!(points_after(waiting(&["Dummy 0,0", "Dummy 3,4"]), 2), [0, 0]);
    assert_eq!(points_after(waiting(&["Dummy 0,0", "Dummy 3,4"]), 4), [0, 2]);
    assert_eq!(points_after(waiting(&["Dummy 3,2", "Dummy 3,4"]), 4), [0, 0]);
    assert_eq!(points_after(waiting(&["Dummy 0,0 | Survive", "Dummy 3,4"]), 4), [0, 0]);

    let text = map_text(&FIELD, &cast(), &["Dummy 0,0", "Dummy 3,4"]);
    let first = read_map(&Source::new("test.ron", &text)).into_scenario().unwrap();
    assert_eq!(points_after(Battle::new(Arc::new(first.under(Edition::First)), 1), 4), [0, 0]);
}

#[test]
fn blood_drawn_from_an_enemy_spoils_that_round_alone_and_a_friends_does_not() {
    for (target, points) in [("3,3,NE", 0), ("3,1,SE", 1)] {
        let mut battle = staged("", &["Bomber 3,2; Dummy 3,1", "Dummy 3,3"]);
        end_turns(&mut battle, 4);
        give(&mut battle, 0, on_corner(Blast, target));
        let restored = Battle::restore(battle.scenario().clone(), &battle.snapshot()).unwrap();
        assert_eq!(points_after(restored, 1), [0, points]);
        assert_eq!(points_after(battle, 2), [0, points + 1]);
    }
}

#[test]
fn holding_the_middle_shows_where_the_enemy_hides_and_wins_at_the_limit() {
    let more = format!("{} {} turn_limit: 4", cast(), edges("0,1,N Wall"));
    let mut battle = battle(&COLUMN, &more, &["Dummy 0,0; Dummy 0,1", "Dummy 0,6"]);
    end_turns(&mut battle, 6);
    assert_eq!((battle.view(RED).markers.len(), battle.view(BLUE).markers.len()), (2, 0));
    end_turns(&mut battle, 2);
    assert_eq!(battle.state().outcome.map(|it| it.winner), Some(Some(RED)));
}

#[test]
fn all_that_waits_is_restored_and_still_happens() {
    let blue = "Rammer 3,1; Lobber 0,0; Fighter 5,1; Wizard 1,3; Warder 5,3";
    let mut battle = staged(&edges("5,1,N Rubble"), &[blue, "Dummy 3,3; Dummy 1,5"]);
    let orders = [
        on_edge(Charge, "3,1,N"),
        on_corner(Bombard, "1,5,R"),
        on_edge(Shield, "5,1,N"),
        on_unit(FireRing, 6),
        on_corner(Ward, "5,3,R"),
    ];
    for (id, order) in (0..).zip(orders) {
        give(&mut battle, id, order);
    }
    end_turns(&mut battle, 1);
    let restored = Battle::restore(battle.scenario().clone(), &battle.snapshot()).unwrap();
    let mut copy = restored.with_spectator();
    assert!(copy.view(BLUE) == battle.view(BLUE) && copy.view(RED) == battle.view(RED));
    end_turns(&mut battle, 1);
    end_turns(&mut copy, 1);
    assert_eq!((copy.snapshot(), copy.checksum()), (battle.snapshot(), battle.checksum()));
    assert_eq!((wounds(&copy, 5), wounds(&copy, 6)), (7, 4));
    let board = &truth(&copy).board;
    assert_eq!(Vec::from_iter(board.edges()), [(edge("5,1,N"), EdgeKind::Rubble)]);
    assert_eq!(board.vertices().count(), 0);
}
