//! Turns a syntax error into the slip that was made, and its place.

use ron::Error;
use ron::error::SpannedError;

use crate::formats::diagnostics::full_width_cause;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];
const CURLY: &str = "curly quotes are not RON; type straight ones: \"";
const HASH: &str = "unexpected `#`; a comment starts with //";
const UNCLOSED: &str = "this text has no closing quote";

/// The letter to blame, and the cause in plain words.
pub fn describe_error<'a>(text: &'a str, error: &SpannedError) -> (&'a str, String) {
    let position = error.span.end;
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let letters = text[line_start..].chars().take(position.col.saturating_sub(1));
    let offset = line_start + letters.map(char::len_utf8).sum::<usize>();
    let (start, cause) = match earlier_slip(text, offset, &error.code) {
        Some((start, cause)) => (start, cause.to_owned()),
        // At the end of the file, the last line with something on it is the one worth showing.
        None if offset == text.len() => {
            let end = text.trim_end().len();
            return (&text[end..end], cause_at(&error.code, None));
        }
        None => (offset, cause_at(&error.code, text[offset..].chars().next())),
    };
    (&text[start..text.ceil_char_boundary(start + 1)], cause)
}

fn cause_at(code: &Error, next: Option<char>) -> String {
    if let Some(cause) = next.and_then(full_width_cause) {
        return cause;
    }
    let cause = match (code, next) {
        (_, Some('\u{3000}')) => "this is a full-width space; type a plain one",
        (_, Some('−' | '–' | '—')) => "this is a dash; type a plain `-`",
        (_, Some('‘' | '’' | '«' | '»')) | (Error::ExpectedChar, _) => {
            "text goes in straight double quotes: \""
        }
        (Error::UnexpectedChar(letter), _) if CURLY_QUOTES.contains(letter) => CURLY,
        (Error::UnexpectedChar('#'), _) | (_, Some('#')) => HASH,
        (_, Some('\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{feff}')) => {
            "this is a special space, as pasted from a web page; type a plain one"
        }
        (Error::ExceededRecursionLimit, _) => "brackets are nested too deeply",
        (Error::TrailingCharacters, _) => "there is more after the closing bracket",
        (_, None) => "the file ends too soon; a closing bracket is missing",
        (Error::ExpectedComma, Some(')' | ']')) => {
            "this bracket does not match the one that is open"
        }
        (Error::ExpectedComma, _) => "expected a comma before this",
        (code, _) => {
            let said = code.to_string();
            let first = said.chars().take(1).flat_map(char::to_lowercase);
            return first.chain(said.chars().skip(1).take(200)).collect();
        }
    };
    cause.to_owned()
}

/// A slip that `ron` notices only further on, at `offset`.
fn earlier_slip(text: &str, offset: usize, code: &Error) -> Option<(usize, &'static str)> {
    let before = &text[..offset];
    match code {
        // At the top of a file, `ron` takes a `#` for the start of `#![enable(…)]`.
        Error::ExpectedAttribute => {
            let hash = before.rfind('#').filter(|&hash| !text[hash..].starts_with("#!"))?;
            Some((hash, HASH))
        }
        Error::ExpectedStringEnd => {
            let opening = last_quote(text)?;
            Some(curly_end(text, opening, text.len()).unwrap_or((opening, UNCLOSED)))
        }
        // Text that is not closed runs on to the opening quote of the next.
        _ => {
            let closing = before.trim_end_matches(' ').strip_suffix('"')?.len();
            let opening = last_quote(&text[..closing])?;
            let inside = &text[opening + 1..closing];
            let is_next_value = inside.contains('\n') || inside.contains(": ");
            let has_run_on = is_next_value
                && (inside.trim_end().ends_with([':', ',', '[', '(']) || inside.contains("//"));
            curly_end(text, opening, closing).or(has_run_on.then_some((opening, UNCLOSED)))
        }
    }
}

/// The last straight quote that is not escaped.
fn last_quote(text: &str) -> Option<usize> {
    text.rmatch_indices('"').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'))
}

/// A curly quote that pairs with no other, and stands where a value could end.
fn curly_end(text: &str, opening: usize, closing: usize) -> Option<(usize, &'static str)> {
    let mut unpaired = text[opening..closing].match_indices(CURLY_QUOTES).step_by(2);
    let (at, _) = unpaired.find(|(at, quote)| {
        let rest = text[opening + at + quote.len()..].trim_start_matches([' ', '\t']);
        rest.starts_with([',', ')', ']', '\n', '/'])
    })?;
    Some((opening + at, CURLY))
}
