//! Campaign files.

pub mod enlist;
pub mod read;
#[cfg(test)]
mod tests;
mod upgrades;
