//! A campaign being played: its progress, its company, and who goes on each mission.

mod progress;
mod squad_selection;
#[cfg(test)]
mod tests;

pub use progress::{Progress, Soldier};
pub use squad_selection::SquadSelection;
