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
    /// Something cannot go, or lose its name, while something else names it.
    Needed {
        name: String,
        by: String,
    },
    NameTaken(String),
    /// A reinforcement has no such field.
    OnlyAtTheStart(&'static str),
    /// A copied unit's side, by its place in the order, has since gone.
    NoSuchSide(usize),
    Occupied(Part),
    NoFooting(Part),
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
            Self::PromptWaitsAt(face) => {
                write!(f, "a prompt waits for a unit to come near ({face}). Change it first")
            }
            Self::OrdersLeadTo(face) => {
                write!(f, "a unit has orders to go to ({face}). Change them first")
            }
            Self::TriggerNames { trigger, at } => {
                write!(f, "trigger {} names ({at}), which would go. Change it first", trigger + 1)
            }
            Self::Needed { name, by } => write!(f, "“{name}” is named by {by}. Change that first"),
            Self::NameTaken(name) => write!(f, "the name “{name}” is taken"),
            Self::OnlyAtTheStart(field) => write!(f, "the {field} must be there from the start"),
            Self::NoSuchSide(side) => {
                write!(f, "the copy has units of side {}, which has gone", side + 1)
            }
            Self::Occupied(at) => write!(f, "another unit stands on ({at})"),
            Self::NoFooting(at) => write!(f, "nobody can stand on ({at})"),
            Self::Invalid(fault) => f.write_str(&fault.cause),
            Self::Unwritable => f.write_str("the map cannot be rewritten"),
        }
    }
}
