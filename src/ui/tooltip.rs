//! Which tip is on show. A finger cannot hover, so it pins one: by resting on a button, or by
//! tapping something that has no other use. Its next tap takes the tip down.

use super::card::Card;
use super::input::{Gesture, Input};
use crate::gfx::Rect;

#[derive(Default)]
pub struct Tooltip {
    /// This frame's, with the place of what it is about.
    wanted: Option<(Rect, Card)>,
    pinned: Option<Rect>,
    /// What was pinned until this frame's gesture.
    unpinned: Option<Rect>,
    /// Whether the finger that pinned it is still down.
    is_held: bool,
    place: Option<Rect>,
    /// Whether the pointer still lies where the last page left it, and so asks about nothing.
    pub is_pointer_left_over: bool,
}

impl Tooltip {
    pub fn begin(&mut self, input: &mut Input) {
        let place = self.place.take().filter(|_| self.pinned.is_some());
        self.unpinned = None;
        self.is_pointer_left_over &= !input.has_pointer_moved;
        if self.is_held {
            // That finger asked a question, so lifting it presses nothing.
            input.gesture.take_if(|gesture| matches!(gesture, Gesture::Click(_)));
            self.is_held = input.is_pointer_down;
        } else if input.gesture.is_some() || input.is_dragging || !input.is_touch {
            self.unpinned = self.pinned.take();
            if let (Some(Gesture::Click(point)), Some(place)) = (input.gesture, place)
                && place.contains(point)
            {
                input.gesture = None;
            }
        }
    }

    pub fn pin(&mut self, owner: Rect) {
        self.pinned = Some(owner);
    }

    pub fn is_pinned_to(&mut self, owner: Rect, input: &Input) -> bool {
        if input.long_press.is_some_and(|point| owner.contains(point)) {
            (self.pinned, self.is_held) = (Some(owner), true);
        }
        self.pinned == Some(owner)
    }

    pub fn was_pinned_to(&self, owner: Rect) -> bool {
        self.unpinned == Some(owner)
    }

    pub fn show(&mut self, owner: Rect, card: Card) {
        self.wanted = Some((owner, card));
    }

    pub fn take(&mut self) -> Option<(Rect, Card)> {
        self.wanted.take()
    }

    pub fn drawn_at(&mut self, place: Rect) {
        self.place = Some(place);
    }
}
