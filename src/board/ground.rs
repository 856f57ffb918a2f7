//! The board itself: a store of terrain, heights and features.

use super::cells::{Cell, Cells};
use super::edge_kind::EdgeKind;
use super::known_areas::KnownAreas;
use super::terrain::Terrain;
use super::vertex_kind::VertexKind;
use crate::grid::{Dense, Direction, Edge, Extent, Face, FaceIndex, Part, Vertex};

/// In levels.
pub(super) const WALL_TALLNESS: u16 = 2;
pub(super) const PILLAR_TALLNESS: u16 = 3;

/// A rectangle of hexes with terrain, heights, and things on its edges and vertices.
///
/// Outside the rectangle there are only gaps: getters say so, and setters return `false`.
///
/// ```
/// # use ninefold::{board::*, grid::*};
/// let mut board = Board::new(Extent::new(2, 2));
/// assert!(board.set_terrain(Face::new(1, 1), Terrain::Forest));
/// assert!(!board.set_terrain(Face::new(5, 5), Terrain::Forest));
/// assert_eq!(board.terrain(Face::new(5, 5)), Terrain::Gap);
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    extent: Extent,
    pub(super) terrain: Dense<Face, Terrain>,
    pub(super) heights: Dense<Face, u8>,
    edges: Dense<Edge, Option<EdgeKind>>,
    vertices: Dense<Vertex, Option<VertexKind>>,
    /// These two follow from the rest.
    pub(super) cells: Cells,
    pub(super) known_areas: KnownAreas,
}

impl Board {
    /// Flat, open ground.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let board = Board::new(Extent::new(2, 2));
    /// assert_eq!((board.terrain(Face::new(1, 1)), board.height(Face::new(1, 1))), (Terrain::Open, 0));
    /// ```
    pub fn new(extent: Extent) -> Self {
        let (mut terrain, mut cells) = (
            Dense::new(extent, Terrain::Gap),
            Cells::new(FaceIndex::new(extent), Some(WALL_TALLNESS)),
        );
        for face in extent.faces() {
            terrain.set(face, Terrain::Open);
            cells.set(face, Cell::OPEN);
        }
        Self {
            extent,
            terrain,
            heights: Dense::new(extent, 0),
            edges: Dense::new(extent, None),
            vertices: Dense::new(extent, None),
            cells,
            known_areas: KnownAreas::default(),
        }
    }

