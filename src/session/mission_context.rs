//! What ties a battle to a campaign.

use serde::{Deserialize, Serialize};

/// It holds all that recording a victory needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissionContext {
    /// The campaign's name, and its file unless it is built in.
    pub campaign: String,
    pub path: Option<String>,
    pub mission: String,
    /// How many missions had been won when it began.
    pub after: usize,
    /// Each soldier's unit number, name and class.
    pub squad: Vec<(u16, String, String)>,
}
