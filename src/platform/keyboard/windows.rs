//! On Windows miniquad reports where a key is. The system says what is on its cap.

use std::ffi::c_void;
use std::ptr::null_mut;

use super::{Caps, SCAN_CODES, SystemKeyboard};

const MAPVK_VSC_TO_VK: u32 = 1;
const MAPVK_VK_TO_CHAR: u32 = 2;
const GCS_COMPSTR: u32 = 8;

#[cfg_attr(windows, link(name = "user32"))]
unsafe extern "system" {
    safe fn MapVirtualKeyW(code: u32, mapping: u32) -> u32;
    safe fn GetFocus() -> *mut c_void;
}

#[cfg_attr(windows, link(name = "imm32"))]
unsafe extern "system" {
    fn ImmGetContext(window: *mut c_void) -> *mut c_void;
    fn ImmGetCompositionStringW(context: *mut c_void, part: u32, to: *mut c_void, size: u32)
    -> i32;
    fn ImmReleaseContext(window: *mut c_void, context: *mut c_void) -> i32;
}

struct WindowsKeyboard;

pub fn system_keyboard() -> Option<Box<dyn SystemKeyboard>> {
    Some(Box::new(WindowsKeyboard))
}

impl SystemKeyboard for WindowsKeyboard {
    fn caps(&self) -> Caps {
        SCAN_CODES.map(|code| {
            let virtual_key = MapVirtualKeyW(code.into(), MAPVK_VSC_TO_VK);
            // The upper half only marks a dead key.
            char::from_u32(MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR) & 0xffff)
        })
    }

    fn is_composing(&self) -> bool {
        let window = GetFocus();
        // SAFETY: the context is checked before use, and only a length is asked for.
        unsafe {
            let context = ImmGetContext(window);
            if context.is_null() {
                return false;
            }
            let length = ImmGetCompositionStringW(context, GCS_COMPSTR, null_mut(), 0);
            ImmReleaseContext(window, context);
            length > 0
        }
    }
}
