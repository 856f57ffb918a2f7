//! A battle with its history: the command log, undo, saves and replays.

mod file;
mod launch;
mod replay;
mod session;
mod stored;
#[cfg(test)]
mod tests;

pub use file::RecordError;
pub use launch::Launch;
pub use replay::{Replay, Step};
pub use session::{Player, Session};
