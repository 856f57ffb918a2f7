//! A battle with its history: the command log, undo, saves and replays.

mod file;
mod launch;
mod replay;
mod session;
mod stored;
#[cfg(test)]
mod tests;
mod unsaved;
mod versioned;

pub use launch::Launch;
pub use replay::{Replay, Step};
pub use session::{Player, Session};
pub use unsaved::{Unsaved, Whereabouts};
pub use versioned::RecordError;
