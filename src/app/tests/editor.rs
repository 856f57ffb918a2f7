use std::fs;

use super::*;
use crate::formats::{Source, read_map, stock};
use crate::platform::{FileKind, Store};

fn ford() -> String {
    stock::map("ford").unwrap().text
}

fn editing(path: &Path, store: &MemoryStore) -> Harness {
    Harness::new(Launch::EditFile(path.to_owned()), store.clone())
}

impl Harness {
    pub(super) fn text(&self) -> String {
        self.state()["text"].as_str().unwrap().to_owned()
    }

    pub(super) fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|part| self.at(part));
        let (pressed, released) =
            (Raw::Pressed(MouseButton::Left, from), Raw::Released(MouseButton::Left, to));
        // As a hand does, it lets go some frames after it has stopped.
        [pressed, Raw::Moved(from.lerp(to, 0.5)), Raw::Moved(to), released].into_iter().for_each(
            |event| {
                self.app.reader.push(event);
                self.frame();
            },
        );
        self.settle();
    }

    fn plant_a_tree(&mut self) {
        self.press("Terrain");
        self.click_on("3,4");
    }
}

#[test]
fn one_changed_hex_is_one_changed_byte_whatever_the_file_was_saved_with() {
    let windows = format!("\u{feff}{}", ford().replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for before in [ford().into_bytes(), windows.into_bytes(), wide] {
        let (_folder, path) = file_with(&before);
        let mut game = editing(&path, &MemoryStore::default());
        game.plant_a_tree();
        game.with_control(Key::S);
        let after = fs::read(&path).unwrap();
        let changed: Vec<_> = before.iter().zip(&after).filter(|(a, b)| a != b).collect();
        assert_eq!((changed, after.len()), (vec![(&b'.', &b'f')], before.len()));
    }
}

#[test]
fn a_blank_map_is_drawn_peopled_tried_and_saved_in_either_view() {
    for view in [Key::V, Key::R] {
        let mut game = Harness::new(Launch::Menu, MemoryStore::default());
        ["Map editor", "New map"].into_iter().for_each(|label| game.press(label));
        game.keys(&[view, Key::F5]);
        game.assert_says("notices", "needs two sides");
        let blank = game.text();

        game.press("Height");
        game.drag("8,8", "12,8");
        assert!(
            game.text().contains("\"0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0\", // y=8"),
            "{}",
            game.text()
        );
        ["Edges", "River"].into_iter().for_each(|label| game.press(label));
        game.drag("6,1,R", "6,4,R");
        assert_eq!(game.text().matches("kind: River").count(), 6, "{}", game.text());
        game.press("Corners");
        game.click_on("3,1,L");
        game.assert_says("text", "(at: (3, 1, L), kind: Pillar)");
        ["Units", "Symmetry"].into_iter().for_each(|label| game.press(label));
        game.click_on("2,5");
        assert_eq!(game.state()["findings"], serde_json::json!([]));

        let made = game.text();
        game.keys(&[Key::F5]);
        assert_eq!(game.state()["screen"], "battle");
        game.end_turn();
        game.keys(&[Key::F5]);
        (0..4).for_each(|_| game.with_control(Key::Z));
        assert_eq!(game.text(), blank);
        (0..4).for_each(|_| game.press("Redo"));
        game.press("Save");
        game.type_in("Mine");
        game.keys(&[Key::Enter]);
        let named = made.replace("New map", "Mine");
        assert_eq!(game.store.read(FileKind::Maps, "Mine").unwrap().unwrap(), named);
        assert_eq!(read_map(&Source::new("m", &made)).scenario.unwrap().placements.len(), 8);
        for kind in [FileKind::Autosaves, FileKind::Drafts] {
            assert_eq!(game.store.list(kind).unwrap(), [""; 0]);
        }
    }
}

#[test]
fn a_finding_is_marked_where_it_is_and_undo_mends_it() {
    let mut game =
        Harness::new(Launch::EditCopy(stock::map("ford").unwrap()), MemoryStore::default());
    ["Terrain", "Rock"].into_iter().for_each(|label| game.press(label));
    game.click_on("2,5");
    assert!(game.hover("2,5").contains("on rock, where nobody can stand"));
    game.press("Play-test");
    assert_eq!(game.state()["screen"], "editor");
    game.press("Undo");
    assert_eq!(game.text(), ford());
}

#[test]
fn the_overlays_answer_for_the_hex_pointed_at() {
    let mut game =
        Harness::new(Launch::EditCopy(stock::map("ford").unwrap()), MemoryStore::default());
    let (board, face) = (stock_scenario("ford").board.clone(), "4,6".parse().unwrap());
    game.press("Overlay");
    assert!(
        game.hover("4,6")
            .contains(&format!("Guard sees: {} hexes", board.field_of_view(face, 6).len()))
    );
    game.press("Overlay");
    let reach = board.reach(&crate::board::Walker::PLAIN, face, 4);
    assert!(game.hover("4,6").contains(&format!("Guard reaches: {} hexes", reach.len())));
}

#[test]
fn unsaved_work_survives_a_crash() {
    let ((_folder, path), store) = (file_with(ford()), MemoryStore::default());
    let mut crashed = editing(&path, &store);
    crashed.plant_a_tree();
    let mut game = editing(&path, &store);
    assert_eq!(game.text(), ford());
    game.press("Recover");
    assert_eq!(game.text(), crashed.text());

    fs::write(&path, "broken meanwhile").unwrap();
    let mut game = Harness::new(Launch::Menu, store.clone());
    game.press("Map editor");
    game.press(&store.list(FileKind::Drafts).unwrap()[0]);
    assert_eq!(game.text(), crashed.text());
    game.press("Save");
    assert_eq!(game.state()["dialog"], "Overwrite");
}

#[test]
fn a_file_changed_elsewhere_is_followed_and_never_overwritten_unasked() {
    let (_folder, path) = file_with(ford());
    let mut game = editing(&path, &MemoryStore::default());
    let theirs = |number: u8| format!("{}// change {number}\n", ford());
    game.save_elsewhere(&path, &theirs(1));
    assert_eq!(game.text(), theirs(1));
    game.save_elsewhere(&path, "Map(");
    game.assert_says("fault", "m.ron:1:5:");
    assert_eq!(game.text(), theirs(1));

    game.plant_a_tree();
    let mine = game.text();
    game.save_elsewhere(&path, &theirs(2));
    ["Keep mine", "Save", "Cancel"].into_iter().for_each(|label| game.press(label));
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs(2));
    game.save_elsewhere(&path, &theirs(3));
    ["Load it", "Undo", "Save"].into_iter().for_each(|label| game.press(label));
    assert_eq!(fs::read_to_string(&path).unwrap(), mine);

    // Too lately to have been noticed.
    fs::write(&path, theirs(4)).unwrap();
    game.app.reader.push(Raw::KeyDown(Key::S, KeyMods { ctrl: true, ..KeyMods::default() }));
    game.frame();
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs(4));
}

