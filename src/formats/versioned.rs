//! What every file that the game stores for itself has in common: it is RON, with a `version`.
//! One that is large and changes often may end in additions, which are comments to other readers.

use std::fmt;
use std::hash::Hasher;

use ron::error::{Error, SpannedError};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::diagnostics::{quoted, suggestion};
use super::ron::reader::Node;
use super::ron::syntax::{parse_entries, skip_comments};
use super::ron::syntax_errors::describe_error;

const ADDITION: &str = "//+ ";

#[derive(Debug, PartialEq, Eq)]
pub enum RecordError {
    Newer {
        found: u32,
        known: u32,
    },
    /// With the number of the edition.
    UnknownRules(u32),
    Damaged(String),
}

/// Read alone first, so that a newer file is not mistaken for a damaged one.
#[derive(Deserialize)]
#[serde(rename = "Record")]
struct Header {
    version: u32,
}

pub fn write(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n").indentor(" ");
    ron::ser::to_string_pretty(value, style).expect("a record holds only numbers and text") + "\n"
}

/// Also finds any fault of syntax.
pub fn check_version(text: &str, known: u32) -> Result<(), RecordError> {
    match ron::from_str::<Header>(text).map_err(|error| damage(text, error))?.version {
        0 => Err(RecordError::Damaged("there is no version 0".to_owned())),
        found if found > known => Err(RecordError::Newer { found, known }),
        _ => Ok(()),
    }
}

pub fn read<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    check_version(text, known)?;
    ron::from_str(text).map_err(|error| damage(text, error))
}

/// People do edit these files, so a slip is named as it would be in a map.
fn damage(text: &str, error: SpannedError) -> RecordError {
    let unknown = |noun: &str, found: &str, valid: &[&str]| {
        format!("unknown {noun} {}; {}", quoted(found), suggestion(found, valid))
    };
    let mut line = error.span.start.line;
    let cause = match (ron::from_str::<IgnoredAny>(text), &error.code) {
        _ if skip_comments(text).is_empty() => "the file is empty".to_owned(),
        (Err(slip), _) => {
            let (place, cause) = describe_error(text, &slip);
            line = text[..place.as_ptr().addr() - text.as_ptr().addr()].split('\n').count();
            cause
        }
        (_, Error::NoSuchStructField { expected, found, .. }) => unknown("field", found, expected),
        (_, Error::NoSuchEnumVariant { expected, found, .. }) => unknown("word", found, expected),
        (_, Error::ExpectedDifferentStructName { found, .. }) => {
            format!("{} does not belong before this bracket", quoted(found))
        }
        (_, code) => code.to_string(),
    };
    RecordError::Damaged(format!("line {line}: {}", String::from_iter(cause.chars().take(120))))
}

/// Whether a text is sound RON but has no such field, and so is some other kind of file.
pub fn lacks_field(text: &str, name: &str) -> bool {
    let fields = parse_entries(Node(skip_comments(text)).split_word().1.0, true);
    fields.is_some_and(|fields| fields.iter().all(|(key, _)| key != name))
}

/// One line to go at the end of a record. Its last letter shows that it was written whole. Within
/// its quotes, that letter and all that take several bytes are escaped, so it can be torn anywhere.
pub fn addition(line: &str) -> String {
    let mut whole = ADDITION.to_owned();
    for letter in line.chars() {
        if letter.is_ascii() && letter != ';' {
            whole.push(letter);
        } else {
            whole.extend(letter.escape_unicode());
        }
    }
    whole + ";\n"
}

/// A record's text, and what has been added to it. A last addition that was cut short is left out.
pub fn split_additions(text: &str) -> (&str, Vec<&str>) {
    let (before, last) = text.rsplit_once('\n').unwrap_or((text, ""));
    let lines = text.lines().filter_map(|line| line.strip_prefix(ADDITION));
    (
        if last == "/" { before } else { text },
        lines.map_while(|line| line.trim_end().strip_suffix(';')).collect(),
    )
}

/// The same on every platform and in every release.
pub fn digest(texts: &[&str]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    texts.iter().for_each(|text| hasher.write(text.as_bytes()));
    hasher.finish().wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { found, known } => write!(
                f,
                "it was made by a newer Ninefold (format {found}; this one reads {known})"
            ),
            Self::UnknownRules(edition) => write!(
                f,
                "it was played under edition {edition} of the rules, which needs a newer Ninefold"
            ),
            Self::Damaged(cause) => {
                write!(f, "it is damaged ({})", cause.replace(char::is_control, " "))
            }
        }
    }
}
