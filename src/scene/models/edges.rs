//! Which model stands on an edge, and which way round.

use std::f32::consts::PI;

use glam::{Quat, Vec3};

use super::walls::{HALF_THICK, WALL};
use super::{fieldworks, forts, magic, props, ruins, walls};
use crate::board::{Board, EdgeKind};
use crate::grid::{Edge, Face};
use crate::model::Prop;
use crate::scene::detail::Detail;
use crate::scene::look::{LEVEL, Look, WATER_DROP};
use crate::scene::mesh::{Mesh, Scatter};

/// How far something loose keeps back from a drop.
const SET_BACK: f32 = 0.14;

fn lower_face(board: &Board, edge: Edge) -> Face {
    let [first, second] = edge.joins();
    if board.height(second) < board.height(first) { second } else { first }
}

/// How far a face lies below the foot of what stands on one of its borders.
fn depth(board: &Board, edge: Edge, face: Face) -> f32 {
    f32::from(board.edge_ground(edge).saturating_sub(board.height(face))) * LEVEL
}

/// Where a model stands, and how it is turned: `z` points at the inside, or else at the lower face.
pub fn placement(board: &Board, edge: Edge, kind: EdgeKind) -> (Vec3, Quat) {
    let [a, b] = Look::Diorama.edge_points(board, edge);
    let (middle, lower) = ((a + b) / 2.0, lower_face(board, edge));
    let toward = |face: Face| (Look::Diorama.ground(board, face) - middle).with_y(0.0).normalize();
    let is_loose = !kind.is_masonry() && kind.spec().is_built && kind != EdgeKind::Fence;
    let set_back = if is_loose && depth(board, edge, lower) > 0.0 { SET_BACK } else { 0.0 };
    let ahead = toward(kind.inside_of(edge).unwrap_or(lower));
    (middle - toward(lower) * set_back, Quat::from_rotation_y(ahead.x.atan2(ahead.z)))
}

/// The way that a prop on an edge faces: toward water, or else to the south.
fn front(board: &Board, edge: Edge) -> Vec3 {
    let [north, south] = edge.joins().map(|face| Look::Diorama.ground(board, face).with_y(0.0));
    let southward = (south - north) * (south.z - north.z).signum();
    let wet = edge.joins().into_iter().find(|&face| board.terrain(face).is_wet());
    wet.map_or(southward, |face| {
        2.0 * Look::Diorama.ground(board, face).with_y(0.0) - north - south
    })
}

pub fn edge(mesh: &mut Mesh, detail: Detail, board: &Board, edge: Edge, prop: Option<Prop>) {
    let Some(kind) = board.edge(edge) else { return };
    let lower = lower_face(board, edge);
    let (drop, (foot, turn)) = (depth(board, edge, lower), placement(board, edge, kind));
    let scatter = &mut Scatter::new(edge.face, 10 + edge.side as u32);
    mesh.placed(foot, turn, |mesh| {
        if kind.is_masonry() && (detail == Detail::Near || drop > 0.0) {
            let from = [-0.5, -drop - WATER_DROP, -HALF_THICK];
            mesh.block(from, [0.5, 0.02, HALF_THICK], mesh.style().stone().shaded(0.72));
        }
        let prop = prop.filter(|_| detail == Detail::Near);
        if let Some(prop) = prop {
            let is_turned = (turn * Vec3::Z).dot(front(board, edge)) < 0.0;
            props::prop(mesh, scatter, prop, Vec3::ZERO, if is_turned { PI } else { 0.0 });
        }
        if prop.is_some_and(|prop| !props::is_hung(prop)) {
            return;
        }
        if detail != Detail::Near && matches!(kind, EdgeKind::Wall | EdgeKind::Door) {
            mesh.block([-0.5, 0.0, -HALF_THICK], [0.5, WALL, HALF_THICK], mesh.style().stone());
        } else {
            model(mesh, scatter, kind, depth(board, edge, kind.inside_of(edge).unwrap_or(lower)));
        }
    });
}

/// It runs along `x`. The ground toward `z` is lower by `drop`.
pub fn model(mesh: &mut Mesh, scatter: &mut Scatter, kind: EdgeKind, drop: f32) {
    let floor = -drop - WATER_DROP;
    match kind {
        EdgeKind::Wall => walls::wall(mesh, scatter),
        EdgeKind::Window => walls::window(mesh, scatter),
        EdgeKind::Door => walls::door(mesh, scatter, false),
        EdgeKind::OpenDoor => walls::door(mesh, scatter, true),
        EdgeKind::Fence => walls::fence(mesh, scatter),
        EdgeKind::Bridge => walls::bridge(mesh, scatter),
        EdgeKind::Stairs => walls::stairs(mesh, scatter, drop),
        EdgeKind::GateNorth | EdgeKind::GateSouth => forts::gate(mesh, scatter, false),
        EdgeKind::OpenGateNorth | EdgeKind::OpenGateSouth => forts::gate(mesh, scatter, true),
        EdgeKind::SplinteredGate => forts::splintered_gate(mesh, scatter),
        EdgeKind::ParapetNorth | EdgeKind::ParapetSouth => forts::parapet(mesh, scatter, floor),
        EdgeKind::CrackedParapet => forts::cracked_parapet(mesh, scatter),
        EdgeKind::BarricadeNorth | EdgeKind::BarricadeSouth => {
            fieldworks::barricade(mesh, scatter, floor)
        }
        EdgeKind::ShieldNorth | EdgeKind::ShieldSouth => fieldworks::shield(mesh),
        EdgeKind::Stakes => fieldworks::stakes(mesh, scatter),
        EdgeKind::Rubble => ruins::rubble(mesh, scatter),
        EdgeKind::FallenPillar => ruins::fallen_pillar(mesh, scatter),
        EdgeKind::Fire => magic::fire(mesh, scatter),
        // It is cut into the ground on either side.
        EdgeKind::River => {}
    }
}
