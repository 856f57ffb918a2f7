//! The settings screen.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::settings::Quality;
use crate::gfx::Rect;
use crate::platform::FullScreen;
use crate::sound::Cue;
use crate::ui::theme::*;
use crate::ui::{Action, Bindings, Button, Gesture, Key};

const ROW: f32 = 37.0;

#[derive(Default)]
enum Page {
    #[default]
    General,
    Sound,
    Keys,
}

#[derive(Default)]
pub struct SettingsScreen {
    page: Page,
    /// The action that is waiting for a key.
    rebinding: Option<Action>,
}

/// The next larger choice, or else the first.
fn next_of(choices: &[u16], now: u16) -> u16 {
    choices.iter().copied().find(|&choice| choice > now).unwrap_or(choices[0])
}

fn on_off(is_on: bool) -> String {
    if is_on { "On" } else { "Off" }.to_owned()
}

/// The interface scales on offer: only those that would look different in this window.
fn scales_up_to(largest: u16) -> Vec<u16> {
    let mut scales =
        [80, 100, 125, 150, 200].map(|it: u16| it.min((largest / 5 * 5).max(100))).to_vec();
    scales.dedup();
    scales
}

impl SettingsScreen {
    fn general(&mut self, cx: &mut Context) -> Transition {
        let mut inside = cx.ui.dialog("Settings", 400.0, 8.0 * (ROW + 4.0) + GAP + CONTROL);
        let (ui, settings) = (&mut cx.ui, &mut cx.settings);
        let mut row = |label: &str, value: String, tip: &str| {
            ui.button(inside.take_top(ROW, 4.0), Button::new(label).value(value).tip(tip))
        };
        let scales = scales_up_to(cx.largest_scale);
        let scale = settings.interface_scale.min(scales[scales.len() - 1]);
        let tip = format!("This window has room for up to {}%.", scales[scales.len() - 1]);
        if row("Interface scale", format!("{scale}%"), &tip) {
            settings.interface_scale = next_of(&scales, scale);
        }
        if row("Animation speed", format!("{}%", settings.speed), "Any click skips an animation.") {
            settings.speed = next_of(&[50, 100, 200, 400], settings.speed);
        }
        let sound = if settings.muted { "Off…" } else { "On…" };
        if row("Sound", sound.to_owned(), "How loud the effects, the music and the ambience are.") {
            self.page = Page::Sound;
        }
        let camera = if settings.free_camera { "Free" } else { "Level" }.to_owned();
        settings.free_camera ^= row(
            "Camera",
            camera,
            "A free camera tumbles about every axis. Reset camera sets it upright again.",
        );
        settings.reduced_motion ^= row(
            "Reduced motion",
            on_off(settings.reduced_motion),
            "Nothing glides, hops or flies about.",
        );
        if row(
            "Graphics",
            format!("{:?}", settings.quality),
            "High always smooths edges and shadows. Medium does once the board is still. Low has no shadows.",
        ) {
            settings.quality = match settings.quality {
                Quality::Automatic => Quality::Low,
                Quality::Low => Quality::Medium,
                Quality::Medium => Quality::High,
                Quality::High => Quality::Automatic,
            };
        }
        let full_screen = Button::new("Full screen")
            .value(on_off(cx.full_screen.state == FullScreen::On))
            .tip("Fill the display.")
            .refused(cx.full_screen.refusal());
        if ui.button(inside.take_top(ROW, 4.0), full_screen) {
            cx.full_screen.flip();
        }
        let keys = Button::new("Keys").value("Change…").tip("Choose which key does what.");
        if ui.button(inside.take_top(ROW, 4.0), keys) {
            self.page = Page::Keys;
        }
        inside.take_top(GAP, 0.0);
        let done = inside.take_right(inside.size.x * 0.4, GAP);
        let transfer =
            Button::new("Export and import").tip("Everything that is stored, as one file.");
        let wants_transfer = ui.button(inside, transfer);
        if ui.keyed_button(done, Some(Key::Escape), Button::done().primary(true)) {
            Transition::Back
        } else if wants_transfer {
            Transition::Open(Destination::Transfer)
        } else {
            Transition::Stay
        }
    }

    fn sound(&mut self, cx: &mut Context) {
        let mut inside = cx.ui.dialog("Sound", 400.0, 4.0 * (ROW + 4.0) + GAP + CONTROL);
        let (ui, settings) = (&mut cx.ui, &mut cx.settings);
        let all = Button::new("All sound").value(on_off(!settings.muted)).tip("Off is silence.");
        settings.muted ^= ui.button(inside.take_top(ROW, 4.0), all);
        for (label, volume, sample, tip) in [
            ("Effects", &mut settings.volume, Some(Cue::Hit), "Steps, blows and buttons."),
            (
                "Music",
                &mut settings.music_volume,
                Some(Cue::Turn),
                "The phrases for a turn, a victory and a defeat.",
            ),
            (
                "Ambience",
                &mut settings.ambience_volume,
                None,
                "The wind, the water and the wildlife.",
            ),
        ] {
            let button = Button::new(label).value(format!("{volume}%")).tip(tip);
            if ui.button(inside.take_top(ROW, 4.0), button) {
                *volume = next_of(&[0, 20, 40, 60, 80, 100], *volume);
                cx.cues.extend(sample);
            }
        }
        inside.take_top(GAP, 0.0);
        self.way_back(cx, inside);
    }

    fn keys(&mut self, cx: &mut Context) {
        if let Some(action) = self.rebinding
            && let Some(gesture) = cx.ui.take(Some)
        {
            self.rebinding = None;
            if let Gesture::Key(key) = gesture
                && key != Key::Escape
                && !cx.settings.keys.bind(&cx.ui.input.layout, action, key)
            {
                cx.tell("That key has a fixed use, or cannot be bound");
            }
        }
        let (rows, height) = (Action::ALL.len().div_ceil(2), 31.0);
        let mut inside = cx.ui.dialog("Keys", 560.0, rows as f32 * (height + 3.0) + GAP + CONTROL);
        for pair in Action::ALL.chunks(2) {
            for (rect, &action) in inside.take_top(height, 3.0).columns(2, GAP).zip(pair) {
                let is_waiting = self.rebinding == Some(action);
                let key = if is_waiting { "press a key".to_owned() } else { cx.key_name(action) };
                if cx.ui.button(
                    rect,
                    Button::new(action.name())
                        .value(key)
                        .on(is_waiting)
                        .tip("Press this, and then the new key."),
                ) {
                    self.rebinding = Some(action);
                }
            }
        }
        inside.take_top(GAP, 0.0);
        if cx.ui.button(
            inside.take_right(inside.size.x / 2.0, GAP),
            Button::new("Use the usual keys").tip("Undo every change to the keys."),
        ) {
            cx.settings.keys = Bindings::default();
        }
        self.way_back(cx, inside);
    }

    fn way_back(&mut self, cx: &mut Context, place: Rect) {
        if cx.ui.keyed_button(place, Some(Key::Escape), Button::back().primary(true)) {
            self.page = Page::General;
        }
    }
}

impl Screen for SettingsScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        match self.page {
            Page::General => return self.general(cx),
            Page::Sound => self.sound(cx),
            Page::Keys => self.keys(cx),
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "settings" })
    }
}
