//! A prop on the flat map, and in SVG: its own model, pressed flat.

use glam::{Vec2, Vec3};

use super::props;
use crate::grid::Face;
use crate::model::{Dresses, Landscape, Prop};
use crate::scene::color::Color;
use crate::scene::edge_symbols::{Mark, Symbol};
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::INK;

/// What lies along an edge is seen from above, and the rest from the front. `y` points south.
pub fn prop_symbol(prop: Prop, landscape: Landscape) -> Symbol {
    let mut mesh = Mesh::new(landscape);
    props::prop(&mut mesh, &mut Scatter::new(Face::default(), 0), prop, Vec3::ZERO, 0.0);
    let top = mesh.triangles().flatten().map(|point| point.y).fold(0.1, f32::max);
    // How much of its depth and of its height shows, its scale, and how far south its foot lies.
    let (depth, height, scale, south) = match prop.dresses() {
        Dresses::Edge(_) => (1.0, 0.0, 1.0, 0.0),
        Dresses::Terrain(_) | Dresses::Land if top < 1.0 => (0.9, 0.9, 1.0, 0.06),
        Dresses::Terrain(_) | Dresses::Land => (0.45, 1.0, (1.25 / top).min(0.8), 0.5),
        Dresses::Vertex(_) => (0.3, 1.0, 1.0 / top, -0.05),
        Dresses::BareCorner => (0.5, 1.0, (0.7 / top).min(0.95), 0.12),
    };
    let flat = |[x, y, z]: [f32; 3]| Vec2::new(x, z * depth - y * height) * scale + Vec2::Y * south;
    let (mut shadows, mut facets) = (Vec::new(), Vec::new());
    for batch in &mesh.batches {
        for fan in batch.indices.as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0]) {
            let corners = &batch.vertices[fan[0][0].into()..=fan[fan.len() - 1][2].into()];
            let points = Vec::from_iter(corners.iter().map(|corner| flat(corner.position)));
            if (points[2] - points[0]).perp_dot(points[points.len() - 1] - points[1]) > -1e-4 {
                continue;
            }
            let ([red, green, blue, _], [x, y, ..]) = (corners[2].color, corners[2].normal);
            let light = 0.95 + (f32::from(y) - f32::from(x)) * 0.0013;
            let color = Color::hex(u32::from_be_bytes([0, red, green, blue])).shaded(light);
            // What blocks nothing is inked faintly, so that it is not taken for what does.
            if prop.dresses() == Dresses::Land {
                facets.push((Mark::Fill(points), color.mixed(mesh.style().paper[0], 0.5)));
                continue;
            }
            shadows.push((Mark::Fill(points.iter().map(|&it| it + 0.028).collect()), INK));
            facets.push((Mark::Fill(points), color));
        }
    }
    shadows.append(&mut facets);
    Symbol(shadows)
}
