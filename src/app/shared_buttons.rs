//! The buttons that lead to the same place from several screens.

use crate::ui::Button;

pub fn load() -> Button {
    Button::new("Load").tip("Open a named save, or an unfinished battle.")
}

pub fn settings() -> Button {
    Button::new("Settings").tip("Scale, speed, sound, graphics and keys.")
}

pub fn help() -> Button {
    Button::new("Help").tip("The rules in brief, and the controls.")
}
