//! Keyboards, by the events that miniquad's source shows each system to send.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use macroquad::miniquad::{EventHandler, KeyMods};

use super::input::Input;
use super::key_layout::{KeyLayout, US_KEYS, us_place};
use super::*;
use crate::platform::{Caps, KeyDetails, SystemKeyboard};

const US: &str = r"1234567890-=qwertyuiop[]asdfghjkl;'\zxcvbnm,./";
const GERMAN: &str = "1234567890ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-";
const FRENCH: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!";
const RUSSIAN: &str = r"1234567890-=йцукенгшщзхъфывапролджэ\ячсмитьбю.";
/// Windows gives capitals, and Latin ones whatever the layout.
const RUSSIAN_ON_WINDOWS: &str = r"1234567890-=QWERTYUIOPхъASDFGHJKLжэ\ZXCVBNMбю.";
const GERMAN_ON_WINDOWS: &str = "1234567890ß´QWERTZUIOPü+ASDFGHJKLöä#YXCVBNM,.-";
const DVORAK: &str = r"1234567890[]',.pyfgcrl/=aoeuidhtns-\;qjkxbmwvz";
const COLEMAK: &str = r"1234567890-=qwfpgjluy;[]arstdhneio'\zxcvbkm,./";
const BEPO: &str = "\"«»()@+-/*=%bépoè^vdljzwauie,ctsrnmçàyx.k'qghf";

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const SHIFT: KeyMods = KeyMods { shift: true, ..PLAIN };
const CONTROL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };
const LOGO: KeyMods = KeyMods { logo: true, ..PLAIN };

fn caps(row_by_row: &str) -> Caps {
    Vec::from_iter(row_by_row.chars().map(Some)).try_into().unwrap()
}

fn layout(row_by_row: &str) -> KeyLayout {
    KeyLayout::new(caps(row_by_row), false)
}

#[derive(Default)]
struct System {
    caps: &'static str,
    is_apple: bool,
    is_composing: bool,
    details: VecDeque<KeyDetails>,
}

impl SystemKeyboard for Rc<RefCell<System>> {
    fn caps(&self) -> Caps {
        caps(self.borrow().caps)
    }

    fn is_apple(&self) -> bool {
        self.borrow().is_apple
    }

    fn next_key(&mut self) -> KeyDetails {
        self.borrow_mut().details.pop_front().unwrap_or_default()
    }

    fn is_composing(&self) -> bool {
        self.borrow().is_composing
    }
}

struct Desk {
    reader: InputReader,
    system: Rc<RefCell<System>>,
}

impl Desk {
    fn new(caps: &'static str) -> Self {
        let system = Rc::new(RefCell::new(System { caps, ..System::default() }));
        let mut reader = InputReader::default();
        reader.keyboard.system = Some(Box::new(system.clone()));
        Self { reader, system }
    }

    fn mac(caps: &'static str) -> Self {
        let desk = Self::new(caps);
        desk.system.borrow_mut().is_apple = true;
        desk
    }

    fn frame(&mut self) -> Input {
        self.reader.next_frame(1.0, 1.0)
    }

    fn down(&mut self, reported: Key, modifiers: KeyMods) -> Option<Key> {
        self.reader.key_down_event(reported, modifiers, false);
        self.gesture()
    }

    fn gesture(&mut self) -> Option<Key> {
        let gesture = self.frame().gesture;
        self.frame();
        gesture.map(|it| if let Gesture::Key(key) = it { key } else { panic!("{it:?}") })
    }

    /// The next event is from X11, of the key in the place of a US keyboard's `key`.
    fn at(&mut self, key: Key) -> &mut Self {
        let details = KeyDetails { place: us_place(key), ..KeyDetails::default() };
        self.system.borrow_mut().details.push_back(details);
        self
    }
}

fn camera_keys(layout: &KeyLayout) -> String {
    use Action::*;
    [PanUp, PanLeft, PanDown, PanRight, TurnLeft, TurnRight, ZoomIn, ZoomOut]
        .map(|action| layout.name(Bindings::default().key_on(layout, action)))
        .join(" ")
}

#[test]
fn control_z_goes_by_the_cap_where_places_are_reported() {
    let places = [
        (US, Key::Z),
        (GERMAN, Key::Y),
        (GERMAN_ON_WINDOWS, Key::Y),
        (FRENCH, Key::W),
        (DVORAK, Key::Slash),
        (RUSSIAN, Key::Z),
        (RUSSIAN_ON_WINDOWS, Key::Z),
    ];
    for (caps, place) in places {
        assert_eq!(Desk::new(caps).down(place, CONTROL), Some(Key::Z), "{caps}");
        assert_eq!(Desk::mac(caps).down(place, LOGO), Some(Key::Z), "{caps}");
    }
    assert_eq!(Desk::new(GERMAN).down(Key::Z, CONTROL), Some(Key::Y));
}

