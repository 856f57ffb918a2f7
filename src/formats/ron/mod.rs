//! RON as people type it: read with positions, and changed without disturbing comments.

pub mod patch;
pub mod reader;
pub mod syntax;
mod syntax_errors;
pub mod write;
