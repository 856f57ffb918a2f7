//! Breaking text into lines: at spaces, and inside the scripts that are written without them.

use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::direction::mark_lines;
use crate::formats::is_unspaced;
use crate::platform::fonts::{JAPANESE_MARK, Language};

const MOST_LINES: usize = 40;

/// Whether it is Chinese or Japanese, or a stop or a bracket of theirs, or an emoji.
fn needs_no_spaces(letter: char) -> bool {
    is_unspaced(letter) || break_property(letter.into()) == BreakClass::Ideographic
}

/// The places inside words at which a line may end. Korean has spaces, so its words stay whole.
pub fn breaks_in_words(text: &str) -> Vec<usize> {
    if text.is_ascii() {
        return Vec::new();
    }
    let is_in_word = |&place: &usize| {
        let before = text[..place].graphemes(true).next_back().and_then(|it| it.chars().next());
        let Some((before, after)) = before.zip(text[place..].chars().next()) else { return false };
        // Thai and its neighbours mark the ends of words with a space of no width, if at all.
        let is_unspaced = before == '\u{200b}' || needs_no_spaces(before) || needs_no_spaces(after);
        is_unspaced && !matches!(before, ' ' | '\n')
    };
    linebreaks(text).map(|it| it.0).filter(is_in_word).collect()
}

/// The parts of a word that a line may end between.
fn parts(word: &str) -> impl Iterator<Item = &str> {
    let ends = breaks_in_words(word).into_iter().chain([word.len()]);
    ends.scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end]))
}

/// A paragraph that is being filled.
struct Paragraph<'a> {
    lines: Vec<String>,
    /// How much of the last line is taken.
    used: f32,
    width: f32,
    measure: &'a dyn Fn(&str) -> f32,
}

impl Paragraph<'_> {
    /// `joint` goes before it, unless it starts a line.
    fn add(&mut self, joint: &str, part: &str) {
        let (gap, length) = ((self.measure)(joint), (self.measure)(part));
        match self.lines.last_mut() {
            Some(line) if self.used + gap + length <= self.width => {
                line.extend([joint, part]);
                self.used += gap + length;
            }
            _ if length <= self.width => {
                self.lines.push(part.to_owned());
                self.used = length;
            }
            _ => self.add_broken(part),
        }
    }

    /// A path, say: it is broken wherever it must be.
    fn add_broken(&mut self, part: &str) {
        let mut start = 0;
        let mut end = 0;
        for letter in part.graphemes(true).take(600) {
            if end > start && (self.measure)(&part[start..end + letter.len()]) > self.width {
                self.lines.push(part[start..end].to_owned());
                start = end;
            }
            end += letter.len();
        }
        self.lines.push(part[start..end].to_owned());
        self.used = (self.measure)(&part[start..end]);
    }

    /// Adds a line of the file.
    fn add_typed(&mut self, typed: &str) {
        let last = self.lines.last().and_then(|line| line.chars().next_back());
        // Where Chinese or Japanese was folded, there was no space.
        let is_seamless =
            last.is_some_and(is_unspaced) && typed.trim_start().starts_with(is_unspaced);
        let mut joint = if is_seamless { "" } else { " " };
        for word in typed.split_whitespace().take(600) {
            for part in parts(word).take(2000) {
                self.add(std::mem::take(&mut joint), part);
            }
            joint = " ";
        }
    }

    fn finish(&mut self) -> Vec<String> {
        mark_lines(&mut self.lines);
        // A line that happens to have no kana keeps the forms of its paragraph.
        if self.lines.iter().any(|line| Language::of(line) == Language::Japanese) {
            let is_unclear =
                |line: &str| Language::of(line) == Language::Unknown && line.contains(is_unspaced);
            for line in self.lines.iter_mut().filter(|line| is_unclear(line)) {
                line.push(JAPANESE_MARK);
            }
        }
        std::mem::take(&mut self.lines)
    }
}

/// At most 40 lines that fit `width`. A newline breaks the text too, unless the next line is
/// indented: that is how a long string is folded in a file.
pub fn wrapped(text: &str, width: f32, measure: &dyn Fn(&str) -> f32) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    let mut paragraph = Paragraph { lines: Vec::new(), used: 0.0, width, measure };
    for typed in text.trim().lines().take(200) {
        // A full-width space is how Chinese and Japanese begin a paragraph.
        if !typed.starts_with(|it: char| it.is_whitespace() && it != '\u{3000}') {
            lines.extend(paragraph.finish());
        }
        if typed.is_empty() && lines.last().is_some_and(|last| !last.is_empty()) {
            lines.push(String::new());
        }
        paragraph.add_typed(typed);
    }
    lines.extend(paragraph.finish());
    lines.truncate(MOST_LINES);
    lines
}
