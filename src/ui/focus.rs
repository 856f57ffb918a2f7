//! Moving between buttons, and the parts of panels that have a tip, by keyboard.
//!
//! In a menu, the arrows and Tab do it. Over a board, F6 does, and Tab where it has no other use;
//! Escape or an arrow gives the keys back to the board.

use super::input::{Gesture, Input};
use super::keys::Key;
use crate::gfx::Rect;

#[derive(Default)]
pub struct Focus {
    /// This frame's places that the focus can rest on, in order.
    stops: Vec<(String, Rect)>,
    /// Which has it, with what that was called and where it was.
    current: Option<(usize, String, Rect)>,
    /// This frame's key, if it is the focus's alone.
    key: Option<Key>,
}

impl Focus {
    pub fn is_clear(&self) -> bool {
        self.current.is_none()
    }

    pub fn clear(&mut self) {
        self.current = None;
    }

    pub fn begin(&mut self, input: &mut Input, is_menu: bool) {
        self.stops.clear();
        self.key = None;
        match input.gesture {
            _ if self.is_clear() => {}
            // A menu may want it, as a key to bind. If not, `finish` gets it.
            Some(Gesture::Key(Key::Tab)) if is_menu => {}
            Some(Gesture::Key(key @ (Key::Tab | Key::Enter | Key::KpEnter))) => {
                (self.key, input.gesture) = (Some(key), None);
            }
            Some(Gesture::Key(Key::Escape)) if !is_menu => {
                (self.current, input.gesture) = (None, None)
            }
            Some(Gesture::Key(Key::Up | Key::Down | Key::Left | Key::Right)) if !is_menu => {
                self.clear()
            }
            Some(Gesture::Key(_)) => {}
            Some(Gesture::Click(_) | Gesture::OtherClick(_)) => self.clear(),
            None if input.has_pointer_moved => self.clear(),
            None => {}
        }
    }

    /// Returns whether it has the focus.
    pub fn add_stop(&mut self, name: &str, rect: Rect) -> bool {
        let index = self.stops.len();
        self.stops.push((name.to_owned(), rect));
        // A button may be renamed or moved by being pressed. If it is both, it is another button.
        self.current.as_ref().is_some_and(|(at, old_name, old_rect)| {
            *at == index && (old_name == name || *old_rect == rect)
        })
    }

    pub fn take_enter(&mut self) -> bool {
        self.key.take_if(|key| matches!(key, Key::Enter | Key::KpEnter)).is_some()
    }

    pub fn finish(&mut self, input: &mut Input, is_menu: bool) {
        let still_there = self.current.take().filter(|(index, name, rect)| {
            self.stops.get(*index).is_some_and(|stop| stop.0 == *name || stop.1 == *rect)
        });
        let (mut index, count) = (still_there.map(|(index, ..)| index), self.stops.len());
        let is_backward = match self.key.map(Gesture::Key).or(input.gesture) {
            Some(Gesture::Key(Key::Tab | Key::F6)) => Some(input.has_shift()),
            Some(Gesture::Key(Key::Up | Key::Left)) if is_menu => Some(true),
            Some(Gesture::Key(Key::Down | Key::Right)) if is_menu => Some(false),
            _ => None,
        };
        if let Some(is_backward) = is_backward.filter(|_| count > 0) {
            input.gesture = None;
            index = Some(match (index, is_backward) {
                (None, false) => 0,
                (None, true) => count - 1,
                (Some(index), false) => (index + 1) % count,
                (Some(index), true) => (index + count - 1) % count,
            });
        }
        self.current = index.map(|index| (index, self.stops[index].0.clone(), self.stops[index].1));
    }
}
