//! The board in square pieces, so that only what is in view is built, and only what changed is rebuilt.

use std::collections::BTreeSet;

use glam::{Mat4, Vec2, Vec3, Vec4};

use super::detail::Detail;
use super::look::{BOTTOM, Look, raised};
use super::mesh::Mesh;
use super::models::{TALLEST, add_face};
use super::setting::{FIRELIGHT, Setting};
use crate::board::Board;
use crate::grid::{Extent, Face, Part};
use crate::sorting::Gathering;

const SIZE: i32 = 8;
/// How far east and north of its centre a face's models reach.
const OVERHANG: Vec2 = Vec2::new(1.5, -1.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChunkId(i32, i32);

impl ChunkId {
    pub(super) fn of(face: Face) -> Self {
        Self(face.x.div_euclid(SIZE), face.y.div_euclid(SIZE))
    }

    fn face(self, x: i32, y: i32) -> Face {
        Face::new(self.0 * SIZE + x, self.1 * SIZE + y)
    }

    pub fn middle(self) -> Vec3 {
        raised(Look::Diorama.centre(self.face(SIZE / 2, SIZE / 2)), 0.0)
    }

    pub fn mesh(self, look: Look, detail: Detail, board: &Board, setting: &Setting) -> Mesh {
        let mut mesh = Mesh::new(setting.landscape);
        let faces = Extent::new(SIZE as u16, SIZE as u16).faces().map(|at| self.face(at.x, at.y));
        for face in faces.filter(|&face| board.has(face)) {
            add_face(&mut mesh, look, detail, board, setting, face);
        }
        setting.light(&mut mesh, look, board, (self.middle(), SIZE as f32 * 1.5));
        mesh
    }
}

/// The chunks that a matrix may bring onto the screen.
pub fn chunks_in_view(board: &Board, matrix: Mat4) -> Vec<ChunkId> {
    let Extent { width, height } = board.extent();
    let last = ChunkId::of(Face::new(i32::from(width) - 1, i32::from(height) - 1));
    let top = Look::Diorama.rise(board.height_bound().into()) + TALLEST;
    let is_in_view = |chunk: &ChunkId| {
        let [a, b] = [chunk.face(0, 0), chunk.face(SIZE - 1, SIZE - 1)]
            .map(|face| Look::Diorama.centre(face));
        let (a, b) = (a - OVERHANG, b + OVERHANG);
        let corner = |i: usize| {
            matrix
                * Vec4::new([a.x, b.x][i & 1], [BOTTOM, top][i >> 1 & 1], [a.y, b.y][i >> 2], 1.0)
        };
        let corners: [Vec4; 8] = std::array::from_fn(corner);
        let is_beyond = |axis: Vec4| corners.iter().all(|corner| corner.dot(axis) > corner.w);
        ![Vec4::X, Vec4::NEG_X, Vec4::Y, Vec4::NEG_Y].into_iter().any(is_beyond)
    };
    (0..=last.1).flat_map(|y| (0..=last.0).map(move |x| ChunkId(x, y))).filter(is_in_view).collect()
}

/// The chunks that look different on two boards of one size, in one landscape.
pub fn stale_chunks([old, new]: [&Board; 2], [was, now]: [&Setting; 2]) -> BTreeSet<ChunkId> {
    let [mut parts, fires] = was.differences(now);
    if !std::ptr::eq(old, new) {
        parts.extend(old.differences(new));
    }
    // A face or an edge shades and joins everything round its corners.
    let corners = parts.into_iter().flat_map(|part| match part {
        Part::Face(face) => face.corners().to_vec(),
        Part::Edge(edge) => edge.endpoints().to_vec(),
        Part::Vertex(vertex) => vec![vertex],
    });
    let lit = fires.into_iter().flat_map(|fire| fire.faces()[0].within(FIRELIGHT as u16 + 1));
    corners.flat_map(|corner| corner.touches()).chain(lit).map(ChunkId::of).gather()
}
