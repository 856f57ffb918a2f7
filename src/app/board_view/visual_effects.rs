//! Numbers, missiles, blasts and banners.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::canvas::Canvas;
use super::emblem::emblem;
use crate::gfx::{Font, Painter, Rect, Type};
use crate::grid::{Face, Part};
use crate::model::SideId;
use crate::rules::View;
use crate::scene::{Color, Missile, Model, Scatter, VisualEffect, VisualEffectKind, palette};
use crate::ui::theme::*;

const NUMBER: Type = Type { size: 24.0, font: Font::Bold };

/// With `is_calm`, words stand still and nothing flies about.
pub fn draw(
    painter: &mut Painter,
    canvas: &Canvas<'_>,
    view: &View,
    visual_effect: &VisualEffect,
    is_calm: bool,
) {
    let (at, t) = (visual_effect.at, visual_effect.progress);
    let opacity = ((1.0 - t) * 4.0).min(1.0);
    if let VisualEffectKind::Turn(side) = visual_effect.kind {
        return banner(painter, view, side, opacity.min(t * 8.0));
    }
    if let VisualEffectKind::HeldTheMiddle(side) = visual_effect.kind {
        let text = format!("{} held the middle: +1", view.config.side(side).name);
        let text = painter.fitted(&text, HEADING, painter.size().x - 24.0);
        let place = painter.size() * Vec2::new(0.5, 0.2) + Vec2::Y * 52.0;
        return painter.rimmed_text(&text, place, HEADING, ACCENT.faded(opacity));
    }
    let (Some(centre), radius) = (canvas.pixel(at, 1.2), canvas.hex_radius(at)) else { return };
    let rise = if is_calm { 1.0 } else { 1.0 - (1.0 - t).powi(3) };
    let above = centre - Vec2::Y * (radius * 0.5 + 20.0 + 22.0 * rise);
    // Any higher, and a number would seem to belong to whoever stands behind.
    let on_chest = centre - Vec2::Y * 0.25 * radius * rise;
    let ground = canvas.pixel(at, 0.2).unwrap_or(centre);
    let scatter = &mut Scatter::new(at.faces()[0], 30);
    match visual_effect.kind {
        VisualEffectKind::Damage(amount) => {
            painter.rimmed_text(&format!("−{amount}"), on_chest, NUMBER, BAD.faded(opacity))
        }
        VisualEffectKind::Healing(amount) => {
            painter.glow(centre, radius * 1.1, GOOD.faded(0.5 * (1.0 - t)));
            painter.rimmed_text(&format!("+{amount}"), on_chest, NUMBER, GOOD.faded(opacity))
        }
        VisualEffectKind::Word(word) => {
            painter.rimmed_text(word, above, HEADING, TEXT.faded(opacity))
        }
        VisualEffectKind::Bolt(ref path) => {
            let corners: Vec<Vec2> =
                path.iter().filter_map(|&vertex| canvas.pixel(Part::Vertex(vertex), 1.0)).collect();
            bolt(painter, &corners, radius, if is_calm { 0.5 } else { t }, opacity);
        }
        _ if is_calm => {}
        VisualEffectKind::Missile { from, kind } => {
            let target = if kind == Missile::Boulder { ground } else { centre };
            missile(painter, canvas, from, target, kind, t);
        }
        VisualEffectKind::Explosion => {
            painter.glow(centre, radius * (0.8 + 2.0 * rise), palette::FIRE.faded(0.9 * (1.0 - t)));
            painter.glow(
                centre,
                radius * (0.5 + 0.9 * rise),
                Color::WHITE.faded((1.0 - t).powi(2)),
            );
            painter.circle(centre, radius * 1.9 * rise + 1.0, 3.0, palette::GOLD.faded(1.0 - t));
            spray(painter, scatter, centre, radius * 1.6, t, palette::GOLD);
        }
        VisualEffectKind::Impact => {
            dust(painter, scatter, ground, radius * 1.9, t);
            painter.circle(
                ground,
                radius * 1.5 * rise + 1.0,
                3.0,
                palette::LINEN.faded(0.8 * (1.0 - t)),
            );
            spray(painter, scatter, ground, radius * 1.5, t, palette::ROCK);
        }
        VisualEffectKind::Dust => dust(painter, scatter, ground, radius * 0.8, t),
        VisualEffectKind::Chips(model) => {
            dust(painter, scatter, ground, radius * 1.1, t);
            spray(painter, scatter, centre, radius, t, model.chip_color());
        }
        VisualEffectKind::Rising(model) => {
            if let Some(color) = model.glow() {
                painter.glow(ground, radius * (0.6 + 0.7 * t), color.faded(0.8));
            }
        }
        VisualEffectKind::Fading(model) => {
            let color = model.glow().unwrap_or(palette::STEEL);
            for _ in 0..6 {
                let place = ground + (scatter.offset(0.0, 0.4) - Vec2::Y * 0.7 * t) * radius;
                painter.glow(place, radius * 0.14, color.faded(1.0 - t));
            }
        }
        VisualEffectKind::Splash => spray(painter, scatter, centre, radius * 0.8, t, palette::FOAM),
        VisualEffectKind::Falling(..)
        | VisualEffectKind::Turn(_)
        | VisualEffectKind::HeldTheMiddle(_) => {}
    }
}

