//! RON as people type it: read with positions, and changed without disturbing comments.

pub mod abridged;
pub mod folding;
pub mod patch;
pub mod reader;
pub mod splices;
pub mod syntax;
pub mod syntax_errors;
pub mod write;
