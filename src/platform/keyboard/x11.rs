//! On X11 miniquad names a key by its cap in the first layout, and has no name for `é` or `ж`. So
//! Xlib is asked for a copy of each key event, which says where the key is.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_uint};
use std::mem::zeroed;
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, PoisonError};

use x11_dl::xlib::{
    Display, KeyPress, KeyRelease, Mod5Mask, XEvent, XKeyEvent, XkbStateRec, xEvent,
};
use xkbcommon_dl::{self as xkb, XkbCommon, keysyms};

use super::dead_keys::Composer;
use super::{Caps, KeyDetails, SCAN_CODES, SystemKeyboard};
use crate::platform::window::xlib::{Connection, decode_as_usual};

/// A key's code is its scan code and this.
const FIRST_CODE: u8 = 8;
const ALT_GR_MASK: c_uint = Mod5Mask;
/// Where an event's state says which of the user's layouts is in use.
const LAYOUT_SHIFT: c_uint = 13;
const CORE_KEYBOARD: c_uint = 0x100;

struct Copied(XKeyEvent);

// SAFETY: its display is followed only on the window's thread.
unsafe impl Send for Copied {}

/// The key events that Xlib has read, and miniquad has yet to report.
fn copies() -> MutexGuard<'static, VecDeque<Copied>> {
    static COPIES: Mutex<VecDeque<Copied>> = Mutex::new(VecDeque::new());
    COPIES.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" fn copy(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: these are Xlib's own arguments, passed on; it makes `event` a key event.
    unsafe {
        let is_kept = decode_as_usual(display, event, wire);
        if is_kept {
            copies().push_back(Copied((*event).key));
        }
        is_kept.into()
    }
}

/// Matches no event, so that Xlib shows it all that are waiting.
unsafe extern "C" fn count_keys(_: *mut Display, event: *mut XEvent, count: *mut c_char) -> c_int {
    // SAFETY: `count` is the one that `catch_up` passed.
    unsafe {
        *count.cast::<usize>() += usize::from([KeyPress, KeyRelease].contains(&(*event).type_));
    }
    0
}

struct X11Keyboard {
    server: Connection,
    composer: Option<Composer>,
    common: &'static XkbCommon,
}

/// Call it once, on the window's thread, when the window is open.
pub fn system_keyboard() -> Option<Box<dyn SystemKeyboard>> {
    let (server, common) = (Connection::current()?, xkb::xkbcommon_option()?);
    server.intercept(&[KeyPress, KeyRelease], copy);
    Some(Box::new(X11Keyboard { server, composer: Composer::new(), common }))
}

impl X11Keyboard {
    fn cap(&self, scan_code: u8, layout: u8) -> Option<char> {
        let (code, state) = (scan_code + FIRST_CODE, c_uint::from(layout) << LAYOUT_SHIFT);
        let mut keysym = 0;
        // SAFETY: the display is open, and this is its thread.
        unsafe {
            (self.server.x.XkbLookupKeySym)(self.server.display, code, state, &mut 0, &mut keysym)
        };
        match keysym as u32 {
            keysyms::dead_grave => Some('`'),
            keysyms::dead_acute => Some('´'),
            keysyms::dead_circumflex => Some('^'),
            keysyms::dead_tilde => Some('~'),
            keysyms::dead_diaeresis => Some('¨'),
            // SAFETY: any number may be asked about.
            other => char::from_u32(unsafe { (self.common.xkb_keysym_to_utf32)(other) }),
        }
    }
}

impl SystemKeyboard for X11Keyboard {
    fn caps(&self) -> Caps {
        // SAFETY: the display is open, and the state is plain numbers.
        let state = unsafe {
            let mut state: XkbStateRec = zeroed();
            (self.server.x.XkbGetState)(self.server.display, CORE_KEYBOARD, &mut state);
            state
        };
        SCAN_CODES.map(|code| self.cap(code, state.group))
    }

    fn next_key(&mut self) -> KeyDetails {
        let Some(Copied(mut event)) = copies().pop_front() else { return KeyDetails::default() };
        let mut keysym = 0;
        // SAFETY: it is an event of the open display, and no text is asked for.
        unsafe {
            (self.server.x.XLookupString)(&mut event, null_mut(), 0, &mut keysym, null_mut())
        };
        let composer = self.composer.as_mut().filter(|_| event.type_ == KeyPress);
        KeyDetails {
            place: SCAN_CODES.iter().position(|&it| c_uint::from(it + FIRST_CODE) == event.keycode),
            has_alt_gr: event.state & ALT_GR_MASK != 0,
            composed: composer.and_then(|composer| composer.feed(keysym as u32)),
        }
    }

    /// miniquad throws events away while it waits for the clipboard. The keys among them are put back.
    fn catch_up(&mut self) {
        if copies().is_empty() {
            return;
        }
        let mut waiting = 0usize;
        let (Connection { x, display, .. }, count) = (&self.server, (&raw mut waiting).cast());
        // SAFETY: the display is open, and no event is taken.
        unsafe { (x.XCheckIfEvent)(*display, &mut zeroed(), Some(count_keys), count) };
        let lost: Vec<XKeyEvent> = copies().iter().rev().skip(waiting).map(|it| it.0).collect();
        for event in lost {
            // SAFETY: it is an event of the open display. It goes to the head of the queue.
            unsafe { (x.XPutBackEvent)(*display, &mut event.into()) };
        }
    }

    fn drop_accent(&mut self) {
        if let Some(composer) = &mut self.composer {
            composer.reset();
        }
    }
}
