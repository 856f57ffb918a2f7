//! The page reports where a key is, and what it knows of the caps. The other half is `web/keys.js`.

use super::{Caps, PLACES, SystemKeyboard};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn ninefold_key_cap(us_cap: u32) -> u32;
    safe fn ninefold_is_apple() -> u32;
}

struct PageKeyboard;

pub fn system_keyboard() -> Option<Box<dyn SystemKeyboard>> {
    Some(Box::new(PageKeyboard))
}

impl SystemKeyboard for PageKeyboard {
    fn caps(&self) -> Caps {
        let mut caps = [None; PLACES];
        for (cap, &us_cap) in caps.iter_mut().zip(super::US_CAPS) {
            *cap = char::from_u32(ninefold_key_cap(us_cap.into()));
        }
        caps
    }

    fn is_apple(&self) -> bool {
        ninefold_is_apple() != 0
    }
}
