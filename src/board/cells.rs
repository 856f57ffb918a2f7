//! What sight and walking ask of each face, in four bytes and laid out for stepping.

use std::hint::black_box;

use super::terrain::Terrain;
use crate::grid::{Direction, Extent, Face, FaceIndex};

#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(super) struct Cell {
    pub terrain: Terrain,
    /// 0 for a gap.
    pub height: u8,
    /// The level of its top. The greatest stands for anything higher too.
    pub top: u8,
    /// A bit for each border that holds anything, and then `PILLAR` and `GAP`.
    pub marks: u8,
}

/// Those of a board, and of the ring of faces round it.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub face_index: FaceIndex,
    /// No ground is higher; it lets a shadowcast stop early.
    pub highest: u8,
    cells: Vec<Cell>,
}

impl Cell {
    /// Set if any corner holds a pillar.
    pub const PILLAR: u8 = 1 << 6;
    pub const GAP: u8 = 1 << 7;
    pub const BORDERS: u8 = Self::PILLAR - 1;
    const OFF_BOARD: Self =
        Self { terrain: Terrain::Gap, height: 0, top: u8::MAX, marks: Self::GAP };

    pub const fn mark(border: Direction) -> u8 {
        1 << border as u8
    }
}

impl Cells {
    /// Flat, open ground.
    pub fn new(extent: Extent) -> Self {
        let face_index = FaceIndex::new(extent);
        let mut cells =
            Self { face_index, highest: 0, cells: vec![Cell::OFF_BOARD; face_index.count()] };
        let open = Cell { terrain: Terrain::Open, top: 0, height: 0, marks: 0 };
        extent.faces().for_each(|face| *cells.at_mut(face) = open);
        cells
    }

    #[inline]
    pub fn get(&self, number: usize) -> Cell {
        self.cells.get(number).copied().unwrap_or(Cell::OFF_BOARD)
    }

    /// In order of their numbers.
    #[inline]
    pub fn all(&self) -> &[Cell] {
        &self.cells
    }

    /// Draws a block of faces into the cache. Asked for together, the columns arrive together; a
    /// flood would wait for each in turn.
    pub fn prefetch(&self, low: Face, high: Face) {
        const PER_CACHE_LINE: usize = 64 / size_of::<Cell>();
        let mut read = 0;
        for x in low.x..=high.x {
            let [south, north] = [low.y, high.y].map(|y| self.face_index.number(Face::new(x, y)));
            for number in (south..north).step_by(PER_CACHE_LINE) {
                read |= self.cells[number].marks;
            }
            read |= self.cells[north].marks;
        }
        black_box(read);
    }

    /// For a face on the board or next to it.
    pub fn at_mut(&mut self, face: Face) -> &mut Cell {
        &mut self.cells[self.face_index.number(face)]
    }
}

/// The places of the bits that are set. One loop over these is quicker than a branch for each.
#[inline(always)]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
