//! The game: a stack of screens in a window.

mod battle;
mod broken_file;
mod campaign;
mod computer;
mod context;
mod editor;
mod frame_times;
mod library;
mod live;
mod menus;
mod screen;
mod settings;
mod showcase;
mod skirmish;
mod stack;
mod table;
#[cfg(test)]
mod tests;
mod tips;
mod viewer;
mod window;
mod window_icon;
mod words;

pub use window::open;
