//! Which key is in which place on this keyboard, and what to call it.

use macroquad::miniquad::KeyCode as Key;

use crate::platform::{Caps, PLACES, US_CAPS};

/// In the order of `US_CAPS`.
#[rustfmt::skip]
pub(super) const US_KEYS: [Key; PLACES] = {
    use Key::*;
    [
        Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal,
        Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket,
        A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backslash,
        Z, X, C, V, B, N, M, Comma, Period, Slash,
    ]
};
pub(super) const DIGIT_PLACES: usize = 10;

/// Where a US keyboard has `key`, if it is one that layouts move.
pub(super) fn us_place(key: Key) -> Option<usize> {
    US_KEYS.iter().position(|&it| it == key)
}

/// Greek, Cyrillic, Hebrew, Arabic, the scripts of India and Thailand, kana, hangul and their kin.
fn is_of_another_script(cap: char) -> bool {
    matches!(cap, '\u{370}'..'\u{1e00}' | '\u{3000}'..)
}

/// Every `Key` is in exactly one place, so every shortcut can be reached with no modifier.
#[derive(Clone, Debug)]
pub struct KeyLayout {
    keys: [Key; PLACES],
    caps: Caps,
    /// Whether shortcuts are made with Cmd.
    pub is_apple: bool,
}

impl Default for KeyLayout {
    fn default() -> Self {
        Self { keys: US_KEYS, caps: [None; PLACES], is_apple: false }
    }
}

impl KeyLayout {
    /// A key is what its cap says. The digit row is digits whatever it types, and a key that a US
    /// keyboard lacks, such as `ü`, stands in for the one in its place.
    pub fn new(caps: Caps, is_apple: bool) -> Self {
        // Such keyboards have the US letters on their caps too.
        if caps.iter().flatten().any(|&cap| is_of_another_script(cap)) {
            return Self { is_apple, ..Self::default() };
        }
        let caps = caps.map(|cap| Some(cap.filter(|it| !it.is_control())?.to_ascii_lowercase()));
        // For each place, the US place of the key that is there.
        let mut homes = [None; PLACES];
        for (place, &cap) in caps.iter().enumerate() {
            let by_cap = US_CAPS.iter().position(|&it| Some(char::from(it)) == cap);
            let home = if place < DIGIT_PLACES { Some(place) } else { by_cap };
            homes[place] = home.filter(|_| !homes.contains(&home));
        }
        let keys = std::array::from_fn(|place| {
            let mut home = place;
            // If its own key has moved elsewhere, it gets the one that was pushed out there.
            while homes[place].is_none()
                && let Some(taker) = homes.iter().position(|&it| it == Some(home))
            {
                home = taker;
            }
            US_KEYS[homes[place].unwrap_or(home)]
        });
        Self { keys, caps, is_apple }
    }

    /// The key that is where a US keyboard has `us_key`.
    pub fn key_in_place_of(&self, us_key: Key) -> Key {
        us_place(us_key).map_or(us_key, |place| self.keys[place])
    }

    /// What is on its cap.
    pub fn name(&self, key: Key) -> String {
        let place = self.keys.iter().position(|&it| it == key);
        let us_cap = us_place(key).map(|place| char::from(US_CAPS[place]));
        match place.and_then(|place| self.caps[place]).filter(|&cap| Some(cap) != us_cap) {
            // Unicode's whole table of capitals would only weigh the web build down.
            Some(cap @ ('à'..='ö' | 'ø'..='þ')) => char::from(cap as u8 - 32).to_string(),
            Some(cap) => cap.to_string(),
            None if key == Key::LeftBracket => "[".to_owned(),
            None if key == Key::RightBracket => "]".to_owned(),
            None => format!("{key:?}"),
        }
    }

    /// Words that name a shortcut with Ctrl, as they are true here.
    pub fn reword(&self, words: &str) -> String {
        match words.strip_prefix("Ctrl-") {
            Some(rest) if self.is_apple => format!("Cmd-{rest}"),
            _ => words.to_owned(),
        }
    }
}
