//! How each landscape looks, described once.

use glam::Vec3;

use super::color::Color;
use crate::model::Landscape;

pub struct Style {
    /// Low ground, high ground, and the patches that drift over both.
    pub ground: [Color; 3],
    /// The floor of a forest, a marsh and a road.
    pub floors: [Color; 3],
    /// Shallows, deep water and foam.
    pub water: [Color; 3],
    /// Two strata, and the bedrock.
    pub earth: [Color; 3],
    /// Crags, masonry, roofs and banners.
    pub built: [Color; 4],
    /// Snow or moss on whatever faces the sky, as thick as its alpha.
    pub dust: Color,
    pub trees: [(Growth, Color); 4],
    /// What lies about on open ground: often, and now and then.
    pub litter: [(Growth, Color); 2],
    /// A crag's radius and height, from the bottom up, in hundredths of its own.
    pub crag: [[i16; 2]; 4],
    pub masonry: Masonry,
    pub lighting: Lighting,
    /// The table, and the room round it.
    pub backdrop: [Color; 2],
    /// Low and high ground on the flat map.
    pub paper: [Color; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Pine,
    Broadleaf,
    FruitTree,
    Cypress,
    Willow,
    DeadTree,
    Palm,
    Toadstool,
    Tuft,
    Flowers,
    Leaves,
    Shrub,
    Cactus,
    Crystals,
}

#[derive(Clone, Copy)]
pub struct Masonry {
    pub courses: u8,
    /// In a course.
    pub stones: u8,
    /// How much they differ in shade and length.
    pub roughness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// The light in the shade, as a share of a fine day's.
    pub sky: Vec3,
    pub sun: Vec3,
    /// How strongly fires light the ground.
    pub fire: f32,
}

const fn light(sky: [f32; 3], sun: [f32; 3], fire: f32) -> Lighting {
    Lighting { sky: Vec3::from_array(sky), sun: Vec3::from_array(sun), fire }
}

pub const NIGHT: Lighting = light([0.8, 0.86, 1.12], [0.24, 0.31, 0.46], 0.85);

const fn hexes<const N: usize>(values: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::BLACK; N], 0);
    while index < N {
        colors[index] = Color::hex(values[index]);
        index += 1;
    }
    colors
}

const fn growths<const N: usize>(kinds: [Growth; N], values: [u32; N]) -> [(Growth, Color); N] {
    let (mut pairs, mut index) = ([(Growth::Tuft, Color::BLACK); N], 0);
    while index < N {
        pairs[index] = (kinds[index], Color::hex(values[index]));
        index += 1;
    }
    pairs
}

const fn dust(rgb: u32, thickness: f32) -> Color {
    let [red, green, blue, _] = Color::hex(rgb).0.to_array();
    Color(glam::Vec4::new(red, green, blue, thickness))
}

const DRESSED: Masonry = Masonry { courses: 4, stones: 2, roughness: 0.08 };
const FIELDSTONE: Masonry = Masonry { courses: 5, stones: 3, roughness: 0.17 };
const PLASTERED: Masonry = Masonry { courses: 2, stones: 1, roughness: 0.02 };
const MASSIVE: Masonry = Masonry { courses: 3, stones: 2, roughness: 0.13 };

const BOULDER: [[i16; 2]; 4] = [[100, -8], [92, 40], [55, 85], [0, 100]];
const PEAK: [[i16; 2]; 4] = [[115, -8], [80, 38], [42, 72], [0, 104]];
const MESA: [[i16; 2]; 4] = [[112, -8], [72, 42], [76, 96], [0, 100]];
const STALAGMITE: [[i16; 2]; 4] = [[110, -8], [58, 26], [32, 70], [0, 108]];

use Growth::*;

static MEADOW: Style = Style {
    ground: hexes([0x7aa851, 0xbcc472, 0x9fbb55]),
    floors: hexes([0x54803f, 0x6e7d4c, 0xcdb58a]),
    water: hexes([0x6fb7b8, 0x2c6c93, 0xd5efe8]),
    earth: hexes([0xa07c57, 0xbb9a6e, 0x6b5544]),
    built: hexes([0x93918f, 0xcfc6b4, 0xa8503a, 0x2f7d62]),
    dust: dust(0, 0.0),
    trees: growths([Broadleaf, Pine, Broadleaf, Pine], [0x5f9a45, 0x2f6b45, 0x7fab48, 0x3d7d48]),
    litter: growths([Tuft, Flowers], [0x80ad52, 0xf6efd6]),
    crag: BOULDER,
    masonry: DRESSED,
    lighting: light([1.0, 1.0, 1.0], [0.66, 0.55, 0.33], 0.0),
    backdrop: hexes([0x46585c, 0x141b22]),
    paper: hexes([0xe0e6b8, 0xcfa866]),
};

