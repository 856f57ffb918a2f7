//! Field of view by shadowcasting, one sextant at a time and ring by ring.
//!
//! A line to a face on some ring crosses only faces of smaller rings, so a face can be judged
//! against the shadows so far, and then cast its own. The few faces that the shadows leave in
//! doubt get a ray.

mod bearings;
mod flat;
mod horizon;
mod relief;
mod slopes;

use self::bearings::{Bearings, CORNERS, Outline, outlines_within};
use self::horizon::Horizon;
use super::cells::{Cell, bits};
use super::ground::Board;
use super::sight::{EYE, wall_top};
use crate::grid::{Direction, Extent, Face};

/// The viewer's number; what a step out and a step along a ring add to it; and the marks of what a
/// face casts besides itself.
type Stepping = (usize, isize, isize, u8);

/// From one direction clockwise up to, but not including, the next.
struct Sextant<'a> {
    board: &'a Board,
    bearings: &'a Bearings,
    viewer: Face,
    eye: i32,
    first: Direction,
}

impl Board {
    /// The faces within `radius` steps that have [line of sight](Board::line_of_sight) to
    /// `viewer`, including the viewer's own.
    ///
    /// ```
    /// use ninefold::board::{Board, Terrain};
    /// use ninefold::grid::{Extent, Face};
    ///
    /// let mut board = Board::new(Extent::new(1, 4));
    /// board.set_terrain(Face::new(0, 1), Terrain::Forest);
    /// assert_eq!(board.field_of_view(Face::new(0, 0), 9), [Face::new(0, 0), Face::new(0, 1)]);
    /// ```
    pub fn field_of_view(&self, viewer: Face, radius: u32) -> Vec<Face> {
        self.raised_field_of_view(viewer, 0, radius)
    }

    /// The field of view of an eye that is `levels` higher than usual.
    pub(crate) fn raised_field_of_view(&self, viewer: Face, levels: u8, radius: u32) -> Vec<Face> {
        if !self.has(viewer) {
            return Vec::new();
        }
        let Extent { width, height } = self.extent();
        let (east, north) = (i32::from(width) - 1, i32::from(height) - 1);
        let corners = [(0, 0), (east, 0), (0, north), (east, north)].map(|(x, y)| Face::new(x, y));
        let radius =
            corners.iter().fold(0, |most, &it| most.max(viewer.distance(it) + 1)).min(radius);
        let eye = self.eye(viewer) + 2 * i32::from(levels);
        if radius > Bearings::FARTHEST {
            let is_seen = |&face: &Face| {
                viewer.distance(face) <= radius
                    && self.has(face)
                    && self.cast_ray(viewer, eye, face).is_ok()
            };
            return self.extent().faces().filter(is_seen).collect();
        }
        let (bearings, is_flat) =
            (&Bearings::up_to(radius), (self.cells.highest, levels) == (0, 0));
        let highest_eye = 2 * i32::from(self.cells.highest) + EYE;
        let mut horizon = (!is_flat).then(|| Horizon::new(bearings.slots, eye, highest_eye));
        let mut seen = Vec::with_capacity((32 * radius as usize).min(1024) + 1);
        seen.push(viewer);
        for first in Direction::ALL {
            let sextant = Sextant { board: self, bearings, viewer, eye, first };
            match &mut horizon {
                Some(horizon) => sextant.scan_relief(horizon, radius as usize, &mut seen),
                None => sextant.scan_flat(radius as u16, &mut seen),
            }
        }
        seen
    }
}

impl Sextant<'_> {
    #[inline(always)]
    fn stepping(&self) -> Stepping {
        let (face_index, first) = (self.board.cells.face_index, self.first);
        let [outward, onward] =
            [first, first.turned(2)].map(|way| face_index.steps()[way as usize]);
        let facing = (2..=4).fold(Cell::PILLAR, |bits, turn| bits | Cell::mark(first.turned(turn)));
        (face_index.number(self.viewer), outward, onward, facing)
    }

    #[inline(always)]
    fn face(&self, [ring, place]: [u16; 2]) -> Face {
        let (outward, onward) = (self.first.step(), self.first.turned(2).step());
        let (ring, place) = (i32::from(ring), i32::from(place));
        let half_rows = self.viewer.centre().y + ring * outward.y + place * onward.y;
        Face::new(self.viewer.x + ring * (outward.x / 3) + place * (onward.x / 3), half_rows >> 1)
    }

    /// Adds a face for each bit that is set. `at` gives its ring and place.
    #[inline(always)]
    fn add_faces(&self, seen: &mut Vec<Face>, mut visible: u64, at: impl Fn(usize) -> [u16; 2]) {
        seen.extend((0..visible.count_ones()).map(|_| {
            let index = visible.trailing_zeros() as usize;
            visible &= visible - 1;
            self.face(at(index))
        }));
    }

    /// Casts what stands on a face's two inner borders and the one further along, and on the
    /// corners between them. Only the inner ones can hide the face itself, and they must.
    /// `cast` is given the bearings, the top in half levels, and the runs between which it is crossed.
    #[inline(always)]
    fn cast_things(
        &self,
        outline: &Outline,
        number: usize,
        mut cast: impl FnMut([u32; 2], i32, [u32; 2]),
    ) {
        let (board, face) = (self.board, self.face([outline.ring, outline.place]));
        let (cell, index) =
            (board.cells.get(number), outlines_within(usize::from(outline.ring) - 1));
        let bearings = self.bearings.corners[index + usize::from(outline.place)];
        let run = |corner: usize| (3 * i64::from(outline.ring) + CORNERS[corner].0) as u32;
        let from_outermost =
            (u32::from(cell.marks & Cell::BORDERS) * 0b100_0001) >> self.first as u32;
        for turn in bits(from_outermost & 0b1_1100) {
            let way = self.first.turned(turn as i32);
            if board.edge(face.border(way)).is_some_and(|kind| kind.blocks_sight()) {
                let beyond = board
                    .cells
                    .get(number.wrapping_add_signed(board.cells.face_index.steps()[way as usize]));
                let (a, b, top) =
                    (bearings[turn - 1], bearings[turn], wall_top(cell.height.max(beyond.height)));
                cast([a.min(b), a.max(b)], top, [run(turn - 1), run(turn)]);
            }
        }
        for corner in
            [2, 3].into_iter().filter(|&it| cell.marks & Cell::PILLAR != 0 && bearings[it] % 2 == 1)
        {
            let top = board.vertex_top(face.corners()[self.first.turned(corner as i32) as usize]);
            if top > EYE {
                cast([bearings[corner] - 1, bearings[corner] + 1], top, [run(corner); 2]);
            }
        }
    }
}
