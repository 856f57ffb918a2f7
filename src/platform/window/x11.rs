//! The window on X11, and so under XWayland.

use std::ffi::{CStr, c_int, c_long};
use std::sync::atomic::{AtomicBool, Ordering};

use glam::Vec2;
use x11_dl::xinput2::{XIAllDevices, XIEventMask, XInput2};
use x11_dl::xlib::{
    ConfigureNotify, Display, EnterNotify, Expose, PropertyNotify, Window, XEvent, xEvent,
};

use super::native::{FullScreen, Mouse, NativeWindow, USUAL_WINDOW, UnknownWindow};
use super::opening_size::opening_size;
use super::xlib::{BUTTON_MASKS, Connection, decode_as_usual};

const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const SUPPORTED: &CStr = c"_NET_SUPPORTED";

/// The window was resized, uncovered or given a new state. miniquad takes such events off the queue
/// without a word, and the game would go to sleep on them.
static HAS_CHANGED: AtomicBool = AtomicBool::new(false);

struct X11Window {
    server: Connection,
    window: Window,
    can_fill_screen: bool,
}

/// Call it before the window opens. It gives the size to ask miniquad for.
pub fn prepare_window() -> Vec2 {
    let Some(server) = Connection::open() else { return USUAL_WINDOW };
    let room = match server.numbers(server.root, c"_NET_WORKAREA")[..] {
        // The work area leaves out panels, but spans every monitor.
        [_, _, width, height, ..] if width > 0 && height > 0 => {
            server.monitor().min(Vec2::new(width as f32, height as f32))
        }
        _ => server.monitor(),
    };
    let has_manager = !server.numbers(server.root, SUPPORTED).is_empty();
    opening_size(server.dots_per_inch().unwrap_or(96.0) / 96.0, room, has_manager)
}

/// Call it once, on the window's thread, when the window is open.
pub fn native_window() -> Box<dyn NativeWindow> {
    let found = Connection::current().and_then(|server| Some((server.own_window()?, server)));
    let Some((window, server)) = found else { return Box::new(UnknownWindow::default()) };
    ignore_raw_motion(&server);
    server.intercept(&[EnterNotify, ConfigureNotify, Expose, PropertyNotify], decode);
    // The game opens no dropped files, and miniquad would read each one whole.
    // SAFETY: the display and the window are open.
    unsafe { (server.x.XDeleteProperty)(server.display, window, server.atom(c"XdndAware")) };
    let can_fill_screen =
        server.numbers(server.root, SUPPORTED).contains(&server.atom(FULL_SCREEN));
    Box::new(X11Window { server, window, can_fill_screen })
}

/// miniquad listens to the mouse all over the screen, which would wake the game for nothing.
fn ignore_raw_motion(server: &Connection) {
    let mut nothing = 0;
    let mut mask = XIEventMask { deviceid: XIAllDevices, mask_len: 1, mask: &mut nothing };
    if let Ok(input) = XInput2::open() {
        // SAFETY: there is one mask, and it is as long as it says.
        unsafe { (input.XISelectEvents)(server.display, server.root, &mut mask, 1) };
    }
}

/// Sees events as Xlib reads them, and returns whether miniquad is to have them.
unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: these are Xlib's own arguments, passed on, and `crossing` is read only of a crossing.
    unsafe {
        let is_kept = decode_as_usual(display, event, wire);
        if is_kept && (*event).get_type() == EnterNotify {
            // macroquad reports the pointer's entering as a release, which would end a drag.
            return BUTTON_MASKS.iter().all(|mask| (*event).crossing.state & mask == 0).into();
        }
        HAS_CHANGED.store(true, Ordering::Relaxed);
        is_kept.into()
    }
}

impl NativeWindow for X11Window {
    fn full_screen(&self) -> FullScreen {
        if !self.can_fill_screen {
            return FullScreen::Unavailable("Full screen needs a window manager that offers it.");
        }
        self.server.numbers(self.window, STATE).contains(&self.server.atom(FULL_SCREEN)).into()
    }

    /// miniquad's way hides the window and shows it again, which forgets its size and place.
    fn set_full_screen(&self, is_on: bool) -> bool {
        let (state, from_an_application) = (self.server.atom(FULL_SCREEN) as c_long, 1);
        let request = [is_on.into(), state, 0, from_an_application, 0];
        self.server.ask_window_manager(self.window, STATE, request);
        true
    }

    /// A press makes the server follow the mouse for us, but macroquad undoes that every frame.
    fn mouse(&self) -> Option<Mouse> {
        // By the time that the answer comes, every earlier event has come too.
        self.server.mouse(self.window).filter(|_| !self.server.has_events())
    }

    fn has_events(&self) -> Option<bool> {
        Some(HAS_CHANGED.swap(false, Ordering::Relaxed) || self.server.has_events())
    }
}
