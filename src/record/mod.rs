//! A battle with its history: the command log, undo, saves and replays.

mod chronicle;
mod file;
mod launch;
mod muster;
mod posting;
mod progress;
mod replay;
mod session;
mod stored;
#[cfg(test)]
mod tests;
mod unsaved;
mod versioned;

pub use chronicle::Chronicle;
pub use launch::Launch;
pub use muster::Muster;
pub use progress::{Progress, Soldier};
pub use replay::{Replay, Step};
pub use session::{Player, Session};
pub use unsaved::{Unsaved, Whereabouts};
pub use versioned::RecordError;
