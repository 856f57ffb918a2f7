//! Cracks, and what lies where something fell.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

/// A dark zigzag up both sides of some masonry, and over its top.
pub fn crack(mesh: &mut Mesh, x: f32, [low, high]: [f32; 2], half_thick: f32) {
    let rise = (high - low) / 3.0;
    for step in 0..3 {
        let (y, width) = (low + rise * (step as f32 + 0.5), 0.01 + 0.006 * step as f32);
        let lean = Quat::from_rotation_z(if step % 2 == 0 { 0.55 } else { -0.55 });
        mesh.placed(Vec3::new(x, y, 0.0), lean, |mesh| {
            let half = Vec3::new(width, rise * 0.62, half_thick);
            mesh.block(-half, half, INK);
        });
    }
}

fn lump(mesh: &mut Mesh, scatter: &mut Scatter, at: Vec3, size: f32) {
    let turn = Quat::from_rotation_y(scatter.between(0.0, 3.0))
        * Quat::from_rotation_z(scatter.between(-0.45, 0.45));
    let half = Vec3::new(1.0, 0.65, 0.72) * size;
    mesh.placed(at, turn, |mesh| {
        mesh.block(-half, half, scatter.tint(mesh.style().stone().shaded(0.9), 0.12))
    });
}

/// Small stones on both sides of an edge, about `away` from it.
pub fn chips(mesh: &mut Mesh, scatter: &mut Scatter, count: u8, away: f32) {
    for chip in 0..count {
        let z = scatter.between(away, away + 0.1) * if chip % 2 == 0 { 1.0 } else { -1.0 };
        let (at, size) =
            (Vec3::new(scatter.between(-0.36, 0.36), 0.015, z), scatter.between(0.03, 0.06));
        lump(mesh, scatter, at, size);
    }
}

pub fn rubble(mesh: &mut Mesh, scatter: &mut Scatter) {
    for x in [-0.24, 0.0, 0.24] {
        let heap = [(0.21, -0.03), (0.12, 0.05), (0.0, 0.08)];
        mesh.rough_lathe(Vec3::X * x, 6, &heap, mesh.style().stone().shaded(0.66), Some(scatter));
    }
    for x in [-0.36, -0.18, 0.02, 0.19, 0.37] {
        let at = Vec3::new(x, 0.075 - x * x * 0.3, scatter.between(-0.07, 0.07));
        let size = scatter.between(0.065, 0.1);
        lump(mesh, scatter, at, size);
    }
    chips(mesh, scatter, 4, 0.14);
}

/// Three drums, a little out of line, and the capital.
pub fn fallen_pillar(mesh: &mut Mesh, scatter: &mut Scatter) {
    for (x, length, skew) in [(-0.5, 0.27, 0.14), (-0.19, 0.27, -0.1), (0.12, 0.22, 0.12)] {
        let lying = Quat::from_rotation_y(skew) * Quat::from_rotation_z(-FRAC_PI_2);
        mesh.placed(Vec3::new(x, 0.15, -skew * 0.1), lying, |mesh| {
            let drum = [(0.0, 0.0), (0.165, 0.0), (0.16, length), (0.0, length)];
            mesh.lathe(Vec3::ZERO, 10, &drum, scatter.tint(MARBLE, 0.04));
        });
    }
    mesh.placed(Vec3::new(0.41, 0.17, 0.0), Quat::from_rotation_x(0.3), |mesh| {
        mesh.block([-0.06, -0.19, -0.19], [0.06, 0.19, 0.19], MARBLE);
    });
    chips(mesh, scatter, 4, 0.18);
}
