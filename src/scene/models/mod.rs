//! Every model in the game, made in code.

mod edges;
mod engines;
mod fieldworks;
mod figurines;
mod forts;
mod ground;
mod magic;
mod map;
mod nature;
mod ruins;
mod table;
mod vertices;
mod walls;

use glam::Vec3;

pub(super) use self::edges::placement as edge_placement;
pub use self::map::fill_color as map_color;
pub use self::table::table;
use super::color::Color;
use super::detail::Detail;
use super::look::Look;
use super::mesh::{Mesh, Scatter};
use super::palette;
use crate::board::{Board, EdgeKind};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{Figure, SideId};

/// No model reaches higher than this above its foot.
pub(super) const TALLEST: f32 = 3.3;
/// Every model fits in a hexagon of this radius about its foot.
pub(super) const WIDEST: f32 = 1.4;

/// A model that moves or changes colour, so is drawn apart from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Figurine(Figure),
    Base(SideId),
    Flame,
    Banner,
    Edge(EdgeKind),
    Pillar,
    Ward,
}

impl Model {
    /// The light that it sheds, if it is conjured.
    pub fn glow(self) -> Option<Color> {
        if self == Self::Edge(EdgeKind::Fire) {
            Some(palette::FIRE)
        } else {
            (self == Self::Ward).then_some(palette::WARD)
        }
    }

    /// The colour of the chips that fly from it.
    pub fn chip_color(self) -> Color {
        let is_wood = |kind: EdgeKind| {
            (!kind.is_masonry() && kind != EdgeKind::FallenPillar)
                || kind.spec().is_passage
                || kind == EdgeKind::SplinteredGate
        };
        if matches!(self, Self::Edge(kind) if is_wood(kind)) {
            palette::WOOD
        } else {
            palette::STONE
        }
    }

    pub fn mesh(self) -> Mesh {
        let mut mesh = Mesh::default();
        match self {
            Self::Figurine(figure) => figurines::figurine(&mut mesh, figure),
            Self::Base(side) => figurines::base(&mut mesh, palette::side_corners(side)),
            Self::Flame => vertices::flame(&mut mesh),
            Self::Edge(kind) => {
                edges::model(&mut mesh, &mut Scatter::new(Face::default(), 0), kind, 0.0)
            }
            Self::Ward => magic::ward(&mut mesh, Vec3::ZERO, &[]),
            Self::Pillar => vertices::pillar(&mut mesh, Vec3::ZERO),
            Self::Banner => vertices::banner(&mut mesh),
        }
        mesh
    }
}

/// Adds a face, and the edges and vertices that it answers for.
pub(super) fn add_face(mesh: &mut Mesh, look: Look, detail: Detail, board: &Board, face: Face) {
    // A part on the rim may be owned by a face that does not exist, so the first real one takes it.
    let is_first = |faces: &[Face]| faces.iter().find(|&&other| board.has(other)) == Some(&face);
    let edges = face
        .borders()
        .into_iter()
        .filter(|edge: &Edge| board.edge(*edge).is_some() && is_first(&edge.joins()));
    let vertices = face.corners().into_iter().filter(|vertex: &Vertex| is_first(&vertex.touches()));
    mesh.lit_as_face(face);
    if look.is_flat() {
        map::face(mesh, look, detail, board, face);
    } else {
        ground::column(mesh, detail, board, face);
        nature::cover(mesh, detail, board, face);
    }
    for edge in edges {
        mesh.lit_as_edge(edge);
        add_edge(mesh, look, detail, board, edge);
    }
    for vertex in vertices {
        let protrudes =
            vertex.protrudes().into_iter().filter(|&edge| board.extent().contains(edge));
        if let Some(edge) = protrudes.max_by_key(|&edge| board.edge(edge).is_some()) {
            mesh.lit_as_edge(edge);
        }
        add_vertex(mesh, look, detail, board, vertex);
    }
}

/// A face's ground, just as the board's mesh has it.
pub(super) fn column(board: &Board, face: Face) -> Mesh {
    let mut mesh = Mesh::default();
    ground::column(&mut mesh, Detail::Near, board, face);
    mesh
}

/// What stands up from one part, just as the board's mesh has it. Grass and paving count as ground.
pub(super) fn standing_on(look: Look, board: &Board, part: Part) -> Mesh {
    let mut mesh = Mesh::default();
    match part {
        Part::Face(face) if look.is_flat() || board.terrain(face).tallness() == 0 => {}
        Part::Face(face) => nature::cover(&mut mesh, Detail::Near, board, face),
        Part::Edge(edge) => add_edge(&mut mesh, look, Detail::Near, board, edge),
        Part::Vertex(vertex) => add_vertex(&mut mesh, look, Detail::Near, board, vertex),
    }
    mesh
}

fn add_edge(mesh: &mut Mesh, look: Look, detail: Detail, board: &Board, edge: Edge) {
    if look.is_flat() {
        map::edge(mesh, look, board, edge);
    } else {
        edges::edge(mesh, detail, board, edge);
    }
}

fn add_vertex(mesh: &mut Mesh, look: Look, detail: Detail, board: &Board, vertex: Vertex) {
    if look.is_flat() {
        map::vertex(mesh, look, board, vertex);
    } else {
        vertices::vertex(mesh, detail, board, vertex);
    }
}
