use super::*;
use crate::formats::stock;
use crate::skirmish::{Contest, Skirmish};

#[test]
fn a_squad_is_bought_deployed_and_fought_with_on_a_generated_map() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Skirmish", "Generated", "Seed"].into_iter().for_each(|label| game.press(label));
    game.type_in("7");
    ["Done", "Budget", "Goal", "Buy a squad"].into_iter().for_each(|label| game.press(label));
    let classes = |game: &Harness| -> Vec<String> {
        let units = game.state()["units"].as_array().unwrap().clone();
        units.iter().map(|unit| unit["class"].as_str().unwrap().to_owned()).collect()
    };
    classes(&game).iter().for_each(|class| game.press(&format!("Fewer {class}s")));
    game.press("Ready");
    game.assert_says("notices", "Hire at least 1");
    (0..3).for_each(|_| game.press("Brute"));
    game.assert_says("notices", "Not enough points");
    game.keys(&[Key::Key3, Key::V]);
    assert_eq!(classes(&game), ["Brute", "Brute", "Scout"]);

    let [from, to] = [2, 0].map(|id| game.unit(id)["at"].as_str().unwrap().to_owned());
    [&from, "9,6"].into_iter().for_each(|face| game.click_on(face));
    game.assert_says("notices", "inside the outline");
    [&from, &to].into_iter().for_each(|face| game.click_on(face));
    game.press("Ready");
    assert_eq!(
        (game.state()["screen"].as_str(), &game.unit(2)["at"]),
        (Some("battle"), &to.into())
    );
    ["Menu", "Concede", "Give up", "Rematch"].into_iter().for_each(|label| game.press(label));
    assert_eq!(classes(&game)[..3], ["Brute", "Brute", "Scout"]);
}

#[test]
fn every_map_takes_every_contest_and_number_of_sides_within_any_budget() {
    for map in stock::map_names().map(stock_scenario) {
        for (contest, sides) in Contest::ALL
            .into_iter()
            .flat_map(|it| [2, map.config.sides.len()].map(|sides| (it, sides)))
        {
            for budget in [None, Some(40), Some(100)] {
                let Ok(mut skirmish) = Skirmish::new(&map, sides, contest, budget) else {
                    assert!(contest.check_ground(&map.board).is_err(), "{}", map.config.name);
                    continue;
                };
                for side in 0..sides {
                    skirmish.hire_by_lot(side, 3);
                    assert!((1..=skirmish.budget(side)).contains(&skirmish.spent(side)));
                }
                assert_eq!(skirmish.scenario().unwrap().config.sides.len(), sides, "{contest:?}");
            }
        }
    }
}

#[test]
fn two_humans_play_the_computer_with_no_hand_over_and_the_teams_are_remembered() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    for label in ["Skirmish", "Generated", "Teams", "Teams", "Back", "Skirmish", "Buy a squad"] {
        game.press(label);
    }
    ["Ready", "Ready", "End turn", "End turn anyway"].into_iter().for_each(|it| game.press(it));
    let state = game.state();
    assert_eq!((&state["dialog"], &state["is_awaiting_orders"]), (&Value::Null, &true.into()));
    assert_eq!((&state["round"], &state["active"]), (&1.into(), &2.into()));
    ["Menu", "Concede", "Give up"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.state()["verdict"], "Defeat");
}
