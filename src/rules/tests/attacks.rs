use super::*;
use crate::board::EdgeKind;

fn odds(battle: &Battle, target: u16) -> (u8, u8, Vec<Reason>) {
    let it = forecast(battle.view(BLUE), &unit(battle, 0), &unit(battle, target), false).unwrap();
    (it.chance, it.damage, it.modifiers.iter().map(|modifier| modifier.reason).collect())
}

#[test]
fn an_attack_rolls_against_its_forecast_and_uses_up_the_turn() {
    let mut battle = fixed(&FIELD, "", &["Guard 0,0; Archer 0,3", "Archer 0,1"]);
    let events = give(&mut battle, 0, Order::Attack(UnitId(2)));
    assert!(
        matches!(events[0], Event::Attacked { chance: 85, is_hit: true, .. }),
        "82 is within 85"
    );
    assert_eq!(events[1], hurt(2, 4, Harm::Weapon));
    assert_eq!(refusal(&mut battle, 0, Order::Attack(UnitId(2))), Refusal::AlreadyActed);
    assert_eq!(refusal(&mut battle, 1, Order::Attack(UnitId(0))), Refusal::NotAnEnemy);
    assert!(give(&mut battle, 1, Order::Attack(UnitId(2))).contains(&Event::Died(UnitId(2))));

    let mut battle = fixed(&FIELD, "", &["Archer 0,3", "Archer 0,1"]);
    let events = give(&mut battle, 0, Order::Attack(UnitId(1)));
    assert!(
        matches!(events[..], [Event::Attacked { chance: 80, is_hit: false, .. }]),
        "82 is not within 80"
    );
}

#[test]
fn cover_comes_only_from_the_border_that_the_shot_enters() {
    let fence = "edges: [(at: (3, 3, S), kind: Fence)]";
    let shot = |from: &str| odds(&fixed(&FIELD, fence, &[from, "Archer 3,3"]), 1);
    assert_eq!(shot("Archer 3,1"), (55, 4, vec![Reason::Cover(EdgeKind::Fence)]));
    assert_eq!(shot("Archer 3,5"), (80, 4, vec![]));
    assert_eq!(shot("Archer 2,2"), (80, 4, vec![]), "by a corner, it takes the open border");
}

#[test]
fn the_worked_example_of_the_rules_page_holds() {
    let more = "heights: [\"0\", \"0\", \"0\", \"0\", \"0\", \"0\", \"1\"], edges: [(at: (0, 5, S), kind: Fence)]";
    let battle = fixed(&COLUMN[..7], more, &["Archer 0,0; Guard 0,6", "Guard 0,5"]);
    let reasons = vec![
        Reason::HighGround,
        Reason::Flanked,
        Reason::Cover(EdgeKind::Fence),
        Reason::LongShot,
        Reason::Armor,
    ];
    assert_eq!(odds(&battle, 2), (80, 4, reasons));
}

#[test]
fn a_flank_needs_a_friend_well_round_the_target() {
    let strike = |friend: &str| {
        odds(&fixed(&FIELD, "", &[&format!("Scout 3,2; {friend}"), "Archer 3,3"]), 2)
    };
    assert_eq!(strike("Guard 4,3"), (85, 3, vec![]));
    assert_eq!(strike("Envoy 4,4"), (85, 3, vec![]));
    assert_eq!(strike("Guard 4,4"), (100, 6, vec![Reason::Flanked, Reason::Backstab]));
}

#[test]
fn ground_and_company_change_the_odds() {
    let shot =
        |rows: &[&str], more: &str| odds(&fixed(rows, more, &["Archer 0,0", "Archer 0,2"]), 1);
    assert_eq!(shot(&["f", ".", "."], ""), (60, 4, vec![Reason::Forest]));
    assert_eq!(shot(&["m", ".", "."], ""), (95, 4, vec![Reason::Wading]));
    assert_eq!(
        shot(&[".", ".", "."], "heights: [\"1\", \"0\", \"0\"]"),
        (65, 4, vec![Reason::Uphill])
    );
    assert_eq!(
        odds(&fixed(&COLUMN, "", &["Archer 0,0", "Archer 0,1"]), 1),
        (50, 4, vec![Reason::Engaged])
    );
    let river =
        fixed(&COLUMN, "edges: [(at: (0, 0, N), kind: River)]", &["Guard 0,0", "Archer 0,1"]);
    assert_eq!(odds(&river, 1).0, 65);
}

#[test]
fn a_window_stops_a_sword_but_not_an_arrow() {
    let window = "edges: [(at: (0, 0, N), kind: Window)]";
    let mut battle = fixed(&COLUMN, window, &["Guard 0,0", "Archer 0,1"]);
    assert_eq!(refusal(&mut battle, 0, Order::Attack(UnitId(1))), Refusal::OutOfReach);
    assert_eq!(odds(&fixed(&COLUMN, window, &["Archer 0,0", "Archer 0,1"]), 1).0, 45);
}
