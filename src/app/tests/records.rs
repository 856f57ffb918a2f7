use super::*;
use crate::app::settings::{Quality, Settings};
use crate::platform::{FileKind, Store};
use crate::session::Replay;
use crate::storage::Storage;
use crate::ui::Action;

fn stored_settings(store: &MemoryStore) -> Settings {
    Storage::new(Box::new(store.clone())).settings().unwrap()
}

fn after_one_move() -> Harness {
    let mut game = Harness::on_map("ford");
    game.select(0);
    game.click_on("3,5");
    assert_eq!(game.unit(0)["at"], "3,5");
    game
}

#[test]
fn continue_resumes_the_autosave_with_its_undo_and_keeps_only_one() {
    let store = after_one_move().store;
    let mut game = Harness::new(Launch::Menu, store);
    game.press("Continue");
    assert_eq!(game.unit(0)["at"], "3,5");
    game.keys(&[Key::U]);
    assert_eq!(game.unit(0)["at"], "2,5");
    assert_eq!(game.store.list(FileKind::Autosaves).unwrap().len(), 1);
}

#[test]
fn a_continued_battle_has_its_log() {
    let mut game = Harness::on_map("ford");
    (0..3).for_each(|_| game.end_turn());
    let mut resumed = Harness::new(Launch::Menu, game.store.clone());
    resumed.press("Continue");
    resumed.assert_says("log", "Round 4");
    assert_eq!(resumed.state()["log"], game.state()["log"]);
}

#[test]
fn a_named_save_is_typed_and_loaded_and_not_replaced_unasked() {
    let mut game = after_one_move();
    let save_as = |game: &mut Harness| {
        game.press("Menu");
        game.press("Save as…");
        game.send(&"Før/m".chars().map(Raw::Typed).collect::<Vec<_>>());
        game.keys(&[Key::Enter]);
    };
    save_as(&mut game);
    game.press("Undo");
    save_as(&mut game);
    game.assert_says("dialog", "Overwrite");
    let mut game = Harness::new(Launch::Menu, game.store);
    game.press("Load");
    game.press("Før/m");
    assert_eq!(game.unit(0)["at"], "3,5");
}

#[test]
fn what_cannot_be_read_is_explained_and_left_untouched() {
    let store = MemoryStore::default();
    let files = [
        (FileKind::Autosaves, "torn", "(version: 1, kind"),
        (FileKind::Saves, "new", "(version: 9)"),
        (FileKind::Settings, "settings", "(version: 9)"),
    ];
    files.iter().for_each(|&(kind, name, text)| store.write(kind, name, text).unwrap());
    let mut game = Harness::new(Launch::Menu, store);
    game.assert_says("notices", "settings/settings: it was made by a newer Ninefold");
    game.press("Continue");
    game.assert_says("notices", "“torn” cannot be opened: it is damaged");
    game.press("Load");
    game.press("new");
    game.assert_says("notices", "made by a newer Ninefold (format 9");
    ["Back", "Skirmish", "Start", "2D or 3D"].into_iter().for_each(|label| game.press(label));
    game.end_turn();
    assert!(
        files.iter().all(
            |&(kind, name, text)| game.store.read(kind, name).unwrap().as_deref() == Some(text)
        )
    );
}

#[test]
fn when_storage_fails_the_battle_goes_on_and_says_so() {
    let mut game = Harness::on_map("ford");
    game.store.is_blocked.set(true);
    game.select(0);
    game.click_on("3,5");
    game.assert_says("notices", "Cannot save: storage is blocked");
    game.end_turn();
    assert_eq!(game.state()["round"], 2);
}

#[test]
fn settings_and_key_bindings_persist() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Settings", "Camera", "Interface scale", "Keys", "Grid lens"]
        .into_iter()
        .for_each(|label| game.press(label));
    game.keys(&[Key::V]);
    let settings = Harness::new(Launch::Menu, game.store).app.cx.settings;
    assert!(settings.free_camera && settings.interface_scale == 125);
    assert_eq!(
        [Action::Lens, Action::SwitchView].map(|action| settings.keys.key(action)),
        [Key::V, Key::G]
    );
}

