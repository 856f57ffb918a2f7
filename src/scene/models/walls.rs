//! Walls, and the ways through or over an edge. Each runs along `x`, from -0.5 to 0.5.

use glam::{Quat, Vec2, Vec3};

use crate::scene::look::LEVEL;
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;
use crate::scene::styles::Masonry;

pub const WALL: f32 = 2.0 * LEVEL;
const SILL: f32 = 0.34;
const COPING: f32 = 0.08;
pub const HALF_THICK: f32 = 0.09;

/// Courses of stones, with their joints staggered, under a coping.
fn masonry(mesh: &mut Mesh, scatter: &mut Scatter, height: f32) {
    let (stone, Masonry { courses, stones, roughness }) =
        (mesh.style().stone(), mesh.style().masonry);
    let courses = (f32::from(courses) * height / WALL).ceil();
    let rise = (height - COPING) / courses;
    for course in 0..courses as u8 {
        let (y, count) = (f32::from(course) * rise, stones + course % 2 * u8::from(stones < 3));
        let mut from = -0.42;
        for joint in 1..=count {
            let nudge = if joint < count { scatter.between(-0.6, 0.6) * roughness } else { 0.0 };
            let to = 0.84 * (f32::from(joint) / f32::from(count) - 0.5) + nudge;
            let color = scatter.tint(stone, roughness).shaded(0.9 + 0.14 * y);
            for (a, b, z) in [(from, to, HALF_THICK), (to, from, -HALF_THICK)] {
                let shade = color.shaded(0.97 - roughness);
                mesh.panel([Vec2::new(a, z), Vec2::new(b, z)], (y, shade), (y + rise, color));
            }
            from = to;
        }
    }
    mesh.block([-0.42, height - COPING, -0.11], [0.42, height, 0.11], scatter.tint(stone, 0.04));
}

pub fn wall(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, WALL);
}

pub fn frame(mesh: &mut Mesh, scatter: &mut Scatter, sill: f32) {
    for x in [-0.37, 0.37] {
        mesh.block(
            [x - 0.06, sill, -HALF_THICK],
            [x + 0.06, WALL - 0.12, HALF_THICK],
            scatter.tint(mesh.style().stone(), 0.05),
        );
    }
    mesh.block(
        [-0.44, WALL - 0.12, -0.08],
        [0.44, WALL, 0.08],
        scatter.tint(mesh.style().stone(), 0.04),
    );
}

pub fn window(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, SILL);
    frame(mesh, scatter, SILL);
    for x in [-0.11, 0.11] {
        mesh.block([x - 0.014, SILL, -0.014], [x + 0.014, WALL - 0.1, 0.014], IRON);
    }
}

pub fn door(mesh: &mut Mesh, scatter: &mut Scatter, is_open: bool) {
    frame(mesh, scatter, 0.0);
    mesh.block([-0.4, WALL, -0.11], [0.4, WALL + 0.05, 0.11], mesh.style().roof());
    for side in [-1.0f32, 1.0] {
        let swing = Quat::from_rotation_y(if is_open { -side * 1.9 } else { 0.0 });
        mesh.placed(Vec3::new(side * 0.31, 0.02, 0.0), swing, |mesh| {
            for plank in 0..2 {
                let x = -side * 0.155 * plank as f32;
                mesh.block(
                    [x, 0.0, -0.03],
                    [x - side * 0.15, WALL - 0.15, 0.03],
                    scatter.tint(WOOD, 0.1),
                );
            }
            for y in [0.18, 0.64] {
                mesh.block([0.0, y, -0.04], [-side * 0.28, y + 0.05, 0.04], IRON);
            }
        });
    }
}

pub fn fence(mesh: &mut Mesh, scatter: &mut Scatter) {
    for y in [0.15, 0.32] {
        mesh.block([-0.5, y, -0.02], [0.5, y + 0.065, 0.02], scatter.tint(WOOD, 0.08).shaded(1.12));
    }
    for x in [-0.25, 0.0, 0.25] {
        let top = scatter.between(0.42, 0.48);
        mesh.block([x - 0.035, -0.05, -0.035], [x + 0.035, top, 0.035], scatter.tint(WOOD, 0.1));
    }
}

pub fn bridge(mesh: &mut Mesh, scatter: &mut Scatter) {
    for plank in -3..=3 {
        let z = plank as f32 * 0.125;
        let y = 0.1 - z * z * 0.5;
        mesh.block(
            [-0.36, y - 0.06, z - 0.057],
            [0.36, y, z + 0.057],
            scatter.tint(WOOD, 0.1).shaded(1.15),
        );
    }
    for x in [-0.35, 0.35] {
        mesh.block([x - 0.025, 0.27, -0.4], [x + 0.025, 0.32, 0.4], DARK_WOOD.shaded(1.25));
        for z in [-0.34, 0.0, 0.34] {
            mesh.block([x - 0.03, -0.15, z - 0.03], [x + 0.03, 0.3, z + 0.03], DARK_WOOD);
        }
    }
}

pub fn stairs(mesh: &mut Mesh, scatter: &mut Scatter, drop: f32) {
    let steps = ((drop / 0.19) as usize).max(2);
    for step in 0..steps {
        let share = step as f32 / steps as f32;
        let (top, z) = (0.02 - drop * share, -0.08 + 0.6 * share);
        mesh.block(
            [-0.33, -drop - 0.05, z],
            [0.33, top, z + 0.6 / steps as f32],
            scatter.tint(mesh.style().stone(), 0.05),
        );
    }
}
