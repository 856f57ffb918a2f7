//! What every file that the game stores for itself has in common: it is RON, with a `version`.
//! One that is large and changes often may end in additions, which are comments to other readers.

use std::fmt;
use std::hash::Hasher;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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

pub fn read<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: ron::error::SpannedError| {
        let cause: String = error.code.to_string().chars().take(120).collect();
        RecordError::Damaged(format!("line {}: {cause}", error.span.start.line))
    };
    match ron::from_str::<Header>(text).map_err(damaged)?.version {
        0 => Err(RecordError::Damaged("there is no version 0".to_owned())),
        found if found > known => Err(RecordError::Newer { found, known }),
        _ => ron::from_str(text).map_err(damaged),
    }
}

/// One line to go at the end of a record. Its last letter shows that it was written whole.
pub fn addition(line: &str) -> String {
    format!("{ADDITION}{line};\n")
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