    /// Its size.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// assert_eq!(Board::new(Extent::new(16, 11)).extent().faces().count(), 176);
    /// ```
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Whether there is a hex here: on the board, and not a gap.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(2, 2));
    /// board.set_terrain(Face::new(1, 0), Terrain::Gap);
    /// assert_eq!([0, 1, 2].map(|x| board.has(Face::new(x, 0))), [true, false, false]);
    /// ```
    #[inline]
    pub fn has(&self, face: Face) -> bool {
        self.terrain(face) != Terrain::Gap
    }

    /// What covers a face.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let board = Board::new(Extent::new(1, 1));
    /// assert_eq!([0, 1].map(|x| board.terrain(Face::new(x, 0))), [Terrain::Open, Terrain::Gap]);
    /// ```
    #[inline]
    pub fn terrain(&self, face: Face) -> Terrain {
        self.terrain.get(face)
    }

    /// The level of a face's ground. A gap has none, and counts as 0.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// board.set_height(face, 3);
    /// assert_eq!(board.height(face), 3);
    /// board.set_terrain(face, Terrain::Gap);
    /// assert_eq!(board.height(face), 0);
    /// ```
    #[inline]
    pub fn height(&self, face: Face) -> u8 {
        if self.has(face) { self.heights.get(face) } else { 0 }
    }

    /// What stands on an edge.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let mut board = Board::new(Extent::new(2, 2));
    /// board.set_edge(Face::new(0, 0).border(Direction::N), Some(EdgeKind::Door));
    /// assert_eq!(board.edge(Face::new(0, 1).border(Direction::S)), Some(EdgeKind::Door));
    /// ```
    #[inline]
    pub fn edge(&self, edge: Edge) -> Option<EdgeKind> {
        self.edges.get(edge)
    }

    /// What stands on a vertex.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// board.set_vertex(face.corners()[0], Some(VertexKind::Beacon));
    /// assert_eq!(board.vertex(face.corners()[0]), Some(VertexKind::Beacon));
    /// ```
    pub fn vertex(&self, vertex: Vertex) -> Option<VertexKind> {
        self.vertices.get(vertex)
    }

    /// Changes what covers a face.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// assert!(board.set_terrain(face, Terrain::Marsh));
    /// assert_eq!(board.terrain(face), Terrain::Marsh);
    /// ```
    pub fn set_terrain(&mut self, face: Face, terrain: Terrain) -> bool {
        self.terrain.set(face, terrain) && self.refresh(&[face])
    }

    /// Changes the level of a face's ground.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// assert!(board.set_height(face, 2));
    /// assert_eq!(board.step_cost(&Walker::PLAIN, face, Direction::N), None, "a cliff");
    /// ```
    pub fn set_height(&mut self, face: Face, height: u8) -> bool {
        self.heights.set(face, height) && self.refresh(&[face])
    }

    /// Changes what stands on an edge.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// assert!(board.set_edge(face.border(Direction::N), Some(EdgeKind::Fence)));
    /// assert_eq!(board.step_cost(&Walker::PLAIN, face, Direction::N), Some(2));
    /// ```
    pub fn set_edge(&mut self, edge: Edge, kind: Option<EdgeKind>) -> bool {
        self.edges.set(edge, kind) && self.refresh(&edge.joins())
    }

    /// Changes what stands on a vertex.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// assert!(board.set_vertex(face.corners()[0], Some(VertexKind::Pillar)));
    /// assert!(board.line_of_sight(face, Face::new(1, 1)).is_err());
    /// ```
    pub fn set_vertex(&mut self, vertex: Vertex, kind: Option<VertexKind>) -> bool {
        self.vertices.set(vertex, kind) && self.refresh(&vertex.touches())
    }

    /// Brings what follows from these faces up to date. It returns `true`, for the setters to pass on.
    fn refresh(&mut self, faces: &[Face]) -> bool {
        self.known_areas.forget();
        for &face in faces {
            let mut cell = if self.extent.contains(face) { Cell::OPEN } else { Cell::OFF_BOARD };
            (cell.terrain, cell.height) = (self.terrain(face), self.height(face));
            cell.top += u16::from(cell.height) + u16::from(cell.terrain.tallness());
            for (way, corner) in Direction::ALL.into_iter().zip(face.corners()) {
                if let Some(kind) = self.edge(face.border(way)) {
                    cell.held |= 1 << way as u8;
                    cell.blockers |= if kind.blocks_sight() { Cell::border_mark(way) } else { 0 };
                }
                if self.vertex(corner).is_some_and(VertexKind::blocks_sight) {
                    cell.blockers |= Cell::corner_mark(way);
                }
            }
            self.cells.set(face, cell);
        }
        true
    }

    /// Every edge that holds something.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// board.set_edge(face.border(Direction::N), Some(EdgeKind::River));
    /// assert!(board.edges().eq([(face.border(Direction::N), EdgeKind::River)]));
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = (Edge, EdgeKind)> + '_ {
        self.edges.filled().filter_map(|(edge, kind)| Some((edge, kind?)))
    }

    /// Every vertex that holds something.
    ///
    /// ```
    /// # use ninefold::{board::*, grid::*};
    /// let (mut board, face) = (Board::new(Extent::new(2, 2)), Face::new(0, 0));
    /// board.set_vertex(face.corners()[0], Some(VertexKind::Beacon));
    /// assert!(board.vertices().eq([(face.corners()[0], VertexKind::Beacon)]));
    /// ```
    pub fn vertices(&self) -> impl Iterator<Item = (Vertex, VertexKind)> + '_ {
        self.vertices.filled().filter_map(|(vertex, kind)| Some((vertex, kind?)))
    }

    /// No ground is higher.
    pub(crate) fn height_bound(&self) -> u8 {
        self.cells.highest
    }

    /// Where another board of the same extent differs.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Part> {
        let faces = (self.terrain.differences(&other.terrain))
            .chain(self.heights.differences(&other.heights));
        (faces.map(Part::Face))
            .chain(self.edges.differences(&other.edges).map(Part::Edge))
            .chain(self.vertices.differences(&other.vertices).map(Part::Vertex))
    }

    /// The same board, as it is for a walker who opens doors and gates.
    pub(crate) fn with_doors_open(&self) -> Self {
        self.clone().into_doors_open()
    }

    pub(crate) fn into_doors_open(mut self) -> Self {
        let is_shut = |kind: EdgeKind| kind.spec().swings_to.is_some() && kind.blocks_steps();
        for (edge, kind) in Vec::from_iter(self.edges().filter(|&(_, kind)| is_shut(kind))) {
            self.set_edge(edge, kind.spec().swings_to);
        }
        self
    }

    /// The level that a thing on this edge stands on: the higher of its two faces.
    pub(crate) fn edge_ground(&self, edge: Edge) -> u8 {
        let [a, b] = edge.joins();
        self.height(a).max(self.height(b))
    }

    /// The level that a thing on this vertex stands on: the highest of its three faces.
    pub(crate) fn vertex_ground(&self, vertex: Vertex) -> u8 {
        let [a, b, c] = vertex.touches();
        self.height(a).max(self.height(b)).max(self.height(c))
    }

    /// A word for whatever is at a part, such as "forest" or "wall".
    pub(crate) fn name_at(&self, part: Part) -> &'static str {
        match part {
            Part::Face(face) if !self.extent.contains(face) => "the board's rim",
            Part::Face(face) if self.terrain(face) == Terrain::Open => "ground",
            Part::Face(face) => self.terrain(face).name(),
            Part::Edge(edge) => self.edge(edge).map_or("bare edge", EdgeKind::name),
            Part::Vertex(vertex) => self.vertex(vertex).map_or("bare corner", VertexKind::name),
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (&self.terrain, &self.heights, &self.edges, &self.vertices)
            == (&other.terrain, &other.heights, &other.edges, &other.vertices)
    }
}

impl Eq for Board {}
