//! Turns the window's ordered events into clicks, drags, pinches and keys.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use macroquad::miniquad::{KeyMods, MouseButton, TouchPhase};

use super::keys::Key;
use crate::platform::{Composed, Composer};

/// How far a press may wander, in points, and still be a click.
const MOUSE_SLOP: f32 = 5.0;
const FINGER_SLOP: f32 = 10.0;
/// The most seconds between the halves of a double click, and how far apart they may land.
pub(super) const DOUBLE_PRESS: f64 = 0.4;
const DOUBLE_PRESS_SLOP: f32 = 24.0;
/// How many seconds a finger rests before it is asking what is under it.
const LONG_PRESS: f64 = 0.45;

/// An event from the window, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub enum Raw {
    Moved(Vec2),
    Pressed(MouseButton, Vec2),
    Released(MouseButton, Vec2),
    Wheel(f32),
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
    fn can_press_a_button(self) -> bool {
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
    pub typed: String,
    pub held: Vec<Key>,
    pub has_control: bool,
    is_key_shifted: bool,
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

struct Press {
    kind: DragKind,
    origin: Vec2,
    last: Vec2,
    is_drag: bool,
    /// The clock when it was read.
    read_at: f64,
}

#[derive(Default)]
pub struct InputReader {
    /// Each event with the earliest that it can have happened: windows do not say when they did.
    queue: VecDeque<(Raw, f64)>,
    input: Input,
    /// Where and when the last click ended.
    last_click: Option<(Vec2, f64)>,
    composer: Option<Composer>,
    press: Option<Press>,
    fingers: BTreeMap<u64, Vec2>,
    seconds_since_wheel: f32,
}

/// A notch arrives as 1 on X11 and as about 120 elsewhere; a trackpad sends a stream of small amounts.
fn wheel_steps(delta: f32, is_in_stream: bool) -> f32 {
    let is_x11_notch = delta.abs() == 1.0 && cfg!(target_os = "linux");
    if delta.abs() >= 50.0 {
        (delta.abs() / 120.0).clamp(1.0, 3.0).copysign(delta)
    } else if is_in_stream && !is_x11_notch {
        delta / 50.0
    } else {
        delta.signum()
    }
}

impl InputReader {
    /// Has dead keys make accents, where the window does not. Call it once the window is open.
    pub fn compose_accents(&mut self) {
        self.composer = Composer::new();
    }

    /// Call it as a key goes down, in case that key begins or ends an accent.
    pub(super) fn compose(&mut self) {
        match self.composer.as_mut().map_or(Composed::Plain, Composer::next_key) {
            Composed::Plain => {}
            Composed::Instead(text) => {
                // The window has just typed the key's own letter, if it has one.
                if matches!(self.queue.back(), Some((Raw::Typed(_), _))) {
                    self.queue.pop_back();
                }
                text.chars().for_each(|letter| self.push(Raw::Typed(letter)));
            }
        }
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
        let last = std::mem::take(&mut self.input);
        let follows_gesture = last.gesture.is_some();
        self.input = Input {
            clock: last.clock + f64::from(seconds),
            has_pointer_moved: false,
            gesture: None,
            drags: Vec::new(),
            zoom: 0.0,
            typed: String::new(),
            has_control: false,
            is_key_shifted: false,
            ..last
        };
        self.seconds_since_wheel += seconds;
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
        let (press, clock) = (self.press.as_ref(), self.input.clock);
        self.input.is_pointer_down = press.is_some();
        self.input.is_dragging = press.is_some_and(|press| press.is_drag);
        self.input.long_press = press
            .filter(|it| it.kind == DragKind::Finger && !it.is_drag && self.queue.is_empty())
            .filter(|it| clock - it.read_at > LONG_PRESS)
            .map(|it| it.origin);
        self.input.clone()
    }

    fn read(&mut self, event: Raw, time: f64, scale: f32) {
        match event {
            Raw::Moved(pixel) => {
                self.input.is_touch = false;
                self.move_to(pixel / scale);
            }
            Raw::Pressed(button, pixel) => {
                self.input.is_touch = false;
                let is_main = button == MouseButton::Left && !self.input.has_shift();
                let kind = if is_main { DragKind::Main } else { DragKind::Other };
                self.begin(kind, pixel / scale, time);
            }
            Raw::Released(MouseButton::Left, pixel) => self.end(pixel / scale, Gesture::Click),
            Raw::Released(_, pixel) => self.end(pixel / scale, Gesture::OtherClick),
            Raw::Wheel(delta) if delta != 0.0 => {
                self.input.zoom +=
                    wheel_steps(delta, std::mem::take(&mut self.seconds_since_wheel) < 0.12);
            }
            Raw::Wheel(_) => {}
            Raw::LostFocus => (self.input.held, self.press, self.fingers) = Default::default(),
            Raw::Touch(phase, finger, pixel) => self.touch(phase, finger, pixel / scale, time),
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
        self.input.has_control = modifiers.ctrl || modifiers.logo;
        self.input.is_key_shifted = modifiers.shift;
        // The release of a key that was part of a system shortcut may never arrive.
        if !self.input.held.contains(&key) && !self.input.has_control && !modifiers.alt {
            self.input.held.push(key);
        }
        let is_modifier =
            matches!(key, Key::LeftShift | Key::RightShift | Key::LeftControl | Key::RightControl);
        if !is_modifier && !modifiers.alt {
            self.input.gesture = Some(Gesture::Key(key));
        }
    }

    fn begin(&mut self, kind: DragKind, point: Vec2, time: f64) {
        // A second button makes the whole press a drag, so that neither release is a click.
        let is_drag = self.press.take().is_some();
        self.move_to(point);
        let read_at = self.input.clock;
        self.press = Some(Press { kind, origin: point, last: point, is_drag, read_at });
        let goes_on = self.last_click.take().is_some_and(|(place, ended)| {
            place.distance(point) < DOUBLE_PRESS_SLOP && time - ended < DOUBLE_PRESS
        });
        self.input.run_length = if goes_on { self.input.run_length + 1 } else { 1 };
        self.input.press_began = time;
    }

    fn move_to(&mut self, point: Vec2) {
        self.input.has_pointer_moved |= self.input.pointer != Some(point);
        self.input.pointer = Some(point);
        let Some(press) = &mut self.press else { return };
        let slop = if press.kind == DragKind::Finger { FINGER_SLOP } else { MOUSE_SLOP };
        press.is_drag |= press.origin.distance(point) > slop;
        if press.is_drag && press.last != point {
            self.input.drags.push(Drag {
                kind: press.kind,
                origin: press.origin,
                from: press.last,
                to: point,
            });
            press.last = point;
        }
    }

    fn end(&mut self, point: Vec2, click: fn(Vec2) -> Gesture) {
        self.move_to(point);
        self.input.gesture =
            self.press.take().filter(|press| !press.is_drag).map(|press| click(press.origin));
        if self.input.gesture.is_some() {
            self.last_click = Some((point, self.input.clock));
            // Someone who presses a fourth time means what they now see.
            if self.input.run_length % 3 == 1 {
                self.input.run_began = self.input.clock;
            }
        }
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, point: Vec2, time: f64) {
        self.input.is_touch = true;
        let is_lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        let before = if is_lifted {
            self.fingers.remove(&finger)
        } else {
            self.fingers.insert(finger, point)
        };
        let other = self.fingers.iter().find(|&(&id, _)| id != finger).map(|(_, &other)| other);
        match (phase, before, other) {
            (TouchPhase::Started, _, None) => self.begin(DragKind::Finger, point, time),
            (TouchPhase::Moved, _, None) => self.move_to(point),
            (TouchPhase::Ended, _, None) => self.end(point, Gesture::Click),
            (TouchPhase::Moved, Some(before), Some(other))
                if before.distance(other).min(point.distance(other)) > 1.0 =>
            {
                let (old, new) = (before - other, point - other);
                let kind = DragKind::TwoFingers {
                    zoom: (new.length() / old.length()).ln() / 0.14,
                    twist: old.angle_between(new),
                };
                self.input.drags.push(Drag {
                    kind,
                    origin: other,
                    from: other + old / 2.0,
                    to: other + new / 2.0,
                });
            }
            _ => self.press = None,
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::EventHandler;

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
    fn a_wheel_notch_is_one_step_on_every_platform() {
        for delta in [1.0, 114.0, 120.0] {
            assert_eq!(
                [delta, -delta].map(|delta| frames(&[Raw::Wheel(delta)])[0].zoom),
                [1.0, -1.0]
            );
        }
        assert!(frames(&[Raw::Wheel(3.0); 20])[0].zoom < 2.5, "a trackpad's stream is gentle");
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
