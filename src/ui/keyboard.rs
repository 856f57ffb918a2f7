//! Makes every system's key events alike: named by the layout, and with none left held.

use macroquad::miniquad::KeyMods;

use super::input::Raw;
use super::key_layout::{KeyLayout, US_KEYS, us_place};
use super::keys::Key;
use crate::platform::{Caps, KeyDetails, SystemKeyboard};

#[derive(Default)]
pub(super) struct Keyboard {
    pub system: Option<Box<dyn SystemKeyboard>>,
    pub layout: KeyLayout,
    caps: Option<Caps>,
    /// The keys that are down: each by its place, and as it was reported then.
    down: Vec<(Key, Key)>,
    /// Whether an input method had a word in hand at the end of the last frame.
    is_composing: bool,
}

/// As a US keyboard would name it. Only on X11 is that not what miniquad reports.
fn by_place(reported: Key, details: &KeyDetails) -> Key {
    let is_moved_by_layouts = us_place(reported).is_some()
        || matches!(reported, Key::Unknown | Key::World1 | Key::GraveAccent);
    details.place.filter(|_| is_moved_by_layouts).map_or(reported, |place| US_KEYS[place])
}

/// A Mac moves by words with Option, and to the ends with Cmd.
fn from_apple(key: Key, modifiers: KeyMods) -> (Key, KeyMods) {
    let plain = KeyMods { shift: modifiers.shift, ..KeyMods::default() };
    let control = KeyMods { ctrl: true, ..plain };
    match key {
        Key::Left | Key::Right | Key::Backspace | Key::Delete if modifiers.alt => (key, control),
        Key::Left if modifiers.logo => (Key::Home, plain),
        Key::Right if modifiers.logo => (Key::End, plain),
        Key::Up if modifiers.logo => (Key::Home, control),
        Key::Down if modifiers.logo => (Key::End, control),
        _ => (key, modifiers),
    }
}

fn is_shift(key: Key) -> bool {
    matches!(key, Key::LeftShift | Key::RightShift)
}

/// While Cmd is down, a Mac's browsers report no release but those of modifiers. So as it goes down
/// and as it comes up, other keys are let go.
fn is_swallowed(reported: Key, held: Key) -> bool {
    matches!(reported, Key::LeftSuper | Key::RightSuper) && !is_shift(held)
}

impl Keyboard {
    /// No system says in miniquad's hearing that the layout has changed, so it is asked.
    pub fn follow_layout(&mut self) {
        let Some(system) = &self.system else { return };
        let caps = system.caps();
        if self.caps.replace(caps) != Some(caps) {
            self.layout = KeyLayout::new(caps, system.is_apple());
        }
    }

    pub fn next_details(&mut self) -> KeyDetails {
        self.system.as_mut().map(|system| system.next_key()).unwrap_or_default()
    }

    pub fn press(
        &mut self,
        reported: Key,
        details: &KeyDetails,
        mut modifiers: KeyMods,
        is_repeat: bool,
    ) -> Vec<Raw> {
        if self.is_composing {
            return Vec::new();
        }
        self.follow_layout();
        let mut events = self.let_go(|_, key| is_swallowed(reported, key));
        let place = by_place(reported, details);
        let mut key = self.layout.key_in_place_of(place);
        if self.layout.is_apple {
            (key, modifiers) = from_apple(key, modifiers);
        } else {
            // The Windows key, like Alt, makes only the system's own shortcuts.
            modifiers.alt |= std::mem::take(&mut modifiers.logo) || details.has_alt_gr;
        }
        // On X11, once a release has gone to another window, the next press is called a repeat.
        let was_down = self.down.iter().any(|it| it.0 == place);
        if is_repeat && (was_down || details.place.is_none()) {
            events.push(Raw::KeyRepeated(key, modifiers));
        } else {
            events.extend(self.let_go(|other, _| other == place));
            self.down.push((place, key));
            events.push(Raw::KeyDown(key, modifiers));
        }
        events
    }

    pub fn release(&mut self, reported: Key) -> Vec<Raw> {
        let place = by_place(reported, &self.next_details());
        // Of two Shift keys, Windows reports the release of only the last.
        self.let_go(|other, key| {
            other == place || (is_shift(other) && is_shift(place)) || is_swallowed(reported, key)
        })
    }

    pub fn forget_held(&mut self) {
        self.down.clear();
    }

    fn let_go(&mut self, is_released: impl Fn(Key, Key) -> bool) -> Vec<Raw> {
        let released = self.down.extract_if(.., |&mut (place, key)| is_released(place, key));
        released.map(|(_, key)| Raw::KeyUp(key)).collect()
    }

    /// Text has arrived, so the input method has finished its word.
    pub fn note_text(&mut self) {
        self.is_composing = false;
    }

    pub fn end_frame(&mut self, has_field: bool) {
        let Some(system) = &mut self.system else { return };
        self.is_composing = has_field && system.is_composing();
        if !has_field {
            // A dead key may be a shortcut.
            system.drop_accent();
        }
        system.catch_up();
    }
}