/// The light of fires and wards, and the three hexes that each ward covers.
pub fn draw_glows(painter: &mut Painter, canvas: &mut Canvas<'_>, glowing: &BTreeMap<Part, Model>) {
    for (&at, model) in glowing {
        let Some(color) = model.glow() else { continue };
        if let Some(centre) = canvas.pixel(at, 0.6) {
            painter.glow(centre, canvas.hex_radius(at) * 0.62, color.faded(0.22));
        }
        if let Part::Vertex(ward) = at {
            let faces = ward.touches().into_iter().filter(|&face| canvas.board.has(face)).collect();
            let shade = if canvas.viewpoint.look.is_flat() { 0.65 } else { 1.0 };
            canvas.decals.border(&faces, color.shaded(shade));
            for face in faces {
                canvas.decals.fill(face, color.faded(0.16));
            }
        }
    }
}

/// Puffs that roll out along the ground.
fn dust(painter: &mut Painter, scatter: &mut Scatter, centre: Vec2, reach: f32, t: f32) {
    for _ in 0..7 {
        let way = scatter.offset(0.3, 0.7) * Vec2::new(1.0, 0.6) - Vec2::Y * 0.2 * t;
        let color = palette::STONE.faded(0.55 * (1.0 - t));
        painter.glow(centre + way * t.sqrt() * reach, reach * (0.25 + 0.3 * t), color);
    }
}

/// Chips that fly out, and fall.
fn spray(
    painter: &mut Painter,
    scatter: &mut Scatter,
    centre: Vec2,
    reach: f32,
    t: f32,
    color: Color,
) {
    for _ in 0..16 {
        let (way, size, spin) =
            (scatter.offset(0.3, 1.0), scatter.between(0.05, 0.13), scatter.between(-9.0, 9.0));
        let place = centre + (way * t.sqrt() + Vec2::Y * (1.3 * t * t - 0.8 * t)) * reach;
        let corners = [0.0, 1.0, 2.0, 3.0]
            .map(|i| place + Vec2::from_angle(spin * t + TAU * i / 4.0) * size * reach);
        painter.fill(&corners, scatter.tint(color, 0.2).faded((3.0 - 3.0 * t).min(1.0)));
    }
}