#[test]
fn a_save_that_fails_says_so_and_loses_nothing() {
    let mut game =
        Harness::new(Launch::EditCopy(stock::map("ford").unwrap()), MemoryStore::default());
    game.store.is_blocked.set(true);
    game.plant_a_tree();
    game.assert_says("notices", "would not survive a crash");
    ["Menu", "Main menu", "Save", "Save"].into_iter().for_each(|label| game.press(label));
    game.assert_says("notices", "Cannot save: storage is blocked");
    assert!(game.state()["is_saved"] == false && game.text() != ford());
}

fn editing_ford() -> Harness {
    Harness::new(Launch::EditCopy(stock::map("ford").unwrap()), MemoryStore::default())
}

#[test]
fn shrinking_past_a_unit_asks_first() {
    let mut game = editing_ford();
    game.press("Map");
    while game.state()["dialog"].is_null() {
        game.press("West −");
    }
    let asked_at = game.text();
    assert_eq!(asked_at.matches("class:").count(), ford().matches("class:").count());
    game.press("Cancel");
    assert_eq!(game.text(), asked_at);
    game.press("West −");
    game.press("Take away");
    assert!(game.text().matches("class:").count() < ford().matches("class:").count());
}

#[test]
fn a_click_with_goals_leaves_the_objective_and_says_why() {
    let mut game = editing_ford();
    game.press("Goals");
    game.click_on("4,6");
    game.assert_says("notices", "Choose Reach or Escort");
    assert_eq!(game.text(), ford());
    game.press("Reach");
    game.click_on("4,6");
    game.assert_says("text", "(4, 6)");
    game.press("Rout");
    game.assert_says("notices", "“Bring 1 to (4,6)” has been replaced");
}

#[test]
fn the_view_fits_the_board_after_it_grows_or_is_generated() {
    let mut game = editing_ford();
    game.press("Map");
    for _ in 0..6 {
        game.press("East +");
    }
    let fitted = game.at("21,5");
    assert!(fitted.x < game.pixels.x, "{fitted}");
    game.keys(&[Key::D; 6]);
    assert!(game.at("21,5").distance(fitted) > 100.0);
    game.press("Generate");
    assert!(game.at("21,5").distance(fitted) < 50.0);
}

#[test]
fn findings_use_no_words_of_the_file() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    for label in ["Map editor", "New map", "Units"] {
        game.press(label);
    }
    game.click_on("2,5");
    for (objective, words) in [("Hold", "put one on a corner"), ("Escort", "marked as the VIP")] {
        game.press("Goals");
        game.press(objective);
        game.assert_says("findings", words);
        assert!(!game.state()["findings"].to_string().contains('`'));
    }
}
