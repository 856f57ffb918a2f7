//! A line of text in any script, cut into the pieces that are drawn, from left to right.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_linebreak::{BreakClass, break_property};
use unicode_segmentation::UnicodeSegmentation;

use super::direction::{has_right_to_left, is_right_to_left, mirrored};
use crate::platform::fonts::composed;

/// No letter of a language has more characters than this. The rest of a heap of marks is left out.
const MOST_MARKS: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Ink {
    /// One of the built-in typeface.
    Letter(char),
    /// For the platform's fonts: a word whose letters may join, or one letter that stands alone.
    Run(String),
}

#[derive(Debug)]
pub struct Piece {
    /// Where it is in the text.
    pub range: Range<usize>,
    pub ink: Ink,
    pub level: Level,
}

/// Whether it may change with its neighbours. An ideograph does not, so it is drawn once for all its uses.
fn may_join(letter: char) -> bool {
    use BreakClass::{Alphabetic, ComplexContext, HebrewLetter};
    matches!(break_property(letter.into()), Alphabetic | HebrewLetter | ComplexContext)
}

/// A run has at most `longest` graphemes.
pub fn pieces(text: &str, is_built_in: &dyn Fn(char) -> bool, longest: usize) -> Vec<Piece> {
    let levels = has_right_to_left(text).then(|| {
        let base = if is_right_to_left(text) { Level::rtl() } else { Level::ltr() };
        ParagraphBidiInfo::new(text, Some(base)).levels
    });
    let mut pieces = Vec::<Piece>::new();
    // How many more graphemes the last run may take.
    let mut room = 0;
    for (start, grapheme) in text.grapheme_indices(true) {
        let range = start..start + grapheme.len();
        let level = levels.as_ref().map_or(Level::ltr(), |levels| levels[start]);
        let first = grapheme.chars().next().unwrap_or(' ');
        // macOS names files with accents, kana's marks and Hangul's parts apart.
        let single =
            if grapheme.len() == first.len_utf8() { Some(first) } else { composed(grapheme) };
        if let Some(letter) = single.filter(|&it| is_built_in(it)) {
            let ink = Ink::Letter(if level.is_rtl() { mirrored(letter) } else { letter });
            pieces.push(Piece { range, ink, level });
            continue;
        }
        let letters: String =
            single.map_or_else(|| grapheme.chars().take(MOST_MARKS).collect(), String::from);
        match pieces.last_mut() {
            Some(Piece { range: whole, ink: Ink::Run(run), level: before })
                if room > 0 && *before == level && may_join(first) =>
            {
                run.push_str(&letters);
                (whole.end, room) = (range.end, room - 1);
            }
            _ => {
                pieces.push(Piece { range, ink: Ink::Run(letters), level });
                room = if may_join(first) { longest.saturating_sub(1) } else { 0 };
            }
        }
    }
    if levels.is_none() { pieces } else { from_the_left(pieces) }
}

fn from_the_left(pieces: Vec<Piece>) -> Vec<Piece> {
    let order =
        ParagraphBidiInfo::reorder_visual(&Vec::from_iter(pieces.iter().map(|it| it.level)));
    let mut pieces = Vec::from_iter(pieces.into_iter().map(Some));
    order.into_iter().filter_map(|index| pieces[index].take()).collect()
}
