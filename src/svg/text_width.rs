//! How much room text takes. The viewer chooses the font, so this is an estimate.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// An ideograph is an em wide, and most other letters are about half of that.
pub fn width_of(text: &str, size: f32) -> f32 {
    text.width() as f32 * 0.52 * size
}

/// What fits on a counter: two letters, or one ideograph.
pub fn initials(name: &str) -> &str {
    let ends = name.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let kept = (0..2).zip(ends).filter(|&(count, end)| count == 0 || name[..end].width() <= 2);
    &name[..kept.last().map_or(0, |it| it.1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn initials_are_whole_letters_that_fit() {
        let names = ["Guard", "弓兵", "E\u{301}claireur", "か\u{3099}け", "X"];
        assert_eq!(names.map(initials), ["Gu", "弓", "E\u{301}c", "か\u{3099}", "X"]);
    }
}
