//! Field of view by shadowcasting, one sextant at a time and ring by ring.
//!
//! A line to a face on some ring crosses only faces of smaller rings, so a face can be judged
//! against the shadows so far, and then cast its own. A shadow's slope from the eye depends on just
//! where its caster is crossed, so the least and the greatest that it can be are both kept. A face
//! above the greatest is seen, and one below the least is not. Only those in between need a ray.

use super::bearings::{Bearings, CORNERS, Outline};
use super::cells::{Cell, Cells, bits};
use super::features::Terrain;
use super::ground::Board;
use super::shadows::Shadows;
use super::sight::EYE;
use super::slopes::{LEVEL, slope, slopes};
use crate::grid::{Direction, Extent, Face, Point};

/// A lower top is below every eye, and so hides nothing.
const OVERHEAD: u8 = 2;

/// Finding what is wholly dark costs about as much as scanning a ring.
const NARROW_EVERY: u32 = 4;

/// As many faces as a mask has bits.
const RUN: usize = 32;

/// If `IS_FLAT`, all eyes are level, and the least slopes tell everything.
struct Caster<'a, const IS_FLAT: bool> {
    board: &'a Board,
    bearings: &'a Bearings,
    viewer: Face,
    /// In half levels.
    eye: i32,
    least: Shadows,
    greatest: Shadows,
}

/// Faces in a line along one ring. Its points count columns and half rows.
struct Run<'a> {
    ring: u32,
    outlines: &'a [Outline],
    first: Point,
    step: Point,
}

impl Run<'_> {
    fn face(&self, index: usize) -> Face {
        let Self { first, step, .. } = self;
        Face::new(first.x + step.x * index as i32, (first.y + step.y * index as i32) >> 1)
    }
}

/// Copies out a line of cells. Gives a bit for each that is tall, and for each with any of `marks`.
#[inline(never)]
fn gather(cells: &Cells, first: usize, step: isize, marks: u8, into: &mut [Cell]) -> (u32, u32) {
    let (mut number, mut tall, mut marked) = (first.wrapping_add_signed(step * into.len() as isize), 0, 0);
    for cell in into.iter_mut().rev() {
        number = number.wrapping_add_signed(-step);
        *cell = cells.get(number);
        tall = 2 * tall + u32::from(cell.top >= OVERHEAD);
        marked = 2 * marked + u32::from(cell.marks & marks != 0);
    }
    (tall, marked)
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
        let radius = corners.iter().fold(0, |most, &it| most.max(viewer.distance(it) + 1)).min(radius);
        let (bearings, eye) = (&Bearings::up_to(radius), self.eye(viewer) + 2 * i32::from(levels));
        if (self.cells.highest, levels) == (0, 0) {
            Caster::<true>::new(self, bearings, viewer, eye).scan(radius)
        } else {
            Caster::<false>::new(self, bearings, viewer, eye).scan(radius)
        }
    }
}

impl<'a, const IS_FLAT: bool> Caster<'a, IS_FLAT> {
    fn new(board: &'a Board, bearings: &'a Bearings, viewer: Face, eye: i32) -> Self {
        let (least, greatest) = (Shadows::new(bearings.slots), Shadows::new(if IS_FLAT { 0 } else { bearings.slots }));
        Self { board, bearings, viewer, eye, least, greatest }
    }

    fn scan(mut self, radius: u32) -> Vec<Face> {
        // Only the first `count` are seen. Writing every face and counting some spares a branch.
        let (mut seen, mut count) = (vec![self.viewer; (radius as usize * 24).min(512) + 1], 1);
        for direction in Direction::ALL {
            count = self.scan_sextant(direction, radius, &mut seen, count);
        }
        seen.truncate(count);
        seen
    }

