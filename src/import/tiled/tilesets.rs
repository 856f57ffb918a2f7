//! Which tile each number in a layer stands for, and what its tileset says of it.

use std::collections::BTreeMap;

use super::element::Element;
use crate::board::Terrain;
use crate::formats::Opener;
use crate::import::legend::TileName;
use crate::import::words::{Meaning, Words};

const MOST_TILESETS: usize = 64;
/// A legend knows a tileset by this many letters of its name.
const LONGEST_NAME: usize = 60;
/// A tileset of no more tiles than this is named after them, and a larger one after its theme.
const FEW_TILES: i64 = 4;
/// Properties that are believed before a tile's class.
const TELLING: &str = "terrain biome kind type";

#[derive(Clone)]
pub struct Tile {
    pub name: TileName,
    pub meaning: Meaning,
    /// Its picture, class and properties, for someone who has no Tiled to look in.
    pub description: String,
    /// The point of its picture that an object's place gives, as shares of its width and height.
    pub anchor: [f32; 2],
}

struct Tileset {
    name: String,
    described: BTreeMap<u32, (Meaning, String)>,
    /// What holds for any tile of it.
    meaning: Meaning,
    /// The picture that the tiles are cut from, and how many lie in a row of it.
    sheet: Option<(String, Option<u32>)>,
    anchor: [f32; 2],
}

/// Each under the number of its first tile.
pub struct Tilesets(BTreeMap<u32, Tileset>);

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn file_stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |(stem, _)| stem)
}

fn picture(owner: &Element) -> Option<&str> {
    owner.get("image").or_else(|| owner.all("image").next()?.get("source"))
}

fn meaning_of(name: Option<&str>) -> Meaning {
    Words::of(name.unwrap_or_default()).meaning()
}

fn short(text: &str) -> String {
    text.chars().take(LONGEST_NAME).collect()
}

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
            // A map that has moved, or names its author's own disk, may have its tileset beside it.
            let file = path.and_then(|path| open(path).or_else(|_| open(file_name(path))).ok());
            let outside = file.and_then(|file| Element::parse(&file).ok());
            if path.is_some() && outside.is_none() {
                guesses.push(format!(
                    "The tileset {} cannot be read, so nothing is known of its tiles.",
                    entry.shown("source")
                ));
            }
            let tileset = Tileset::read(outside.as_ref().unwrap_or(entry), path.map(file_stem));
            tilesets.insert(first, tileset);
        }
        Ok(Self(tilesets))
    }

    /// A tile that no tileset claims is still a hex, of a tileset with no name.
    pub fn tile(&self, number: u32) -> Tile {
        let Some((first, tileset)) = self.0.range(..=number).next_back() else {
            let (name, meaning) = ((String::new(), number - 1), Meaning::default());
            return Tile { name, meaning, description: "".into(), anchor: anchor("") };
        };
        let id = number - first;
        let (meaning, said) = tileset.described.get(&id).cloned().unwrap_or_default();
        let place = match &tileset.sheet {
            Some((sheet, Some(columns))) => {
                format!("{sheet}, row {}, column {}", id / columns + 1, id % columns + 1)
            }
            Some((sheet, None)) => sheet.clone(),
            None => String::new(),
        };
        Tile {
            name: (tileset.name.clone(), id),
            meaning: meaning.or(tileset.meaning),
            description: format!("{place}; {said}").trim_matches([';', ' ']).into(),
            anchor: tileset.anchor,
        }
    }
}

