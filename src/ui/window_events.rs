//! Hears the window's events, and queues them for the input reader.

use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::input::Raw;
use super::input_reader::InputReader;
use super::keys::Key;
use super::wheel::Scroll;

impl EventHandler for InputReader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Raw::Moved(Vec2::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.push(Raw::Wheel(Scroll::from_window(self.wheel.source, x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Raw::Pressed(button, Vec2::new(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Raw::Released(button, Vec2::new(x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.push(Raw::Touch(phase, finger, Vec2::new(x, y)));
    }

    fn key_down_event(&mut self, key: Key, modifiers: KeyMods, is_repeat: bool) {
        let details = self.keyboard.next_details();
        if let Some(text) = &details.composed {
            self.retype(text);
        }
        let events = self.keyboard.press(key, &details, modifiers, is_repeat);
        self.push_all(events);
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        let events = self.keyboard.release(key);
        self.push_all(events);
    }

    fn window_minimized_event(&mut self) {
        self.keyboard.forget_held();
        self.push(Raw::LostFocus);
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        self.keyboard.note_text();
        // Windows reports AltGr as Control with Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut && letter != '\t' {
            self.push(Raw::Typed(letter));
        }
    }
}
