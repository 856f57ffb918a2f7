//! Panels, cards, buttons and dialogs.

use glam::Vec2;

use super::button::Button;
use super::card::Card;
use super::focus::Focus;
use super::input::{Gesture, Input};
use super::keys::Key;
use super::materials::{heading, walnut};
use super::placement::Obstacles;
use super::stale_presses::{Layout, PressGuard};
use super::theme::*;
use super::tooltip::Tooltip;
use crate::gfx::{Painter, Rect};
use crate::model::PromptButton;
use crate::scene::Color;

/// What an open field needs from the window.
#[derive(Debug, Default)]
pub struct FieldRequests {
    pub selection: String,
    /// To be put on the clipboard.
    pub copied: Option<String>,
    /// Whether the clipboard should be typed in.
    pub wants_paste: bool,
}

const TIP_WIDTHS: [f32; 2] = [270.0, 200.0];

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
    /// The labels of the buttons that have been drawn with no tip.
    #[cfg(test)]
    pub untipped: std::collections::BTreeSet<String>,
    /// What this frame's text field wants of the window, if there is one.
    pub field: Option<FieldRequests>,
    /// What a card should not be put over.
    pub obstacles: Obstacles,
    pub(super) focus: Focus,
    /// This frame's buttons that a prompt can point at.
    ids: Vec<(PromptButton, Rect)>,
    /// What takes presses this frame, and what did in the frame that is on the screen.
    layout: Layout,
    shown: Layout,
    guard: PressGuard,
    tooltip: Tooltip,
}

impl Ui {
    pub fn new() -> Self {
        Self {
            painter: Painter::new(),
            input: Input::default(),
            buttons: Vec::new(),
            refusal: None,
            has_pressed: false,
            is_inert: false,
            #[cfg(test)]
            untipped: Default::default(),
            field: None,
            obstacles: Obstacles::default(),
            focus: Focus::default(),
            ids: Vec::new(),
            layout: Layout::default(),
            shown: Layout::default(),
            guard: PressGuard::default(),
            tooltip: Tooltip::default(),
        }
    }

    pub fn begin(&mut self, mut input: Input, size: Vec2, scale: f32) {
        self.layout.buttons = std::mem::take(&mut self.buttons);
        if self.layout.page != self.shown.page {
            self.tooltip = Tooltip::default();
        }
        self.tooltip.is_pointer_left_over |=
            self.layout.is_ending || self.layout.page != self.shown.page;
        self.guard.note_changes(&self.shown, &self.layout, self.input.clock);
        self.shown = std::mem::take(&mut self.layout);
        self.guard.drop_stale(&mut input);
        self.tooltip.begin(&mut input);
        self.focus.begin(&mut input, self.shown.page.is_menu);
        self.painter.begin(size, scale);
        self.ids.clear();
        (self.input, self.is_inert) = (input, false);
        (self.field, self.obstacles) = (None, Obstacles::default());
    }

    /// Moves the focus by a key that nothing else wanted, and draws the tooltip.
    pub fn finish(&mut self) {
        if self.layout.page != self.shown.page {
            self.focus.clear();
        }
        self.focus.finish(&mut self.input, self.layout.page.is_menu);
        if let Some((owner, card)) = self.tooltip.take() {
            let sizes = TIP_WIDTHS.map(|width| self.card_size(&card, width));
            let rect = self.obstacles.place_beside(self.screen(), sizes, owner);
            self.draw_card(&card, rect, 0.0);
            self.obstacles.add_card(rect);
            self.tooltip.drawn_at(rect);
        }
    }

    /// Whether frames must go on coming, to time a press: one that is held, or one that may follow.
    pub fn is_timing_a_press(&self) -> bool {
        let input = &self.input;
        let may_be_long = input.is_touch && input.is_pointer_down && input.long_press.is_none();
        may_be_long
            || self.layout.page != self.shown.page
            || self.buttons != self.shown.buttons
            || self.guard.is_wary(input.clock)
    }

    /// Lets the arrow keys and Enter work this frame's buttons.
    pub fn as_menu(&mut self) {
        self.layout.page.is_menu |= !self.is_inert;
    }

    /// A menu with a title. When the title changes, it is a new one: it starts with no focus, and
    /// takes no press that was aimed at the last.
    pub fn as_titled_menu(&mut self, title: &str) {
        if !self.is_inert {
            self.as_menu();
            title.clone_into(&mut self.layout.page.title);
            if self.shown.page.title != title {
                self.focus.clear();
            }
        }
    }

    pub(super) fn is_page_new(&self) -> bool {
        self.shown.is_ending || self.layout.page != self.shown.page
    }

    /// Says that another screen is about to show, even if it will look the same.
    pub fn end_screen(&mut self) {
        self.focus.clear();
        self.layout.is_ending = true;
    }

