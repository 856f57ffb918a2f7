//! Shadows as exact angular intervals that carry heights.

use super::sight::NO_TOP;
use crate::grid::Point;

/// From this bearing clockwise to the next step's, the tallest shadow has this top.
#[derive(Clone, Copy)]
struct Step {
    bearing: Point,
    top: i32,
}

/// The shadows around a viewer. A bearing is a vector from the viewer, and all of them must lie
/// within half a turn of each other, so that a cross product orders them.
#[derive(Default)]
pub(super) struct Shadows {
    steps: Vec<Step>,
    /// Pillars, whose shadows have no width.
    needles: Vec<Step>,
}

/// Whether `a` lies anticlockwise of `b`.
pub(super) fn is_before(a: Point, b: Point) -> bool {
    b.cross(a) > 0
}

impl Shadows {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.needles.clear();
    }

    /// The number of steps before `bearing`, and the number at or before it.
    fn locate(&self, bearing: Point) -> (usize, usize) {
        let before = self.steps.partition_point(|step| is_before(step.bearing, bearing));
        let is_on_step =
            self.steps.get(before).is_some_and(|step| step.bearing.cross(bearing) == 0);
        (before, before + usize::from(is_on_step))
    }

    fn top_after(&self, steps: usize) -> i32 {
        steps.checked_sub(1).map_or(NO_TOP, |last| self.steps[last].top)
    }

    /// Makes sure that a step begins at `bearing`, and returns its index.
    fn split(&mut self, bearing: Point) -> usize {
        let (before, through) = self.locate(bearing);
        if before == through {
            self.steps.insert(before, Step { bearing, top: self.top_after(before) });
        }
        before
    }

    /// Adds the shadow of something that spans the bearings between `a` and `b`.
    pub fn cast(&mut self, a: Point, b: Point, top: i32) {
        let (start, end) = if is_before(a, b) { (a, b) } else { (b, a) };
        let span = self.split(start)..self.split(end);
        for step in &mut self.steps[span] {
            step.top = step.top.max(top);
        }
        self.steps.dedup_by_key(|step| step.top);
    }

    pub fn cast_needle(&mut self, bearing: Point, top: i32) {
        self.needles.push(Step { bearing, top });
    }

    /// The top that a line on this bearing must clear: a pillar's, or else the lower of the
    /// shadows a hair to its left and a hair to its right.
    pub fn top_at(&self, bearing: Point) -> i32 {
        let (left, right) = self.locate(bearing);
        let beside = self.top_after(left).min(self.top_after(right));
        let in_line = self.needles.iter().filter(|needle| needle.bearing.cross(bearing) == 0);
        in_line.fold(beside, |top, needle| top.max(needle.top))
    }

    /// Whether every bearing from `start` to `end`, and a hair beyond, is shadowed above `level`.
    pub fn cover(&self, start: Point, end: Point, level: i32) -> bool {
        (self.locate(start).0..=self.locate(end).1).all(|steps| self.top_after(steps) > level)
    }
}
