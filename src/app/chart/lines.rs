//! Lines as a hand would draw them, and the noise that makes them waver.

use std::f32::consts::PI;

use glam::Vec2;

use crate::grid::Face;
use crate::scene::Scatter;

/// With its corners cut, twice. A line that is no loop keeps its ends.
pub fn smoothed(mut points: Vec<Vec2>, is_loop: bool) -> Vec<Vec2> {
    for _ in 0..2 {
        let count = points.len();
        let mut cut = Vec::from_iter(points.first().copied().filter(|_| !is_loop));
        for index in 0..count.saturating_sub(usize::from(!is_loop)) {
            cut.extend([0.25, 0.75].map(|it| points[index].lerp(points[(index + 1) % count], it)));
        }
        cut.extend(points.last().filter(|_| !is_loop));
        points = cut;
    }
    points
}

/// From 0 to 1, changing smoothly over a distance of about 1.
pub fn noise(at: Vec2, seed: u32) -> f32 {
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let corner = |x, y| Scatter::new(Face::new(cell.x + x, cell.y + y), seed).between(0.0, 1.0);
    let share = within * within * (3.0 - 2.0 * within);
    let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * share.x;
    row(0) + (row(1) - row(0)) * share.y
}

/// Points about `step` apart from one place to another, straying by up to `sway` on the way.
pub fn wandering(from: Vec2, to: Vec2, step: f32, sway: f32, seed: u32) -> Vec<Vec2> {
    let (length, across) = (from.distance(to), (to - from).normalize_or_zero().perp());
    let count = (length / step).clamp(1.0, 400.0).round();
    let point = |index: u32| {
        let share = index as f32 / count;
        let stray = noise(Vec2::new(share * length / (sway * 3.2), 0.0), seed) * 2.0 - 1.0;
        from.lerp(to, share) + across * stray * sway.min(length * 0.2) * (share * PI).sin()
    };
    (0..=count as u32).map(point).collect()
}
