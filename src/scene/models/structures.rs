//! What is built on edges and vertices. An edge's model runs along `x`, from -0.5 to 0.5.

use glam::{Quat, Vec3, Vec3Swizzles};

use crate::board::{Board, EdgeKind, VertexKind};
use crate::grid::{Edge, Vertex};
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{LEVEL, Look, WATER_DROP, raised};
use crate::scene::mesh::{Finish, Mesh, Scatter};
use crate::scene::palette::*;

const WALL: f32 = 2.0 * LEVEL;
const COURSE: f32 = WALL / 4.0;
const HALF_THICK: f32 = 0.09;

pub fn edge(mesh: &mut Mesh, detail: Detail, board: &Board, edge: Edge) {
    let Some(kind) = board.edge(edge) else { return };
    let mut faces = edge.joins();
    faces.sort_by_key(|&face| board.height(face));
    let drop = f32::from(board.height(faces[1]) - board.height(faces[0])) * LEVEL;
    // `z` points at the lower face.
    let downhill = Look::Diorama.centre(faces[0]) - Look::Diorama.centre(faces[1]);
    let [a, b] = Look::Diorama.edge_points(board, edge);
    let scatter = &mut Scatter::new(edge.face, 10 + edge.side as u32);
    mesh.placed((a + b) / 2.0, Quat::from_rotation_y(downhill.x.atan2(downhill.y)), |mesh| {
        if kind.is_masonry() && (detail == Detail::Near || drop > 0.0) {
            mesh.block(
                [-0.5, -drop - WATER_DROP, -HALF_THICK],
                [0.5, 0.02, HALF_THICK],
                STONE.shaded(0.72),
            );
        }
        match kind {
            EdgeKind::Wall | EdgeKind::Door if detail != Detail::Near => {
                mesh.block([-0.5, 0.0, -HALF_THICK], [0.5, WALL, HALF_THICK], STONE);
            }
            EdgeKind::Wall => wall(mesh, scatter),
            EdgeKind::Window
            | EdgeKind::ParapetNorth
            | EdgeKind::ParapetSouth
            | EdgeKind::CrackedParapet => window(mesh, scatter),
            EdgeKind::Door
            | EdgeKind::OpenDoor
            | EdgeKind::GateNorth
            | EdgeKind::GateSouth
            | EdgeKind::OpenGateNorth
            | EdgeKind::OpenGateSouth
            | EdgeKind::SplinteredGate => door(mesh, scatter, !kind.blocks_steps()),
            EdgeKind::Fence
            | EdgeKind::BarricadeNorth
            | EdgeKind::BarricadeSouth
            | EdgeKind::ShieldNorth
            | EdgeKind::ShieldSouth
            | EdgeKind::Rubble
            | EdgeKind::FallenPillar
            | EdgeKind::Stakes
            | EdgeKind::Fire => fence(mesh, scatter),
            EdgeKind::Bridge => bridge(mesh, scatter),
            EdgeKind::Stairs => stairs(mesh, scatter, drop),
            // It is cut into the ground on either side.
            EdgeKind::River => {}
        }
    });
}

/// Courses of blocks, with their joints staggered.
fn masonry(mesh: &mut Mesh, scatter: &mut Scatter, courses: u8) {
    for course in 0..courses {
        let y = f32::from(course) * COURSE;
        let joints: &[f32] =
            if course % 2 == 0 { &[0.0, 0.5, 1.0] } else { &[0.0, 0.28, 0.72, 1.0] };
        for pair in joints.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|share| 0.84 * (share - 0.5));
            let half = HALF_THICK + scatter.between(-0.008, 0.014);
            let color = scatter.tint(STONE, 0.07).shaded(0.88 + 0.04 * f32::from(course));
            mesh.block([from + 0.003, y, -half], [to - 0.003, y + COURSE, half], color);
        }
    }
}

pub fn wall(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, 4);
}

fn frame(mesh: &mut Mesh, scatter: &mut Scatter, sill: f32) {
    for x in [-0.37, 0.37] {
        mesh.block(
            [x - 0.06, sill, -HALF_THICK],
            [x + 0.06, WALL - 0.12, HALF_THICK],
            scatter.tint(STONE, 0.05),
        );
    }
    mesh.block([-0.44, WALL - 0.12, -0.08], [0.44, WALL, 0.08], scatter.tint(STONE, 0.04));
}

