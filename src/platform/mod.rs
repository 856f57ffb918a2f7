//! All that differs between the desktop and the browser: storage, sound and entropy.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod idle;
#[cfg(test)]
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;

pub use idle::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {desktop::*, speaker::*};

/// Where things are kept. Each shelf holds texts by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Settings,
    Autosaves,
    Saves,
    Replays,
}

impl Shelf {
    const fn folder(self) -> &'static str {
        ["settings", "autosaves", "saves", "replays"][self as usize]
    }
}

/// Somewhere to keep text between runs. Errors are sentences for the player.
pub trait Store {
    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<String>, String>;
    /// All or nothing: if it fails or is cut short, what was there before is still there.
    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), String>;
    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), String>;
    /// In no particular order.
    fn list(&self, shelf: Shelf) -> Result<Vec<String>, String>;
}
