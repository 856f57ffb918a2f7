//! What is conjured for a round, and gives its own light.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::scene::color::Color;
use crate::scene::look::raised;
use crate::scene::mesh::{Finish, Mesh, Scatter};
use crate::scene::palette::*;

/// One tongue of flame: yellow at the root, and red at its bent tip.
fn tongue(mesh: &mut Mesh, scatter: &mut Scatter, foot: Vec3, radius: f32, height: f32) {
    let (start, sway) = (scatter.between(0.0, TAU), scatter.offset(0.03, 0.08));
    let ring = |i: usize, radius: f32, y: f32| {
        foot + raised(Vec2::from_angle(start - TAU * i as f32 / 5.0) * radius, y)
    };
    let tip = foot + raised(sway, height);
    for i in 0..5 {
        let belly = FIRE.mixed(FLAME_HEART, scatter.between(0.0, 0.6));
        let [a, b] = [i, i + 1].map(|i| (ring(i, radius * 0.7, 0.0), FLAME_HEART));
        let [c, d] = [i, i + 1].map(|i| (ring(i, radius, height * 0.28), belly));
        mesh.shaded(&[a, b, d, c]);
        mesh.shaded(&[c, d, (tip, EMBER)]);
    }
}

/// Along `x`, and low enough to shoot over.
pub fn fire(mesh: &mut Mesh, scatter: &mut Scatter) {
    mesh.finished(Finish::Glow, |mesh| {
        let (hot, burnt) = (EMBER.mixed(FIRE, 0.4), INK.mixed(EMBER, 0.15));
        for side in [-1.0, 1.0] {
            let point = |x: f32, y: f32, z: f32| Vec3::new(x * side, y, z * side);
            mesh.shaded(&[
                (point(-0.44, 0.01, 0.19), burnt),
                (point(0.44, 0.01, 0.19), burnt),
                (point(0.52, 0.04, 0.0), hot),
                (point(-0.52, 0.04, 0.0), hot),
            ]);
        }
        for flame in 0..7 {
            let foot = Vec3::new(-0.42 + 0.14 * flame as f32, 0.02, scatter.between(-0.05, 0.05));
            let height = scatter.between(0.26, 0.36) + if flame % 2 == 1 { 0.2 } else { 0.0 };
            tongue(mesh, scatter, foot, 0.06 + height * 0.09, height);
        }
    });
}

/// A crystal that floats over a ring, with a rune toward each of `ways`, which are its three hexes.
pub fn ward(mesh: &mut Mesh, foot: Vec3, ways: &[Vec2]) {
    mesh.finished(Finish::Glow, |mesh| {
        mesh.lathe(foot, 12, &[(0.27, 0.01), (0.24, 0.05), (0.2, 0.02)], WARD);
        let ring = |i: usize| foot + raised(Vec2::from_angle(-TAU * i as f32 / 6.0) * 0.17, 0.62);
        for i in 0..6 {
            let color = WARD.shaded(0.45 + 0.25 * (i % 3) as f32);
            let [a, b] = [i, i + 1].map(|i| (ring(i), color));
            mesh.shaded(&[a, b, (foot + Vec3::Y * 1.0, Color::WHITE)]);
            mesh.shaded(&[b, a, (foot + Vec3::Y * 0.24, WARD.shaded(0.3))]);
        }
        for &way in ways {
            let [root, tip] =
                [(0.24, 0.05), (0.5, 0.05)].map(|(far, y)| foot + raised(way * far, y));
            mesh.rod(root, tip, (0.06, 0.004), WARD.mixed(Color::WHITE, 0.5));
        }
    });
}
