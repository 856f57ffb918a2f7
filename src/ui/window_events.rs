//! Hears the window's events, and queues them for the input reader.

use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::input::{InputReader, Raw};
use super::keys::Key;

impl EventHandler for InputReader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Raw::Moved(Vec2::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Raw::Wheel(y));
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
        self.compose();
        self.push(if is_repeat {
            Raw::KeyRepeated(key, modifiers)
        } else {
            Raw::KeyDown(key, modifiers)
        });
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.push(Raw::KeyUp(key));
    }

    fn window_minimized_event(&mut self) {
        self.push(Raw::LostFocus);
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        // Windows reports AltGr as Control with Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut && letter != '\t' {
            self.push(Raw::Typed(letter));
        }
    }
}
