//! A file's bytes as text.

use super::diagnostics::{Diagnostic, Severity};

pub const LARGEST_FILE: usize = 16 << 20;

/// The text of a file, and the name to blame in messages.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text }
    }

    /// Reads UTF-8, or UTF-16 that begins with its byte-order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let fault_after = |good: &str, cause: &str| {
            let source = Self::new(name, good);
            let end = source.text.len();
            Diagnostic::new(Severity::Error, name, &source.text, end..end, cause)
        };
        if bytes.len() > LARGEST_FILE {
            return Err(fault_after("", "the file is larger than the limit of 16 MiB"));
        }
        let unit_from: fn([u8; 2]) -> u16 = match bytes {
            [0xff, 0xfe, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] => u16::from_be_bytes,
            _ => {
                let not_text = |good: usize| {
                    let good = String::from_utf8_lossy(&bytes[..good]);
                    fault_after(&good, "this is not UTF-8 text; save the file as UTF-8")
                };
                return match (str::from_utf8(bytes), bytes.iter().position(|&byte| byte == 0)) {
                    (Ok(text), None) => Ok(Self::new(name, text)),
                    (Ok(_), Some(zero)) => Err(not_text(zero)),
                    (Err(error), _) => Err(not_text(error.valid_up_to())),
                };
            }
        };
        let (pairs, odd_byte) = bytes.as_chunks::<2>();
        let mut text = String::new();
        for letter in char::decode_utf16(pairs.iter().copied().map(unit_from)) {
            text.push(letter.map_err(|_| fault_after(&text, "this is not valid UTF-16 text"))?);
        }
        if odd_byte.is_empty() {
            Ok(Self::new(name, &text))
        } else {
            Err(fault_after(&text, "the UTF-16 text is cut off"))
        }
    }
}
