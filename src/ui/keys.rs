//! What the keys do, and how a player may change that.

use std::collections::BTreeMap;

pub use macroquad::miniquad::KeyCode as Key;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::key_layout::{DIGIT_PLACES, KeyLayout, US_KEYS};

/// Something that a key can be bound to. Arrows, Enter, Escape and the digits are fixed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
pub enum Action {
    NextUnit,
    EndTurn,
    Undo,
    Waypoint,
    SwitchView,
    Bricks,
    Lens,
    Ruler,
    Threats,
    Log,
    ResetCamera,
    PanUp,
    PanLeft,
    PanDown,
    PanRight,
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    Mute,
    Help,
}

impl Action {
    pub const ALL: &[Self] = Self::VARIANTS;

    fn name_and_usual_key(self) -> (&'static str, Key) {
        match self {
            Self::NextUnit => ("Next unit", Key::Tab),
            Self::EndTurn => ("End turn", Key::Space),
            Self::Undo => ("Undo", Key::U),
            Self::Waypoint => ("Add a waypoint", Key::P),
            Self::SwitchView => ("2D or 3D", Key::V),
            Self::Bricks => ("Hexagons or bricks", Key::B),
            Self::Lens => ("Grid lens", Key::G),
            Self::Ruler => ("Sight ruler", Key::L),
            Self::Threats => ("Enemy threats", Key::T),
            Self::Log => ("Combat log", Key::C),
            Self::ResetCamera => ("Reset camera", Key::R),
            Self::PanUp => ("Pan up", Key::W),
            Self::PanLeft => ("Pan left", Key::A),
            Self::PanDown => ("Pan down", Key::S),
            Self::PanRight => ("Pan right", Key::D),
            Self::TurnLeft => ("Turn left", Key::Q),
            Self::TurnRight => ("Turn right", Key::E),
            Self::ZoomIn => ("Zoom in", Key::Z),
            Self::ZoomOut => ("Zoom out", Key::X),
            Self::Mute => ("Mute", Key::M),
            Self::Help => ("Help", Key::H),
        }
    }

    pub fn name(self) -> &'static str {
        self.name_and_usual_key().0
    }

    /// Whether its key is chosen for where it lies under the left hand, and not for its letter.
    fn goes_by_place(self) -> bool {
        (Self::PanUp..=Self::ZoomOut).contains(&self)
    }
}

fn bindable() -> impl Iterator<Item = Key> {
    use Key::*;
    US_KEYS[DIGIT_PLACES..]
        .iter()
        .copied()
        .chain([Space, Tab, Backspace, Home, End, PageUp, PageDown])
}

/// The editor's and the replay viewer's own keys, which no layout may put an action on.
const SCREENS_KEYS: [Key; 3] = [Key::F, Key::LeftBracket, Key::RightBracket];

pub const DIGITS: [Key; 9] = {
    use Key::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};

type Stored = BTreeMap<Action, String>;

/// The key that the player has chosen for each action, if any.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Bindings([Option<Key>; Action::ALL.len()]);

impl From<Stored> for Bindings {
    fn from(stored: Stored) -> Self {
        let named = |name: &String| bindable().find(|key| format!("{key:?}") == *name);
        Self(std::array::from_fn(|index| stored.get(&Action::ALL[index]).and_then(named)))
    }
}

impl From<Bindings> for Stored {
    fn from(bindings: Bindings) -> Self {
        let mut stored = Self::new();
        for (&action, key) in Action::ALL.iter().zip(bindings.0) {
            stored.extend(key.map(|key| (action, format!("{key:?}"))));
        }
        stored
    }
}

impl Bindings {
    /// Each action's key, and no two alike. The player's choice comes first, then a place under the
    /// hand, then a letter. An action that is left without gets a key that those have left free.
    fn keys_on(&self, layout: &KeyLayout) -> [Option<Key>; Action::ALL.len()] {
        let mut keys = [None; Action::ALL.len()];
        let mut offer = |key_for: &dyn Fn(Action) -> Option<Key>| {
            for &action in Action::ALL {
                if keys[action as usize].is_none() {
                    keys[action as usize] = key_for(action).filter(|&it| !keys.contains(&Some(it)));
                }
            }
        };
        let usual = |action: Action| action.name_and_usual_key().1;
        offer(&|action| self.0[action as usize]);
        offer(&|action| {
            let key = action.goes_by_place().then(|| layout.key_in_place_of(usual(action)));
            key.filter(|key| !SCREENS_KEYS.contains(key))
        });
        offer(&|action| Some(usual(action)));
        for &other in Action::ALL {
            offer(&|_| Some(usual(other)));
        }
        keys
    }

    pub fn key_on(&self, layout: &KeyLayout, action: Action) -> Key {
        self.keys_on(layout)[action as usize].unwrap_or(Key::Unknown)
    }

    #[cfg(test)]
    pub fn key(&self, action: Action) -> Key {
        self.key_on(&KeyLayout::default(), action)
    }

    /// Binds a key, if it is one that can be bound. An action that had it gets the old key in trade.
    pub fn bind(&mut self, layout: &KeyLayout, action: Action, key: Key) -> bool {
        let can_be_bound = bindable().any(|it| it == key);
        if can_be_bound {
            let keys = self.keys_on(layout);
            if let Some(other) = keys.iter().position(|&it| it == Some(key)) {
                self.0[other] = keys[action as usize];
            }
            self.0[action as usize] = Some(key);
        }
        can_be_bound
    }

    /// Makes the changes that lead from `before` to `after`, and no others.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        for (index, &key) in after.0.iter().enumerate().filter(|it| *it.1 != before.0[it.0]) {
            self.0 = self.0.map(|other| other.filter(|_| other != key));
            self.0[index] = key;
        }
    }
}
