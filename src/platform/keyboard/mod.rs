//! What the system knows of the keyboard, and miniquad does not pass on.

#[cfg(target_os = "linux")]
mod dead_keys;
// Clippy checks these two on every platform.
#[cfg(any(target_os = "macos", clippy))]
#[cfg_attr(not(target_os = "macos"), allow(dead_code))]
mod macos;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(any(windows, clippy))]
#[cfg_attr(not(windows), allow(dead_code))]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use macos::system_keyboard;
#[cfg(target_arch = "wasm32")]
pub use web::system_keyboard;
#[cfg(windows)]
pub use windows::system_keyboard;
#[cfg(target_os = "linux")]
pub use x11::system_keyboard;

/// The keys that a layout rearranges, row by row, each by its cap on a US keyboard. A "place" is an
/// index into this.
pub const US_CAPS: &[u8; PLACES] = br"1234567890-=qwertyuiop[]asdfghjkl;'\zxcvbnm,./";
pub const PLACES: usize = 46;

/// A PC keyboard's own number for each place.
#[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code))]
#[rustfmt::skip]
const SCAN_CODES: [u8; PLACES] = [
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
    30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 43,
    44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
];

/// What the key in each place types by itself, where that is known.
pub type Caps = [Option<char>; PLACES];

/// Whose habits the window's events follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventSource {
    X11,
    Windows,
    MacOs,
    Browser,
}

impl Default for EventSource {
    fn default() -> Self {
        if cfg!(target_arch = "wasm32") {
            Self::Browser
        } else if cfg!(windows) {
            Self::Windows
        } else if cfg!(target_os = "macos") {
            Self::MacOs
        } else {
            Self::X11
        }
    }
}

/// What miniquad leaves out of a key event on X11.
#[derive(Clone, Debug, Default)]
pub struct KeyDetails {
    pub place: Option<usize>,
    pub has_alt_gr: bool,
    /// If the key is part of an accent, what it types instead: nothing, until the sequence ends.
    pub composed: Option<String>,
}

pub trait SystemKeyboard {
    /// By the layout that is in use now.
    fn caps(&self) -> Caps;

    /// Whether shortcuts are made with Cmd.
    fn is_apple(&self) -> bool {
        false
    }

    /// Call it for each press and each release that the window reports.
    fn next_key(&mut self) -> KeyDetails {
        KeyDetails::default()
    }

    /// Call it when a frame has finished with the clipboard.
    fn catch_up(&mut self) {}

    /// Whether an input method is in the middle of a word, with keys that the window reports too.
    fn is_composing(&self) -> bool {
        false
    }

    /// Forgets an accent that is waiting for its letter.
    fn drop_accent(&mut self) {}
}
