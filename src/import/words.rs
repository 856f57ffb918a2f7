//! The words that authors call their tiles by, and what we take them for.

use super::building_kind::Building;
use crate::board::Terrain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub terrain: Option<Terrain>,
    pub height: Option<u8>,
    pub building: Option<Building>,
    pub is_start: bool,
}

/// The first row that a name fits decides: so "shallow water" is shallow, and "stone road" a road.
const GROUND: [(&str, Terrain, Option<Building>); 13] = [
    ("bridge", Terrain::Road, None),
    ("ruin", Terrain::Road, Some(Building::Ruin)),
    ("castle keep fort fortress citadel stronghold tower", Terrain::Road, Some(Building::Castle)),
    ("camp encampment outpost", Terrain::Road, Some(Building::Camp)),
    ("village town city house hut cabin building", Terrain::Road, Some(Building::House)),
    ("road path street trail pavement cobblestone", Terrain::Road, None),
    ("shallow ford river stream creek reef", Terrain::Shallows, None),
    ("marsh swamp bog mud fen wetland", Terrain::Marsh, None),
    ("forest wood tree jungle pine grove taiga", Terrain::Forest, None),
    ("deepwater water sea ocean lake pond lava magma chasm abyss", Terrain::DeepWater, None),
    ("rock wall cliff boulder volcano obstacle impassable", Terrain::Rock, None),
    (
        "open grass plain sand desert snow ice dirt ground field floor meadow land farm beach \
         tundra savanna steppe dune soil hill highland mountain peak",
        Terrain::Open,
        None,
    ),
    ("stone", Terrain::Rock, None),
];
const HEIGHTS: [(&str, u8); 2] = [("mountain peak", 2), ("hill highland", 1)];
const ENDINGS: [&str; 7] = ["", "s", "es", "y", "ed", "land", "lands"];
/// The rest of a longer text is not looked at.
const LONGEST_NAME: usize = 200;

/// A name as its words, in lower case: `hexDeepWater01` is "hex", "deep" and "water".
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let (mut spaced, mut last) = (String::new(), ' ');
        for letter in name.chars().take(LONGEST_NAME) {
            if letter.is_uppercase() && last.is_lowercase() {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
            last = letter;
        }
        Self(spaced.to_lowercase().split_whitespace().map(str::to_owned).collect())
    }

    /// Whether one of them is a form of one of `stems`.
    pub fn has(&self, stems: &str) -> bool {
        self.0.iter().any(|word| stems.split_whitespace().any(|stem| is_form_of(word, stem)))
    }

    pub fn meaning(&self) -> Meaning {
        let row = GROUND.iter().find(|row| self.has(row.0));
        let is_deep = self.0 == ["deep"];
        Meaning {
            terrain: row.map(|row| row.1).or(is_deep.then_some(Terrain::DeepWater)),
            height: HEIGHTS.iter().find(|row| self.has(row.0)).map(|row| row.1),
            building: row.and_then(|row| row.2),
            // A `bridge_start` is one end of a bridge.
            is_start: row.is_none() && self.is_start(),
        }
    }

    pub fn is_start(&self) -> bool {
        self.has("start starting startpos startpoint spawn spawnpoint deployment")
    }
}

/// A long word may have one slip in it, though not at its start: a fountain is no mountain.
fn is_form_of(word: &str, stem: &str) -> bool {
    let is_misspelt = || {
        stem.len() >= 8 && word.get(..3) == stem.get(..3) && strsim::osa_distance(word, stem) == 1
    };
    word.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending)) || is_misspelt()
}

impl Meaning {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is open ground, and no more.
    pub fn is_plain(&self) -> bool {
        *self == Self { terrain: Some(Terrain::Open), ..Self::default() }
    }

    /// With what it leaves unsaid taken from a weaker clue. Ground is taken whole, from one clue.
    pub fn or(self, weaker: Self) -> Self {
        let ground = if self.terrain.is_some() { self } else { weaker };
        let (height, is_start) = (self.height.or(ground.height), self.is_start || weaker.is_start);
        Self { height, is_start, ..ground }
    }
}
