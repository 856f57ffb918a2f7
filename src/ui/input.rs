//! What the window reports, and what that comes to in a frame: clicks, drags, pinches and keys.

use glam::Vec2;
use macroquad::miniquad::{KeyMods, MouseButton, TouchPhase};

use super::key_layout::KeyLayout;
use super::keys::Key;
use super::wheel::Scroll;

/// The most seconds between the halves of a double click.
pub(super) const DOUBLE_PRESS: f64 = 0.4;

/// An event from the window, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub enum Raw {
    Moved(Vec2),
    Pressed(MouseButton, Vec2),
    Released(MouseButton, Vec2),
    Wheel(Scroll),
    Touch(TouchPhase, u64, Vec2),
    KeyDown(Key, KeyMods),
    /// A key that is held down, sent again by the system.
    KeyRepeated(Key, KeyMods),
    KeyUp(Key),
    Typed(char),
    /// Whatever is held will be let go where the window cannot tell.
    LostFocus,
}

impl Raw {
    pub(super) fn can_press_a_button(self) -> bool {
        matches!(
            self,
            Self::Released(..)
                | Self::Touch(TouchPhase::Ended, ..)
                | Self::KeyDown(Key::Enter | Key::KpEnter, _)
        )
    }
}

/// Something done once. A frame gets at most one, so that each acts on what the last one left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click(Vec2),
    OtherClick(Vec2),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragKind {
    Main,
    /// With the right or middle button, or with Shift held.
    Other,
    Finger,
    /// Zooming by so many wheel steps, and twisting by so many radians.
    TwoFingers {
        zoom: f32,
        twist: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub kind: DragKind,
    /// Where the press began.
    pub origin: Vec2,
    pub from: Vec2,
    pub to: Vec2,
}

/// One frame's input, in interface points.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
    pub is_touch: bool,
    pub is_dragging: bool,
    pub gesture: Option<Gesture>,
    pub drags: Vec<Drag>,
    /// In wheel steps; positive zooms in.
    pub zoom: f32,
    /// The same movement for text and for pages, in whole ones; positive goes back.
    pub scrolled_lines: f32,
    pub scrolled_pages: f32,
    pub layout: KeyLayout,
    pub typed: String,
    pub held: Vec<Key>,
    pub has_control: bool,
    pub(super) is_key_shifted: bool,
    /// Seconds since the game started.
    pub(super) clock: f64,
    /// When the press behind this frame's click or drags began.
    pub(super) press_began: f64,
    /// When this frame's key went down, which for a repeat is long ago.
    pub(super) key_began: f64,
    pub is_repeat: bool,
    /// Which of a quick run of presses in one place this is, from 1, and when the first one ended.
    pub(super) run_length: u32,
    pub(super) run_began: f64,
    pub(super) is_pointer_down: bool,
    /// Where a finger has been resting for a while.
    pub(super) long_press: Option<Vec2>,
}

impl Input {
    pub fn has_shift(&self) -> bool {
        self.is_key_shifted
            || self.held.iter().any(|key| matches!(key, Key::LeftShift | Key::RightShift))
    }
}
