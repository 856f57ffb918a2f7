//! Kinds and places as stored words. An error is the cause of a damaged file.

use std::fmt::Display;
use std::str::FromStr;

use enum_map::{EnumArray, EnumMap};

use crate::model::Kind;
use crate::sorting::Gathering;

pub fn named<K: Kind>(id: &str) -> Result<K, String> {
    K::from_id(id).ok_or_else(|| format!("unknown word {id:?}"))
}

pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| format!("{text:?}: {error}"))
}

/// Converts every item, or gives the first fault.
pub fn each<A, B, C: Default + Extend<B> + IntoIterator<Item = B>>(
    items: &[A],
    convert: impl Fn(&A) -> Result<B, String>,
) -> Result<C, String> {
    Ok(items.iter().map(convert).collect::<Result<Vec<B>, _>>()?.into_iter().gather())
}

/// The kinds whose number is not 0, each with its number.
pub fn counts<K: Kind + EnumArray<u8>>(numbers: EnumMap<K, u8>) -> Vec<(String, u8)> {
    let present = numbers.into_iter().filter(|&(_, number)| number > 0);
    present.map(|(kind, number)| (kind.id().to_owned(), number)).collect()
}

pub fn counted<K: Kind + EnumArray<u8>>(counts: &[(String, u8)]) -> Result<EnumMap<K, u8>, String> {
    each(counts, |(id, number)| Ok((named(id)?, *number)))
}
