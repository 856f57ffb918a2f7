//! A block of text that sizes itself: tooltips, forecasts and the like.

use glam::Vec2;

use super::theme::*;
use crate::gfx::{Painter, Rect, Type};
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
        let heights = self.0.iter().map(|row| match row {
            Row::Text(text, style, _) => {
                painter.wrapped(text, *style, width).len() as f32 * line_height(*style)
            }
            Row::Pair { style, .. } => line_height(*style),
            Row::Rule => 11.0,
        });
        Vec2::new(width, heights.sum())
    }

    pub fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let left = |row: Rect| Vec2::new(row.min.x, row.centre().y);
        for row in &self.0 {
            match row {
                Row::Text(text, style, color) => {
                    let room = (area.size.y / line_height(*style) + 0.5).max(0.0) as usize;
                    for line in painter.wrapped(text, *style, area.size.x).into_iter().take(room) {
                        painter.text(
                            &line,
                            left(area.take_top(line_height(*style), 0.0)),
                            0.0,
                            *style,
                            *color,
                        );
                    }
                }
                Row::Pair { label, value, style, color } => {
                    let row = area.take_top(line_height(*style), 0.0);
                    let label = painter.fitted(
                        label,
                        *style,
                        row.size.x - painter.width_of(value, *style) - 8.0,
                    );
                    painter.text(
                        &label,
                        left(row),
                        0.0,
                        *style,
                        if style.is_bold { TEXT } else { QUIET },
                    );
                    painter.text(value, left(row) + Vec2::X * row.size.x, 1.0, *style, *color);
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
