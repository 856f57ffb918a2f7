//! A sixth of what lies round a viewer, in rings and places along them.

use crate::board::cells::{Cell, Cells, bits};
use crate::board::ray::{Ray, Tops, either_side, eye_above};
use crate::board::terrain::Terrain;
use crate::grid::{Direction, Face, Part};

#[derive(Clone, Copy)]
pub(super) struct Viewpoint<'a> {
    pub cells: &'a Cells,
    pub tops: Tops<'a>,
    pub viewer: Face,
    /// That of the viewer's feet.
    pub level: u16,
}

/// From one direction clockwise up to, but not including, the next.
pub(super) struct Sextant<'a> {
    pub viewpoint: Viewpoint<'a>,
    first: Direction,
    /// The viewer's number, and what a step out and a step along a ring add to it.
    origin: usize,
    outward: isize,
    onward: isize,
    steps: [isize; 6],
    /// Those of a cell's `blockers` that are its to cast.
    pub facing: u16,
}

/// A face casts for its two inner borders and the one further along, and for the corners between
/// them. They are numbered clockwise from its outermost border, and the corner that ends that.
#[derive(Clone, Copy)]
pub(super) enum Thing {
    Border(usize),
    Corner(usize),
}

/// How many faces there are up to and including a ring. Each ring has one more than the sextant
/// owns, since its shadow falls inside.
pub(super) const fn places_within(ring: usize) -> usize {
    ring * (ring + 3) / 2
}

impl<'a> Viewpoint<'a> {
    #[inline]
    pub fn sextant(self, first: Direction) -> Sextant<'a> {
        let (face_index, steps) = (self.cells.face_index, self.cells.face_index.steps());
        let [outward, onward] = [0, 2].map(|turn| steps[first.turned(turn) as usize]);
        let [a, b, c] = [2, 3, 4].map(|turn| first.turned(turn));
        let borders = Cell::border_mark(a) | Cell::border_mark(b) | Cell::border_mark(c);
        let facing = borders | Cell::corner_mark(a) | Cell::corner_mark(b);
        let origin = face_index.number(self.viewer);
        Sextant { viewpoint: self, first, origin, outward, onward, steps, facing }
    }

    pub fn sees_by_ray(&self, to: Face) -> bool {
        let cell = self.cells.get(self.cells.face_index.number(to));
        let (eye, far_eye) = (eye_above(self.level), eye_above(cell.height));
        let ray = Ray { from: self.viewer, eye, to, far_eye };
        cell.terrain != Terrain::Gap
            && either_side(|to_left| ray.cast_over(self.cells, self.tops, to_left)).is_ok()
    }
}

impl Sextant<'_> {
    #[inline(always)]
    fn number(&self, [ring, place]: [u16; 2]) -> usize {
        self.origin.wrapping_add_signed(ring as isize * self.outward + place as isize * self.onward)
    }

    #[inline(always)]
    pub fn cell(&self, at: [u16; 2]) -> &Cell {
        self.viewpoint.cells.get(self.number(at))
    }

    #[inline(always)]
    pub fn face(&self, [ring, place]: [u16; 2]) -> Face {
        let (outward, onward) = (self.first.step(), self.first.turned(2).step());
        let (viewer, ring, place) = (self.viewpoint.viewer, i32::from(ring), i32::from(place));
        let half_rows = viewer.centre().y + ring * outward.y + place * onward.y;
        Face::new(viewer.x + ring * (outward.x / 3) + place * (onward.x / 3), half_rows >> 1)
    }

    /// Adds a face for each bit that is set. `at` gives its ring and place.
    #[inline(always)]
    pub fn add_faces(&self, seen: &mut Vec<Face>, mut mask: u64, at: impl Fn(usize) -> [u16; 2]) {
        seen.extend((0..mask.count_ones()).map(|_| {
            let index = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            self.face(at(index))
        }));
    }

    /// Tells of each thing that a face casts for, with the level of its top.
    #[inline(always)]
    pub fn find_things(&self, at: [u16; 2], mut found: impl FnMut(Thing, u16)) {
        let (Viewpoint { cells, tops, .. }, cell) = (self.viewpoint, self.cell(at));
        for bit in bits(cell.blockers & self.facing) {
            let (way, is_corner) = (bit % 8, bit >= 8);
            let turn = (way + 6 - self.first as usize) % 6;
            if is_corner {
                found(Thing::Corner(turn), tops(Part::Vertex(self.face(at).corners()[way])));
            } else if let Some(tallness) = cells.wall_tallness {
                let beyond = cells.get(self.number(at).wrapping_add_signed(self.steps[way]));
                found(Thing::Border(turn), u16::from(cell.height.max(beyond.height)) + tallness);
            } else {
                found(Thing::Border(turn), tops(Part::Edge(self.face(at).borders()[way])));
            }
        }
    }
}
