//! The scan for a board where all eyes are level, and so a shadow hides all that is behind it.
//!
//! It takes the sextant in slices of 64 slots, whose shadows fit in one register.

use std::hint::select_unpredictable;

use super::bearings::{Sliver, outlines_within, slice_bits};
use super::{Sextant, Stepping};
use crate::board::cells::{Cell, Cells};
use crate::grid::Face;

impl Sextant<'_> {
    pub(super) fn scan_flat(&self, radius: u16, seen: &mut Vec<Face>) {
        let stepping = self.stepping();
        for (slice, slivers) in self.bearings.slices.iter().enumerate() {
            let mut lit = slice_bits(slice, [0, self.bearings.slots as u32]);
            let is_near = |sliver: &Sliver| sliver.ring <= radius;
            let is_whole = slivers.last().is_some_and(is_near);
            let mut rest =
                if is_whole { slivers } else { &slivers[..slivers.partition_point(is_near)] };
            while lit != 0 && !rest.is_empty() {
                let run = &rest[..rest.len().min(64)];
                let (mut done, mut visible) =
                    pass_plain_faces(run, &self.board.cells, stepping, &mut lit);
                if let Some(odd) = run.get(done).filter(|_| lit != 0) {
                    visible |= u64::from(self.pass_odd_face(odd, slice, &mut lit)) << done;
                    done += 1;
                }
                self.add_faces(seen, visible, |index| [run[index].ring, run[index].place]);
                rest = &rest[done..];
            }
        }
    }

    /// Returns whether it is seen.
    #[inline(never)]
    fn pass_odd_face(&self, sliver: &Sliver, slice: usize, lit: &mut u64) -> bool {
        let number = self.board.cells.face_index.number(self.face([sliver.ring, sliver.place]));
        let (cell, index) =
            (self.board.cells.get(number), outlines_within(usize::from(sliver.ring) - 1));
        let outline = &self.bearings.outlines[index + usize::from(sliver.place)];
        self.cast_things(outline, number, |span, _, _| *lit &= !slice_bits(slice, span));
        let is_seen = *lit & sliver.centre != 0 && cell.marks & Cell::GAP == 0;
        *lit &= if cell.top > 0 { !sliver.shadow } else { u64::MAX };
        is_seen
    }
}

/// Stops at a gap, at a face with things on it, or when no light is left. Returns how many faces
/// it has passed, and a bit for each of them that is seen. Most of the time goes here.
#[inline(never)]
fn pass_plain_faces(
    run: &[Sliver],
    cells: &Cells,
    (origin, outward, onward, facing): Stepping,
    lit: &mut u64,
) -> (usize, u64) {
    let (mut light, mut done, mut visible) = (*lit, 0, 0u64);
    for sliver in run {
        let cell =
            cells.get(origin.wrapping_add_signed(
                sliver.ring as isize * outward + sliver.place as isize * onward,
            ));
        if cell.marks & (facing | Cell::GAP) != 0 || light == 0 {
            break;
        }
        (visible, done) = (2 * visible + u64::from(light & sliver.centre != 0), done + 1);
        // Casting an empty shadow is quicker than asking whether there is one.
        light = select_unpredictable(cell.top > 0, light & !sliver.shadow, light);
    }
    *lit = light;
    (done, visible.reverse_bits().unbounded_shr(64 - done as u32))
}
