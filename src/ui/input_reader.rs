//! Queues the window's ordered events, and deals them out to frames.

use std::collections::VecDeque;

use macroquad::miniquad::{KeyMods, MouseButton};

use super::input::{DragKind, Gesture, Input, Raw};
use super::keyboard::Keyboard;
use super::keys::Key;
use super::pointer::Pointer;
use super::wheel::Wheel;
use crate::platform;

#[derive(Default)]
pub struct InputReader {
    /// Each event with the earliest that it can have happened: windows do not say when they did.
    queue: VecDeque<(Raw, f64)>,
    input: Input,
    pointer: Pointer,
    pub(super) keyboard: Keyboard,
    pub(super) wheel: Wheel,
}

/// Any other key with Control is the browser's or the system's, such as Control-1 for a tab.
fn is_own_shortcut(key: Key, has_shift: bool) -> bool {
    use Key::*;
    matches!(key, Z | Enter | KpEnter | Left | Right | Home | End | Backspace | Delete)
        || (matches!(key, A | C | S | V | X | Y) && !has_shift)
}

fn is_modifier(key: Key) -> bool {
    use Key::*;
    matches!(key, LeftShift | LeftControl | LeftAlt | LeftSuper | CapsLock)
        || matches!(key, RightShift | RightControl | RightAlt | RightSuper | NumLock)
}

impl InputReader {
    /// Has keys follow the system's layout. Call it once the window is open.
    pub fn connect_keyboard(&mut self) {
        self.keyboard.system = platform::system_keyboard();
    }

    /// Call it when a frame has finished with the clipboard.
    pub fn end_frame(&mut self, has_field: bool) {
        self.keyboard.end_frame(has_field);
    }

    /// Types `text` in place of the letter that the window has just typed, if it has.
    pub(super) fn retype(&mut self, text: &str) {
        if matches!(self.queue.back(), Some((Raw::Typed(_), _))) {
            self.queue.pop_back();
        }
        text.chars().for_each(|letter| self.push(Raw::Typed(letter)));
    }

    pub(super) fn push_all(&mut self, events: Vec<Raw>) {
        events.into_iter().for_each(|event| self.push(event));
    }

    pub fn push(&mut self, event: Raw) {
        self.queue.push_back((event, self.input.clock));
    }

    /// Types `text` before anything that is waiting.
    pub fn paste(&mut self, text: &str) {
        for letter in text.chars().rev() {
            self.queue.push_front((Raw::Typed(letter), self.input.clock));
        }
    }

