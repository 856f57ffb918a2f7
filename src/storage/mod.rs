//! The user's files.

mod unsaved_map;

pub use unsaved_map::{Unsaved, Whereabouts};
