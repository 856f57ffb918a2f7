//! What soldiers put up. It runs along `x`, and `z` points at the inside, where the pale timber is.

use glam::{Quat, Vec2, Vec3};

use super::forts::boardwalk;
use crate::scene::color::Color;
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

pub const BARRICADE: f32 = 0.44;

/// Logs, with a step behind them.
pub fn barricade(mesh: &mut Mesh, scatter: &mut Scatter, inner_floor: f32) {
    for y in [0.07, 0.205, 0.34] {
        let (tilt, color) = (scatter.between(-0.015, 0.015), DARK_WOOD.mixed(WOOD, y * 1.8));
        let z = -0.05 + y * 0.12;
        mesh.rod([-0.5, y - tilt, z], [0.5, y + tilt, z], (0.08, 0.074), scatter.tint(color, 0.08));
    }
    for x in [-0.22, 0.22] {
        mesh.rod([x, -0.02, -0.15], [x, BARRICADE + 0.05, -0.08], (0.035, 0.028), DARK_WOOD);
    }
    boardwalk(mesh, scatter, 0.33, inner_floor);
}

/// The outline of one shield, anticlockwise as the inside sees it.
const PAVISE: [(f32, f32); 7] = [
    (-0.1, 0.0),
    (0.1, 0.0),
    (0.165, 0.2),
    (0.165, 0.5),
    (0.0, 0.57),
    (-0.165, 0.5),
    (-0.165, 0.2),
];

fn pavise(mesh: &mut Mesh) {
    let outline = |scale: f32, z: f32| {
        let middle = Vec2::new(0.0, 0.3);
        PAVISE.map(|point| middle.lerp(point.into(), scale).extend(z))
    };
    let outward = |mesh: &mut Mesh, mut corners: [Vec3; 7], color: Color| {
        corners.reverse();
        mesh.polygon(corners, color);
    };
    let (back, front) = (outline(1.0, 0.025), outline(1.0, -0.025));
    mesh.polygon(back, TIMBER);
    for i in 0..7 {
        let next = (i + 1) % 7;
        mesh.polygon([back[i], front[i], front[next], back[next]], STEEL);
    }
    outward(mesh, front, STEEL);
    outward(mesh, outline(0.78, -0.032), SHIELD_FACE);
    mesh.ball([0.0, 0.32, -0.035], 0.055, GOLD);
    mesh.block([-0.14, 0.3, 0.025], [0.14, 0.35, 0.04], DARK_WOOD);
}

/// Three shields that bow outward, with their faces to the enemy.
pub fn shield(mesh: &mut Mesh) {
    for x in [-0.31f32, 0.0, 0.31] {
        let turn = Quat::from_rotation_y(-x * 0.7) * Quat::from_rotation_x(0.2);
        mesh.placed(Vec3::new(x, -0.01, -0.12 + x.abs() * 0.2), turn, pavise);
        mesh.rod([x * 0.8, 0.0, 0.28], [x, 0.33, 0.03], (0.03, 0.025), TIMBER);
    }
}

/// They point both ways, for they have no inside.
pub fn stakes(mesh: &mut Mesh, scatter: &mut Scatter) {
    mesh.rod([-0.47, 0.15, 0.0], [0.47, 0.15, 0.0], (0.04, 0.04), DARK_WOOD);
    for stake in 0..8 {
        let (x, way) = (-0.39 + 0.111 * stake as f32, if stake % 2 == 0 { 1.0 } else { -1.0 });
        let foot = Vec3::new(x, -0.03, -0.14 * way);
        let tip =
            Vec3::new(x + scatter.between(-0.04, 0.04), scatter.between(0.42, 0.5), 0.26 * way);
        let neck = foot.lerp(tip, 0.66);
        mesh.rod(foot, neck, (0.038, 0.038), scatter.tint(WOOD.shaded(0.85), 0.1));
        mesh.rod(neck, tip, (0.038, 0.002), SPLINTER);
    }
}
