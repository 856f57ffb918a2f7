//! All that differs between the desktop and the browser: storage, sound and entropy.

#[cfg(any(test, target_arch = "wasm32"))]
mod browser_items;
#[cfg(not(target_arch = "wasm32"))]
mod data_folder;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod disk_file;
#[cfg(not(target_arch = "wasm32"))]
mod file_names;
pub mod fonts;
mod heap;
mod idle;
mod keyboard;
#[cfg(any(test, fuzzing))]
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod named;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
mod store;
mod text_input;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

pub use heap::*;
pub use idle::*;
pub use keyboard::*;
pub use store::*;
pub use text_input::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
pub use window::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {data_folder::*, desktop::*, disk_file::*, named::*, speaker::*};

/// Only a browser takes the graphics away, and gives them back empty.
#[cfg(not(target_arch = "wasm32"))]
pub fn take_graphics_restored() -> bool {
    false
}

/// What came of putting a link on the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub enum Sharing {
    Copied,
    Refused,
}

pub trait Browser {
    /// Lets the player choose a file, which `take_file` gives once it has been read.
    fn ask_for_file(&self, limit: usize);
    /// A name and the contents, of which no more than the limit and a byte are read.
    fn take_file(&self) -> Option<(String, Vec<u8>)>;
    fn download(&self, name: &str, contents: &[u8]);
    /// Hands the player this page's address, with `fragment` after a `#`.
    fn share(&self, fragment: &str);
    /// What came of `share`, once that is known.
    fn take_sharing(&self) -> Option<Sharing>;
    /// Asks for a line of text in the browser's own way, which brings up a phone's keyboard.
    fn prompt(&self, text: &str) -> Option<String>;
}
