//! What must hold throughout whole games.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::*;
use crate::ai::SLICE;
use crate::formats::stock;
use crate::model::Kind;
use crate::rules::Ending;

/// Plays a stock map to its end, with the levels taken in turn by the sides.
fn play(
    map: &str,
    levels: &[Difficulty],
    seed: u64,
    mut inspect: impl FnMut(&Battle, Difficulty, &Command),
) -> Battle {
    let mut battle = Battle::new(stock_scenario(map), seed);
    while battle.state().outcome.is_none() {
        let level = levels[battle.state().active.index() % levels.len()];
        let command = choice(&battle, level);
        inspect(&battle, level, &command);
        battle.apply(&command).unwrap_or_else(|refusal| panic!("{map}: {command:?}: {refusal}"));
    }
    battle
}

/// Each stock map, with each level on each side. They are thought out once, for all the tests.
fn play_all(mut inspect: impl FnMut(&Battle, Difficulty, &Command)) -> Vec<Battle> {
    type Game = (&'static str, u64, Vec<(Difficulty, Command)>);
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let record = |map, seed: u64| {
            let (mut levels, mut commands) = (Difficulty::ALL, Vec::new());
            levels.rotate_left(seed as usize);
            play(map, &levels, seed, |_, level, command| commands.push((level, command.clone())));
            (map, seed, commands)
        };
        stock::map_names().flat_map(|map| (0..3).map(move |seed| record(map, seed))).collect()
    });
    let play_back = |(map, seed, commands): &Game| {
        let mut battle = Battle::new(stock_scenario(map), *seed);
        for (level, command) in commands {
            inspect(&battle, *level, command);
            battle.apply(command).unwrap();
        }
        battle
    };
    GAMES.iter().map(play_back).collect()
}

/// The command, and how many slices it took.
fn in_slices(battle: &Battle, level: Difficulty, work: u32) -> (Command, u32) {
    let mut thinker = Thinker::new(battle.view(battle.state().active), level, battle.seed());
    (1..).find_map(|slices| Some((thinker.think(work)?, slices))).unwrap()
}

#[test]
fn slicing_does_not_change_the_choice() {
    let mut works = [0, 1, 7, 100, SLICE].into_iter().cycle();
    let mut most_slices = 0;
    play_all(|battle, level, command| {
        let (sliced, slices) = in_slices(battle, level, works.next().unwrap());
        assert_eq!(&sliced, command);
        most_slices = most_slices.max(slices);
    });
    assert!(most_slices > 100, "the thinking hardly ever paused");
}

#[test]
fn changing_what_a_side_cannot_see_changes_nothing_that_it_decides() {
    let (mut monkey, mut changed) = (Monkey::new(3), 0);
    play_all(|battle, level, command| {
        let side = battle.state().active;
        let other = with_secrets_changed(battle, side, &mut monkey);
        changed += usize::from(other.snapshot().units != battle.snapshot().units);
        assert_eq!(&Thinker::new(other.view(side), level, battle.seed()).decide(), command);
    });
    assert!(changed > 1000, "only {changed} positions had anything hidden");
}

#[test]
fn armies_fight_it_out_without_dithering() {
    let (mut turn, mut toggles, mut stops) = (None, BTreeMap::new(), BTreeSet::new());
    let (mut moves, mut returns) = (0, 0);
    let ended = play_all(|battle, _, command| {
        let now = Some((battle.state().round, battle.state().active));
        if std::mem::replace(&mut turn, now) != now {
            (toggles, stops) = (BTreeMap::new(), BTreeSet::new());
        }
        match command {
            Command::Order(_, Order::Door(edge)) => {
                let count = toggles.entry(*edge).or_insert(0);
                *count += 1;
                assert!(*count <= 2, "{edge} was toggled thrice in a turn");
            }
            Command::Order(id, Order::Move(path)) => {
                let view = battle.view(battle.state().active);
                stops.insert((*id, view.unit(*id).unwrap().at));
                moves += 1;
                returns += usize::from(stops.contains(&(*id, path[path.len() - 1])));
            }
            _ => {}
        }
    });
    assert!(returns * 25 < moves, "{returns} of {moves} moves went back");
    let is_timed_out = |it: &&Battle| it.state().outcome.unwrap().ending == Ending::TurnLimit;
    assert!(ended.iter().filter(is_timed_out).count() <= 1);
}

#[test]
fn real_games_use_every_kind_of_order() {
    let mut used = BTreeSet::new();
    for (seed, map) in (0..30).zip(["cloister", "gatehouse", "terraces"].into_iter().cycle()) {
        play(map, &WARY, seed, |_, _, command| {
            if let Command::Order(_, order) = command {
                used.insert(order.id());
            }
        });
    }
    let abilities = AbilityKind::ids().into_iter().map(|(id, _)| id);
    assert_eq!(used, abilities.into_iter().chain(["Move", "Door", "Claim", "Attack"]).collect());
}

/// The bars are lower than the measured rates, so that a small sample does not fail by chance.
#[test]
fn each_level_beats_the_one_below() {
    const GAMES: u64 = 90;
    for (pair, least) in Difficulty::ALL.windows(2).zip([75, 65]) {
        let is_won = |&seed: &u64| {
            let (map, side) = (["ford", "terraces", "cloister"][seed as usize % 3], seed % 2);
            let levels = if side == 0 { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            let outcome = play(map, &levels, seed, |_, _, _| ()).state().outcome.unwrap();
            outcome.winner.is_some_and(|winner| u64::from(winner.0) == side)
        };
        let wins = (0..GAMES).filter(is_won).count() as u64;
        assert!(100 * wins >= least * GAMES, "{:?} won {wins} of {GAMES}", pair[1]);
    }
}

#[test]
fn a_huge_board_is_crossed_in_many_slices_and_a_turn_still_ends() {
    let row = ".".repeat(256);
    let army =
        |x: i32| (0..100).map(|y| format!("Fighter {x},{}", 2 * y)).collect::<Vec<_>>().join(";");
    let mut battle = scene(&[row.as_str(); 256], "", &[&army(0), &army(255)]);
    assert!(in_slices(&battle, Difficulty::Hard, SLICE / 10).1 > 5);
    let movers: BTreeSet<UnitId> =
        play_turn(&mut battle, Difficulty::Hard).into_iter().map(|(id, _)| id).collect();
    assert_eq!(movers.len(), 100);
}

#[test]
fn classes_at_the_limits_of_the_format_play_legally() {
    let classes = "turn_limit: 3, vertices: [(at: (4, 4, R), kind: Pillar)], classes: [
        (name: Titan, like: Guard, health: 99, armor: 20, moves: 20, sight: 20, damage: 99, accuracy: 200, range: 20,
            abilities: [Overwatch, Build, Shove(power: 99), Breach(power: 99), Topple(power: 99),
                Blast(range: 12, power: 99, cooldown: 99), Lightning(range: 12, power: 99), Heal(range: 12, power: 99)]),
        (name: Gnat, like: Guard, health: 1, armor: 0, moves: 0, sight: 1, damage: 0, accuracy: 0),
    ]";
    let sides = ["Titan 0,0; Gnat 1,0", "Titan 8,8; Gnat 7,8", "Titan 0,8; Titan 1,8; Gnat 8,0"];
    for level in Difficulty::ALL {
        let mut battle = battle(&FIELD, classes, &sides);
        while battle.state().outcome.is_none() {
            play_turn(&mut battle, level);
        }
        assert!(battle.snapshot().units.len() < 7);
    }
}
