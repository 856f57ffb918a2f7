//! Fighting beside an ally.

use super::*;

#[test]
fn a_medic_heals_an_ally_and_a_bomber_spares_one() {
    let battle = scene(&FIELD, "", &["1: Medic 4,4", "1: Dummy 4,6", "Dummy 8,0"]);
    let battle = with_unit(&battle, 1, |ally| ally.health = 4);
    expect(&Difficulty::ALL, &battle, 1, |battle, _| health(battle, 1) == 8);

    let battle = scene(&COLUMN, "", &["1: Bomber 0,0", "1: Frail 0,2", "Dummy 0,11"]);
    expect(&Difficulty::ALL, &battle, 2, |battle, _| health(battle, 1) == 4);
}

#[test]
fn a_unit_walks_past_an_ally_to_an_enemy_that_only_the_ally_sees() {
    let rows = ["..."; 16];
    let battle = scene(&rows, "", &["1: Fighter 1,0", "1: Frail 1,8", "Frail 1,15"]);
    expect(&Difficulty::ALL, &battle, 9, |battle, _| {
        has_won(battle, &[]) && health(battle, 1) == 4
    });
}

#[test]
fn a_beacon_that_an_ally_holds_is_left_to_it() {
    let beacons = "vertices: [(at: (2, 4, L), kind: Beacon), (at: (7, 4, R), kind: Beacon)]";
    let sides = ["1: Fighter 4,4 | Hold(points: 99)", "1: Dummy 2,4", "Dummy 4,0"];
    let battle = scene(&FIELD, beacons, &sides);
    expect(&WARY, &battle, 2, |battle, _| battle.view(BLUE).owners.len() == 2);
}

#[test]
fn teams_play_legally_to_the_end_by_what_they_can_see() {
    let rows = ["......", ".f..f.", "......", "..##..", "..##..", "......", ".f..f.", "......"];
    let sides = [
        "1: Fighter 0,0; Medic 1,0",
        "2: Fighter 0,7 + orders: Patrol([(0, 7), (3, 7)])",
        "2: Bowman 5,7; Bomber 4,7 + orders: Post",
        "1: Bowman 5,0",
    ];
    let (mut battle, mut monkey, mut changed) = (scene(&rows, "", &sides), Monkey::new(1), 0);
    while battle.state().outcome.is_none() {
        let (side, command) = (battle.state().active, choice(&battle, Difficulty::Hard));
        let other = with_secrets_changed(&battle, side, &mut monkey);
        changed += usize::from(other.snapshot().units != battle.snapshot().units);
        assert_eq!(Thinker::new(other.view(side), Difficulty::Hard, 1).decide(), command);
        battle.apply(&command).unwrap();
    }
    assert!(changed > 10 && battle.state().is_out.contains(&true));
}
