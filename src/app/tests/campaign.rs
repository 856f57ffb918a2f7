use std::sync::Arc;

use super::*;
use crate::ai::Difficulty;
use crate::campaign::{Progress, SquadSelection};
use crate::formats::stock;
use crate::model::Campaign;
use crate::platform::{Shelf, Store};
use crate::rules::Command;
use crate::session::Replay;

fn campaign() -> Arc<Campaign> {
    Arc::new(stock::campaign().into_campaign().unwrap())
}

fn progress(store: &MemoryStore) -> Progress {
    Progress::from_text(&store.read(Shelf::Campaigns, "campaign").unwrap().unwrap()).unwrap()
}

/// The kept win of a mission, with its commands.
fn kept_win(index: usize) -> Replay {
    let path = format!("{}/tests/wins/mission-{}.ron", env!("CARGO_MANIFEST_DIR"), index + 1);
    Replay::from_text(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The first mission, one command short of victory, and that command.
fn nearly_won() -> (Session, Command) {
    let (replay, selection) =
        (kept_win(0), SquadSelection::new(&campaign(), &Progress::default(), 0));
    let mut session = selection.set_out(Player::Human, Difficulty::Easy, replay.seed).unwrap();
    let mut commands: Vec<Command> =
        replay.turns.into_iter().flat_map(|turn| turn.commands).collect();
    let last = commands.pop().unwrap();
    commands.into_iter().for_each(|command| _ = session.apply(command).unwrap());
    (session, last)
}

fn after_first_victory(store: &MemoryStore) -> Harness {
    let (mut session, last) = nearly_won();
    session.apply(last).unwrap();
    store.write(Shelf::Autosaves, "won", &session.to_text()).unwrap();
    let mut game = Harness::new(Launch::Menu, store.clone());
    game.press("Continue");
    assert_eq!(game.state()["verdict"], "Victory");
    game
}

#[test]
fn every_mission_as_it_stands_has_a_kept_win_that_verifies() {
    let campaign = campaign();
    assert!(campaign.missions.len() >= 10);
    for index in 0..campaign.missions.len() {
        let (replay, selection) = (
            kept_win(index),
            SquadSelection::new(&campaign, &SquadSelection::par(&campaign, index), index),
        );
        let opponent = Difficulty::ALL[selection.mission().opponent];
        let mut session = selection.set_out(Player::Human, opponent, replay.seed).unwrap();
        assert_eq!(replay.verify().mismatch, None);
        for command in replay.turns.into_iter().flat_map(|turn| turn.commands) {
            let own_choice = session.thinker().map(|thinker| thinker.decide());
            assert!(own_choice.is_none_or(|choice| choice == command), "mission {}", index + 1);
            session.apply(command).unwrap();
        }
        let winner = session.battle().state().outcome.and_then(|outcome| outcome.winner);
        assert_eq!(winner.map(|side| side.0), Some(0), "mission {}", index + 1);
    }
}

#[test]
fn the_first_mission_teaches_by_what_the_player_does() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Campaign", "Begin"].into_iter().for_each(|label| game.press(label));
    game.assert_says("prompt", "select him");
    game.select(0);
    game.assert_says("prompt", "The outline shows");
    game.click_on("4,2");
    game.assert_says("prompt", "Drag the board");
    game.keys(&[Key::Q]);
    game.assert_says("prompt", "end your turn");
    let mut resumed = Harness::new(Launch::Menu, game.store.clone());
    resumed.press("Continue");
    assert_eq!(resumed.state()["prompt"], game.state()["prompt"]);
    game.press("Got it");
    game.assert_says("prompt", "fog");
}

#[test]
fn a_prompt_that_is_ignored_gives_way_after_two_turns() {
    let prompts = r#"prompts: [(say: "Move.", until: Moved), (say: "Next.")]"#;
    let mut game = Harness::on_field(prompts, &["Guard 0,0", "Envoy 6,6"]);
    for said in ["Move.", "Move.", "Next.", "null"] {
        game.assert_says("prompt", said);
        game.end_turn();
    }
}

#[test]
fn survivors_carry_over_with_the_upgrade_that_they_chose() {
    let store = MemoryStore::default();
    let mut game = after_first_victory(&store);
    game.press("March on");
    assert_eq!(
        (game.state()["mission"].as_u64(), store.list(Shelf::Autosaves).unwrap().len()),
        (Some(2), 0)
    );
    for _ in 0..progress(&store).company.len() {
        let offer = game.app.cx.ui.buttons[0].0.clone();
        game.press(&offer);
    }
    let veteran = progress(&store).company.remove(0);
    assert_eq!(veteran.upgrades.len(), 1);

    let mut game = Harness::new(Launch::Campaign(None), store);
    ["Begin", &veteran.name, "Set out"].into_iter().for_each(|label| game.press(label));
    game.assert_says("notices", "Choose 1 more");
    [&veteran.name, "Set out"].into_iter().for_each(|label| game.press(label));
    game.assert_says("units", &format!("{} the {}", veteran.name, veteran.class));
}

#[test]
fn a_defeat_changes_nothing_and_can_be_tried_again() {
    let mut game = Harness::new(Launch::Campaign(None), MemoryStore::default());
    ["Begin", "Menu", "Concede", "Give up", "Try again"]
        .into_iter()
        .for_each(|label| game.press(label));
    assert_eq!(game.state()["round"], 1);
    ["Menu", "Concede", "Give up", "To the campaign"]
        .into_iter()
        .for_each(|label| game.press(label));
    assert_eq!(
        (game.state()["mission"].as_u64(), game.store.list(Shelf::Campaigns).unwrap().len()),
        (Some(1), 0)
    );
}

#[test]
fn a_company_that_has_all_fallen_is_replaced_by_recruits_in_every_mission() {
    let campaign = campaign();
    for index in 0..campaign.missions.len() {
        let mut progress = SquadSelection::par(&campaign, index);
        progress.fallen = std::mem::take(&mut progress.company);
        let selection = SquadSelection::new(&campaign, &progress, index);
        assert!(
            selection
                .soldiers
                .iter()
                .all(|new| progress.fallen.iter().all(|it| it.name != new.name))
        );
        selection.set_out(Player::Human, Difficulty::Easy, 0).unwrap();
    }
}

#[test]
fn progress_that_cannot_be_read_is_left_untouched_and_the_victory_is_kept() {
    let store = MemoryStore::default();
    store.write(Shelf::Campaigns, "campaign", "(version: 9)").unwrap();
    after_first_victory(&store).assert_says("notices", "newer Ninefold");
    assert_eq!(store.read(Shelf::Campaigns, "campaign").unwrap().unwrap(), "(version: 9)");
    store.remove(Shelf::Campaigns, "campaign").unwrap();
    Harness::new(Launch::Menu, store.clone()).press("Continue");
    assert_eq!(progress(&store).victories.len(), 1);
}
