//! What the game asks of an open window, on every platform.

use std::cell::Cell;

use glam::Vec2;

/// In points, where the screen has room.
pub const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 800.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FullScreen {
    #[default]
    Off,
    On,
    /// With the reason, for the player.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code))]
    Unavailable(&'static str),
}

impl From<bool> for FullScreen {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// The mouse as it is now, inside the window or out of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mouse {
    pub pixel: Vec2,
    /// Left, middle and right.
    pub is_down: [bool; 3],
}

/// Where a method gives `None`, the platform has nothing to add to what miniquad says.
pub trait NativeWindow {
    /// As it really is: the window manager or the browser may change it, or refuse to.
    fn full_screen(&self) -> FullScreen;

    /// Returns false if that is left to miniquad.
    fn set_full_screen(&self, is_on: bool) -> bool;

    /// Pixels to a point.
    fn density(&self) -> Option<f32> {
        None
    }

    /// Only where a drag goes unheard outside the window, and only if no event is on its way.
    fn mouse(&self) -> Option<Mouse> {
        None
    }

    /// Whether something has happened that needs a frame.
    fn has_events(&self) -> Option<bool> {
        None
    }

    /// The seconds that a frame must last, where frames do not wait for the display.
    fn shortest_frame(&self) -> Option<f64> {
        None
    }
}

/// A window that cannot be reached, and so is taken to do as it is asked.
#[derive(Default)]
#[cfg_attr(target_os = "macos", allow(dead_code))]
pub struct UnknownWindow {
    is_full_screen: Cell<bool>,
}

impl NativeWindow for UnknownWindow {
    fn full_screen(&self) -> FullScreen {
        self.is_full_screen.get().into()
    }

    fn set_full_screen(&self, is_on: bool) -> bool {
        self.is_full_screen.set(is_on);
        false
    }
}
