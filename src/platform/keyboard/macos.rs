//! On macOS miniquad reports where a key is. The system says what is on its cap.

use std::ffi::{c_ulong, c_void};

use super::{Caps, PLACES, SystemKeyboard};

/// A Mac's own number for each place.
#[rustfmt::skip]
const KEY_CODES: [u16; PLACES] = [
    0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1a, 0x1c, 0x19, 0x1d, 0x1b, 0x18,
    0x0c, 0x0d, 0x0e, 0x0f, 0x11, 0x10, 0x20, 0x22, 0x1f, 0x23, 0x21, 0x1e,
    0x00, 0x01, 0x02, 0x03, 0x05, 0x04, 0x26, 0x28, 0x25, 0x29, 0x27, 0x2a,
    0x06, 0x07, 0x08, 0x09, 0x0b, 0x2d, 0x2e, 0x2b, 0x2f, 0x2c,
];
const ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[cfg_attr(target_os = "macos", link(name = "Carbon", kind = "framework"))]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[cfg_attr(target_os = "macos", link(name = "CoreFoundation", kind = "framework"))]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

struct MacKeyboard;

pub fn system_keyboard() -> Option<Box<dyn SystemKeyboard>> {
    Some(Box::new(MacKeyboard))
}

impl SystemKeyboard for MacKeyboard {
    fn caps(&self) -> Caps {
        // SAFETY: this is the main thread. Each pointer is checked before use, and the layout's
        // data lives until its source is released.
        unsafe {
            let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
            if source.is_null() {
                return [None; PLACES];
            }
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            let caps = KEY_CODES.map(|code| {
                let layout = (!data.is_null()).then(|| CFDataGetBytePtr(data))?;
                let (mut text, mut length) = ([0; 4], 0);
                let status = UCKeyTranslate(
                    layout,
                    code,
                    ACTION_DISPLAY,
                    0,
                    LMGetKbdType().into(),
                    NO_DEAD_KEYS,
                    &mut 0,
                    text.len() as c_ulong,
                    &mut length,
                    text.as_mut_ptr(),
                );
                char::from_u32(text[0].into()).filter(|_| status == 0 && length == 1)
            });
            CFRelease(source);
            caps
        }
    }

    fn is_apple(&self) -> bool {
        true
    }
}
