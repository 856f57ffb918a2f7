//! The battle: command, check, events, apply.
//!
//! [`Battle`] is the truth and [`View`] is what one side knows. A [`Command`] is checked against
//! the view of the side that gives it. The battle then tells each side the [`Event`]s that it
//! witnessed, and a view is nothing but the sum of those, so it has no way to leak.

mod abilities;
mod aftermath;
mod announcement;
mod attack;
mod battle;
mod command;
mod dice;
mod effect;
mod event;
mod field;
mod movement;
mod objectives;
mod orders;
mod refusal;
mod signs;
mod stances;
mod state;
mod status;
mod target;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod threats;
mod traces;
mod unit;
mod view;

pub use abilities::{Aim, Timing};
pub use aftermath::{hit_effects, rest};
pub use announcement::Announcement;
pub use attack::{Forecast, Reason, can_strike, forecast, is_sheltered};
pub use battle::{Battle, Blow, Changes, Fleeting, Memory, Report, Snapshot, Story};
pub use command::{Command, Order};
pub use effect::{Effect, Harm};
pub use event::{Event, Halt, Speech};
pub use field::Field;
pub use movement::{fresh_moves, is_held_at};
pub use objectives::{ObjectiveProgress, yard_points};
pub use orders::{check_order, check_ready, effects, legal_orders, legal_uses};
pub use refusal::Refusal;
pub use state::{BattleState, Ending, Outcome};
pub use status::Status;
pub use target::Target;
pub use threats::{Approach, Threat};
pub use traces::Trace;
pub use unit::{Unit, UnitId};
pub use view::{Marker, View};