fn window(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, 1);
    mesh.block([-0.42, COURSE, -0.12], [0.42, COURSE + 0.08, 0.12], STONE.shaded(1.05));
    frame(mesh, scatter, COURSE);
    for x in [-0.11, 0.11] {
        mesh.block([x - 0.014, COURSE, -0.014], [x + 0.014, WALL - 0.1, 0.014], IRON);
    }
}

fn door(mesh: &mut Mesh, scatter: &mut Scatter, is_open: bool) {
    frame(mesh, scatter, 0.0);
    mesh.block([-0.4, WALL, -0.11], [0.4, WALL + 0.05, 0.11], ROOF);
    for side in [-1.0f32, 1.0] {
        let swing = Quat::from_rotation_y(if is_open { -side * 1.9 } else { 0.0 });
        mesh.placed(Vec3::new(side * 0.31, 0.02, 0.0), swing, |mesh| {
            for plank in 0..2 {
                let x = -side * 0.155 * plank as f32;
                mesh.block(
                    [x, 0.0, -0.03],
                    [x - side * 0.15, WALL - 0.15, 0.03],
                    scatter.tint(WOOD, 0.1),
                );
            }
            for y in [0.18, 0.64] {
                mesh.block([0.0, y, -0.04], [-side * 0.28, y + 0.05, 0.04], IRON);
            }
        });
    }
}

fn fence(mesh: &mut Mesh, scatter: &mut Scatter) {
    for y in [0.15, 0.32] {
        mesh.block([-0.5, y, -0.02], [0.5, y + 0.065, 0.02], scatter.tint(WOOD, 0.08).shaded(1.12));
    }
    for x in [-0.25, 0.0, 0.25] {
        let top = scatter.between(0.42, 0.48);
        mesh.block([x - 0.035, -0.05, -0.035], [x + 0.035, top, 0.035], scatter.tint(WOOD, 0.1));
    }
}

fn bridge(mesh: &mut Mesh, scatter: &mut Scatter) {
    for plank in -3..=3 {
        let z = plank as f32 * 0.125;
        let y = 0.1 - z * z * 0.5;
        mesh.block(
            [-0.36, y - 0.06, z - 0.057],
            [0.36, y, z + 0.057],
            scatter.tint(WOOD, 0.1).shaded(1.15),
        );
    }
    for x in [-0.35, 0.35] {
        mesh.block([x - 0.025, 0.27, -0.4], [x + 0.025, 0.32, 0.4], DARK_WOOD.shaded(1.25));
        for z in [-0.34, 0.0, 0.34] {
            mesh.block([x - 0.03, -0.15, z - 0.03], [x + 0.03, 0.3, z + 0.03], DARK_WOOD);
        }
    }
}

fn stairs(mesh: &mut Mesh, scatter: &mut Scatter, drop: f32) {
    let steps = ((drop / 0.19) as usize).max(2);
    for step in 0..steps {
        let share = step as f32 / steps as f32;
        let (top, z) = (0.02 - drop * share, -0.08 + 0.6 * share);
        mesh.block(
            [-0.33, -drop - 0.05, z],
            [0.33, top, z + 0.6 / steps as f32],
            scatter.tint(STONE, 0.05),
        );
    }
}

/// What stands on a vertex; or else the post that joins the walls or fences that meet there.
pub fn vertex(mesh: &mut Mesh, detail: Detail, board: &Board, vertex: Vertex) {
    let foot = Look::Diorama.vertex_point(board, vertex);
    let lowest = vertex.touches().map(|face| board.height(face)).into_iter().min().unwrap_or(0);
    let footing = f32::from(lowest) * LEVEL - WATER_DROP - foot.y;
    let highest = |wanted: fn(EdgeKind) -> bool| {
        let edges =
            vertex.protrudes().into_iter().filter(|&edge| board.edge(edge).is_some_and(wanted));
        edges.map(|edge| f32::from(board.edge_ground(edge)) * LEVEL - foot.y).reduce(f32::max)
    };
    if let Some(kind) = board.vertex(vertex) {
        mesh.lathe(
            foot,
            6,
            &[(0.3, footing), (0.3, 0.08), (0.26, 0.12), (0.0, 0.12)],
            STONE.shaded(0.85),
        );
        match kind {
            VertexKind::Pillar => pillar(mesh, foot),
            VertexKind::Beacon | VertexKind::Ward => beacon(mesh, foot),
            VertexKind::Watchtower => tower(mesh, foot),
        }
    } else if let Some(ground) = highest(EdgeKind::is_masonry) {
        let top = ground + WALL;
        let profile =
            [(0.15, footing), (0.14, top), (0.17, top), (0.17, top + 0.05), (0.0, top + 0.1)];
        let profile = if detail == Detail::Near {
            &profile[..]
        } else {
            &[profile[0], profile[3], profile[4]]
        };
        mesh.lathe(foot, 6, profile, Scatter::new(vertex.face, 20).tint(STONE.shaded(0.93), 0.04));
    } else if let Some(ground) = highest(|kind| kind == EdgeKind::Fence) {
        mesh.lathe(
            foot,
            5,
            &[(0.06, footing), (0.055, ground + 0.5), (0.0, ground + 0.57)],
            DARK_WOOD.shaded(1.2),
        );
    }
}

