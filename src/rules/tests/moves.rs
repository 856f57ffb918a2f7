use super::*;

#[test]
fn a_move_spends_movement_and_can_be_split() {
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", "Guard 0,11"]);
    let step = |y| Event::Stepped { unit: UnitId(0), to: at(0, y) };
    assert_eq!(give(&mut battle, 0, north(1..=2)), [step(1), step(2)]);
    assert_eq!(refusal(&mut battle, 0, north(3..=5)), Refusal::TooFar { cost: 3, moves: 2 });
    assert_eq!(refusal(&mut battle, 0, north(4..=4)), Refusal::NoWayThere);
    assert_eq!(refusal(&mut battle, 1, north(10..=10)), Refusal::NoSuchUnit);
    give(&mut battle, 0, north(3..=4));
    assert_eq!(refusal(&mut battle, 0, north(5..=5)), Refusal::NoMovesLeft);
}

#[test]
fn a_turn_begun_on_a_road_has_one_more_move() {
    let battle = fixed(&["=.."], "", &["Guard 0,0; Guard 1,0", "Guard 2,0"]);
    assert_eq!((unit(&battle, 0).moves, unit(&battle, 1).moves), (5, 4));
}

#[test]
fn a_zone_of_control_ends_a_move_but_not_through_a_wall_or_up_a_cliff() {
    let moves_left = |more: &str, class: &str| {
        let mut battle = fixed(&["..", "..", ".."], more, &[&format!("{class} 0,0"), "Guard 1,1"]);
        give(&mut battle, 0, north(1..=1));
        unit(&battle, 0).moves
    };
    assert_eq!(moves_left("", "Guard"), 0);
    assert_eq!(moves_left("", "Scout"), 5);
    assert_eq!(moves_left("edges: [(at: (0, 1, NE), kind: Window)]", "Guard"), 3);
    assert_eq!(moves_left("heights: [\"00\", \"02\", \"00\"]", "Guard"), 3);
    let mut battle = fixed(&["..", "..", ".."], "", &["Guard 0,0", "Guard 1,1"]);
    assert_eq!(refusal(&mut battle, 0, north(1..=2)), Refusal::ZoneOfControl);
    assert_eq!(battle.view(BLUE).reach(&unit(&battle, 0)).cost(at(0, 2)), None);
}

#[test]
fn a_scout_climbs_cliffs_and_moves_after_acting() {
    let mut battle = fixed(
        &["..", "f.", ".."],
        "heights: [\"20\", \"20\", \"00\"]",
        &["Scout 0,0", "Guard 1,0"],
    );
    give(&mut battle, 0, Order::Attack(UnitId(1)));
    give(&mut battle, 0, north(1..=1));
    assert_eq!(unit(&battle, 0).moves, 3);
}

#[test]
fn a_door_costs_a_move_and_changes_sight_and_routes_at_once() {
    let door = "0,0,N".parse().unwrap();
    let mut battle =
        fixed(&COLUMN, "edges: [(at: (0, 0, N), kind: Door)]", &["Guard 0,0", "Guard 0,4"]);
    let knows = |battle: &Battle| {
        let view = battle.view(BLUE);
        (view.enemies().count(), view.route(&unit(battle, 0), at(0, 2)).is_some())
    };
    assert_eq!(knows(&battle), (0, false));
    give(&mut battle, 0, Order::Door(door));
    assert_eq!((knows(&battle), unit(&battle, 0).moves), ((1, true), 3));
    give(&mut battle, 0, Order::Door(door));
    assert_eq!(knows(&battle), (0, false));
}

#[test]
fn overwatch_interrupts_a_move_once_and_a_hit_pins() {
    let mut battle = fixed(&COLUMN, "", &["Sniper 0,8", "Scout 0,0"]);
    give(&mut battle, 0, Order::Use(AbilityKind::Overwatch, Target::Nothing));
    end_turns(&mut battle, 1);
    assert!(battle.view(RED).is_watched(&unit(&battle, 1), at(0, 2)));
    let events = give(&mut battle, 1, north(1..=5));
    assert!(
        matches!(events[2], Event::Attacked { is_reaction: true, is_hit: true, .. }),
        "{events:?}"
    );
    let scout = unit(&battle, 1);
    assert_eq!((scout.at, scout.moves, scout.health, scout.can_act), (at(0, 2), 0, 2, true));
    assert!(!unit(&battle, 0).has(Status::OnWatch));
}

#[test]
fn of_two_equal_routes_the_one_out_of_known_overwatch_is_taken() {
    for (watcher, safe) in [("Guard 1,3", at(1, 1)), ("Guard 1,0", at(1, 2))] {
        let mut battle = fixed(&FIELD, "", &[watcher, "Scout 0,2"]);
        give(&mut battle, 0, Order::Use(AbilityKind::Overwatch, Target::Nothing));
        end_turns(&mut battle, 1);
        let route = battle.view(RED).route(&unit(&battle, 1), at(2, 2)).unwrap();
        assert_eq!(route.faces, [at(0, 2), safe, at(2, 2)]);
    }
}

#[test]
fn only_a_move_that_rolled_no_dice_and_revealed_nothing_can_be_undone() {
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", "Sniper 0,9"]);
    let is_undoable = |battle: &mut Battle, order| {
        battle.apply(&Command::Order(UnitId(0), order)).unwrap().is_undoable
    };
    assert!(is_undoable(&mut battle, north(1..=2)));
    assert!(!is_undoable(&mut battle, north(3..=3)), "it sights the enemy");
    assert!(!battle.apply(&Command::EndTurn).unwrap().is_undoable);
    give(&mut battle, 1, Order::Use(AbilityKind::Overwatch, Target::Nothing));
    end_turns(&mut battle, 1);
    assert!(!is_undoable(&mut battle, north(4..=4)), "it draws fire");
}
