//! Buttons laid out left to right, wrapping into rows.

use super::button::Button;
use super::widgets::Ui;
use crate::gfx::Rect;

const SPACE: f32 = 4.0;

/// Each button has a share of the width, and a value that pressing it gives.
pub struct Flow<T> {
    items: Vec<(Rect, Button, T)>,
    row_height: f32,
    /// The row being filled, and how much of it is.
    pen: (f32, f32),
}

impl<T> Flow<T> {
    pub fn new(row_height: f32) -> Self {
        Self { items: Vec::new(), row_height, pen: (0.0, 0.0) }
    }

    pub fn add(&mut self, share: f32, button: Button, value: T) {
        if self.pen.1 + share > 1.01 {
            self.end_row();
        }
        self.items.push((Rect::new(self.pen.1, self.pen.0, share, self.row_height), button, value));
        self.pen.1 += share;
    }

    pub fn end_row(&mut self) {
        if self.pen.1 > 0.0 {
            self.pen = (self.pen.0 + self.row_height + SPACE, 0.0);
        }
    }

    /// Sets what follows a little apart.
    pub fn end_group(&mut self) {
        self.end_row();
        self.pen.0 += SPACE;
    }

    pub fn height(&self) -> f32 {
        self.items.last().map_or(0.0, |(rect, ..)| rect.max().y)
    }

    /// Draws it from the top of `area`, and gives the value of the button that was pressed.
    pub fn show(self, ui: &mut Ui, area: Rect) -> Option<T> {
        let width = area.size.x + SPACE;
        self.items.into_iter().fold(None, |pressed, (Rect { min, size }, button, value)| {
            let (x, y) = (area.min.x + min.x * width, area.min.y + min.y);
            let rect = Rect::new(x, y, size.x * width - SPACE, size.y);
            ui.button(rect, button).then_some(value).or(pressed)
        })
    }

    /// As a dialog of its own, in which Escape gives `escape`.
    pub fn ask(self, ui: &mut Ui, title: &str, width: f32, escape: T) -> Option<T> {
        let inside = ui.dialog(title, width, self.height());
        self.show(ui, inside).or(ui.take_key(&[super::Key::Escape]).then_some(escape))
    }
}

/// What a button that cycles through `choices` gives after `now`.
pub fn next_of<T: Copy + PartialEq>(choices: &[T], now: T) -> T {
    choices[choices.iter().position(|&it| it == now).map_or(0, |index| (index + 1) % choices.len())]
}