fn missile(
    painter: &mut Painter,
    canvas: &Canvas<'_>,
    from: Face,
    target: Vec2,
    kind: Missile,
    t: f32,
) {
    let (Some(start), radius) =
        (canvas.pixel(Part::Face(from), 1.6), canvas.hex_radius(Part::Face(from)))
    else {
        return;
    };
    let arc = start.distance(target)
        * match kind {
            Missile::Bomb | Missile::Boulder => 0.45,
            Missile::Arrow | Missile::Stone | Missile::Spark => 0.12,
        };
    let place = |t: f32| start.lerp(target, t) - Vec2::Y * arc * (PI * t).sin();
    let trail: Vec<Vec2> =
        (0..6).map(|i| place((t - 0.04 * i as f32).max(0.001 * (6 - i) as f32))).collect();
    painter.stroke(&trail, 2.0, Color::WHITE.faded(0.5));
    match kind {
        Missile::Stone => painter.disc(place(t), radius * 0.1, palette::STONE),
        Missile::Boulder => {
            // It looms larger at the top of its flight.
            let size = radius * (0.22 + 0.12 * (PI * t).sin());
            for (scale, color) in [(1.0, palette::INK), (0.86, palette::STONE)] {
                let corners =
                    [1.0, 0.85, 1.0, 0.9, 1.05, 0.8].into_iter().enumerate().map(|(i, far)| {
                        place(t)
                            + Vec2::from_angle(7.0 * t + TAU * i as f32 / 6.0) * size * far * scale
                    });
                painter.fill(&Vec::from_iter(corners), color);
            }
        }
        Missile::Spark => {
            painter.glow(place(t), radius * 0.5, palette::SPARK);
            painter.disc(place(t), radius * 0.1, Color::WHITE);
        }
        Missile::Bomb => {
            painter.disc(place(t), radius * 0.16, palette::INK);
            painter.glow(place(t) - radius * 0.13, radius * 0.16, palette::FIRE);
        }
        Missile::Arrow => {
            let (tip, way) = (place(t), (place(t + 0.01) - place(t)).normalize_or_zero() * radius);
            painter.stroke(&[tip - way * 0.55, tip], 2.5, palette::DARK_WOOD);
            painter.fill(
                &[tip + way * 0.2, tip + way.perp() * 0.09, tip - way.perp() * 0.09],
                Color::WHITE,
            );
        }
    }
}

fn bolt(painter: &mut Painter, corners: &[Vec2], radius: f32, t: f32, opacity: f32) {
    let mut scatter = Scatter::new(Face::default(), (t * 10.0) as u32);
    let mut points: Vec<Vec2> = corners.iter().take(1).copied().collect();
    for pair in corners.windows(2) {
        points.extend(
            [0.33, 0.66]
                .map(|share| pair[0].lerp(pair[1], share) + scatter.offset(0.04, 0.14) * radius),
        );
        points.push(pair[1]);
    }
    points.truncate((points.len() as f32 * t * 3.0) as usize + 1);
    points.iter().step_by(3).for_each(|&corner| {
        painter.glow(corner, radius * 0.7, palette::SPARK.faded(0.6 * opacity))
    });
    painter.stroke(&points, 7.0, Color::hex(0x4a8dff).faded(0.7 * opacity));
    painter.stroke(&points, 2.5, Color::WHITE.faded(opacity));
}

fn banner(painter: &mut Painter, view: &View, side: SideId, opacity: f32) {
    let text = if view.side == Some(side) {
        "Your turn".to_owned()
    } else {
        format!("{} to move", view.config.side(side).name)
    };
    let (centre, width) =
        (painter.size() * Vec2::new(0.5, 0.2), painter.width_of(&text, DISPLAY) + 100.0);
    painter.rect(
        Rect::around(centre, Vec2::new(width + 3.0, 59.0)),
        29.0,
        palette::side(side).faded(opacity),
    );
    painter.rect(Rect::around(centre, Vec2::new(width, 56.0)), 28.0, PANEL.faded(opacity));
    emblem(painter, centre - Vec2::X * (width / 2.0 - 34.0), 12.0, side, None, opacity);
    painter.text(&text, centre + Vec2::X * 16.0, 0.5, DISPLAY, TEXT.faded(opacity));
}
