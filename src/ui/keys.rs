//! What the keys do, and how a player may change that.

use std::collections::BTreeMap;

pub use macroquad::miniquad::KeyCode as Key;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
}

#[rustfmt::skip]
const BINDABLE: [Key; 41] = {
    use Key::*;
    [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Space, Tab, Backspace, Comma, Period, Minus, Equal, Slash, Semicolon,
        LeftBracket, RightBracket, Home, End, PageUp, PageDown,
    ]
};

pub const DIGITS: [Key; 9] = {
    use Key::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};

pub fn key_name(key: Key) -> String {
    format!("{key:?}")
}

/// The keys that differ from the usual ones, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, String>);

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        let chosen = self
            .0
            .get(&action)
            .and_then(|name| BINDABLE.into_iter().find(|&key| key_name(key) == *name));
        chosen.unwrap_or(action.name_and_usual_key().1)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.key(action) == key)
    }

    /// Binds a key, if it is one that can be bound. An action that had it gets the old key in trade.
    pub fn bind(&mut self, action: Action, key: Key) -> bool {
        if BINDABLE.contains(&key) {
            let traded = self.action(key).map(|other| (other, key_name(self.key(action))));
            self.0.extend(traded.into_iter().chain([(action, key_name(key))]));
        }
        BINDABLE.contains(&key)
    }
}
