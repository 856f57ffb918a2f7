//! A map's unsaved changes, put by so that they outlive a crash or a closed tab.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::formats::versioned::{self, RecordError};
use crate::formats::{Encoding, Splices};

const VERSION: u32 = 2;

/// Where a map is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    Nowhere,
    File(String),
    Kept(String),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unsaved {
    version: u32,
    pub place: Whereabouts,
    /// A digest of the text that the changes were made to.
    base: u64,
    pub text: String,
    /// The name of the file that a browser was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upload: Option<String>,
    /// A line break in the map's own encoding, from which that can be told again.
    #[serde(default)]
    line_break: Vec<u8>,
}

impl Unsaved {
    pub fn new(place: Whereabouts, base: &str, text: &str, encoding: Encoding) -> Self {
        let (base, text) = (versioned::digest(&[base]), text.to_owned());
        Self {
            version: VERSION,
            place,
            base,
            text,
            upload: None,
            line_break: encoding.encode("\n"),
        }
    }

    pub fn encoding(&self) -> Encoding {
        Encoding::of(&self.line_break)
    }

    pub fn began_with(&self, text: &str) -> bool {
        self.base == versioned::digest(&[text])
    }

    pub fn to_text(&self) -> String {
        versioned::write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let (text, additions) = versioned::split_additions(text);
        let mut work: Self = versioned::read(text, VERSION)?;
        let damaged = || RecordError::Damaged("a change does not fit its text".to_owned());
        for line in additions {
            let splices: Vec<(usize, usize, String)> =
                ron::from_str(line).map_err(|_| damaged())?;
            for (start, end, new) in splices.into_iter().rev() {
                work.text.get(start..end).ok_or_else(damaged)?;
                work.text.replace_range(start..end, &new);
            }
        }
        Ok(work)
    }

    /// What to add to the stored work, when its text has been changed so.
    pub fn addition(splices: &Splices) -> String {
        let splice = |(range, new): &(Range<usize>, String)| {
            format!("({},{},{})", range.start, range.end, versioned::write(new).trim_end())
        };
        versioned::addition(&format!(
            "[{}]",
            Vec::from_iter(splices.all().iter().map(splice)).join(",")
        ))
    }
}
