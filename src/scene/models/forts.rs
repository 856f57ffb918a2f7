//! Gates and parapets. They run along `x`, and `z` points at the inside, where the pale timber is.

use glam::{Quat, Vec3};

use super::ruins::{chips, crack};
use super::walls::{HALF_THICK, WALL, frame};
use crate::scene::mesh::{Mesh, Scatter};
use crate::scene::palette::*;

/// Low enough to see a figurine's chest over.
pub const PARAPET: f32 = 0.54;
/// The floor of a parapet's crenels.
const BREAST: f32 = 0.34;
const LEAF: f32 = 0.31;

/// Boards along the inside, whose top is at `y` and whose legs go down to `floor`.
pub fn boardwalk(mesh: &mut Mesh, scatter: &mut Scatter, y: f32, floor: f32) {
    for (z, half) in [(0.09, 0.42), (0.205, 0.36)] {
        mesh.block([-half, y - 0.05, z], [half, y, z + 0.105], scatter.tint(TIMBER, 0.05));
    }
    for x in [-0.27, 0.27] {
        mesh.block([x - 0.03, floor, 0.09], [x + 0.03, y - 0.05, 0.29], WOOD);
    }
}

fn merlon(mesh: &mut Mesh, scatter: &mut Scatter, x: f32, [low, high]: [f32; 2]) {
    mesh.block(
        [x - 0.085, low, -0.125],
        [x + 0.085, high, 0.0],
        scatter.tint(mesh.style().stone(), 0.05),
    );
}

pub fn parapet(mesh: &mut Mesh, scatter: &mut Scatter, inner_floor: f32) {
    breastwork(mesh, scatter);
    for x in [-0.27, 0.0, 0.27] {
        merlon(mesh, scatter, x, [BREAST, PARAPET]);
    }
    // It lies over the masonry too, so that it shows from outside.
    mesh.block([-0.42, BREAST, 0.0], [0.42, BREAST + 0.02, 0.08], TIMBER);
    boardwalk(mesh, scatter, BREAST + 0.02, inner_floor);
}

fn breastwork(mesh: &mut Mesh, scatter: &mut Scatter) {
    let courses: [(f32, &[f32]); 2] =
        [(0.0, &[-0.45, 0.0, 0.45]), (0.5, &[-0.45, -0.2, 0.2, 0.45])];
    for (share, joints) in courses {
        for pair in joints.windows(2) {
            mesh.block(
                [pair[0] + 0.004, BREAST * share, -HALF_THICK - 0.01],
                [pair[1] - 0.004, BREAST * (share + 0.5), HALF_THICK],
                scatter.tint(mesh.style().stone(), 0.06).shaded(0.84 + 0.12 * share),
            );
        }
    }
}

pub fn cracked_parapet(mesh: &mut Mesh, scatter: &mut Scatter) {
    breastwork(mesh, scatter);
    for (x, lean, height) in [(-0.27, 0.3, 0.16), (0.28, -0.45, 0.08)] {
        mesh.placed(Vec3::new(x, BREAST, 0.0), Quat::from_rotation_z(lean), |mesh| {
            mesh.block(
                [-0.08, -0.05, -0.07],
                [0.08, height, 0.07],
                scatter.tint(mesh.style().stone(), 0.05),
            );
        });
    }
    crack(mesh, 0.02, [0.0, BREAST], HALF_THICK + 0.015);
    crack(mesh, -0.17, [0.14, BREAST], HALF_THICK + 0.015);
    chips(mesh, scatter, 6, 0.16);
}

/// One leaf of a gate, from its hinge toward `x = -side`: dark and studded outside, braced inside.
fn leaf(mesh: &mut Mesh, scatter: &mut Scatter, side: f32) {
    for plank in [0.0, 1.0] {
        let x = -side * LEAF / 2.0 * plank;
        let far = x - side * (LEAF / 2.0 - 0.004);
        mesh.block([x, 0.0, -0.04], [far, WALL - 0.13, 0.0], scatter.tint(DARK_WOOD, 0.1));
        mesh.block([x, 0.0, 0.0], [far, WALL - 0.13, 0.03], scatter.tint(WOOD, 0.08));
        for y in [0.16, 0.42, 0.68] {
            let stud = Vec3::new((x + far) / 2.0, y, -0.04);
            mesh.block(stud - 0.022, stud + 0.022, STEEL.shaded(0.85));
        }
    }
    for y in [0.12, 0.66] {
        mesh.block([0.0, y, 0.0], [-side * 0.22, y + 0.055, 0.045], IRON);
    }
}

pub fn gate(mesh: &mut Mesh, scatter: &mut Scatter, is_open: bool) {
    frame(mesh, scatter, 0.0);
    for x in [-0.25, 0.0, 0.25] {
        merlon(mesh, scatter, x, [WALL - 0.1, WALL + 0.15]);
    }
    // From outside or above, this gallery is what shows of the inside.
    mesh.block([-0.37, WALL, 0.0], [0.37, WALL + 0.06, 0.26], TIMBER);
    for side in [-1.0f32, 1.0] {
        let x = side * 0.34;
        mesh.rod([x, WALL - 0.3, 0.08], [x, WALL, 0.21], (0.025, 0.025), WOOD);
        let swing = Quat::from_rotation_y(if is_open { side * 1.45 } else { 0.0 });
        mesh.placed(Vec3::new(side * LEAF, 0.02, 0.0), swing, |mesh| leaf(mesh, scatter, side));
    }
    if is_open {
        mesh.rod([0.37, 0.0, 0.22], [0.38, 0.72, 0.12], (0.045, 0.045), TIMBER);
    } else {
        mesh.block([-0.4, 0.35, 0.05], [0.4, 0.47, 0.15], TIMBER);
        for x in [-0.2, 0.2] {
            mesh.block([x - 0.03, 0.31, 0.03], [x + 0.03, 0.49, 0.165], IRON);
        }
    }
}

/// It still stops sight, so no daylight shows through it.
pub fn splintered_gate(mesh: &mut Mesh, scatter: &mut Scatter) {
    frame(mesh, scatter, 0.0);
    mesh.block([-LEAF, 0.0, -0.015], [LEAF, WALL - 0.1, 0.015], DARK_WOOD.shaded(0.75));
    for (x, lean, height) in
        [(-0.24, 0.04, 0.88), (-0.09, 0.16, 0.4), (0.08, -0.14, 0.56), (0.24, -0.03, 0.88)]
    {
        mesh.placed(Vec3::X * x, Quat::from_rotation_z(lean), |mesh| {
            mesh.block([-0.068, 0.0, -0.045], [0.068, height, 0.045], scatter.tint(WOOD, 0.1));
            if height < 0.8 {
                mesh.lathe([0.0, height, 0.0], 4, &[(0.075, 0.0), (0.0, 0.2)], SPLINTER);
            }
        });
    }
    for z in [-1.0, 1.0] {
        mesh.rod([-0.3, 0.7, 0.06 * z], [0.0, 0.46, 0.16 * z], (0.045, 0.008), SPLINTER);
        mesh.rod([0.3, 0.2, 0.06 * z], [0.04, 0.38, 0.17 * z], (0.045, 0.008), SPLINTER);
    }
    mesh.placed(Vec3::new(-0.24, WALL, 0.0), Quat::from_rotation_z(0.35), |mesh| {
        mesh.block([-0.08, -0.04, -0.07], [0.08, 0.11, 0.07], mesh.style().stone());
    });
    crack(mesh, 0.06, [WALL - 0.12, WALL], 0.085);
    chips(mesh, scatter, 4, 0.14);
}
