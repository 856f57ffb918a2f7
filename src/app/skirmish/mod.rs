//! Setting up one battle.

mod market;
mod order;
mod setup;

pub use market::Market;
pub use setup::Setup;
