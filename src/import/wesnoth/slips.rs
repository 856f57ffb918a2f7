//! Slips of typing in a scenario, which would otherwise lose a side, a team or the map unnoticed.

use crate::formats::{full_width_cause, narrowed};

/// The keys that we read. A slip in any other is no business of ours.
const KEYS: [&str; 7] = ["name", "map_data", "map_file", "side", "team_name", "x", "y"];
const CURLY: &str = "curly quotes are not WML; type straight ones: \"";

/// A slice of the file, and what is wrong with it.
pub type Slip<'a> = (&'a str, String);

/// One of the keys that we read, in any letter case.
pub fn known_key(written: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(written.trim()))
}

pub fn full_width(text: &str) -> Option<Slip<'_>> {
    let slip = |(at, letter): (usize, char)| {
        Some((&text[at..at + letter.len_utf8()], full_width_cause(letter)?))
    };
    text.char_indices().find_map(slip)
}

/// `line` is `key=value`, and runs on for as long as a quote is open.
pub fn slip_in(line: &str) -> Option<Slip<'_>> {
    let (at, sign) = line.char_indices().find(|&(_, letter)| narrowed(letter) == '=')?;
    let (written, value) = line.split_at(at + sign.len_utf8());
    let plain = String::from_iter(line[..at].chars().map(narrowed)).to_ascii_lowercase();
    let Some(key) = plain.split(',').find_map(known_key) else {
        // Shorter keys are one letter from too many that are real.
        let is_near = |key: &&str| key.len() > 4 && strsim::osa_distance(plain.trim(), key) == 1;
        let meant = KEYS.into_iter().filter(|_| at < 20).find(is_near)?;
        return Some((line[..at].trim(), format!("unknown key; did you mean `{meant}`?")));
    };
    let text = value.trim_start_matches([' ', '\t', '_']);
    let (first_line, is_open) = text.split_once('\n').map_or((text, false), |it| (it.0, true));
    let closing = first_line.trim_end().strip_suffix('”').filter(|_| is_open);
    let curly = if text.starts_with(['“', '„']) { Some(0) } else { closing.map(str::len) };
    let is_number = ["side", "x", "y"].contains(&key);
    (full_width(if is_number { line } else { written }))
        .or(curly.map(|at| (&text[at..at + '”'.len_utf8()], CURLY.to_owned())))
}
