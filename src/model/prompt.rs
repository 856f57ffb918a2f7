//! What a map says to its player during the battle, and when.

use super::ability::AbilityKind;
use super::sign::Sign;
use crate::grid::Part;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub say: String,
    /// What to say instead to a player who is using a finger.
    pub touch: Option<String>,
    /// With none, it follows the prompt before it.
    pub when: Option<Sign>,
    /// With none, it lasts for one turn.
    pub until: Option<Sign>,
    pub button: Option<PromptButton>,
    pub marks: Vec<Part>,
}

/// A button that a prompt can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptButton {
    Attack,
    Ability(AbilityKind),
    Door,
    Claim,
    EndTurn,
    Undo,
    View,
    Ruler,
    Threats,
}
