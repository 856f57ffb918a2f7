//! Why an edit is refused.

use std::fmt;

use crate::formats::{Diagnostic, WIDEST};
use crate::grid::{Face, Part};

#[derive(Debug, PartialEq, Eq)]
pub enum EditError {
    /// The board would be too small or too large.
    Size,
    /// A prompt begins or ends when a unit comes near a face that would go.
    PromptWaitsAt(Face),
    /// A unit that would stay has orders to go to a face that would go.
    OrdersLeadTo(Face),
    /// A trigger, counted from 0, names a place that would go.
    TriggerNames {
        trigger: usize,
        at: Part,
    },
    /// The changed map would not read.
    Invalid(Box<Diagnostic>),
    Unwritable,
}

impl From<Box<Diagnostic>> for EditError {
    fn from(fault: Box<Diagnostic>) -> Self {
        Self::Invalid(fault)
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a map has from 1 to {WIDEST} rows and columns"),
            Self::PromptWaitsAt(face) => write!(
                f,
                "a prompt waits for a unit to come near ({face}). Change it in the map's text first"
            ),
            Self::OrdersLeadTo(face) => {
                write!(f, "a unit has orders to go to ({face}). Change them first")
            }

            Self::TriggerNames { trigger, at } => {
                write!(f, "trigger {} names ({at}), which would go. Change it first", trigger + 1)
            }
            Self::Invalid(fault) => f.write_str(&fault.cause),
            Self::Unwritable => f.write_str("the map cannot be rewritten"),
        }
    }
}
