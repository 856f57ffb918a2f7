//! Which tile each number in a layer stands for, and what its tileset says of it.

use std::collections::BTreeMap;
use std::path::Path;

use super::element::Element;
use crate::formats::Opener;
use crate::import::legend::{Meaning, TileName};

const MOST_TILESETS: usize = 64;
/// A legend knows a tileset by this many letters of its name.
const LONGEST_NAME: usize = 60;

struct Tileset {
    name: String,
    meanings: BTreeMap<u32, Meaning>,
}

/// Each under the number of its first tile.
pub struct Tilesets(BTreeMap<u32, Tileset>);

impl Tilesets {
    pub fn read(
        map: &Element,
        open: Opener<'_>,
        guesses: &mut Vec<String>,
    ) -> Result<Self, String> {
        if map.all("tileset").count() > MOST_TILESETS {
            return Err(format!("it has more than the limit of {MOST_TILESETS} tilesets"));
        }
        let mut tilesets = BTreeMap::new();
        for entry in map.all("tileset") {
            let first = entry.number("firstgid", 1..=u32::MAX.into())? as u32;
            let path = entry.get("source");
            let outside = path.and_then(|path| Element::parse(&open(path).ok()?).ok());
            if path.is_some() && outside.is_none() {
                guesses.push(format!(
                    "The tileset {} cannot be read, so its tiles have no class.",
                    entry.shown("source")
                ));
            }
            let file_stem = path.and_then(|path| Path::new(path).file_stem()?.to_str());
            tilesets.insert(first, Tileset::read(outside.as_ref().unwrap_or(entry), file_stem));
        }
        Ok(Self(tilesets))
    }

    /// A tile that no tileset claims is still a hex, of a tileset with no name.
    pub fn tile(&self, number: u32) -> (TileName, Meaning) {
        let Some((first, tileset)) = self.0.range(..=number).next_back() else {
            return ((String::new(), number - 1), Meaning::default());
        };
        let id = number - first;
        ((tileset.name.clone(), id), tileset.meanings.get(&id).copied().unwrap_or_default())
    }
}

impl Tileset {
    fn read(tileset: &Element, file_stem: Option<&str>) -> Self {
        let name = tileset.get("name").or(file_stem).unwrap_or_default();
        let meanings = tileset.all("tile").filter_map(|tile| {
            Some((tile.number("id", 0..=u32::MAX.into()).ok()? as u32, meaning(tile)))
        });
        Self { name: name.chars().take(LONGEST_NAME).collect(), meanings: meanings.collect() }
    }
}

fn meaning(tile: &Element) -> Meaning {
    let word = property(tile, "terrain").or(tile.get("type")).or(tile.get("class"));
    let meaning = Meaning::of_word(word.unwrap_or_default());
    let height = property(tile, "height").and_then(|it| it.trim().parse::<u8>().ok());
    Meaning { height: height.map(|it| it.min(9)).or(meaning.height), ..meaning }
}

fn property<'a>(tile: &'a Element, name: &str) -> Option<&'a str> {
    let mut properties = tile.all("properties").flat_map(|it| it.all("property"));
    properties
        .find(|it| it.get("name").is_some_and(|it| it.eq_ignore_ascii_case(name)))?
        .get("value")
}
