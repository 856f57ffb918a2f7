//! Panels, buttons, tooltips, and moving between buttons by keyboard.

use glam::Vec2;

use super::button::Button;
use super::card::Card;
use super::input::{Gesture, Input};
use super::keys::Key;
use super::theme::*;
use crate::gfx::{Painter, Rect};
use crate::scene::Color;

const TIP_WIDTH: f32 = 270.0;

pub struct Ui {
    pub painter: Painter,
    pub input: Input,
    /// This frame's buttons that can be pressed, by label.
    pub buttons: Vec<(String, Rect)>,
    /// Why a button that was just pressed did nothing.
    pub refusal: Option<String>,
    pub has_pressed: bool,
    /// Whether what is being laid out lies under a dialog.
    pub is_inert: bool,
    /// Gives a tooltip to a button that has none of its own.
    pub usual_tip: fn(&str) -> Option<&'static str>,
    covered: Vec<Rect>,
    last_panel: Option<Rect>,
    covered_before: Vec<Rect>,
    focus: Option<usize>,
    is_menu: bool,
    tooltip: Option<(Rect, Card)>,
}

impl Ui {
    pub fn new() -> Self {
        let (input, buttons, covered, covered_before) = Default::default();
        let painter = Painter::new();
        Self {
            painter,
            input,
            buttons,
            refusal: None,
            has_pressed: false,
            is_inert: false,
            usual_tip: |_| None,
            last_panel: None,
            covered,
            covered_before,
            focus: None,
            is_menu: false,
            tooltip: None,
        }
    }

    pub fn begin(&mut self, input: Input, size: Vec2, scale: f32) {
        self.painter.begin(size, scale);
        self.covered_before = std::mem::take(&mut self.covered);
        if std::mem::take(&mut self.is_menu) {
            self.move_focus(&input);
        } else {
            self.focus = None;
        }
        self.buttons.clear();
        self.last_panel = None;
        (self.input, self.is_inert) = (input, false);
    }

    fn move_focus(&mut self, input: &Input) {
        let (count, is_backward) = match input.gesture {
            Some(Gesture::Key(Key::Up | Key::Left)) => (self.buttons.len(), true),
            Some(Gesture::Key(Key::Down | Key::Right)) => (self.buttons.len(), false),
            Some(Gesture::Key(Key::Tab)) => (self.buttons.len(), input.has_shift()),
            _ => {
                return self.focus = self
                    .focus
                    .filter(|&focus| !input.has_pointer_moved && focus < self.buttons.len());
            }
        };
        self.focus = match self.focus {
            _ if count == 0 => None,
            Some(focus) => Some((focus + if is_backward { count - 1 } else { 1 }) % count),
            None => Some(if is_backward { count - 1 } else { 0 }),
        };
    }

    /// Draws the tooltip, over everything else.
    pub fn finish(&mut self) {
        if let Some((owner, card)) = self.tooltip.take() {
            let size = self.card_size(&card, TIP_WIDTH);
            let is_on_right = owner.max().x > self.screen().size.x - 70.0 && owner.size.x < 60.0;
            let menu =
                self.last_panel.filter(|panel| panel.contains(owner.centre())).unwrap_or(owner);
            let beside = Vec2::new(menu.max().x + GAP, owner.centre().y - size.y / 2.0);
            let is_in_list = self.is_menu || menu.size.y > 3.0 * CONTROL;
            // Above a menu's button, it would hide the one before.
            let corner = if is_in_list && self.screen().contains(beside + size) {
                beside
            } else if is_on_right {
                Vec2::new(owner.min.x - size.x - GAP, owner.min.y)
            } else if owner.min.y > size.y + MARGIN {
                Vec2::new(owner.centre().x - size.x / 2.0, owner.min.y - size.y - GAP)
            } else {
                Vec2::new(owner.min.x, owner.max().y + GAP)
            };
            self.floating_card(&card, Rect { min: corner, size }.kept_in(self.screen().inset(GAP)));
        }
    }

