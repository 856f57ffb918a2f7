//! What is drawn flat for each unit and landmark: counters on the map, and emblems over landmarks.

use glam::Vec2;

use super::canvas::Canvas;
use super::emblem::{emblem, shape};
use super::plates::is_spent;
use crate::board::VertexKind;
use crate::gfx::{Font, Icon, Painter, Rect, Type};
use crate::grid::{Face, Part, Vertex};
use crate::rules::{Field, View};
use crate::scene::{Color, Pose, palette};
use crate::ui::theme::*;

/// Heights, goals, holders and last-seen markers.
pub fn draw_ground_labels(
    painter: &mut Painter,
    canvas: &Canvas<'_>,
    view: &View,
    landmarks: &[(Vertex, VertexKind)],
) {
    if canvas.viewpoint.look.is_flat() {
        draw_map_labels(painter, canvas, view);
    }
    for &(vertex, kind) in landmarks {
        let part = Part::Vertex(vertex);
        let (is_beacon, radius) = (kind == VertexKind::Beacon, canvas.hex_radius(part));
        let Some(centre) = canvas.pixel(part, if is_beacon { 4.4 } else { 6.5 }) else { continue };
        let icon = if is_beacon { Icon::FLAME } else { Icon::TOWER };
        match (view.owner(vertex), canvas.viewpoint.look.is_flat()) {
            (Some(side), true) => emblem(painter, centre, radius * 0.34, side, Some(icon), 1.0),
            (Some(side), false) => emblem(painter, centre, 9.0, side, Some(icon), 1.0),
            (None, true) => painter.icon(
                icon,
                centre,
                radius * 0.42,
                if is_beacon { palette::ROOF } else { palette::LINEN },
            ),
            (None, false) => {}
        }
    }
    for marker in view.markers.values().filter(|marker| view.unit_at(marker.unit.at).is_none()) {
        let (part, unit) = (Part::Face(marker.unit.at), &marker.unit);
        let Some(centre) = canvas.pixel(part, 0.5) else { continue };
        let radius = (canvas.hex_radius(part) * 0.36).clamp(7.0, 20.0);
        emblem(painter, centre, radius, unit.side, Some(Icon::of_class(view.class(unit))), 0.5);
        painter.rimmed_text("?", centre + Vec2::new(radius, -radius), HEADING, TEXT);
    }
}

fn draw_map_labels(painter: &mut Painter, canvas: &Canvas<'_>, view: &View) {
    let (viewpoint, radius) = (&canvas.viewpoint, canvas.hex_radius(Part::Face(Face::default())));
    if radius < 15.0 {
        return;
    }
    let focus = viewpoint.camera.focus;
    let middle = viewpoint.look.layout().face_at([focus.x, focus.z]);
    let style = Type { size: (radius * 0.17).round().clamp(5.0, 9.0) * 2.0, font: Font::Bold };
    let screen = Rect { min: Vec2::ZERO, size: viewpoint.viewport }.inset(-radius);
    // A sliver of a window is many thousands of points long.
    let extent = view.board.extent();
    let rings = (viewpoint.viewport.length() / radius / 3.0) as u16;
    for face in middle
        .within(rings.min(extent.width + extent.height) + 1)
        .filter(|&face| view.board.height(face) > 0)
    {
        if let Some(centre) = canvas.pixel(Part::Face(face), 0.0).filter(|&it| screen.contains(it))
        {
            let level = view.board.height(face).to_string();
            painter.text(
                &level,
                centre + Vec2::new(-0.3, -0.58) * radius,
                0.5,
                style,
                palette::CONTOUR.shaded(0.6),
            );
        }
    }
    for side in view.config.side_ids() {
        for centre in view
            .config
            .side(side)
            .objective
            .goal()
            .iter()
            .filter_map(|&face| canvas.pixel(Part::Face(face), 0.0))
        {
            painter.icon(Icon::FLAG, centre, radius * 0.7, palette::side(side).shaded(0.8));
        }
    }
}

/// The map's counters. One that is spent is dark.
pub fn draw_counters(painter: &mut Painter, canvas: &Canvas<'_>, view: &View, poses: &[Pose]) {
    let viewpoint = &canvas.viewpoint;
    for pose in poses.iter().filter(|pose| pose.fall < 0.9 && viewpoint.look.is_flat()) {
        let (unit, radius) = (&pose.unit, viewpoint.pixels_per_unit(pose.position));
        let Some(feet) = viewpoint.project(pose.position) else { continue };
        let size = (radius * 0.56).max(4.0) * (1.0 - pose.fall) * (1.0 + 0.2 * pose.flinch);
        painter.glow(feet + size * 0.14, size * 1.55, Color::BLACK.faded(0.5));
        let icon = Icon::of_class(view.class(unit));
        emblem(painter, feet, size, unit.side, Some(icon), 1.0);
        if is_spent(view, unit) {
            painter.fill(&shape(feet, size * 1.1, unit.side), PANEL.faded(0.55));
        }
    }
}
