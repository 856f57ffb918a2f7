//! RON as people type it: read with positions, and changed without disturbing comments.

pub mod patch;
pub mod reader;
pub mod syntax;
pub mod write;
