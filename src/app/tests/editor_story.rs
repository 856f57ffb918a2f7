//! The editor's inspector, driven as a map maker would.

use super::*;
use crate::edit::field_tests::STORY;
use crate::formats::Source;

impl Harness {
    pub(super) fn editing_story() -> Self {
        Self::new(Launch::EditCopy(Source::new("toll", STORY)), MemoryStore::default())
    }

    /// Turns the panel's leaves until a button shows.
    pub(super) fn turn_to(&mut self, label: &str) {
        for _ in 0..8 {
            let shows = |label: &str| self.app.cx.ui.buttons.iter().any(|it| it.0 == label);
            if !shows(label) && shows("Next page") {
                self.press("Next page");
            }
        }
    }

    /// Presses buttons by name, and places by `@`; types what follows `=`, and confirms it.
    pub(super) fn work(&mut self, steps: &str) {
        for step in steps.split('/') {
            if let Some(place) = step.strip_prefix('@') {
                self.click_on(place);
            } else if let Some(text) = step.strip_prefix('=') {
                self.type_in(text);
                self.press("Done");
            } else {
                self.turn_to(step);
                self.press(step);
            }
        }
    }
}

#[test]
fn an_ambush_is_made_from_nothing_with_no_text_editor() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    game.app.cx.settings.reduced_motion = true;
    game.work("Map editor/New map/2D or 3D/Units/Guard/@3,5/Red/Brute/@13,5");
    game.work("Look/@3,5/Name/=Wren/Wounds +/@13,5/Orders/Patrol/@13,7/@11,7/Done");
    game.work("Goals/Blue/Defeat/@13,5");
    game.work("Story/Add trigger/When/Hex entered/@5,5/@5,6/Done");
    game.work("Add action/Speak/=Too quiet./Speaker/Wren/Back");
    game.work("Add action/Bring units/@6,8");
    for wanted in [
        r#"(class: Guard, at: (3, 5), name: "Wren", wounds: 1)"#,
        r#"orders: Patrol([(13, 7), (11, 7)]), name: "Red Brute")"#,
        r#"objective: Defeat("Red Brute")"#,
        r#"    triggers: [
        (when: Entered(faces: [(5, 5), (5, 6)]), then: [
            Say(text: "Too quiet.", by: "Wren"),
            Bring(side: "Red", units: [(class: Guard, at: (6, 8))]),
        ]),
    ],"#,
    ] {
        assert!(game.text().contains(wanted), "{}", game.text());
    }
    assert_eq!(game.state()["findings"], serde_json::json!([]));
    game.press("Play-test");
    assert_eq!(game.state()["screen"], "battle");
}

#[test]
fn a_press_on_a_mark_opens_its_owner_and_back_leads_through_its_trigger() {
    let mut game = Harness::editing_story();
    for (place, row) in [("2,2", "Where"), ("5,3", "Route"), ("7,0", "Arrives"), ("1,2,N", "When")]
    {
        game.click_on(place);
        assert!(!game.state()["buttons"][row].is_null(), "{place}: {}", game.state()["page"]);
    }
    game.work("@4,0/Class/Mage/Back/Back/Later");
    let text = game.text();
    assert!(
        text.contains("(class: Mage, at: (4, 0))") && text.find("The end") < text.find("The trap")
    );
    game.work("Remove/Undo/Undo/Undo");
    assert_eq!(game.text(), STORY);
}

#[test]
fn what_is_refused_stays_in_the_field_to_be_mended() {
    let mut game = Harness::editing_story();
    for (steps, why) in [("@1,1/Name/=Voss", "is taken"), ("Cancel/Wounds/=two", "from 0 to 98")] {
        game.work(steps);
        game.assert_says("notices", why);
        assert_eq!(
            (game.state()["dialog"].as_str(), game.text()),
            (Some("Type"), STORY.to_owned())
        );
    }
}

#[test]
fn an_undo_never_leaves_another_thing_open_in_the_place_of_the_first() {
    let mut game = Harness::editing_story();
    game.work("@1,1/Wounds +/Undo");
    assert!(!game.state()["page"].is_null());
    game.work("Side/Gold/Undo");
    assert!(game.state()["page"].is_null());
}

#[test]
fn a_trigger_is_made_by_keyboard_alone() {
    let mut game = Harness::editing_story();
    let choose = |game: &mut Harness, label: &str| {
        game.keys(&[Key::Down]);
        game.send(&[Raw::Moved(Vec2::splat(game.app.cx.ui.buttons.len() as f32))]);
        let place = game.app.cx.ui.buttons.iter().position(|it| it.0 == label).unwrap();
        game.keys(&vec![Key::Down; place + 1]);
        game.keys(&[Key::Enter]);
    };
    game.keys(&[Key::Key9]);
    ["Add trigger", "When", "Edge broken"].into_iter().for_each(|label| choose(&mut game, label));
    game.keys(&[Key::Up, Key::Tab, Key::Enter]);
    game.assert_says("text", "(when: Broken(at: (");
    game.keys(&[Key::Escape]);
    assert!(game.state()["page"].is_null() && game.state()["dialog"].is_null());
}

#[test]
fn the_computers_games_can_be_stopped_and_go_stale_until_the_change_is_undone() {
    let text = crate::rules::testing::map_text(&["..."; 2], "", &["Brute 0,0", "Mage 2,1"]);
    let mut game =
        Harness::new(Launch::EditCopy(Source::new("duel", &text)), MemoryStore::default());
    game.press("Play 40 games");
    while game.state()["buttons"]["Play again"].is_null() {
        game.frame();
    }
    let trial = game.state()["trial"].clone();
    let wins = [0, 1].map(|side| trial["wins"][side].as_u64().unwrap());
    assert!(trial["played"] == 40 && wins[0] > wins[1] && wins[0] + wins[1] <= 40, "{trial}");
    game.work("Terrain/@1,0/Look");
    assert_eq!(game.state()["trial"]["is_stale"], true);
    game.press("Undo");
    assert_eq!(game.state()["trial"], trial);

    let ford = crate::formats::stock::map("ford").unwrap();
    let mut game = Harness::new(Launch::EditCopy(ford), MemoryStore::default());
    game.work("Play 40 games/Stop");
    assert!(game.state()["buttons"]["Stop"].is_null() && game.state()["trial"]["played"] != 40);
}

#[test]
fn what_is_opened_on_a_phone_stays_clear_of_the_panel() {
    let mut game = Harness::editing_story();
    game.app.cx.settings.reduced_motion = true;
    game.resize(390.0, 844.0, 1.0);
    for (steps, place) in [("Story/R3", "7,0"), ("Story/T1", "2,2")] {
        game.work(steps);
        let (ui, point) = (&game.app.cx.ui, game.at(place));
        assert!(
            ui.screen().contains(point) && ui.obstacles.panels.iter().all(|it| !it.contains(point))
        );
    }
}
