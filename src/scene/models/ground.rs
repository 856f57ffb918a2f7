//! A hex as a bevelled column, whose strata let its levels be counted.

use glam::Vec2;

use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::{Edge, Face};
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{BOTTOM, LEVEL, Look, WATER_DROP, raised};
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

const LOOK: Look = Look::Diorama;
const BEVEL: f32 = 0.045;
/// How far each bank stands back from a river's edge.
const BANK: f32 = 0.19;

fn is_water(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Shallows | Terrain::DeepWater)
}

fn is_river(board: &Board, edge: Edge) -> bool {
    matches!(board.edge(edge), Some(EdgeKind::River | EdgeKind::Bridge))
}

/// Whether a road here is part of a paved yard, rather than a track through grass.
pub fn is_paved(board: &Board, face: Face) -> bool {
    let is_road = |face: Face| board.terrain(face) == Terrain::Road;
    is_road(face) && face.corners().iter().any(|corner| corner.touches().into_iter().all(is_road))
}

fn surface_color(board: &Board, face: Face) -> Color {
    let grass = GRASS_LOW.mixed(GRASS_HIGH, f32::from(board.height(face)) / 4.5);
    let color = match board.terrain(face) {
        Terrain::Forest => FOREST_FLOOR.mixed(grass, 0.2),
        Terrain::Marsh => MARSH,
        Terrain::Shallows => SHALLOWS,
        Terrain::DeepWater => DEEP_WATER,
        Terrain::Rock => ROCK.mixed(grass, 0.3),
        Terrain::Road if is_paved(board, face) => ROAD.shaded(0.9),
        Terrain::Open | Terrain::Road | Terrain::Gap => grass,
    };
    Scatter::new(face, 1).tint(color, 0.03)
}

/// The face's corners, with each border moved inward by its own amount.
fn inset(face: Face, by: [f32; 6]) -> [Vec2; 6] {
    let corners = LOOK.outline(face, 1.0);
    std::array::from_fn(|i| {
        let (before, after) =
            (corners[(i + 5) % 6] - corners[i], corners[(i + 1) % 6] - corners[i]);
        corners[i] + (after * by[i] + before * by[(i + 1) % 6]) / 0.866
    })
}

pub fn column(mesh: &mut Mesh, detail: Detail, board: &Board, face: Face) {
    let (top, color) = (LOOK.ground(board, face).y, surface_color(board, face));
    let mut shoulder = top;
    if detail == Detail::Far {
        mesh.floor(&LOOK.outline(face, 1.0), top, color);
    } else {
        shoulder = if is_water(board.terrain(face)) {
            water(mesh, board, face, color)
        } else {
            land(mesh, board, face, color)
        };
    }
    if detail == Detail::Near {
        mesh.polygon(LOOK.outline(face, 1.0).map(|corner| raised(corner, BOTTOM)), BEDROCK);
    }
    sides(mesh, board, face, shoulder, color);
}

/// Builds the top, and returns the height at which the column reaches its full width.
fn land(mesh: &mut Mesh, board: &Board, face: Face, color: Color) -> f32 {
    let ground = LOOK.ground(board, face);
    let banks = face.borders().map(|edge| if is_river(board, edge) { BANK } else { 0.0 });
    // A drop on the far side of a hex cannot be seen, so its brink is worn to bare earth.
    let drops = face.neighbors().map(|next| {
        if board.has(next) { board.height(face).saturating_sub(board.height(next)) } else { 0 }
    });
    let bevels: [f32; 6] =
        std::array::from_fn(|i| banks[i] + BEVEL * f32::from(1 + drops[i].min(2)));
    let (outer, inner) = (inset(face, banks), inset(face, bevels));
    // Light does not reach into a corner beside higher ground or a wall.
    let creases = face.corners().map(|corner| {
        let cliffs =
            corner.touches().into_iter().filter(|&next| board.height(next) > board.height(face));
        let walls = corner
            .protrudes()
            .into_iter()
            .filter(|&edge| board.edge(edge).is_some_and(EdgeKind::is_masonry));
        color.shaded(1.0 - 0.11 * (cliffs.count() + walls.count()).min(2) as f32)
    });
    let has_river = face
        .corners()
        .iter()
        .flat_map(|corner| corner.protrudes())
        .any(|edge| is_river(board, edge));
    let (mut scatter, y) = (Scatter::new(face, 2), ground.y);
    for (i, before) in (0..6).map(|i| (i, (i + 5) % 6)) {
        let facet = scatter.between(0.985, 1.015);
        let [a, b] = [i, before].map(|i| (raised(inner[i], y), creases[i].shaded(facet)));
        mesh.shaded(&[(ground, color.shaded(facet * 1.03)), a, b]);
        let [c, d] = [i, before].map(|i| (raised(outer[i], y - BEVEL), creases[i].shaded(0.74)));
        match drops[i] {
            0 => mesh.shaded(&[c, d, b, a]),
            1 => mesh.polygon([c.0, d.0, b.0, a.0], STRATA[0].mixed(color, 0.25).shaded(0.9)),
            _ => mesh.polygon([c.0, d.0, b.0, a.0], BEDROCK.mixed(ROCK, 0.3)),
        }
        if has_river {
            mesh.panel(
                [outer[i], outer[before]],
                (y - WATER_DROP, BEDROCK),
                (y - BEVEL, STRATA[0]),
            );
        }
        if banks[i] > 0.0 {
            mesh.stripe(
                [outer[i], outer[before]],
                y - WATER_DROP + 0.01,
                0.07,
                RIVER.mixed(FOAM, 0.6),
            );
        }
    }
    if has_river {
        mesh.floor(&LOOK.outline(face, 1.0), y - WATER_DROP, RIVER);
    }
    y - if has_river { WATER_DROP } else { BEVEL }
}

