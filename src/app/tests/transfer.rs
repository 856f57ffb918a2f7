//! Export and Import.

use super::*;
use crate::platform::{FileKind, Store};

fn transfer(game: &mut Harness, verb: &str, path: &Path) {
    game.press(verb);
    game.type_in(path.to_str().unwrap());
    game.press(verb);
}

fn at_transfer(store: &MemoryStore) -> Harness {
    let mut game = Harness::new(Launch::Menu, store.clone());
    game.press_all("Settings/Export and import");
    game
}

/// With something of most kinds, and its export.
fn exported() -> (MemoryStore, tempfile::TempDir, PathBuf) {
    let mut game = Harness::on_map("ford");
    game.keys(&[Key::M]);
    game.press_all("Menu/Save as…/Save/Menu/Concede/Give up/Rematch/Menu/Main menu");
    game.paint_a_new_map();
    game.store.write_bytes(FileKind::Maps, "a/\"b\"", b"\xff\xfeM\0\r\0\n\0").unwrap();
    game.store.write(FileKind::Maps, "c", "\u{feff}Map(\r\n").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (path, mut copy) = (folder.path().join("all.ron"), at_transfer(&game.store));
    transfer(&mut copy, "Export", &path);
    copy.assert_says("report", "Exported 7 files");
    (game.store, folder, path)
}

#[test]
fn everything_comes_through_an_export_byte_for_byte() {
    let (store, _folder, path) = exported();
    let mut game = at_transfer(&MemoryStore::default());
    transfer(&mut game, "Import", &path);
    assert!(*game.store.files.borrow() == *store.files.borrow() && game.app.cx.settings.muted);
    transfer(&mut game, "Import", &path);
    game.assert_says("report", "Imported 0 new files; 7 already here");

    std::fs::write(&path, "mine").unwrap();
    transfer(&mut game, "Export", &path);
    game.press("Cancel");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
}

#[test]
fn an_import_replaces_only_what_it_is_told_to() {
    let (store, _folder, path) = exported();
    let name = "The Ford, round 1";
    let theirs = store.read(FileKind::Saves, name).unwrap().unwrap();
    for (answer, kept) in [
        ("Keep mine", vec!["mine"]),
        ("Keep both", vec!["mine", &theirs]),
        ("Replace", vec![&theirs]),
    ] {
        let mut game = at_transfer(&MemoryStore::default());
        game.store.write(FileKind::Saves, name, "mine").unwrap();
        transfer(&mut game, "Import", &path);
        game.assert_says("clash", "the save “The Ford, round 1”");
        assert_eq!(game.store.read(FileKind::Saves, name).unwrap().unwrap(), "mine");
        game.press(answer);
        let read = |name: &String| game.store.read(FileKind::Saves, name).unwrap().unwrap();
        assert_eq!(game.stored(FileKind::Saves).iter().map(read).collect::<Vec<_>>(), kept);
    }
}

#[test]
fn a_file_that_is_no_whole_export_changes_nothing() {
    let (_, _folder, path) = exported();
    let (whole, mut game) =
        (std::fs::read_to_string(&path).unwrap(), at_transfer(&MemoryStore::default()));
    for (text, cause) in [
        (whole[..whole.len() - 20].to_owned(), "damaged"),
        (whole.replace("\"drafts\"", "\"attic\""), "no such folder"),
        (whole.replacen("version: 1", "version: 99", 1), "newer Ninefold"),
    ] {
        std::fs::write(&path, text).unwrap();
        transfer(&mut game, "Import", &path);
        game.assert_says("report", cause);
        assert!(game.store.files.borrow().is_empty());
    }
}

#[test]
fn what_cannot_be_saved_can_still_be_exported() {
    let (mut game, folder) = (Harness::on_map("ford"), tempfile::tempdir().unwrap());
    let path = folder.path().join("rescue.ron");
    game.store.is_full.set(true);
    game.end_turn();
    game.press_all("Menu/Main menu/Quit/Export…");
    transfer(&mut game, "Export", &path);
    let mut elsewhere = at_transfer(&MemoryStore::default());
    transfer(&mut elsewhere, "Import", &path);
    elsewhere.press_all("Back/Done/Continue");
    assert_eq!(elsewhere.state()["round"], 2);
}

#[test]
fn version_1_of_an_export_opens_with_all_that_it_holds() {
    let mut game = at_transfer(&MemoryStore::default());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/export-1.ron");
    transfer(&mut game, "Import", &path);
    game.press_all("Back/Done/Skirmish");
    assert_eq!(game.state()["map"], "The Lane");
    game.press_all("Back/Continue");
    assert_eq!((&game.unit(0)["class"], &game.unit(0)["at"]), (&"Scout".into(), &"0,1".into()));
    game.press_all("Back/Map editor/2026-12-25 19.00.00 The Lane #0a1b2c");
    game.assert_says("text", "The Lane");
}
