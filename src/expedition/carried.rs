//! The content that a run began with, which is stored as its text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::formats::{Source, read_expedition, stock};
use crate::model::Expedition;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Carried(pub Arc<Expedition>);

impl PartialEq for Carried {
    fn eq(&self, other: &Self) -> bool {
        self.0.text == other.0.text
    }
}

impl Eq for Carried {}

impl From<Carried> for String {
    fn from(content: Carried) -> Self {
        content.0.text.clone()
    }
}

impl TryFrom<String> for Carried {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let stock = stock::expedition();
        if text == stock.text {
            return Ok(Self(stock));
        }
        let reading = read_expedition(&Source::new("its content", &text));
        let fault = || reading.findings.first().map(|it| it.headline()).unwrap_or_default();
        reading.expedition.clone().map(Self).ok_or_else(fault)
    }
}
