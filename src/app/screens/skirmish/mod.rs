//! Setting up one battle.

mod buy_squad;
mod choices;
mod setup;

pub use buy_squad::BuySquad;
pub use setup::Setup;
