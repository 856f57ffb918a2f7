//! A press belongs to what was on the screen when it began. One that would land on something else
//! is dropped here, before any screen sees it.

use glam::Vec2;

use super::input::{DOUBLE_PRESS, Gesture, Input};
use super::keys::Key;
use super::pointer::DOUBLE_PRESS_SLOP;
use crate::gfx::Rect;

/// Nobody sees a new thing and aims at it in fewer seconds than this.
const REACTION: f64 = 0.2;
/// The board teaches a finger to tap twice, and that second tap is slower than a double click.
const SECOND_TAP: f64 = 0.8;

/// What tells one screen or dialog from the next.
#[derive(Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub is_menu: bool,
}

/// What takes presses in one frame.
#[derive(Default)]
pub struct Layout {
    pub page: Page,
    /// Whether the next frame is another screen's.
    pub is_ending: bool,
    pub buttons: Vec<(String, Rect)>,
    /// All that hides the board.
    pub covers: Vec<Rect>,
}

/// A place where something came or went.
struct Change {
    place: Rect,
    time: f64,
    /// How long after it a press is still aimed at what was there before.
    unseen_for: f64,
}

#[derive(Default)]
pub struct PressGuard {
    changes: Vec<Change>,
    page_changed: Option<f64>,
    last_gesture: Option<(Gesture, f64)>,
    /// Where and when a finger last tapped.
    last_tap: Option<(Vec2, f64)>,
}

fn in_only_one<'a, T: PartialEq>(a: &'a [T], b: &'a [T]) -> impl Iterator<Item = &'a T> {
    a.iter().filter(|it| !b.contains(it)).chain(b.iter().filter(|it| !a.contains(it)))
}

fn is_enter(gesture: Gesture) -> bool {
    matches!(gesture, Gesture::Key(Key::Enter | Key::KpEnter))
}

impl PressGuard {
    /// Compares the frame that was drawn at `time` with the one before it.
    pub fn note_changes(&mut self, old: &Layout, new: &Layout, time: f64) {
        if old.is_ending || old.page != new.page {
            self.page_changed = Some(time);
        }
        if old.buttons != new.buttons {
            for &(_, place) in in_only_one(&old.buttons, &new.buttons) {
                self.changes.push(Change { place, time, unseen_for: REACTION });
            }
        }
        if old.covers != new.covers {
            for &place in in_only_one(&old.covers, &new.covers) {
                self.changes.push(Change { place, time, unseen_for: 0.0 });
            }
        }
    }

    /// Whether a press that began now might be dropped.
    pub fn is_wary(&self, now: f64) -> bool {
        let buttons = self.changes.iter().filter(|it| it.unseen_for > 0.0).map(|it| it.time);
        buttons.chain(self.page_changed).any(|time| now - time <= DOUBLE_PRESS)
            || self.page_turning_tap(now).is_some()
    }

    /// Where a tap has just turned the page, if one has.
    fn page_turning_tap(&self, now: f64) -> Option<Vec2> {
        let ((place, tapped), turned) = self.last_tap.zip(self.page_changed)?;
        (tapped <= turned && now - tapped <= SECOND_TAP).then_some(place)
    }

    pub fn drop_stale(&mut self, input: &mut Input) {
        if self.is_aimed_at_old_page(input) {
            input.drags.clear();
        }
        if !input.typed.is_empty() {
            self.last_gesture = Some((Gesture::Key(Key::Unknown), input.clock));
        }
        if let Some(gesture) = input.gesture {
            let is_stale = match gesture {
                Gesture::Click(point) | Gesture::OtherClick(point) => {
                    let first_tap = self.page_turning_tap(input.press_began);
                    first_tap.is_some_and(|it| it.distance(point) < DOUBLE_PRESS_SLOP)
                        || self.is_aimed_at_old_page(input)
                        || self.has_changed_at(point, input)
                }
                Gesture::Key(_) => self.is_stale_key(gesture, input),
            };
            if is_stale {
                input.gesture = None;
            } else {
                self.last_gesture = Some((gesture, input.clock));
                self.last_tap = match gesture {
                    Gesture::Click(point) if input.is_touch => Some((point, input.clock)),
                    _ => None,
                };
            }
        }
        let oldest = if input.is_pointer_down { input.press_began } else { input.clock };
        self.changes.retain(|change| oldest - change.time < 5.0 * DOUBLE_PRESS);
    }

    fn is_aimed_at_old_page(&self, input: &Input) -> bool {
        self.page_changed.is_some_and(|time| was_aimed_before(input, time, REACTION))
    }

    fn has_changed_at(&self, point: Vec2, input: &Input) -> bool {
        let mut here = self.changes.iter().filter(|change| change.place.contains(point));
        here.any(|change| was_aimed_before(input, change.time, change.unseen_for))
    }

    /// Keys are typed ahead on purpose, so few are dropped: one that is still held from the last
    /// page, and an Enter that has bounced or that the page came up under.
    fn is_stale_key(&self, key: Gesture, input: &Input) -> bool {
        let Some(changed) = self.page_changed else { return false };
        if input.is_repeat {
            return input.key_began <= changed;
        }
        let is_typed_ahead = self
            .last_gesture
            .is_some_and(|(last, time)| !is_enter(last) && input.key_began - time < DOUBLE_PRESS);
        is_enter(key) && input.key_began <= changed + REACTION && !is_typed_ahead
    }
}

/// The second half of a double click is aimed when the first is.
fn was_aimed_before(input: &Input, change: f64, unseen_for: f64) -> bool {
    let follows_on = matches!(input.run_length % 3, 0 | 2);
    input.press_began <= change + unseen_for || (follows_on && input.run_began <= change)
}
