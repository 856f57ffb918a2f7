//! Dead keys and the Compose key on X11, where miniquad says nothing of them. libxkbcommon makes
//! letters of them by the user's own tables.

use std::ffi::{CStr, CString};

use xkbcommon_dl::{self as xkb, XkbCommonCompose, xkb_compose_state, xkb_compose_status};

pub struct Composer {
    library: &'static XkbCommonCompose,
    state: *mut xkb_compose_state,
}

impl Composer {
    pub fn new() -> Option<Self> {
        let (common, library) = (xkb::xkbcommon_option()?, xkb::xkbcommon_compose_option()?);
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let locale = CString::new(locale.unwrap_or_else(|| "C".to_owned())).ok()?;
        // SAFETY: each pointer is checked before use.
        unsafe {
            let context =
                (common.xkb_context_new)(xkb::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES);
            if context.is_null() {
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
            (!state.is_null()).then_some(Self { library, state })
        }
    }

    /// If the key is part of a sequence, gives what it types: nothing, until the sequence ends.
    pub fn feed(&mut self, keysym: u32) -> Option<String> {
        let (library, mut text) = (self.library, [0u8; 64]);
        // SAFETY: the state is never freed, and `text` is as long as is said.
        unsafe {
            let fed = (library.xkb_compose_state_feed)(self.state, keysym);
            if fed == xkb::xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED {
                return None;
            }
            match (library.xkb_compose_state_get_status)(self.state) {
                xkb_compose_status::XKB_COMPOSE_NOTHING
                | xkb_compose_status::XKB_COMPOSE_CANCELLED => return None,
                xkb_compose_status::XKB_COMPOSE_COMPOSING => {}
                xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                    let into = text.as_mut_ptr().cast();
                    (library.xkb_compose_state_get_utf8)(self.state, into, text.len());
                }
            }
        }
        Some(CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().into_owned())
    }

    pub fn reset(&mut self) {
        // SAFETY: the state is never freed.
        unsafe { (self.library.xkb_compose_state_reset)(self.state) }
    }
}
