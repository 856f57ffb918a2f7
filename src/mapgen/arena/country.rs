//! What each landscape is made of, and what its places are called.

use self::Landmark::{Camp, Graveyard, Hamlet, Plot, Stones, Windmill};
use crate::mapgen::theme::{Style, VALLEY};
use crate::model::{Landscape, Prop};

#[derive(Clone, Copy)]
pub enum Landmark {
    /// Houses round a green with a well.
    Hamlet,
    /// A fenced field of this crop.
    Plot(Prop),
    Graveyard,
    /// Three standing stones round a mound.
    Stones,
    /// Tents round a fire.
    Camp,
    Windmill,
}

pub struct Country {
    pub style: Style,
    /// The chance in percent that a stream crosses a battlefield.
    pub streams: i32,
    /// The first is always built if there is room; the rest take turns by lot.
    pub landmarks: &'static [Landmark],
    /// How its fences, walls and pillars look.
    pub fence: Option<Prop>,
    pub wall: Option<Prop>,
    pub pillar: Prop,
    /// Whether it is dark enough to want lanterns along its roads.
    pub is_dark: bool,
    /// Whether its waters have herons and boats.
    pub has_wildlife: bool,
    pub epithets: &'static str,
    /// What a lonely stretch of road is called.
    pub tracks: &'static str,
    /// A briefing opens with one of these.
    pub scenes: [&'static str; 3],
}

/// Gentler and more open than an even map, since landmarks take some of the room.
const LOWLAND: Style =
    Style { bowl: 500, levels: &[45, 14], crags: 10, woods: 13, marsh: 0, rocks: 1, ..VALLEY };
const UPLAND: Style =
    Style { levels: &[62, 28, 8], ridges: 2, crags: 40, woods: 9, rocks: 4, ..LOWLAND };

const MEADOW: Country = Country {
    style: Style { nouns: "Meadows Lea Green Common Dale", ..LOWLAND },
    streams: 70,
    landmarks: &[Hamlet, Plot(Prop::Crops), Windmill, Plot(Prop::Crops)],
    fence: Some(Prop::Hedge),
    wall: Some(Prop::Timbering),
    pillar: Prop::Statue,
    is_dark: false,
    has_wildlife: true,
    epithets: "Barley Clover Lark Fallow Hare Alder Sorrel Miller's Cowslip Plover",
    tracks: "Lane Drove Hedges Bend",
    scenes: [
        "The hay stands uncut, and the farms have barred their doors.",
        "Larks are up over the barley, and nobody is working it.",
        "This was good grazing, before the herds were driven off.",
    ],
};

const ORCHARD: Country = Country {
    style: Style {
        landscape: Landscape::Orchard,
        woods: 22,
        nouns: "Orchard Garth Grove Acres",
        ..LOWLAND
    },
    streams: 50,
    landmarks: &[Plot(Prop::Saplings), Hamlet, Plot(Prop::Saplings), Windmill],
    epithets: "Pippin Russet Damson Quince Medlar Cider Bramble Wasp Amber Perry",
    tracks: "Walk Lane Rows Holloway",
    scenes: [
        "The fruit lies where it fell.",
        "Leaves are coming down, but not enough to see far.",
        "The presses are cold, and the pickers have fled.",
    ],
    ..MEADOW
};

const VINEYARD: Country = Country {
    style: Style {
        landscape: Landscape::Vineyard,
        rocks: 1,
        crags: 20,
        nouns: "Terraces Slopes Vines Hill",
        ..UPLAND
    },
    streams: 30,
    landmarks: &[Plot(Prop::Vines), Plot(Prop::Vines), Hamlet, Plot(Prop::Vines), Windmill],
    fence: Some(Prop::Trellis),
    wall: Some(Prop::Ivy),
    epithets: "Cypress Muscat Cicada Ochre Vintner's Lizard Laurel Sunward Fig Thyme",
    tracks: "Steps Track Bend Cutting",
    scenes: [
        "The vines are heavy, and the hills shake with heat.",
        "Dust hangs over the terraces.",
        "Nobody has come for the grapes this year.",
    ],
    ..MEADOW
};

const MOOR: Country = Country {
    style: Style {
        landscape: Landscape::Moor,
        marsh: 5,
        woods: 7,
        nouns: "Moor Heath Tor Barrows",
        ..UPLAND
    },
    streams: 50,
    landmarks: &[Stones, Graveyard, Camp, Hamlet],
    fence: None,
    wall: Some(Prop::Ivy),
    pillar: Prop::Menhir,
    epithets: "Curlew Gorse Gallows Bracken Grouse Grey Raven Whin Peat Harrow",
    tracks: "Track Gap Causey Rake",
    scenes: [
        "Old stones lean in the heather.",
        "The wind has had this moor to itself for years.",
        "Rain is coming over the tops.",
    ],
    ..MEADOW
};

const FEN: Country = Country {
    style: Style {
        landscape: Landscape::Fen,
        levels: &[24, 4],
        crags: 0,
        ponds: 3,
        marsh: 10,
        woods: 9,
        rocks: 0,
        nouns: "Fen Mire Levels Carr",
        ..LOWLAND
    },
    streams: 70,
    landmarks: &[Graveyard, Hamlet, Stones],
    is_dark: true,
    epithets: "Heron Eel Bittern Sedge Drowned Wisp Otter Black Withy Leech",
    tracks: "Causeway Dyke Bank Reeds",
    scenes: [
        "Dry ground is scarce here, and the wet makes easy targets.",
        "Mist lies on black water.",
        "The herons have stopped fishing to watch.",
    ],
    ..MOOR
};

const SNOW: Country = Country {
    style: Style {
        landscape: Landscape::Snow,
        woods: 15,
        nouns: "Drifts Fell Col Heights",
        ..UPLAND
    },
    streams: 30,
    landmarks: &[Hamlet, Camp, Stones],
    wall: Some(Prop::Timbering),
    has_wildlife: false,
    epithets: "Rime Wolf Ermine Hoar Winter Bitter White Ptarmigan Icicle Starveling",
    tracks: "Pass Defile Pines Trail",
    scenes: [
        "New snow has covered every track but yours.",
        "It is too cold for a long fight.",
        "The pines creak under their load.",
    ],
    ..MOOR
};

const DESERT: Country = Country {
    style: Style {
        landscape: Landscape::Desert,
        ponds: 1,
        woods: 5,
        rocks: 4,
        houses: 2,
        nouns: "Sands Wells Dunes Flats",
        ..LOWLAND
    },
    streams: 0,
    landmarks: &[Camp, Hamlet, Stones, Graveyard],
    fence: None,
    wall: None,
    epithets: "Jackal Salt Scorpion Brass Thirsty Vulture Saffron Mirage Bone Tamarisk",
    tracks: "Wadi Trail Gulch Road",
    scenes: [
        "Sand has drifted through the doors of a dead town.",
        "There is no other shade in a day's march.",
        "The caravans stopped coming this way in the spring.",
    ],
    ..MEADOW
};

const KEEP: Country = Country {
    style: Style {
        landscape: Landscape::Keep,
        woods: 6,
        houses: 2,
        nouns: "Muster Lines Tiltyard Field",
        ..LOWLAND
    },
    streams: 40,
    landmarks: &[Camp, Hamlet, Graveyard, Camp],
    fence: None,
    wall: Some(Prop::Ivy),
    is_dark: true,
    epithets: "Iron Ember Marshal's Cinder Pike Traitor's Ashen Crow Banner Flint",
    tracks: "Road Approach Ditch Ride",
    scenes: [
        "Armies have trampled this ground bare.",
        "The sun is going down behind the smoke.",
        "Last year's siege lines were never cleared.",
    ],
    ..MEADOW
};

const CAVERN: Country = Country {
    style: Style {
        landscape: Landscape::Cavern,
        bowl: 1200,
        ponds: 1,
        rocks: 13,
        fences: 0,
        nouns: "Grotto Deeps Vault Hollow",
        ..UPLAND
    },
    streams: 50,
    landmarks: &[Stones, Graveyard, Camp, Stones],
    wall: None,
    is_dark: true,
    has_wildlife: false,
    epithets: "Echo Glimmer Dripping Blind Quartz Delver's Sunless Moth Pale Tallow",
    tracks: "Gallery Throat Crawl Adit",
    scenes: [
        "Daylight is an hour behind you, and the toadstools glow.",
        "Somebody built down here, long ago.",
        "Every footfall comes back three times.",
    ],
    ..MOOR
};

impl Country {
    pub const fn of(landscape: Landscape) -> &'static Self {
        match landscape {
            Landscape::Meadow => &MEADOW,
            Landscape::Orchard => &ORCHARD,
            Landscape::Vineyard => &VINEYARD,
            Landscape::Moor => &MOOR,
            Landscape::Fen => &FEN,
            Landscape::Snow => &SNOW,
            Landscape::Desert => &DESERT,
            Landscape::Keep => &KEEP,
            Landscape::Cavern => &CAVERN,
        }
    }
}
