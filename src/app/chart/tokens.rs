//! What changes as a journey goes on: the counters at its stops, their names, and the roads.

use glam::Vec2;

use super::plan::{Stop, StopState, Token};
use super::sketches::INK;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::scene::Color;
use crate::ui::theme::*;

const WAX: Color = Color::hex(0xa82c1c);

/// A road that has been travelled is solid, one that may be is dashed, and the rest are dotted.
pub fn road(painter: &mut Painter, points: &[Vec2], ends: [StopState; 2], scale: f32) {
    let width = 2.8 * scale.max(0.8);
    let is_left = ends.contains(&StopState::PassedBy);
    painter.stroke(points, width + 4.0, PARCHMENT.faded(if is_left { 0.25 } else { 0.85 }));
    match ends {
        [StopState::Done, StopState::Done] => painter.stroke(points, width, WAX.shaded(0.9)),
        [StopState::Done, StopState::Open] => {
            points.windows(3).step_by(3).for_each(|dash| painter.stroke(dash, width, WAX));
        }
        _ => {
            let opacity = if is_left { 0.3 } else { 1.0 };
            for &point in points.iter().step_by(2) {
                painter.disc(point, width * 0.68, INK.faded(opacity));
            }
        }
    }
}

/// A name on a ribbon with forked ends.
pub fn label(painter: &mut Painter, rect: Rect, name: &str, style: Type, is_selected: bool) {
    let (paper, ink) =
        if is_selected { (PANEL, ACCENT) } else { (PARCHMENT.mixed(TEXT, 0.5), INK) };
    let (half, centre) = (rect.size / 2.0, rect.centre());
    let corner = |x: f32, y: f32, notch: f32| centre + Vec2::new(x * (half.x - notch), y * half.y);
    let edge =
        |y: f32| [corner(-y, y, 0.0), corner(y, y, 0.0), corner(y, 0.0, 4.0), corner(-y, 0.0, 4.0)];
    let [top, foot] = [edge(-1.0), edge(1.0)];
    [top, foot].iter().for_each(|half| painter.graded(half, paper, paper));
    painter.outline(&[top[0], top[1], top[2], foot[0], foot[1], foot[2]], 1.0, INK.faded(0.75));
    painter.text(name, centre, 0.5, style, ink);
}

pub fn token(painter: &mut Painter, rect: Rect, stop: &Stop, is_selected: bool) {
    let (centre, full) = (rect.centre(), rect.size.x / 2.0);
    let (radius, fill, rim, ink) = match stop.state {
        StopState::Done => (full * 0.94, ACCENT, BRASS.shaded(0.6), PANEL),
        StopState::Open => (full * 1.1, WAX, ACCENT, TEXT),
        StopState::Ahead => (full * 0.8, PARCHMENT, INK, INK),
        StopState::PassedBy => {
            (full * 0.62, PARCHMENT.mixed(INK, 0.25), INK.faded(0.4), INK.faded(0.5))
        }
    };
    let hex = |centre: Vec2, radius: f32| Painter::regular(centre, radius, 6);
    if is_selected {
        painter.glow(centre, radius * 2.1, TEXT.faded(0.8));
        painter.outline(&hex(centre, radius + 4.5), 2.0, PANEL);
    }
    painter.fill_softly(&hex(centre + Vec2::Y * 2.0, radius + 1.0), 4.0, INK.faded(0.45));
    painter.graded(&hex(centre, radius), fill.mixed(TEXT, 0.14), fill.shaded(0.84));
    painter.outline(
        &hex(centre, radius),
        if stop.state == StopState::Open { 2.4 } else { 1.4 },
        rim,
    );
    match stop.token {
        Token::Number(number) => {
            let size = (radius * if number < 100 { 1.0 } else { 0.75 }).round();
            painter.text(&number.to_string(), centre, 0.5, Type { size, ..STRONG }, ink);
        }
        Token::Icon(icon) => painter.icon(icon, centre, radius * 1.15, ink),
    }
    if let Some(icon) = stop.badge.or((stop.state == StopState::Done).then_some(Icon::TICK)) {
        let seal = centre + Vec2::new(0.9, -0.62) * radius;
        painter.disc(seal, 7.5, PANEL);
        painter.icon(icon, seal, 11.0, ACCENT);
    }
}
