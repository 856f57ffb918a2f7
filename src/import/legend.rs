//! What a Tiled map's tiles stand for, and the file that says so.

use std::collections::BTreeMap;

use super::building_kind::Building;
use super::words::Meaning;
use crate::board::Terrain;
use crate::formats::{Diagnostic, Node, Reader, Source, quoted_text};

const VERSION: i64 = 1;

/// A tileset's name, and a tile's number in it.
pub type TileName = (String, u32);

#[derive(Debug, Default)]
pub struct Legend {
    pub meanings: BTreeMap<TileName, Meaning>,
    /// Only an import fills this in.
    pub uses: BTreeMap<TileName, Uses>,
}

/// What a map shows of one tile.
#[derive(Debug, Default)]
pub struct Uses {
    count: usize,
    description: String,
    /// Whether anything said what it is.
    is_named: bool,
    /// Whether it means one thing in one layer, and another in the next.
    is_mixed: bool,
}

/// What a legend calls each terrain that a tile can have.
const TERRAINS: [(&str, Terrain); 7] = [
    ("Open", Terrain::Open),
    ("Road", Terrain::Road),
    ("Forest", Terrain::Forest),
    ("Marsh", Terrain::Marsh),
    ("Shallows", Terrain::Shallows),
    ("DeepWater", Terrain::DeepWater),
    ("Rock", Terrain::Rock),
];

fn word<T: PartialEq>(words: &[(&'static str, T)], value: Option<T>) -> Option<&'static str> {
    words.iter().find(|row| Some(&row.1) == value.as_ref()).map(|row| row.0)
}

impl Legend {
    pub fn read(source: &Source) -> Result<Self, Vec<Diagnostic>> {
        let (mut reader, mut legend) = (Reader::new(source), Self::default());
        if let Some(file) = reader.document("Tiles", VERSION, &["version", "tiles"]) {
            let list = reader.require(&file, "tiles");
            for item in reader.items(list) {
                legend.read_tile(&mut reader, item);
            }
        }
        if reader.errors() == 0 { Ok(legend) } else { Err(reader.finish()) }
    }

    fn read_tile<'a>(&mut self, reader: &mut Reader<'a>, item: Node<'a>) -> Option<()> {
        let fields = reader.named_fields(
            item,
            "Tile",
            &["tileset", "id", "terrain", "height", "building", "start"],
        )?;
        let meaning = Meaning {
            terrain: fields.get("terrain").and_then(|it| reader.choice(it, "terrain", &TERRAINS)),
            height: fields.get("height").and_then(|it| reader.number(it, "height", 0..=9)),
            building: (fields.get("building"))
                .and_then(|it| reader.choice(it, "building", &Building::NAMED)),
            is_start: reader.is_set(&fields, "start"),
        };
        let [tileset, id] = ["tileset", "id"].map(|name| reader.require(&fields, name));
        let name = (reader.text(tileset?)?, reader.number(id?, "id", 0..=u32::MAX)?);
        self.meanings.insert(name, meaning)?;
        reader.fail(item, "this tile is given twice")
    }

    /// Records that a tile was taken for something, so many times more.
    pub fn note(
        &mut self,
        name: &TileName,
        meaning: Meaning,
        description: &str,
        count: usize,
        is_named: bool,
    ) {
        let first = *self.meanings.entry(name.clone()).or_insert(meaning);
        let uses = self.uses.entry(name.clone()).or_default();
        uses.count += count;
        uses.description = description.replace(char::is_control, " ");
        uses.is_named |= is_named;
        uses.is_mixed |= first != meaning;
    }

    /// How many kinds of tile neither the map nor the `given` legend explains.
    pub fn unknown(&self, given: &Self) -> usize {
        self.uses
            .iter()
            .filter(|(name, it)| !it.is_named && !given.meanings.contains_key(name))
            .count()
    }

    /// Importing with this text, unchanged, gives the same map again.
    pub fn to_ron(&self) -> String {
        let line = |(name, uses): (&TileName, &Uses)| {
            let Meaning { terrain, height, building, is_start } = self.meanings[name];
            let terrain = word(&TERRAINS, terrain).unwrap_or("None");
            let mut fields =
                format!("tileset: {}, id: {}, terrain: {terrain}", quoted_text(&name.0), name.1);
            fields.extend(height.map(|it| format!(", height: {it}")));
            fields.extend(word(&Building::NAMED, building).map(|it| format!(", building: {it}")));
            fields += if is_start { ", start: true" } else { "" };
            let (lead, why) =
                if uses.is_mixed { ("// ", "goes by its layer's name; ") } else { ("", "") };
            let note = format!("{why}{} in the map; {}", uses.count, uses.description);
            format!("        {lead}({fields}), // {}\n", note.trim_end_matches([';', ' ']))
        };
        format!(
            "// A terrain is one of {}.\n\
             // With None, a tile only decorates the layers below, or is open ground if there are none.\n\
             // A tile may also have a `height` from 0 to 9, `start: true`, and a `building`: {}.\n\
             Tiles(\n    version: 1,\n    tiles: [\n{}    ],\n)\n",
            TERRAINS.map(|row| row.0).join(", "),
            Building::NAMED.map(|row| row.0).join(", "),
            self.uses.iter().map(line).collect::<String>()
        )
    }
}