static ORCHARD: Style = Style {
    ground: hexes([0x9c9c4c, 0xc8b06c, 0xb98c48]),
    floors: hexes([0x96703c, 0x77733f, 0xbfa47c]),
    water: hexes([0x6aa6a2, 0x2f6079, 0xe2e9d4]),
    earth: hexes([0x8f6242, 0xa97c52, 0x5c4134]),
    built: hexes([0x958a80, 0xdcc9ad, 0x7d4a38, 0x2c6a58]),
    trees: growths(
        [FruitTree, Broadleaf, FruitTree, Broadleaf],
        [0xd9b236, 0xc9782e, 0x879c3a, 0xdb9c30],
    ),
    litter: growths([Leaves, Tuft], [0xcf6a2a, 0xa89440]),
    masonry: FIELDSTONE,
    lighting: light([1.02, 0.95, 0.95], [0.72, 0.56, 0.3], 0.0),
    backdrop: hexes([0x3f4c56, 0x131820]),
    paper: hexes([0xf0dca4, 0xd39252]),
    ..MEADOW
};

static VINEYARD: Style = Style {
    ground: hexes([0xa6a962, 0xcfb07a, 0xc29d68]),
    floors: hexes([0x8c8c4e, 0x7f8a52, 0xcfb494]),
    water: hexes([0x5cc4bd, 0x1f7fa8, 0xe6f7ee]),
    earth: hexes([0xc9b492, 0xdcc9a6, 0x9a6a4a]),
    built: hexes([0xc4b7a2, 0xe8d9b8, 0xc9653b, 0x2b7f74]),
    trees: growths(
        [Cypress, Broadleaf, Cypress, Cypress],
        [0x2f5c3a, 0x8fa36c, 0x3c6b3c, 0x35623f],
    ),
    litter: growths([Tuft, Shrub], [0xa5a352, 0x9483bd]),
    masonry: FIELDSTONE,
    lighting: light([0.98, 0.98, 1.04], [0.68, 0.58, 0.36], 0.0),
    backdrop: hexes([0x33587a, 0x111a28]),
    paper: hexes([0xeee6bc, 0xd8a273]),
    ..MEADOW
};

static MOOR: Style = Style {
    ground: hexes([0x74895f, 0xa0a37a, 0x8f7585]),
    floors: hexes([0x586f55, 0x68705a, 0x9f9884]),
    water: hexes([0x7aa3ab, 0x35586f, 0xd8e4e6]),
    earth: hexes([0x74706a, 0x8b867c, 0x4d4a4a]),
    built: hexes([0x83878c, 0xc4c4bc, 0x56616e, 0xe8e2cf]),
    dust: dust(0x7f9a52, 0.25),
    trees: growths([Pine, Pine, Broadleaf, Pine], [0x2d5647, 0x38624c, 0x8f9a4a, 0x2a4f48]),
    litter: growths([Shrub, Tuft], [0x8c6c8c, 0x9aa060]),
    lighting: light([1.1, 1.08, 1.06], [0.46, 0.44, 0.38], 0.0),
    backdrop: hexes([0x4c5064, 0x151722]),
    paper: hexes([0xd9dfc4, 0xb99c9c]),
    ..MEADOW
};

static FEN: Style = Style {
    ground: hexes([0x636a50, 0x868361, 0x6f6450]),
    floors: hexes([0x606a54, 0x5a6e5e, 0x988d74]),
    water: hexes([0x487570, 0x0a1316, 0x7f9a8c]),
    earth: hexes([0x3d342c, 0x4b4034, 0x241f1d]),
    built: hexes([0x62686a, 0xa9ad9f, 0x6b5a38, 0xd9dbbf]),
    dust: dust(0x5f7a3c, 0.2),
    trees: growths(
        [DeadTree, Willow, DeadTree, DeadTree],
        [0x2b352a, 0x31452f, 0x343c2c, 0x3f482e],
    ),
    litter: growths([Tuft, Shrub], [0x77784a, 0x3c4634]),
    masonry: FIELDSTONE,
    lighting: light([1.06, 1.1, 1.08], [0.38, 0.42, 0.36], 0.55),
    backdrop: hexes([0x55605e, 0x151a1b]),
    paper: hexes([0xb9bea0, 0xa39468]),
    ..MEADOW
};

