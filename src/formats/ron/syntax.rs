//! Asks `ron` for the parts of a value as slices of its text.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::abridged::{Abridged, Skips};

/// Each key, and its value with the space and comments round it.
pub type Entries<'a> = Vec<(String, &'a str)>;

pub fn skip_comments(text: &str) -> &str {
    let text = text.trim_ascii_start();
    if text.starts_with(|first: char| first.is_ascii_alphanumeric() || "\"([-".contains(first)) {
        return text;
    }
    let skipped =
        ron::Deserializer::from_str(text).map_or(0, |rest| text.len() - rest.remainder().len());
    &text[skipped..]
}

/// The fields of the struct that `text` starts with. If `is_whole`, nothing may follow it.
pub fn parse_entries(text: &str, is_whole: bool) -> Option<Entries<'_>> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let entries = parser.deserialize_struct("", &[], EntryVisitor).ok()?;
    (!is_whole || parser.end().is_ok()).then_some(entries)
}

/// The same, without reading the skips.
pub fn parse_entries_skipping<'a>(
    text: &'a str,
    is_whole: bool,
    skips: Skips<'_, '_>,
) -> Option<Entries<'a>> {
    let Some(short) = Abridged::of(text, skips) else { return parse_entries(text, is_whole) };
    let entries = parse_entries(&short.text, is_whole)?;
    Some(entries.into_iter().map(|(key, value)| (key, short.original(value))).collect())
}

/// The items of a list, each from its first letter.
pub fn parse_items(text: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = ron::from_str(text).ok()?;
    Some(items.into_iter().map(|item| skip_comments(item.get_ron())).collect())
}

/// The same, without reading the skips.
pub fn parse_items_skipping<'a>(text: &'a str, skips: Skips<'_, 'a>) -> Option<Vec<&'a str>> {
    let Some(short) = Abridged::of(text, skips) else { return parse_items(text) };
    Some(short.original_items(&parse_items(&short.text)?, skips))
}

/// A value without the space and comments on either side of it.
pub fn trimmed<'a>(value: &'a str, skips: Skips<'_, '_>) -> &'a str {
    match Abridged::of(value, skips) {
        Some(short) => short.original(trimmed(&short.text, &[])),
        None => RawValue::from_ron(value).map_or(value, |raw| raw.trim().get_ron()),
    }
}

pub fn parse_tuple(text: &str) -> Option<Vec<&RawValue>> {
    ron::Deserializer::from_str(text).ok()?.deserialize_tuple(0, ItemVisitor).ok()
}

/// A whole number in any of RON's spellings: `12`, `0x0c`, `1_000`, `12u16`.
pub fn parse_integer(text: &str) -> Option<i64> {
    if let Ok(plain) = text.parse() {
        return Some(plain);
    }
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    parser.deserialize_any(IntegerVisitor).ok().filter(|_| parser.end().is_ok())
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Entries<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry::<String, &RawValue>().transpose());
        entries.map(|entry| entry.map(|(key, value)| (key, value.get_ron()))).collect()
    }
}

struct IntegerVisitor;

impl Visitor<'_> for IntegerVisitor {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E>(self, number: i64) -> Result<i64, E> {
        Ok(number)
    }

    fn visit_u64<E>(self, number: u64) -> Result<i64, E> {
        Ok(number.try_into().unwrap_or(i64::MAX))
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tuple")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(seq))
    }
}
