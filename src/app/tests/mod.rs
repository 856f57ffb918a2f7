//! The real screens, driven by raw input events with no window.

mod battle;
mod campaign;
mod campaign_files;
mod campaign_screens;
mod editor;
mod editor_insides;
mod editor_select;
mod editor_story;
mod expedition;
mod first_release;
mod fog;
mod kept_work;
mod layout;
mod legibility;
mod live;
mod monkey;
mod picking;
mod presses;
mod previews;
mod records;
mod skirmish;
mod speech;
mod transfer;
mod watchdog;
mod yards;

use std::path::{Path, PathBuf};

use glam::{Vec2, Vec3};
use macroquad::miniquad::{KeyMods, MouseButton, TouchPhase};
use serde_json::Value;

use super::stack::App;
use crate::grid::Part;
use crate::launch::Launch;
use crate::platform::memory::MemoryStore;
use crate::rules::testing::{scenario, stock_scenario};
use crate::session::{Player, Session};
use crate::ui::{Key, Raw};

struct Harness {
    app: App,
    store: MemoryStore,
    pixels: Vec2,
    density: f32,
    is_touch: bool,
}

impl Harness {
    fn new(launch: Launch, store: MemoryStore) -> Self {
        let app = App::new(Box::new(store.clone()), launch);
        let mut harness =
            Self { app, store, pixels: Vec2::new(1280.0, 800.0), density: 1.0, is_touch: false };
        harness.settle();
        harness
    }

    fn playing(session: Session) -> Self {
        Self::new(
            Launch::Battle { session: Box::new(session), is_3d: None, file: None },
            MemoryStore::default(),
        )
    }

    fn on_map(name: &str) -> Self {
        let scenario = stock_scenario(name);
        let players = Player::usual(scenario.config.sides.len());
        Self::playing(Session::new(scenario, players, 1))
    }

    fn on_field(more: &str, sides: &[&str]) -> Self {
        Self::playing(Session::new(
            scenario(&["......."; 7], more, sides),
            Player::usual(sides.len()),
            1,
        ))
    }

    fn resize(&mut self, width: f32, height: f32, density: f32) {
        (self.pixels, self.density) = (Vec2::new(width, height) * density, density);
        self.settle();
    }

    fn frame(&mut self) {
        self.app.frame(self.pixels, self.density, 0.2);
    }

    /// Runs until the input is used up, and a battle has come to rest on a human's turn.
    fn settle(&mut self) {
        for _ in 0..20_000 {
            self.frame();
            let state = self.state();
            let is_waiting = state["screen"] == "battle"
                && state["dialog"].is_null()
                && state["is_awaiting_orders"] == false;
            if state["is_quiet"] == true
                && !is_waiting
                && !self.app.cx.ui.is_timing_a_press()
                && (state["is_settled"] != false
                    || !state["dialog"].is_null()
                    || state["screen"] != "battle")
            {
                return self.frame();
            }
        }
        panic!("it never settled");
    }

    fn state(&self) -> Value {
        self.app.describe()
    }

    fn send(&mut self, events: &[Raw]) {
        events.iter().for_each(|&event| self.app.reader.push(event));
        self.settle();
    }

    fn click(&mut self, pixel: Vec2) {
        if self.is_touch {
            self.send(
                &[TouchPhase::Started, TouchPhase::Ended].map(|phase| Raw::Touch(phase, 0, pixel)),
            );
        } else {
            self.send(&[
                Raw::Moved(pixel),
                Raw::Pressed(MouseButton::Left, pixel),
                Raw::Released(MouseButton::Left, pixel),
            ]);
        }
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(&[Raw::KeyDown(key, KeyMods::default()), Raw::KeyUp(key)]);
        }
    }

    fn with_control(&mut self, key: Key) {
        self.send(&[Raw::KeyDown(key, KeyMods { ctrl: true, ..KeyMods::default() })]);
    }

    fn type_in(&mut self, text: &str) {
        self.send(&text.chars().map(Raw::Typed).collect::<Vec<_>>());
    }

    /// Saves a file the way that most text editors do, and lets the game notice.
    fn save_elsewhere(&mut self, path: &Path, text: &str) {
        std::fs::write(path.with_extension("new"), text).unwrap();
        std::fs::rename(path.with_extension("new"), path).unwrap();
        (0..2).for_each(|_| self.app.watched_file().unwrap().look());
        self.settle();
    }

    fn press(&mut self, label: &str) {
        let buttons = &self.state()["buttons"];
        assert!(!buttons[label].is_null(), "no {label:?} among {buttons}");
        self.click(pixel(&buttons[label]));
    }

    /// Where a part such as "3,2,N" is drawn.
    fn at(&self, part: &str) -> Vec2 {
        let world = self.app.cx.world.as_ref().unwrap();
        let point = world.viewpoint.look.point(&world.board, part.parse::<Part>().unwrap());
        world.viewpoint.project(point + Vec3::Y * 0.01).unwrap() * self.app.cx.ui.painter.scale()
    }

    fn hover(&mut self, part: &str) -> String {
        self.send(&[Raw::Moved(self.at(part))]);
        self.state()["card"].as_str().unwrap().to_owned()
    }

    fn click_on(&mut self, part: &str) {
        self.click(self.at(part));
    }

    fn unit(&self, id: u16) -> Value {
        self.state()["units"]
            .as_array()
            .unwrap()
            .iter()
            .find(|unit| unit["id"] == id)
            .cloned()
            .unwrap_or_default()
    }

    fn select(&mut self, id: u16) {
        self.click(pixel(&self.unit(id)["pixel"]));
        assert_eq!(self.state()["selected"], id);
    }

    fn end_turn(&mut self) {
        self.press("End turn");
        if self.state()["dialog"] == "EndTurn" {
            self.press("End turn anyway");
        }
    }

    #[track_caller]
    fn assert_says(&self, key: &str, words: &str) {
        let said = self.state()[key].to_string();
        assert!(said.contains(words), "{said}");
    }
}

fn pixel(value: &Value) -> Vec2 {
    Vec2::from([0, 1].map(|axis| value[axis].as_f64().unwrap() as f32))
}

fn file_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.ron");
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}
