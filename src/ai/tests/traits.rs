//! A trait changes what the computer does, where that pays.

use super::*;

/// The health of one unit after a round, without a trait and with it. `Hero` is a `Fighter` with these fields.
fn healths(fields: &str, which: &str, more: &str, sides: &[&str], id: u16) -> [u8; 2] {
    ["", which].map(|traits| {
        let hero = format!("classes: [(name: Hero, like: Guard, health: 12, armor: 0, sight: 9, accuracy: 200, traits: [{traits}], {fields}),");
        let classes = CLASSES.replace("classes: [", &hero);
        let mut battle = battle(&FIELD, &format!("{classes} {more}"), sides);
        play_alone(&mut battle, Difficulty::Normal, 1);
        health(&battle, id)
    })
}

const BLADE: &str = "moves: 4, damage: 4, abilities: []";

#[test]
fn it_walks_round_to_where_its_trait_counts() {
    let sides = ["Hero 3,3", "Dummy 4,4"];
    let wall = "edges: [(at: (4, 4, S), kind: Wall)]";
    assert_eq!(healths(BLADE, "Cornerer", wall, &sides, 1), [8, 6]);
    let pillar = "vertices: [(at: (4, 5, R), kind: Pillar)]";
    assert_eq!(healths(BLADE, "Cornerstone", pillar, &sides, 1), [8, 6]);
}

#[test]
fn it_stands_where_a_sweep_catches_two() {
    let sides = ["Hero 4,2", "Dummy 4,4; Dummy 4,5"];
    let total = [1, 2].map(|id| healths(BLADE, "Sweeper", "", &sides, id));
    assert_eq!([0, 1].map(|with| total[0][with] + total[1][with]), [20, 18]);
}

#[test]
fn it_strikes_over_stakes_and_on_after_a_kill() {
    let rooted = "moves: 0, damage: 4, abilities: []";
    let stakes = "edges: [(at: (4, 4, N), kind: Stakes)]";
    assert_eq!(healths(rooted, "Pike", stakes, &["Hero 4,4", "Dummy 4,5"], 1), [12, 7]);
    assert_eq!(
        healths(rooted, "Relentless", "", &["Hero 4,4", "Frail 4,5; Dummy 4,3"], 2),
        [12, 8]
    );
}

#[test]
fn it_raises_a_work_for_its_barbs_or_its_healing() {
    let shield = "moves: 0, damage: 0, abilities: [Shield]";
    assert_eq!(healths(shield, "Barbed", "", &["Hero 4,4", "Dummy 4,5"], 1), [12, 10]);
    let ward = "moves: 1, damage: 0, abilities: [Ward(range: 1)]";
    let sides = ["Hero 4,4 + wounds: 7 | Survive", "Dummy 4,8"];
    assert_eq!(healths(ward, "Mender", "", &sides, 0), [5, 6]);
}

#[test]
fn it_goes_to_rest_by_a_beacon() {
    let beacon = "vertices: [(at: (2, 2, R), kind: Beacon)]";
    let sides = ["Hero 0,2 + wounds: 7 | Survive", "Dummy 8,8"];
    assert_eq!(healths(BLADE, "Rested", beacon, &sides, 0), [5, 7]);
}

#[test]
fn it_bombs_among_its_friends_once_that_is_safe() {
    let bomb = "moves: 0, damage: 0, abilities: [Blast(range: 2, power: 3)]";
    let ring = at(4, 4).neighbors().map(|face| format!("Dummy {face}")).join(";");
    assert_eq!(
        healths(bomb, "Careful", "", &[&format!("Hero 4,2; {ring}"), "Dummy 4,4"], 7),
        [12, 9]
    );
}

#[test]
fn it_plays_a_battle_out_with_any_traits_and_against_the_stock_enemies() {
    let ours = "Fighter 1,2; Bowman 0,3; Bomber 1,4; Wizard 0,5; Smasher 1,6; Warder 0,4";
    let foes = [
        "FoePavise 6,4; FoeCrossbow 7,4; FoeTorch 7,2; BossReeve 7,5",
        "FoePike 6,3; FoeHound 6,6; BossCaptain 6,4; BossWitch 7,4",
    ];
    for (seed, foes) in (0..).zip(foes) {
        let mut battle =
            battle(&FIELD, &format!("{} turn_limit: 20", bent_cast(seed)), &[ours, foes]);
        while battle.state().outcome.is_none() {
            play_turn(&mut battle, Difficulty::Normal);
        }
        assert_eq!(battle.state().outcome.unwrap().ending, crate::rules::Ending::LastStanding);
    }
}
