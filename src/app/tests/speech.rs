//! A map's story on the screen.

use super::*;
use crate::rules::testing::{Monkey, story_scenario};
use crate::session::Replay;

fn story() -> Session {
    Session::new(story_scenario(), Player::usual(4), 1)
}

fn line(game: &Harness) -> String {
    game.state()["speech"]["text"].as_str().unwrap_or_default().to_owned()
}

/// Wren walks into the ambush.
fn sprung() -> Harness {
    let mut game = Harness::playing(story());
    game.press("Skip");
    game.select(0);
    game.click_on("4,2");
    game
}

#[test]
fn lines_wait_to_be_read_by_mouse_key_or_touch_and_stay_in_the_log() {
    let ways: [fn(&mut Harness); 3] = [
        |game| game.press("Next"),
        |game| game.keys(&[Key::Enter]),
        |game| {
            game.is_touch = true;
            game.press("Next");
        },
    ];
    for read in ways {
        let mut game = Harness::playing(story());
        game.click_on("1,3");
        game.keys(&[Key::Space]);
        assert_eq!(line(&game), "Dusk, on the old road.");
        assert!(
            game.state()["buttons"]["End turn"].is_null() && game.state()["selected"].is_null()
        );
        read(&mut game);
        assert_eq!(
            game.state()["speech"],
            serde_json::json!({"by": "Wren", "at": "1,3", "text": "Too quiet."})
        );
        read(&mut game);
        assert_eq!(line(&game), "");
        assert_eq!(
            game.state()["log"],
            serde_json::json!(["Dusk, on the old road.", "Wren: “Too quiet.”"])
        );
        game.select(0);
    }
}

#[test]
fn an_unseen_speaker_is_not_shown_and_a_prompt_hears_of_its_flag() {
    let mut game = sprung();
    assert_eq!(
        game.state()["speech"],
        serde_json::json!({"by": "Captain Voss", "at": null, "text": "Now!"})
    );
    assert!(game.state()["prompt"].is_null());
    game.press("Next");
    assert_eq!(game.state()["prompt"], "They are on us!");
    assert!(game.hover("4,3").contains("Rock"));
}

#[test]
fn a_reload_repeats_only_what_was_said_since_the_last_order() {
    let reloaded =
        |session: &Session| Harness::playing(Session::from_text(&session.to_text()).unwrap());
    let mut session = story();
    assert_eq!(line(&reloaded(&session)), "Dusk, on the old road.");
    let view = session.battle().view(crate::model::COMPANY);
    let route = view.route(&view.own_units().next().unwrap(), "4,2".parse().unwrap()).unwrap();
    let walk = crate::rules::Order::Move(route.faces[1..].to_vec());
    session.apply(crate::rules::Command::Order(crate::rules::UnitId(0), walk)).unwrap();
    let mut game = reloaded(&session);
    assert_eq!(line(&game), "Now!");
    game.press("Next");
    assert_eq!(
        (line(&game), game.state()["log"].to_string().matches("Now!").count()),
        (String::new(), 1)
    );
    game.assert_says("log", "Too quiet.");
}

#[test]
fn a_story_is_saved_verified_and_told_again_in_its_replay() {
    let (mut session, mut monkey) = (story(), Monkey::new(3));
    while session.battle().state().outcome.is_none() {
        session
            .apply(monkey.command(session.battle().view(session.battle().state().active)))
            .unwrap();
    }
    let saved = Session::from_text(&session.to_text()).unwrap();
    assert_eq!(saved.battle().snapshot(), session.battle().snapshot());
    let replay = Replay::from_text(&session.replay().to_text()).unwrap();
    assert_eq!(replay.verify().mismatch, None);

    let mut game = Harness::new(Launch::Replay(replay), MemoryStore::default());
    assert_eq!(
        (line(&game).as_str(), &game.state()["position"][0]),
        ("Dusk, on the old road.", &0.into())
    );
    game.keys(&[Key::Right, Key::Enter]);
    assert_eq!(game.state()["speech"]["at"], "9,3");
    game.keys(&[Key::End]);
    assert_eq!(line(&game), "");
}

#[test]
fn a_secret_line_is_undone_with_the_move_that_brought_it() {
    let more = "triggers: [(when: Round(1), then: [Say(text: \"Wait\", to: 2)]),
        (when: Moved, then: [Say(text: \"Now\", to: 2)])]";
    let scenario = scenario(&["."; 14], more, &["Guard 0,0", "Guard 0,13"]);
    let mut game = Harness::playing(Session::new(scenario, vec![Player::Human; 2], 1));
    game.keys(&[Key::Enter]);
    game.select(0);
    game.click_on("0,1");
    assert_eq!(game.unit(0)["at"], "0,1");
    game.press("Undo");
    game.end_turn();
    game.keys(&[Key::Enter]);
    assert_eq!(line(&game), "Wait");
    game.press("Next");
    assert_eq!(line(&game), "");
}

#[test]
fn a_story_is_offered_for_a_skirmish_only_as_it_was_designed() {
    use crate::skirmish::{Contest, Lineup, Skirmish, SkirmishError};
    let map = story_scenario();
    let designed = Skirmish::new(&map, 4, Contest::Designed, None).unwrap();
    assert_eq!(designed.scenario().unwrap().map_text, map.map_text);
    assert!((0..4).all(|side| designed.objection(side).is_none()));
    for (sides, contest, budget) in
        [(2, Contest::Designed, None), (4, Contest::Raid, None), (4, Contest::Designed, Some(30))]
    {
        assert_eq!(
            Skirmish::new(&map, sides, contest, budget).err(),
            Some(SkirmishError::TellsAStory)
        );
    }
    assert!(Lineup::TwoAgainstTwo.applied_to(&map).is_err());
}
