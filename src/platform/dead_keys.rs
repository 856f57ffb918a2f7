//! Dead keys and the Compose key on X11, where miniquad says nothing of them. Xlib is asked for a
//! copy of each key press, and libxkbcommon makes letters of them by the user's own tables.

pub use implementation::Composer;

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Composed {
    /// The key types its own letter.
    Plain,
    /// It is part of a sequence, and types this: nothing, until the sequence ends.
    Instead(String),
}

#[cfg(target_os = "linux")]
mod implementation {
    use std::collections::VecDeque;
    use std::ffi::{CStr, CString, c_char, c_int, c_ulong, c_void};
    use std::ptr::null_mut;
    use std::sync::{Mutex, OnceLock};

    use libloading::Library;
    use xkbcommon_dl::{self as xkb, XkbCommonCompose, xkb_compose_state, xkb_compose_status};

    use super::Composed;

    const KEY_PRESS: c_int = 2;

    /// Xlib's `XEvent`, which is only handed back to it.
    type Event = [c_ulong; 24];
    type Decode = unsafe extern "C" fn(*mut c_void, *mut Event, *mut c_void) -> c_int;
    type SetDecoder = unsafe extern "C" fn(*mut c_void, c_int, Decode) -> Option<Decode>;
    type LookUp =
        unsafe extern "C" fn(*mut Event, *mut c_char, c_int, *mut c_ulong, *mut c_void) -> c_int;

    static USUAL_DECODER: OnceLock<Decode> = OnceLock::new();
    /// The presses that Xlib has read, and miniquad has yet to report.
    static PRESSES: Mutex<VecDeque<Event>> = Mutex::new(VecDeque::new());

    unsafe extern "C" fn copy_press(
        display: *mut c_void,
        event: *mut Event,
        wire: *mut c_void,
    ) -> c_int {
        // SAFETY: these are Xlib's own arguments, passed on; it fills in the whole of `event`.
        unsafe {
            let is_kept = USUAL_DECODER.get().map_or(0, |decode| decode(display, event, wire));
            if let (true, Ok(mut presses)) = (is_kept != 0, PRESSES.lock()) {
                presses.push_back(*event);
            }
            is_kept
        }
    }

    pub struct Composer {
        library: &'static XkbCommonCompose,
        state: *mut xkb_compose_state,
        look_up: LookUp,
        /// Keeps `look_up` loaded.
        _x11: Library,
    }

    impl Composer {
        /// Call it once, on the window's thread, when the window is open.
        pub fn new() -> Option<Self> {
            let (common, library) = (xkb::xkbcommon_option()?, xkb::xkbcommon_compose_option()?);
            let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
            let locale = CString::new(locale.unwrap_or_else(|| "C".to_owned())).ok()?;
            // SAFETY: these are the libraries' signatures, and each pointer is checked before use.
            unsafe {
                let (gl, x11) =
                    (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
                let current =
                    gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay");
                let display = current.ok()?();
                let context = (common.xkb_context_new)(
                    xkb::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES,
                );
                if display.is_null() || context.is_null() {
                    return None;
                }
                let flags = xkb::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
                let table =
                    (library.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags);
                if table.is_null() {
                    return None;
                }
                let flags = xkb::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
                let state = (library.xkb_compose_state_new)(table, flags);
                if state.is_null() {
                    return None;
                }
                let look_up = *x11.get(b"XLookupString").ok()?;
                let set_decoder = x11.get::<SetDecoder>(b"XESetWireToEvent").ok()?;
                USUAL_DECODER.set(set_decoder(display, KEY_PRESS, copy_press)?).ok()?;
                Some(Self { library, state, look_up, _x11: x11 })
            }
        }

        /// Call it for each key press that the window reports.
        pub fn next_key(&mut self) -> Composed {
            let press = PRESSES.lock().ok().and_then(|mut presses| presses.pop_front());
            let Some(mut press) = press else { return Composed::Plain };
            let (library, mut symbol, mut text) = (self.library, 0, [0u8; 64]);
            // SAFETY: `press` is an event of the open display, and `text` is as long as is said.
            unsafe {
                (self.look_up)(&mut press, null_mut(), 0, &mut symbol, null_mut());
                let fed = (library.xkb_compose_state_feed)(self.state, symbol as u32);
                if fed == xkb::xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED {
                    return Composed::Plain;
                }
                match (library.xkb_compose_state_get_status)(self.state) {
                    xkb_compose_status::XKB_COMPOSE_NOTHING
                    | xkb_compose_status::XKB_COMPOSE_CANCELLED => {
                        return Composed::Plain;
                    }
                    xkb_compose_status::XKB_COMPOSE_COMPOSING => {}
                    xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                        (library.xkb_compose_state_get_utf8)(
                            self.state,
                            text.as_mut_ptr().cast(),
                            text.len(),
                        );
                    }
                }
            }
            let text = CStr::from_bytes_until_nul(&text).unwrap_or_default();
            Composed::Instead(text.to_string_lossy().into_owned())
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod implementation {
    use super::Composed;

    /// Elsewhere, letters arrive with their accents on.
    pub enum Composer {}

    impl Composer {
        pub fn new() -> Option<Self> {
            None
        }

        pub fn next_key(&mut self) -> Composed {
            match *self {}
        }
    }
}
