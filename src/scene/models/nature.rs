//! What grows or lies on a face. Trees and crags are as tall as the sight rule says.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::ground::is_paved;
use super::solids::{Builder, Solid};
use super::{growths, props};
use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::Face;
use crate::model::Prop;
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{LEVEL, Look, raised};
use crate::scene::mesh::{Mesh, Scatter};

/// What lies flat on a face, or nearly so.
pub fn litter(mesh: &mut Mesh, detail: Detail, board: &Board, face: Face, prop: Option<Prop>) {
    let (ground, terrain) = (Look::Diorama.ground(board, face), board.terrain(face));
    let scatter = &mut Scatter::new(face, 4);
    match (terrain, detail) {
        (_, Detail::Far) | (Terrain::Forest | Terrain::Rock | Terrain::Gap, _) => {}
        (Terrain::Road, Detail::Middle) if is_paved(board, face) => {}
        (Terrain::Road, _) => road(mesh, scatter, board, face),
        (_, Detail::Middle) => {}
        (Terrain::Marsh, _) => marsh(mesh, scatter, ground),
        (Terrain::Shallows | Terrain::DeepWater, _) => ripples(mesh, scatter, ground, terrain),
        (Terrain::Open, _) if prop.is_some() => {}
        (Terrain::Open, _) => meadow(mesh, scatter, ground),
    }
}

/// What stands up from a face.
pub fn standing(mesh: &mut Mesh, detail: Detail, board: &Board, face: Face, prop: Option<Prop>) {
    let (ground, terrain) = (Look::Diorama.ground(board, face), board.terrain(face));
    let (scatter, tall) = (&mut Scatter::new(face, 6), f32::from(terrain.tallness()) * LEVEL);
    let style = mesh.style();
    match (terrain, prop) {
        (Terrain::Forest, _) if detail == Detail::Far => {
            mesh.lathe(ground, 4, &[(0.75, 0.0), (0.0, tall)], style.trees[0].1)
        }
        (Terrain::Rock, _) if detail == Detail::Far => {
            mesh.lathe(ground, 4, &[(0.9, 0.0), (0.0, tall)], style.rock())
        }
        (_, Some(prop)) if detail == Detail::Near || tall > 0.0 => {
            // What is low lies in rows that carry on from hex to hex.
            let turn = scatter.between(-0.25, 0.25) * tall;
            props::prop(mesh, scatter, prop, ground, turn);
        }
        (Terrain::Forest, _) => grove(mesh, detail, scatter, ground, tall),
        (Terrain::Rock, _) => crag(mesh, detail, scatter, ground, tall),
        _ => {}
    }
}

fn plant(
    mesh: &mut Mesh,
    scatter: &mut Scatter,
    foot: Vec3,
    scale: f32,
    own: Color,
    solids: &[Solid],
) {
    let turn = scatter.between(0.0, TAU);
    Builder { scatter, own }.place(mesh, foot, turn, scale, solids);
}

/// Trees stand round the rim, to leave room for a unit.
fn grove(mesh: &mut Mesh, detail: Detail, scatter: &mut Scatter, ground: Vec3, tall: f32) {
    let (start, first) = (scatter.between(0.0, TAU), scatter.between(0.0, 4.0) as usize);
    for (i, share) in [1.0, 0.7, 0.88, 0.62].into_iter().enumerate() {
        let way = Vec2::from_angle(start + TAU * i as f32 / 4.0 + scatter.between(-0.2, 0.2));
        let (foot, height) =
            (ground + raised(way * 0.58, 0.0), tall * share * scatter.between(0.96, 1.04));
        let (tree, color) = mesh.style().trees[(first + i) % 4];
        if detail == Detail::Near {
            plant(mesh, scatter, foot, height, color, growths::solids(tree));
        } else {
            mesh.lathe(foot, 5, &[(height * 0.27, height * 0.15), (0.0, height)], color);
        }
    }
}

