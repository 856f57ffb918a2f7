//! The file that expeditions are made from.

mod enemies;
pub mod read;
mod rewards;
pub mod squad;
#[cfg(test)]
mod tests;
mod values;
