//! A data folder that the first release wrote, opened through the real screens.

use std::fs;

use super::*;
use crate::platform::DataFolder;
use crate::rules::Command;
use crate::storage::{CampaignId, Slot};
use crate::ui::Action;

/// The game, on a copy of the folder.
fn game() -> (Harness, tempfile::TempDir) {
    let (original, copy) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/first-release"),
        tempfile::tempdir().unwrap(),
    );
    for folder in fs::read_dir(original).unwrap().map(Result::unwrap) {
        let target = copy.path().join(folder.file_name());
        fs::create_dir(&target).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), target.join(file.file_name())).unwrap();
        }
    }
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    game.app = App::new(Box::new(DataFolder::open(Some(copy.path().to_owned()))), Launch::Menu);
    game.settle();
    assert_eq!(game.app.cx.notices.texts(), [""; 0]);
    (game, copy)
}

#[test]
fn continue_resumes_the_mission_in_progress_and_it_plays_on() {
    let (mut game, folder) = game();
    game.press("Continue");
    game.assert_says("units", "Bram the Guard");
    assert_eq!(game.app.cx.notices.texts(), [""; 0]);
    let round = game.state()["round"].as_u64().unwrap();
    assert!(round > 1);
    game.end_turn();
    assert_eq!(game.state()["round"], round + 1);
    assert_eq!(fs::read_dir(folder.path().join("autosaves")).unwrap().count(), 1);
}

#[test]
fn the_campaign_is_at_its_sixth_mission_with_its_company() {
    let (mut game, _folder) = game();
    game.press("Campaign");
    assert_eq!(game.state()["mission"], 6);
    assert_eq!(game.state()["company"].to_string(), r#"[["Bram",["Fleet","Rooted"]]]"#);
    game.press_all("Begin/Resume");
    game.assert_says("units", "Bram the Guard");
}

#[test]
fn its_mission_in_progress_counts_when_won_and_nothing_else_is_lost() {
    let (mut game, _folder) = game();
    let (id, storage) = (CampaignId::of(&campaign::campaign()), &mut game.app.cx.storage);
    let (before, (entry, mut session)) =
        (storage.progress(&id).unwrap(), storage.unfinished_missions(&id).remove(0));
    for command in [Command::EndTurn, Command::Concede] {
        session.apply(command).unwrap();
    }
    let mut slot = Slot::continuing(Some(entry));
    storage.finish_battle(&mut slot, &session);
    let after = storage.progress(&id).unwrap();
    assert_eq!(
        (&after.victories[..5], &*after.victories[5].mission),
        (&before.victories[..], "06-gatehouse.ron")
    );
    assert_eq!((&after.fallen[..10], after.difficulty), (&before.fallen[..], None));
    let bram = &after.company[0];
    assert!(bram.marks > 6 && bram.upgrades == ["Fleet", "Rooted"], "{bram:?}");
    assert!(bram.service.battles == 1 && bram.service.is_partial, "{bram:?}");
    assert!(after.to_text().contains("version: 2"));
    game.press("Campaign");
    assert_eq!((&game.state()["mission"], &game.state()["beacons"]), (&7.into(), &4.into()));
}

#[test]
fn the_settings_hold_through_a_change() {
    let (mut game, folder) = game();
    game.keys(&[Key::M]);
    let store = DataFolder::open(Some(folder.path().to_owned()));
    let it = App::new(Box::new(store), Launch::Menu).cx.settings;
    assert!(it.muted && it.bricks && it.reduced_motion);
    assert_eq!((it.interface_scale, it.speed, it.keys.key(Action::Lens)), (110, 200, Key::K));
}

#[test]
fn the_unsaved_map_opens() {
    let (mut game, _folder) = game();
    game.press_all("Map editor/2026-12-25 19.09.17 New map #188a");
    game.assert_says("text", ". . . f . . . . . . . . . . . .");
    assert_eq!(game.state()["is_saved"], false);
}

#[test]
fn the_named_save_opens_with_its_undo() {
    let (mut game, _folder) = game();
    game.press_all("Load/Every Trick, mid-turn/Show my side");
    let before = game.state()["units"].clone();
    game.press("Undo");
    game.assert_says("log", "Undone");
    assert_ne!(game.state()["units"], before);
}

#[test]
fn the_replay_verifies_and_plays_step_by_step() {
    let (mut game, folder) = game();
    let name = "2026-12-25 19.00.00 Every Trick";
    game.press("Replays");
    game.assert_says("rows", "Human v Human");
    game.press(name);
    if game.state()["buttons"]["Show my side"].is_array() {
        game.press("Show my side");
    }
    let text = fs::read_to_string(folder.path().join(format!("replays/{name}.ron"))).unwrap();
    let replay = crate::session::Replay::from_text(&text).unwrap();
    let recorded: Value = replay.turns.iter().map(|it| format!("{:016x}", it.checksum)).collect();
    assert_eq!(game.state()["checksums"], recorded);
    let commands: usize = replay.turns.iter().map(|turn| turn.commands.len()).sum();
    game.keys(&[Key::Home]);
    for step in 1..=commands {
        game.keys(&[Key::Right]);
        assert_eq!(game.state()["position"], serde_json::json!([step, commands]));
    }
}