#[test]
fn on_x11_a_key_with_no_latin_name_works_and_is_let_go() {
    let mut desk = Desk::new(FRENCH);
    assert_eq!(desk.at(Key::Key2).down(Key::Unknown, PLAIN), Some(Key::Key2));
    assert_eq!(desk.at(Key::Key6).down(Key::Minus, PLAIN), Some(Key::Key6));
    assert_eq!(desk.at(Key::W).down(Key::Z, PLAIN), Some(Key::Z));
    assert_eq!(desk.at(Key::Q).down(Key::Escape, PLAIN), Some(Key::Escape), "a remapped key");

    let mut desk = Desk::new(RUSSIAN);
    desk.at(Key::W).down(Key::Unknown, PLAIN);
    desk.at(Key::D).down(Key::Unknown, PLAIN);
    desk.at(Key::W).reader.key_up_event(Key::Unknown, PLAIN);
    assert_eq!(desk.frame().held, [Key::D]);
}

#[test]
fn the_camera_keys_stay_under_the_hand_and_are_named_by_their_caps() {
    assert_eq!(camera_keys(&layout(US)), "W A S D Q E Z X");
    assert_eq!(camera_keys(&layout(RUSSIAN)), "W A S D Q E Z X");
    assert_eq!(camera_keys(&layout(GERMAN)), "W A S D Q E Y X");
    assert_eq!(camera_keys(&layout(FRENCH)), "Z Q S D A E W X");
    assert_eq!(camera_keys(&layout(DVORAK)), "Comma A O E Apostrophe Period Semicolon Q");
    assert_eq!(camera_keys(&layout(COLEMAK)), "W A R S Q E Z X");
}

#[test]
fn on_any_layout_every_key_can_be_reached_and_no_two_actions_share_one() {
    for caps in [US, GERMAN, FRENCH, RUSSIAN, DVORAK, COLEMAK, BEPO].map(caps) {
        // Firefox and Safari show the layout a key at a time.
        for known in 0..=caps.len() {
            let some = std::array::from_fn(|place| caps[place].filter(|_| place < known));
            let layout = KeyLayout::new(some, false);
            let reached = HashSet::from(US_KEYS.map(|place| layout.key_in_place_of(place)));
            assert_eq!(reached, HashSet::from(US_KEYS), "{some:?}");
            let keys = Action::ALL.iter().map(|&it| Bindings::default().key_on(&layout, it));
            let fixed = [Key::F, Key::LeftBracket, Key::RightBracket, Key::Unknown];
            let all: HashSet<Key> = keys.chain(fixed).chain(DIGITS).collect();
            assert_eq!(all.len(), Action::ALL.len() + fixed.len() + DIGITS.len(), "{some:?}");
        }
    }
}

#[test]
fn the_brackets_are_the_two_keys_after_p_where_they_would_need_alt_gr() {
    for (caps, names) in [(US, ["[", "]"]), (GERMAN, ["Ü", "+"]), (FRENCH, ["^", "$"])] {
        let brackets = [Key::LeftBracket, Key::RightBracket];
        assert_eq!(brackets.map(|key| layout(caps).key_in_place_of(key)), brackets);
        assert_eq!(brackets.map(|key| layout(caps).name(key)), names);
    }
    assert_eq!(layout(DVORAK).key_in_place_of(Key::Minus), Key::LeftBracket);
}

#[test]
fn a_key_chosen_on_one_layout_is_kept_and_collides_on_no_other() {
    let (before, mut after, mut stored) = <(Bindings, Bindings, Bindings)>::default();
    assert!(after.bind(&layout(FRENCH), Action::PanUp, Key::W));
    stored.follow(&before, &after);
    let stored: Bindings = ron::from_str(&ron::to_string(&stored).unwrap()).unwrap();
    let keys = [Action::PanUp, Action::ZoomIn].map(|it| stored.key_on(&layout(FRENCH), it));
    assert_eq!(keys, [Key::W, Key::Z]);

    let mut bindings = Bindings::default();
    bindings.bind(&layout(US), Action::Lens, Key::Y);
    let keys = [Action::Lens, Action::ZoomIn].map(|it| bindings.key_on(&layout(GERMAN), it));
    assert_eq!(keys, [Key::Y, Key::Z]);
}

#[test]
fn a_change_of_layout_counts_at_once_and_strands_no_key() {
    let mut desk = Desk::new(US);
    assert_eq!(desk.down(Key::W, PLAIN), Some(Key::W));
    desk.system.borrow_mut().caps = FRENCH;
    assert_eq!(desk.down(Key::Q, PLAIN), Some(Key::A));
    desk.reader.key_up_event(Key::W, PLAIN);
    assert_eq!(desk.frame().held, [Key::A]);
}

