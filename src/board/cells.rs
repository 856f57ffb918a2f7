//! What sight and walking ask of each face, close together and laid out for stepping.

use super::terrain::Terrain;
use crate::grid::{Direction, Face, FaceIndex};

/// The top of everything off the board.
pub(super) const ENDLESS: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub terrain: Terrain,
    /// 0 for a gap.
    pub height: u8,
    /// The level of its top.
    pub top: u16,
    /// A bit for each border, and then each corner, that blocks sight.
    pub blockers: u16,
    /// A bit for each border that holds anything.
    pub held: u8,
}

/// Those of a rectangle of faces, and of the ring round it.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub face_index: FaceIndex,
    /// No ground is higher; it lets a shadowcast stop early.
    pub highest: u8,
    /// How far every wall rises above the higher of its faces, if all are alike.
    pub wall_tallness: Option<u16>,
    cells: Vec<Cell>,
}

impl Cell {
    /// The marks of all six corners.
    pub const CORNERS: u16 = 0b11_1111 << 8;
    pub const OPEN: Self = Self { terrain: Terrain::Open, height: 0, top: 0, blockers: 0, held: 0 };
    pub const OFF_BOARD: Self = Self { terrain: Terrain::Gap, top: ENDLESS, ..Self::OPEN };

    pub const fn border_mark(way: Direction) -> u16 {
        1 << way as u8
    }

    /// For the corner that ends a border.
    pub const fn corner_mark(way: Direction) -> u16 {
        1 << (8 + way as u8)
    }
}

impl Cells {
    /// All off the board, until they are set.
    pub fn new(face_index: FaceIndex, wall_tallness: Option<u16>) -> Self {
        let cells = vec![Cell::OFF_BOARD; face_index.count()];
        Self { face_index, highest: 0, wall_tallness, cells }
    }

    #[inline]
    pub fn get(&self, number: usize) -> &Cell {
        self.cells.get(number).unwrap_or(&Cell::OFF_BOARD)
    }

    /// For a face in the rectangle or next to it.
    pub fn set(&mut self, face: Face, cell: Cell) {
        self.highest = self.highest.max(cell.height);
        self.cells[self.face_index.number(face)] = cell;
    }

    /// For a face in the rectangle or next to it.
    pub fn add_blocker(&mut self, face: Face, mark: u16) {
        self.cells[self.face_index.number(face)].blockers |= mark;
    }
}

/// The places of the bits that are set. One loop over these is quicker than a branch for each.
#[inline(always)]
pub(super) fn bits(mask: impl Into<u64>) -> Bits {
    Bits(mask.into())
}

pub(super) struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
