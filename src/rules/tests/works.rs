//! Raising things and bringing them down.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::arenas::*;
use super::*;
use crate::board::{EdgeKind, VertexKind};
use crate::formats::{Source, read_map};
use crate::grid::Edge;
use crate::model::AbilityKind::*;
use crate::model::{Edition, SideId};

fn standing(battle: &Battle) -> BTreeSet<Edge> {
    truth(battle).board.edges().map(|(edge, _)| edge).collect()
}

fn named(names: &str) -> BTreeSet<Edge> {
    names.split(' ').map(edge).collect()
}

fn shelters(battle: &Battle, name: &str, face: Face) -> bool {
    kind_on(battle, name).is_some_and(|kind| kind.shelters(edge(name), face))
}

/// A unit of each class that has a small work, and an order for it.
fn small_works() -> [(&'static str, Order); 6] {
    [
        ("Fighter", on_edge(Shield, "3,3,N")),
        ("Bowman", on_edge(Stakes, "3,3,N")),
        ("Bomber", on_corner(Barricade, "3,3,NE")),
        ("Wizard", on_unit(FireRing, 1)),
        ("Warder", on_corner(Ward, "3,3,NE")),
        ("Smasher", on_edge(Smash, "3,3,SW")),
    ]
}

#[test]
fn a_small_work_costs_moves_leaves_the_action_and_cannot_follow_it() {
    for (class, order) in small_works() {
        let start = staged(&edges("3,3,SW Wall"), &[&format!("{class} 3,3"), "Dummy 3,2"]);
        let Timing::Moves(cost) = order.ability().unwrap().spec().timing else { panic!() };
        let mut battle = start.clone();
        let report = battle.apply(&Command::Order(UnitId(0), order.clone())).unwrap();
        assert_eq!(report.works, 1, "{class}");
        assert_eq!(report.is_undoable, order.ability() != Some(Smash), "only harm is final");
        assert_eq!(unit(&battle, 0).moves, unit(&start, 0).moves - cost);
        assert!(unit(&battle, 0).can_act);
        assert!(matches!(refusal(&mut battle, 0, order.clone()), Refusal::CoolingDown(_)));

        let (view, fresh) = (start.view(BLUE), unit(&start, 0));
        let acted = Unit { can_act: false, ..fresh };
        assert_eq!(check_order(view, &acted, &order), Err(Refusal::AlreadyActed));
        assert_eq!(check_order(view, &Unit { moves: cost, ..fresh }, &order), Ok(()));
        if let Some(moves) = cost.checked_sub(1) {
            let tired = Unit { moves, ..fresh };
            assert_eq!(check_order(view, &tired, &order), Err(Refusal::TooFewMoves(cost)));
        }
    }
}

#[test]
fn a_shield_shelters_its_bearer_on_three_borders_whichever_way_it_faces() {
    for border in at(3, 3).borders() {
        let mut battle = staged("", &["Fighter 3,3", "Dummy 0,0"]);
        give(&mut battle, 0, Order::Use(Shield, Target::Edge(border)));
        assert_eq!(standing(&battle).len(), 3);
        for edge in standing(&battle) {
            assert!(edge.endpoints().iter().any(|end| border.endpoints().contains(end)));
            assert!(shelters(&battle, &edge.to_string(), at(3, 3)));
        }
    }
    let mut battle = staged("", &["Fighter 3,3", "Dummy 0,0"]);
    assert_eq!(refusal(&mut battle, 0, on_edge(Shield, "5,5,N")), Refusal::NotOwnBorder);
    give(&mut battle, 0, on_edge(Shield, "3,3,N"));
    assert_eq!(refusal(&mut battle, 0, Order::Move(vec![at(3, 4)])), Refusal::NoWayThere);
}

#[test]
fn stakes_go_on_three_borders_that_are_bare_and_hurt_whoever_is_shoved_across() {
    let mut battle = staged(&edges("3,3,NW Fence"), &["Bowman 3,3; Pusher 3,5", "Fighter 3,4"]);
    give(&mut battle, 0, on_edge(Stakes, "3,3,N"));
    assert_eq!(standing(&battle), named("3,3,NW 3,3,N 3,3,NE"));
    assert_eq!(kind_on(&battle, "3,3,NW"), Some(EdgeKind::Fence));
    assert!(!truth(&battle).in_reach(at(3, 4), at(3, 3)));
    give(&mut battle, 0, Order::Move(vec![at(3, 2)]));
    give(&mut battle, 1, on_unit(Shove, 2));
    assert_eq!(wounds(&battle, 2), EdgeKind::Stakes.spec().shove_damage);
    end_turns(&mut battle, 4);
    assert_eq!(kind_on(&battle, "3,3,N"), Some(EdgeKind::Stakes));
}

#[test]
fn a_barricade_is_one_unbroken_run_that_shelters_three_hexes() {
    for vertex in at(3, 3).corners() {
        let mut battle = staged("", &["Bomber 3,3", "Dummy 0,0"]);
        give(&mut battle, 0, Order::Use(Barricade, Target::Vertex(vertex)));
        let run = standing(&battle);
        let ends: BTreeSet<_> = run.iter().flat_map(|edge| edge.endpoints()).collect();
        let inside = |&edge: &Edge| truth(&battle).board.edge(edge)?.inside_of(edge);
        let insides: BTreeSet<Face> = run.iter().filter_map(inside).collect();
        assert_eq!((run.len(), ends.len(), insides.len()), (6, 7, 3));
        assert!(insides.contains(&at(3, 3)) && ends.contains(&vertex));
    }
}

#[test]
fn nothing_is_raised_on_the_rim_of_the_board() {
    let mut battle = staged("", &["Fighter 0,0", "Dummy 6,6"]);
    let refused = refusal(&mut battle, 0, on_edge(Shield, "0,0,SW"));
    assert!(matches!(refused, Refusal::Unsuitable(_)));
}

#[test]
fn a_fire_ring_pens_an_enemy_for_its_turn_but_lets_shots_through() {
    let mut battle = staged("", &["Wizard 3,1; Dummy 3,4", "Fighter 3,3; Bowman 0,4"]);
    assert_eq!(refusal(&mut battle, 0, on_unit(FireRing, 1)), Refusal::NotAnEnemy);
    give(&mut battle, 0, on_unit(FireRing, 2));
    assert_eq!(standing(&battle), at(3, 3).borders().into());
    end_turns(&mut battle, 1);
    assert_eq!(battle.view(RED).reach(&unit(&battle, 2)).iter().count(), 1);
    assert_eq!(refusal(&mut battle, 2, Order::Attack(UnitId(1))), Refusal::OutOfReach);
    assert_eq!(can_strike(truth(&battle), &unit(&battle, 3), at(3, 3)), Ok(()));
    end_turns(&mut battle, 1);
    assert_eq!(standing(&battle), BTreeSet::new());
}

#[test]
fn a_ward_softens_attacks_on_its_three_hexes_for_a_round() {
    let mut battle = staged("", &["Warder 3,3; Dummy 3,4; Dummy 3,2", "Bowman 1,3"]);
    let damage = |battle: &Battle, id: u16| {
        forecast(truth(battle), &unit(battle, 3), &unit(battle, id), false).unwrap().damage
    };
    give(&mut battle, 0, on_corner(Ward, "3,3,NE"));
    end_turns(&mut battle, 1);
    let softened = 4 - VertexKind::Ward.spec().armor;
    assert_eq!([0, 1, 2].map(|id| damage(&battle, id)), [softened, softened, 4]);
    give(&mut battle, 3, Order::Attack(UnitId(1)));
    assert_eq!(wounds(&battle, 1), softened);
    end_turns(&mut battle, 1);
    assert_eq!(damage(&battle, 0), 4);
}

#[test]
fn a_ward_needs_a_bare_corner() {
    let pillar = "vertices: [(at: (3, 3, R), kind: Pillar)]";
    let mut battle = staged(pillar, &["Warder 3,3", "Dummy 0,0"]);
    assert!(matches!(refusal(&mut battle, 0, on_corner(Ward, "3,3,R")), Refusal::Unsuitable(_)));
}

#[test]
fn a_smash_showers_the_far_side_and_opens_the_way_for_a_blow() {
    let mut battle = staged(&edges("3,3,N Wall; 3,3,S River"), &["Smasher 3,3", "Dummy 3,4"]);
    assert!(matches!(refusal(&mut battle, 0, on_edge(Smash, "3,3,S")), Refusal::Unsuitable(_)));
    give(&mut battle, 0, on_edge(Smash, "3,3,N"));
    assert_eq!((wounds(&battle, 0), wounds(&battle, 1)), (0, 2));
    give(&mut battle, 0, Order::Attack(UnitId(1)));
    assert_eq!(wounds(&battle, 1), 2 + 6);
}

#[test]
fn a_fleeting_thing_goes_as_its_makers_turn_begins_and_leaves_what_was_under_it() {
    let mut battle = staged(&edges("3,3,N Rubble"), &["Fighter 3,3", "Dummy 0,0", "Dummy 6,6"]);
    give(&mut battle, 0, on_edge(Shield, "3,3,N"));
    end_turns(&mut battle, 2);
    assert!(shelters(&battle, "3,3,N", at(3, 3)));
    assert_eq!(battle.view(BLUE).own_fleeting.len(), 3);
    assert_eq!(battle.view(RED).own_fleeting, []);
    end_turns(&mut battle, 1);
    assert_eq!(standing(&battle), named("3,3,N"));
    assert_eq!(kind_on(&battle, "3,3,N"), Some(EdgeKind::Rubble));
    assert_eq!(battle.view(BLUE).own_fleeting, []);
}

#[test]
fn whoever_saw_a_fleeting_thing_knows_that_it_has_gone_even_in_the_fog() {
    let mut battle = battle(&COLUMN, &cast(), &["Fighter 0,1; Warder 0,0", "Dummy 0,7"]);
    give(&mut battle, 0, on_edge(Shield, "0,1,N"));
    give(&mut battle, 1, on_corner(Ward, "0,0,NE"));
    end_turns(&mut battle, 1);
    give(&mut battle, 2, north(8..=11));
    let remembered = |battle: &Battle| {
        let board = &battle.view(RED).board;
        board.edges().count() + board.vertices().count()
    };
    assert!(!battle.view(RED).sees(at(0, 2)));
    assert_eq!(remembered(&battle), 2);
    end_turns(&mut battle, 1);
    assert_eq!(remembered(&battle), 0);
}

#[test]
fn a_side_that_goes_out_takes_its_fleeting_things_with_it() {
    let mut battle = staged("", &["Fighter 3,3; Wizard 1,1", "Dummy 1,3", "Dummy 6,6"]);
    give(&mut battle, 0, on_edge(Shield, "3,3,N"));
    give(&mut battle, 1, on_unit(FireRing, 2));
    battle.apply(&Command::Concede).unwrap();
    assert_eq!(standing(&battle), BTreeSet::new());
    assert_eq!(battle.view(SideId(2)).board.edges().count(), 0);
}

#[test]
fn what_replaces_a_smashed_shield_does_not_go_when_the_shield_would_have() {
    let mut battle = staged("", &["Fighter 3,3", "Smasher 3,4; Fighter 4,5"]);
    give(&mut battle, 0, on_edge(Shield, "3,3,N"));
    give(&mut battle, 0, Order::Move(vec![at(3, 2)]));
    end_turns(&mut battle, 1);
    give(&mut battle, 1, on_edge(Smash, "3,3,N"));
    give(&mut battle, 1, Order::Move(vec![at(3, 5)]));
    give(&mut battle, 2, Order::Move(vec![at(3, 4)]));
    give(&mut battle, 2, on_edge(Shield, "3,4,S"));
    end_turns(&mut battle, 1);
    assert!(shelters(&battle, "3,3,N", at(3, 4)));
    end_turns(&mut battle, 1);
    assert_eq!(standing(&battle), BTreeSet::new());
}

#[test]
fn ruins_are_left_except_under_the_first_edition() {
    let more = format!(
        "{} {} vertices: [(at: (3, 3, R), kind: Pillar)]",
        cast(),
        edges("3,3,SW Wall; 3,3,NE Fence; 1,1,N Bridge")
    );
    let text = map_text(&FIELD, &more, &["Smasher 3,3; Bomber 1,1", "Dummy 6,6"]);
    for (edition, rubble, pillar) in [
        (Edition::First, None, None),
        (Edition::LATEST, Some(EdgeKind::Rubble), Some(EdgeKind::FallenPillar)),
    ] {
        let scenario = read_map(&Source::new("test.ron", &text)).into_scenario().unwrap();
        let mut battle = Battle::new(Arc::new(scenario.under(edition)), 1).with_spectator();
        give(&mut battle, 0, on_edge(Smash, "3,3,SW"));
        give(&mut battle, 0, on_corner(Topple, "3,3,R"));
        give(&mut battle, 1, on_edge(Breach, "1,1,N"));
        // The pillar falls away from whoever pushed it.
        let left = ["3,3,SW", "3,3,NE", "4,3,N", "1,1,N"].map(|name| kind_on(&battle, name));
        assert_eq!(left, [rubble, rubble, pillar, Some(EdgeKind::River)], "{edition:?}");
        assert_eq!(truth(&battle).board.vertices().count(), 0);
    }
}

#[test]
fn rubble_can_be_built_over_but_not_brought_down() {
    let mut battle = staged(&edges("3,3,N Rubble; 3,3,NE Wall"), &["Bomber 3,3", "Dummy 0,0"]);
    assert!(matches!(refusal(&mut battle, 0, on_edge(Breach, "3,3,N")), Refusal::Unsuitable(_)));
    give(&mut battle, 0, on_edge(Build, "3,3,N"));
    assert_eq!(kind_on(&battle, "3,3,N"), Some(EdgeKind::Wall));
}

#[test]
fn a_work_raises_bars_or_brings_down_something() {
    let bolt = Order::Use(Lightning, Target::Path(vec![corner("3,3,R")]));
    let door = || Order::Door(edge("3,3,N"));
    for (class, kind, order, is_work) in [
        ("Fighter", "Door", door(), false),
        ("Fighter", "OpenDoor", door(), false),
        ("Fighter", "GateSouth", door(), false),
        ("Fighter", "OpenGateSouth", door(), true),
        ("Fighter", "Wall", Order::Attack(UnitId(1)), false),
        ("Fighter", "Wall", on_unit(Shove, 1), false),
        ("Wizard", "Wall", bolt, false),
        ("Bomber", "Wall", on_corner(Blast, "3,3,SE"), false),
        ("Bomber", "Rubble", on_corner(Blast, "3,3,NE"), false),
        ("Bomber", "Wall", on_corner(Blast, "3,3,NE"), true),
        ("Bomber", "Wall", on_edge(Build, "3,3,NE"), true),
        ("Bomber", "OpenDoor", on_edge(Breach, "3,3,N"), true),
        ("Bomber", "GateNorth", on_edge(Breach, "3,3,N"), true),
        ("Smasher", "Wall", on_corner(Topple, "3,3,L"), true),
    ] {
        let built = edges(&format!("3,3,N {kind}"));
        let more = format!("{built} vertices: [(at: (3, 3, L), kind: Pillar)]");
        let mut battle = staged(&more, &[&format!("{class} 3,3"), "Dummy 3,2"]);
        let report = battle.apply(&Command::Order(UnitId(0), order.clone())).unwrap();
        assert_eq!(report.works, u32::from(is_work), "{order:?} by a {kind}");
    }
}
