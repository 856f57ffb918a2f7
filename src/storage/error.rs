//! Why something cannot be read, written or deleted.

use std::fmt;

use crate::expedition::{ChoiceError, CodeError};
use crate::formats::{Diagnostic, RecordError};
use crate::platform::StoreError;

#[derive(Debug)]
pub enum Error {
    /// The disk or the browser refused.
    Store(StoreError),
    Missing,
    /// A running copy of the game is still working on it.
    InUse,
    /// One of the game's own files is damaged, or from a later release.
    Record(RecordError),
    NotAnExport,
    ExportTooLarge,
    /// A file that people type has a fault.
    Text(Box<Diagnostic>),
    /// An expedition cannot be begun, or cannot take a choice.
    Code(CodeError),
    Choice(ChoiceError),
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl From<CodeError> for Error {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<ChoiceError> for Error {
    fn from(error: ChoiceError) -> Self {
        Self::Choice(error)
    }
}

impl From<Diagnostic> for Error {
    fn from(fault: Diagnostic) -> Self {
        Self::Text(Box::new(fault))
    }
}

impl From<Box<Diagnostic>> for Error {
    fn from(fault: Box<Diagnostic>) -> Self {
        Self::Text(fault)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Store(error) => error.fmt(f),
            Self::Missing => f.write_str("it is no longer there"),
            Self::InUse => f.write_str("it is still open, here or in another window"),
            Self::Record(error) => error.fmt(f),
            Self::NotAnExport => f.write_str("it is not a file that Export made"),
            Self::ExportTooLarge => f.write_str("an export holds at most 10,000 files and 256 MiB"),
            Self::Code(error) => error.fmt(f),
            Self::Choice(error) => error.fmt(f),
            Self::Text(fault) => f.write_str(&fault.headline()),
        }
    }
}
