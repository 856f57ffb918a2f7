//! What stands on a vertex, and the posts where edges meet.

use glam::{Vec3, Vec3Swizzles};

use super::fieldworks::BARRICADE;
use super::forts::PARAPET;
use super::walls::WALL;
use super::{magic, props};
use crate::board::{Board, EdgeKind, VertexKind};
use crate::grid::{Part, Vertex};
use crate::model::{Dresses, Prop};
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{LEVEL, Look, WATER_DROP, raised};
use crate::scene::mesh::{Finish, Mesh, Scatter};
use crate::scene::palette::*;
use crate::scene::setting::Setting;

/// What an edge ends in, and how high that is.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Post {
    Wood(f32),
    Stone(f32),
}

impl Post {
    fn of(kind: EdgeKind) -> Option<Self> {
        match kind {
            EdgeKind::Wall
            | EdgeKind::Door
            | EdgeKind::OpenDoor
            | EdgeKind::Window
            | EdgeKind::GateNorth
            | EdgeKind::GateSouth
            | EdgeKind::OpenGateNorth
            | EdgeKind::OpenGateSouth
            | EdgeKind::SplinteredGate => Some(Self::Stone(WALL)),
            EdgeKind::ParapetNorth | EdgeKind::ParapetSouth | EdgeKind::CrackedParapet => {
                Some(Self::Stone(PARAPET - 0.04))
            }
            EdgeKind::Fence => Some(Self::Wood(0.5)),
            EdgeKind::BarricadeNorth | EdgeKind::BarricadeSouth => {
                Some(Self::Wood(BARRICADE + 0.06))
            }
            EdgeKind::River
            | EdgeKind::Bridge
            | EdgeKind::Stairs
            | EdgeKind::ShieldNorth
            | EdgeKind::ShieldSouth
            | EdgeKind::Rubble
            | EdgeKind::FallenPillar
            | EdgeKind::Stakes
            | EdgeKind::Fire => None,
        }
    }

    /// The stoutest and highest that any edge at a vertex asks for, measured from its foot.
    fn at(board: &Board, setting: &Setting, vertex: Vertex) -> Option<Self> {
        let needs_post =
            |&edge: &_| !setting.prop(board, Part::Edge(edge)).is_some_and(props::stands_alone);
        let posts = vertex.protrudes().into_iter().filter(needs_post).filter_map(|edge| {
            let levels =
                f32::from(board.edge_ground(edge)) - f32::from(board.vertex_ground(vertex));
            Some(match Self::of(board.edge(edge)?)? {
                Self::Wood(height) => Self::Wood(height + levels * LEVEL),
                Self::Stone(height) => Self::Stone(height + levels * LEVEL),
            })
        });
        posts.reduce(|a, b| if b > a { b } else { a })
    }
}

/// What stands on a vertex; or else the post that joins the walls or fences that meet there.
pub fn vertex(mesh: &mut Mesh, detail: Detail, board: &Board, setting: &Setting, vertex: Vertex) {
    let prop = setting.prop(board, Part::Vertex(vertex));
    let foot = Look::Diorama.vertex_point(board, vertex);
    let lowest = vertex.touches().map(|face| board.height(face)).into_iter().min().unwrap_or(0);
    let footing = f32::from(lowest) * LEVEL - WATER_DROP - foot.y;
    let (scatter, stone) = (&mut Scatter::new(vertex.face, 21), mesh.style().stone().shaded(0.85));
    let mut on_plinth = |mesh: &mut Mesh, build: fn(&mut Mesh, Vec3)| {
        mesh.lathe(foot, 6, &[(0.3, footing), (0.3, 0.08), (0.26, 0.12), (0.0, 0.12)], stone);
        match prop {
            Some(prop) => props::prop(mesh, scatter, prop, foot, 0.2),
            None => build(mesh, foot),
        }
    };
    let top = match board.vertex(vertex) {
        Some(VertexKind::Pillar) => return on_plinth(mesh, pillar),
        Some(VertexKind::Beacon) => return on_plinth(mesh, beacon),
        Some(VertexKind::Watchtower) => return on_plinth(mesh, tower),
        Some(VertexKind::Ward) | None => {
            post(mesh, detail, foot, Post::at(board, setting, vertex), footing).max(0.0)
        }
    };
    if board.vertex(vertex) == Some(VertexKind::Ward) {
        let ways = vertex.touches().map(|face| Look::Diorama.centre(face) - foot.xz());
        magic::ward(mesh, foot + Vec3::Y * top, &ways);
    }
    if let Some(prop) =
        prop.filter(|it| it.dresses() == Dresses::BareCorner && detail != Detail::Far)
    {
        // A pole is fixed to the post, and anything else sits on it, or on a footing.
        let is_pole = matches!(prop, Prop::Banner | Prop::Lantern);
        let rise = if is_pole { (top - 0.35).max(0.0) } else { top };
        if footing < -LEVEL {
            let radius = if is_pole { 0.1 } else { 0.27 };
            mesh.lathe(foot, 6, &[(radius, footing), (radius, 0.0), (0.0, 0.0)], stone);
        }
        props::prop(mesh, scatter, prop, foot + Vec3::Y * rise, 0.0);
    }
}