#[test]
fn alt_gr_and_caps_lock_are_no_shortcuts() {
    let mut windows = Desk::new(GERMAN_ON_WINDOWS);
    let both = KeyMods { ctrl: true, ..ALT };
    for (key, modifiers) in [(Key::LeftControl, CONTROL), (Key::RightAlt, both), (Key::Q, both)] {
        assert_eq!(windows.down(key, modifiers), None);
    }
    assert_eq!(windows.down(Key::CapsLock, PLAIN), None);
    assert!(!windows.frame().held.contains(&Key::Q));

    let mut x11 = Desk::new(GERMAN);
    assert_eq!(x11.down(Key::RightAlt, PLAIN), None);
    x11.at(Key::Q).system.borrow_mut().details[0].has_alt_gr = true;
    x11.reader.char_event('@', PLAIN, false);
    x11.reader.key_down_event(Key::Q, PLAIN, false);
    let input = x11.frame();
    assert_eq!((input.gesture, &*input.typed), (None, "@"));
}

#[test]
fn the_shortcuts_of_the_browser_and_the_system_do_nothing_here() {
    for key in [Key::R, Key::L, Key::T, Key::W, Key::F, Key::Key0, Key::Key1, Key::LeftBracket] {
        assert_eq!(Desk::new(US).down(key, CONTROL), None);
        assert_eq!(Desk::mac(US).down(key, LOGO), None);
    }
    assert_eq!(Desk::new(US).down(Key::C, KeyMods { ctrl: true, ..SHIFT }), None);
    assert_eq!(Desk::new(US).down(Key::V, LOGO), None);
}

#[test]
fn cmd_leaves_no_key_held_though_it_swallows_their_releases() {
    let mut desk = Desk::mac(US);
    desk.down(Key::W, PLAIN);
    assert_eq!(desk.down(Key::LeftSuper, LOGO), None);
    assert_eq!(desk.down(Key::S, LOGO), Some(Key::S));
    assert_eq!(desk.down(Key::Left, LOGO), Some(Key::Home));
    desk.reader.key_up_event(Key::LeftSuper, PLAIN);
    assert_eq!(desk.frame().held, []);
    assert_eq!(desk.down(Key::S, PLAIN), Some(Key::S));
}

#[test]
fn both_shifts_are_let_go_with_the_one_release_that_windows_sends() {
    let mut desk = Desk::new(US);
    desk.down(Key::LeftShift, SHIFT);
    desk.down(Key::RightShift, SHIFT);
    assert!(desk.frame().has_shift());
    desk.reader.key_up_event(Key::RightShift, PLAIN);
    assert!(!desk.frame().has_shift());
}

#[test]
fn on_x11_a_key_whose_release_was_lost_is_let_go_and_works_again() {
    let mut desk = Desk::new(US);
    desk.at(Key::V).down(Key::V, PLAIN);
    desk.at(Key::V).reader.key_down_event(Key::V, PLAIN, true);
    assert_eq!(desk.gesture(), None, "a true repeat");
    desk.reader.window_minimized_event();
    assert_eq!(desk.frame().held, []);
    desk.at(Key::V).reader.key_down_event(Key::V, PLAIN, true);
    assert_eq!(desk.gesture(), Some(Key::V));
}

#[test]
fn the_enter_that_ends_a_word_in_an_input_method_confirms_nothing() {
    let mut desk = Desk::new(US);
    desk.system.borrow_mut().is_composing = true;
    desk.reader.end_frame(true);
    desk.reader.key_down_event(Key::Enter, PLAIN, false);
    desk.reader.char_event('砦', PLAIN, false);
    let input = desk.frame();
    assert_eq!((input.gesture, &*input.typed), (None, "砦"));
    assert_eq!(desk.down(Key::Enter, PLAIN), Some(Key::Enter));
}

#[test]
fn a_macs_arrows_type_nothing_and_move_as_they_do_there() {
    let mut desk = Desk::mac(US);
    let arrows = [Key::Up, Key::Down, Key::Left, Key::Right];
    for (key, letter) in arrows.into_iter().zip('\u{f700}'..) {
        desk.reader.char_event(letter, PLAIN, false);
        desk.reader.key_down_event(key, PLAIN, false);
        let input = desk.frame();
        assert_eq!((input.gesture, &*input.typed), (Some(Gesture::Key(key)), ""));
    }
    for (modifiers, key, has_control) in [(ALT, Key::Left, true), (LOGO, Key::Home, false)] {
        desk.reader.key_down_event(Key::Left, modifiers, false);
        let input = desk.frame();
        assert_eq!((input.gesture, input.has_control), (Some(Gesture::Key(key)), has_control));
    }
}

#[test]
fn a_mac_is_told_of_cmd() {
    assert_eq!(Desk::mac(US).frame().layout.reword("Ctrl-S"), "Cmd-S");
    assert_eq!(Desk::new(US).frame().layout.reword("Ctrl-S"), "Ctrl-S");
}
