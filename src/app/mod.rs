//! The game: a stack of screens in a window.

mod board_view;
mod broken_file;
mod computer;
mod context;
mod frame_times;
mod library;
mod map_preview;
mod screen;
mod screens;
mod settings;
mod stack;
#[cfg(test)]
mod tests;
mod tips;
mod window;
mod window_icon;
mod words;

pub use window::open;