/// From a tileset's `objectalignment`. On a hexagonal map, the usual one is `bottomleft`.
fn anchor(alignment: &str) -> [f32; 2] {
    let share = |near: &str, far: &str| match (alignment.contains(near), alignment.contains(far)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    match alignment {
        "" | "unspecified" => [0.0, 1.0],
        _ => [share("left", "right"), share("top", "bottom")],
    }
}

impl Tileset {
    fn read(tileset: &Element, stem: Option<&str>) -> Self {
        let name = tileset.get("name").or(stem).unwrap_or_default();
        let mut described = BTreeMap::<u32, (Meaning, String)>::new();
        let mut learn = |id: u32, more: Meaning, words: &str| {
            let (meaning, said) = described.entry(id).or_default();
            *meaning = meaning.or(more);
            *said += if said.is_empty() || words.is_empty() { "" } else { "; " };
            *said += words;
        };
        for tile in tileset.all("tile") {
            if let Some(id) = id(tile, "id") {
                learn(id, meaning(tile), &describe(tile));
            }
        }
        for (id, terrain) in painted_terrains(tileset) {
            learn(id, meaning_of(Some(&terrain)), &format!("terrain {terrain}"));
        }
        let meaning = match tileset.number("tilecount", 1..=FEW_TILES) {
            Ok(_) => meaning_of(Some(name)).or(meaning_of(picture(tileset).map(file_stem))),
            Err(_) => Meaning::default(),
        };
        let columns = id(tileset, "columns").filter(|&it| it > 0).or_else(|| {
            let width = id(tileset.all("image").next()?, "width")?;
            width.checked_div(id(tileset, "tilewidth")?).filter(|&it| it > 0)
        });
        let sheet = picture(tileset).map(|path| (short(file_name(path)), columns));
        let anchor = anchor(tileset.get("objectalignment").unwrap_or_default());
        Self { name: short(name), described, meaning, sheet, anchor }
    }
}

fn id(element: &Element, name: &str) -> Option<u32> {
    element.number(name, 0..=u32::MAX.into()).ok().map(|it| it as u32)
}

fn class(tile: &Element) -> Option<&str> {
    tile.get("type").or(tile.get("class"))
}

/// Every clue that a tile gives, from the surest to the least sure.
fn meaning(tile: &Element) -> Meaning {
    let properties = tile.properties();
    let named = |stems: &'static str| {
        properties.iter().filter(move |(name, _)| Words::of(name).has(stems)).map(|it| it.1.trim())
    };
    let height = properties.iter().find_map(|(name, value)| {
        let is_height = ["height", "elevation"].iter().any(|it| it.eq_ignore_ascii_case(name));
        value.trim().parse::<u8>().ok().filter(|_| is_height)
    });
    // A switch that is on, such as `water`, means its own name.
    let others =
        properties.iter().map(|(name, value)| if *value == "true" { name } else { *value });
    let clues = (named("terrain").chain(named(TELLING)).chain(class(tile)).chain(others))
        .chain(picture(tile).map(file_stem));
    let stated = Meaning { height: height.map(|it| it.min(9)), ..Meaning::default() };
    let is_blocked = named("walkable passable").any(|it| it == "false")
        || named("blocked solid collide collision").any(|it| it == "true");
    let blocked = Meaning { terrain: is_blocked.then_some(Terrain::Rock), ..Meaning::default() };
    clues.fold(stated, |known, clue| known.or(meaning_of(Some(clue)))).or(blocked)
}

fn describe(tile: &Element) -> String {
    let properties = tile.properties().into_iter().take(8);
    let properties = properties.map(|(name, value)| format!("{}={}", short(&name), short(value)));
    let class = class(tile).map(|it| format!("class {}", short(it)));
    let picture = picture(tile).map(|path| short(file_name(path)));
    picture.into_iter().chain(class).chain(properties).collect::<Vec<_>>().join("; ")
}

/// For the tiles of a terrain set, the name of the terrain that covers most of each.
fn painted_terrains(tileset: &Element) -> BTreeMap<u32, String> {
    let commonest = |list: &str, first: usize| {
        let numbers = list.trim_matches(['[', ']']).split(',').take(8);
        let used: Vec<usize> =
            numbers.filter_map(|it| it.trim().parse::<usize>().ok()?.checked_sub(first)).collect();
        used.iter().copied().max_by_key(|&it| used.iter().filter(|&&other| other == it).count())
    };
    let name = |it: &Element| short(it.get("name").unwrap_or_default());
    let mut painted = BTreeMap::new();
    // Before Tiled 1.5, each tile listed the terrains of its corners.
    let old: Vec<String> = tileset.listed("terraintypes", "terrain").map(name).collect();
    for tile in tileset.all("tile") {
        let terrain = tile.get("terrain").and_then(|list| old.get(commonest(list, 0)?));
        painted.extend(id(tile, "id").zip(terrain.cloned()));
    }
    for set in tileset.listed("wangsets", "wangset") {
        let colors: Vec<String> = set.all("wangcolor").map(name).collect();
        for tile in set.all("wangtile") {
            let color = tile.get("wangid").and_then(|list| colors.get(commonest(list, 1)?));
            let telling = color.filter(|it| !meaning_of(Some(it)).is_blank()).cloned();
            painted.extend(id(tile, "tileid").map(|id| (id, telling.unwrap_or_else(|| name(set)))));
        }
    }
    painted
}
