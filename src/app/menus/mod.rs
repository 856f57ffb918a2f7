//! The screens outside a battle.

mod help;
mod options;
mod shelves;
mod title;
mod workshop;

pub use help::Help;
pub use options::Options;
pub use shelves::Shelves;
pub use title::Title;
pub use workshop::Workshop;
