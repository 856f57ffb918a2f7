//! Every model in the game, made in code.

mod edges;
mod fieldworks;
mod figures;
mod forts;
mod ground;
mod growths;
mod magic;
mod map;
mod nature;
mod prop_symbols;
mod props;
mod ruins;
mod solids;
mod table;
mod vertices;
mod walls;

use glam::Vec3;

pub(super) use self::edges::placement as edge_placement;
pub use self::figures::{Limb, Skeleton};
pub use self::map::fill_color as map_color;
pub use self::prop_symbols::prop_symbol;
pub use self::table::{table, table_fills};
use super::color::Color;
use super::detail::Detail;
use super::look::Look;
use super::mesh::{Mesh, Scatter};
use super::palette;
use super::setting::Setting;
use crate::board::{Board, EdgeKind};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{Landscape, Outfit, SideId};

/// No model reaches higher than this above its foot.
pub(super) const TALLEST: f32 = 3.3;
/// Every model fits in a hexagon of this radius about its foot.
pub(super) const WIDEST: f32 = 1.4;

/// A model that moves or changes colour, so is drawn apart from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    /// The whole of it, or one limb.
    Figurine(Outfit, Option<Limb>),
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
        self.mesh_in(Landscape::default())
    }

    pub fn mesh_in(self, landscape: Landscape) -> Mesh {
        let mut mesh = Mesh::new(landscape);
        match self {
            // A test finds that every part can be built.
            Self::Figurine(outfit, limb) => _ = Skeleton::of(outfit).build(&mut mesh, limb),
            Self::Base(side) => figures::base(&mut mesh, palette::side_corners(side)),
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
pub(super) fn add_face(
    mesh: &mut Mesh,
    look: Look,
    detail: Detail,
    board: &Board,
    setting: &Setting,
    face: Face,
) {
    // A part on the rim may be owned by a face that does not exist, so the first real one takes it.
    let is_first = |faces: &[Face]| faces.iter().find(|&&other| board.has(other)) == Some(&face);
    let edges = face
        .borders()
        .into_iter()
        .filter(|edge: &Edge| board.edge(*edge).is_some() && is_first(&edge.joins()));
    let vertices = face.corners().into_iter().filter(|vertex: &Vertex| is_first(&vertex.touches()));
    mesh.lit_as_face(face);
    let prop = setting.prop(board, Part::Face(face));
    if look.is_flat() {
        map::face(mesh, look, detail, board, face, prop);
    } else {
        ground::column(mesh, detail, board, face);
        nature::litter(mesh, detail, board, face, prop);
    }
    add_standing(mesh, look, detail, board, setting, Part::Face(face));
    for edge in edges {
        mesh.lit_as_edge(edge);
        add_standing(mesh, look, detail, board, setting, Part::Edge(edge));
    }
    for vertex in vertices {
        let protrudes =
            vertex.protrudes().into_iter().filter(|&edge| board.extent().contains(edge));
        if let Some(edge) = protrudes.max_by_key(|&edge| board.edge(edge).is_some()) {
            mesh.lit_as_edge(edge);
        }
        add_standing(mesh, look, detail, board, setting, Part::Vertex(vertex));
    }
}

/// A face's ground, just as the board's mesh has it.
pub(super) fn column(board: &Board, face: Face) -> Mesh {
    let mut mesh = Mesh::default();
    ground::column(&mut mesh, Detail::Near, board, face);
    mesh
}

/// What stands up from one part, just as the board's mesh has it. Grass and paving count as ground.
pub(super) fn standing_on(look: Look, board: &Board, setting: &Setting, part: Part) -> Mesh {
    let mut mesh = Mesh::new(setting.landscape);
    add_standing(&mut mesh, look, Detail::Near, board, setting, part);
    mesh
}

fn add_standing(
    mesh: &mut Mesh,
    look: Look,
    detail: Detail,
    board: &Board,
    setting: &Setting,
    part: Part,
) {
    let prop = setting.prop(board, part);
    // Snow would hide the timber that marks an inside.
    let has_inside = matches!(part, Part::Edge(at) if board.edge(at).is_some_and(|it| it.spec().inside.is_some()));
    mesh.dusted(!look.is_flat() && !has_inside, |mesh| match (part, look.is_flat()) {
        (Part::Face(_), true) => {}
        (Part::Face(face), false) => nature::standing(mesh, detail, board, face, prop),
        (Part::Edge(edge), true) => map::edge(mesh, look, board, edge, prop),
        (Part::Edge(edge), false) => edges::edge(mesh, detail, board, edge, prop),
        (Part::Vertex(vertex), true) => map::vertex(mesh, look, board, vertex, prop),
        (Part::Vertex(vertex), false) => vertices::vertex(mesh, detail, board, setting, vertex),
    });
}
