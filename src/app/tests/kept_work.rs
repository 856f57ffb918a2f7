//! Work is never lost in silence: reloads, second copies, and storage that fails.

use super::*;
use crate::app::screen::{Destination, Opening};
use crate::app::screens::editor::Editor;
use crate::formats::stock;
use crate::platform::{Browser, FileKind, Sharing, Store};
use crate::ui::Action;

impl Harness {
    pub(super) fn at_menu() -> Self {
        Self::new(Launch::Menu, MemoryStore::default())
    }

    /// Presses buttons, whose labels have slashes between them.
    pub(super) fn press_all(&mut self, labels: &str) {
        for label in labels.split('/') {
            self.press(label);
        }
    }

    /// Kills the game, and starts it again.
    pub(super) fn reload(&mut self, launch: Launch) {
        self.app = App::new(Box::new(self.store.clone()), launch);
        self.settle();
    }

    pub(super) fn second_copy(&self) -> Self {
        Self::new(Launch::Menu, self.store.clone())
    }

    pub(super) fn stored(&self, kind: FileKind) -> Vec<String> {
        self.store.list(kind).unwrap()
    }

    /// Lets some seconds pass with no input.
    pub(super) fn wait(&mut self) {
        for _ in 0..12 {
            self.frame();
        }
    }

    pub(super) fn paint_a_new_map(&mut self) -> Value {
        self.press_all("Map editor/New map/Terrain");
        self.click_on("3,4");
        self.state()["text"].clone()
    }

    fn squad(&self) -> Vec<String> {
        let (state, mut squad) = (self.state(), Vec::new());
        for unit in state["units"].as_array().unwrap() {
            squad.push(format!("{} {}", unit["class"], unit["at"]));
        }
        squad.sort();
        squad
    }
}

#[test]
fn recovered_work_cannot_be_undone_away_and_leaving_it_asks() {
    let mut game = Harness::at_menu();
    let painted = game.paint_a_new_map();
    game.reload(Launch::Menu);
    game.press("Map editor");
    game.press(&game.stored(FileKind::Drafts)[0]);
    game.with_control(Key::Z);
    assert_eq!(game.state()["text"], painted);
    game.press_all("Menu/Main menu");
    assert_eq!(
        (&game.state()["dialog"], game.stored(FileKind::Drafts).len()),
        (&"Leave".into(), 1)
    );
    game.press("Discard");
    assert_eq!(game.stored(FileKind::Drafts), [""; 0]);
}

#[test]
fn a_draft_belongs_to_whoever_is_still_editing() {
    let (_folder, path) = file_with(stock::map("ford").unwrap().text);
    let mut first = Harness::new(Launch::EditFile(path.clone()), MemoryStore::default());
    first.press("Terrain");
    first.click_on("3,4");
    let draft = first.stored(FileKind::Drafts);
    let mut second = first.second_copy();
    second.press_all("Map editor/Delete");
    second.assert_says("notices", "still open");
    for answers in ["Discard", "Recover/Menu/Main menu/Discard"] {
        second.reload(Launch::EditFile(path.clone()));
        second.press_all(answers);
        assert_eq!(first.stored(FileKind::Drafts), draft);
    }
    drop(first);
    second.reload(Launch::EditFile(path));
    second.press("Discard");
    assert_eq!(second.stored(FileKind::Drafts), [""; 0]);
}

#[test]
fn continuing_a_battle_in_a_second_copy_leaves_the_first_its_own() {
    let mut first = Harness::on_map("ford");
    first.end_turn();
    let own = first.stored(FileKind::Autosaves);
    let mut second = first.second_copy();
    second.press_all("Continue/Menu/Concede/Give up");
    assert_eq!(first.stored(FileKind::Autosaves), own);
}

