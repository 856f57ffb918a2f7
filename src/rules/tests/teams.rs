//! Allies: what they share, and what they cannot do to each other.

use super::arenas::{corner, edges, on_corner, on_unit, staged, truth, wounds};
use super::*;
use crate::model::SideId;

const GOLD: SideId = SideId(2);

fn winners(battle: &Battle) -> Vec<u8> {
    let sides = battle.scenario().config.side_ids();
    sides.filter(|&side| battle.is_won_by(side)).map(|side| side.0).collect()
}

#[test]
fn an_ally_cannot_be_attacked_or_shoved_but_is_caught_in_a_blast_and_can_be_healed() {
    let sides = ["1: Fighter 3,2; Bomber 3,5; Warder 4,3", "Dummy 0,0", "1: Dummy 3,3"];
    let mut battle = staged("", &sides);
    assert_eq!(refusal(&mut battle, 0, Order::Attack(UnitId(4))), Refusal::NotAnEnemy);
    assert_eq!(refusal(&mut battle, 0, on_unit(AbilityKind::Shove, 4)), Refusal::NotAnEnemy);
    assert_eq!(refusal(&mut battle, 4, Order::Move(vec![at(2, 3)])), Refusal::NotYourUnit);
    let blast = Command::Order(UnitId(1), on_corner(AbilityKind::Blast, "3,3,NW"));
    let blows = battle.apply(&blast).unwrap().blows;
    assert!(blows.len() == 1 && blows[0].is_friendly && !battle.snapshot().has_bled);
    give(&mut battle, 2, on_unit(AbilityKind::Heal, 4));
    assert_eq!(wounds(&battle, 4), 0);
}

#[test]
fn an_ally_flanks_and_neither_holds_nor_fires_on_nor_threatens_a_walker() {
    let mut battle = staged("", &["1: Bowman 3,4", "1: Fighter 4,6", "Dummy 3,3"]);
    give(&mut battle, 0, Order::Use(AbilityKind::Overwatch, Target::Nothing));
    end_turns(&mut battle, 1);
    let view = battle.view(RED);
    assert!(!view.is_watched(&unit(&battle, 1), at(4, 5)));
    assert!(view.threats_to(&unit(&battle, 1)).is_empty());
    assert!(view.threatened(None, None).is_empty());
    let events = give(&mut battle, 1, Order::Move(vec![at(4, 5), at(4, 4), at(4, 3), at(3, 2)]));
    assert!(events.len() == 4 && events.iter().all(|it| matches!(it, Event::Stepped { .. })));
    let odds = forecast(battle.view(RED), &unit(&battle, 1), &unit(&battle, 2), false).unwrap();
    assert!(odds.modifiers.iter().any(|it| it.reason == Reason::Flanked));
}

#[test]
fn a_side_sees_by_its_ally_and_does_not_stop_for_it() {
    let mut battle = fixed(&["."; 30], "", &["1: Guard 0,0", "Guard 0,20", "1: Guard 0,16"]);
    assert_eq!(Vec::from_iter(battle.view(BLUE).enemies().map(|it| it.id)), [UnitId(1)]);
    assert!(battle.view(RED).unit(UnitId(0)).is_none());
    let report = battle.apply(&Command::Order(UnitId(0), north(1..=4))).unwrap();
    assert!(report.is_undoable && unit(&battle, 0).at == at(0, 4));
}

#[test]
fn a_team_fights_on_without_a_side_that_is_wiped_out_and_wins_with_it() {
    let sides = ["1: Dummy 0,0", "Sniper 0,2", "1: Sniper 0,4"];
    let classes = "classes: [(name: Dummy, like: Guard, health: 1),
        (name: Sniper, like: Archer, health: 1, accuracy: 200)]";
    let mut battle = super::battle(&COLUMN, classes, &sides);
    end_turns(&mut battle, 1);
    give(&mut battle, 1, Order::Attack(UnitId(0)));
    assert_eq!(
        (&battle.state().is_out[..], battle.state().outcome),
        (&[true, false, false][..], None)
    );
    assert!(battle.view(BLUE).unit(UnitId(1)).is_some(), "it still sees by its ally");
    end_turns(&mut battle, 1);
    give(&mut battle, 2, Order::Attack(UnitId(1)));
    assert_eq!(winners(&battle), [0, 2]);
}

