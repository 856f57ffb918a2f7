//! Where the parts of the board stand in the world: `x` east, `y` up, `z` south.

use glam::{Vec2, Vec3};

use crate::board::{Board, Terrain};
use crate::grid::{Edge, Face, Layout, Part, Shape, Vertex};

/// The height of one level. A hex has a radius of 1.
pub const LEVEL: f32 = 0.52;
/// How far water lies below its level.
pub const WATER_DROP: f32 = 0.13;
/// The underside of the board, and the top of the table.
pub const BOTTOM: f32 = -0.75;

/// A way of showing the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Diorama,
    Map(Shape),
}

/// A point of the plan, at a height.
pub fn raised(plan: Vec2, y: f32) -> Vec3 {
    Vec3::new(plan.x, y, plan.y)
}

impl Look {
    pub fn is_flat(self) -> bool {
        self != Self::Diorama
    }

    pub fn layout(self) -> Layout {
        let shape = if let Self::Map(shape) = self { shape } else { Shape::Hexagons };
        Layout::new(shape, 1.0, [0.0, 0.0])
    }

    pub fn centre(self, face: Face) -> Vec2 {
        self.layout().centre(face).into()
    }

    pub fn corner(self, vertex: Vertex) -> Vec2 {
        self.layout().vertex(vertex).into()
    }

    pub fn ends(self, edge: Edge) -> [Vec2; 2] {
        edge.endpoints().map(|vertex| self.corner(vertex))
    }

    /// A face's corners, drawn in toward its centre by `scale`.
    pub fn outline(self, face: Face, scale: f32) -> [Vec2; 6] {
        face.corners().map(|corner| self.centre(face).lerp(self.corner(corner), scale))
    }

    /// The world height of so many levels. A map has none.
    pub fn rise(self, levels: f32) -> f32 {
        if self.is_flat() { 0.0 } else { levels * LEVEL }
    }

    /// The middle of a face's surface.
    pub fn ground(self, board: &Board, face: Face) -> Vec3 {
        let is_water = matches!(board.terrain(face), Terrain::Shallows | Terrain::DeepWater);
        let drop = if is_water { WATER_DROP / LEVEL } else { 0.0 };
        raised(self.centre(face), self.rise(f32::from(board.height(face)) - drop))
    }

    pub fn vertex_point(self, board: &Board, vertex: Vertex) -> Vec3 {
        raised(self.corner(vertex), self.rise(board.vertex_ground(vertex).into()))
    }

    pub fn edge_points(self, board: &Board, edge: Edge) -> [Vec3; 2] {
        self.ends(edge).map(|end| raised(end, self.rise(board.edge_ground(edge).into())))
    }

    /// The middle of any part, on the ground.
    pub fn point(self, board: &Board, part: Part) -> Vec3 {
        match part {
            Part::Face(face) => self.ground(board, face),
            Part::Edge(edge) => self.edge_points(board, edge).into_iter().sum::<Vec3>() / 2.0,
            Part::Vertex(vertex) => self.vertex_point(board, vertex),
        }
    }

    /// The corners of a box round the board, and round anything that can stand on it.
    pub fn bounds(self, board: &Board) -> [Vec3; 2] {
        let extent = board.extent();
        let far = self.centre(Face::new(i32::from(extent.width) - 1, 0)).x;
        let north = self.centre(Face::new(1, i32::from(extent.height) - 1)).y;
        [Vec3::new(-1.0, BOTTOM, north - 0.87), Vec3::new(far + 1.0, self.rise(14.0) + 0.5, 0.87)]
    }
}