    /// Lets the arrow keys and Enter work this frame's buttons.
    pub fn as_menu(&mut self) {
        self.is_menu |= !self.is_inert;
    }

    pub fn drop_focus(&mut self) {
        self.focus = None;
    }

    pub fn screen(&self) -> Rect {
        Rect { min: Vec2::ZERO, size: self.painter.size() }
    }

    pub fn is_narrow(&self) -> bool {
        self.screen().size.x < 760.0
    }

    /// Whether a point is on the board, not on any panel or button.
    pub fn is_open(&self, point: Vec2) -> bool {
        !self.is_inert && !self.covered_before.iter().any(|rect| rect.contains(point))
    }

    /// Uses up the frame's gesture, if it is one that `wanted` makes something of.
    pub fn take<T>(&mut self, wanted: impl FnOnce(Gesture) -> Option<T>) -> Option<T> {
        let taken = self.input.gesture.filter(|_| !self.is_inert).and_then(wanted)?;
        self.input.gesture = None;
        Some(taken)
    }

    pub fn take_key(&mut self, keys: &[Key]) -> bool {
        self.take(|gesture| keys.iter().find(|&&key| gesture == Gesture::Key(key))).is_some()
    }

    fn backing(&mut self, rect: Rect) {
        let shadow =
            self.painter.rounded(Rect { min: rect.min + Vec2::Y * 3.0, ..rect }, CORNER + 3.0);
        self.painter.fill_softly(&shadow, 12.0, Color::BLACK.faded(0.3));
        self.painter.rect(rect, CORNER + 1.0, HAIRLINE.faded(0.7));
        self.painter.rect(rect.inset(1.0), CORNER, PANEL);
    }

    pub fn panel(&mut self, rect: Rect) {
        self.backing(rect);
        self.covered.push(rect);
        self.last_panel = Some(rect);
    }

    /// Dims everything drawn so far.
    pub fn veil(&mut self, opacity: f32) {
        self.painter.pixel_rect(self.screen(), Color::hex(0x0c0f14).faded(opacity));
        self.covered.push(self.screen());
    }

    /// The size of a card with its padding.
    pub fn card_size(&self, card: &Card, widest: f32) -> Vec2 {
        let widest = widest.min(self.screen().size.x - 2.0 * MARGIN) - 2.0 * PADDING;
        card.size(&self.painter, widest) + Vec2::new(2.0 * PADDING, 1.5 * PADDING)
    }

    /// A card that clicks pass through.
    pub fn floating_card(&mut self, card: &Card, rect: Rect) {
        self.backing(rect);
        let inside = rect.inset(PADDING);
        card.draw(&mut self.painter, Rect { min: inside.min - Vec2::Y * PADDING / 4.0, ..inside });
    }

    fn is_hovered(&self, rect: Rect) -> bool {
        let input = &self.input;
        !self.is_inert
            && !input.is_touch
            && !input.is_dragging
            && input.pointer.is_some_and(|it| rect.contains(it))
    }

