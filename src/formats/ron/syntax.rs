//! Asks `ron` for the parts of a value as slices of its text.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub type Entries<'a> = Vec<(String, &'a RawValue)>;

pub fn skip_comments(text: &str) -> &str {
    let text = text.trim_ascii_start();
    if text.starts_with(|first: char| first.is_ascii_alphanumeric() || "\"([-".contains(first)) {
        return text;
    }
    let skipped =
        ron::Deserializer::from_str(text).map_or(0, |rest| text.len() - rest.remainder().len());
    &text[skipped..]
}

/// The fields of the struct that `text` starts with. If `is_whole`, nothing may follow it.
pub fn parse_entries(text: &str, is_whole: bool) -> Option<Entries<'_>> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let entries = parser.deserialize_struct("", &[], EntryVisitor).ok()?;
    (!is_whole || parser.end().is_ok()).then_some(entries)
}

pub fn parse_tuple(text: &str) -> Option<Vec<&RawValue>> {
    ron::Deserializer::from_str(text).ok()?.deserialize_tuple(0, ItemVisitor).ok()
}

/// Where a syntax error is, and its cause in plain words.
pub fn describe_error<'a>(text: &'a str, error: &ron::error::SpannedError) -> (&'a str, String) {
    use ron::Error;
    let position = error.span.end;
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let letters = text[line_start..].chars().take(position.col.saturating_sub(1));
    let offset = line_start + letters.map(char::len_utf8).sum::<usize>();
    let next = text[offset..].chars().next();
    let cause = match (&error.code, next) {
        (Error::UnexpectedChar('“' | '”' | '„'), _) => {
            "curly quotes are not RON; type straight ones: \"".to_owned()
        }
        (Error::UnexpectedChar('#'), _) => "unexpected `#`; a comment starts with //".to_owned(),
        (Error::ExpectedStringEnd, _) => "this text has no closing quote".to_owned(),
        (Error::ExceededRecursionLimit, _) => "brackets are nested too deeply".to_owned(),
        (Error::TrailingCharacters, _) => "there is more after the closing bracket".to_owned(),
        (_, None) => "the file ends too soon; a closing bracket is missing".to_owned(),
        (Error::ExpectedComma, Some(')' | ']')) => {
            "this bracket does not match the one that is open".to_owned()
        }
        (Error::ExpectedComma, _) => "expected a comma before this".to_owned(),
        (code, _) => {
            let said = code.to_string();
            let mut letters = said.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_lowercase)
                .chain(letters.take(200))
                .collect()
        }
    };
    // At the end of the file, the last line with something on it is the one worth showing.
    let start = if next.is_none() { text.trim_end().len() } else { offset };
    (&text[start..start + next.map_or(0, char::len_utf8)], cause)
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Entries<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tuple")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(seq))
    }
}
