//! What grows or lies on a face. Trees and crags are as tall as the sight rule says.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::ground::is_paved;
use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::Face;
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{LEVEL, Look, raised};
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

pub fn cover(mesh: &mut Mesh, detail: Detail, board: &Board, face: Face) {
    let (ground, terrain) = (Look::Diorama.ground(board, face), board.terrain(face));
    let (scatter, tall) = (&mut Scatter::new(face, 4), f32::from(terrain.tallness()) * LEVEL);
    match (terrain, detail) {
        (Terrain::Forest, Detail::Far) => {
            mesh.lathe(ground, 4, &[(0.75, 0.0), (0.0, tall)], LEAVES[0])
        }
        (Terrain::Rock, Detail::Far) => mesh.lathe(ground, 4, &[(0.9, 0.0), (0.0, tall)], ROCK),
        (_, Detail::Far) => {}
        (Terrain::Forest, _) => grove(mesh, detail, scatter, ground, tall),
        (Terrain::Rock, _) => crag(mesh, detail, scatter, ground, tall),
        (Terrain::Road, Detail::Middle) if is_paved(board, face) => {}
        (Terrain::Road, _) => road(mesh, scatter, board, face),
        (_, Detail::Middle) => {}
        (Terrain::Marsh, _) => marsh(mesh, scatter, ground),
        (Terrain::Shallows | Terrain::DeepWater, _) => ripples(mesh, scatter, ground, terrain),
        (Terrain::Open | Terrain::Gap, _) => meadow(mesh, scatter, ground),
    }
}

/// Trees stand round the rim, to leave room for a unit.
fn grove(mesh: &mut Mesh, detail: Detail, scatter: &mut Scatter, ground: Vec3, tall: f32) {
    let start = scatter.between(0.0, TAU);
    for (i, share) in [1.0, 0.7, 0.88, 0.62].into_iter().enumerate() {
        let way = Vec2::from_angle(start + TAU * i as f32 / 4.0 + scatter.between(-0.2, 0.2));
        let (foot, height) =
            (ground + raised(way * 0.58, 0.0), tall * share * scatter.between(0.96, 1.04));
        if detail != Detail::Near {
            mesh.lathe(foot, 5, &[(height * 0.27, height * 0.15), (0.0, height)], LEAVES[i % 2]);
            continue;
        }
        mesh.lathe(foot, 5, &[(0.07, 0.0), (0.045, height * 0.5)], DARK_WOOD);
        if scatter.chance(0.72) {
            let needles = LEAVES[usize::from(scatter.chance(0.5))];
            for (tier, (base, radius, tip)) in
                [(0.18, 0.25, 0.6), (0.42, 0.2, 0.8), (0.64, 0.14, 1.0)].into_iter().enumerate()
            {
                let profile =
                    [(0.0, height * base), (height * radius, height * base), (0.0, height * tip)];
                mesh.rough_lathe(
                    foot,
                    6,
                    &profile,
                    needles.shaded(0.92 + 0.12 * tier as f32),
                    Some(scatter),
                );
            }
        } else {
            let profile = [(0.0, 0.36), (0.21, 0.45), (0.27, 0.66), (0.18, 0.9), (0.0, 1.0)];
            let leaves = LEAVES[2 + usize::from(scatter.chance(0.25))];
            mesh.rough_lathe(
                foot,
                6,
                &profile.map(|(r, y)| (r * height, y * height)),
                leaves,
                Some(scatter),
            );
        }
    }
}

fn boulder(mesh: &mut Mesh, scatter: &mut Scatter, foot: Vec3, radius: f32, height: f32) {
    let profile = [(1.0, -0.08), (0.92, 0.4), (0.55, 0.85), (0.0, 1.0)]
        .map(|(r, y)| (r * radius, y * height));
    let color = scatter.tint(ROCK, 0.1);
    mesh.rough_lathe(foot, if radius > 0.3 { 6 } else { 5 }, &profile, color, Some(scatter));
}

fn crag(mesh: &mut Mesh, detail: Detail, scatter: &mut Scatter, ground: Vec3, tall: f32) {
    let lean = scatter.offset(0.1, 0.15);
    boulder(mesh, scatter, ground + raised(lean, 0.0), 0.6, tall);
    let lesser = [(2.2, 0.42, 0.62), (4.0, 0.38, 0.4), (0.3, 0.24, 0.18)];
    for (turn, radius, share) in lesser.into_iter().filter(|_| detail == Detail::Near) {
        let foot =
            ground + raised(Vec2::from_angle(turn).rotate(lean.normalize()) * (0.84 - radius), 0.0);
        boulder(mesh, scatter, foot, radius, tall * share);
    }
}

