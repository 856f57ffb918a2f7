//! The painter's text: measuring it, drawing it, and making it fit.

use std::ops::Range;

use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::direction::{has_right_to_left, is_right_to_left};
use super::glyphs::{ATLAS, Font, Glyph, Glyphs, Type};
use super::line_breaks;
use super::painter::{Painter, Rect};
use super::pieces::{Ink, Piece, pieces};
use crate::platform::fonts::{Language, Run};
use crate::scene::Color;

/// The lettering's capitals are low, and an ideograph of the same size would tower over them.
const BESIDE_LETTERING: f32 = 0.85;
const EVERYWHERE: Range<f32> = f32::MIN..f32::MAX;

/// Where one grapheme of a line is, in points from the line's left end.
#[derive(Debug)]
pub struct Cell {
    pub range: Range<usize>,
    /// The side that it is read from, and the other.
    pub from: f32,
    pub to: f32,
}

/// The first `count` letters, each with all of its marks.
pub fn first_letters(text: &str, count: usize) -> &str {
    &text[..text.grapheme_indices(true).nth(count).map_or(text.len(), |it| it.0)]
}

/// With a space after each letter, unless they might be joined.
pub fn spaced_out(text: &str) -> String {
    let gap = if has_right_to_left(text) { "" } else { "\u{a0}" };
    text.graphemes(true).flat_map(|letter| [letter, gap]).collect()
}

impl Painter {
    /// Whether it can be set letter by letter, as nearly all text can.
    fn is_plain(&self, text: &str) -> bool {
        text.is_ascii() || text.chars().all(|letter| self.glyphs.has(letter))
    }

    /// A line's pieces, and how to ask the platform for those that are runs.
    fn pieces(&self, text: &str, style: Type) -> (Vec<Piece>, Run<'static>) {
        let share = if style.font == Font::Lettered { BESIDE_LETTERING } else { 1.0 };
        let pixels = (Glyphs::pixels(style, self.scale()) * share).round() as u16;
        let (is_bold, language) = (style.font != Font::Regular, Language::of(text));
        // So that a word of any length is drawn in parts that fit the atlas.
        let longest = ATLAS / 2 / usize::from(pixels.max(1));
        let pieces = pieces(text, &|letter| self.glyphs.has(letter), longest);
        (pieces, Run { text: "", pixels, is_bold, is_right_to_left: false, language })
    }

    /// In pixels.
    fn advance(&self, piece: &Piece, style: Type, run: Run<'_>) -> f32 {
        match &piece.ink {
            Ink::Letter(letter) => self.glyphs.advance(*letter, style, self.scale()),
            Ink::Run(text) => {
                self.fallback.advance(Run { text, is_right_to_left: piece.level.is_rtl(), ..run })
            }
        }
    }

    pub fn width_of(&self, text: &str, style: Type) -> f32 {
        let pixels: f32 = if self.is_plain(text) {
            text.chars().map(|letter| self.glyphs.advance(letter, style, self.scale())).sum()
        } else {
            let (pieces, run) = self.pieces(text, style);
            pieces.iter().map(|piece| self.advance(piece, style, run)).sum()
        };
        pixels / self.scale()
    }

    /// Each grapheme of a line, for a caret to stand between.
    pub fn cells(&self, text: &str, style: Type) -> Vec<Cell> {
        let ((pieces, run), scale) = (self.pieces(text, style), self.scale());
        let (mut cells, mut left) = (Vec::new(), 0.0);
        for piece in &pieces {
            let (whole, word) = (self.advance(piece, style, run), &text[piece.range.clone()]);
            let is_right_to_left = piece.level.is_rtl();
            let x =
                |along: f32| (left + if is_right_to_left { whole - along } else { along }) / scale;
            let mut along = 0.0;
            for (start, letter) in word.grapheme_indices(true) {
                let (end, from) = (start + letter.len(), x(along));
                along = if end == word.len() {
                    whole
                } else {
                    // A joiner keeps the last letter in the form that it has inside the word.
                    let text =
                        &[&word[..end], if is_right_to_left { "\u{200d}" } else { "" }].concat();
                    self.fallback
                        .advance(Run { text, is_right_to_left, ..run })
                        .max(along)
                        .min(whole)
                };
                let range = piece.range.start + start..piece.range.start + end;
                cells.push(Cell { range, from, to: x(along) });
            }
            left += whole;
        }
        cells
    }

    /// One line, with `anchor` level with its middle. `align` runs from 0 (left) to 1 (right).
    pub fn text(&mut self, text: &str, anchor: Vec2, align: f32, style: Type, color: Color) {
        let left = anchor - Vec2::X * align * self.width_of(text, style);
        self.text_between(text, left, EVERYWHERE, style, color);
    }

