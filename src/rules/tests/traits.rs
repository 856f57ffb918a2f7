//! Each trait, against the same scene without it. Unit 0 stands on 3,3 and faces north.

use super::arenas::*;
use super::*;
use crate::board::EdgeKind;
use crate::grid::Direction::{self, *};
use crate::model::AbilityKind::*;

const HOME: Face = at(3, 3);

/// Some ways from home, as a map writes it.
fn go(ways: &[Direction]) -> String {
    ways.iter().fold(HOME, |face, &way| face.neighbor(way)).to_string()
}

/// A scene, and the same with traits for one class of the cast.
fn both(class: &str, traits: &str, more: &str, sides: &[&str]) -> [Battle; 2] {
    [String::new(), format!("{traits},")].map(|traits| {
        let taught =
            |index: usize| if CAST[index].0 == class { traits.clone() } else { String::new() };
        battle(&FIELD, &format!("{} {more}", cast_taught(&taught)), sides)
    })
}

fn after(mut battles: [Battle; 2], orders: &[Order]) -> [Battle; 2] {
    for battle in &mut battles {
        orders.iter().for_each(|order| drop(give(battle, 0, order.clone())));
    }
    battles
}

fn wounds_of(battles: &[Battle; 2], id: u16) -> [u8; 2] {
    battles.each_ref().map(|battle| wounds(battle, id))
}

fn edge_of(battles: &[Battle; 2], name: &str) -> [Option<EdgeKind>; 2] {
    battles.each_ref().map(|battle| kind_on(battle, name))
}

/// The wounds that unit 0's attack gives another.
fn hit(battles: [Battle; 2], id: u16) -> [u8; 2] {
    wounds_of(&after(battles, &[Order::Attack(UnitId(id))]), id)
}

fn modifiers(battle: &Battle) -> i16 {
    let odds = forecast(truth(battle), &unit(battle, 0), &unit(battle, 1), false).unwrap();
    odds.modifiers.iter().map(|it| it.chance).sum()
}

const DUEL: [&str; 2] = ["Fighter 3,3", "Dummy 3,4"];
const SHOT: [&str; 2] = ["Bowman 3,3", "Dummy 3,5"];

#[test]
fn a_cornerer_needs_a_barrier_right_at_its_targets_back() {
    let with = |list| hit(both("Fighter", "Cornerer", &edges(list), &DUEL), 1);
    assert_eq!(["3,4,N Wall", "3,4,NE Wall", "3,4,N Fence"].map(with), [[4, 6], [4, 4], [4, 4]]);
}

#[test]
fn a_fire_ring_corners_its_victim_from_every_side() {
    let scene = both("Bowman", "Cornerer", "", &["Wizard 3,3; Bowman 2,3", "Dummy 3,5"]);
    let mut scene = after(scene, &[on_unit(FireRing, 2)]);
    scene.iter_mut().for_each(|battle| drop(give(battle, 1, Order::Attack(UnitId(2)))));
    assert_eq!(wounds_of(&scene, 2), [4, 6]);
}

#[test]
fn a_cornerstone_needs_a_landmark_on_its_own_corner() {
    let pillar = |at| format!("vertices: [(at: ({at}, R), kind: Pillar)]");
    let with = |at| hit(both("Fighter", "Cornerstone", &pillar(at), &DUEL), 1);
    assert_eq!(["3,3", "3,5"].map(with), [[4, 6], [4, 4]]);
}

#[test]
fn cover_is_nothing_to_a_deadeye_and_armor_to_one_dug_in() {
    let fence = edges("3,5,S Fence");
    assert_eq!(both("Bowman", "Deadeye", &fence, &SHOT).each_ref().map(modifiers), [-25, 0]);
    assert_eq!(hit(both("Dummy", "DugIn", &fence, &SHOT), 1), [4, 2]);
    assert_eq!(hit(both("Dummy", "DugIn", &edges("3,5,N Fence"), &SHOT), 1), [4, 4]);
}

#[test]
fn a_loopholer_is_braced_twice_over() {
    let scene = both("Bowman", "Loopholer", &edges("3,3,N Stakes"), &SHOT);
    assert_eq!(scene.each_ref().map(modifiers), [15, 30]);
    assert_eq!(hit(scene, 1), [5, 6]);
}

#[test]
fn a_pike_strikes_across_whatever_it_can_see_over() {
    let reaches = |kind: &str| {
        let scene = both("Fighter", "Pike", &edges(&format!("3,3,N {kind}")), &DUEL);
        scene.map(|it| can_strike(truth(&it), &unit(&it, 0), at(3, 4)).is_ok())
    };
    assert_eq!(["Stakes", "ParapetNorth", "Window"].map(reaches), [[false, true]; 3]);
    assert_eq!(["Wall", "GateNorth"].map(reaches), [[false, false]; 2]);
}

#[test]
fn a_harrier_flanks_from_the_near_side() {
    let sides = [&format!("Fighter 3,3; Leaper {}", go(&[NE])), "Dummy 3,4"];
    assert_eq!(hit(both("Leaper", "Harrier", "", &sides), 2), [4, 5]);
}