    pub fn screen(&self) -> Rect {
        Rect { min: Vec2::ZERO, size: self.painter.size() }
    }

    pub fn is_narrow(&self) -> bool {
        self.screen().size.x < 760.0
    }

    /// Whether a point is on the board, not on any panel or button.
    pub fn is_open(&self, point: Vec2) -> bool {
        !self.is_inert && !self.shown.covers.iter().any(|rect| rect.contains(point))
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

    /// Keeps presses on `rect` from the board.
    pub fn cover(&mut self, rect: Rect) {
        self.layout.covers.push(rect);
    }

    /// Uses up a click on `rect`, and gives its place.
    pub fn take_click(&mut self, rect: Rect) -> Option<Vec2> {
        self.take(|gesture| match gesture {
            Gesture::Click(point) if rect.contains(point) => Some(point),
            _ => None,
        })
    }

    pub fn panel(&mut self, rect: Rect) {
        walnut(&mut self.painter, rect);
        self.cover(rect);
        self.obstacles.add_panel(rect);
    }

    /// Dims everything drawn so far.
    pub fn veil(&mut self, opacity: f32) {
        self.painter.pixel_rect(self.screen(), Color::hex(0x0f0a07).faded(opacity));
        self.cover(self.screen());
        self.obstacles = Obstacles::default();
    }

    /// The size of a card with its padding.
    pub fn card_size(&self, card: &Card, widest: f32) -> Vec2 {
        let widest = widest.min(self.screen().size.x - 2.0 * MARGIN) - 2.0 * PADDING;
        card.size(&self.painter, widest) + Vec2::new(2.0 * PADDING, 1.5 * PADDING)
    }

    /// Finds room for a card that hides nothing, as near as can be to where `wanted` would put one
    /// of its size. If there is none at `widest`, a narrower card is tried.
    pub fn place_card(&self, card: &Card, widest: f32, wanted: impl Fn(Vec2) -> Vec2) -> Rect {
        let tries = [widest, 300.0, 230.0, 180.0].into_iter().filter(|&width| width <= widest);
        let rects = tries.map(|width| {
            let size = self.card_size(card, width);
            Rect { min: wanted(size), size }
        });
        self.obstacles.place(self.screen(), rects)
    }

    pub fn floating_card(&mut self, card: &Card, rect: Rect) {
        self.floating_card_with_margin(card, rect, 0.0);
    }

    /// A card that leaves `margin` free on its right.
    pub fn floating_card_with_margin(&mut self, card: &Card, rect: Rect, margin: f32) {
        self.draw_card(card, rect, margin);
        self.cover(rect);
        self.obstacles.add_card(rect);
    }

    fn draw_card(&mut self, card: &Card, rect: Rect, margin: f32) {
        walnut(&mut self.painter, rect);
        let padding = Vec2::new(PADDING, 0.75 * PADDING);
        // A hair wider than it was measured, so that rounding wraps no line anew.
        let size = rect.size - 2.0 * padding + Vec2::X * (0.01 - margin);
        card.draw(&mut self.painter, Rect { min: rect.min + padding, size });
    }

    fn is_hovered(&self, rect: Rect) -> bool {
        let input = &self.input;
        !self.is_inert
            && !input.is_touch
            && !input.is_dragging
            && input.pointer.is_some_and(|it| rect.contains(it))
    }

    /// Explains a part of a panel while the pointer or the focus is on it, or once it is tapped.
    pub fn explain(&mut self, rect: Rect, title: &str, text: &str) {
        if self.is_inert {
            return;
        }
        let is_focused = self.focus.add_stop(title, rect);
        if is_focused {
            self.painter.outline(&self.painter.rounded(rect, 4.0), 2.0, Color::WHITE);
        }
        if self.input.is_touch && self.take_click(rect).is_some() {
            self.tooltip.pin(rect);
        }
        if self.is_asked_about(rect) || is_focused || self.is_pointed_at(rect) {
            let mut card = Card::default();
            card.title(title).note(text);
            self.tooltip.show(rect, card);
        }
    }

    fn is_hot(&self, rect: Rect) -> bool {
        self.focus.is_clear() && self.is_hovered(rect)
    }

    fn is_pointed_at(&self, rect: Rect) -> bool {
        self.is_hot(rect) && !self.tooltip.is_pointer_left_over
    }

    /// Whether a finger has asked for the tip of what is at `rect`.
    fn is_asked_about(&mut self, rect: Rect) -> bool {
        !self.is_inert && self.tooltip.is_pinned_to(rect, &self.input)
    }

    fn add_control(&mut self, label: &str, rect: Rect) {
        self.cover(rect);
        if !self.is_inert {
            self.buttons.push((label.to_owned(), rect));
            self.obstacles.add_control(rect);
        }
    }

    /// Where the last button with this id was laid out.
    pub fn place_of(&self, id: PromptButton) -> Option<Rect> {
        self.ids.iter().rfind(|it| it.0 == id).map(|it| it.1)
    }

    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        self.keyed_button(rect, None, button)
    }

