//! The board as a wargame map, in hexagons or bricks. Height is only the order of the inks.

use glam::Vec2;

use super::ground::is_paved;
use super::prop_symbols::prop_symbol;
use crate::board::{Board, Terrain, VertexKind};
use crate::grid::{Edge, Face, Vertex};
use crate::model::Prop;
use crate::scene::color::Color;
use crate::scene::detail::Detail;
use crate::scene::edge_symbols::{Mark, Symbol};
use crate::scene::look::Look;
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;
use crate::scene::styles::{Growth, Style};

const FILL: f32 = -0.3;
const GRID: f32 = -0.25;
const SYMBOL: f32 = -0.2;
const RELIEF: f32 = -0.1;
// Highlights go on at 0, under what stands on edges and vertices.
const WATERWAY: f32 = 0.1;
const BUILT: f32 = 0.2;
const POINT: f32 = 0.3;
/// From one ink to the next within a layer.
const OVER: f32 = 0.01;

pub fn fill_color(style: &Style, board: &Board, face: Face) -> Color {
    let land = style.paper[0].mixed(style.paper[1], f32::from(board.height(face)) / 5.0);
    match board.terrain(face) {
        Terrain::Forest => land.mixed(style.floors[0].mixed(style.trees[0].1, 0.5), 0.42),
        Terrain::Marsh => land.mixed(Color::hex(0x93b59c), 0.7),
        Terrain::Shallows => Color::hex(0xc4e4ea).mixed(style.water[0], 0.4),
        Terrain::DeepWater => Color::hex(0x72b3dc).mixed(style.water[1], 0.55),
        Terrain::Rock => Color::hex(0x9c968e).mixed(style.rock(), 0.4),
        Terrain::Road if is_paved(board, face) => land.mixed(TRACK, 0.75),
        Terrain::Open | Terrain::Road | Terrain::Gap => land,
    }
}

pub fn face(
    mesh: &mut Mesh,
    look: Look,
    detail: Detail,
    board: &Board,
    face: Face,
    prop: Option<Prop>,
) {
    let (corners, color) = (look.outline(face, 1.0), fill_color(mesh.style(), board, face));
    mesh.floor(&corners, FILL, color);
    if detail == Detail::Far {
        return;
    }
    let inner = look.outline(face, 0.984);
    for (i, next) in face.neighbors().into_iter().enumerate() {
        let before = (i + 5) % 6;
        mesh.floor(
            &[corners[before], corners[i], inner[i], inner[before]],
            GRID,
            color.shaded(0.8),
        );
        let ends = [corners[before], corners[i]];
        if !board.has(next) {
            line(mesh, ends, RELIEF, 0.09, INK);
        } else if board.height(next) > board.height(face) {
            relief(mesh, ends, look.centre(face), board.height(next) - board.height(face));
        }
    }
    if prop.is_none() || board.terrain(face).tallness() == 0 {
        symbols(mesh, look, board, face);
    }
    picture(mesh, prop, SYMBOL + 2.0 * OVER, &|point| look.centre(face) + point);
}

/// A prop, in the layer that starts at `y`.
fn picture(mesh: &mut Mesh, prop: Option<Prop>, y: f32, place: &dyn Fn(Vec2) -> Vec2) {
    let marks = prop.map_or(Vec::new(), |prop| prop_symbol(prop, mesh.landscape).0);
    for (index, (mark, color)) in marks.iter().enumerate() {
        let (Mark::Fill(corners) | Mark::Line(corners, _)) = mark;
        let y = y + 5.0 * OVER * index as f32 / marks.len() as f32;
        mesh.floor(&Vec::from_iter(corners.iter().map(|&it| place(it))), y, *color);
    }
}

/// A stripe with round ends.
fn line(mesh: &mut Mesh, ends: [Vec2; 2], y: f32, width: f32, color: Color) {
    mesh.stripe(ends, y, width, color);
    for end in ends {
        mesh.disc(end, y, width / 2.0, 10, color);
    }
}

/// A contour for a slope; a heavy one, with teeth that point downhill, for a cliff.
fn relief(mesh: &mut Mesh, [a, b]: [Vec2; 2], below: Vec2, levels: u8) {
    if levels == 1 {
        return line(mesh, [a, b], RELIEF, 0.05, CONTOUR.mixed(PAPER, 0.15));
    }
    line(mesh, [a, b], RELIEF + OVER, 0.09, CONTOUR.shaded(0.7));
    let across = (b - a).normalize().perp();
    let down = across * across.dot(below - a).signum();
    for share in [0.2, 0.5, 0.8] {
        let teeth =
            [a.lerp(b, share - 0.11), a.lerp(b, share + 0.11), a.lerp(b, share) + down * 0.24];
        mesh.floor(&teeth, RELIEF + OVER, CONTOUR.shaded(0.7));
    }
}

