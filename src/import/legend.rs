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

/// Words that tiles are commonly called by, with the terrain and level of each.
const WORDS: [(&str, Terrain, u8); 9] = [
    ("Open grass plain plains sand desert snow dirt ground field floor meadow", Terrain::Open, 0),
    ("Road path street bridge town city village castle", Terrain::Road, 0),
    ("Forest wood woods tree trees jungle", Terrain::Forest, 0),
    ("Marsh swamp bog mud", Terrain::Marsh, 0),
    ("Shallows shallow ford river stream", Terrain::Shallows, 0),
    ("DeepWater water sea ocean lake deep lava", Terrain::DeepWater, 0),
    ("Rock wall stone cliff", Terrain::Rock, 0),
    ("hill hills", Terrain::Open, 1),
    ("mountain mountains", Terrain::Open, 2),
];

fn word(terrain: Terrain) -> &'static str {
    WORDS[terrain as usize].0.split(' ').next().unwrap_or_default()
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
        let fields = reader.fields(item, &["tileset", "id", "terrain", "height", "start"])?;
        let terrains = Terrain::ALL[..7].iter().map(|&it| (word(it), it)).collect::<Vec<_>>();
        let meaning = Meaning {
            terrain: fields.get("terrain").and_then(|it| reader.choice(it, "terrain", &terrains)),
            height: fields.get("height").and_then(|it| reader.number(it, "height", 0..=9)),
            is_start: reader.is_set(&fields, "start"),
        };
        let [tileset, id] = ["tileset", "id"].map(|name| reader.require(&fields, name));
        let name = (reader.text(tileset?)?, reader.number(id?, "id", 0..=u32::MAX)?);
        self.meanings.insert(name, meaning)?;
        reader.fail(item, "this tile is given twice")
    }

    pub fn to_ron(&self) -> String {
        let words: Vec<&str> = Terrain::ALL[..7].iter().map(|&it| word(it)).collect();
        let line = |(name, meaning): (&TileName, &Meaning)| {
            let (terrain, height) =
                (meaning.terrain.unwrap_or(Terrain::Open), meaning.height.unwrap_or(0));
            format!(
                "        (tileset: {}, id: {}, terrain: {}, height: {height}{}), // used {} times\n",
                quoted_text(&name.0),
                name.1,
                word(terrain),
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
