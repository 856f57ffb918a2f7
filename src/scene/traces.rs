//! How the marks of a battle lie on the ground.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3Swizzles};

use super::color::Color;
use super::look::{Look, raised};
use super::mesh::{Mesh, Scatter};
use crate::board::{Board, Terrain};
use crate::grid::Part;
use crate::rules::Trace;

/// Under every highlight.
const LIFT: f32 = 0.022;
const SOOT: Color = Color::hex(0x17120f);

/// Adds a mark to the decals, on each dry face round it, since those may lie at different heights.
pub fn draw_trace(mesh: &mut Mesh, look: Look, board: &Board, trace: Trace) {
    let origin = look.point(board, trace.part()).xz();
    for face in trace.part().faces() {
        if matches!(board.terrain(face), Terrain::Gap | Terrain::Shallows | Terrain::DeepWater) {
            continue;
        }
        let (ground, scatter) = (look.ground(board, face), &mut Scatter::new(face, 40));
        let (inward, y) = ((ground.xz() - origin).normalize_or(Vec2::X), ground.y + LIFT);
        // A corner's third of a turn, or most of an edge's half.
        let ray = |share: f32| Vec2::from_angle((share - 0.5) * TAU / 3.0).rotate(inward);
        let soot = SOOT.faded(if look.is_flat() { 0.45 } else { 0.8 });
        match trace {
            Trace::Scorch(Part::Edge(edge)) => {
                let [a, b] = look.ends(edge);
                let [c, d] = [b, a].map(|end| end.lerp(ground.xz(), scatter.between(0.3, 0.45)));
                let corners = [(a, 0.8), (b, 0.8), (c, 0.0), (d, 0.0)];
                mesh.shaded(&corners.map(|(at, share)| (raised(at, y), soot.faded(share))));
            }
            Trace::Scorch(_) => {
                let mut corners = vec![(raised(origin, y), soot)];
                for step in 0..=8 {
                    let reach = scatter.between(0.7, 1.0) * if step % 2 == 1 { 0.95 } else { 0.7 };
                    let tip = origin + ray(step as f32 / 8.0) * reach;
                    corners.push((raised(tip, y), soot.faded(0.1)));
                }
                mesh.shaded(&corners);
            }
            Trace::Cracks(_) => {
                for share in [0.15, 0.5, 0.85] {
                    let (way, reach) = (ray(share), scatter.between(0.5, 0.8));
                    let bend = origin + way * reach * 0.55 + scatter.offset(0.05, 0.1);
                    mesh.stripe([origin, bend], y, 0.05, SOOT.faded(0.55));
                    let [side, tip] = [way.perp() * 0.025, origin + way * reach];
                    mesh.floor(&[bend - side, tip, bend + side], y, SOOT.faded(0.55));
                }
            }
            Trace::Fallen { .. } if look.is_flat() => {
                for way in [Vec2::new(0.16, 0.16), Vec2::new(0.16, -0.16)] {
                    let middle = origin + Vec2::new(0.5, 0.3);
                    mesh.stripe([middle - way, middle + way], y, 0.09, SOOT.faded(0.6));
                }
            }
            Trace::Fallen { .. } => {}
        }
    }
}
