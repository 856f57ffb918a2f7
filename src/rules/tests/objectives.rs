use super::*;
use crate::model::SideId;

fn outcome(battle: &Battle) -> Option<(Option<SideId>, Ending)> {
    battle.state().outcome.map(|it| (it.winner, it.ending))
}

#[test]
fn the_last_side_standing_wins_and_nothing_more_is_accepted() {
    let mut battle = fixed(&["~", ".", "."], "", &["Brute 0,0", "Guard 0,1"]);
    give(&mut battle, 0, Order::Use(AbilityKind::Shove, Target::Unit(UnitId(1))));
    assert_eq!(outcome(&battle), Some((Some(BLUE), Ending::LastStanding)));
    assert_eq!(battle.apply(&Command::EndTurn).unwrap_err(), Refusal::BattleOver);
}

#[test]
fn a_beacon_goes_to_whoever_holds_most_of_its_faces_and_scores_each_turn() {
    let (more, beacon) = ("vertices: [(at: (3, 3, NE), kind: Beacon)]", "3,3,NE".parse().unwrap());
    let mut battle = fixed(
        &FIELD,
        more,
        &["Guard 3,3 | Hold(points: 2)", "Guard 3,4; Guard 5,4 | Hold(points: 2)"],
    );
    end_turns(&mut battle, 1);
    assert_eq!(battle.view(BLUE).owner(beacon), None, "one face each");
    give(&mut battle, 2, Order::Move(vec![at(4, 4)]));
    end_turns(&mut battle, 2);
    assert_eq!((battle.view(BLUE).owner(beacon), &battle.state().points), (Some(RED), &vec![0, 1]));
    end_turns(&mut battle, 1);
    assert_eq!(outcome(&battle), Some((Some(RED), Ending::Beacons)));
}

#[test]
fn reaching_needs_enough_units_and_an_escort_needs_its_vip() {
    let mut battle = fixed(
        &COLUMN,
        "",
        &["Guard 0,0; Guard 0,1 | Reach(faces: [(0, 2), (0, 3)], units: 2)", "Guard 0,11"],
    );
    give(&mut battle, 1, north(2..=3));
    assert_eq!(outcome(&battle), None);
    give(&mut battle, 0, north(1..=2));
    assert_eq!(outcome(&battle), Some((Some(BLUE), Ending::Arrived)));

    let escort = || {
        fixed(
            &["~.", "..", ".."],
            "",
            &["Envoy 0,1 vip; Guard 1,1 | Escort(faces: [(1, 2)])", "Brute 0,0"],
        )
    };
    let mut lost = escort();
    give(&mut lost, 1, Order::Move(vec![at(1, 2)]));
    end_turns(&mut lost, 1);
    give(&mut lost, 2, Order::Use(AbilityKind::Shove, Target::Unit(UnitId(0))));
    assert_eq!(outcome(&lost), Some((Some(RED), Ending::LastStanding)));
    let mut won = escort();
    give(&mut won, 1, Order::Move(vec![at(1, 0)]));
    give(&mut won, 0, Order::Move(vec![at(1, 1), at(1, 2)]));
    assert_eq!(outcome(&won), Some((Some(BLUE), Ending::Arrived)));
}

#[test]
fn the_turn_limit_ends_every_battle() {
    let judged = |blue: &str, red: &str| {
        let mut battle = fixed(&COLUMN, "turn_limit: 2", &[blue, red]);
        end_turns(&mut battle, 3);
        assert_eq!(outcome(&battle), None);
        end_turns(&mut battle, 1);
        outcome(&battle).unwrap()
    };
    assert_eq!(judged("Brute 0,0", "Mage 0,9 | Survive"), (Some(RED), Ending::Survived));
    assert_eq!(judged("Brute 0,0", "Mage 0,9"), (Some(BLUE), Ending::TurnLimit));
    assert_eq!(
        judged("Brute 0,0 | Reach(faces: [(0, 5)])", "Mage 0,9"),
        (Some(RED), Ending::TurnLimit)
    );
    assert_eq!(judged("Mage 0,0", "Mage 0,9"), (None, Ending::TurnLimit));
}

#[test]
fn a_side_that_is_out_is_passed_over() {
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", "Guard 0,4", "Guard 0,8"]);
    battle.apply(&Command::Concede).unwrap();
    assert_eq!((battle.state().active, battle.view(RED).enemies().count()), (RED, 1));
    end_turns(&mut battle, 2);
    assert_eq!((battle.state().active, battle.state().round), (RED, 2));
}

#[test]
fn reinforcements_come_in_their_round_beside_whoever_is_in_the_way_and_keep_their_side_alive() {
    let text = crate::rules::testing::map_text(
        &["...."],
        "classes: [(name: Guard, accuracy: 200, damage: 99)]",
        &["Guard 0,0", "Archer 1,0"],
    );
    let text = text.replace(
        "units: [(class: Archer",
        "reinforcements: [(round: 2, class: Scout, at: (0, 0))], units: [(class: Archer",
    );
    let scenario =
        crate::formats::read_map(&crate::formats::Source::new("m", &text)).into_scenario();
    let mut battle = Battle::new(scenario.unwrap().into(), 1).with_spectator();
    battle.apply(&Command::Order(UnitId(0), Order::Attack(UnitId(1)))).unwrap();
    for _ in 0..3 {
        assert_eq!((battle.state().outcome, battle.view(RED).own_units().count()), (None, 0));
        battle.apply(&Command::EndTurn).unwrap();
    }
    let scout = battle.view(RED).unit(UnitId(2)).unwrap();
    assert_eq!((scout.at.x, scout.can_act), (1, true));
    assert!(Battle::restore(battle.scenario().clone(), &battle.snapshot()).is_ok());
}
