//! Input, and a small immediate-mode widget layer.

mod button;
mod card;
mod flow;
mod focus;
mod input;
mod input_reader;
mod key_layout;
mod keyboard;
#[cfg(test)]
mod keyboard_tests;
mod keys;
pub mod materials;
mod placement;
mod pointer;
mod stale_presses;
#[cfg(test)]
mod tests;
mod text_edit;
pub mod theme;
mod tooltip;
mod typing;
mod wheel;
#[cfg(test)]
mod wheel_tests;
mod widgets;
mod window_events;

pub use button::Button;
pub use card::Card;
pub use flow::{Flow, next_of};
pub use input::{Drag, DragKind, Gesture};
#[cfg(test)]
pub use input::{Input, Raw};
pub use input_reader::InputReader;
pub use keys::{Action, Bindings, DIGITS, Key};
pub use typing::Typing;
#[cfg(test)]
pub use wheel::Scroll;
pub use widgets::Ui;
