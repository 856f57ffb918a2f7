//! Line of sight by ray cast. Heights here are in half levels, so that eyes are whole numbers.

use super::cells::Cell;
use super::ground::Board;
use super::terrain::Terrain;
use crate::grid::{Edge, Face, Part, Vertex};

/// Eyes are one and a half levels above the ground.
pub(super) const EYE: i32 = 3;
const WALL: i32 = 4;
const PILLAR: i32 = 6;
/// The top of something that blocks nothing.
const NO_TOP: i32 = 0;
/// The top of everything off the board.
const ENDLESS: i32 = 1 << 20;

pub(super) fn wall_top(ground: u8) -> i32 {
    2 * i32::from(ground) + WALL
}

impl Board {
    /// Whether `from` and `to` see each other; if not, the part that holds what is in the way.
    ///
    /// The line runs between eyes 1.5 levels above the two centres, and is blocked where it passes
    /// strictly below the top of something. Where it grazes a corner or an edge, it is tried a
    /// hair to either side, and one clear side is enough. A gap neither sees nor is seen.
    pub fn line_of_sight(&self, from: Face, to: Face) -> Result<(), Part> {
        match [from, to].into_iter().find(|&face| !self.has(face)) {
            Some(gap) => Err(Part::Face(gap)),
            None => self.cast_ray(from, self.eye(from), to),
        }
    }

    /// The borders of `to` by which a clear line from `from` enters it: two if it enters by a corner.
    pub(crate) fn entry_borders(&self, from: Face, to: Face) -> [Option<Edge>; 2] {
        [true, false].map(|to_left| self.cast_beside(from, self.eye(from), to, to_left).ok()?)
    }

    pub(super) fn cast_ray(&self, from: Face, eye: i32, to: Face) -> Result<(), Part> {
        match self.cast_beside(from, eye, to, true) {
            Ok(_) => Ok(()),
            Err(blocker) => self.cast_beside(from, eye, to, false).map(drop).map_err(|_| blocker),
        }
    }

    /// Follows the line a hair to one side, and gives the last edge that it crossed.
    fn cast_beside(
        &self,
        from: Face,
        eye: i32,
        to: Face,
        left: bool,
    ) -> Result<Option<Edge>, Part> {
        let (far_eye, face_index) = (self.eye(to), self.cells.face_index);
        let (rise, steps, mut number) =
            (i64::from(far_eye - eye), face_index.steps(), face_index.number(from));
        let is_low =
            |cell: Cell| 2 * i32::from(cell.top) < eye.min(far_eye).min(2 * i32::from(u8::MAX));
        let (mut here, mut last_way) = (self.cells.get(number), None);
        for crossing in from.crossings(to, left) {
            let way = crossing.way;
            number = number.wrapping_add_signed(steps[way as usize]);
            let (behind, ahead) = (here, self.cells.get(number));
            (here, last_way) = (ahead, Some(way));
            let has_things = behind.marks & (Cell::mark(way) | Cell::PILLAR) != 0;
            if !has_things & is_low(behind) & is_low(ahead) {
                continue;
            }
            let (leaving, (part, whole)) = (crossing.leaving(from), crossing.along());
            let is_below = |top: i32| rise * part < i64::from(top - eye) * whole;
            let is_under = |face: Face, cell: Cell| {
                is_below(if cell.top < u8::MAX {
                    2 * i32::from(cell.top)
                } else {
                    self.face_top(face)
                })
            };
            // The line is straight, so within a face it is lowest where it enters or leaves.
            if leaving != from && is_under(leaving, behind) {
                return Err(Part::Face(leaving));
            }
            if has_things {
                let grazed = crossing.grazes().map(|corner| leaving.corners()[corner]);
                if let Some(vertex) = grazed.filter(|&vertex| is_below(self.vertex_top(vertex))) {
                    return Err(Part::Vertex(vertex));
                } else if is_below(self.edge_top(leaving.border(way))) {
                    return Err(Part::Edge(leaving.border(way)));
                }
            }
            let into = Face::at(leaving.centre() + way.step());
            if into != to && is_under(into, ahead) {
                return Err(Part::Face(into));
            }
        }
        Ok(last_way.map(|way| to.border(way.turned(3))))
    }

    pub(super) fn eye(&self, face: Face) -> i32 {
        2 * i32::from(self.height(face)) + EYE
    }

    fn face_top(&self, face: Face) -> i32 {
        match self.terrain(face) {
            Terrain::Gap if self.extent().contains(face) => NO_TOP,
            Terrain::Gap => ENDLESS,
            terrain => 2 * (i32::from(self.height(face)) + i32::from(terrain.tallness())),
        }
    }

    fn edge_top(&self, edge: Edge) -> i32 {
        match self.edge(edge) {
            Some(kind) if kind.blocks_sight() => wall_top(self.edge_ground(edge)),
            _ => NO_TOP,
        }
    }

    pub(super) fn vertex_top(&self, vertex: Vertex) -> i32 {
        match self.vertex(vertex) {
            Some(kind) if kind.blocks_sight() => 2 * i32::from(self.vertex_ground(vertex)) + PILLAR,
            _ => NO_TOP,
        }
    }
}
