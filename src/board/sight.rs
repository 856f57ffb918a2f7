//! Sight across a board.

use super::cells::ENDLESS;
use super::edge_kind::EdgeKind;
use super::ground::{Board, PILLAR_TALLNESS, WALL_TALLNESS};
use super::ray::{Ray, either_side, eye_above};
use super::shadowcast::shadowcast;
use super::vertex_kind::VertexKind;
use crate::grid::{Edge, Face, Part};

impl Board {
    /// Whether `from` and `to` see each other; if not, the part that holds what is in the way.
    ///
    /// The line runs between eyes 1.5 levels above the two centres, and is blocked where it passes
    /// strictly below the [top](Board::top) of something. Where it grazes a corner or an edge, it
    /// is tried a hair to either side, and one clear side is enough. A gap neither sees nor is seen.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(1, 3));
    /// let [near, wood, far] = [0, 1, 2].map(|y| Face::new(0, y));
    /// board.set_terrain(wood, Terrain::Forest);
    /// assert_eq!(board.line_of_sight(near, wood), Ok(()));
    /// assert_eq!(board.line_of_sight(near, far), Err(Part::Face(wood)));
    /// ```
    pub fn line_of_sight(&self, from: Face, to: Face) -> Result<(), Part> {
        match [from, to].into_iter().find(|&face| !self.has(face)) {
            Some(gap) => Err(Part::Face(gap)),
            None => either_side(|to_left| self.cast_beside(from, to, to_left)),
        }
    }

    /// The faces within `radius` steps that have [line of sight](Board::line_of_sight) to
    /// `viewer`, including the viewer's own.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(1, 4));
    /// board.set_terrain(Face::new(0, 1), Terrain::Forest);
    /// assert_eq!(board.field_of_view(Face::new(0, 0), 9), [Face::new(0, 0), Face::new(0, 1)]);
    /// ```
    pub fn field_of_view(&self, viewer: Face, radius: u32) -> Vec<Face> {
        self.raised_field_of_view(viewer, 0, radius)
    }

    /// The level below which sight is blocked at a part: 0 where nothing stands, and `u16::MAX`
    /// for a face off the board.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, hill) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// board.set_height(hill, 1);
    /// board.set_edge(hill.border(Direction::N), Some(EdgeKind::Wall));
    /// assert_eq!(board.top(Part::Face(hill)), 1);
    /// assert_eq!(board.top(Part::Edge(hill.border(Direction::N))), 3);
    /// ```
    #[inline]
    pub fn top(&self, part: Part) -> u16 {
        match part {
            Part::Face(face) if !self.extent().contains(face) => ENDLESS,
            Part::Face(face) => self.cells.get(self.cells.face_index.number(face)).top,
            Part::Edge(edge) if self.edge(edge).is_some_and(EdgeKind::blocks_sight) => {
                u16::from(self.edge_ground(edge)) + WALL_TALLNESS
            }
            Part::Vertex(vertex) if self.vertex(vertex).is_some_and(VertexKind::blocks_sight) => {
                u16::from(self.vertex_ground(vertex)) + PILLAR_TALLNESS
            }
            Part::Edge(_) | Part::Vertex(_) => 0,
        }
    }

    /// The field of view of an eye that is `levels` higher than usual.
    pub(crate) fn raised_field_of_view(&self, viewer: Face, levels: u8, radius: u32) -> Vec<Face> {
        if !self.has(viewer) {
            return Vec::new();
        }
        let level = u16::from(self.height(viewer)) + u16::from(levels);
        shadowcast(&self.cells, &|part| self.top(part), viewer, level, radius)
    }

    /// The borders of `to` by which a clear line from `from` enters it: two if it enters by a corner.
    pub(crate) fn entry_borders(&self, from: Face, to: Face) -> [Option<Edge>; 2] {
        [true, false].map(|to_left| self.cast_beside(from, to, to_left).ok()?)
    }

    fn cast_beside(&self, from: Face, to: Face, to_left: bool) -> Result<Option<Edge>, Part> {
        let [eye, far_eye] = [from, to].map(|face| eye_above(self.height(face)));
        Ray { from, eye, to, far_eye }.cast_over(&self.cells, &|part| self.top(part), to_left)
    }
}
