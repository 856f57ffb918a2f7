//! The battle: command, check, events, apply.
//!
//! [`Battle`] is the truth and [`View`] is what one side knows. A [`Command`] is checked against
//! the view of the side that gives it. The battle then tells each side the [`Event`]s that it
//! witnessed, and a view is nothing but the sum of those, so it has no way to leak.

mod attack;
mod battle;
mod check;
mod command;
mod dice;
mod effects;
mod event;
mod field;
mod movement;
mod options;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod unit;
mod view;

#[cfg(test)]
pub use attack::Reason;
pub use attack::{Forecast, can_strike, forecast};
pub use battle::{Battle, Changes, Memory, Report, Snapshot};
pub use check::{check_order, check_ready};
pub use command::{Command, Order, Refusal};
pub use effects::{Effect, effects};
pub use event::{Event, Halt, Harm};
pub use field::Field;
pub use movement::{fresh_moves, is_held_at};
pub use options::{bolts, legal_orders};
pub use state::{BattleState, Ending, Outcome};
pub use unit::{Unit, UnitId};
pub use view::{Marker, View};
