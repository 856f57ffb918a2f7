//! A hex as a bevelled column, whose strata let its levels be counted.

use glam::Vec2;

use crate::board::{Board, EdgeKind, Terrain};
use crate::grid::{Edge, Face};
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::look::{BOTTOM, LEVEL, Look, WATER_DROP, raised};
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::styles::Style;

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

/// The ground at a point of a face. Patches of a second colour drift from hex to hex.
fn surface_color(style: &Style, board: &Board, face: Face, point: Vec2) -> Color {
    let ([low, high, patch], [forest, marsh, road]) = (style.ground, style.floors);
    let drift = (point.x * 0.53 + (point.y * 0.41).sin() * 2.0).sin()
        * (point.y * 0.62 + (point.x * 0.29).sin() * 2.5).sin();
    let grass = low.mixed(high, f32::from(board.height(face)) / 4.5).mixed(patch, drift * 1.1);
    let color = match board.terrain(face) {
        Terrain::Forest => forest.mixed(grass, 0.2),
        Terrain::Marsh => marsh,
        Terrain::Shallows => style.water[0],
        Terrain::DeepWater => style.water[1],
        Terrain::Rock => style.rock().mixed(grass, 0.5),
        Terrain::Road if is_paved(board, face) => road.shaded(0.86),
        Terrain::Open | Terrain::Road | Terrain::Gap => grass,
    };
    Scatter::new(face, 1).tint(color, 0.02)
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
    let top = LOOK.ground(board, face).y;
    let color = surface_color(mesh.style(), board, face, LOOK.centre(face));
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
        let underside = LOOK.outline(face, 1.0).map(|corner| raised(corner, BOTTOM));
        mesh.polygon(underside, mesh.style().earth[2]);
    }
    sides(mesh, board, face, shoulder, color);
}

/// Builds the top, and returns the height at which the column reaches its full width.
fn land(mesh: &mut Mesh, board: &Board, face: Face, color: Color) -> f32 {
    let (ground, style) = (LOOK.ground(board, face), mesh.style());
    let ([soil, _, bedrock], [shallows, deep, foam]) = (style.earth, style.water);
    let river = shallows.mixed(deep, 0.45).shaded(1.1);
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
        surface_color(style, board, face, LOOK.corner(corner))
            .shaded(1.0 - 0.11 * (cliffs.count() + walls.count()).min(2) as f32)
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
        let [c, d] = [i, before].map(|i| (raised(outer[i], y - BEVEL), creases[i].shaded(0.8)));
        match drops[i] {
            0 => mesh.shaded(&[c, d, b, a]),
            1 => mesh.polygon([c.0, d.0, b.0, a.0], soil.mixed(color, 0.25).shaded(0.9)),
            _ => mesh.polygon([c.0, d.0, b.0, a.0], bedrock.mixed(style.rock(), 0.3)),
        }
        if has_river {
            mesh.panel([outer[i], outer[before]], (y - WATER_DROP, bedrock), (y - BEVEL, soil));
        }
        if banks[i] > 0.0 {
            mesh.stripe(
                [outer[i], outer[before]],
                y - WATER_DROP + 0.01,
                0.07,
                river.mixed(foam, 0.6),
            );
        }
    }
    if has_river {
        mesh.floor(&LOOK.outline(face, 1.0), y - WATER_DROP, river);
    }
    y - if has_river { WATER_DROP } else { BEVEL }
}

fn water(mesh: &mut Mesh, board: &Board, face: Face, color: Color) -> f32 {
    let (ground, [shallows, deep, foam]) = (LOOK.ground(board, face), mesh.style().water);
    let (outer, inner) = (LOOK.outline(face, 1.0), LOOK.outline(face, 0.86));
    let tone = |next: Face| match board.terrain(next) {
        Terrain::Gap => color,
        Terrain::DeepWater => deep,
        _ => shallows,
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
        let rim = |i: usize| blends[i].mixed(foam, if is_shore { 0.8 } else { 0.1 });
        let [c, d] = [i, before].map(|i| (raised(outer[i], ground.y), rim(i)));
        mesh.shaded(&[c, d, b, a]);
    }
    ground.y
}

/// The sides that show: a lip of the surface's colour, then one band for each level.
fn sides(mesh: &mut Mesh, board: &Board, face: Face, shoulder: f32, color: Color) {
    let (corners, mut scatter) = (LOOK.outline(face, 1.0), Scatter::new(face, 3));
    let [strata @ .., bedrock] = mesh.style().earth;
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
                (f32::from(level) * LEVEL, scatter.tint(strata[usize::from(level % 2)], 0.04));
            mesh.panel(ends, (bottom + 0.05, earth.shaded(0.8)), (top, earth.shaded(1.05)));
            mesh.panel(ends, (bottom, earth.shaded(0.5)), (bottom + 0.05, earth.shaded(0.56)));
            top = bottom;
        }
        let bottom = if is_rim { BOTTOM } else { foot };
        if bottom < top {
            mesh.panel(
                ends,
                (bottom, bedrock.shaded(0.6)),
                (top, scatter.tint(bedrock, 0.05).shaded(1.15)),
            );
        }
    }
}
