//! A battle with its history: the command log, undo, statistics, saves and replays.

mod battle_stats;
mod history;
mod leg;
mod mission_context;
mod referee;
mod replay;
mod stored;
mod tale;
#[cfg(test)]
mod tests;

pub use battle_stats::Deeds;
pub use history::{Player, Session};
pub use leg::Leg;
pub use mission_context::MissionContext;
pub use referee::Referee;
pub use replay::{Mismatch, Replay, Step, Verification};
pub use stored::Bookmark;
pub use tale::{Fall, Merit, Tale, Work};
