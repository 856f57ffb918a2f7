//! What every screen works with.

use super::full_screen::FullScreenSwitch;
use super::notices::Notices;
use super::settings::Settings;
use super::words::capitalised;
use crate::gfx::{Rect, World};
use crate::platform::{self, Store};
use crate::sound::{Ambience, Cue};
use crate::storage::{Entry, Error, Storage, Trouble};
use crate::ui::{Action, Button, Key, Ui};

const RETRY_SECONDS: f32 = 1.5;

pub struct Context {
    pub ui: Ui,
    pub settings: Settings,
    pub storage: Storage,
    pub full_screen: FullScreenSwitch,
    /// Since the last frame.
    pub seconds: f32,
    /// The board to draw under the interface.
    pub world: Option<World>,
    /// The sounds to start this frame.
    pub cues: Vec<Cue>,
    /// That of the last board shown, which goes on behind screens that have none.
    pub ambience: Option<Ambience>,
    /// What a button has copied, for the desktop's clipboard.
    pub copied: Option<String>,
    /// Set by whatever needs another frame, even if there is no input.
    pub is_busy: bool,
    pub notices: Notices,
    /// The largest interface scale that the window has room for, in percent.
    pub largest_scale: u16,
    /// The settings as they were last handed to storage.
    stored_settings: Settings,
    told_trouble: Option<Trouble>,
    seconds_since_retry: f32,
}

/// Seconds since 1970.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}

/// Such as "The settings and the replay of “The Ford”".
pub fn unwritten_in_words(trouble: &Trouble) -> String {
    let mut things: Vec<String> = trouble.unwritten.iter().map(Entry::in_words).collect();
    things.dedup();
    if things.len() > 3 {
        let more = things.split_off(2).len();
        things.push(format!("{more} more things"));
    }
    let last = things.pop().unwrap_or_default();
    capitalised(&if things.is_empty() { last } else { format!("{} and {last}", things.join(", ")) })
}

fn trouble_in_words(trouble: &Trouble) -> String {
    let (why, what) = (&trouble.cause, unwritten_in_words(trouble));
    format!("Cannot save: {why}. {what} would not survive a crash. Ninefold keeps trying.")
}

impl Context {
    pub fn new(store: Box<dyn Store>) -> Self {
        let mut cx = Self {
            ui: Ui::new(),
            settings: Settings::default(),
            storage: Storage::new(store),
            full_screen: FullScreenSwitch::default(),
            seconds: 0.0,
            world: None,
            cues: Vec::new(),
            ambience: None,
            copied: None,
            is_busy: false,
            largest_scale: 100,
            stored_settings: Settings::default(),
            told_trouble: None,
            seconds_since_retry: 0.0,
            notices: Notices::default(),
        };
        cx.reload_settings();
        cx
    }

    pub fn reload_settings(&mut self) {
        match self.storage.settings::<Settings>() {
            Ok(stored) => (self.settings, self.stored_settings) = (stored.clone(), stored),
            Err(why @ Error::Store(_)) => self.warn(format!("Cannot read the settings: {why}.")),
            Err(why) => {
                let place = self.storage.settings_place();
                self.warn(format!("Cannot read the settings in {place}: {why}."));
            }
        }
    }

    /// Changes the view for this run, without storing that.
    pub fn start_in_3d(&mut self, is_3d: bool) {
        (self.settings.view_3d, self.stored_settings.view_3d) = (is_3d, is_3d);
    }

    pub fn store_changed_settings(&mut self) {
        if self.stored_settings == self.settings {
            return;
        }
        let after = self.settings.clone();
        let before = std::mem::replace(&mut self.stored_settings, after.clone());
        let change = move |stored: &mut Settings| stored.follow(&before, &after);
        if let Some(place) = self.storage.change_settings(change) {
            self.warn(format!("The damaged settings have been set aside, as {place}."));
        }
    }

    /// Tries failed writes again, and says when there are new ones, and when there are none left.
    pub fn tend_storage(&mut self, seconds: f32) {
        self.seconds_since_retry += seconds;
        if self.seconds_since_retry >= RETRY_SECONDS {
            self.seconds_since_retry = 0.0;
            self.storage.retry();
        }
        let trouble = self.storage.trouble().cloned();
        if trouble == self.told_trouble {
            return;
        }
        platform::announce_unwritten(trouble.is_some());
        let told = std::mem::replace(&mut self.told_trouble, trouble.clone());
        let old = told.as_ref().map(trouble_in_words);
        let new = trouble.as_ref().map(trouble_in_words);
        if old != new {
            if let Some(old) = old {
                self.notices.withdraw(&old);
            }
            match new {
                Some(text) => self.warn(text),
                None => self.tell("Saving works again, and everything is kept"),
            }
        }
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notices.add(&text.into(), false);
    }

    /// Says why something that the player asked for cannot be done.
    pub fn refuse(&mut self, why: impl ToString) {
        self.cues.push(Cue::Refusal);
        self.tell(why.to_string());
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.add(&text.into(), true);
    }

    /// Whether this frame's gesture is the key for `action`. It is used up if so.
    pub fn take_action(&mut self, action: Action) -> bool {
        self.ui.take_key(self.key_for(action).as_slice())
    }

    pub fn key(&self, action: Action) -> Key {
        self.settings.keys.key_on(&self.ui.input.layout, action)
    }

    /// With Control held, only the usual Control-Z means anything.
    fn key_for(&self, action: Action) -> Option<Key> {
        if self.ui.input.has_control {
            (action == Action::Undo).then_some(Key::Z)
        } else {
            Some(self.key(action))
        }
    }

    pub fn is_held(&self, action: Action) -> bool {
        !self.ui.is_inert && self.ui.input.held.contains(&self.key(action))
    }

    pub fn key_name(&self, action: Action) -> String {
        self.ui.input.layout.name(self.key(action))
    }

    /// A button that its key presses too.
    pub fn action_button(&mut self, rect: Rect, action: Action, button: Button) -> bool {
        let button = button.hint(self.key_name(action));
        self.ui.keyed_button(rect, self.key_for(action), button)
    }
}
