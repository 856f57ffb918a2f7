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

/// What `Source` irons out of a file, so that it can be written back the way it was.
#[derive(Clone, Copy, Debug, Default)]
pub struct Encoding {
    utf16: Option<fn(u16) -> [u8; 2]>,
    has_mark: bool,
    has_crlf: bool,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        let utf16: Option<fn(u16) -> [u8; 2]> = match bytes {
            [0xff, 0xfe, ..] => Some(u16::to_le_bytes),
            [0xfe, 0xff, ..] => Some(u16::to_be_bytes),
            _ => None,
        };
        let has_mark = utf16.is_some() || bytes.starts_with("\u{feff}".as_bytes());
        let crlf: &[u8] = if utf16.is_some() { b"\r\0\n" } else { b"\r\n" };
        Self { utf16, has_mark, has_crlf: bytes.windows(crlf.len()).any(|run| run == crlf) }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let text = mark.to_owned() + &text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        match self.utf16 {
            Some(to_bytes) => text.encode_utf16().flat_map(to_bytes).collect(),
            None => text.into_bytes(),
        }
    }
}
