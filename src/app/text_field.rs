//! Connects the text field, if one is open, to the system's clipboard and keyboard.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::window;

use super::stack::App;
use crate::platform;

const LONGEST_PASTE: usize = 20_000;

#[derive(Default)]
pub struct TextField {
    input: platform::TextInput,
    /// What the keys that are still down have copied.
    copied: Option<String>,
    is_input_method_on: Option<bool>,
}

impl TextField {
    pub fn serve(&mut self, app: &mut App) {
        let field = app.cx.ui.field.take();
        let is_open = field.is_some();
        self.input.offer(field.as_ref().map(|field| field.selection.as_str()));
        // A page may use the clipboard only as the keys go down, so there the browser does it.
        if platform::IS_WEB {
            return;
        }
        // Windows' input method would take the letters that are shortcuts.
        if self.is_input_method_on.replace(is_open) != Some(is_open) {
            window::set_ime_enabled(is_open);
        }
        // macroquad's own widgets empty the clipboard in every frame in which these keys are down.
        let is_down = |key: &KeyCode| is_key_down(*key) || is_key_pressed(*key);
        self.copied.take_if(|_| ![KeyCode::C, KeyCode::X].iter().any(is_down));
        let field = field.unwrap_or_default();
        self.copied = field.copied.or(app.cx.copied.take()).or(self.copied.take());
        if let Some(text) = &self.copied {
            window::clipboard_set(text);
        }
        if field.wants_paste {
            let text = window::clipboard_get().unwrap_or_default();
            app.reader.paste(&text.chars().take(LONGEST_PASTE).collect::<String>());
        }
        app.reader.end_frame(is_open);
    }
}
