//! Presses that the player did not mean, on the real screens, at sixty frames a second.

use super::campaign::after_first_victory;
use super::campaign_screens::before_mission;
use super::*;

impl Harness {
    /// Sends events with no pause for the screen to settle, and lets `seconds` pass.
    fn hurry(&mut self, events: &[Raw], seconds: f32) {
        events.iter().for_each(|&event| self.app.reader.push(event));
        let mut frames = (seconds * 60.0) as usize;
        while frames > 0 || self.app.reader.is_waiting() {
            self.app.frame(self.pixels, self.density, 1.0 / 60.0);
            frames = frames.saturating_sub(1);
        }
    }

    pub(super) fn double_press(&mut self, label: &str) {
        let place = pixel(&self.state()["buttons"][label]);
        let press = if self.is_touch {
            [TouchPhase::Started, TouchPhase::Ended].map(|phase| Raw::Touch(phase, 0, place))
        } else {
            [Raw::Pressed(MouseButton::Left, place), Raw::Released(MouseButton::Left, place)]
        };
        self.hurry(&press, 0.3);
        self.hurry(&press, 0.0);
        self.settle();
    }

    pub(super) fn has_button(&self, label: &str) -> bool {
        !self.state()["buttons"][label].is_null()
    }
}

#[test]
fn a_double_press_on_an_upgrade_spends_one() {
    for is_touch in [false, true] {
        let mut game = before_mission(1, 9);
        game.is_touch = is_touch;
        let spent = |game: &Harness| -> usize {
            let state = game.state();
            state["company"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it[1].as_array().unwrap().len())
                .sum()
        };
        for _ in 0..3 {
            let (before, offer) = (spent(&game), game.app.cx.ui.buttons[0].0.clone());
            game.double_press(&offer);
            assert_eq!(spent(&game), before, "picking it is not taking it");
            game.double_press("Take it");
            assert_eq!(spent(&game), before + 1);
        }
    }
}

#[test]
fn a_double_click_on_the_first_begin_leaves_the_difficulty_to_be_chosen() {
    let mut game = Harness::new(Launch::Campaign(None), MemoryStore::default());
    game.double_press("Begin");
    assert!(game.has_button("March") && game.state()["difficulty"] == "as-written");
}

#[test]
fn a_double_click_on_march_on_spends_no_upgrade() {
    let mut game = after_first_victory(&MemoryStore::default());
    game.double_press("March on");
    let company = game.state()["company"].clone();
    assert!(
        company.as_array().unwrap().iter().all(|it| it[1] == serde_json::json!([])),
        "{company}"
    );
    assert!(!game.has_button("Begin"), "an upgrade is still on offer");
}

#[test]
fn a_double_click_on_begin_does_not_set_out() {
    let mut game = before_mission(1, 0);
    game.double_press("Begin");
    assert!(game.has_button("Set out"));
}

#[test]
fn ending_a_turn_twice_over_does_not_skip_the_hand_over() {
    let field = scenario(&["......."; 7], "", &["Guard 0,0", "Guard 6,6"]);
    let mut game = Harness::playing(Session::new(field, vec![Player::Human; 2], 1));
    game.press("Show my side");
    game.press("End turn");
    game.double_press("End turn anyway");
    assert!(game.has_button("Show my side"));

    game.press("Show my side");
    game.keys(&[Key::Space]);
    let enter = [Raw::KeyDown(Key::Enter, KeyMods::default()), Raw::KeyUp(Key::Enter)];
    game.hurry(&enter, 0.12);
    game.hurry(&enter, 0.0);
    game.settle();
    assert!(game.has_button("Show my side"));
}

#[test]
fn a_click_on_a_prompts_text_moves_nobody() {
    let prompt = r#"prompts: [(say: "A prompt that is long enough to lie over some of the hexes that the scout could reach from here.")]"#;
    let mut game = Harness::on_field(prompt, &["Scout 3,6", "Guard 0,0"]);
    game.keys(&[Key::Tab, Key::Z, Key::Z, Key::W]);
    let (ui, state) = (&game.app.cx.ui, game.state());
    let close = pixel(&state["buttons"]["Got it"]);
    let card = *ui.obstacles.cards.iter().find(|it| it.contains(close)).unwrap();
    for share in [0.1, 0.3, 0.5, 0.7] {
        game.click(card.min + card.size * Vec2::new(share, 0.6));
        assert_eq!((&game.unit(0)["at"], &game.state()["selected"]), (&"3,6".into(), &0.into()));
    }
}

#[test]
fn save_as_works_by_keyboard_however_fast_it_is_typed() {
    let mut game = Harness::on_map("ford");
    let tap = |key| [Raw::KeyDown(key, KeyMods::default()), Raw::KeyUp(key)];
    let opening = [Key::Escape, Key::Down, Key::Down, Key::Enter].into_iter().flat_map(tap);
    let events: Vec<Raw> =
        opening.chain("Forêt".chars().map(Raw::Typed)).chain(tap(Key::Enter)).collect();
    game.hurry(&events, 0.1);
    game.assert_says("notices", "Saved as “Forêt”");
}

#[test]
fn control_then_shift_then_z_is_redo() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Map editor", "New map", "Map", "North +"].into_iter().for_each(|label| game.press(label));
    let hexes = |game: &Harness| game.app.cx.world.as_ref().unwrap().board.extent().height;
    let grown = hexes(&game);
    game.with_control(Key::Z);
    assert_eq!(hexes(&game), grown - 1);
    let both = KeyMods { ctrl: true, shift: true, ..KeyMods::default() };
    game.with_control(Key::LeftControl);
    game.send(&[Raw::KeyDown(Key::LeftShift, both), Raw::KeyDown(Key::Z, both)]);
    assert_eq!(hexes(&game), grown);
}

#[test]
fn tab_reaches_by_lot() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Skirmish", "Buy a squad"].into_iter().for_each(|label| game.press(label));
    while game.state()["spent"] != 0 {
        let labels: Vec<String> = game.app.cx.ui.buttons.iter().map(|it| it.0.clone()).collect();
        labels.iter().filter(|it| it.starts_with("Fewer")).for_each(|label| game.press(label));
    }
    let place = game.app.cx.ui.buttons.iter().position(|it| it.0 == "By lot").unwrap();
    game.keys(&vec![Key::Tab; place + 1]);
    game.keys(&[Key::Enter]);
    assert_ne!(game.state()["spent"], 0);
}

#[test]
fn a_finger_reads_a_class_before_it_buys_it() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    game.is_touch = true;
    ["Skirmish", "Buy a squad", "Fewer Archers"].into_iter().for_each(|label| game.press(label));
    let (spent, cards) = (game.state()["spent"].clone(), game.app.cx.ui.obstacles.cards.len());
    game.press("Archer");
    assert_eq!((&game.state()["spent"], game.app.cx.ui.obstacles.cards.len()), (&spent, cards + 1));
    game.press("Archer");
    assert!(game.state()["spent"].as_u64() > spent.as_u64());
}

#[test]
fn the_waypoint_button_works_by_mouse_and_by_touch() {
    for is_touch in [false, true] {
        let mut game = Harness::on_field("", &["Scout 0,0", "Brute 6,6"]);
        game.is_touch = is_touch;
        game.select(0);
        game.press("Add a waypoint");
        game.click_on("0,2");
        assert_eq!(game.unit(0)["at"], "0,0");
        assert!(game.hover("2,0").starts_with("Move here: 5 of"));
    }
}