#[test]
fn a_sentinel_hits_harder_only_from_overwatch() {
    let scene = both("Bowman", "Sentinel", "", &SHOT);
    assert_eq!(hit(scene.clone(), 1), [4, 4]);
    let mut scene = after(scene, &[Order::Use(Overwatch, Target::Nothing)]);
    for battle in &mut scene {
        end_turns(battle, 1);
        give(battle, 1, Order::Move(vec![at(3, 6)]));
    }
    assert_eq!(wounds_of(&scene, 1), [4, 6]);
}

#[test]
fn a_sweep_catches_enemies_on_the_shared_corners_and_nobody_else() {
    let blue = format!("Smasher 3,3; Dummy {}", go(&[NW]));
    let red = format!("Dummy 3,4; Dummy {}; Dummy {}", go(&[NE]), go(&[SE]));
    let scene = after(both("Smasher", "Sweeper", "", &[&blue, &red]), &[Order::Attack(UnitId(2))]);
    assert_eq!([1, 2, 3, 4].map(|id| wounds_of(&scene, id)), [[0, 0], [6, 6], [0, 3], [0, 0]]);
}

#[test]
fn a_firebrand_burns_timber_but_not_stone_nor_a_friends_stakes() {
    let built = edges("3,5,S BarricadeNorth; 3,5,NE Window; 3,5,N Stakes");
    let scene = both("Bowman", "Firebrand", &built, &["Bowman 3,3; Dummy 3,6", "Dummy 3,5"]);
    let [_, burnt] = after(scene, &[Order::Attack(UnitId(2))]);
    let left = ["3,5,S", "3,5,NE", "3,5,N"].map(|it| kind_on(&burnt, it).unwrap());
    assert_eq!(left, [EdgeKind::Rubble, EdgeKind::Window, EdgeKind::Stakes]);
}

#[test]
fn the_relentless_act_again_only_after_a_kill() {
    let scene =
        both("Fighter", "Relentless", "", &["Fighter 3,3", "Dummy 3,4 + wounds: 16; Dummy 3,2"]);
    let acts =
        |id| after(scene.clone(), &[Order::Attack(UnitId(id))]).map(|it| unit(&it, 0).can_act);
    assert_eq!([1, 2].map(acts), [[false, true], [false, false]]);
}

#[test]
fn friends_guard_a_phalanx_and_a_tyrant_unless_a_barrier_parts_them() {
    let three = format!("Pusher 3,4; Dummy 3,5; Dummy {}; Dummy {}", go(&[N, NE]), go(&[N, NW]));
    let with =
        |traits, more: &str, red: &str| hit(both("Pusher", traits, more, &["Smasher 3,3", red]), 1);
    assert_eq!(with("Phalanx", "", &three), [6, 4]);
    assert_eq!(with("Phalanx", "", "Pusher 3,4; Dummy 3,5"), [6, 5]);
    assert_eq!(with("Tyrant", "", &three), [6, 3]);
    assert_eq!(with("Tyrant", &edges("3,4,N Stakes"), "Pusher 3,4; Dummy 3,5"), [6, 6]);
}

#[test]
fn the_rested_heal_behind_their_own_shield_or_by_a_beacon() {
    let next_turn = |more: &str, orders: &[Order]| {
        let sides = ["Fighter 3,3 + wounds: 10", "Dummy 0,0"];
        let mut scene = after(both("Fighter", "Rested", more, &sides), orders);
        scene.iter_mut().for_each(|battle| end_turns(battle, 2));
        wounds_of(&scene, 0)
    };
    assert_eq!(next_turn("", &[]), [10, 10]);
    assert_eq!(next_turn("", &[on_edge(Shield, "3,3,N")]), [10, 8]);
    assert_eq!(next_turn("vertices: [(at: (3, 3, R), kind: Beacon)]", &[]), [10, 8]);
}

#[test]
fn the_handy_pay_no_moves_and_wait_a_round_less() {
    let scene = after(both("Bowman", "Handy", "", &SHOT), &[on_edge(Stakes, "3,3,N")]);
    assert_eq!(
        scene.map(|it| (unit(&it, 0).moves, unit(&it, 0).cooldowns[Stakes])),
        [(2, 3), (3, 2)]
    );
}

#[test]
fn a_broad_shield_is_one_run_that_shelters_the_hexes_at_its_shoulders() {
    let scene = after(
        both("Fighter", "Broad", "", &["Fighter 3,3", "Dummy 0,0"]),
        &[on_edge(Shield, "3,3,N")],
    );
    assert_eq!(scene.each_ref().map(|it| truth(it).board.edges().count()), [3, 7]);
    for wing in [SE, SW].map(|way| HOME.neighbor(way)) {
        let is_safe = |it: &Battle| is_sheltered(&truth(it).board, wing.neighbor(N), wing);
        assert_eq!(scene.each_ref().map(is_safe), [false, true]);
    }
}

