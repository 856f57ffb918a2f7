//! Posts, patrols, guards and flight.

use super::*;

/// The enemy at its north end is out of sight of the southern half.
const HALL: [&str; 24] = ["..."; 24];

/// Where unit 0 stands after each of some rounds.
fn trail(scene: &Battle, level: Difficulty, rounds: usize) -> Vec<Face> {
    let mut battle = scene.clone();
    let round = |_| {
        play_alone(&mut battle, level, 1);
        place(&battle, 0)
    };
    (0..rounds).map(round).collect()
}

#[test]
fn a_sentry_lets_a_comrade_go_ahead_and_fights_once_it_sees_an_enemy_itself() {
    let battle = scene(&HALL, "", &["Fighter 1,0 + orders: Post; Fighter 0,1", "Frail 1,23"]);
    expect(&Difficulty::ALL, &battle, 12, |it, _| has_won(it, &[]) && place(it, 0) == at(1, 0));

    let battle = scene(&HALL, "", &["Fighter 1,0 + orders: Post", "Frail 1,23"]);
    let battle = with_unit(&battle, 1, |enemy| enemy.at = at(1, 9));
    expect(&Difficulty::ALL, &battle, 6, has_won);
}

#[test]
fn a_patrol_goes_round_its_stops_through_doors_and_breaks_no_wall() {
    let edges = "edges: [(at: (0, 2, N), kind: Door)]";
    let sides = ["Wrecker 0,0 + orders: Patrol([(0, 0), (0, 6), (0, 3)])", "Dummy 0,23"];
    for level in Difficulty::ALL {
        let ys = Vec::from_iter(
            trail(&scene(&["."; 24], edges, &sides), level, 5).iter().map(|it| it.y),
        );
        assert_eq!(ys[..4], [3, 6, 3, 0], "{level:?}");
        assert!(ys[4] >= 3);
    }
    let walled = scene(&["."; 24], &edges.replace("Door", "Wall"), &sides);
    expect(&Difficulty::ALL, &walled, 3, |_, orders| count(orders, "Breach") == 0);
}

#[test]
fn a_patrol_passes_a_stop_that_a_sentry_stands_on() {
    let own = "Fighter 1,0 + orders: Patrol([(1, 4), (1, 0)]); Fighter 1,4 + orders: Post";
    let trail = trail(&scene(&HALL, "", &[own, "Dummy 1,23"]), Difficulty::Normal, 2);
    assert!(trail[0].distance(at(1, 4)) == 1 && trail[1] == at(1, 0), "{trail:?}");
}

#[test]
fn a_guard_keeps_up_and_strikes_only_what_comes_near() {
    let own = "Fighter 4,4 + orders: Guard(\"Wren\"); Walker 4,5 + name: \"Wren\", orders: Flee([(0, 0)])";
    let battle = scene(&FIELD, "", &[own, "Frail 8,8"]);
    for rounds in 1..4 {
        expect(&Difficulty::ALL, &battle, rounds, |it, _| {
            place(it, 0).distance(place(it, 1)) <= 2 && health(it, 2) == 4
        });
    }
    let near = with_unit(&battle, 2, |enemy| enemy.at = at(0, 3));
    expect(&Difficulty::ALL, &near, 6, has_won);
}

#[test]
fn a_guard_fights_once_there_is_nobody_to_guard() {
    let own = "Fighter 0,0 + orders: Guard(\"Wren\"); Dummy 0,1 + name: \"Wren\"";
    let battle = scene(&FIELD, "", &[own, "Frail 6,6"]);
    let mut snapshot = battle.snapshot();
    snapshot.units.remove(1);
    let alone = Battle::restore(battle.scenario().clone(), &snapshot).unwrap();
    expect(&Difficulty::ALL, &alone, 8, has_won);
}

#[test]
fn a_fleeing_unit_passes_up_a_kill_for_the_nearest_refuge_and_stays_there() {
    let battle = scene(&HALL, "", &["Fighter 1,8 + orders: Flee([(1, 0), (1, 23)])", "Frail 1,9"]);
    for level in Difficulty::ALL {
        assert_eq!(trail(&battle, level, 3), [at(1, 4), at(1, 0), at(1, 0)], "{level:?}");
    }
}

#[test]
fn a_trigger_sends_a_hurt_captain_fleeing_and_the_enemy_is_not_told() {
    let trigger =
        "triggers: [(when: Hurt(Voss), then: [Orders(unit: Voss, orders: Flee([(1, 0)]))]),
        (when: Round(4), then: [Orders(unit: Voss, orders: Fight)])]";
    let mut battle = scene(&HALL, trigger, &["Fighter 1,8 + name: Voss", "Pusher 1,9"]);
    battle.apply(&Command::EndTurn).unwrap();
    let shove = Order::Use(AbilityKind::Shove, Target::Unit(UnitId(0)));
    let mut battle = with_unit(&battle, 0, |voss| voss.at = at(0, 9));
    let report = battle.apply(&Command::Order(UnitId(1), shove)).unwrap();
    assert!(battle.view(BLUE).orders_of(UnitId(0)).is_some());
    assert!(!format!("{:?}", report.events(Some(RED))).contains("Flee"));
    battle.apply(&Command::EndTurn).unwrap();
    let ys = Vec::from_iter(trail(&battle, Difficulty::Normal, 3).iter().map(|it| it.y));
    assert!(ys[0] < 9 && ys[1] < ys[0] && ys[2] > ys[1], "{ys:?}");
}
