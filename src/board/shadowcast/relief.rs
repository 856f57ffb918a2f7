//! The scan for a board with heights.

use super::Sextant;
use super::bearings::{Outline, outlines_within};
use super::horizon::Horizon;
use crate::board::cells::{Cells, bits};
use crate::board::sight::EYE;
use crate::board::terrain::Terrain;
use crate::grid::Face;

/// After so many rings, the scan asks where any light is left.
const BAND: usize = 4;

/// A bit for each face of a run along a ring.
#[derive(Default)]
struct Survey {
    visible: u32,
    tall: u32,
    /// Those that the shadows leave in doubt, or that have things on them.
    unsure: u32,
}

impl Survey {
    /// Most of the time goes here, so it has no branch and writes nothing.
    #[inline(never)]
    fn of(
        shadows: &Horizon,
        run: &[Outline],
        cells: &Cells,
        (start, step): (usize, isize),
        facing: u8,
    ) -> Self {
        let (mut number, mut survey) =
            (start.wrapping_add_signed(step * run.len() as isize), Self::default());
        for outline in run.iter().rev() {
            number = number.wrapping_add_signed(-step);
            let cell = cells.get(number);
            let is_seen = shadows.is_seen(outline, cell);
            let is_visible = (is_seen == Some(true)) & (cell.terrain != Terrain::Gap);
            survey.visible = 2 * survey.visible + u32::from(is_visible);
            survey.tall = 2 * survey.tall + u32::from(2 * i32::from(cell.top) > EYE);
            survey.unsure =
                2 * survey.unsure + u32::from(is_seen.is_none() | (cell.marks & facing != 0));
        }
        survey
    }
}

impl Sextant<'_> {
    pub(super) fn scan_relief(&self, shadows: &mut Horizon, radius: usize, seen: &mut Vec<Face>) {
        let (cells, (origin, outward, onward, facing)) = (&self.board.cells, self.stepping());
        // How many faces at each end of a ring are in full shadow. Neither ever falls.
        let mut dark = [0, 0];
        shadows.clear();
        for ring in 1..=radius {
            let row = &self.bearings.outlines[outlines_within(ring - 1)..outlines_within(ring)];
            if ring % BAND == 1 && ring > BAND + 1 {
                let Some(lit) = shadows.lit_from(ring as u16) else { return };
                // A face that only touches the light may still have a pillar on its edge.
                dark = [
                    row.partition_point(|it| it.span[1] < lit[0]),
                    row.len() - row.partition_point(|it| it.span[0] <= lit[1]),
                ];
            }
            for run in row[dark[0]..row.len() - dark[1]].chunks(32) {
                let start = origin
                    .wrapping_add_signed(ring as isize * outward + run[0].place as isize * onward);
                let number = |index: usize| start.wrapping_add_signed(onward * index as isize);
                let Survey { mut visible, tall, unsure } =
                    Survey::of(shadows, run, cells, (start, onward), facing);
                for index in bits(unsure) {
                    let is_seen = self.look_closely(shadows, &run[index], number(index), facing);
                    visible = visible & !(1 << index) | u32::from(is_seen) << index;
                }
                for index in bits(if ring < radius { tall } else { 0 }) {
                    shadows.cast_face(&run[index], cells.get(number(index)));
                }
                self.add_faces(seen, visible.into(), |index| [run[index].ring, run[index].place]);
            }
        }
    }

    #[inline(never)]
    fn look_closely(
        &self,
        shadows: &mut Horizon,
        outline: &Outline,
        number: usize,
        facing: u8,
    ) -> bool {
        let (cell, face) = (self.board.cells.get(number), self.face([outline.ring, outline.place]));
        if cell.marks & facing != 0 {
            self.cast_things(outline, number, |span, top, runs| shadows.cast(span, top, runs));
        }
        let by_ray =
            || self.board.has(face) && self.board.cast_ray(self.viewer, self.eye, face).is_ok();
        cell.terrain != Terrain::Gap && shadows.is_seen(outline, cell).unwrap_or_else(by_ray)
    }
}
