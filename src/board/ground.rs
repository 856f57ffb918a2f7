//! The board itself: a store of terrain, heights and features.

use super::cells::{Cell, Cells};
use super::edge_kind::EdgeKind;
use super::known_areas::KnownAreas;
use super::terrain::Terrain;
use super::vertex_kind::VertexKind;
use crate::grid::{Dense, Direction, Edge, Extent, Face, Part, Vertex};

/// A rectangle of hexes with terrain, heights, and things on its edges and vertices.
///
/// Outside the rectangle there are only gaps: getters say so, and setters return `false`.
#[derive(Clone, Debug)]
pub struct Board {
    extent: Extent,
    terrain: Dense<Face, Terrain>,
    heights: Dense<Face, u8>,
    edges: Dense<Edge, Option<EdgeKind>>,
    vertices: Dense<Vertex, Option<VertexKind>>,
    /// These two follow from the rest.
    pub(super) cells: Cells,
    pub(super) known_areas: KnownAreas,
}

impl Board {
    /// Flat, open ground.
    pub fn new(extent: Extent) -> Self {
        let mut terrain = Dense::new(extent, Terrain::Gap);
        for face in extent.faces() {
            terrain.set(face, Terrain::Open);
        }
        Self {
            extent,
            terrain,
            heights: Dense::new(extent, 0),
            edges: Dense::new(extent, None),
            vertices: Dense::new(extent, None),
            cells: Cells::new(extent),
            known_areas: KnownAreas::default(),
        }
    }

    /// Its size.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Whether there is a hex here: on the board, and not a gap.
    #[inline]
    pub fn has(&self, face: Face) -> bool {
        self.terrain(face) != Terrain::Gap
    }

    /// What covers a face.
    #[inline]
    pub fn terrain(&self, face: Face) -> Terrain {
        self.terrain.get(face)
    }

    /// The level of a face's ground. A gap has none, and counts as 0.
    #[inline]
    pub fn height(&self, face: Face) -> u8 {
        if self.has(face) { self.heights.get(face) } else { 0 }
    }

    /// What stands on an edge.
    #[inline]
    pub fn edge(&self, edge: Edge) -> Option<EdgeKind> {
        self.edges.get(edge)
    }

    /// What stands on a vertex.
    pub fn vertex(&self, vertex: Vertex) -> Option<VertexKind> {
        self.vertices.get(vertex)
    }

    /// Changes what covers a face.
    pub fn set_terrain(&mut self, face: Face, terrain: Terrain) -> bool {
        self.terrain.set(face, terrain) && self.refresh(&[face])
    }

    /// Changes the level of a face's ground.
    pub fn set_height(&mut self, face: Face, height: u8) -> bool {
        self.heights.set(face, height) && self.refresh(&[face])
    }

    /// Changes what stands on an edge.
    pub fn set_edge(&mut self, edge: Edge, kind: Option<EdgeKind>) -> bool {
        self.edges.set(edge, kind) && self.refresh(&edge.joins())
    }

    /// Changes what stands on a vertex.
    pub fn set_vertex(&mut self, vertex: Vertex, kind: Option<VertexKind>) -> bool {
        self.vertices.set(vertex, kind) && self.refresh(&vertex.touches())
    }

    /// Brings what follows from these faces up to date. It returns `true`, for the setters to pass on.
    fn refresh(&mut self, faces: &[Face]) -> bool {
        self.known_areas.forget();
        for &face in faces {
            let held =
                Direction::ALL.into_iter().filter(|&way| self.edge(face.border(way)).is_some());
            let has_pillar = face
                .corners()
                .iter()
                .any(|&it| self.vertex(it).is_some_and(VertexKind::blocks_sight));
            let others = [(has_pillar, Cell::PILLAR), (!self.has(face), Cell::GAP)]
                .map(|(is_so, mark)| mark * u8::from(is_so));
            let marks = held.map(Cell::mark).chain(others).sum();
            let (terrain, height) = (self.terrain(face), self.height(face));
            let top = if self.extent.contains(face) {
                height.saturating_add(terrain.tallness())
            } else {
                u8::MAX
            };
            self.cells.highest = self.cells.highest.max(height);
            *self.cells.at_mut(face) = Cell { terrain, height, top, marks };
        }
        true
    }

    /// Every edge that holds something.
    pub fn edges(&self) -> impl Iterator<Item = (Edge, EdgeKind)> + '_ {
        self.edges.filled().filter_map(|(edge, kind)| Some((edge, kind?)))
    }

    /// Every vertex that holds something.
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
        let mut opened = self.clone();
        let is_shut = |kind: EdgeKind| kind.blocks_steps() && kind.spec().swings_to.is_some();
        for (edge, kind) in self.edges().filter(|&(_, kind)| is_shut(kind)) {
            opened.set_edge(edge, kind.spec().swings_to);
        }
        opened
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