    /// A button that a key presses too.
    pub fn keyed_button(&mut self, rect: Rect, key: Option<Key>, button: Button) -> bool {
        #[cfg(test)]
        if button.tip.is_none() {
            self.untipped.insert(button.label.clone());
        }
        let is_focused = !self.is_inert && self.focus.add_stop(&button.label, rect);
        let is_default = self.layout.page.is_menu && self.focus.is_clear() && button.is_primary;
        let is_hot = is_focused || self.is_hot(rect);
        self.add_control(&button.label, rect);
        self.ids.extend(button.ids.iter().map(|&id| (id, rect)));
        button.draw(&mut self.painter, rect, is_hot, is_focused);

        let mut is_clicked = self.take_click(rect).is_some();
        let is_read_first = button.is_read_first && self.input.is_touch;
        if is_clicked && is_read_first {
            is_clicked = self.tooltip.was_pinned_to(rect);
            self.tooltip.pin(rect);
        }
        if (self.is_asked_about(rect) || is_focused || self.is_pointed_at(rect))
            && let Some(mut card) = button.tooltip(&self.input.layout)
        {
            if is_read_first && button.refusal.is_none() {
                card.styled("Tap it again to choose it.", SMALL, ACCENT);
            }
            self.tooltip.show(rect, card);
        }
        let is_pressed = is_clicked
            || self.take_key(key.as_slice())
            || (is_focused && self.focus.take_enter())
            || (is_default && self.take_key(&[Key::Enter, Key::KpEnter]));
        if is_pressed {
            self.has_pressed = button.refusal.is_none();
            self.refusal.clone_from(&button.refusal);
        }
        is_pressed && button.refusal.is_none()
    }

    /// A track with a knob at `share` of its length. Returns where it was pressed or dragged to.
    pub fn slider(&mut self, rect: Rect, label: &str, share: f32) -> Option<f32> {
        let track = Rect::around(rect.centre(), Vec2::new(rect.size.x - 16.0, 6.0));
        self.add_control(label, rect);
        self.painter.rect(track, 3.0, RAISED);
        self.painter.rect(Rect { size: track.size * Vec2::new(share, 1.0), ..track }, 3.0, ACCENT);
        self.painter.disc(
            Vec2::new(track.min.x + track.size.x * share, track.centre().y),
            8.0,
            TEXT,
        );
        let drags = self.input.drags.iter().filter(|_| !self.is_inert);
        let dragged = drags.rev().find(|drag| rect.contains(drag.origin)).map(|drag| drag.to);
        let pressed = self.take_click(rect);
        pressed.or(dragged).map(|point| ((point.x - track.min.x) / track.size.x).clamp(0.0, 1.0))
    }

    /// Veils the screen and opens a titled panel in its middle. Returns the room below the title.
    pub fn dialog(&mut self, title: &str, width: f32, content_height: f32) -> Rect {
        self.as_titled_menu(title);
        self.veil(0.6);
        let size = Vec2::new(self.dialog_width(width), content_height + 40.0)
            + 2.0 * self.dialog_padding();
        let rect = Rect::around(self.screen().centre(), size).kept_in(self.screen());
        self.panel(rect);
        let mut inside = rect.inset(self.dialog_padding());
        heading(&mut self.painter, inside.take_top(28.0, 12.0), title, BANNER, ACCENT);
        inside
    }

    /// How wide the inside of a dialog that asks for `width` will be.
    pub fn dialog_width(&self, width: f32) -> f32 {
        width.min(self.screen().size.x - 2.0 * MARGIN) - 2.0 * self.dialog_padding()
    }

    fn dialog_padding(&self) -> f32 {
        if self.screen().size.x < 360.0 { 8.0 } else { 18.0 }
    }

    /// A dialog with a card and a row of buttons. Returns the one pressed; Escape presses the last.
    pub fn ask(&mut self, title: &str, card: &Card, buttons: Vec<Button>) -> Option<usize> {
        // However much it has to say, its buttons stay on the screen.
        let room = self.screen().size.y - 76.0 - PADDING - CONTROL;
        let height = card.size(&self.painter, self.dialog_width(420.0)).y.min(room);
        let mut inside = self.dialog(title, 420.0, height + PADDING + CONTROL);
        card.draw(&mut self.painter, inside.take_top(height, PADDING));
        let escaped = self.take_key(&[Key::Escape]).then_some(buttons.len() - 1);
        let places = inside.columns(buttons.len(), GAP).zip(buttons).enumerate();
        places.fold(escaped, |pressed, (index, (rect, button))| {
            self.button(rect, button).then_some(index).or(pressed)
        })
    }
}
