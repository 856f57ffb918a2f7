//! Input, and a small immediate-mode widget layer.

mod button;
mod card;
mod flow;
mod input;
mod keys;
pub mod theme;
mod typing;
mod widgets;

pub use button::Button;
pub use card::Card;
pub use flow::{Flow, next_of};
#[cfg(test)]
pub use input::Raw;
pub use input::{Drag, DragKind, Gesture, InputReader};
pub use keys::{Action, Bindings, DIGITS, Key, key_name};
pub use typing::Typing;
pub use widgets::Ui;
