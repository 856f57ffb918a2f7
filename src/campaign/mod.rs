//! A campaign being played: its progress, its company, and who goes on each mission.

mod difficulty;
mod progress;
mod service;
mod squad_selection;
#[cfg(test)]
mod tests;

pub use difficulty::{CampaignDifficulty, Opposition};
pub use progress::{Progress, Soldier};
pub use service::{Foe, Moment, Service};
pub use squad_selection::SquadSelection;
