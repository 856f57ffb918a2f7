//! The game: a stack of screens in a window.

mod audio;
mod board_view;
mod broken_file;
mod chart;
mod computer;
mod context;
mod frame_times;
mod full_screen;
mod hand_over;
mod held_buttons;
mod map_preview;
mod notices;
mod pace;
mod relic_emblems;
mod relics;
mod run_words;
mod screen;
mod screen_menu;
mod screens;
mod settings;
mod shared_buttons;
mod soldier_card;
mod stack;
mod stored_list;
#[cfg(test)]
mod tests;
mod text_field;
mod window;
mod window_icon;
mod words;

pub use window::open;
