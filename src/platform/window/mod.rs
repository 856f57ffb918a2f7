//! What miniquad does not tell of the window, or gets wrong, asked of each platform directly.

#[cfg(any(windows, test))]
mod mouse_capture;
mod native;
#[cfg(any(windows, target_os = "linux"))]
mod opening_size;

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(target_os = "linux")]
pub(super) mod xlib;

pub use native::*;
pub use system::{native_window, prepare_window};

/// Tells the player why there will be no window.
pub fn report_no_window(why: &str) {
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let need = if is_wayland { "; under Wayland the game needs XWayland" } else { "" };
    let text = format!(
        "cannot open a window ({why}){need}; `ninefold --help` lists the commands that need no display"
    );
    eprintln!("ninefold: {text}");
    #[cfg(windows)]
    system::alert_without_console(&text);
}
