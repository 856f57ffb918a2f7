//! Campaign files.

mod chart;
pub mod enlist;
pub mod pack;
pub mod read;
#[cfg(test)]
mod tests;
mod upgrades;
