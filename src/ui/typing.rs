//! A field of text that the player types, on one line or several.

use std::ops::Range;

use glam::Vec2;

use super::button::Button;
use super::input::Gesture;
use super::keys::Key;
use super::text_edit::{self, Selection};
use super::theme::*;
use super::widgets::{FieldRequests, Ui};
use crate::gfx::{Cell, Painter, Rect, is_right_to_left};
use crate::platform;

const LINE: f32 = 20.0;
const LINES_SHOWN: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub text: String,
    selection: Selection,
    longest: usize,
    is_multiline: bool,
    /// How far the text has slid left, on one line, or up, on several.
    scroll: Vec2,
    /// Where a drag began, and the place in the text that was there.
    drag: Option<(Vec2, usize)>,
}

/// Where the letters are, measured from the top left of the text.
struct Lines<'a> {
    text: &'a str,
    painter: &'a Painter,
    ranges: Vec<Range<usize>>,
}

impl Lines<'_> {
    fn row_of(&self, place: usize) -> usize {
        self.ranges.iter().rposition(|line| line.start <= place).unwrap_or(0)
    }

    fn text_of(&self, row: usize) -> &str {
        &self.text[self.ranges[row].clone()]
    }

    /// A row's letters, with their places in the whole text.
    fn cells(&self, row: usize) -> Vec<Cell> {
        let (mut cells, start) =
            (self.painter.cells(self.text_of(row), BODY), self.ranges[row].start);
        cells.iter_mut().for_each(|it| it.range = start + it.range.start..start + it.range.end);
        cells
    }

    /// The caret follows the letter before it, wherever that is drawn.
    fn point_of(&self, place: usize) -> Vec2 {
        let row = self.row_of(place);
        let cells = self.cells(row);
        let after = cells.iter().find(|it| it.range.end == place).map(|it| it.to);
        let x =
            after.or_else(|| cells.iter().find(|it| it.range.contains(&place)).map(|it| it.from));
        Vec2::new(x.unwrap_or(0.0), row as f32 * LINE)
    }

    fn place_at(&self, point: Vec2) -> usize {
        let row = ((point.y / LINE) as usize).min(self.ranges.len() - 1);
        let (start, mut nearest) = (self.ranges[row].start, f32::INFINITY);
        let mut found = start;
        for Cell { range, from, to } in self.cells(row) {
            let first = (range.start == start).then_some((start, from));
            for (place, x) in first.into_iter().chain([(range.end, to)]) {
                if (x - point.x).abs() <= nearest {
                    (found, nearest) = (place, (x - point.x).abs());
                }
            }
        }
        found
    }
}

impl Typing {
    /// One line. It starts selected, so that the first key replaces it.
    pub fn new(text: impl Into<String>, longest: usize) -> Self {
        let text = text.into();
        let selection = Selection::of(0..text.len());
        Self { text, selection, longest, is_multiline: false, scroll: Vec2::ZERO, drag: None }
    }

    /// Several lines. The caret starts at the end, so that one key does not wipe them out.
    pub fn multiline(text: impl Into<String>, longest: usize) -> Self {
        let mut typing = Self { is_multiline: true, ..Self::new(text, longest) };
        typing.selection.anchor = typing.selection.caret;
        typing
    }

    fn lines<'a>(&'a self, painter: &'a Painter, width: f32) -> Lines<'a> {
        let ranges = if self.is_multiline {
            text_edit::lines(&self.text, width, |part| painter.width_of(part, BODY))
        } else {
            std::iter::once(0..self.text.len()).collect()
        };
        Lines { text: &self.text, painter, ranges }
    }

    fn insert(&mut self, typed: &str) {
        if self.is_multiline {
            self.selection.replace(&mut self.text, typed, self.longest);
        } else {
            let line = typed.trim_matches('\n').replace('\n', " ");
            self.selection.replace(&mut self.text, &line, self.longest);
        }
    }