    /// A line of a paragraph, against the side of `row` that it is read from.
    pub fn paragraph_line(&mut self, text: &str, row: Rect, style: Type, color: Color) {
        let align = if is_right_to_left(text) { 1.0 } else { 0.0 };
        self.text(text, row.min + row.size * Vec2::new(align, 0.5), align, style, color);
    }

    /// Of a line whose left end is at `left`, only what lies within `shown` from side to side.
    pub fn text_between(
        &mut self,
        text: &str,
        left: Vec2,
        shown: Range<f32>,
        style: Type,
        color: Color,
    ) {
        let untinted = Color::hex(0xffffff).faded(color.0.w);
        self.set_line(text, left, shown, style, [color, untinted]);
    }

    /// `tints` are for letters, and for emoji that have colours of their own.
    fn set_line(
        &mut self,
        text: &str,
        left: Vec2,
        shown: Range<f32>,
        style: Type,
        tints: [Color; 2],
    ) {
        let scale = self.scale();
        let mut pen = ((left + Vec2::Y * style.size * 0.36) * scale).round();
        let shown = (shown.start * scale).round()..(shown.end * scale).round();
        if self.is_plain(text) {
            for letter in text.chars() {
                let glyph = self.glyphs.get(letter, style, scale);
                self.stamp(glyph, pen, &shown, tints);
                pen.x += self.glyphs.advance(letter, style, scale);
            }
            return;
        }
        let (pieces, run) = self.pieces(text, style);
        for piece in &pieces {
            let glyph = match &piece.ink {
                Ink::Letter(letter) => self.glyphs.get(*letter, style, scale),
                Ink::Run(text) => {
                    let run = Run { text, is_right_to_left: piece.level.is_rtl(), ..run };
                    self.fallback.glyph(run, &mut self.glyphs)
                }
            };
            self.stamp(glyph, pen, &shown, tints);
            pen.x += self.advance(piece, style, run);
        }
    }

    fn stamp(&mut self, glyph: Glyph, pen: Vec2, shown: &Range<f32>, tints: [Color; 2]) {
        let (origin, tint) = (pen + glyph.offset, tints[usize::from(glyph.has_colors)]);
        let left = (shown.start - origin.x).max(0.0);
        let right = (shown.end - origin.x).min(glyph.size.x);
        if left < right {
            let corners = [(left, 0.0), (right, 0.0), (right, glyph.size.y), (left, glyph.size.y)];
            let corners = corners.into_iter().map(Vec2::from);
            self.push(corners.map(|corner| (origin + corner, glyph.texel + corner, tint)));
        }
    }

    /// Centred text with a dark rim, to be read over the board.
    pub fn rimmed_text(&mut self, text: &str, centre: Vec2, style: Type, color: Color) {
        let rim = Color::hex(0x10141a).faded(color.0.w * color.0.w);
        let half = Vec2::X * 0.5 * self.width_of(text, style);
        for offset in Self::regular(Vec2::ZERO, 1.0 + style.size / 22.0, 8) {
            self.set_line(text, centre + offset - half, EVERYWHERE, style, [rim; 2]);
        }
        self.text_between(text, centre - half, EVERYWHERE, style, color);
    }

    /// Text in the largest type up to `style` that fits `width`; cut short only if none does.
    pub fn squeezed(&self, text: &str, style: Type, width: f32) -> (String, Type) {
        let mut smallest = style;
        for size in style.smaller_sizes() {
            smallest.size = size;
            if self.width_of(text, smallest) <= width {
                break;
            }
        }
        (self.fitted(text, smallest, width), smallest)
    }

    /// Cuts text short, with an ellipsis, if it is wider than `width`.
    pub fn fitted(&self, text: &str, style: Type, width: f32) -> String {
        let shown = first_letters(text, 200).replace(char::is_control, " ");
        if self.width_of(&shown, style) <= width {
            return shown;
        }
        self.note_cut(text);
        self.before_ellipsis(&shown, style, width).to_owned() + "…"
    }

    /// As many whole letters as leave room in `width` for an ellipsis.
    pub fn before_ellipsis<'t>(&self, text: &'t str, style: Type, width: f32) -> &'t str {
        let ends =
            Vec::from_iter(text.grapheme_indices(true).map(|(at, letter)| at + letter.len()));
        let fits = |&end: &usize| self.width_of(&text[..end], style) + style.size <= width;
        first_letters(text, ends.partition_point(fits))
    }

    /// Breaks text into lines that fit `width`.
    pub fn wrapped(&self, text: &str, style: Type, width: f32) -> Vec<String> {
        line_breaks::wrapped(text, width, &|part| self.width_of(part, style))
    }
}