fn tuft(mesh: &mut Mesh, scatter: &mut Scatter, foot: Vec3, height: f32, color: Color) {
    for _ in 0..3 {
        let (lean, height) = (scatter.offset(0.03, 0.07), height * scatter.between(0.7, 1.1));
        let root = foot + raised(lean * 0.6, 0.0);
        let base =
            [0.0, 1.0, 2.0].map(|i| root + raised(Vec2::from_angle(-TAU * i / 3.0) * 0.028, 0.0));
        for i in 0..3 {
            mesh.shaded(&[
                (base[i], color),
                (base[(i + 1) % 3], color),
                (root + raised(lean, height), color.shaded(1.3)),
            ]);
        }
    }
}

fn meadow(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3) {
    for _ in 0..2 {
        if scatter.chance(0.6) {
            let foot = ground + raised(scatter.offset(0.35, 0.62), 0.0);
            tuft(mesh, scatter, foot, 0.13, GRASS_LOW.shaded(1.05));
        }
    }
    let spot = ground + raised(scatter.offset(0.42, 0.58), 0.0);
    if scatter.chance(0.14) {
        boulder(mesh, scatter, spot, 0.09, 0.08);
    } else if scatter.chance(0.2) {
        let petals = if scatter.chance(0.5) { LINEN } else { GOLD };
        for _ in 0..4 {
            mesh.disc(spot.xz() + scatter.offset(0.03, 0.15), ground.y + 0.02, 0.027, 5, petals);
        }
    }
}

fn marsh(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3) {
    for _ in 0..5 {
        let (spot, radius) = (ground.xz() + scatter.offset(0.1, 0.42), scatter.between(0.14, 0.27));
        mesh.disc(spot, ground.y + 0.008, radius, 7, SHALLOWS.mixed(MARSH, 0.55).shaded(0.9));
        let foot = ground + raised(scatter.offset(0.45, 0.66), 0.0);
        tuft(mesh, scatter, foot, 0.4, LEAVES[3].mixed(MARSH, 0.4));
    }
}

fn road(mesh: &mut Mesh, scatter: &mut Scatter, board: &Board, face: Face) {
    let (centre, y) = (Look::Diorama.centre(face), Look::Diorama.ground(board, face).y);
    if is_paved(board, face) {
        for spot in Look::Diorama.outline(face, 0.54).into_iter().chain([centre]) {
            let slab = Look::Diorama
                .outline(face, 0.29)
                .map(|it| spot + (it - centre).perp() + scatter.offset(0.0, 0.025));
            mesh.floor(&slab, y + 0.008, scatter.tint(ROAD.mixed(STONE, 0.5), 0.045));
        }
        return;
    }
    mesh.disc(centre, y + 0.008, 0.44, 9, ROAD);
    for (next, edge) in face.neighbors().into_iter().zip(face.borders()) {
        if board.terrain(next) == Terrain::Road || board.edge(edge) == Some(EdgeKind::Bridge) {
            let way = Look::Diorama.centre(next) - centre;
            let reach = if matches!(board.edge(edge), Some(EdgeKind::River | EdgeKind::Bridge)) {
                0.36
            } else {
                0.485
            };
            mesh.stripe([centre, centre + way * reach], y + 0.008, 0.76, ROAD);
        }
    }
    for _ in 0..4 {
        mesh.disc(
            centre + scatter.offset(0.05, 0.34),
            y + 0.014,
            scatter.between(0.04, 0.08),
            5,
            scatter.tint(ROAD.shaded(0.88), 0.06),
        );
    }
}

fn ripples(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3, terrain: Terrain) {
    for _ in 0..2 {
        let (spot, half) =
            (ground.xz() + scatter.offset(0.1, 0.5), Vec2::X * scatter.between(0.08, 0.2));
        if terrain == Terrain::Shallows {
            boulder(
                mesh,
                scatter,
                raised(spot * 0.3 + ground.xz() * 0.7 + (spot - ground.xz()).perp(), ground.y),
                0.1,
                0.07,
            );
        }
        let water = if terrain == Terrain::Shallows { SHALLOWS } else { DEEP_WATER };
        mesh.stripe([spot - half, spot + half], ground.y + 0.008, 0.03, water.mixed(FOAM, 0.4));
    }
}