fn crag(mesh: &mut Mesh, detail: Detail, scatter: &mut Scatter, ground: Vec3, tall: f32) {
    let (lean, style) = (scatter.offset(1.0, 1.0), mesh.style());
    let rocks = [(0.0, 0.12, 0.6, 1.0), (2.2, 0.42, 0.42, 0.62), (4.0, 0.46, 0.38, 0.4)];
    for (turn, away, radius, share) in
        rocks.into_iter().take(if detail == Detail::Near { 3 } else { 1 })
    {
        let foot = ground + raised(Vec2::from_angle(turn).rotate(lean) * away, 0.0);
        let profile = style
            .crag
            .map(|[r, y]| (f32::from(r) * radius / 100.0, f32::from(y) * tall * share / 100.0));
        let color = scatter.tint(style.rock(), 0.1);
        mesh.rough_lathe(foot, 6, &profile, color, Some(scatter));
    }
}

fn meadow(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3) {
    for (index, share) in [(0, 0.6), (0, 0.4), (1, 0.22)] {
        if scatter.chance(share) {
            let (growth, color) = mesh.style().litter[index];
            let foot = ground + raised(scatter.offset(0.35, 0.56), 0.0);
            plant(mesh, scatter, foot, 1.0, color, growths::solids(growth));
        }
    }
}

fn marsh(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3) {
    let ([shallows, deep, _], marsh) = (mesh.style().water, mesh.style().floors[1]);
    for _ in 0..4 {
        let (spot, radius) = (ground.xz() + scatter.offset(0.1, 0.42), scatter.between(0.16, 0.3));
        mesh.disc(spot, ground.y + 0.008, radius, 7, shallows.mixed(deep, 0.5).mixed(marsh, 0.35));
        let foot = ground + raised(scatter.offset(0.45, 0.66), 0.0);
        plant(mesh, scatter, foot, 1.0, Color::hex(0xb89a3e).mixed(marsh, 0.4), growths::REEDS);
    }
}

fn road(mesh: &mut Mesh, scatter: &mut Scatter, board: &Board, face: Face) {
    let (centre, y) = (Look::Diorama.centre(face), Look::Diorama.ground(board, face).y);
    let color = mesh.style().floors[2];
    if is_paved(board, face) {
        // Darker than masonry, so that walls stand out from it.
        let color = color.mixed(mesh.style().rock(), 0.2).shaded(0.97);
        for spot in Look::Diorama.outline(face, 0.54).into_iter().chain([centre]) {
            let slab = Look::Diorama
                .outline(face, 0.29)
                .map(|it| spot + (it - centre).perp() + scatter.offset(0.0, 0.025));
            mesh.floor(&slab, y + 0.008, scatter.tint(color, 0.045));
        }
        return;
    }
    mesh.disc(centre, y + 0.008, 0.44, 9, color);
    for (next, edge) in face.neighbors().into_iter().zip(face.borders()) {
        if board.terrain(next) == Terrain::Road || board.edge(edge) == Some(EdgeKind::Bridge) {
            let way = Look::Diorama.centre(next) - centre;
            let reach = if matches!(board.edge(edge), Some(EdgeKind::River | EdgeKind::Bridge)) {
                0.36
            } else {
                0.485
            };
            mesh.stripe([centre, centre + way * reach], y + 0.008, 0.76, color);
        }
    }
    for _ in 0..3 {
        let (spot, radius) = (centre + scatter.offset(0.05, 0.34), scatter.between(0.04, 0.08));
        mesh.disc(spot, y + 0.014, radius, 4, scatter.tint(color.shaded(0.88), 0.06));
    }
}

fn ripples(mesh: &mut Mesh, scatter: &mut Scatter, ground: Vec3, terrain: Terrain) {
    let [shallows, deep, foam] = mesh.style().water;
    for _ in 0..2 {
        let (spot, half) = (scatter.offset(0.1, 0.5), Vec2::X * scatter.between(0.08, 0.2));
        if terrain == Terrain::Shallows {
            let (foot, color) = (ground + raised(spot.perp(), 0.0), mesh.style().rock());
            mesh.rough_lathe(foot, 5, &[(0.11, 0.0), (0.0, 0.08)], color, Some(scatter));
        }
        let (water, spot) =
            (if terrain == Terrain::Shallows { shallows } else { deep }, ground.xz() + spot);
        mesh.stripe([spot - half, spot + half], ground.y + 0.008, 0.03, water.mixed(foam, 0.4));
    }
}
