use super::*;
use crate::board::EdgeKind;

#[test]
fn an_unseen_enemy_changes_no_preview_and_stops_the_real_move() {
    let rows = [".", ".", ".", ".", ".", ".", ".", "f", ".", "."];
    let [mut near, far] =
        ["Guard 0,4", "Guard 0,9"].map(|enemy| fixed(&rows, "", &["Scout 0,0", enemy]));
    assert_eq!(near.view(BLUE), far.view(BLUE));
    assert_eq!(near.view(BLUE).reach(&unit(&near, 0)).cost(at(0, 6)), Some(6));
    let report = near.apply(&Command::Order(UnitId(0), north(1..=6))).unwrap();
    assert_eq!(
        report.events(Some(BLUE)).last(),
        Some(&Event::Halted { unit: UnitId(0), why: Halt::SightedEnemy })
    );
    assert_eq!((unit(&near, 0).at, unit(&near, 0).moves), (at(0, 2), 4));
}

#[test]
fn an_enemy_that_leaves_sight_leaves_a_marker_for_three_rounds() {
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", "Guard 0,5"]);
    end_turns(&mut battle, 1);
    give(&mut battle, 1, north(6..=9));
    let marked =
        |battle: &Battle| battle.view(BLUE).markers.get(&UnitId(1)).map(|marker| marker.unit.at);
    assert_eq!((battle.view(BLUE).enemies().count(), marked(&battle)), (0, Some(at(0, 6))));
    end_turns(&mut battle, 4);
    assert_eq!(marked(&battle), Some(at(0, 6)));
    end_turns(&mut battle, 1);
    assert_eq!(marked(&battle), None);
}

#[test]
fn a_shot_from_the_fog_gives_the_shooter_away() {
    let mut battle = battle(
        &COLUMN,
        "classes: [(name: Mole, like: Guard, sight: 2)]",
        &["Archer 0,0", "Mole 0,4"],
    );
    give(&mut battle, 0, Order::Attack(UnitId(1)));
    assert_eq!(battle.view(RED).markers[&UnitId(0)].unit.at, at(0, 0));
    assert_eq!(battle.view(RED).enemies().count(), 0);
}

#[test]
fn a_wall_built_unseen_is_unknown_until_it_spoils_a_shot_at_no_cost() {
    let more = "classes: [(name: Mole, like: Archer, sight: 1)], vertices: [(at: (0, 3, NE), kind: Pillar)], edges: [(at: (0, 6, N), kind: Window)]";
    let rows = [".", ".", "f", ".", ".", ".", ".", ".", "."];
    let mut battle = battle(&rows, more, &["Sapper 0,3; Guard 0,6", "Mole 0,0; Mole 0,7"]);
    let wall = "0,3,N".parse().unwrap();
    give(&mut battle, 0, Order::Use(AbilityKind::Build, Target::Edge(wall)));
    end_turns(&mut battle, 1);
    assert_eq!(battle.view(RED).board.edge(wall), None);
    let report = battle.apply(&Command::Order(UnitId(2), Order::Attack(UnitId(1)))).unwrap();
    let expected = [
        Event::EdgeChanged(wall, Some(EdgeKind::Wall)),
        Event::Halted { unit: UnitId(2), why: Halt::Obstacle },
    ];
    assert_eq!(report.events(Some(RED)), expected);
    assert!(unit(&battle, 2).can_act);
    assert_eq!(refusal(&mut battle, 2, Order::Attack(UnitId(1))), Refusal::SightBlocked("wall"));
}
