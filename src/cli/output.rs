//! Printing, for people or as JSON, and exit statuses.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

/// A command's result, in both forms.
pub struct Answer {
    text: String,
    json: Value,
    status: u8,
}

/// Why a command has no result.
pub struct Failure {
    message: String,
    status: u8,
}

impl Answer {
    pub fn new(text: String, json: Value) -> Self {
        Self { text, json, status: 0 }
    }

    /// The same answer, with exit status 1 if it says that a file is bad.
    pub fn failing_if(self, is_bad: bool) -> Self {
        Self { status: u8::from(is_bad), ..self }
    }

    pub fn print(self, as_json: bool) -> ExitCode {
        let text = if as_json { self.json.to_string() } else { self.text };
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            // A reader such as `head` may stop listening once it has what it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Failure::bad_input(format!("cannot write the output: {error}")).print(false)
            }
            _ => ExitCode::from(self.status),
        }
    }
}

impl Failure {
    /// A bad file or place.
    pub fn bad_input(message: impl ToString) -> Self {
        let message = message.to_string();
        Self { message, status: 1 }
    }

    pub fn usage(message: String) -> Self {
        Self { message, status: 2 }
    }

    pub fn print(self, as_json: bool) -> ExitCode {
        writeln!(io::stderr(), "{}", self.message).ok();
        if as_json {
            writeln!(io::stdout(), "{}", json!({ "error": self.message })).ok();
        }
        ExitCode::from(self.status)
    }
}
