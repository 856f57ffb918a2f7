//! Which way a line is read.

use unicode_bidi::{BidiClass, bidi_class};

/// Unseen marks. At the start of a line, they say which way its paragraph goes.
const LEFT_TO_RIGHT: &str = "\u{200e}";
const RIGHT_TO_LEFT: &str = "\u{200f}";
/// How many words in Hebrew or Arabic it takes to outweigh one in small Latin letters.
const SMALL_WORD: i32 = 5;

fn is_right_to_left_letter(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

pub fn has_right_to_left(text: &str) -> bool {
    text.contains(is_right_to_left_letter)
}

/// Whether text as a whole is read from the right. Its first letter cannot decide that, as it usually
/// does: "דוד hits שאול" is an English sentence, and turned round it would blame the wrong soldier.
pub fn is_right_to_left(text: &str) -> bool {
    if text.starts_with(LEFT_TO_RIGHT) || !has_right_to_left(text) {
        return false;
    }
    let vote = |word: &str| match word.chars().find(|it| it.is_alphabetic())? {
        _ if word.ends_with("'s") => Some(-SMALL_WORD),
        letter if is_right_to_left_letter(letter) => Some(1),
        // With a capital it may be only a name.
        letter => Some(if letter.is_lowercase() { -SMALL_WORD } else { -1 }),
    };
    let mut votes = text.split_whitespace().filter_map(vote);
    // The first word breaks a tie.
    let first = votes.next().unwrap_or(0);
    text.starts_with(RIGHT_TO_LEFT) || 3 * first + 2 * votes.sum::<i32>() > 0
}

/// Makes each line of a paragraph go the way of the whole, whatever words fell to it.
pub fn mark_lines(lines: &mut [String]) {
    if lines.iter().any(|line| has_right_to_left(line)) {
        let mark = if is_right_to_left(&lines.join(" ")) { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
        lines.iter_mut().for_each(|line| line.insert_str(0, mark));
    }
}

/// A bracket opens the other way in text that is read from the right.
pub fn mirrored(letter: char) -> char {
    const PAIRS: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];
    PAIRS.iter().position(|&it| it == letter).map_or(letter, |index| PAIRS[index ^ 1])
}
