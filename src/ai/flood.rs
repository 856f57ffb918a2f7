//! A cheapest-first search that goes one face at a time, so that it can be paused or cut short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Dense, Direction, Extent, Face};

#[derive(Clone, Copy)]
struct Mark {
    cost: u32,
    /// The step by which the search came here; `None` for a seed.
    came_by: Option<Direction>,
    is_settled: bool,
}

pub struct Flood {
    /// The south-west face of the rectangle that `marks` covers.
    corner: Face,
    marks: Dense<Face, Mark>,
    frontier: BinaryHeap<Reverse<(u32, Face)>>,
}

impl Flood {
    /// A search of a whole board, with no seeds yet.
    pub fn over(extent: Extent) -> Self {
        let unreached = Mark { cost: u32::MAX, came_by: None, is_settled: false };
        Self {
            corner: Face::new(0, 0),
            marks: Dense::new(extent, unreached),
            frontier: BinaryHeap::with_capacity(64),
        }
    }

    /// A search from `start` that goes at most `radius` steps.
    pub fn around(start: Face, radius: u8) -> Self {
        let (side, radius) = (2 * u16::from(radius) + 1, i32::from(radius));
        let corner = Face::new(start.x - radius, start.y - radius);
        let mut flood = Self { corner, ..Self::over(Extent::new(side, side)) };
        flood.seed(start, 0, 0);
        flood
    }

    pub fn seed(&mut self, face: Face, cost: u32, estimate: u32) {
        self.offer(face, Mark { cost, came_by: None, is_settled: false }, estimate);
    }

    /// Settles the most promising face, and gives it with its cost. `step` prices the step out of
    /// a face that was reached at a given cost. `estimate` must never overshoot.
    pub fn settle(
        &mut self,
        step: impl Fn(Face, u32, Direction) -> Option<u32>,
        estimate: impl Fn(Face) -> u32,
    ) -> Option<(Face, u32)> {
        let (face, mark) = loop {
            let Reverse((_, face)) = self.frontier.pop()?;
            let mark = self.mark(face);
            if !mark.is_settled {
                break (face, mark);
            }
        };
        self.marks.set(self.slot(face), Mark { is_settled: true, ..mark });
        for (way, next) in Direction::ALL.into_iter().zip(face.neighbors()) {
            if self.mark(next).cost > mark.cost + 1
                && let Some(price) = step(face, mark.cost, way)
            {
                let onward =
                    Mark { cost: mark.cost + price, came_by: Some(way), is_settled: false };
                self.offer(next, onward, estimate(next));
            }
        }
        Some((face, mark.cost))
    }

    /// The cheapest cost found so far.
    pub fn cost(&self, face: Face) -> Option<u32> {
        Some(self.mark(face).cost).filter(|&cost| cost != u32::MAX)
    }

    /// The faces from `face` back to its seed, both included.
    pub fn trail(&self, face: Face) -> impl Iterator<Item = Face> {
        std::iter::successors(Some(face), |&at| Some(at.neighbor(self.mark(at).came_by?.turned(3))))
    }

    fn offer(&mut self, face: Face, mark: Mark, estimate: u32) {
        if mark.cost < self.mark(face).cost && self.marks.set(self.slot(face), mark) {
            self.frontier.push(Reverse((mark.cost + estimate, face)));
        }
    }

    fn mark(&self, face: Face) -> Mark {
        self.marks.get(self.slot(face))
    }

    fn slot(&self, face: Face) -> Face {
        Face::new(face.x - self.corner.x, face.y - self.corner.y)
    }
}