    /// Explains a part of a panel while the pointer is on it, or after a finger has tapped it.
    pub fn explain(&mut self, rect: Rect, title: &str, text: &str) {
        if !self.is_inert && self.input.pointer.is_some_and(|it| rect.contains(it)) {
            let mut card = Card::default();
            card.title(title).note(text);
            self.tooltip = Some((rect, card));
        }
    }

    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, mut button: Button) -> bool {
        button.tip = button.tip.or_else(|| (self.usual_tip)(&button.label).map(str::to_owned));
        let is_in_menu = self.is_menu && !self.is_inert;
        let is_focused = is_in_menu && self.focus == Some(self.buttons.len());
        let is_default = is_in_menu && self.focus.is_none() && button.is_primary;
        let is_hot = is_focused || (self.focus.is_none() && self.is_hovered(rect));
        self.covered.push(rect);
        if !self.is_inert {
            self.buttons.push((button.label.clone(), rect));
        }
        button.draw(&mut self.painter, rect, is_hot, is_focused);
        if is_hot {
            self.tooltip = button.tooltip().map(|card| (rect, card));
        }
        let is_pressed = self.take(|gesture| match gesture {
            Gesture::Click(point) => rect.contains(point).then_some(()),
            Gesture::Key(Key::Enter | Key::KpEnter) => (is_focused || is_default).then_some(()),
            _ => None,
        });
        if is_pressed.is_some() {
            self.has_pressed = button.refusal.is_none();
            self.refusal.clone_from(&button.refusal);
        }
        is_pressed.is_some() && button.refusal.is_none()
    }

    /// A button that a key presses too.
    pub fn keyed_button(&mut self, rect: Rect, key: Option<Key>, button: Button) -> bool {
        if self.take_key(key.as_slice()) {
            self.input.gesture = Some(Gesture::Click(rect.centre()));
        }
        self.button(rect, button)
    }

    /// A track with a knob at `share` of its length. Returns where it was pressed or dragged to.
    pub fn slider(&mut self, rect: Rect, label: &str, share: f32) -> Option<f32> {
        let track = Rect::around(rect.centre(), Vec2::new(rect.size.x - 16.0, 6.0));
        self.buttons.push((label.to_owned(), rect));
        self.painter.rect(track, 3.0, RAISED);
        self.painter.rect(Rect { size: track.size * Vec2::new(share, 1.0), ..track }, 3.0, ACCENT);
        self.painter.disc(
            Vec2::new(track.min.x + track.size.x * share, track.centre().y),
            8.0,
            TEXT,
        );
        let dragged =
            self.input.drags.iter().rfind(|drag| rect.contains(drag.origin)).map(|drag| drag.to);
        let pressed = self.take(|gesture| {
            if let Gesture::Click(point) = gesture {
                rect.contains(point).then_some(point)
            } else {
                None
            }
        });
        pressed.or(dragged).map(|point| ((point.x - track.min.x) / track.size.x).clamp(0.0, 1.0))
    }

    /// Veils the screen and opens a titled panel in its middle. Returns the room below the title.
    pub fn dialog(&mut self, title: &str, width: f32, content_height: f32) -> Rect {
        self.as_menu();
        self.veil(0.6);
        let size = Vec2::new(self.dialog_width(width) + 36.0, content_height + 76.0);
        let rect = Rect::around(self.screen().centre(), size).kept_in(self.screen());
        self.panel(rect);
        let mut inside = rect.inset(18.0);
        let heading = inside.take_top(28.0, 12.0);
        let title = self.painter.fitted(title, HEADING, heading.size.x);
        self.painter.text(&title, heading.centre(), 0.5, HEADING, TEXT);
        inside
    }

    /// How wide the inside of a dialog that asks for `width` will be.
    pub fn dialog_width(&self, width: f32) -> f32 {
        width.min(self.screen().size.x - 2.0 * MARGIN) - 36.0
    }

    /// A dialog with a card and a row of buttons. Returns the one pressed; Escape presses the last.
    pub fn ask(&mut self, title: &str, card: &Card, buttons: Vec<Button>) -> Option<usize> {
        let height = card.size(&self.painter, self.dialog_width(420.0)).y;
        let mut inside = self.dialog(title, 420.0, height + PADDING + CONTROL);
        card.draw(&mut self.painter, inside.take_top(height, PADDING));
        let escaped = self.take_key(&[Key::Escape]).then_some(buttons.len() - 1);
        let places = inside.columns(buttons.len(), GAP).zip(buttons).enumerate();
        places.fold(escaped, |pressed, (index, (rect, button))| {
            self.button(rect, button).then_some(index).or(pressed)
        })
    }
}
