//! The stack of screens, and one frame of the game. Nothing here needs a window.

use glam::Vec2;
use serde_json::{Map, Value, json};

use super::context::Context;
use super::frame_times::FrameTimes;
use super::screen::{Destination, Opening, Screen, Transition};
use super::screens::battle::BattleScreen;
use super::screens::broken_map::BrokenMap;
use super::screens::campaign::CampaignScreen;
use super::screens::editor::Editor;
use super::screens::expedition::{ExpeditionScreen, battle_under_way};
use super::screens::help::Help;
use super::screens::live_reload::LiveReload;
use super::screens::load::LoadScreen;
use super::screens::map_list::MapList;
use super::screens::quit::ConfirmQuit;
use super::screens::replay_viewer::ReplayViewer;
use super::screens::resume::Resume;
use super::screens::settings::SettingsScreen;
use super::screens::skirmish::{BuySquad, Setup};
use super::screens::title::Title;
use super::screens::transfer::Transfer;
use crate::launch::Launch;
use crate::platform::{self, DiskFile, Sharing, Store};
use crate::session::Session;
use crate::sound::Cue;
use crate::ui::{Action, InputReader, Key};

/// Every screen is laid out to fit this many points.
const SMALLEST: Vec2 = Vec2::new(312.0, 540.0);
/// On a screen with more points than this, the interface grows.
const ROOMY: Vec2 = Vec2::new(1920.0, 1080.0);

pub struct App {
    pub cx: Context,
    pub reader: InputReader,
    pub has_quit: bool,
    pub frame_times: FrameTimes,
    screens: Vec<Box<dyn Screen>>,
    /// These two let a test tell when its input has been dealt with.
    gestures: u64,
    is_quiet: bool,
}

fn opened(
    screen: Result<impl Screen + 'static, String>,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    Some(Box::new(screen.map_err(|why| cx.warn(why)).ok()?))
}

fn from_address(fresh: Session, cx: &mut Context) -> Box<dyn Screen> {
    match cx.storage.battle_like(&fresh) {
        Some((autosave, stored)) if stored.has_begun() => {
            Box::new(Resume { fresh, stored, autosave })
        }
        unbegun => Box::new(BattleScreen::new(fresh, unbegun.map(|(autosave, _)| autosave), cx)),
    }
}

impl App {
    pub fn new(store: Box<dyn Store>, launch: Launch) -> Self {
        let mut app = Self {
            cx: Context::new(store),
            reader: InputReader::default(),
            has_quit: false,
            frame_times: FrameTimes::default(),
            screens: Vec::new(),
            gestures: 0,
            is_quiet: false,
        };
        if let Launch::Battle { is_3d: Some(is_3d), .. }
        | Launch::Address { is_3d: Some(is_3d), .. } = launch
        {
            app.cx.start_in_3d(is_3d);
        }
        let first = match launch {
            Launch::Menu => Destination::Title,
            Launch::Replay(replay) => Destination::ReplayViewer(Box::new(replay)),
            Launch::Battle { session, file, .. } => {
                Destination::LiveReload { session, file, is_trial: false }
            }
            Launch::Address { session, .. } => Destination::Address(session),
            Launch::Campaign(path) => Destination::Campaign(path),
            Launch::Expedition(code) => Destination::ExpeditionAsLeft(code),
            Launch::EditFile(path) => Destination::Editor(Opening::File(path)),
            Launch::EditCopy(source) => Destination::Editor(Opening::Copy(source)),
        };
        app.go(Transition::Replace(first));
        app
    }

    /// Quits, unless something cannot be written; then it asks.
    pub fn ask_to_quit(&mut self) {
        self.cx.storage.retry();
        if self.cx.storage.trouble().is_none() {
            self.has_quit = true;
        } else if !self.screens.last().is_some_and(|screen| screen.is_about_quitting()) {
            self.screens.push(Box::new(ConfirmQuit));
            self.cx.ui.end_screen();
            self.cx.is_busy = true;
        }
    }

    /// Opens what only a browser could lead to.
    #[cfg(test)]
    pub fn open(&mut self, destination: Destination) {
        self.go(Transition::Replace(destination));
    }

