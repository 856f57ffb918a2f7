//! A map's unsaved changes, put by so that they outlive a crash or a closed tab.

use serde::{Deserialize, Serialize};

use crate::formats::versioned::{self, RecordError};

const VERSION: u32 = 1;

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
}

impl Unsaved {
    pub fn new(place: Whereabouts, base: &str, text: &str) -> Self {
        Self { version: VERSION, place, base: versioned::digest(&[base]), text: text.to_owned() }
    }

    pub fn began_with(&self, text: &str) -> bool {
        self.base == versioned::digest(&[text])
    }

    pub fn to_text(&self) -> String {
        versioned::write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        versioned::read(text, VERSION)
    }
}
