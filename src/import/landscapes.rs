//! Which landscape a foreign map is set in: the one that most of its land suggests.

use strum::VariantArray;

use crate::model::Landscape::{self, *};

/// For each, the starts of Wesnoth's codes, and words for tiles. The first row that fits decides.
const CLUES: [(Landscape, &str, &str); 9] = [
    (Snow, "A Ha Ms", "snow ice tundra winter frozen glacier arctic"),
    (Desert, "D Hd Mdd", "desert sand dune oasis cactus"),
    (Cavern, "U T Xu Q", "cave cavern dungeon underground lava magma"),
    (Keep, "I Xo", "ash wasteland"),
    (Fen, "S", "marsh swamp bog fen wetland"),
    (Orchard, "Gll Hhd", "autumn orchard"),
    (Vineyard, "Gd Md", "savanna steppe vineyard"),
    (Moor, "M", "moor heath highland mountain"),
    (Meadow, "G H", "grass meadow plain field forest wood tree hill"),
];

/// How many hexes suggest each landscape. Water, roads and buildings suggest none.
#[derive(Default)]
pub struct Votes([usize; CLUES.len()]);

impl Votes {
    fn add(&mut self, hexes: usize, fits: &dyn Fn(&str, &str) -> bool) {
        if let Some(row) = CLUES.iter().find(|row| fits(row.1, row.2)) {
            self.0[row.0 as usize] += hexes;
        }
    }

    pub fn add_code(&mut self, code: &str) {
        self.add(1, &|starts, _| starts.split(' ').any(|start| code.starts_with(start)));
    }

    /// `is_called` says whether a tile is described by one of some words.
    pub fn add_tile(&mut self, hexes: usize, is_called: &dyn Fn(&str) -> bool) {
        self.add(hexes, &|_, stems| is_called(stems));
    }

    /// It takes a fifth of a map's `hexes` to make it anything but meadow.
    pub fn winner(&self, hexes: usize) -> Landscape {
        let votes = |landscape: &Landscape| self.0[*landscape as usize];
        let most = Landscape::VARIANTS.iter().copied().rev().max_by_key(votes);
        most.filter(|it| votes(it) * 5 >= hexes).unwrap_or_default()
    }
}
