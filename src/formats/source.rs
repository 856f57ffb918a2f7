//! A file's bytes as text.

use file_content::{FileContent, TextData, TextDataError};

use super::diagnostics::{Diagnostic, Severity};

pub const LARGEST_FILE: usize = 16 << 20;

/// Gives a file that another names, by its path from the other's folder.
pub type Opener<'a> = &'a dyn Fn(&str) -> Result<Source, OpenError>;

#[derive(Debug)]
pub enum OpenError {
    /// The fault is in the file that names it.
    Missing,
    Unreadable(Diagnostic),
}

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
        Self::decode_up_to(name, bytes, LARGEST_FILE)
    }

    /// Like `decode`, for a kind of file with a limit of its own.
    pub fn decode_up_to(name: &str, bytes: &[u8], limit: usize) -> Result<Self, Diagnostic> {
        if bytes.len() > limit {
            let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
            return Err(Diagnostic::of_file(name, &cause));
        }
        const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";
        match TextData::try_from(bytes) {
            Ok(text) => Ok(Self::new(name, &text.data)),
            Err(TextDataError::FromUtf8(error)) => {
                let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let good = Self::new(name, &String::from_utf8_lossy(good)).text;
                Err(Diagnostic::new(Severity::Error, name, &good, good.len()..good.len(), NOT_UTF8))
            }
            Err(TextDataError::Binary) => Err(Diagnostic::of_file(name, NOT_UTF8)),
            Err(TextDataError::FromUtf16(_) | TextDataError::UnevenByteSequence(_)) => {
                Err(Diagnostic::of_file(name, "this UTF-16 text is damaged, or was cut off"))
            }
        }
    }
}

/// What `Source` irons out of a file, so that it can be written back the way it was.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    form: file_content::Encoding,
    has_crlf: bool,
}

impl Default for Encoding {
    fn default() -> Self {
        Self { form: file_content::Encoding::Utf8, has_crlf: false }
    }
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match TextData::try_from(bytes) {
            Ok(text) => Self { form: text.encoding, has_crlf: text.data.contains("\r\n") },
            Err(_) => Self::default(),
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let data = text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        let mut bytes = Vec::new();
        FileContent::Encoded { content: TextData { data, encoding: self.form } }
            .write(&mut bytes)
            .expect("writing to memory cannot fail");
        bytes
    }
}
