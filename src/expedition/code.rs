//! What a run is begun from, as a short text that people can pass on.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::formats::narrowed;

use crate::formats::versioned::digest;

/// Crockford's base 32: no letter that could be taken for another.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEED_LETTERS: usize = 6;
const SEED_BITS: u32 = 5 * SEED_LETTERS as u32;
const DAY: u64 = 24 * 60 * 60;
/// The last day of the year 9999.
const LAST_DAY: u64 = 2_932_896;

/// It is written as `1K7Q-M2XD`, or as `2026-03-01`, and `parse` reads both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Code {
    /// Its letters are the tier, six of the seed, and one that catches a slip in typing.
    Seeded { seed: u32, tier: u8 },
    /// Everyone's run for a day, counted from 1970 in UTC.
    Daily(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length(usize),
    Letter(char),
    Mistyped,
    NoSuchDay,
    /// It is of a tier that these expeditions do not have.
    Tier(u8),
}

impl Code {
    /// A run at a tier, from 1. Any number will do for `entropy`.
    pub fn fresh(entropy: u64, tier: u8) -> Self {
        let seed = (entropy ^ (entropy >> SEED_BITS)) & ((1 << SEED_BITS) - 1);
        Self::Seeded { seed: seed as u32, tier: tier.clamp(1, 31) }
    }

    /// The run of the day in which this many seconds since 1970 fall.
    pub fn daily(clock: u64) -> Self {
        Self::Daily((clock / DAY).min(LAST_DAY) as u32)
    }

    /// As `parse`, but `daily` is the run of the day that `clock` falls in.
    pub fn named(text: &str, clock: u64) -> Result<Self, CodeError> {
        if text.trim().eq_ignore_ascii_case("daily") {
            Ok(Self::daily(clock))
        } else {
            text.parse()
        }
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }

    /// From 1.
    pub fn tier(self) -> u8 {
        match self {
            Self::Seeded { tier, .. } => tier,
            Self::Daily(_) => 1,
        }
    }

    pub(super) fn seed(self) -> u64 {
        match self {
            Self::Seeded { seed, .. } => seed.into(),
            Self::Daily(day) => digest(&["daily", &day.to_string()]),
        }
    }
}

/// Odd weights, so that any one wrong letter changes it.
fn check_of(values: &[u8]) -> u8 {
    let weighed = values.iter().zip((1..).step_by(2)).map(|(&it, weight)| u32::from(it) * weight);
    (weighed.sum::<u32>() % 32) as u8
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Daily(day) => {
                let time = UNIX_EPOCH + Duration::from_secs(u64::from(day) * DAY);
                f.write_str(&humantime::format_rfc3339_seconds(time).to_string()[..10])
            }
            Self::Seeded { seed, tier } => {
                let mut values = vec![tier % 32];
                values
                    .extend((0..SEED_LETTERS).rev().map(|place| (seed >> (5 * place)) as u8 % 32));
                values.push(check_of(&values));
                let text: String =
                    values.iter().map(|&it| char::from(LETTERS[usize::from(it)])).collect();
                write!(f, "{}-{}", &text[..4], &text[4..])
            }
        }
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Letter case and width, and spaces and dashes of any kind, do not matter in a code.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let text = String::from_iter(text.chars().map(narrowed));
        let is_gap = |c: char| c.is_whitespace() || "-‐‑–—−ー/.\u{feff}\u{200b}".contains(c);
        let parts = Vec::from_iter(text.split(is_gap).filter(|part| !part.is_empty()));
        if let [year, month, day] = parts[..]
            && (year.len(), month.len().max(2), day.len().max(2)) == (4, 2, 2)
            && parts.concat().bytes().all(|it| it.is_ascii_digit())
        {
            let time = humantime::parse_rfc3339(&format!("{year}-{month:0>2}-{day:0>2}T00:00:00Z"));
            let since = time.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
            return since.map(|it| Self::daily(it.as_secs())).ok_or(CodeError::NoSuchDay);
        }
        let value = |letter: char| {
            let meant = match letter.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let found = LETTERS.iter().position(|&it| char::from(it) == meant);
            found.map(|it| it as u8).ok_or(CodeError::Letter(letter))
        };
        let values = parts.concat().chars().map(value).collect::<Result<Vec<u8>, _>>()?;
        let [tier, ref seed @ .., check] = values[..] else {
            return Err(CodeError::Length(values.len()));
        };
        if seed.len() != SEED_LETTERS {
            return Err(CodeError::Length(values.len()));
        }
        if tier == 0 || check != check_of(&values[..=SEED_LETTERS]) {
            return Err(CodeError::Mistyped);
        }
        Ok(Self::Seeded { seed: seed.iter().fold(0, |sum, &it| sum * 32 + u32::from(it)), tier })
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl std::error::Error for CodeError {}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(count) => write!(
                f,
                "an expedition's code has 8 letters and digits, and this has {count}; a day is \
                 written as 2026-03-01"
            ),
            Self::Letter(letter) => write!(f, "no expedition's code has {letter:?} in it"),
            Self::Mistyped => f.write_str("that is no expedition's code; is a letter mistyped?"),
            Self::NoSuchDay => f.write_str("there is no such day; write one as 2026-03-01"),
            Self::Tier(tier) => {
                write!(f, "that code is for tier {tier}, which this Ninefold does not have")
            }
        }
    }
}
