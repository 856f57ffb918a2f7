//! The canvas in its page. The other half is `web/screen.js`.

use glam::Vec2;

use super::native::{FullScreen, NativeWindow, USUAL_WINDOW};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn ninefold_watch_screen();
    safe fn ninefold_full_screen() -> i32;
    safe fn ninefold_set_full_screen(is_on: i32);
    safe fn ninefold_density() -> f32;
}

const ON: i32 = 1;
const UNSUPPORTED: i32 = 2;
const FORBIDDEN: i32 = 3;

struct Canvas;

/// The page sizes the canvas, whatever this says.
pub fn prepare_window() -> Vec2 {
    USUAL_WINDOW
}

pub fn native_window() -> Box<dyn NativeWindow> {
    ninefold_watch_screen();
    Box::new(Canvas)
}

impl NativeWindow for Canvas {
    fn full_screen(&self) -> FullScreen {
        match ninefold_full_screen() {
            UNSUPPORTED => FullScreen::Unavailable(
                "This browser has no full screen. On the home screen, the game opens without its bars.",
            ),
            FORBIDDEN => {
                FullScreen::Unavailable("The page around the game does not allow full screen.")
            }
            state => (state == ON).into(),
        }
    }

    fn set_full_screen(&self, is_on: bool) -> bool {
        ninefold_set_full_screen(is_on.into());
        true
    }

    fn density(&self) -> Option<f32> {
        Some(ninefold_density())
    }
}
