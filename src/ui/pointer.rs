//! Turns the mouse's buttons and the fingers into clicks, drags and pinches.

use std::collections::BTreeMap;

use glam::Vec2;
use macroquad::miniquad::TouchPhase;

use super::input::{DOUBLE_PRESS, Drag, DragKind, Gesture, Input};
use super::wheel::PINCH_PER_STEP;

/// How far a press may wander, in points, and still be a click.
const MOUSE_SLOP: f32 = 5.0;
const FINGER_SLOP: f32 = 10.0;
/// How far apart the halves of a double click may land.
pub(super) const DOUBLE_PRESS_SLOP: f32 = 24.0;
/// How many seconds a finger rests before it is asking what is under it.
const LONG_PRESS: f64 = 0.45;

struct Press {
    kind: DragKind,
    origin: Vec2,
    last: Vec2,
    is_drag: bool,
    /// The clock when it was read.
    read_at: f64,
}

#[derive(Default)]
pub(super) struct Pointer {
    /// Where and when the last click ended.
    last_click: Option<(Vec2, f64)>,
    press: Option<Press>,
    fingers: BTreeMap<u64, Vec2>,
}

impl Pointer {
    /// Ends the press with no click.
    pub fn let_go(&mut self) {
        (self.press, self.fingers) = Default::default();
    }

    /// Says what is still down when a frame's events have been read.
    pub fn describe(&self, input: &mut Input, are_events_waiting: bool) {
        let press = self.press.as_ref();
        input.is_pointer_down = press.is_some();
        input.is_dragging = press.is_some_and(|press| press.is_drag);
        input.long_press = press
            .filter(|it| it.kind == DragKind::Finger && !it.is_drag && !are_events_waiting)
            .filter(|it| input.clock - it.read_at > LONG_PRESS)
            .map(|it| it.origin);
    }

    pub fn begin(&mut self, input: &mut Input, kind: DragKind, point: Vec2, time: f64) {
        // A second button makes the whole press a drag, so that neither release is a click.
        let is_drag = self.press.take().is_some();
        self.move_to(input, point);
        let read_at = input.clock;
        self.press = Some(Press { kind, origin: point, last: point, is_drag, read_at });
        let goes_on = self.last_click.take().is_some_and(|(place, ended)| {
            place.distance(point) < DOUBLE_PRESS_SLOP && time - ended < DOUBLE_PRESS
        });
        input.run_length = if goes_on { input.run_length + 1 } else { 1 };
        input.press_began = time;
    }

    pub fn move_to(&mut self, input: &mut Input, point: Vec2) {
        input.has_pointer_moved |= input.pointer != Some(point);
        input.pointer = Some(point);
        let Some(press) = &mut self.press else { return };
        let slop = if press.kind == DragKind::Finger { FINGER_SLOP } else { MOUSE_SLOP };
        press.is_drag |= press.origin.distance(point) > slop;
        if press.is_drag && press.last != point {
            input.drags.push(Drag {
                kind: press.kind,
                origin: press.origin,
                from: press.last,
                to: point,
            });
            press.last = point;
        }
    }

    pub fn end(&mut self, input: &mut Input, point: Vec2, click: fn(Vec2) -> Gesture) {
        self.move_to(input, point);
        input.gesture =
            self.press.take().filter(|press| !press.is_drag).map(|press| click(press.origin));
        if input.gesture.is_some() {
            self.last_click = Some((point, input.clock));
            // Someone who presses a fourth time means what they now see.
            if input.run_length % 3 == 1 {
                input.run_began = input.clock;
            }
        }
    }

    pub fn touch(
        &mut self,
        input: &mut Input,
        phase: TouchPhase,
        finger: u64,
        point: Vec2,
        time: f64,
    ) {
        input.is_touch = true;
        let is_lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        let before = if is_lifted {
            self.fingers.remove(&finger)
        } else {
            self.fingers.insert(finger, point)
        };
        let other = self.fingers.iter().find(|&(&id, _)| id != finger).map(|(_, &other)| other);
        match (phase, before, other) {
            (TouchPhase::Started, _, None) => self.begin(input, DragKind::Finger, point, time),
            (TouchPhase::Moved, _, None) => self.move_to(input, point),
            (TouchPhase::Ended, _, None) => self.end(input, point, Gesture::Click),
            (TouchPhase::Moved, Some(before), Some(other))
                if before.distance(other).min(point.distance(other)) > 1.0 =>
            {
                let (old, new) = (before - other, point - other);
                let kind = DragKind::TwoFingers {
                    zoom: (new.length() / old.length()).ln() / PINCH_PER_STEP,
                    twist: old.angle_between(new),
                };
                input.drags.push(Drag {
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
