//! Turns the window's ordered events into clicks, drags, pinches and keys.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::keys::Key;

/// How far a press may wander, in points, and still be a click.
const MOUSE_SLOP: f32 = 5.0;
const FINGER_SLOP: f32 = 10.0;

/// An event from the window, in physical pixels.
#[derive(Clone, Copy, Debug)]
pub enum Raw {
    Moved(Vec2),
    Pressed(MouseButton, Vec2),
    Released(MouseButton, Vec2),
    Wheel(f32),
    Touch(TouchPhase, u64, Vec2),
    KeyDown(Key, KeyMods),
    KeyUp(Key),
    Typed(char),
    /// Whatever is held will be let go where the window cannot tell.
    LostFocus,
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
}

impl Input {
    pub fn has_shift(&self) -> bool {
        self.held.iter().any(|key| matches!(key, Key::LeftShift | Key::RightShift))
    }
}

struct Press {
    kind: DragKind,
    origin: Vec2,
    last: Vec2,
    is_drag: bool,
}

#[derive(Default)]
pub struct InputReader {
    queue: VecDeque<Raw>,
    input: Input,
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
    pub fn push(&mut self, event: Raw) {
        self.queue.push_back(event);
    }

    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Reads events up to the next gesture. `seconds` is the real time since the last frame.
    pub fn next_frame(&mut self, scale: f32, seconds: f32) -> Input {
        let Input { pointer, is_touch, held, .. } = std::mem::take(&mut self.input);
        self.input = Input { pointer, is_touch, held, ..Input::default() };
        self.seconds_since_wheel += seconds;
        while self.input.gesture.is_none()
            && let Some(event) = self.queue.pop_front()
        {
            self.read(event, scale);
        }
        self.input.is_dragging = self.press.as_ref().is_some_and(|press| press.is_drag);
        self.input.clone()
    }

    fn read(&mut self, event: Raw, scale: f32) {
        match event {
            Raw::Moved(pixel) => {
                self.input.is_touch = false;
                self.move_to(pixel / scale);
            }
            Raw::Pressed(button, pixel) => {
                self.input.is_touch = false;
                let is_main = button == MouseButton::Left && !self.input.has_shift();
                self.begin(if is_main { DragKind::Main } else { DragKind::Other }, pixel / scale);
            }
            Raw::Released(MouseButton::Left, pixel) => self.end(pixel / scale, Gesture::Click),
            Raw::Released(_, pixel) => self.end(pixel / scale, Gesture::OtherClick),
            Raw::Wheel(delta) if delta != 0.0 => {
                self.input.zoom +=
                    wheel_steps(delta, std::mem::take(&mut self.seconds_since_wheel) < 0.12);
            }
            Raw::Wheel(_) => {}
            Raw::LostFocus => (self.input.held, self.press, self.fingers) = Default::default(),
            Raw::Touch(phase, finger, pixel) => self.touch(phase, finger, pixel / scale),
            Raw::KeyDown(key, modifiers) => {
                self.input.has_control = modifiers.ctrl || modifiers.logo;
                // The release of a key that was part of a system shortcut may never arrive.
                if !self.input.held.contains(&key) && !self.input.has_control && !modifiers.alt {
                    self.input.held.push(key);
                }
                let is_modifier = matches!(
                    key,
                    Key::LeftShift | Key::RightShift | Key::LeftControl | Key::RightControl
                );
                self.input.gesture = (!is_modifier && !modifiers.alt).then_some(Gesture::Key(key));
            }
            Raw::KeyUp(key) => self.input.held.retain(|&held| held != key),
            Raw::Typed(letter) => {
                self.input.typed.extend(Some(letter).filter(|letter| !letter.is_control()))
            }
        }
    }

    fn begin(&mut self, kind: DragKind, point: Vec2) {
        // A second button makes the whole press a drag, so that neither release is a click.
        let is_drag = self.press.take().is_some();
        self.move_to(point);
        self.press = Some(Press { kind, origin: point, last: point, is_drag });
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
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, point: Vec2) {
        self.input.is_touch = true;
        let is_lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        let before = if is_lifted {
            self.fingers.remove(&finger)
        } else {
            self.fingers.insert(finger, point)
        };
        let other = self.fingers.iter().find(|&(&id, _)| id != finger).map(|(_, &other)| other);
        match (phase, before, other) {
            (TouchPhase::Started, _, None) => self.begin(DragKind::Finger, point),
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

impl EventHandler for InputReader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Raw::Moved(Vec2::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Raw::Wheel(y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Raw::Pressed(button, Vec2::new(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Raw::Released(button, Vec2::new(x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.push(Raw::Touch(phase, finger, Vec2::new(x, y)));
    }

    fn key_down_event(&mut self, key: Key, modifiers: KeyMods, is_repeat: bool) {
        // Holding Space or Enter must not end one turn after another.
        if !is_repeat
            || matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace)
        {
            self.push(Raw::KeyDown(key, modifiers));
        }
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.push(Raw::KeyUp(key));
    }

    fn window_minimized_event(&mut self) {
        self.push(Raw::LostFocus);
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.push(Raw::Typed(letter));
    }
}

#[cfg(test)]
mod tests {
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
