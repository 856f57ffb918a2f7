//! Campaign files.

mod chart;
pub mod enlist;
mod foes;
pub mod pack;
pub mod read;
#[cfg(test)]
mod tests;
pub mod upgrades;
