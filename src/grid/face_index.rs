//! Numbers for faces, such that a step in one direction always adds the same amount.

use super::extent::Extent;
use super::parts::{Direction, Face};

/// Numbers a rectangle of faces, and the ring round it, column by column, with each column slid
/// half a place against the last. A face farther out gets another's number, or none that is valid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceIndex {
    /// The rectangle's south-west and north-east faces.
    pub low: Face,
    pub high: Face,
    stride: isize,
    offset: isize,
}

impl FaceIndex {
    pub fn new(extent: Extent) -> Self {
        Self::around(Face::new(0, 0), u32::MAX, extent)
    }

    /// For as much of an extent as holds every face within `steps` of `middle`.
    pub fn around(middle: Face, steps: u32, Extent { width, height }: Extent) -> Self {
        let steps = steps.min(u16::MAX.into()) as i32;
        let low = Face::new((middle.x - steps).max(0), (middle.y - steps).max(0));
        let high = Face::new(
            (middle.x + steps).min(i32::from(width) - 1),
            (middle.y + steps).min(i32::from(height) - 1),
        );
        let unshifted = Self { low, high, stride: (high.y - low.y + 4) as isize, offset: 0 };
        let first = unshifted.number(Face::new(low.x - 1, low.y - 1));
        Self { offset: -(first as isize), ..unshifted }
    }

    pub fn count(self) -> usize {
        self.number(Face::new(self.high.x + 1, self.high.y + 1)) + 1
    }

    #[inline]
    pub fn number(self, face: Face) -> usize {
        let [q, r] = face.to_axial();
        (q as isize * self.stride + r as isize + self.offset) as usize
    }

    /// What each direction adds.
    #[inline]
    pub fn steps(self) -> [isize; 6] {
        const AXIAL: [[i32; 2]; 6] = {
            let [a, b, c, d, e, f] = Face::new(0, 0).neighbors();
            [a.to_axial(), b.to_axial(), c.to_axial(), d.to_axial(), e.to_axial(), f.to_axial()]
        };
        Direction::ALL.map(|way| {
            let [q, r] = AXIAL[way as usize];
            q as isize * self.stride + r as isize
        })
    }

    /// The rectangle's faces, in order of coordinates.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        let Self { low, high, .. } = self;
        (low.x..high.x + 1).flat_map(move |x| (low.y..high.y + 1).map(move |y| Face::new(x, y)))
    }
}
