//! Where units stand, and whom they strike.

use super::*;
use crate::rules::{Reason, forecast};

/// Whether a modifier applies to an attack between two units as they now stand.
fn applies(battle: &Battle, attacker: u16, target: u16, is_it: fn(Reason) -> bool) -> bool {
    let [attacker, target] = [attacker, target].map(|id| unit(battle, id).unwrap());
    let odds = forecast(battle.view_for(None).unwrap(), &attacker, &target, false);
    odds.is_ok_and(|odds| odds.modifiers.iter().any(|modifier| is_it(modifier.reason)))
}

#[test]
fn every_level_attacks_when_it_can() {
    for class in ["Fighter 0,0", "Bowman 0,0"] {
        let battle = scene(&COLUMN, "", &[class, "Post 0,5"]);
        expect(&Difficulty::ALL, &battle, 1, |_, orders| count(orders, "Attack") == 1);
    }
}

#[test]
fn it_focuses_fire_on_the_enemy_nearest_to_falling() {
    let battle = scene(&FIELD, "", &["Turret 4,2; Turret 5,2", "Post 3,4; Post 4,5; Post 5,4"]);
    for wounded in 2..5 {
        let battle = with_unit(&battle, wounded, |unit| unit.health = 8);
        let attack = Order::Attack(UnitId(wounded as u16));
        expect(&[Difficulty::Hard], &battle, 1, |_, orders| orders[0] == attack);
        let battle = with_unit(&battle, wounded, |unit| unit.health = 4);
        expect(&WARY, &battle, 1, |_, orders| orders[0] == attack);
    }
}

#[test]
fn it_flanks() {
    let battle = scene(&FIELD, "", &["Fighter 3,2; Post 4,3", "Dummy 4,4"]);
    expect(&WARY, &battle, 1, |battle, _| applies(battle, 0, 2, |it| it == Reason::Flanked));
}

#[test]
fn it_shoots_from_high_ground() {
    let heights = r#"heights: ["000", "000", "000", "000", "100", "000"]"#;
    let battle = scene(&["..."; 6], heights, &["Bowman 2,1", "Dummy 1,3"]);
    expect(&WARY, &battle, 1, |battle, _| place(battle, 0) == at(0, 1));
}

#[test]
fn it_shoots_from_cover() {
    let window = "edges: [(at: (0, 1, N), kind: Window)]";
    let battle = scene(&["..."; 6], window, &["Bowman 2,1", "Turret 0,4"]);
    expect(&WARY, &battle, 1, |battle, _| {
        applies(battle, 1, 0, |it| matches!(it, Reason::Cover(_)))
    });
}

#[test]
fn it_goes_round_known_overwatch() {
    let sides = ["Walker 0,4 | Reach(faces: [(12, 4)])", "Sentry 6,3"];
    let battle = with_unit(&scene(&["............."; 9], "", &sides), 1, |it| {
        it.statuses[Status::OnWatch] = 1
    });
    for level in WARY {
        let mut battle = battle.clone();
        while battle.state().outcome.is_none() {
            play_turn(&mut battle, level);
            assert_eq!(battle.snapshot().rolls, 0, "{level:?} drew its fire");
            if battle
                .apply(&Command::Order(
                    UnitId(1),
                    Order::Use(AbilityKind::Overwatch, Target::Nothing),
                ))
                .is_ok()
            {
                battle.apply(&Command::EndTurn).unwrap();
            }
        }
        assert!(has_won(&battle, &[]));
    }
}

#[test]
fn hard_does_not_stand_where_it_can_be_shoved_into_water() {
    let rows = [".......", ".......", ".......", ".......", "~~~~~~~"];
    let battle = scene(&rows, "", &["Bowman 3,1", "Pusher 3,4"]);
    expect(&[Difficulty::Hard], &battle, 1, |battle, _| {
        let mut reply = battle.clone();
        reply.apply(&Command::EndTurn).unwrap();
        play_turn(&mut reply, Difficulty::Hard);
        unit(&reply, 0).is_some()
    });
}

#[test]
fn it_scouts_out_a_hidden_enemy() {
    let rows = ["....#...........", "....#.......###.", "....#.......#...", "............#..."];
    for hideout in ["Frail 0,3", "Frail 13,0"] {
        let battle = scene(&rows, "", &["Fighter 8,2", hideout]);
        assert_eq!(battle.view(BLUE).enemies().count(), 0);
        expect(&Difficulty::ALL, &battle, 20, has_won);
    }
}

#[test]
fn it_follows_an_enemy_that_it_remembers() {
    for (start, way) in [(29, 1), (11, -1)] {
        let mut battle = scene(&["."; 41], "", &["Fighter 0,20", &format!("Walker 0,{start}")]);
        let flight = Order::Move(vec![at(0, start + way), at(0, start + 2 * way)]);
        for command in [Command::EndTurn, Command::Order(UnitId(1), flight), Command::EndTurn] {
            battle.apply(&command).unwrap();
        }
        assert_eq!(battle.view(BLUE).enemies().count(), 0);
        expect(&Difficulty::ALL, &battle, 1, |battle, _| (place(battle, 0).y - 20) * way > 0);
    }
}
