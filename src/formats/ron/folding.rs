//! Text that is written over several lines, and meant as one.

/// Chinese and Japanese, with their punctuation, which put no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}')
        || ('\u{20000}'..='\u{3ffff}').contains(&letter)
}

/// Each run of white space becomes one space, but for a line break within Chinese or Japanese.
pub fn unfold(text: &str) -> String {
    let mut whole = String::new();
    for line in text.lines() {
        for (place, word) in line.split_whitespace().enumerate() {
            let runs_on =
                place == 0 && whole.ends_with(is_unspaced) && word.starts_with(is_unspaced);
            if !whole.is_empty() && !runs_on {
                whole.push(' ');
            }
            whole += word;
        }
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_break_is_a_space_only_where_the_script_has_spaces() {
        assert_eq!(unfold(" Hold  the\r\n    gate.\n"), "Hold the gate.");
        assert_eq!(unfold("門を守れ。\r\n    敵が 来る"), "門を守れ。敵が 来る");
        assert_eq!(unfold("성문을\n    지켜라"), "성문을 지켜라");
        assert_eq!(unfold("守れ\n    Ash"), "守れ Ash");
    }
}
