//! The widgets alone, at sixty frames a second.

use glam::Vec2;
use macroquad::miniquad::{KeyMods, MouseButton, TouchPhase};

use super::*;
use crate::gfx::Rect;

const LEFT: MouseButton = MouseButton::Left;
const PLACE: Rect = Rect { min: Vec2::splat(100.0), size: Vec2::new(200.0, 40.0) };
const ON: Vec2 = Vec2::splat(120.0);

/// A screen that is a function, with some state.
struct Bench<T> {
    ui: Ui,
    reader: InputReader,
    state: T,
    screen: fn(&mut Ui, &mut T),
}

impl<T> Bench<T> {
    fn new(state: T, screen: fn(&mut Ui, &mut T)) -> Self {
        let mut bench = Self { ui: Ui::new(), reader: InputReader::default(), state, screen };
        bench.wait(1.0);
        bench
    }

    fn frame(&mut self, seconds: f32) {
        self.ui.begin(self.reader.next_frame(1.0, seconds), Vec2::new(800.0, 600.0), 1.0);
        (self.screen)(&mut self.ui, &mut self.state);
        self.ui.finish();
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 60.0) as usize {
            self.frame(1.0 / 60.0);
        }
    }

    fn send(&mut self, events: &[Raw]) {
        events.iter().for_each(|&event| self.reader.push(event));
        while self.reader.is_waiting() {
            self.frame(1.0 / 60.0);
        }
    }

    fn click(&mut self, point: Vec2) {
        self.send(&[Raw::Pressed(LEFT, point), Raw::Released(LEFT, point)]);
    }

    fn touch(&mut self, phase: TouchPhase) {
        self.send(&[Raw::Touch(phase, 0, ON)]);
    }

    fn keys(&mut self, modifiers: KeyMods, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(&[Raw::KeyDown(key, modifiers), Raw::KeyUp(key)]));
    }

    fn type_in(&mut self, text: &str) {
        self.send(&text.chars().map(Raw::Typed).collect::<Vec<_>>());
    }
}

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const SHIFT: KeyMods = KeyMods { shift: true, ..PLAIN };
const CONTROL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

/// Each press opens another page, with the same button in the same place.
fn pages(ui: &mut Ui, page: &mut u32) {
    ui.as_titled_menu(&page.to_string());
    *page += u32::from(ui.button(PLACE, Button::new("On").primary(true)));
}

fn counter(ui: &mut Ui, count: &mut u32) {
    *count += u32::from(ui.button(PLACE, Button::new("More").tip("One more.")));
}

#[test]
fn a_double_click_turns_one_page_but_counts_twice_on_a_button_that_stays() {
    for gap in [0.0, 0.1, 0.35] {
        for (screen, expected) in [(pages as fn(&mut Ui, &mut u32), 1), (counter, 2)] {
            let mut bench = Bench::new(0, screen);
            bench.click(ON);
            bench.wait(gap);
            bench.click(ON + 3.0);
            assert_eq!(bench.state, expected, "{gap} s apart");
            bench.wait(0.5);
            bench.click(ON);
            assert_eq!(bench.state, expected + 1);
        }
    }
}

#[test]
fn a_click_made_while_a_slow_page_was_drawn_is_not_for_that_page() {
    let mut bench = Bench::new(0, pages);
    bench.click(ON);
    bench.frame(0.02);
    bench.reader.push(Raw::Pressed(LEFT, ON));
    bench.reader.push(Raw::Released(LEFT, ON));
    bench.frame(2.0);
    assert_eq!(bench.state, 1);
}

#[test]
fn a_slow_second_tap_does_not_press_what_the_first_one_opened() {
    for (pause, pages_turned) in [(0.5, 1), (0.7, 1), (1.0, 2)] {
        let mut bench = Bench::new(0, pages);
        for _ in 0..2 {
            bench.touch(TouchPhase::Started);
            bench.touch(TouchPhase::Ended);
            bench.wait(pause);
        }
        assert_eq!(bench.state, pages_turned, "after {pause} s");
    }
}

#[test]
fn a_quick_click_somewhere_else_on_a_new_page_counts() {
    let mut bench = Bench::new(0, pages);
    bench.click(ON);
    bench.wait(0.27);
    bench.click(ON + Vec2::X * 100.0);
    assert_eq!(bench.state, 2);
}

#[test]
fn a_button_that_appears_under_a_held_pointer_is_not_pressed() {
    let mut bench = Bench::new((false, 0), |ui, (is_shown, count)| {
        if *is_shown {
            counter(ui, count);
        }
    });
    bench.send(&[Raw::Pressed(LEFT, ON)]);
    bench.state.0 = true;
    bench.wait(5.0);
    bench.send(&[Raw::Released(LEFT, ON)]);
    assert_eq!(bench.state.1, 0);
}

#[test]
fn a_bounced_or_held_key_stops_at_a_new_page_but_keys_typed_ahead_do_not() {
    let mut bench = Bench::new(0, pages);
    bench.keys(PLAIN, &[Key::Enter, Key::Enter]);
    assert_eq!(bench.state, 1);
    bench.keys(PLAIN, &[Key::Down, Key::Enter]);
    assert_eq!(bench.state, 2);

    bench.wait(1.0);
    bench.send(&[Raw::KeyDown(Key::Down, PLAIN)]);
    bench.state = 9;
    bench.wait(1.0);
    bench.send(&[Raw::KeyRepeated(Key::Down, PLAIN), Raw::KeyRepeated(Key::Enter, PLAIN)]);
    assert!(bench.ui.focus.is_clear());
    assert_eq!(bench.state, 9);
}

