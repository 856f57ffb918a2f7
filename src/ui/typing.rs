//! A line of text that the player types.

use glam::Vec2;

use super::button::Button;
use super::input::Gesture;
use super::keys::Key;
use super::theme::*;
use super::widgets::Ui;
use crate::gfx::Rect;
use crate::platform;

#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub text: String,
    /// Whether the first key will replace the text. The right arrow keeps it.
    is_selected: bool,
    longest: usize,
}

impl Typing {
    pub fn new(text: impl Into<String>, longest: usize) -> Self {
        Self { text: text.into(), is_selected: true, longest }
    }

    /// Takes this frame's letters, and draws the field.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect) {
        let typed = if ui.is_inert { String::new() } else { std::mem::take(&mut ui.input.typed) };
        let is_tap = |gesture| matches!(gesture, Gesture::Click(point) if rect.contains(point));
        if ui.input.is_touch && ui.take(|gesture| is_tap(gesture).then_some(())).is_some() {
            let answer = platform::browser().and_then(|browser| browser.prompt(&self.text));
            let line =
                |it: String| it.chars().filter(|c| !c.is_control()).take(self.longest).collect();
            self.text = answer.map_or(self.text.clone(), line);
        }
        let erases = ui.take_key(&[Key::Backspace]);
        self.is_selected &= !ui.take_key(&[Key::Right, Key::End]);
        if (erases || !typed.is_empty()) && std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(typed.chars().take(room));
        if erases {
            self.text.pop();
        }

        let painter = &mut ui.painter;
        painter.rect(rect, CORNER, ACCENT);
        painter.rect(rect.inset(1.0), CORNER, PANEL.shaded(0.7));
        // It is the end that is being typed at, so it is the start that is cut.
        let tails = self.text.char_indices().rev().map(|(start, _)| &self.text[start..]);
        let fits = |tail: &&str| painter.width_of(tail, BODY) <= rect.size.x - 2.0 * PADDING;
        let shown = tails.take_while(fits).last().unwrap_or_default();
        let (left, width) =
            (Vec2::new(rect.min.x + PADDING, rect.centre().y), painter.width_of(shown, BODY));
        let (from, length, opacity) =
            if self.is_selected { (-1.0, width + 2.0, 0.3) } else { (width + 1.0, 2.0, 1.0) };
        painter.pixel_rect(
            Rect::new(left.x + from, left.y - 10.0, length, 20.0),
            ACCENT.faded(opacity),
        );
        painter.text(shown, left, 0.0, BODY, TEXT);
    }

    /// A dialog that asks for the text. Once it is closed, returns whether that was by `confirm`.
    pub fn ask(&mut self, ui: &mut Ui, title: &str, confirm: Button) -> Option<bool> {
        let mut inside = ui.dialog(title, 420.0, 2.0 * CONTROL + PADDING);
        self.show(ui, inside.take_top(CONTROL, PADDING));
        let is_confirmed =
            ui.button(inside.take_right(inside.size.x / 2.0, GAP), confirm.primary(true));
        let is_cancelled = ui.keyed_button(inside, Some(Key::Escape), Button::new("Cancel"));
        // Keys that type letters must do nothing else.
        ui.take(Some);
        (is_confirmed || is_cancelled).then_some(is_confirmed)
    }

    /// A reason to refuse it, if nothing has been typed.
    pub fn if_blank(&self, why: &str) -> Option<String> {
        self.text.trim().is_empty().then(|| why.to_owned())
    }
}
