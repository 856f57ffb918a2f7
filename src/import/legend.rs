//! What a Tiled map's tiles stand for, and the file that says so.

use std::collections::BTreeMap;

use crate::board::Terrain;
use crate::formats::{Diagnostic, Node, Reader, Source, quoted_text};

const VERSION: i64 = 1;

/// A tileset's name, and a tile's number in it.
pub type TileName = (String, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub terrain: Option<Terrain>,
    pub height: Option<u8>,
    pub is_start: bool,
}

#[derive(Debug, Default)]
pub struct Legend {
    pub meanings: BTreeMap<TileName, Meaning>,
    /// How many times each tile is used.
    pub counts: BTreeMap<TileName, usize>,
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

/// Words that tiles are commonly called by, with the terrain and level of each.
const WORDS: [(&str, Terrain, u8); 9] = [
    ("open grass plain plains sand desert snow dirt ground field floor meadow", Terrain::Open, 0),
    ("road path street bridge town city village castle", Terrain::Road, 0),
    ("forest wood woods tree trees jungle", Terrain::Forest, 0),
    ("marsh swamp bog mud", Terrain::Marsh, 0),
    ("shallows shallow ford river stream", Terrain::Shallows, 0),
    ("deepwater water sea ocean lake deep lava", Terrain::DeepWater, 0),
    ("rock wall stone cliff", Terrain::Rock, 0),
    ("hill hills", Terrain::Open, 1),
    ("mountain mountains", Terrain::Open, 2),
];

fn word(terrain: Option<Terrain>) -> &'static str {
    TERRAINS.iter().find(|row| Some(row.1) == terrain).map_or("Open", |row| row.0)
}

impl Meaning {
    /// From a tile's class, or its `terrain` property.
    pub fn of_word(name: &str) -> Self {
        let name = name.replace([' ', '_', '-'], "");
        let row =
            WORDS.iter().find(|row| row.0.split(' ').any(|it| it.eq_ignore_ascii_case(&name)));
        let (terrain, height) = (row.map(|row| row.1), row.map(|row| row.2).filter(|&it| it > 0));
        Self { terrain, height, is_start: name.eq_ignore_ascii_case("start") }
    }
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
        let fields =
            reader.named_fields(item, "Tile", &["tileset", "id", "terrain", "height", "start"])?;
        let meaning = Meaning {
            terrain: fields.get("terrain").and_then(|it| reader.choice(it, "terrain", &TERRAINS)),
            height: fields.get("height").and_then(|it| reader.number(it, "height", 0..=9)),
            is_start: reader.is_set(&fields, "start"),
        };
        let [tileset, id] = ["tileset", "id"].map(|name| reader.require(&fields, name));
        let name = (reader.text(tileset?)?, reader.number(id?, "id", 0..=u32::MAX)?);
        self.meanings.insert(name, meaning)?;
        reader.fail(item, "this tile is given twice")
    }

    pub fn to_ron(&self) -> String {
        let words = TERRAINS.map(|row| row.0);
        let line = |(name, meaning): (&TileName, &Meaning)| {
            let height = meaning.height.unwrap_or(0);
            format!(
                "        (tileset: {}, id: {}, terrain: {}, height: {height}{}), // used {} times\n",
                quoted_text(&name.0),
                name.1,
                word(meaning.terrain),
                if meaning.is_start { ", start: true" } else { "" },
                self.counts.get(name).unwrap_or(&0)
            )
        };
        format!(
            "// A terrain is one of {}.\n\
             // Leave out `terrain` and `height` for a tile that only decorates the layers below.\n\
             Tiles(\n    version: 1,\n    tiles: [\n{}    ],\n)\n",
            words.join(", "),
            self.meanings.iter().map(line).collect::<String>()
        )
    }
}
