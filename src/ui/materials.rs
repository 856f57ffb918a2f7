//! What the interface is made of: walnut boards, brass fittings and parchment.

use glam::Vec2;

use super::theme::*;
use crate::gfx::{Painter, Rect, Type};
use crate::grid::Face;
use crate::scene::{Color, Scatter};

/// A rectangle on whole pixels, with its corners cut off as a hex's are.
pub fn chamfered(painter: &Painter, rect: Rect, cut: f32) -> Vec<Vec2> {
    let snap = |corner: Vec2| ((corner * painter.scale()).floor() + 0.5) / painter.scale();
    let (low, high) = (snap(rect.min), snap(rect.max() - 0.5));
    let (left, right, top, bottom) = (low.x + cut, high.x - cut, low.y + cut, high.y - cut);
    let upper = [(low.x, top), (left, low.y), (right, low.y), (high.x, top)];
    let lower = [(high.x, bottom), (right, high.y), (left, high.y), (low.x, bottom)];
    upper.into_iter().chain(lower).map(Vec2::from).collect()
}

/// A raised plate, lit from above.
pub fn plaque(painter: &mut Painter, rect: Rect, fill: Color) {
    let shape = chamfered(painter, rect, CUT);
    painter.graded(&shape, fill.shaded(1.14), fill.shaded(0.84));
    painter.outline(&shape, 1.0, fill.shaded(0.4));
    painter.stroke(
        &chamfered(painter, rect.inset(1.0), CUT - 0.5)[..4],
        1.0,
        fill.mixed(TEXT, 0.24),
    );
}

/// A board of walnut with a brass rim. A large one shows its grain, and has studs at its corners.
pub fn walnut(painter: &mut Painter, rect: Rect) {
    let shadow = chamfered(painter, Rect { min: rect.min + Vec2::Y * 3.0, ..rect }, CUT + 2.0);
    painter.fill_softly(&shadow, 12.0, Color::BLACK.faded(0.35));
    let shape = chamfered(painter, rect, CUT + 1.0);
    painter.graded(&shape, PANEL.shaded(1.22), PANEL.shaded(0.9));
    if rect.size.min_element() < 180.0 {
        return painter.outline(&shape, 1.0, HAIRLINE);
    }
    let (inside, mut scatter) = (rect.inset(5.0), Scatter::new(Face::default(), 9));
    for _ in 0..(inside.size.x / 9.0) as u32 {
        let [x, y, reach] = [(); 3].map(|()| scatter.between(0.0, 1.0));
        let point = |x_shift: f32, y: f32| {
            inside.min + inside.size * Vec2::new(x, y.clamp(0.0, 1.0)) + Vec2::X * x_shift
        };
        let (dark, width) = (Color::BLACK.faded(0.17), 0.6 + 2.0 * reach);
        let clear = dark.faded(0.0);
        painter.gradient([
            (point(0.0, y - reach), clear),
            (point(width, y), dark),
            (point(0.0, y + reach), clear),
            (point(-width, y), dark),
        ]);
    }
    painter.outline(&shape, 2.0, BRASS);
    let inlay = chamfered(painter, inside, CUT + 3.0);
    painter.outline(&inlay, 1.0, HAIRLINE.faded(0.55));
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        stud(painter, inside.inset(1.0).min + inside.inset(1.0).size * corner, 3.4);
    }
}

pub fn stud(painter: &mut Painter, centre: Vec2, radius: f32) {
    painter.fill(&Painter::regular(centre, radius, 6), BRASS);
    painter
        .fill(&Painter::regular(centre - radius * 0.2, radius * 0.5, 6), ACCENT.mixed(TEXT, 0.5));
}

/// A sheet with worn edges, to be written on in `ink`.
pub fn parchment(painter: &mut Painter, rect: Rect) {
    let (mut scatter, mut edge) = (Scatter::new(Face::default(), 3), Vec::new());
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| rect.min + rect.size * it);
    for (from, to) in (0..4).map(|i| (corners[i], corners[(i + 1) % 4])) {
        let (steps, inward) =
            ((from.distance(to) / 16.0).ceil(), (to - from).normalize_or_zero().perp());
        let worn = |step| {
            from.lerp(to, (step as f32 + 0.25) / steps) + inward * scatter.between(0.0, 1.3).powi(3)
        };
        edge.extend((0..steps as u32).map(worn));
    }
    let (heart, aged) =
        (rect.inset(14.0f32.min(rect.size.min_element() / 2.0)), PARCHMENT.mixed(BRASS, 0.42));
    let inner = |point: Vec2| point.max(heart.min).min(heart.max());
    painter.graded(&Vec::from_iter(edge.iter().map(|&it| inner(it))), PARCHMENT, PARCHMENT);
    for (a, b) in (0..edge.len()).map(|i| (edge[i], edge[(i + 1) % edge.len()])) {
        painter.gradient([(a, aged), (b, aged), (inner(b), PARCHMENT), (inner(a), PARCHMENT)]);
    }
    if !edge.is_empty() {
        painter.outline(&edge, 1.0, aged.shaded(0.62));
    }
}

/// What a colour for walnut becomes on parchment.
pub fn ink(color: Color) -> Color {
    let inks = [(TEXT, 0x2c1e12), (QUIET, 0x64492c), (ACCENT, 0x8c2a14), (GOOD, 0x24582a)];
    inks.into_iter().find(|it| it.0 == color).map_or(color.shaded(0.5), |it| Color::hex(it.1))
}

/// Lettering in the middle of `rect`, with a brass rule to each side where there is room.
pub fn heading(painter: &mut Painter, rect: Rect, text: &str, style: Type, color: Color) {
    let ((text, style), centre) = (painter.squeezed(text, style, rect.size.x), rect.centre());
    painter.text(
        &text,
        centre + Vec2::Y * (style.size / 22.0),
        0.5,
        style,
        Color::BLACK.faded(0.7),
    );
    painter.text(&text, centre, 0.5, style, color);
    let (near, far) = (painter.width_of(&text, style) / 2.0 + 14.0, rect.size.x / 2.0);
    for way in [Vec2::X, Vec2::NEG_X].into_iter().filter(|_| far - near > 16.0 && !text.is_empty())
    {
        let (start, half) = (centre + way * near + Vec2::Y, Vec2::Y * 0.8);
        let end = start + way * (far - near);
        let clear = BRASS.faded(0.0);
        painter.gradient([
            (start - half, BRASS),
            (end - half, clear),
            (end + half, clear),
            (start + half, BRASS),
        ]);
        stud(painter, start, 3.2);
    }
}

/// One line in the middle of `rect`, in smaller type if need be.
pub fn caption(painter: &mut Painter, rect: Rect, text: &str, style: Type, color: Color) {
    let (text, style) = painter.squeezed(text, style, rect.size.x);
    painter.text(&text, rect.centre(), 0.5, style, color);
}
