//! The window on macOS.

use glam::Vec2;
use objc::runtime::Object;
use objc::{class, msg_send, sel, sel_impl};

use super::native::{FullScreen, NativeWindow, USUAL_WINDOW};

/// `NSWindowStyleMaskFullScreen`.
const FULL_SCREEN_STYLE: usize = 1 << 14;

struct MacWindow {
    view: *mut Object,
}

/// macOS counts in points, and itself keeps a new window within the screen.
pub fn prepare_window() -> Vec2 {
    USUAL_WINDOW
}

pub fn native_window() -> Box<dyn NativeWindow> {
    // SAFETY: these are AppKit's signatures, and a message to nil does nothing.
    unsafe {
        let context: *mut Object = msg_send![class!(NSOpenGLContext), currentContext];
        let view: *mut Object = msg_send![context, view];
        // The game opens no dropped files, and miniquad would read each one whole.
        let () = msg_send![view, unregisterDraggedTypes];
        Box::new(MacWindow { view })
    }
}

impl NativeWindow for MacWindow {
    fn full_screen(&self) -> FullScreen {
        // SAFETY: the view lasts as long as frames are drawn, and this is the main thread.
        let style: usize = unsafe {
            let window: *mut Object = msg_send![self.view, window];
            msg_send![window, styleMask]
        };
        (style & FULL_SCREEN_STYLE != 0).into()
    }

    fn set_full_screen(&self, _: bool) -> bool {
        false
    }

    /// miniquad turns vertical sync off here, and its blocking loop has no pacer in its place.
    fn shortest_frame(&self) -> Option<f64> {
        Some(1.0 / 60.0)
    }
}
