//! What is drawn flat for each unit and landmark: counters on the map, badges over the diorama.

use glam::Vec2;

use super::canvas::Canvas;
use super::emblem::{emblem, shape};
use crate::board::VertexKind;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::grid::{Face, Part, Vertex};
use crate::rules::{Field, Unit, View};
use crate::scene::{Color, Pose, Viewpoint, palette};
use crate::ui::theme::*;

const BAR_HEIGHT: f32 = 7.0;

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
    let style = Type { size: (radius * 0.17).round().clamp(5.0, 9.0) * 2.0, is_bold: true };
    let screen = Rect { min: Vec2::ZERO, size: viewpoint.viewport }.inset(-radius);
    for face in middle
        .within((viewpoint.viewport.length() / radius / 3.0) as u16 + 1)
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

pub fn draw_units(painter: &mut Painter, canvas: &Canvas<'_>, view: &View, poses: &[Pose]) {
    let viewpoint = &canvas.viewpoint;
    // On the map these go over every counter, or a neighbor's would hide their marks.
    let mut badges = Vec::new();
    for pose in poses.iter().filter(|pose| pose.fall < 0.9) {
        let (unit, radius) = (&pose.unit, viewpoint.pixels_per_unit(pose.position));
        let icon = Icon::of_class(view.class(unit));
        let is_spent =
            view.is_own_turn() && Some(unit.side) == view.side && !unit.can_act && unit.moves == 0;
        let Some(feet) = viewpoint.project(pose.position) else { continue };
        if viewpoint.look.is_flat() {
            let size = (radius * 0.56).max(4.0) * (1.0 - pose.fall) * (1.0 + 0.2 * pose.flinch);
            painter.glow(feet + size * 0.14, size * 1.55, Color::BLACK.faded(0.5));
            emblem(painter, feet, size, unit.side, Some(icon), 1.0);
            if is_spent {
                painter.fill(&shape(feet, size, unit.side), PANEL.faded(0.5));
            }
            if radius > 12.0 {
                badges.push((
                    unit,
                    feet + Vec2::Y * (size + 3.0),
                    (radius * 1.25).clamp(26.0, 60.0),
                ));
            }
        } else if let Some(bar) = health_bar(viewpoint, pose) {
            let (centre, width) = (bar.centre(), bar.size.x);
            badge(painter, view, unit, centre, width);
            // From afar a figurine's class cannot be made out.
            if radius < 30.0 {
                let (place, opacity) =
                    (centre - Vec2::X * (width / 2.0 + 5.0), if is_spent { 0.6 } else { 1.0 });
                emblem(painter, place, 6.5, unit.side, Some(icon), opacity);
            }
        }
    }
    for (unit, centre, width) in badges {
        badge(painter, view, unit, centre, width);
    }
}

/// Where a figurine's health bar is, unless it is too far off to have one.
pub fn health_bar(viewpoint: &Viewpoint, pose: &Pose) -> Option<Rect> {
    let radius = viewpoint.pixels_per_unit(pose.position);
    // Over its head, the bar would seem to belong to whoever stands behind.
    let centre = viewpoint.project(pose.position)? + Vec2::Y * (radius * 0.42 + 3.0);
    let size = Vec2::new((radius * 0.9).clamp(20.0, 54.0), BAR_HEIGHT);
    (radius > 9.0 && !viewpoint.look.is_flat()).then(|| Rect::around(centre, size))
}

/// A health bar with a notch for each point, and beside it the marks of the unit's state.
fn badge(painter: &mut Painter, view: &View, unit: &Unit, centre: Vec2, width: f32) {
    let (full, bar) = (view.class(unit).health, Rect::around(centre, Vec2::new(width, BAR_HEIGHT)));
    painter.rect(bar, 2.5, PANEL);
    let inside = bar.inset(1.0);
    let color = if view.is_friend(unit.side) {
        GOOD
    } else {
        palette::side(unit.side).mixed(Color::WHITE, 0.3)
    };
    if f32::from(full) * 2.0 <= inside.size.x {
        for (point, notch) in (0..).zip(inside.columns(usize::from(full), 1.0)) {
            painter.pixel_rect(notch, if point < unit.health { color } else { RAISED });
        }
    } else {
        painter.pixel_rect(
            Rect {
                size: inside.size * Vec2::new(f32::from(unit.health) / f32::from(full), 1.0),
                ..inside
            },
            color,
        );
    }
    let star =
        (unit.is_vip || view.protector_of(unit.id).is_some()).then_some((Icon::STAR, ACCENT));
    let star = star.or(view.hunter_of(unit.id).map(|_| (Icon::TARGET, BAD)));
    if let Some(name) = view.config.name_of(unit.id.0).filter(|_| width > 22.0) {
        painter.rimmed_text(name, centre + Vec2::Y * 13.0, TAG, TEXT);
    }
    let ally = view.is_ally(unit.side).then_some((Icon::ALLY, GOOD));
    let statuses = unit.active_statuses().map(|status| (Icon::of_status(status), SIGHT));
    for (index, (icon, color)) in ally.into_iter().chain(star).chain(statuses).enumerate() {
        let place = Vec2::new(bar.max().x + 8.0 + 18.0 * index as f32, centre.y);
        painter.disc(place, 9.0, PANEL);
        painter.icon(icon, place, 13.0, color);
    }
}