fn water(mesh: &mut Mesh, board: &Board, face: Face, color: Color) -> f32 {
    let ground = LOOK.ground(board, face);
    let (outer, inner) = (LOOK.outline(face, 1.0), LOOK.outline(face, 0.86));
    let tone = |next: Face| match board.terrain(next) {
        Terrain::Gap => color,
        Terrain::DeepWater => DEEP_WATER,
        _ => SHALLOWS,
    };
    let blends = face.corners().map(|corner| {
        let [a, b, c] = corner.touches().map(tone);
        color.mixed(a.mixed(b, 0.5).mixed(c, 0.33), 0.55)
    });
    let mut scatter = Scatter::new(face, 2);
    for (i, before) in (0..6).map(|i| (i, (i + 5) % 6)) {
        let next = face.neighbors()[i];
        let is_shore = board.has(next)
            && !is_water(board.terrain(next))
            && board.height(next) >= board.height(face);
        let facet = scatter.between(0.97, 1.03);
        let [a, b] = [i, before].map(|i| (raised(inner[i], ground.y), blends[i].shaded(facet)));
        mesh.shaded(&[(ground, color.shaded(facet)), a, b]);
        let rim = |i: usize| blends[i].mixed(FOAM, if is_shore { 0.8 } else { 0.1 });
        let [c, d] = [i, before].map(|i| (raised(outer[i], ground.y), rim(i)));
        mesh.shaded(&[c, d, b, a]);
    }
    ground.y
}

/// The sides that show: a lip of the surface's colour, then one band for each level.
fn sides(mesh: &mut Mesh, board: &Board, face: Face, shoulder: f32, color: Color) {
    let (corners, mut scatter) = (LOOK.outline(face, 1.0), Scatter::new(face, 3));
    let lip = shoulder - if is_water(board.terrain(face)) { 0.3 } else { 0.08 };
    for (i, next) in face.neighbors().into_iter().enumerate() {
        let is_rim = !board.has(next);
        if !is_rim && LOOK.ground(board, next).y >= LOOK.ground(board, face).y {
            continue;
        }
        let (ends, foot) = (
            [corners[i], corners[(i + 5) % 6]],
            f32::from(board.height(next)) * LEVEL - WATER_DROP,
        );
        mesh.panel(ends, (lip, color.shaded(0.68)), (shoulder, color.shaded(0.82)));
        let mut top = lip;
        for level in (board.height(next)..board.height(face)).rev() {
            let (bottom, earth) =
                (f32::from(level) * LEVEL, scatter.tint(STRATA[usize::from(level % 2)], 0.04));
            mesh.panel(ends, (bottom + 0.05, earth.shaded(0.8)), (top, earth.shaded(1.05)));
            mesh.panel(ends, (bottom, earth.shaded(0.5)), (bottom + 0.05, earth.shaded(0.56)));
            top = bottom;
        }
        let bottom = if is_rim { BOTTOM } else { foot };
        if bottom < top {
            mesh.panel(
                ends,
                (bottom, BEDROCK.shaded(0.6)),
                (top, scatter.tint(BEDROCK, 0.05).shaded(1.15)),
            );
        }
    }
}
