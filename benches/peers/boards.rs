//! The seeded boards, and a copy of each in a flat array for the peers.

use hexx::{Hex, HexOrientation, OffsetHexMode};
use ninefold::board::{Board, EdgeKind, Terrain};
use ninefold::grid::{Direction, Extent, Face};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Level ground that is 10% rock, 20% forest and 10% marsh, or open where it is not `mixed`.
pub fn level(seed: u64, side: u16, mixed: bool) -> Board {
    let (mut board, mut dice) = (Board::new(Extent::new(side, side)), dice(seed));
    for face in board.extent().faces() {
        let terrain = match dice.random_range(0..10u8) {
            0 => Terrain::Rock,
            1 | 2 if mixed => Terrain::Forest,
            3 if mixed => Terrain::Marsh,
            _ => Terrain::Open,
        };
        board.set_terrain(face, terrain);
    }
    board
}

/// The same board with a hill 1 to 5 levels high for each 100 faces, and walls on 5% of edges.
pub fn with_relief(seed: u64, mut board: Board) -> Board {
    let mut dice = dice(seed);
    for face in board.extent().faces() {
        if dice.random_ratio(1, 100) {
            let summit = dice.random_range(1..=5u8);
            for slope in face.within(2 * u16::from(summit) - 1) {
                let height = summit - (face.distance(slope) / 2) as u8;
                board.set_height(slope, height.max(board.height(slope)));
            }
        }
        for way in [Direction::NW, Direction::N, Direction::NE] {
            if dice.random_ratio(5, 100) {
                board.set_edge(face.border(way), Some(EdgeKind::Wall));
            }
        }
    }
    board
}

/// Faces that are not rock, and at least `margin` from the rim.
pub fn stands(seed: u64, board: &Board, margin: i32, count: usize) -> Vec<Face> {
    let (mut dice, inner) = (dice(seed), margin..i32::from(board.extent().width) - margin);
    let mut roll = || dice.random_range(inner.clone());
    let faces = std::iter::repeat_with(|| Face::new(roll(), roll()));
    faces.filter(|&face| board.terrain(face) != Terrain::Rock).take(count).collect()
}

pub fn hex(face: Face) -> Hex {
    Hex::from_offset_coordinates([face.x, face.y], OffsetHexMode::Odd, HexOrientation::Flat)
}

/// What each face costs to enter: a byte a face, 0 for blocked, in hexx's own coordinates, so that
/// a look-up converts nothing.
pub struct Costs {
    side: i32,
    bytes: Vec<u8>,
}

impl Costs {
    pub fn of(board: &Board) -> Self {
        let side = i32::from(board.extent().width);
        let mut costs = Self { side, bytes: vec![0; (2 * side * side) as usize] };
        for face in board.extent().faces() {
            let index = costs.index(hex(face));
            costs.bytes[index] = match board.terrain(face) {
                Terrain::Open => 1,
                Terrain::Forest => 2,
                Terrain::Marsh => 3,
                _ => 0,
            };
        }
        costs
    }

    fn index(&self, hex: Hex) -> usize {
        (hex.x * 2 * self.side + hex.y + self.side / 2 + 1) as usize
    }

    pub fn get(&self, hex: Hex) -> Option<u32> {
        self.bytes.get(self.index(hex)).filter(|&&cost| cost > 0).map(|&cost| cost.into())
    }
}