    /// Scans from direction `first` clockwise up to, but not including, the next direction.
    fn scan_sextant(&mut self, first: Direction, radius: u32, seen: &mut Vec<Face>, mut count: usize) -> usize {
        let (cells, along) = (&self.board.cells, first.turned(2));
        let [outward, onward] = [first, along].map(|way| cells.slant.steps()[way as usize]);
        let facing = (2..=4).fold(Cell::PILLAR, |bits, turn| bits | Cell::mark(first.turned(turn)));
        let tallest = (2 * i32::from(cells.highest) + EYE - self.eye).max(0);
        let (mut start, mut centre) = (cells.slant.number(self.viewer), self.viewer.centre());
        let (mut outlines, mut lit) = (&self.bearings.outlines[..], [0, self.bearings.slots as u32]);
        // How many faces at each end of a ring are in full shadow.
        let mut dark = [0, 0];
        let mut gathered = [cells.get(start); RUN];
        self.least.clear();
        self.greatest.clear();
        for ring in 1..=radius {
            (start, centre) = (start.wrapping_add_signed(outward), centre + first.step());
            let row;
            (row, outlines) = outlines.split_at(ring as usize + 1);
            if ring % NARROW_EVERY == 1 && ring > 1 && ring + 2 < radius {
                let steepest_eye = if IS_FLAT { LEVEL } else { slope(tallest, 3 * ring) };
                let Some(narrower) = self.least.no_steeper_than(steepest_eye, lit) else { break };
                lit = narrower;
                // A face that only touches the light may still have a pillar on its edge.
                dark = [row.partition_point(|it| it.span[1] < lit[0]), row.len() - row.partition_point(|it| it.span[0] <= lit[1])];
            }
            let (row, dark_before) = (&row[dark[0]..row.len() - dark[1]], dark[0]);
            if seen.len() < count + row.len() {
                seen.resize(2 * (count + row.len()), self.viewer);
            }
            for (outlines, place) in row.chunks(RUN).zip((dark_before..).step_by(RUN)) {
                let (step, place) = (along.step(), place as i32);
                let run = Run {
                    ring,
                    outlines,
                    first: Point { x: (centre.x + step.x * place) / 3, y: centre.y + step.y * place },
                    step: Point { x: step.x / 3, y: step.y },
                };
                let first_number = start.wrapping_add_signed(onward * place as isize);
                let (tall, built) = gather(cells, first_number, onward, facing, &mut gathered[..outlines.len()]);
                for index in bits(built) {
                    self.cast_things(run.face(index), gathered[index].marks, &outlines[index], first, ring);
                }
                count += self.judge(&run, &gathered, &mut seen[count..]);
                for index in bits(if ring < radius { tall } else { 0 }) {
                    let top = gathered[index].top;
                    let greatest = if top < u8::MAX { 0 } else { u8::MAX };
                    self.cast(outlines[index].span, 2 * i32::from(top), [3 * ring - 2, 3 * ring + 2], greatest);
                }
            }
        }
        count
    }

    /// Writes the faces that are seen to the start of `seen`, and returns how many there are.
    #[inline(never)]
    fn judge(&self, run: &Run<'_>, cells: &[Cell], seen: &mut [Face]) -> usize {
        let (mut at, mut count) = (run.first, 0);
        for (outline, &cell) in run.outlines.iter().zip(cells) {
            let face = Face::new(at.x, at.y >> 1);
            seen[count] = face;
            count += usize::from(self.is_seen(face, cell, outline, run.ring));
            at = at + run.step;
        }
        count
    }

    #[inline(always)]
    fn is_seen(&self, face: Face, cell: Cell, outline: &Outline, ring: u32) -> bool {
        // The last face of a ring belongs to the next sextant, and has no slots in this one.
        let is_a_hex = (cell.terrain != Terrain::Gap) & (outline.centre % 2 == 1);
        if IS_FLAT {
            return is_a_hex & (self.least.at(outline.centre) < LEVEL);
        }
        let own = slope(2 * i32::from(cell.height) + EYE - self.eye, 3 * ring);
        let (is_above, is_below) = (own > self.greatest.at(outline.centre), own < self.least.at(outline.centre));
        if is_a_hex & !is_above & !is_below {
            return self.board.has(face) && self.board.cast_ray(self.viewer, self.eye, face).is_ok();
        }
        is_a_hex & is_above
    }

    /// `runs` bound where the top is crossed. It counts as steeper than `at_least` in any case.
    #[inline(always)]
    fn cast(&mut self, span: [u32; 2], top: i32, runs: [u32; 2], at_least: u8) {
        if IS_FLAT {
            return self.least.cast(span, if top > self.eye { u8::MAX } else { 0 });
        }
        let [least, greatest] = slopes(top - self.eye, runs);
        self.least.cast(span, least);
        self.greatest.cast(span, greatest.max(at_least));
    }

    /// Casts what stands on the two inner borders and the one further along, and on the corners
    /// between them. Only the inner ones can hide the face itself, and they must.
    #[inline(never)]
    fn cast_things(&mut self, face: Face, marks: u8, outline: &Outline, first: Direction, ring: u32) {
        let run = |corner: usize| (3 * ring).wrapping_add_signed(CORNERS[corner].0 as i32);
        for turn in bits((u32::from(marks & !Cell::PILLAR) * 0b100_0001) >> first as u32 & 0b1_1100) {
            let ([a, b], top) = ([outline.corners[turn - 1], outline.corners[turn]], self.board.edge_top(face.border(first.turned(turn as i32))));
            self.cast([a.min(b), a.max(b)], top, [run(turn - 1), run(turn)], 0);
        }
        for corner in [2, 3].into_iter().filter(|&it| marks & Cell::PILLAR != 0 && outline.corners[it] % 2 == 1) {
            let (bearing, vertex) = (outline.corners[corner], face.corners()[first.turned(corner as i32) as usize]);
            self.cast([bearing - 1, bearing + 1], self.board.vertex_top(vertex), [run(corner); 2], 0);
        }
    }
}
