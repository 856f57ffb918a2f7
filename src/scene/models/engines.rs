//! The figurines that go on wheels. They face `z`.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

use crate::scene::color::Color;
use crate::scene::mesh::{Finish, Mesh};
use crate::scene::palette::*;

fn carriage(mesh: &mut Mesh) {
    for side in [-1.0f32, 1.0] {
        mesh.block([side * 0.15, 0.1, -0.38], [side * 0.23, 0.19, 0.36], WOOD);
        for z in [-0.23, 0.22] {
            let axle = Quat::from_rotation_z(-side * FRAC_PI_2);
            mesh.placed(Vec3::new(side * 0.24, 0.14, z), axle, |mesh| {
                let tyre = [(0.0, 0.0), (0.145, 0.0), (0.145, 0.06), (0.115, 0.06)];
                mesh.lathe(Vec3::ZERO, 10, &tyre, IRON);
                mesh.lathe(Vec3::ZERO, 10, &[(0.115, 0.06), (0.0, 0.07)], WOOD.shaded(1.2));
                mesh.ball([0.0, 0.07, 0.0], 0.035, STEEL);
            });
        }
    }
    for z in [-0.3, 0.26] {
        mesh.block([-0.2, 0.11, z - 0.04], [0.2, 0.18, z + 0.04], DARK_WOOD);
    }
}

/// A horned log, slung under a pitched roof.
pub fn ram(mesh: &mut Mesh) {
    carriage(mesh);
    for side in [-1.0f32, 1.0] {
        for z in [-0.3, 0.18] {
            mesh.rod([side * 0.2, 0.18, z], [side * 0.17, 0.6, z], (0.03, 0.03), DARK_WOOD);
        }
        mesh.placed(Vec3::Y * 0.8, Quat::from_rotation_z(-side * 0.8), |mesh| {
            mesh.finished(Finish::Livery, |mesh| {
                mesh.block([0.0, -0.02, -0.39], [side * 0.2, 0.015, 0.24], Color::WHITE);
            });
            for plank in 0..4 {
                let (z, shade) = (-0.38 + 0.153 * plank as f32, 1.1 + 0.2 * (plank % 2) as f32);
                let far = [side * 0.38, -0.005, z + 0.147];
                mesh.block([side * 0.15, -0.04, z], far, DARK_WOOD.shaded(shade));
                mesh.ball([side * 0.31, 0.0, z + 0.07], 0.024, STEEL);
            }
        });
        let curl = [(0.07, 0.5, 0.48), (0.19, 0.55, 0.42), (0.24, 0.42, 0.41), (0.2, 0.34, 0.53)]
            .map(|(x, y, z)| Vec3::new(x * side, y, z));
        for (step, pair) in curl.windows(2).enumerate() {
            let girth = 0.06 - 0.017 * step as f32;
            mesh.rod(pair[0], pair[1], (girth, girth - 0.017), GOLD);
        }
    }
    mesh.rod([0.0, 0.8, -0.42], [0.0, 0.8, 0.27], (0.035, 0.035), DARK_WOOD);
    mesh.rod([0.0, 0.41, -0.48], [0.0, 0.41, 0.42], (0.1, 0.11), WOOD.shaded(1.1));
    mesh.rod([0.0, 0.41, 0.36], [0.0, 0.42, 0.52], (0.13, 0.14), IRON.shaded(1.3));
    mesh.rod([0.0, 0.42, 0.52], [0.0, 0.38, 0.67], (0.14, 0.07), STEEL.shaded(0.85));
}

/// A long arm, wound back with a stone in its cup.
pub fn catapult(mesh: &mut Mesh) {
    carriage(mesh);
    for x in [-0.19, 0.19] {
        mesh.block([x - 0.04, 0.18, 0.06], [x + 0.04, 0.68, 0.14], WOOD);
        mesh.rod([x, 0.18, 0.35], [x, 0.6, 0.13], (0.03, 0.03), DARK_WOOD);
    }
    mesh.block([-0.27, 0.62, 0.05], [0.27, 0.7, 0.15], DARK_WOOD);
    mesh.finished(Finish::Livery, |mesh| {
        mesh.block([-0.14, 0.34, 0.13], [0.14, 0.66, 0.165], Color::WHITE);
        mesh.rod([-0.15, 0.66, 0.1], [0.15, 0.66, 0.1], (0.085, 0.085), Color::WHITE);
    });
    mesh.rod([-0.16, 0.2, 0.02], [0.16, 0.2, 0.02], (0.075, 0.075), LINEN.shaded(0.85));
    let cup = Vec3::new(0.0, 0.88, -0.42);
    mesh.rod([0.0, 0.18, 0.04], cup, (0.055, 0.04), WOOD.shaded(1.25));
    mesh.rod([0.0, 0.18, -0.32], [0.0, 0.68, -0.29], (0.012, 0.012), LINEN);
    mesh.placed(cup, Quat::from_rotation_x(0.5), |mesh| {
        mesh.lathe(Vec3::ZERO, 8, &[(0.0, -0.05), (0.12, -0.02), (0.17, 0.08), (0.0, 0.05)], IRON);
        mesh.ball([0.0, 0.14, 0.0], 0.135, STONE);
    });
}