    /// Takes this frame's input, and draws the field.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect) {
        if self.text.get(self.selection.range()).is_none() {
            self.selection = Selection::of(self.text.len()..self.text.len());
        }
        let rows = if self.is_multiline { ((rect.size.y - PADDING) / LINE).floor() } else { 1.0 };
        let area = Rect::around(rect.centre(), Vec2::new(rect.size.x - 2.0 * PADDING, rows * LINE));
        let before = (self.selection, self.text.len());
        if !ui.is_inert {
            ui.obstacles.add_control(rect);
            let mut requests = FieldRequests::default();
            let typed = std::mem::take(&mut ui.input.typed);
            if !typed.is_empty() {
                ui.focus.clear();
                self.insert(&typed);
            }
            self.take_pointer(ui, rect, area);
            if let (Some(Gesture::Key(key)), true) = (ui.input.gesture, ui.focus.is_clear())
                && (self.move_caret(ui, key, area) || self.edit(ui, key, &mut requests))
            {
                ui.input.gesture = None;
            }
            requests.selection = self.text[self.selection.range()].to_owned();
            ui.field = Some(requests);
        }
        if self.is_multiline && ui.input.pointer.is_some_and(|it| rect.contains(it)) {
            self.scroll.y -= ui.input.scrolled_lines * LINE;
        }
        let is_new = ui.is_page_new();
        self.scroll_within(
            &ui.painter,
            area,
            is_new || before != (self.selection, self.text.len()),
        );
        let is_focused = !ui.is_inert && ui.focus.is_clear();
        self.draw(&mut ui.painter, rect, area, is_focused);
    }

    fn take_pointer(&mut self, ui: &mut Ui, rect: Rect, area: Rect) {
        let click = ui.take_click(rect);
        // Only a browser's own box brings up a phone's keyboard.
        if let Some(browser) = platform::browser().filter(|_| click.is_some() && ui.input.is_touch)
        {
            // That box has one line, so a break is shown there as a pilcrow.
            if let Some(answer) = browser.prompt(&self.text.replace('\n', "¶")) {
                self.selection = Selection::of(0..self.text.len());
                self.insert(&answer.replace(char::is_control, "").replace('¶', "\n"));
            }
            return;
        }
        let lines = self.lines(&ui.painter, area.size.x);
        let place_at = |point: Vec2| lines.place_at(point - area.min + self.scroll);
        let (mut selection, mut drag) = (self.selection, self.drag);
        if let Some(place) = click.map(place_at) {
            match ui.input.run_length {
                1 => selection.move_to(place, ui.input.has_shift()),
                2 => selection = Selection::of(text_edit::word_at(&self.text, place)),
                _ => selection = Selection::of(0..self.text.len()),
            }
        }
        if let Some(moved) = ui.input.drags.iter().rfind(|it| rect.contains(it.origin)) {
            let begun = drag.filter(|&(origin, _)| origin == moved.origin);
            let anchor = begun.map_or_else(|| place_at(moved.origin), |(_, anchor)| anchor);
            selection = Selection { anchor, caret: place_at(moved.to) };
            drag = Some((moved.origin, anchor));
        }
        (self.selection, self.drag) = (selection, drag.filter(|_| ui.input.is_dragging));
    }

    /// Returns whether the key is one that moves it.
    fn move_caret(&mut self, ui: &Ui, key: Key, area: Rect) -> bool {
        let (extends, has_control) = (ui.input.has_shift(), ui.input.has_control);
        let (text, range, caret) = (&self.text, self.selection.range(), self.selection.caret);
        let lines = self.lines(&ui.painter, area.size.x);
        let row = lines.row_of(caret);
        // In Hebrew or Arabic, the next letter is to the left.
        let key = match key {
            Key::Left if is_right_to_left(lines.text_of(row)) => Key::Right,
            Key::Right if is_right_to_left(lines.text_of(row)) => Key::Left,
            key => key,
        };
        let place = match key {
            Key::Left if !range.is_empty() && !extends => range.start,
            Key::Right if !range.is_empty() && !extends => range.end,
            Key::Left => text_edit::before(text, caret, has_control),
            Key::Right => text_edit::after(text, caret, has_control),
            Key::Home if has_control => 0,
            Key::End if has_control => text.len(),
            Key::Home => lines.ranges[row].start,
            Key::End => lines.ranges[row].end,
            Key::Up | Key::Down if !self.is_multiline => return false,
            Key::Up if row == 0 => 0,
            Key::Down if row + 1 == lines.ranges.len() => text.len(),
            Key::Up => lines.place_at(lines.point_of(caret) - Vec2::Y * LINE / 2.0),
            Key::Down => lines.place_at(lines.point_of(caret) + Vec2::Y * LINE * 1.5),
            _ => return false,
        };
        self.selection.move_to(place, extends);
        true
    }

    /// Returns whether the key is one that edits.
    fn edit(&mut self, ui: &Ui, key: Key, requests: &mut FieldRequests) -> bool {
        let (range, has_control) = (self.selection.range(), ui.input.has_control);
        match (key, has_control) {
            (Key::A, true) => self.selection = Selection::of(0..self.text.len()),
            (Key::V, true) => requests.wants_paste = true,
            (Key::C | Key::X, true) if !range.is_empty() => {
                requests.copied = Some(self.text[range].to_owned());
                if key == Key::X {
                    self.insert("");
                }
            }
            (Key::Backspace | Key::Delete, _) => {
                if range.is_empty() {
                    let step =
                        if key == Key::Delete { text_edit::after } else { text_edit::before };
                    self.selection.caret = step(&self.text, range.start, has_control);
                }
                self.insert("");
            }
            (Key::Enter | Key::KpEnter, false) if self.is_multiline => self.insert("\n"),
            _ => return false,
        }
        true
    }

    fn scroll_within(&mut self, painter: &Painter, area: Rect, follows_caret: bool) {
        let lines = self.lines(painter, area.size.x);
        let (caret, last) = (lines.point_of(self.selection.caret), lines.ranges.len() - 1);
        let end = Vec2::new(painter.width_of(lines.text_of(last), BODY), last as f32 * LINE);
        let room = area.size - Vec2::Y * LINE;
        let mut scroll = self.scroll;
        if follows_caret {
            scroll = scroll.min(caret).max(caret - room);
        }
        self.scroll = scroll.min(end - room).max(Vec2::ZERO);
    }

    fn draw(&self, painter: &mut Painter, rect: Rect, area: Rect, is_focused: bool) {
        painter.rect(rect, CORNER, if is_focused { ACCENT } else { HAIRLINE });
        painter.rect(rect.inset(1.0), CORNER, PANEL.shaded(0.7));
        let lines = self.lines(painter, area.size.x);
        let (origin, selected) = (area.min - self.scroll, self.selection.range());
        let caret = origin + lines.point_of(self.selection.caret);
        let (ranges, window) = (lines.ranges.clone(), area.inset(-PADDING / 2.0));
        let shown = window.min.x..window.max().x;
        let selected_cells = |(row, line): (usize, &Range<usize>)| {
            let is_selected = selected.start.max(line.start) < selected.end.min(line.end);
            if is_selected { lines.cells(row) } else { Vec::new() }
        };
        let cells = Vec::from_iter(ranges.iter().enumerate().map(selected_cells));
        for (row, (line, cells)) in ranges.iter().zip(cells).enumerate() {
            let pen = origin + Vec2::Y * LINE * row as f32;
            if pen.y < window.min.y || pen.y + LINE >= window.max().y {
                continue;
            }
            for cell in cells.iter().filter(|it| selected.contains(&it.range.start)) {
                let [from, to] =
                    [cell.from, cell.to].map(|x| (pen.x + x).max(shown.start).min(shown.end));
                let marked = Rect::spanning(Vec2::new(from, pen.y), Vec2::new(to, pen.y + LINE));
                painter.pixel_rect(marked, ACCENT.faded(0.3));
            }
            let (text, left) = (&self.text[line.clone()], pen + Vec2::Y * LINE / 2.0);
            painter.text_between(text, left, shown.clone(), BODY, TEXT);
        }
        if is_focused && window.contains(caret) && window.contains(caret + Vec2::Y * LINE) {
            painter.pixel_rect(Rect::new(caret.x - 1.0, caret.y, 2.0, LINE), ACCENT);
        }
        let (whole, track) = (ranges.len() as f32 * LINE, area.size.y);
        if whole > track {
            let top = area.min.y + track * self.scroll.y / whole;
            painter.rect(
                Rect::new(rect.max().x - 7.0, top, 3.0, track * track / whole),
                1.5,
                QUIET,
            );
        }
    }

    /// A dialog that asks for the text. Once it is closed, returns whether that was by `confirm`.
    pub fn ask(&mut self, ui: &mut Ui, title: &str, mut confirm: Button) -> Option<bool> {
        let (mut width, mut height) = (420.0, CONTROL);
        if self.is_multiline {
            (width, height) = (560.0, LINES_SHOWN as f32 * LINE + PADDING + GAP);
            confirm = confirm.hint("Ctrl-Enter");
        }
        let mut inside = ui.dialog(title, width, height + PADDING + CONTROL);
        self.show(ui, inside.take_top(height, PADDING));
        let is_confirmed =
            ui.button(inside.take_right(inside.size.x / 2.0, GAP), confirm.primary(true));
        let is_cancelled = ui.keyed_button(inside, Some(Key::Escape), Button::cancel());
        // Keys that type letters must do nothing else.
        use Key::{Down, F6, Left, Right, Tab, Up};
        ui.take(|it| match it {
            Gesture::Key(Tab | F6 | Up | Down | Left | Right) => None,
            _ => Some(()),
        });
        (is_confirmed || is_cancelled).then_some(is_confirmed)
    }

    /// A reason to refuse it, if nothing has been typed.
    pub fn if_blank(&self, why: &str) -> Option<String> {
        self.text.trim().is_empty().then(|| why.to_owned())
    }
}
