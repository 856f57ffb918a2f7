//! The kinds of country, and the numbers that tell them apart.

use super::random::Random;
use crate::model::Landscape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Valley,
    Highlands,
    Ruins,
    Forest,
    Fen,
    Coast,
}

/// Where the chief river runs. Its twin runs half a turn away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    /// From the flank to a mere in the middle.
    Inward,
    /// From high ground near the middle to the flank.
    Outward,
    /// From flank to flank, in front of a camp.
    Across,
}

/// A share is a percentage of the faces. A count is of pairs, on a board of the usual size.
pub(super) struct Style {
    pub flow: Flow,
    /// How far the flanks stand above the middle; below it if negative.
    pub bowl: i32,
    /// The share of faces that reach level 1, level 2 and so on.
    pub levels: &'static [i32],
    pub ridges: i32,
    /// The share on which a slope may be a cliff.
    pub crags: i32,
    pub sea: i32,
    pub ponds: i32,
    pub woods: i32,
    pub rocks: i32,
    pub marsh: i32,
    pub has_hall: bool,
    pub houses: i32,
    pub fences: i32,
    pub landscape: Landscape,
    pub briefing: &'static str,
    pub nouns: &'static str,
}

pub(super) const VALLEY: Style = Style {
    flow: Flow::Inward,
    bowl: 900,
    levels: &[56, 26, 8],
    ridges: 1,
    crags: 15,
    sea: 0,
    ponds: 0,
    woods: 16,
    rocks: 2,
    marsh: 2,
    has_hall: false,
    houses: 1,
    fences: 1,
    landscape: Landscape::Meadow,
    briefing: "Two streams come down through the farms to a mere.",
    nouns: "Vale Ford Meadows Bridges Dale",
};

const HIGHLANDS: Style = Style {
    flow: Flow::Outward,
    bowl: -350,
    levels: &[82, 58, 32, 12],
    ridges: 2,
    crags: 60,
    woods: 10,
    rocks: 7,
    marsh: 0,
    landscape: Landscape::Snow,
    briefing: "The road climbs to a pass between crags.",
    nouns: "Pass Crags Ridge Heights Tor",
    ..VALLEY
};

const RUINS: Style = Style {
    flow: Flow::Across,
    bowl: -300,
    levels: &[62, 22],
    woods: 11,
    rocks: 1,
    marsh: 0,
    has_hall: true,
    houses: 2,
    fences: 0,
    landscape: Landscape::Desert,
    briefing: "A roofless hall stands among the walls of a dead town.",
    nouns: "Abbey Court Hall Priory Keep",
    ..VALLEY
};

const FOREST: Style = Style {
    flow: Flow::Across,
    bowl: 200,
    levels: &[50, 16],
    woods: 38,
    marsh: 1,
    fences: 0,
    landscape: Landscape::Orchard,
    briefing: "Tracks wind from glade to glade, and nobody sees far.",
    nouns: "Wood Chase Glades Thicket Weald",
    ..VALLEY
};

const FEN: Style = Style {
    bowl: 250,
    levels: &[26, 5],
    crags: 0,
    ponds: 2,
    woods: 10,
    rocks: 0,
    marsh: 17,
    landscape: Landscape::Fen,
    briefing: "Dry ground is scarce here, and the wet makes easy targets.",
    nouns: "Fen Mire Levels Marsh Carr",
    ..VALLEY
};

const COAST: Style = Style {
    flow: Flow::Outward,
    bowl: -600,
    levels: &[58, 32, 10],
    crags: 50,
    sea: 24,
    woods: 10,
    rocks: 3,
    landscape: Landscape::Vineyard,
    briefing: "A neck of land runs between two bays.",
    nouns: "Neck Strand Bays Ness Sound",
    ..VALLEY
};

const EPITHETS: &str = "Alder Ashen Badger Bitter Bracken Cinder Crow Elder Ember Fallow Flint Fox \
    Grey Harrow Heron Hollow Kestrel Lantern Otter Raven Rowan Sorrel Thorn Winter";

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Valley, Self::Highlands, Self::Ruins, Self::Forest, Self::Fen, Self::Coast];

    pub const fn of_seed(seed: u64) -> Self {
        Self::ALL[(seed % Self::ALL.len() as u64) as usize]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Valley => "valley",
            Self::Highlands => "highlands",
            Self::Ruins => "ruins",
            Self::Forest => "forest",
            Self::Fen => "fen",
            Self::Coast => "coast",
        }
    }

    pub(super) const fn style(self) -> &'static Style {
        match self {
            Self::Valley => &VALLEY,
            Self::Highlands => &HIGHLANDS,
            Self::Ruins => &RUINS,
            Self::Forest => &FOREST,
            Self::Fen => &FEN,
            Self::Coast => &COAST,
        }
    }

    pub(super) fn place_name(self, random: &mut Random) -> String {
        format!("{} {}", random.word(EPITHETS), random.word(self.style().nouns))
    }
}