    /// After `seconds` with no frames, what is waiting is what ended the sleep.
    pub fn wake_after(&mut self, seconds: f32) {
        for (_, time) in &mut self.queue {
            *time += f64::from(seconds);
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Reads events up to the next gesture. `seconds` is the real time since the last frame.
    pub fn next_frame(&mut self, scale: f32, seconds: f32) -> Input {
        self.keyboard.follow_layout();
        let last = std::mem::take(&mut self.input);
        let follows_gesture = last.gesture.is_some();
        self.input = Input {
            clock: last.clock + f64::from(seconds),
            has_pointer_moved: false,
            gesture: None,
            drags: Vec::new(),
            zoom: 0.0,
            scrolled_lines: 0.0,
            scrolled_pages: 0.0,
            layout: self.keyboard.layout.clone(),
            typed: String::new(),
            has_control: false,
            is_key_shifted: false,
            ..last
        };
        while self.input.gesture.is_none()
            && let Some(&(event, time)) = self.queue.front()
        {
            // What the last gesture opened is laid out once before it can be pressed.
            if follows_gesture && event.can_press_a_button() {
                break;
            }
            self.queue.pop_front();
            self.read(event, time, scale);
        }
        self.pointer.describe(&mut self.input, !self.queue.is_empty());
        self.input.clone()
    }

    fn read(&mut self, event: Raw, time: f64, scale: f32) {
        match event {
            Raw::Moved(pixel) => {
                self.input.is_touch = false;
                self.pointer.move_to(&mut self.input, pixel / scale);
            }
            Raw::Pressed(button, pixel) => {
                self.input.is_touch = false;
                let is_main = button == MouseButton::Left && !self.input.has_shift();
                let kind = if is_main { DragKind::Main } else { DragKind::Other };
                self.pointer.begin(&mut self.input, kind, pixel / scale, time);
            }
            Raw::Released(MouseButton::Left, pixel) => {
                self.pointer.end(&mut self.input, pixel / scale, Gesture::Click)
            }
            Raw::Released(_, pixel) => {
                self.pointer.end(&mut self.input, pixel / scale, Gesture::OtherClick)
            }
            Raw::Wheel(scroll) => {
                let wheeled = self.wheel.read(scroll, time, self.input.clock);
                self.input.zoom += wheeled.zoom;
                self.input.scrolled_lines += wheeled.lines;
                self.input.scrolled_pages += wheeled.pages;
            }
            Raw::LostFocus => {
                self.input.held.clear();
                self.pointer.let_go();
            }
            Raw::Touch(phase, finger, pixel) => {
                self.pointer.touch(&mut self.input, phase, finger, pixel / scale, time)
            }
            Raw::KeyDown(key, modifiers) => {
                (self.input.key_began, self.input.is_repeat) = (time, false);
                self.key(key, modifiers);
            }
            Raw::KeyRepeated(key, modifiers) => {
                use Key::*;
                // Holding Space or Enter must not end one turn after another.
                if matches!(key, Up | Down | Left | Right | Backspace | Delete) {
                    self.input.is_repeat = true;
                    self.key(key, modifiers);
                }
            }
            Raw::KeyUp(key) => self.input.held.retain(|&held| held != key),
            Raw::Typed('\t') => self.input.typed.push(' '),
            Raw::Typed(letter) => {
                // macOS types its arrow and function keys as these.
                let is_function_key = ('\u{f700}'..='\u{f8ff}').contains(&letter);
                if letter == '\n' || !(letter.is_control() || is_function_key) {
                    self.input.typed.push(letter);
                }
            }
        }
    }

    fn key(&mut self, key: Key, modifiers: KeyMods) {
        let has_control = modifiers.ctrl || modifiers.logo;
        (self.input.has_control, self.input.is_key_shifted) = (has_control, modifiers.shift);
        // The release of a key that was part of a system shortcut may never arrive.
        if !self.input.held.contains(&key) && !has_control && !modifiers.alt {
            self.input.held.push(key);
        }
        let is_own = !modifiers.alt && (!has_control || is_own_shortcut(key, modifiers.shift));
        if is_own && !is_modifier(key) {
            self.input.gesture = Some(Gesture::Key(key));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use macroquad::miniquad::{EventHandler, TouchPhase};

    use super::*;

    const LEFT: MouseButton = MouseButton::Left;

    fn frames(events: &[Raw]) -> Vec<Input> {
        let mut reader = InputReader::default();
        events.iter().for_each(|&event| reader.push(event));
        std::iter::from_fn(|| reader.is_waiting().then(|| reader.next_frame(2.0, 1.0))).collect()
    }

    #[test]
    fn a_drag_is_never_a_click_even_if_it_comes_back() {
        let (here, there) = (Vec2::splat(100.0), Vec2::splat(140.0));
        let dragged = frames(&[
            Raw::Pressed(LEFT, here),
            Raw::Moved(there),
            Raw::Moved(here),
            Raw::Released(LEFT, here),
        ]);
        assert_eq!((dragged[0].gesture, dragged[0].drags.len()), (None, 2));
        let shaky = frames(&[Raw::Pressed(LEFT, here), Raw::Released(LEFT, here + 4.0)]);
        assert_eq!(shaky[0].gesture, Some(Gesture::Click(Vec2::splat(50.0))));
    }

    #[test]
    fn two_clicks_in_one_slow_frame_both_arrive() {
        let click = [Raw::Pressed(LEFT, Vec2::ONE), Raw::Released(LEFT, Vec2::ONE)];
        assert_eq!(
            frames(&[click, click].concat()).iter().filter(|input| input.gesture.is_some()).count(),
            2
        );
    }

    #[test]
    fn a_key_does_not_stay_held_when_the_window_is_left() {
        let held: Vec<_> = frames(&[Raw::KeyDown(Key::W, KeyMods::default()), Raw::LostFocus])
            .into_iter()
            .map(|it| it.held)
            .collect();
        assert_eq!(held, [vec![Key::W], vec![]]);
    }

    #[test]
    fn shift_counts_whether_it_went_down_before_or_after_control() {
        let both = KeyMods { ctrl: true, shift: true, ..KeyMods::default() };
        let input =
            frames(&[Key::LeftControl, Key::LeftShift, Key::Z].map(|it| Raw::KeyDown(it, both)));
        assert!(input[0].has_control && input[0].has_shift());
    }

    #[test]
    fn a_shortcut_types_nothing_but_alt_gr_does() {
        let mut reader = InputReader::default();
        reader.char_event('v', KeyMods { ctrl: true, ..KeyMods::default() }, false);
        reader.char_event('€', KeyMods { ctrl: true, alt: true, ..KeyMods::default() }, false);
        reader.char_event('\u{f702}', KeyMods::default(), false);
        assert_eq!(reader.next_frame(1.0, 1.0).typed, "€");
    }

    #[test]
    fn a_pinch_zooms_and_twists_and_is_no_tap() {
        use TouchPhase::*;
        let touches = [
            (Started, 1, 0.0, 0.0),
            (Started, 2, 100.0, 0.0),
            (Moved, 2, 0.0, 200.0),
            (Ended, 2, 0.0, 200.0),
            (Ended, 1, 0.0, 0.0),
        ];
        let input =
            frames(&touches.map(|(phase, id, x, y)| Raw::Touch(phase, id, Vec2::new(x, y))))
                .remove(0);
        assert_eq!(input.gesture, None);
        assert!(
            matches!(input.drags[0].kind, DragKind::TwoFingers { zoom, twist } if zoom > 4.0 && (twist - 1.57).abs() < 0.01)
        );
    }
}
