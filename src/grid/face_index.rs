//! Numbers for faces, such that a step in one direction always adds the same amount.

use super::dense::Extent;
use super::parts::{Direction, Face};

/// Numbers the faces of an extent, and the ring round it, column by column, with each column slid half a place against
/// the last. A face farther out gets another's number, or none that is valid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceIndex {
    stride: isize,
    offset: isize,
    count: usize,
}

impl FaceIndex {
    pub fn new(extent: Extent) -> Self {
        let (low, high) = (Face::new(-1, -1), Face::new(extent.width.into(), extent.height.into()));
        let unshifted = Self { stride: (high.y - low.y + 2) as isize, offset: 0, count: 0 };
        let face_index = Self { offset: -(unshifted.number(low) as isize), ..unshifted };
        Self { count: face_index.number(high) + 1, ..face_index }
    }

    pub fn count(self) -> usize {
        self.count
    }

    #[inline]
    pub fn number(self, face: Face) -> usize {
        (face.x as isize * self.stride + ((face.centre().y - face.x) >> 1) as isize + self.offset)
            as usize
    }

    /// The face that has a number.
    #[inline]
    pub fn face(self, number: usize) -> Face {
        let guess = (2 * number).checked_div(2 * self.stride as usize - 1).unwrap_or(0) as i32 - 1;
        let in_column =
            |x: i32| Face::new(x, (number as isize - self.number(Face::new(x, 0)) as isize) as i32);
        if in_column(guess + 1).y >= -1 { in_column(guess + 1) } else { in_column(guess) }
    }

    /// What each direction adds.
    #[inline]
    pub fn steps(self) -> [isize; 6] {
        Direction::ALL.map(|way| {
            let columns = way.step().x / 3;
            columns as isize * self.stride + ((way.step().y - columns) >> 1) as isize
        })
    }
}
