//! Walls, and the ways through or over an edge. Each runs along `x`, from -0.5 to 0.5.

use glam::{Quat, Vec3};

use crate::scene::look::LEVEL;
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

pub const WALL: f32 = 2.0 * LEVEL;
const COURSE: f32 = WALL / 4.0;
pub const HALF_THICK: f32 = 0.09;

/// Courses of blocks, with their joints staggered.
fn masonry(mesh: &mut Mesh, scatter: &mut Scatter, courses: u8) {
    for course in 0..courses {
        let y = f32::from(course) * COURSE;
        let joints: &[f32] =
            if course % 2 == 0 { &[0.0, 0.5, 1.0] } else { &[0.0, 0.28, 0.72, 1.0] };
        for pair in joints.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|share| 0.84 * (share - 0.5));
            let half = HALF_THICK + scatter.between(-0.008, 0.014);
            let color = scatter.tint(STONE, 0.07).shaded(0.88 + 0.04 * f32::from(course));
            mesh.block([from + 0.003, y, -half], [to - 0.003, y + COURSE, half], color);
        }
    }
}

pub fn wall(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, 4);
}

pub fn frame(mesh: &mut Mesh, scatter: &mut Scatter, sill: f32) {
    for x in [-0.37, 0.37] {
        mesh.block(
            [x - 0.06, sill, -HALF_THICK],
            [x + 0.06, WALL - 0.12, HALF_THICK],
            scatter.tint(STONE, 0.05),
        );
    }
    mesh.block([-0.44, WALL - 0.12, -0.08], [0.44, WALL, 0.08], scatter.tint(STONE, 0.04));
}

pub fn window(mesh: &mut Mesh, scatter: &mut Scatter) {
    masonry(mesh, scatter, 1);
    mesh.block([-0.42, COURSE, -0.12], [0.42, COURSE + 0.08, 0.12], STONE.shaded(1.05));
    frame(mesh, scatter, COURSE);
    for x in [-0.11, 0.11] {
        mesh.block([x - 0.014, COURSE, -0.014], [x + 0.014, WALL - 0.1, 0.014], IRON);
    }
}

pub fn door(mesh: &mut Mesh, scatter: &mut Scatter, is_open: bool) {
    frame(mesh, scatter, 0.0);
    mesh.block([-0.4, WALL, -0.11], [0.4, WALL + 0.05, 0.11], ROOF);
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
            scatter.tint(STONE, 0.05),
        );
    }
}