#[test]
fn replays_does_not_offer_to_delete_the_battle_in_progress() {
    let mut game = Harness::on_map("ford");
    game.end_turn();
    game.press_all("Menu/Main menu/Replays");
    assert!(game.state()["buttons"]["Delete"].is_null());
    game.assert_says("rows", r#"["The Ford","unfinished",["Round 2 · Human v Normal","20"#);
    game.press_all("Back/Continue/Menu/Concede/Give up/Main menu/Replays");
    game.assert_says("rows", r#"["The Ford","Defeat","#);
    game.press_all("Delete/Delete");
    assert_eq!(game.stored(FileKind::Replays), [""; 0]);
}

#[test]
fn continue_opens_the_battle_last_seen() {
    let mut game = Harness::on_map("ford");
    game.end_turn();
    game.press_all("Menu/Save as…/Save/Menu/Main menu/Skirmish/The Cloister/Start");
    let cloister = game.squad();
    game.reload(Launch::Menu);
    game.press("Continue");
    assert_eq!(game.squad(), cloister);
    game.press_all("Menu/Load/The Ford, round 2");
    game.reload(Launch::Menu);
    game.press("Continue");
    assert_eq!((&game.state()["round"], game.stored(FileKind::Autosaves).len()), (&2.into(), 2));
}

#[test]
fn bought_squads_survive_escape_the_menu_and_a_reload_at_any_point() {
    let mut game = Harness::at_menu();
    game.press_all("Skirmish/Red/Red/Buy a squad/By lot");
    let [from, to] = [0, 1].map(|id| game.unit(id)["at"].as_str().unwrap().to_owned());
    game.click_on(&from);
    game.click_on(&to);
    let blue = game.squad();
    game.keys(&[Key::Escape]);
    assert_eq!(game.state()["dialog"], "Menu");
    game.press_all("Resume/Menu/Leave/Buy a squad/Show my side");
    assert_eq!(game.squad(), blue);
    game.press("Ready");
    game.keys(&[Key::Escape]);
    assert!(game.state()["dialog"] == "Menu" && game.app.cx.world.is_none());
    game.press_all("Resume/Show my side/By lot");
    let red = game.squad();
    game.reload(Launch::Menu);
    game.press_all("Continue/Show my side");
    assert_eq!(game.squad(), red);
    game.press("Ready");
    game.reload(Launch::Menu);
    game.press_all("Continue/Show my side");
    assert_eq!((game.squad(), game.stored(FileKind::Squads)), (blue, vec![]));
}

#[test]
fn the_skirmish_screen_remembers_its_choices() {
    let mut game = Harness::at_menu();
    game.press_all("Skirmish/The Cloister/Red/Start/Menu/Concede/Give up");
    game.reload(Launch::Menu);
    game.press_all("Skirmish/Start/Menu/Load");
    game.assert_says("rows", r#""The Cloister","autosave",["Round 1 · Human v Hard""#);
}

#[test]
fn reloading_an_address_offers_its_battle_again() {
    let address = |seed| {
        let session = Box::new(Session::new(stock_scenario("ford"), Player::usual(2), seed));
        Launch::Address { session, is_3d: None }
    };
    let mut game = Harness::new(address(1), MemoryStore::default());
    game.reload(address(2));
    game.end_turn();
    game.reload(address(3));
    game.press("Resume");
    assert_eq!((&game.state()["round"], game.stored(FileKind::Autosaves).len()), (&2.into(), 1));
    game.reload(address(4));
    game.press("Start again");
    assert_eq!((&game.state()["round"], game.stored(FileKind::Autosaves).len()), (&1.into(), 2));
}

#[test]
fn a_failed_write_is_said_and_tried_again_after_its_screen_is_gone() {
    let mut game = Harness::on_map("ford");
    game.store.is_full.set(true);
    game.end_turn();
    game.assert_says("notices", "storage is full. The battle in progress on “The Ford” would not");
    game.keys(&[Key::M]);
    game.press_all("Menu/Main menu/Quit");
    assert!(!game.app.has_quit && game.state()["screen"] == "quit");
    game.press("Cancel");
    game.store.is_full.set(false);
    game.wait();
    assert_eq!(game.app.cx.notices.texts(), ["Saving works again, and everything is kept"]);
    game.reload(Launch::Menu);
    game.press("Continue");
    assert!(game.state()["round"] == 2 && game.app.cx.settings.muted);
    game.press_all("Menu/Main menu/Quit");
    assert!(game.app.has_quit);
}

#[test]
fn keys_rebound_in_two_copies_both_hold() {
    let mut first = Harness::at_menu();
    let mut second = first.second_copy();
    for (game, action, key) in [(&mut first, "Grid lens", Key::K), (&mut second, "Undo", Key::J)] {
        game.press_all(&format!("Settings/Keys/{action}"));
        game.keys(&[key]);
    }
    let keys = first.second_copy().app.cx.settings.keys;
    assert_eq!([Action::Lens, Action::Undo].map(|it| keys.key(it)), [Key::K, Key::J]);
}

#[test]
fn damaged_settings_are_set_aside_by_the_first_change() {
    let store = MemoryStore::default();
    store.write(FileKind::Settings, "settings", "(version: 1, spe").unwrap();
    let mut game = Harness::new(Launch::Menu, store);
    game.keys(&[Key::M]);
    game.assert_says("notices", "set aside, as settings/settings set aside");
    let aside = game.store.read(FileKind::Settings, "settings set aside").unwrap();
    assert!(aside.unwrap() == "(version: 1, spe" && game.second_copy().app.cx.settings.muted);
}

fn in_utf16(text: &str) -> Vec<u8> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    windows.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_stored_map_in_utf16_plays_in_skirmish() {
    let (mut game, ford) = (Harness::at_menu(), stock::map("ford").unwrap().text);
    game.store
        .write_bytes(FileKind::Maps, "Forêt", &in_utf16(&ford.replace("The Ford", "Forêt")))
        .unwrap();
    game.press_all("Skirmish/Your maps");
    assert_eq!(game.state()["map"], "Forêt");
}

#[derive(Default)]
struct Downloads(std::cell::RefCell<Vec<(String, Vec<u8>)>>);

impl Browser for Downloads {
    fn download(&self, name: &str, contents: &[u8]) {
        self.0.borrow_mut().push((name.to_owned(), contents.to_owned()));
    }

    fn ask_for_file(&self, _: usize) {}

    fn take_file(&self) -> Option<(String, Vec<u8>)> {
        None
    }

    fn share(&self, _: &str) {}

    fn take_sharing(&self) -> Option<Sharing> {
        None
    }

    fn prompt(&self, _: &str) -> Option<String> {
        None
    }
}

#[test]
fn an_uploaded_map_downloads_as_it_came_even_after_a_reload() {
    let (mut game, bytes) = (Harness::at_menu(), in_utf16(&stock::map("ford").unwrap().text));
    let upload = Opening::Upload { name: "gué.txt".to_owned(), bytes: bytes.clone() };
    game.app.open(Destination::Editor(upload));
    game.settle();
    game.press("Terrain");
    game.click_on("3,4");
    game.reload(Launch::Menu);
    let (draft, downloads) =
        (game.app.cx.storage.list(FileKind::Drafts).0.remove(0), Downloads::default());
    Editor::open(Opening::Unsaved(draft), &mut game.app.cx).unwrap().download(&downloads);
    let (name, after) = downloads.0.take().remove(0);
    let changed: Vec<_> = bytes.iter().zip(&after).filter(|(a, b)| a != b).collect();
    assert_eq!((&*name, changed, after.len()), ("gué.txt", vec![(&b'.', &b'f')], bytes.len()));
}

#[test]
fn a_play_test_does_not_close_the_editor_to_load() {
    let mut game =
        Harness::new(Launch::EditCopy(stock::map("ford").unwrap()), MemoryStore::default());
    game.press_all("Play-test/Menu/Load");
    game.assert_says("notices", "Go back to the editor");
    game.press("Back to the editor");
    assert_eq!(game.state()["screen"], "editor");
}

#[test]
fn a_broken_map_shows_its_error_until_it_is_mended() {
    let ford = stock::map("ford").unwrap().text;
    let (_folder, path) = file_with(ford.replace("Guard", "Gaurd"));
    let mut game = Harness::new(Launch::EditFile(path.clone()), MemoryStore::default());
    game.wait();
    game.assert_says("fault", "unknown class `Gaurd`");
    game.save_elsewhere(&path, &ford);
    assert_eq!(game.state()["text"], ford);
}
