//! Errors and warnings that name their place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::grid::Part;

/// A longer line is shown in part.
const CONTEXT_CHARS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub cause: String,
    /// Where on the board the trouble is, if anywhere.
    pub part: Option<Part>,
    /// The line, or the part of it round the fault, and where in that the fault is.
    excerpt: Box<str>,
    marked: Range<usize>,
}

impl Diagnostic {
    pub fn new(
        severity: Severity,
        file: &str,
        text: &str,
        span: Range<usize>,
        cause: &str,
    ) -> Self {
        let line_start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[..line_start].bytes().filter(|&byte| byte == b'\n').count() + 1;
        let (before, rest) = (&text[line_start..span.start], &text[span.start..]);
        let column = before.chars().count() + 1;
        let before: String = before.chars().skip(column.saturating_sub(CONTEXT_CHARS)).collect();
        let after: String = rest.chars().take_while(|&c| c != '\n').take(CONTEXT_CHARS).collect();
        let marked = before.len()..before.len() + span.len().min(after.len());
        let (file, cause) = (file.to_owned(), printable(cause));
        Self {
            severity,
            file,
            line,
            column,
            cause,
            part: None,
            excerpt: (before + &after).into(),
            marked,
        }
    }

    /// An error in a file as a whole.
    pub fn of_file(file: &str, cause: &str) -> Self {
        Self::new(Severity::Error, file, "", 0..0, cause)
    }

    pub fn at(self, part: Option<Part>) -> Self {
        Self { part, ..self }
    }

    /// The line that it is about, or the part of that round the fault.
    pub fn shown_line(&self) -> String {
        printable(self.excerpt.replace('\t', " ").trim())
    }

    /// `FILE:LINE:COLUMN: cause`
    pub fn headline(&self) -> String {
        let kind = if self.severity == Severity::Warning { "warning: " } else { "" };
        format!("{}:{}:{}: {kind}{}", printable(&self.file), self.line, self.column, self.cause)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.headline(), underline(&self.excerpt, self.line, self.marked.clone()))
    }
}

/// The errors that kept a file from being read. Displayed, each has its line and carets.
#[derive(Debug)]
pub struct Errors(Vec<Diagnostic>);

impl Errors {
    pub fn among(findings: &[Diagnostic]) -> Self {
        Self(findings.iter().filter(|found| found.severity == Severity::Error).cloned().collect())
    }

    /// For the screen, where carets would not line up.
    pub fn headlines(&self) -> String {
        self.0.iter().map(Diagnostic::headline).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

fn underline(line: &str, number: usize, span: Range<usize>) -> String {
    if line.trim().is_empty() {
        return String::new();
    }
    let snippet =
        Snippet::source(line).line_start(number).annotation(AnnotationKind::Primary.span(span));
    let drawn = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
    format!("\n{drawn}")
}

/// A file's own words must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// The user's word in back-quotes, cut short if it is long.
pub fn quoted(word: &str) -> String {
    let short: String = word.chars().take(40).collect();
    format!("`{short}{}`", if short.len() < word.len() { "…" } else { "" })
}

/// The plain letter for a full-width one, as Chinese, Japanese and Korean input methods type them.
pub fn narrowed(letter: char) -> char {
    const FROM_PLAIN: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from((u32::from(letter) - FROM_PLAIN) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '「' | '」' | '『' | '』' => '"',
        _ => letter,
    }
}

/// What to say of a full-width letter where only a plain one will do.
pub fn full_width_cause(letter: char) -> Option<String> {
    let plain = narrowed(letter);
    (plain != letter).then(|| format!("`{letter}` is full-width; type a plain `{plain}`"))
}

/// The word that was probably meant: one that differs by a slip of the hand for every four letters,
/// or else the only one that begins or ends with most of what was typed, or the reverse.
pub fn near_word<'w>(word: &str, valid: &[&'w str]) -> Option<&'w str> {
    let word: String = word.to_lowercase().chars().map(narrowed).take(40).collect();
    let edits = |other: &&str| strsim::osa_distance(&word, &other.to_lowercase());
    let is_slip = |other: &&str| {
        let length = word.chars().count().max(other.chars().count());
        length > 2 && edits(other) <= (length / 4).max(1)
    };
    let is_part = |part: &str, whole: &str| {
        part.len() > 3
            && 2 * part.len() + 1 >= whole.len()
            && (whole.starts_with(part) || whole.ends_with(part))
    };
    let overlaps = |other: &&str| {
        let other = other.to_lowercase();
        is_part(&word, &other) || is_part(&other, &word)
    };
    let valid = || valid.iter().copied();
    valid().filter(is_slip).min_by_key(edits).or_else(|| {
        let mut overlapping = valid().filter(overlaps);
        overlapping.next().filter(|_| overlapping.next().is_none())
    })
}

/// "did you mean `Wall`?" if one word is near, and else the list of them.
pub fn suggestion(word: &str, valid: &[&str]) -> String {
    match near_word(word, valid) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("expected one of {}", valid.join(", ")),
    }
}
