//! Input, and a small immediate-mode widget layer.

mod button;
mod card;
mod flow;
mod focus;
mod input;
mod keys;
pub mod materials;
mod placement;
mod stale_presses;
#[cfg(test)]
mod tests;
mod text_edit;
pub mod theme;
mod tooltip;
mod typing;
mod widgets;
mod window_events;

pub use button::Button;
pub use card::Card;
pub use flow::{Flow, next_of};
#[cfg(test)]
pub use input::Raw;
pub use input::{Drag, DragKind, Gesture, InputReader};
pub use keys::{Action, Bindings, DIGITS, Key, key_name};
pub use typing::Typing;
pub use widgets::Ui;