fn symbols(mesh: &mut Mesh, look: Look, board: &Board, face: Face) {
    let (centre, mut scatter, style) = (look.centre(face), Scatter::new(face, 5), mesh.style());
    let spots = [(-0.36, 0.26), (0.36, 0.3), (0.02, -0.3)]
        .map(|spot| centre + Vec2::from(spot) + scatter.offset(0.0, 0.04));
    let mut stroke = |at: Vec2, points: &[(f32, f32)], color: Color| {
        for pair in points.windows(2) {
            mesh.stripe([at + Vec2::from(pair[0]), at + Vec2::from(pair[1])], SYMBOL, 0.035, color);
        }
    };
    let wave = [(-0.22, 0.02), (-0.11, -0.04), (0.0, 0.02), (0.11, -0.04), (0.22, 0.02)];
    match board.terrain(face) {
        Terrain::DeepWater => spots.into_iter().for_each(|spot| stroke(spot, &wave, FOAM)),
        Terrain::Shallows => {
            spots.into_iter().for_each(|spot| stroke(spot, &[(-0.12, 0.0), (0.12, 0.0)], MAP_RIVER))
        }
        Terrain::Marsh => spots.into_iter().for_each(|spot| {
            stroke(spot, &[(-0.2, 0.08), (0.2, 0.08)], style.water[1]);
            for x in [-0.07, 0.0, 0.07] {
                stroke(spot, &[(x, 0.06), (x * 2.0, -0.15)], Color::hex(0x2f6b45));
            }
        }),
        Terrain::Forest => spots.into_iter().zip(style.trees).for_each(|(spot, (tree, color))| {
            mesh.stripe([spot, spot + Vec2::Y * 0.27], SYMBOL, 0.06, DARK_WOOD);
            let color = color.shaded(0.85);
            if !matches!(tree, Growth::Pine | Growth::Cypress) {
                return mesh.disc(spot - Vec2::Y * 0.05, SYMBOL + OVER, 0.21, 8, color);
            }
            for (tip, width) in [(-0.28, 0.16), (-0.13, 0.22)] {
                let crown = [(0.0, tip), (width, tip + 0.3), (-width, tip + 0.3)];
                mesh.floor(&crown.map(|point| spot + Vec2::from(point)), SYMBOL + OVER, color);
            }
        }),
        Terrain::Rock => spots.into_iter().for_each(|spot| {
            for (side, shade) in [(-0.3, 1.35), (0.3, 0.62)] {
                let slope = [(0.0, -0.3), (side, 0.2), (0.05, 0.2)];
                mesh.floor(
                    &slope.map(|point| spot + Vec2::from(point)),
                    SYMBOL,
                    style.rock().shaded(shade),
                );
            }
        }),
        Terrain::Road if is_paved(board, face) => {
            look.outline(face, 0.5).into_iter().for_each(|spot| {
                mesh.disc(spot, SYMBOL, 0.035, 4, CONTOUR.mixed(TRACK, 0.5));
            })
        }
        Terrain::Road => {
            let onward =
                face.neighbors().into_iter().filter(|&next| board.terrain(next) == Terrain::Road);
            for end in onward
                .map(|next| centre.lerp(look.centre(next), 0.5))
                .chain([centre + Vec2::X * 0.01])
            {
                line(mesh, [centre, end], SYMBOL, 0.34, CONTOUR.mixed(PAPER, 0.35));
                line(mesh, [centre, end], SYMBOL + OVER, 0.25, TRACK);
            }
        }
        Terrain::Open | Terrain::Gap => {}
    }
}

pub fn edge(mesh: &mut Mesh, look: Look, board: &Board, edge: Edge, prop: Option<Prop>) {
    let Some(kind) = board.edge(edge) else { return };
    let [a, b] = look.ends(edge);
    let mut inward = (b - a).normalize().perp();
    if kind.inside_of(edge).is_some_and(|inside| inward.dot(look.centre(inside) - a) < 0.0) {
        inward = -inward;
    }
    let place = |point: &Vec2| a.lerp(b, point.x + 0.5) + inward * point.y;
    picture(mesh, prop, BUILT - 6.0 * OVER, &|point| place(&point));
    // Where edges meet, water goes under the rest, and a wall goes over the band of an inside.
    let (mut y, mut last_color) = (WATERWAY, None);
    for (mark, color) in Symbol::of_edge(kind).0 {
        if last_color.replace(color) != Some(color) {
            y += OVER;
        }
        if ![FOAM, MAP_RIVER, CONTOUR, INSIDE].contains(&color) {
            y = y.max(BUILT);
        }
        match mark {
            Mark::Fill(corners) => mesh.floor(&Vec::from_iter(corners.iter().map(place)), y, color),
            Mark::Line(points, width) => {
                for pair in points.windows(2) {
                    line(mesh, [place(&pair[0]), place(&pair[1])], y, width, color);
                }
            }
        }
    }
}

pub fn vertex(mesh: &mut Mesh, look: Look, board: &Board, vertex: Vertex, prop: Option<Prop>) {
    picture(mesh, prop, POINT - 5.0 * OVER, &|point| look.corner(vertex) + point);
    let rings: &[(f32, usize, Color)] = match board.vertex(vertex) {
        Some(VertexKind::Pillar) => &[(0.22, 16, INK), (0.16, 16, LINEN), (0.07, 12, INK)],
        Some(VertexKind::Beacon) => &[(0.36, 20, INK), (0.31, 20, STONE)],
        Some(VertexKind::Ward) => {
            &[(0.26, 16, WARD.shaded(0.45)), (0.21, 16, WARD), (0.15, 4, Color::WHITE)]
        }
        Some(VertexKind::Watchtower) => &[(0.42, 4, INK), (0.34, 4, WOOD)],
        None => &[],
    };
    if board.vertex(vertex) == Some(VertexKind::Ward) {
        let corner = look.corner(vertex);
        for way in vertex.touches().map(|face| (look.centre(face) - corner).normalize()) {
            let rune = [way.perp() * 0.17, way * 0.5, way.perp() * -0.17];
            mesh.floor(&rune.map(|point| corner + point), POINT, WARD.shaded(0.45));
        }
    }
    for (layer, &(radius, sides, color)) in rings.iter().enumerate() {
        mesh.disc(look.corner(vertex), POINT + OVER * layer as f32, radius, sides, color);
    }
}
