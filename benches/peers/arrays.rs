//! A board as flat arrays in hexx's own coordinates, so that its look-ups convert nothing.

use hexx::{Hex, HexOrientation, OffsetHexMode};
use ninefold::board::{Board, Terrain, Walker};
use ninefold::grid::{Direction, Face};

/// No question looks farther off the board.
const MARGIN: i32 = 40;

pub fn hex(face: Face) -> Hex {
    Hex::from_offset_coordinates([face.x, face.y], OffsetHexMode::Odd, HexOrientation::Flat)
}

pub struct Arrays {
    stride: i32,
    origin: i32,
    /// Forest, rock, and all that is off the board.
    opaque: Vec<bool>,
    /// What the terrain costs to enter, or 0 if it cannot be.
    entry: Vec<u8>,
    /// The whole cost of each step, edges and slopes included, or 0.
    steps: Vec<[u8; 9]>,
}

fn step_number(from: Hex, to: Hex) -> usize {
    (3 * (to.x - from.x) + (to.y - from.y) + 4) as usize
}

impl Arrays {
    pub fn of(board: &Board) -> Self {
        let (width, height) = (i32::from(board.extent().width), i32::from(board.extent().height));
        let stride = height + width / 2 + 2 * MARGIN;
        let count = (stride * (width + 2 * MARGIN)) as usize;
        let mut arrays = Self {
            stride,
            origin: MARGIN * stride + MARGIN + width / 2,
            opaque: vec![true; count],
            entry: vec![0; count],
            steps: vec![[0; 9]; count],
        };
        for face in board.extent().faces() {
            let (here, terrain) = (hex(face), board.terrain(face));
            let index = arrays.index(here);
            arrays.opaque[index] = terrain.tallness() > 0;
            arrays.entry[index] = match terrain {
                Terrain::Open | Terrain::Road => 1,
                Terrain::Forest | Terrain::Shallows => 2,
                Terrain::Marsh => 3,
                _ => 0,
            };
            // hexx asks for a step from each end of a route to itself.
            arrays.steps[index][step_number(here, here)] = arrays.entry[index];
            for way in Direction::ALL {
                let cost = board.step_cost(&Walker::PLAIN, face, way).unwrap_or(0);
                arrays.steps[index][step_number(here, hex(face.neighbor(way)))] = cost as u8;
            }
        }
        arrays
    }

    fn index(&self, hex: Hex) -> usize {
        (self.origin + hex.x * self.stride + hex.y) as usize
    }

    pub fn is_opaque(&self, hex: Hex) -> bool {
        self.opaque[self.index(hex)]
    }

    pub fn entry(&self, hex: Hex) -> Option<u32> {
        Some(self.entry[self.index(hex)].into()).filter(|&cost| cost > 0)
    }

    pub fn step(&self, from: Hex, to: Hex) -> Option<u32> {
        Some(self.steps[self.index(from)][step_number(from, to)].into()).filter(|&cost| cost > 0)
    }
}
