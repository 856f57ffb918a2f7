//! The rule of sight, as a ray cast. Eyes are in half levels, so that they are whole numbers.

use super::cells::{Cell, Cells};
use crate::grid::{Direction, Edge, Face, Part};

/// Eyes are one and a half levels above the ground.
pub(super) const EYE: i32 = 3;

/// Gives the level of the top of whatever is at a part.
pub(super) type Tops<'a> = &'a dyn Fn(Part) -> u16;

pub(super) fn eye_above(ground: impl Into<i32>) -> i32 {
    2 * ground.into() + EYE
}

/// A line from one eye to another.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub from: Face,
    pub eye: i32,
    pub to: Face,
    pub far_eye: i32,
}

/// The last edge that a line crossed, or what stopped it.
type Cast = Result<Option<Edge>, Part>;

/// One clear side is enough. If neither is, the left one names the blocker.
#[inline]
pub(super) fn either_side(cast_beside: impl Fn(bool) -> Cast) -> Result<(), Part> {
    cast_beside(true).or_else(|blocker| cast_beside(false).map_err(|_| blocker)).map(drop)
}

impl Ray {
    /// Follows the line a hair to one side, over cells, which spare most questions to `tops`.
    pub fn cast_over(self, cells: &Cells, tops: Tops, to_left: bool) -> Cast {
        let (steps, mut number) = (cells.face_index.steps(), cells.face_index.number(self.from));
        self.cast(tops, to_left, |way| {
            let may_be_blocked =
                cells.get(number).blockers & (Cell::border_mark(way) | Cell::CORNERS) != 0;
            number = number.wrapping_add_signed(steps[way as usize]);
            (may_be_blocked, cells.get(number).top)
        })
    }

    /// Follows the line a hair to one side. `step` is told of each border as it is crossed. It says
    /// whether anything may stand there or at its ends, and gives the top of the face beyond.
    #[inline]
    pub fn cast(
        self,
        tops: Tops,
        to_left: bool,
        mut step: impl FnMut(Direction) -> (bool, u16),
    ) -> Cast {
        let Self { from, eye, to, far_eye } = self;
        let is_low = |top: u16| 2 * i32::from(top) < eye.min(far_eye);
        let (mut ahead, mut last_way) = (0, None);
        for crossing in from.crossings(to, to_left) {
            let (way, behind, has_things);
            (way, behind) = (crossing.way, ahead);
            ((has_things, ahead), last_way) = (step(way), Some(way));
            if !has_things & is_low(behind) & is_low(ahead) {
                continue;
            }
            let (leaving, (part, whole)) = (crossing.leaving(from), crossing.along());
            let is_below = |top: u16| {
                i64::from(far_eye - eye) * part < i64::from(2 * i32::from(top) - eye) * whole
            };
            // The line is straight, so within a face it is lowest where it enters or leaves.
            if leaving != from && is_below(behind) {
                return Err(Part::Face(leaving));
            }
            if has_things {
                let grazed = crossing.grazes().map(|it| Part::Vertex(leaving.corners()[it]));
                let mut things = grazed.into_iter().chain([Part::Edge(leaving.border(way))]);
                if let Some(blocker) = things.find(|&thing| is_below(tops(thing))) {
                    return Err(blocker);
                }
            }
            let into = Face::at(leaving.centre() + way.step());
            if into != to && is_below(ahead) {
                return Err(Part::Face(into));
            }
        }
        Ok(last_way.map(|way| to.border(way.turned(3))))
    }
}