#[test]
fn a_team_is_out_when_one_of_it_concedes_or_loses_its_vip() {
    let sides =
        ["1: Guard 0,0", "Sniper 0,4", "1: Envoy 0,6 vip; Guard 0,8 | Escort(faces: [(0, 11)])"];
    let classes =
        "classes: [(name: Envoy, health: 1), (name: Sniper, like: Archer, accuracy: 200)]";
    let mut battle = super::battle(&COLUMN, classes, &sides);
    let mut conceded = battle.clone();
    conceded.apply(&Command::Concede).unwrap();
    end_turns(&mut battle, 1);
    give(&mut battle, 1, Order::Attack(UnitId(2)));
    assert_eq!([winners(&battle), winners(&conceded)], [[1], [1]]);
}

#[test]
fn allies_with_one_goal_arrive_together() {
    let goal = "| Reach(faces: [(0, 1), (0, 2)], units: 2)";
    let (first, second) = (format!("1: Dummy 0,0 {goal}"), format!("1: Dummy 0,3 {goal}"));
    let mut battle = staged("", &[&first, &second, "Dummy 6,6"]);
    give(&mut battle, 0, north(1..=1));
    end_turns(&mut battle, 1);
    give(&mut battle, 1, north(2..=2));
    assert_eq!(winners(&battle), [0, 1]);
}

#[test]
fn allies_hold_a_beacon_together_and_it_scores_once_a_round() {
    let [a, b, c] = corner("3,3,L").touches();
    let sides = [
        format!("1: Dummy {a} | Hold(points: 2)"),
        format!("Dummy {b} | Hold(points: 2)"),
        format!("1: Dummy {c}"),
    ];
    let beacon = "vertices: [(at: (3, 3, L), kind: Beacon)]";
    let mut battle = staged(beacon, &sides.each_ref().map(String::as_str));
    end_turns(&mut battle, 3);
    assert_eq!(battle.state().points, [1, 0, 1]);
    assert!(truth(&battle).is_held_for(corner("3,3,L"), GOLD));
    end_turns(&mut battle, 3);
    assert_eq!(winners(&battle), [0, 2]);
}

#[test]
fn a_yard_that_allies_share_scores_once() {
    let inside = [at(3, 3), at(3, 4), at(4, 4)];
    let borders = inside.iter().flat_map(|face| face.borders());
    let rim = borders.filter(|edge| !edge.joins().iter().all(|face| inside.contains(face)));
    let walls: String = rim.map(|edge| format!("{edge} Wall;")).collect();
    let sides =
        ["1: Dummy 3,3 | Enclose(points: 9)", "Dummy 0,0", "1: Dummy 3,4 | Enclose(points: 9)"];
    let mut battle = staged(&edges(&walls), &sides);
    end_turns(&mut battle, 3);
    assert_eq!(battle.state().points, [3, 0, 3]);
}

#[test]
fn at_the_turn_limit_a_team_is_judged_as_one() {
    let judged = |first: &str| {
        let sides = [first, "Dummy 6,6; Dummy 6,5", "1: Dummy 0,2; Dummy 0,3"];
        let mut battle = staged("turn_limit: 1", &sides);
        end_turns(&mut battle, 3);
        winners(&battle)
    };
    assert_eq!(judged("1: Dummy 0,0"), [0, 2], "by its health");
    assert_eq!(judged("1: Dummy 0,0 | Reach(faces: [(3, 3)])"), [1], "by its goal");
}

#[test]
fn an_allys_shield_is_counted_on_only_if_it_outlasts_every_enemy_turn() {
    let sides = ["1: Fighter 3,3", "1: Dummy 0,0", "Dummy 6,6", "1: Dummy 1,0"];
    let mut battle = staged("", &sides);
    give(&mut battle, 0, super::arenas::on_edge(AbilityKind::Shield, "3,3,N"));
    assert_eq!([0, 1, 2, 3].map(|it| battle.view(SideId(it)).own_fleeting.len()), [3, 3, 0, 0]);
}