#[test]
fn barbs_hurt_each_enemy_beside_the_work_once_and_cannot_be_undone() {
    let blue = format!("Fighter 3,3; Dummy {}", go(&[NW]));
    let red = format!("Dummy {}; Dummy 3,2", go(&[NE]));
    let mut scene = both("Fighter", "Barbed, Broad", "", &[&blue, &red]);
    let raise = Command::Order(UnitId(0), on_edge(Shield, "3,3,N"));
    assert_eq!(scene.each_mut().map(|it| it.apply(&raise).unwrap().is_undoable), [true, false]);
    assert_eq!([1, 2, 3].map(|id| wounds_of(&scene, id)), [[0, 0], [0, 2], [0, 0]]);
}

#[test]
fn a_menders_ward_heals_only_friends() {
    let sides = ["Warder 3,3 + wounds: 10", "Dummy 3,4 + wounds: 10"];
    let scene = after(both("Warder", "Mender", "", &sides), &[on_corner(Ward, "3,3,NE")]);
    assert_eq!([0, 1].map(|id| wounds_of(&scene, id)), [[10, 9], [10, 10]]);
}

#[test]
fn a_sunderer_fells_a_parapet_and_a_shatterer_hurts_whoever_is_behind() {
    let smash = |traits| {
        let scene =
            both("Smasher", traits, &edges("3,3,N ParapetNorth"), &["Smasher 3,3", "Dummy 3,4"]);
        after(scene, &[on_edge(Smash, "3,3,N")])
    };
    assert_eq!(
        edge_of(&smash("Sunderer"), "3,3,N"),
        [EdgeKind::CrackedParapet, EdgeKind::Rubble].map(Some)
    );
    let harm = ["Sunderer", "Shatterer", "Sunderer, Shatterer"].map(|it| wounds_of(&smash(it), 1));
    assert_eq!(harm, [[0, 2], [0, 2], [0, 4]]);
}

#[test]
fn a_crusher_needs_something_to_crush_against() {
    let shove = |more: &str, red: &str| {
        wounds_of(
            &after(both("Pusher", "Crusher", more, &["Pusher 3,3", red]), &[on_unit(Shove, 1)]),
            1,
        )
    };
    assert_eq!(shove(&edges("3,4,N Wall"), "Dummy 3,4"), [4, 7]);
    assert_eq!(shove("", "Dummy 3,4; Dummy 3,5"), [2, 5]);
    assert_eq!(shove("", "Dummy 3,4"), [0, 0]);
}

#[test]
fn the_careful_bomb_their_own_corner_unharmed() {
    let blue = format!("Bomber 3,3; Dummy {}", go(&[NE]));
    let scene =
        after(both("Bomber", "Careful", "", &[&blue, "Dummy 3,4"]), &[on_corner(Blast, "3,3,NE")]);
    assert_eq!([0, 1, 2].map(|id| wounds_of(&scene, id)), [[3, 0], [3, 0], [3, 3]]);
}

#[test]
fn a_snuffer_takes_a_beacon_from_two() {
    let blue = format!("Dummy {}; Dummy {}", go(&[NE]), go(&[SE]));
    let beacon = "vertices: [(at: (3, 3, R), kind: Beacon)]";
    let mut scene = both("Smasher", "Snuffer", beacon, &[&blue, "Smasher 3,3"]);
    scene.iter_mut().for_each(|battle| end_turns(battle, 1));
    assert_eq!(scene.map(|it| truth(&it).owner(corner("3,3,R"))), [BLUE, RED].map(Some));
}

#[test]
fn the_vigilant_are_on_watch_after_an_attack() {
    let scene = after(both("Fighter", "Vigilant", "", &DUEL), &[Order::Attack(UnitId(1))]);
    assert_eq!(scene.map(|it| unit(&it, 0).has(Status::OnWatch)), [false, true]);
}

#[test]
fn a_kindlers_hit_pens_its_target_for_a_round_as_the_preview_says() {
    let [_, mut battle] = both("Bowman", "Kindler", &edges("3,5,N Fence"), &SHOT);
    let shown = hit_effects(battle.view(BLUE), &unit(&battle, 0), &unit(&battle, 1), 4);
    let foreseen = truth(&battle).with_board_after(&shown).board;
    give(&mut battle, 0, Order::Attack(UnitId(1)));
    assert!(shown.len() == 5 && truth(&battle).board == foreseen);
    end_turns(&mut battle, 2);
    assert_eq!(truth(&battle).board.edges().count(), 1);
}

#[test]
fn a_map_may_use_a_stock_enemys_name_and_change_a_boss() {
    let classes = "classes: [
        (name: Hound, figure: Scout, health: 3, moves: 2, sight: 2, damage: 1, accuracy: 50),
        (id: BossReeve, name: Reeve, health: 5),
        (name: Bailiff, like: BossReeve),
    ]";
    let scenario =
        crate::rules::testing::scenario(&["..."], classes, &["Hound 0,0", "BossReeve 2,0"]);
    let class = |id: &str| scenario.config.classes.iter().find(|it| it.id == id).unwrap();
    assert!(class("Hound").traits.is_empty() && !class("FoeHound").traits.is_empty());
    assert!(class("BossReeve").is_person && !class("Bailiff").is_person);
}
