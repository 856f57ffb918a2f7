//! Input, and a small immediate-mode widget layer.

mod card;
mod input;
mod keys;
pub mod theme;
mod widgets;

pub use card::Card;
pub use input::{Drag, DragKind, Gesture, Input, InputReader, Raw};
pub use keys::{Action, Bindings, Key, key_name};
pub use widgets::{Button, Ui};
