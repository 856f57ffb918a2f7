//! A map's fields described as data, so that one inspector can show and change them all.
//!
//! `shape` is the vocabulary, and `map`, `sides` and `story` describe a file in it. An `Outline` is a file
//! read by that description, and `changes` rewrites its text. What is valid is still the reader's
//! to say.

mod changes;
mod fresh;
mod item;
mod map;
mod outline;
mod shape;
mod sides;
mod story;
#[cfg(test)]
mod tests;
mod words;

pub use fresh::Wanted;
pub use item::{Item, Path, Value};
pub use outline::Outline;
pub use shape::{Form, Need, PartKind, Role, Shape, Subject};
pub use words::Words;
