//! What disturbs a sentry, and who knows of its orders.

use super::*;
use crate::model::Orders;

fn posted(battle: &Battle) -> Vec<u16> {
    battle.view(RED).orders.iter().map(|(id, _)| id.0).collect()
}

#[test]
fn a_sentry_is_disturbed_by_an_enemy_that_it_sees_itself_and_undo_takes_that_back() {
    let sentries = "Archer 0,8 + orders: Post; Archer 0,11 + orders: Post";
    let mut battle = fixed(&COLUMN, "", &["Guard 0,0", sentries]);
    let before = battle.snapshot();
    assert_eq!(posted(&battle), [1, 2]);
    let report = battle.apply(&Command::Order(UnitId(0), north(1..=1))).unwrap();
    assert_eq!(posted(&battle), [2]);
    assert!(report.is_undoable, "the guard has not seen the archer, and is told nothing");
    assert!(!report.events(Some(BLUE)).iter().any(|it| matches!(it, Event::Ordered(_))));
    assert!(battle.view(BLUE).orders.is_empty());
    assert_eq!(posted(&Battle::restore(battle.scenario().clone(), &before).unwrap()), [1, 2]);
}

#[test]
fn an_attack_from_the_fog_disturbs_those_who_see_its_target_even_if_it_misses() {
    let classes = "classes: [(name: Archer, accuracy: 0), (name: Guard, sight: 2)]";
    let sentries = "Guard 0,5 + orders: Post; Guard 0,7 + orders: Patrol([(0, 6)]); \
        Guard 0,8 + orders: Post; Guard 0,6 + orders: Flee([(0, 11)])";
    let mut battle = battle(&COLUMN, classes, &["Archer 0,0", sentries]);
    assert_eq!(posted(&battle), [1, 2, 3, 4]);
    let events = give(&mut battle, 0, Order::Attack(UnitId(1)));
    assert!(events.iter().any(|it| matches!(it, Event::Attacked { is_hit: false, .. })));
    assert_eq!(posted(&battle), [3, 4]);
}

#[test]
fn a_reinforcement_comes_on_with_its_orders() {
    let text = map_text(&["."; 20], "", &["Guard 0,0", "Guard 0,19"]).replace(
        "(0,19), vip: false, ),]",
        "(0,19))], reinforcements: [(round: 2, class: Guard, at: (0, 18), orders: Post)]",
    );
    let map = crate::formats::read_map(&crate::formats::Source::new("m", &text));
    let mut battle = Battle::new(map.into_scenario().unwrap().into(), 1);
    assert!(posted(&battle).is_empty());
    end_turns(&mut battle, 3);
    assert_eq!(battle.view(RED).orders_of(UnitId(2)), Some(&Orders::Post));
}
