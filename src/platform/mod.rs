//! All that differs between the desktop and the browser: storage, sound and entropy.

mod dead_keys;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod disk_file;
mod idle;
#[cfg(test)]
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod named;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
mod text_input;
#[cfg(target_arch = "wasm32")]
mod web;

pub use dead_keys::*;
pub use idle::*;
pub use text_input::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {desktop::*, disk_file::*, named::*, speaker::*};

/// Where things are kept. Each shelf holds texts by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Settings,
    Autosaves,
    Saves,
    Replays,
    Maps,
    /// The editor's unsaved work.
    Drafts,
    Campaigns,
}

impl Shelf {
    const fn folder(self) -> &'static str {
        ["settings", "autosaves", "saves", "replays", "maps", "drafts", "campaigns"][self as usize]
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

    /// The file that a text is kept in, if it is kept in one.
    fn file(&self, _shelf: Shelf, _name: &str) -> Option<std::path::PathBuf> {
        None
    }
}

pub trait Browser {
    /// Lets the player choose a file, which `take_file` gives once it has been read.
    fn ask_for_file(&self);
    /// A name and the contents, of which no more than 16 MiB and a byte are read.
    fn take_file(&self) -> Option<(String, Vec<u8>)>;
    fn download(&self, name: &str, contents: &[u8]);
    /// Hands the player this page's address, with `fragment` after a `#`.
    fn share(&self, fragment: &str);
    /// Asks for a line of text in the browser's own way, which brings up a phone's keyboard.
    fn prompt(&self, text: &str) -> Option<String>;
}