static SNOW: Style = Style {
    ground: hexes([0xaebdd2, 0xb4becf, 0xa4b8d6]),
    floors: hexes([0x97a8ba, 0x8497a0, 0x948c88]),
    water: hexes([0x7fb7cf, 0x2a5680, 0xf0f8ff]),
    earth: hexes([0x636873, 0x7a7f8a, 0x41444f]),
    built: hexes([0x666c79, 0x858891, 0x4d5563, 0x1f6f5c]),
    dust: dust(0xf4f8ff, 0.95),
    trees: growths([Pine; 4], [0x24503f, 0x2c5a4a, 0x1f473f, 0x33614b]),
    litter: growths([Tuft, Shrub], [0x9aa0a4, 0x6d7380]),
    crag: PEAK,
    masonry: MASSIVE,
    lighting: light([1.0, 1.0, 1.02], [0.64, 0.53, 0.28], 0.0),
    backdrop: hexes([0x2f3c56, 0x0f131e]),
    paper: hexes([0xeef2f6, 0xaab8cf]),
};

static DESERT: Style = Style {
    ground: hexes([0xd6af70, 0xd49c64, 0xd8b279]),
    floors: hexes([0xa8a257, 0x9a9458, 0xb58a62]),
    water: hexes([0x4fc6bb, 0x158a9e, 0xeaf8e6]),
    earth: hexes([0xb5673f, 0xd08d58, 0x7d4630]),
    built: hexes([0xbd6f48, 0xf6eedc, 0x2f8f8a, 0x1f7f80]),
    trees: growths([Palm; 4], [0x4f8f3f, 0x6a9f3f, 0x3f7f45, 0x82a545]),
    litter: growths([Tuft, Cactus], [0xb39a55, 0x5f8f55]),
    crag: MESA,
    masonry: PLASTERED,
    lighting: light([1.0, 0.93, 0.98], [0.68, 0.62, 0.42], 0.0),
    backdrop: hexes([0x3d3f5e, 0x14131f]),
    paper: hexes([0xf6e3b0, 0xdb9a60]),
    ..MEADOW
};

static KEEP: Style = Style {
    ground: hexes([0x6a7c52, 0x94935f, 0x84784f]),
    floors: hexes([0x5e6c48, 0x646e52, 0x9c9578]),
    water: hexes([0x6f949c, 0x2c4866, 0xe6cdbd]),
    earth: hexes([0x6d5a4c, 0x85705c, 0x453a38]),
    built: hexes([0x72757c, 0xa9adae, 0x3f4856, 0x30383f]),
    trees: growths([Pine, Pine, DeadTree, Pine], [0x2c4c3c, 0x385540, 0x6a5a36, 0x2f4a44]),
    litter: growths([Tuft, Shrub], [0x8f8a50, 0x77747c]),
    crag: PEAK,
    masonry: MASSIVE,
    lighting: light([0.92, 0.93, 1.0], [0.9, 0.6, 0.26], 0.5),
    backdrop: hexes([0x4a3440, 0x140f17]),
    paper: hexes([0xdcd3b6, 0xb08e6c]),
    ..MEADOW
};

static CAVERN: Style = Style {
    ground: hexes([0x716c7c, 0x978c96, 0x5f7883]),
    floors: hexes([0x587078, 0x566e6c, 0xa0948f]),
    water: hexes([0x3fb0b5, 0x14506e, 0xa5f5ea]),
    earth: hexes([0x4c465c, 0x5f576e, 0x2c2938]),
    built: hexes([0x6e6682, 0xb3adb8, 0x3f4a5e, 0xd9d2b8]),
    trees: growths([Toadstool; 4], [0x3fb5a8, 0xb06aa8, 0xd9a56a, 0x5a9cc0]),
    litter: growths([Shrub, Crystals], [0x6e6682, 0x7fe8e0]),
    crag: STALAGMITE,
    masonry: MASSIVE,
    lighting: light([1.14, 1.1, 1.06], [0.34, 0.36, 0.3], 0.8),
    backdrop: hexes([0x1d1a2e, 0x08070f]),
    paper: hexes([0xcfc9d9, 0x9f8fab]),
    ..MEADOW
};

impl Style {
    pub fn of(landscape: Landscape) -> &'static Self {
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

    pub fn rock(&self) -> Color {
        self.built[0]
    }

    pub fn stone(&self) -> Color {
        self.built[1]
    }

    pub fn roof(&self) -> Color {
        self.built[2]
    }
}