#[test]
fn a_card_keeps_presses_from_the_board() {
    let bench = Bench::new((), |ui, ()| ui.floating_card(&Card::saying("Hello"), PLACE));
    assert!(!bench.ui.is_open(ON) && bench.ui.is_open(ON * 3.0));
}

#[test]
fn a_resting_finger_and_the_keyboard_both_read_a_tip_without_pressing() {
    let mut bench = Bench::new(0, counter);
    bench.touch(TouchPhase::Started);
    bench.wait(0.6);
    bench.touch(TouchPhase::Ended);
    bench.wait(1.0);
    assert_eq!((bench.state, bench.ui.obstacles.cards.len()), (0, 1));
    bench.touch(TouchPhase::Started);
    bench.touch(TouchPhase::Ended);
    assert_eq!((bench.state, bench.ui.obstacles.cards.len()), (1, 0));

    bench.keys(PLAIN, &[Key::F6]);
    assert_eq!((bench.state, bench.ui.obstacles.cards.len()), (1, 1));
    bench.keys(PLAIN, &[Key::Enter]);
    assert_eq!(bench.state, 2);
}

#[test]
fn a_pointer_that_lies_where_the_last_page_left_it_brings_up_no_tip() {
    let mut bench = Bench::new(0, |ui, page: &mut u32| {
        ui.as_titled_menu(&page.to_string());
        *page += u32::from(ui.button(PLACE, Button::new("On").tip("Turn the page.")));
    });
    bench.click(ON);
    bench.wait(1.0);
    assert_eq!((bench.state, bench.ui.obstacles.cards.len()), (1, 0));
    bench.send(&[Raw::Moved(ON + 1.0)]);
    assert_eq!(bench.ui.obstacles.cards.len(), 1);
}

fn field(typing: Typing) -> Bench<Typing> {
    Bench::new(typing, |ui, typing| typing.show(ui, Rect { size: Vec2::splat(200.0), ..PLACE }))
}

#[test]
fn a_caret_moves_by_letters_and_words_and_typing_replaces_the_selection() {
    let mut bench = field(Typing::new("old", 40));
    bench.type_in("Fore\u{302}t noire");
    bench.keys(CONTROL, &[Key::Left]);
    bench.keys(PLAIN, &[Key::Left, Key::Left, Key::Backspace]);
    bench.type_in("ê");
    assert_eq!(bench.state.text, "Forêt noire");
    bench.keys(SHIFT, &[Key::End]);
    bench.type_in("ts");
    bench.keys(PLAIN, &[Key::Home, Key::Delete]);
    assert_eq!(bench.state.text, "orêts");
}

#[test]
fn the_pointer_selects_and_the_clipboard_is_cut_to_and_pasted_from() {
    let mut bench = field(Typing::new("one two three", 16));
    let at = |bench: &Bench<Typing>, before: &str| {
        Vec2::new(112.0 + bench.ui.painter.width_of(before, theme::BODY), 200.0)
    };
    let (from, to) = (at(&bench, "on"), at(&bench, "one two t"));
    bench.send(&[Raw::Pressed(LEFT, from), Raw::Moved(to), Raw::Released(LEFT, to)]);
    assert_eq!(bench.ui.field.as_ref().unwrap().selection, "e two t");
    bench.click(at(&bench, "one t"));
    bench.click(at(&bench, "one t"));
    bench.send(&[Raw::KeyDown(Key::X, CONTROL)]);
    assert_eq!(bench.ui.field.as_ref().unwrap().copied.as_deref(), Some("two"));
    bench.send(&[Raw::KeyDown(Key::V, CONTROL)]);
    assert!(bench.ui.field.as_ref().unwrap().wants_paste);
    bench.reader.paste("a\r\nb\tcdefgh");
    bench.wait(0.1);
    assert_eq!(bench.state.text, "one a b cd three");
}

#[test]
fn several_lines_wrap_and_the_caret_goes_up_and_down_them() {
    let mut bench = field(Typing::multiline("Hold the ford until the carts are over.", 400));
    bench.keys(PLAIN, &[Key::Enter]);
    bench.type_in("Then run.");
    bench.keys(PLAIN, &[Key::Up, Key::Home]);
    bench.type_in("*");
    bench.keys(PLAIN, &[Key::Down, Key::End]);
    bench.type_in("!");
    assert_eq!(bench.state.text, "Hold the ford until the *carts are over.\nThen run.!");
}

#[test]
fn in_hebrew_the_caret_and_the_pointer_go_from_the_right() {
    let mut bench = field(Typing::new("", 40));
    bench.ui.painter =
        crate::gfx::Painter::with_fonts(crate::platform::fonts::test_fonts::of_every_script());
    bench.type_in("אבגד");
    let letter = bench.ui.painter.width_of("א", theme::BODY);
    let [from, to] = [4.0, 2.0].map(|count| Vec2::new(112.0 + count * letter, 200.0));
    bench.send(&[Raw::Pressed(LEFT, from), Raw::Moved(to), Raw::Released(LEFT, to)]);
    assert_eq!(bench.ui.field.as_ref().unwrap().selection, "אב");
    bench.keys(SHIFT, &[Key::Left]);
    assert_eq!(bench.ui.field.as_ref().unwrap().selection, "אבג");
}