pub fn pillar(mesh: &mut Mesh, foot: Vec3) {
    let (top, marble) = (3.0 * LEVEL, STONE.mixed(Color::WHITE, 0.35));
    mesh.lathe(
        foot,
        10,
        &[(0.22, 0.12), (0.22, 0.2), (0.165, 0.25), (0.14, top - 0.24), (0.21, top - 0.12)],
        marble,
    );
    mesh.block(
        foot + Vec3::new(-0.21, top - 0.12, -0.21),
        foot + Vec3::new(0.21, top, 0.21),
        marble,
    );
}

fn beacon(mesh: &mut Mesh, foot: Vec3) {
    mesh.lathe(foot, 6, &[(0.2, 0.12), (0.11, 0.26), (0.09, 0.62)], STONE);
    mesh.lathe(
        foot,
        8,
        &[(0.09, 0.6), (0.26, 0.74), (0.31, 0.88), (0.26, 0.88)],
        GOLD.shaded(0.85),
    );
    mesh.lathe(foot, 8, &[(0.26, 0.88), (0.0, 0.82)], IRON.shaded(0.6));
}

fn tower(mesh: &mut Mesh, foot: Vec3) {
    let deck = 3.0 * LEVEL;
    let legs =
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|(x, z)| Vec3::new(x, 0.0, z));
    let on_leg = |i: usize, y: f32| foot + raised(legs[i % 4].xz() * 0.17, y);
    for i in 0..4 {
        mesh.rod(on_leg(i, 0.1), on_leg(i, deck + 0.55), (0.04, 0.03), DARK_WOOD.shaded(1.15));
        for (low, high) in [(0.2, 0.85), (1.5, 0.85)] {
            mesh.rod(on_leg(i, low), on_leg(i + 1, high), (0.02, 0.02), WOOD);
        }
    }
    mesh.lathe(
        foot,
        4,
        &[
            (0.0, deck - 0.08),
            (0.4, deck - 0.04),
            (0.43, deck + 0.22),
            (0.37, deck + 0.22),
            (0.0, deck),
        ],
        WOOD,
    );
    mesh.lathe(foot, 4, &[(0.0, deck + 0.5), (0.5, deck + 0.5), (0.0, deck + 0.88)], ROOF);
}

/// A beacon's fire, built about its foot.
pub fn flame(mesh: &mut Mesh) {
    let scatter = &mut Scatter::new(Default::default(), 7);
    mesh.finished(Finish::Glow, |mesh| {
        mesh.rough_lathe(
            Vec3::ZERO,
            6,
            &[(0.16, 0.0), (0.22, 0.14), (0.1, 0.36), (0.0, 0.6)],
            FIRE,
            Some(scatter),
        );
        for offset in [Vec3::X, Vec3::new(-0.5, 0.0, 0.87), Vec3::new(-0.5, 0.0, -0.87)] {
            mesh.lathe(
                offset * 0.13,
                5,
                &[(0.08, 0.0), (0.11, 0.1), (0.0, 0.36)],
                GOLD.shaded(1.15),
            );
        }
    });
}

/// A pennant in its owner's colour, built about the foot of its pole.
pub fn banner(mesh: &mut Mesh) {
    mesh.rod(Vec3::ZERO, Vec3::Y * 0.9, (0.02, 0.02), DARK_WOOD);
    mesh.ball(Vec3::Y * 0.92, 0.04, GOLD);
    mesh.finished(Finish::Livery, |mesh| {
        mesh.block([0.0, 0.52, -0.015], [0.3, 0.86, 0.015], Color::WHITE);
        mesh.block([0.3, 0.72, -0.015], [0.5, 0.86, 0.015], Color::WHITE);
        mesh.block([0.3, 0.52, -0.015], [0.5, 0.64, 0.015], Color::WHITE);
    });
}