    fn go(&mut self, transition: Transition) {
        let destination = match transition {
            Transition::Stay => return,
            Transition::Quit => return self.ask_to_quit(),
            Transition::QuitAnyway => {
                self.has_quit = true;
                return;
            }
            Transition::Back => self.screens.pop().and(None),
            Transition::Open(destination) => Some(destination),
            Transition::Replace(destination) => {
                self.screens = vec![Box::new(Title::default())];
                Some(destination)
            }
        };
        let cx = &mut self.cx;
        let screen: Option<Box<dyn Screen>> = match destination {
            None | Some(Destination::Title) => None,
            Some(Destination::Setup) => Some(Box::new(Setup::new(cx))),
            Some(Destination::BuySquad(purchase, continued)) => {
                opened(BuySquad::new(*purchase, continued), cx)
            }
            Some(Destination::Campaign(path)) => {
                opened(CampaignScreen::open(cx, path.as_deref()), cx)
            }
            Some(Destination::Expedition(code)) => opened(ExpeditionScreen::open(cx, code), cx),
            Some(Destination::ExpeditionAsLeft(code)) => match battle_under_way(cx, code) {
                Some(session) => Some(Box::new(BattleScreen::new(session, None, cx))),
                None => opened(ExpeditionScreen::open(cx, code), cx),
            },
            Some(Destination::ExpeditionHelp) => Some(Box::new(Help::on_expeditions())),
            Some(Destination::Saves) => Some(Box::new(LoadScreen::of_saves(cx))),
            Some(Destination::Replays) => Some(Box::new(LoadScreen::of_replays(cx))),
            Some(Destination::Settings) => Some(Box::new(SettingsScreen::default())),
            Some(Destination::Transfer) => Some(Box::new(Transfer::default())),
            Some(Destination::Address(session)) => Some(from_address(*session, cx)),
            Some(Destination::Help) => Some(Box::new(Help::default())),
            Some(Destination::Battle { session, autosave }) => {
                Some(Box::new(BattleScreen::new(*session, autosave, cx)))
            }
            Some(Destination::ReplayViewer(replay)) => Some(Box::new(ReplayViewer::new(*replay))),
            Some(Destination::LiveReload { session, file, is_trial }) => {
                Some(Box::new(LiveReload::new(*session, file, is_trial, cx)))
            }
            Some(Destination::MapList) => Some(Box::new(MapList::new(cx))),
            Some(Destination::Editor(opening)) => Some(match Editor::open(opening.clone(), cx) {
                Ok(editor) => Box::new(editor),
                Err(error) => Box::new(BrokenMap::new(opening, error, cx)),
            }),
        };
        self.screens.extend(screen);
        cx.ui.end_screen();
        cx.is_busy = true;
    }

    /// Runs a frame in a window of `pixels`, on a display with `density` pixels to a point.
    pub fn frame(&mut self, pixels: Vec2, density: f32, seconds: f32) {
        let (cx, pixels) = (&mut self.cx, pixels.max(Vec2::ONE));
        let natural = density.max((pixels / ROOMY).min_element());
        let largest = (pixels / SMALLEST).min_element();
        let scale = (natural * f32::from(cx.settings.interface_scale) / 100.0).min(largest);
        cx.largest_scale = (largest / natural * 100.0).round() as u16;
        let input = self.reader.next_frame(scale, seconds);
        // Input acts on this frame's layout, so its result needs one more frame to show.
        let has_input =
            input.gesture.is_some() || input.has_pointer_moved || !input.drags.is_empty();
        // After a pause, animations carry on from where they were.
        cx.seconds = seconds.min(if cx.is_busy { 0.25 } else { 0.016 });
        (cx.world, cx.is_busy) = (None, has_input || self.reader.is_waiting());
        cx.cues.clear();
        self.gestures += u64::from(input.gesture.is_some());
        self.is_quiet = !cx.is_busy;
        cx.ui.begin(input, pixels / scale, scale);

        let bottom = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let (top, mut transition) = (self.screens.len() - 1, Transition::Stay);
        for (index, screen) in self.screens.iter_mut().enumerate().skip(bottom) {
            cx.ui.is_inert = index < top;
            transition = screen.frame(cx);
        }
        if cx.take_action(Action::Mute) {
            cx.settings.muted ^= true;
            cx.tell(if cx.settings.muted { "Sound is off" } else { "Sound is on" });
        }
        if let Some(why) = cx.ui.refusal.take() {
            cx.refuse(why);
        }
        if std::mem::take(&mut cx.ui.has_pressed) {
            cx.cues.push(Cue::Press);
        }
        match platform::browser().and_then(|browser| browser.take_sharing()) {
            Some(Sharing::Copied) => cx.tell("The link is ready to paste"),
            Some(Sharing::Refused) => cx.warn("The browser did not let Ninefold copy the link."),
            None => {}
        }
        cx.store_changed_settings();
        cx.tend_storage(seconds);
        self.frame_times.is_shown ^= cx.ui.take_key(&[Key::F3]);
        if self.frame_times.is_shown {
            self.frame_times.draw(&mut cx.ui);
        }
        cx.is_busy |= cx.notices.draw(&mut cx.ui, cx.seconds);
        cx.ui.finish();
        cx.is_busy |= cx.ui.painter.is_incomplete();
        self.go(transition);
    }

    pub fn watched_file(&mut self) -> Option<&mut DiskFile> {
        self.screens.last_mut()?.watched_file()
    }

    /// The top screen as data, with places in pixels.
    pub fn describe(&self) -> Value {
        let cx = &self.cx;
        let mut description = self.screens.last().map_or(Value::Null, |screen| screen.describe(cx));
        let place = |point: Vec2| json!((point * cx.ui.painter.scale()).round().to_array());
        let buttons: Map<String, Value> = cx
            .ui
            .buttons
            .iter()
            .map(|(label, rect)| (label.clone(), place(rect.centre())))
            .collect();
        description["buttons"] = buttons.into();
        description["gestures"] = self.gestures.into();
        description["is_quiet"] = self.is_quiet.into();
        description["pointer"] = cx.ui.input.pointer.map(place).into();
        description["notices"] = json!(cx.notices.texts());
        description
    }
}
