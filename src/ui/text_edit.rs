//! A caret and a selection in some text. Places are byte offsets between graphemes, so that a
//! letter and its accents move and go as one.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::gfx::breaks_in_words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    /// The end that stays put while Shift is held.
    pub anchor: usize,
    pub caret: usize,
}

impl Selection {
    pub fn of(range: Range<usize>) -> Self {
        Self { anchor: range.start, caret: range.end }
    }

    pub fn range(self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub fn move_to(&mut self, place: usize, extends: bool) {
        self.caret = place;
        if !extends {
            self.anchor = place;
        }
    }

    /// Puts as much of `new` in its place as keeps the text within `longest` characters.
    pub fn replace(&mut self, text: &mut String, new: &str, longest: usize) {
        let range = self.range();
        let kept = text.chars().count() - text[range.clone()].chars().count();
        let (mut room, mut length) = (longest.saturating_sub(kept), 0);
        for letter in new.graphemes(true) {
            let Some(left) = room.checked_sub(letter.chars().count()) else { break };
            (room, length) = (left, length + letter.len());
        }
        self.move_to(range.start + length, false);
        text.replace_range(range, &new[..length]);
    }
}

/// Every place that a caret can be within `range`, with both ends.
fn places(text: &str, range: Range<usize>) -> impl Iterator<Item = usize> {
    let Range { start, end } = range;
    text[start..end].grapheme_indices(true).map(move |(offset, _)| start + offset).chain([end])
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.unicode_word_indices().map(|(start, word)| start..start + word.len())
}

/// A letter or a word back from `place`.
pub fn before(text: &str, place: usize, by_word: bool) -> usize {
    let found = if by_word {
        words(text).map(|word| word.start).take_while(|&start| start < place).last()
    } else {
        text[..place].grapheme_indices(true).next_back().map(|(start, _)| start)
    };
    found.unwrap_or(0)
}

/// A letter or a word on from `place`.
pub fn after(text: &str, place: usize, by_word: bool) -> usize {
    let found = if by_word {
        words(text).map(|word| word.end).find(|&end| end > place)
    } else {
        places(text, place..text.len()).nth(1)
    };
    found.unwrap_or(text.len())
}

pub fn word_at(text: &str, place: usize) -> Range<usize> {
    words(text).find(|word| word.start <= place && place <= word.end).unwrap_or(place..place)
}

/// Breaks text into lines no wider than `width`, after a space or between ideographs where it can.
/// A line's range leaves out the newline or the space that ends it.
pub fn lines(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    // What a break at the last chance would leave out, and the width of the line up to its end.
    let (mut gap, mut settled) = (0..0, 0.0);
    let breaks = breaks_in_words(text);
    for (place, letter) in text.grapheme_indices(true) {
        let end = place + letter.len();
        if breaks.binary_search(&place).is_ok() {
            settled += measure(&text[gap.end..place]);
            gap = place..place;
        }
        // A word is measured whole, since its letters may join.
        let used = settled + measure(&text[gap.end..end]);
        if letter.ends_with('\n') || (letter == " " && used > width) {
            lines.push(start..place);
            (start, gap, settled) = (end, end..end, 0.0);
        } else if letter == " " {
            (gap, settled) = (place..end, used);
        } else if used > width && place > start {
            let cut = if gap.end > start { gap } else { place..place };
            lines.push(start..cut.start);
            (start, gap, settled) = (cut.end, cut.end..cut.end, 0.0);
        }
    }
    lines.push(start..text.len());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_breaks_japanese_between_letters_but_not_before_a_stop() {
        let text = "Go 渡し場を守れ。 now";
        let found = lines(text, 5.0, |part| part.chars().count() as f32);
        let found = Vec::from_iter(found.into_iter().map(|line| &text[line]));
        assert_eq!(found, ["Go 渡し", "場を守れ。", "now"]);
        let found = lines("場を守れ。", 4.0, |part| part.chars().count() as f32);
        assert_eq!(found, [0..9, 9..15]);
    }
}