#[test]
fn two_copies_at_once_keep_each_others_battles_and_settings() {
    let store = MemoryStore::default();
    let mut copies = [(); 2].map(|()| Harness::new(Launch::Menu, store.clone()));
    for label in ["Skirmish", "Start"] {
        copies.iter_mut().for_each(|game| game.press(label));
    }
    for (game, key) in copies.iter_mut().zip([Key::V, Key::M]) {
        game.end_turn();
        game.keys(&[key]);
    }
    let settings = stored_settings(&store);
    assert_eq!((settings.view_3d, settings.muted), (false, true));
    assert_eq!(store.list(FileKind::Autosaves).unwrap().len(), 2);
}

#[test]
fn a_finished_battle_leaves_a_replay_that_steps_scrubs_and_shows_any_fog() {
    let mut game = after_one_move();
    game.end_turn();
    ["Menu", "Concede", "Give up", "Main menu", "Replays"]
        .into_iter()
        .for_each(|label| game.press(label));
    assert_eq!(game.store.list(FileKind::Autosaves), Ok(vec![]));
    game.press(&game.store.list(FileKind::Replays).unwrap()[0]);
    game.keys(&[Key::Home]);
    let shown = |game: &Harness| {
        (
            game.state()["position"][0].as_u64().unwrap(),
            game.state()["units"].as_array().unwrap().len(),
        )
    };
    assert_eq!(shown(&game), (0, 14));
    for side in [0.into(), 1.into(), Value::Null] {
        game.press("Fog");
        assert_eq!(
            (&game.state()["side"], shown(&game).1),
            (&side, if side.is_null() { 14 } else { 7 })
        );
    }
    game.press("Step forward");
    (0..5).for_each(|_| game.frame());
    assert_eq!((shown(&game).0, &game.unit(0)["at"]), (1, &"3,5".into()));
    game.press("Step back");
    assert_eq!(game.unit(0)["at"], "2,5");
    game.press("Timeline");
    let last = game.state()["position"][1].as_u64().unwrap();
    assert!(shown(&game).0.abs_diff(last / 2) <= 1);
    game.press("Play");
    (0..300).for_each(|_| game.frame());
    assert_eq!(shown(&game).0, last);
}

// The files in tests/formats stand for what players have stored. They are never regenerated.

#[test]
fn version_1_of_every_stored_format_opens() {
    let save = Session::from_text(include_str!("../../../tests/formats/save-1.ron")).unwrap();
    let (state, units) = (save.battle().state(), save.battle().snapshot().units);
    assert_eq!((state.round, units.len(), save.can_undo()), (2, 12, true));

    let replay = Replay::from_text(include_str!("../../../tests/formats/replay-1.ron")).unwrap();
    let mut game = Harness::new(Launch::Replay(replay), MemoryStore::default());
    game.keys(&[Key::End]);
    assert_eq!(game.state()["round"], 5);

    game.store
        .write(
            FileKind::Settings,
            "settings",
            include_str!("../../../tests/formats/settings-1.ron"),
        )
        .unwrap();
    let settings = stored_settings(&game.store);
    assert_eq!(
        (settings.speed, settings.quality, settings.keys.key(Action::Lens)),
        (200, Quality::Medium, Key::K)
    );

    let store = MemoryStore::default();
    for (kind, name, text) in [
        (FileKind::Campaigns, "campaign", include_str!("../../../tests/formats/progress-1.ron")),
        (FileKind::Drafts, "work", include_str!("../../../tests/formats/unsaved-1.ron")),
    ] {
        store.write(kind, name, text).unwrap();
    }
    let state = Harness::new(Launch::Campaign(None), store.clone()).state();
    assert_eq!(state["mission"], 3);
    assert_eq!(state["company"].to_string(), r#"[["Bram",["Hardy"]],["Wick",[]]]"#);
    let mut game = Harness::new(Launch::Menu, store);
    ["Map editor", "work"].into_iter().for_each(|label| game.press(label));
    game.assert_says("text", "The Yard");
}

#[test]
fn version_2_of_the_settings_has_a_volume_for_each_kind_of_sound() {
    let (store, text) =
        (MemoryStore::default(), include_str!("../../../tests/formats/settings-2.ron"));
    store.write(FileKind::Settings, "settings", text).unwrap();
    let it = stored_settings(&store);
    assert_eq!((it.volume, it.music_volume, it.ambience_volume), (70, 20, 0));
    assert_eq!((it.speed, it.quality, it.keys.key(Action::Lens)), (150, Quality::Low, Key::K));
}