/// Gives its height, which is 0 if there is none.
fn post(mesh: &mut Mesh, detail: Detail, foot: Vec3, post: Option<Post>, footing: f32) -> f32 {
    match post {
        Some(Post::Stone(top)) => {
            let profile = [(0.15, footing), (0.14, top), (0.18, top + 0.04), (0.0, top + 0.1)];
            let profile = if detail == Detail::Near {
                &profile[..]
            } else {
                &[profile[0], profile[2], profile[3]]
            };
            let color = mesh.style().stone().shaded(0.93);
            mesh.lathe(foot, 6, profile, color);
            top
        }
        Some(Post::Wood(top)) => {
            let profile = [(0.075, footing), (0.065, top), (0.0, top + 0.07)];
            mesh.lathe(foot, 5, &profile, DARK_WOOD.shaded(1.2));
            top
        }
        None => 0.0,
    }
}

pub fn pillar(mesh: &mut Mesh, foot: Vec3) {
    let top = 3.0 * LEVEL;
    mesh.lathe(
        foot,
        10,
        &[(0.22, 0.12), (0.22, 0.2), (0.165, 0.25), (0.14, top - 0.24), (0.21, top - 0.12)],
        MARBLE,
    );
    mesh.block(
        foot + Vec3::new(-0.21, top - 0.12, -0.21),
        foot + Vec3::new(0.21, top, 0.21),
        MARBLE,
    );
}

/// A cold bowl and unburnt logs. Its fire is a piece apart.
fn beacon(mesh: &mut Mesh, foot: Vec3) {
    mesh.lathe(foot, 6, &[(0.22, 0.12), (0.14, 0.26), (0.11, 0.62)], mesh.style().stone());
    mesh.dusted(false, |mesh| {
        mesh.lathe(foot, 8, &[(0.11, 0.6), (0.3, 0.74), (0.35, 0.86)], IRON);
        mesh.lathe(foot, 8, &[(0.35, 0.86), (0.37, 0.91), (0.3, 0.9)], GOLD.shaded(0.7));
        mesh.lathe(foot, 8, &[(0.3, 0.9), (0.0, 0.82)], IRON.shaded(0.4));
        mesh.lathe(foot, 5, &[(0.19, 0.84), (0.0, 1.08)], DARK_WOOD);
    });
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
    mesh.lathe(
        foot,
        4,
        &[(0.0, deck + 0.5), (0.5, deck + 0.5), (0.0, deck + 0.88)],
        mesh.style().roof(),
    );
}

/// A beacon's fire, built about its foot.
pub fn flame(mesh: &mut Mesh) {
    let scatter = &mut Scatter::new(Default::default(), 7);
    mesh.finished(Finish::Glow, |mesh| {
        mesh.rough_lathe(
            Vec3::ZERO,
            6,
            &[(0.2, 0.0), (0.27, 0.17), (0.13, 0.45), (0.0, 0.8)],
            FIRE,
            Some(scatter),
        );
        for offset in [Vec3::X, Vec3::new(-0.5, 0.0, 0.87), Vec3::new(-0.5, 0.0, -0.87)] {
            mesh.lathe(
                offset * 0.17,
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
