//! What every screen works with.

use glam::Vec2;

use super::settings::Settings;
use super::tips;
use crate::gfx::{Rect, World};
use crate::platform::Store;
use crate::sound::Cue;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Key, Ui, key_name};

const LONGEST_NOTICE: usize = 500;

struct Notice {
    text: String,
    is_problem: bool,
    seconds_left: f32,
}

pub struct Context {
    pub ui: Ui,
    pub settings: Settings,
    pub store: Box<dyn Store>,
    /// Since the last frame.
    pub seconds: f32,
    /// The board to draw under the interface.
    pub world: Option<World>,
    /// The sounds to start this frame.
    pub cues: Vec<Cue>,
    /// Set by whatever needs another frame, even if there is no input.
    pub is_busy: bool,
    /// How far down the middle of the screen is taken this frame.
    pub notices_below: f32,
    /// The settings as stored. `None` if the stored ones could not be read, and so must be left alone.
    stored_settings: Option<Settings>,
    notices: Vec<Notice>,
}

/// Seconds since 1970.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}

impl Context {
    pub fn new(store: Box<dyn Store>) -> Self {
        let loaded = Settings::load(&*store);
        let (settings, stored_settings) = (loaded.clone().unwrap_or_default(), loaded.clone().ok());
        let mut cx = Self {
            ui: Ui::new(),
            settings,
            store,
            seconds: 0.0,
            world: None,
            cues: Vec::new(),
            is_busy: false,
            notices_below: 0.0,
            stored_settings,
            notices: Vec::new(),
        };
        cx.ui.usual_tip = tips::for_button;
        if let Err(why) = loaded {
            cx.warn(format!("Cannot read or save settings: {why}."));
        }
        cx
    }

    /// Changes the view for this run, without storing that.
    pub fn start_in_3d(&mut self, is_3d: bool) {
        self.stored_settings
            .iter_mut()
            .chain([&mut self.settings])
            .for_each(|it| it.view_3d = is_3d);
    }

    pub fn store_changed_settings(&mut self) {
        let Some(stored) = self.stored_settings.as_mut().filter(|it| **it != self.settings) else {
            return;
        };
        let before = std::mem::replace(stored, self.settings.clone());
        if let Err(why) = self.settings.save_changes(&before, &*self.store) {
            self.warn(format!("Cannot save settings: {why}."));
        }
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notify(text.into(), false);
    }

    /// Says why something that the player asked for cannot be done.
    pub fn refuse(&mut self, why: impl ToString) {
        self.cues.push(Cue::Refusal);
        self.tell(why.to_string());
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notify(text.into(), true);
    }

    fn notify(&mut self, text: String, is_problem: bool) {
        let text: String = text.chars().take(LONGEST_NOTICE).collect();
        self.notices.retain(|notice| notice.text != text && notice.is_problem);
        let seconds_left = 1.8 + text.len() as f32 * if is_problem { 0.08 } else { 0.03 };
        self.notices.push(Notice { text, is_problem, seconds_left });
    }

    pub fn notices(&self) -> Vec<&str> {
        self.notices.iter().map(|notice| notice.text.as_str()).collect()
    }

    /// How high something in the middle of the screen can go without covering the corners' panels.
    pub fn top_of_middle(&self) -> f32 {
        if self.ui.screen().size.x < 1100.0 { 128.0 } else { 14.0 }
    }

    pub fn draw_notices(&mut self) {
        self.notices.retain(|notice| notice.seconds_left > 0.0);
        let mut top = self.top_of_middle().max(std::mem::take(&mut self.notices_below));
        for notice in &mut self.notices {
            notice.seconds_left -= self.seconds;
            let mut card = Card::default();
            card.styled(&notice.text, BODY, if notice.is_problem { BAD } else { TEXT });
            let size = self.ui.card_size(&card, 440.0);
            self.ui.floating_card(
                &card,
                Rect { min: Vec2::new((self.ui.screen().size.x - size.x) / 2.0, top), size },
            );
            top += size.y + GAP;
            self.is_busy = true;
        }
    }

    /// Whether this frame's gesture is the key for `action`. It is used up if so.
    pub fn take_action(&mut self, action: Action) -> bool {
        self.ui.take_key(self.key_for(action).as_slice())
    }

    /// With Control held, only the usual Control-Z means anything.
    fn key_for(&self, action: Action) -> Option<Key> {
        if self.ui.input.has_control {
            (action == Action::Undo).then_some(Key::Z)
        } else {
            Some(self.settings.keys.key(action))
        }
    }

    pub fn is_held(&self, action: Action) -> bool {
        !self.ui.is_inert && self.ui.input.held.contains(&self.settings.keys.key(action))
    }

    pub fn key_name(&self, action: Action) -> String {
        key_name(self.settings.keys.key(action))
    }

    /// A button that its key presses too.
    pub fn action_button(&mut self, rect: Rect, action: Action, button: Button) -> bool {
        let button = button.hint(self.key_name(action));
        self.ui.keyed_button(rect, self.key_for(action), button)
    }
}
