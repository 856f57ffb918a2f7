//! A block of text that sizes itself: tooltips, forecasts and the like.

use glam::Vec2;

use super::materials::{ink, parchment};
use super::theme::*;
use crate::gfx::{Font, Painter, Rect, Type};
use crate::scene::Color;

#[derive(Clone, Debug)]
enum Row {
    Text(String, Type, Color),
    Pair { label: String, value: String, style: Type, color: Color },
    Rule,
}

#[derive(Clone, Debug, Default)]
pub struct Card(Vec<Row>);

fn line_height(style: Type) -> f32 {
    (style.size * 1.42).round()
}

/// A pair's label, wrapped to leave room for its value. An empty last line takes a long value.
fn label_lines(
    painter: &Painter,
    label: &str,
    value: &str,
    style: Type,
    width: f32,
) -> Vec<String> {
    let room = width - painter.width_of(value, style) - 8.0;
    if room >= painter.width_of(label, style) {
        return vec![label.to_owned()];
    }
    let is_stacked = room < width * 0.4;
    let mut lines = painter.wrapped(label, style, if is_stacked { width } else { room });
    if is_stacked || lines.is_empty() {
        lines.push(String::new());
    }
    lines
}

impl Card {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn styled(&mut self, text: impl Into<String>, style: Type, color: Color) -> &mut Self {
        self.0.push(Row::Text(text.into(), style, color));
        self
    }

    pub fn title(&mut self, text: impl Into<String>) -> &mut Self {
        self.styled(text, STRONG, TEXT)
    }

    pub fn note(&mut self, text: impl Into<String>) -> &mut Self {
        self.styled(text, SMALL, QUIET)
    }

    /// A label on the left, and a value in `color` on the right.
    pub fn pair(
        &mut self,
        label: impl Into<String>,
        value: impl Into<String>,
        style: Type,
        color: Color,
    ) -> &mut Self {
        self.0.push(Row::Pair { label: label.into(), value: value.into(), style, color });
        self
    }

    pub fn saying(text: impl Into<String>) -> Self {
        Self(vec![Row::Text(text.into(), BODY, TEXT)])
    }

    /// A line between sections, unless there is nothing above it.
    pub fn rule(&mut self) -> &mut Self {
        if !self.is_empty() {
            self.0.push(Row::Rule);
        }
        self
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// All of its words.
    pub fn text(&self) -> String {
        let words = self.0.iter().map(|row| match row {
            Row::Text(text, ..) => format!("{text}\n"),
            Row::Pair { label, value, .. } => format!("{label}: {value}\n"),
            Row::Rule => String::new(),
        });
        words.collect()
    }

    /// The size that it needs, if it may be `widest` wide.
    pub fn size(&self, painter: &Painter, widest: f32) -> Vec2 {
        let natural = self.0.iter().map(|row| match row {
            Row::Text(text, style, _) => painter.width_of(text, *style),
            Row::Pair { label, value, style, .. } => {
                painter.width_of(label, *style) + painter.width_of(value, *style) + 24.0
            }
            Row::Rule => 0.0,
        });
        let width = (natural.fold(0.0, f32::max) + 1.0).min(widest);
        Vec2::new(width, self.height(painter, width))
    }

    fn height(&self, painter: &Painter, width: f32) -> f32 {
        let heights = self.0.iter().map(|row| match row {
            Row::Text(text, style, _) => {
                painter.wrapped(text, *style, width).len() as f32 * line_height(*style)
            }
            Row::Pair { label, value, style, .. } => {
                label_lines(painter, label, value, *style, width).len() as f32 * line_height(*style)
            }
            Row::Rule => 11.0,
        });
        heights.sum()
    }

    /// Draws it in `area`, in smaller type if it would not fit otherwise.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        self.draw_in(painter, area, |color| color);
    }

    /// Draws it in ink on a sheet that fills `sheet`. The margin is a third wider at the sides.
    pub fn draw_on_parchment(&self, painter: &mut Painter, sheet: Rect, margin: f32) {
        parchment(painter, sheet);
        let size = sheet.size - Vec2::new(margin * 8.0 / 3.0 - 0.01, margin * 2.0);
        self.draw_in(painter, Rect::around(sheet.centre(), size), ink);
    }

    /// With each of its colours changed by `tone`.
    pub fn draw_in(&self, painter: &mut Painter, area: Rect, tone: fn(Color) -> Color) {
        let fits = |card: &Card| card.height(painter, area.size.x) <= area.size.y + 4.0;
        if fits(self) {
            return self.draw_rows(painter, area, tone);
        }
        let smaller = [1.0, 2.0, 3.0].into_iter().map(|points| self.smaller(points)).find(fits);
        smaller.unwrap_or_else(|| self.smaller(3.0)).draw_rows(painter, area, tone);
    }

    fn smaller(&self, points: f32) -> Self {
        let mut card = self.clone();
        for row in &mut card.0 {
            if let Row::Text(_, style, _) | Row::Pair { style, .. } = row {
                style.size = (style.size - points).max(11.0);
            }
        }
        card
    }

    fn draw_rows(&self, painter: &mut Painter, mut area: Rect, tone: fn(Color) -> Color) {
        let left = |row: Rect| Vec2::new(row.min.x, row.centre().y);
        for row in &self.0 {
            match row {
                Row::Text(text, style, color) => {
                    let room = (area.size.y / line_height(*style) + 0.5).max(0.0) as usize;
                    let lines = painter.wrapped(text, *style, area.size.x);
                    if lines.len() > room {
                        painter.note_cut(text);
                    }
                    for line in lines.into_iter().take(room) {
                        let row = area.take_top(line_height(*style), 0.0);
                        painter.paragraph_line(&line, row, *style, tone(*color));
                    }
                }
                Row::Pair { label, value, style, color } => {
                    let label_color = if style.font == Font::Regular { QUIET } else { TEXT };
                    let lines = label_lines(painter, label, value, *style, area.size.x);
                    let value_line = if lines.last().is_some_and(String::is_empty) {
                        lines.len() - 1
                    } else {
                        0
                    };
                    for (index, line) in lines.iter().enumerate() {
                        let row = area.take_top(line_height(*style), 0.0);
                        painter.text(line, left(row), 0.0, *style, tone(label_color));
                        if index == value_line {
                            let (value, style) = painter.squeezed(value, *style, row.size.x);
                            painter.text(
                                &value,
                                left(row) + Vec2::X * row.size.x,
                                1.0,
                                style,
                                tone(*color),
                            );
                        }
                    }
                    if area.size.y < -4.0 {
                        painter.note_cut(label);
                    }
                }
                Row::Rule => {
                    let row = area.take_top(11.0, 0.0);
                    painter.pixel_rect(
                        Rect::around(row.centre(), Vec2::new(row.size.x, 1.0)),
                        HAIRLINE,
                    );
                }
            }
        }
    }
}
