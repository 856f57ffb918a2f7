use strum::VariantArray;

use super::*;
use crate::board::{EdgeKind, VertexKind, Walker};
use crate::grid::{Edge, Face};
use crate::model::{Objective, Scenario, SideId};

const CLASSES: [&str; 7] = ["Archer", "Healer", "Guard", "Scout", "Mage", "Brute", "Sapper"];

/// The sizes of the forces change with the seed.
fn recipe(seed: u64, task: Task, landscape: Landscape) -> BattleRecipe {
    let turn = seed as usize + landscape as usize;
    let band = |count| Vec::from_iter((0..count).map(|it| CLASSES[(it + turn) % 7].to_owned()));
    let boss = (task == Task::Boss).then(|| "Brute".to_owned());
    BattleRecipe {
        seed,
        task,
        landscape,
        squad: band(1 + turn % 8),
        enemies: band(1 + turn % 12),
        boss,
    }
}

fn battles(tasks: &[Task], seeds: u64) -> Vec<(BattleRecipe, Scenario)> {
    let mut all = Vec::new();
    for (&task, &landscape) in
        tasks.iter().flat_map(|it| [it; 9].into_iter().zip(Landscape::VARIANTS))
    {
        for recipe in (0..seeds).map(|seed| recipe(seed, task, landscape)) {
            let arena = battle(&recipe).unwrap_or_else(|why| panic!("{recipe:?}: {why}"));
            let reading = read_map(&Source::new("m.ron", &arena.to_ron()));
            assert_eq!(reading.findings, [], "{recipe:?}");
            all.push((recipe, reading.scenario.unwrap()));
        }
    }
    all
}

fn places(map: &Scenario, side: u8) -> Vec<Face> {
    map.placements.iter().filter(|it| it.side == SideId(side)).map(|it| it.at).collect()
}

#[test]
fn every_task_in_every_landscape_is_clean_dressed_and_has_the_forces_that_were_asked_for() {
    for (recipe, map) in battles(&Task::ALL, 1) {
        let config = &map.config;
        assert_eq!(config.name, place_name(recipe.seed, recipe.task, recipe.landscape));
        assert_eq!(config.landscape, recipe.landscape);
        assert!(config.props.iter().count() >= FEWEST_PROPS, "{recipe:?}");
        let units = Vec::from_iter((0..).map_while(|number| map.unit(number)));
        let ids = |side| {
            let own = units.iter().filter(|it| it.side == SideId(side) && !it.is_vip);
            Vec::from_iter(own.map(|it| config.class(it.class).id.clone()))
        };
        assert_eq!(ids(0), recipe.squad);
        assert_eq!(ids(1), Vec::from_iter(recipe.boss.iter().chain(&recipe.enemies).cloned()));
        assert!(units[..recipe.squad.len()].iter().all(|it| it.side == SideId(0) && !it.is_vip));
    }
}

/// If a fifth of the attempts is always enough, no seed is likely ever to use them all.
#[test]
fn ground_is_found_in_a_few_attempts_for_any_seed_and_any_size_of_force() {
    for (task, &landscape) in
        Task::ALL.iter().flat_map(|&it| [it; 9].into_iter().zip(Landscape::VARIANTS))
    {
        for recipe in (2..14).map(|seed| recipe(seed, task, landscape)) {
            let forces = Forces::of(&recipe).unwrap();
            assert!(
                attempts(&recipe, &forces).take(ATTEMPTS / 5).any(|it| it.is_some()),
                "{recipe:?}"
            );
        }
    }
}

#[test]
fn a_fort_has_its_works_and_two_ways_in_that_need_nothing_broken() {
    for (recipe, map) in battles(&[Task::StormFort, Task::HoldFort, Task::Boss], 2) {
        let has = |wanted| map.board.edges().any(|(_, kind)| kind.facing_north() == wanted);
        let works = [EdgeKind::GateNorth, EdgeKind::ParapetNorth, EdgeKind::CrackedParapet];
        assert!(works.into_iter().all(has), "{recipe:?}");
        assert!(map.board.vertices().any(|(_, kind)| kind == VertexKind::Watchtower), "{recipe:?}");
        let attacker = u8::from(recipe.task == Task::HoldFort);
        let (outside, inside) = (places(&map, attacker)[0], places(&map, 1 - attacker)[0]);
        let gets_in_without = |shut: &[EdgeKind]| {
            let mut board = map.board.with_doors_open();
            let is_outer = |edge: Edge| edge.joins().iter().all(|&it| board.height(it) < 2);
            let ways = Vec::from_iter(map.board.edges().filter(|it| {
                it.1.facing_north() == EdgeKind::GateNorth
                    || (shut.contains(&it.1) && is_outer(it.0))
            }));
            for (edge, _) in ways {
                board.set_edge(edge, Some(EdgeKind::Wall));
            }
            board.route(&Walker::PLAIN, outside, inside).is_some()
        };
        assert!(
            gets_in_without(&[EdgeKind::Door]) && gets_in_without(&[EdgeKind::Rubble]),
            "{recipe:?}"
        );
        assert!(!gets_in_without(&[EdgeKind::Door, EdgeKind::Rubble]), "{recipe:?}");
    }
}

#[test]
fn ambushers_are_out_of_sight_on_both_sides_of_the_road() {
    for (recipe, map) in battles(&[Task::Ambush], 2) {
        let (squad, foes) = (places(&map, 0), places(&map, 1));
        let is_seen = |&foe: &_| squad.iter().any(|&it| map.board.line_of_sight(it, foe).is_ok());
        assert!(!foes.iter().any(is_seen), "{recipe:?}");
        let north = foes.iter().filter(|foe| foe.y > squad[0].y).count();
        assert!(foes.len() == 1 || (1..foes.len()).contains(&north), "{recipe:?}");
        assert!(recipe.enemies.len() < 3 || !map.reinforcements.is_empty(), "{recipe:?}");
    }
}

#[test]
fn a_boss_is_named_and_must_be_felled() {
    for (_, map) in battles(&[Task::Boss], 1) {
        let Objective::Defeat(name) = &map.config.sides[0].objective else { panic!() };
        let boss = map.unit(map.config.unit_named(name).unwrap()).unwrap();
        assert_eq!(map.config.class(boss.class).id, "Brute");
        assert!(map.config.briefing.contains(name));
    }
}

#[test]
fn a_recipe_always_gives_the_same_battle_and_a_bad_one_is_refused() {
    let good = BattleRecipe::by_lot(7, Task::Boss, Landscape::Cavern);
    assert_eq!(battle(&good).unwrap(), battle(&good).unwrap());
    assert_ne!(battle(&good), battle(&BattleRecipe { seed: 8, ..good.clone() }));
    let refusal = |recipe| battle(&recipe).unwrap_err();
    assert!(refusal(BattleRecipe { boss: None, ..good.clone() }).contains("needs a boss"));
    assert!(refusal(BattleRecipe { squad: Vec::new(), ..good.clone() }).contains("1 to 8"));
    assert!(refusal(BattleRecipe { enemies: vec!["Ogre?".into()], ..good }).contains("`Ogre?`"));
}
