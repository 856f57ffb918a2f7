//! A figurine for each class. They face `z`, and stand with their feet at the origin.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Quat, Vec3};

use super::engines;
use crate::model::Figure;
use crate::scene::color::Color;
use crate::scene::mesh::{Finish, Mesh};
use crate::scene::palette::*;

const O: Vec3 = Vec3::ZERO;
const BASE_TOP: f32 = 0.11;
/// They are larger than life, as figurines are, so that a class can be told across the table.
const HEROIC: f32 = 1.22;

pub fn base(mesh: &mut Mesh, corners: usize) {
    let radius = 0.49 / (std::f32::consts::PI / corners as f32).cos().sqrt();
    livery(mesh, |mesh| {
        mesh.lathe(
            O,
            corners,
            &[(radius + 0.04, 0.0), (radius, BASE_TOP), (radius - 0.1, BASE_TOP)],
            Color::WHITE,
        )
    });
    mesh.lathe(O, corners, &[(radius - 0.1, BASE_TOP), (0.0, BASE_TOP)], IRON.shaded(0.8));
}

pub fn figurine(mesh: &mut Mesh, figure: Figure) {
    let build = match figure {
        Figure::Guard => guard,
        Figure::Archer => archer,
        Figure::Scout => scout,
        Figure::Sapper => sapper,
        Figure::Mage => mage,
        Figure::Brute => brute,
        Figure::Ram => engines::ram,
        Figure::Catapult => engines::catapult,
        Figure::Healer => healer,
        Figure::Envoy => envoy,
    };
    mesh.transformed(
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(HEROIC),
            Quat::IDENTITY,
            Vec3::Y * BASE_TOP,
        ),
        build,
    );
}

fn livery(mesh: &mut Mesh, build: impl FnOnce(&mut Mesh)) {
    mesh.finished(Finish::Livery, build);
}

/// Legs and a belted tunic.
fn soldier(mesh: &mut Mesh, girth: f32) {
    for x in [-0.085, 0.085] {
        mesh.rod([x * 1.3, 0.0, 0.0], [x, 0.3, 0.0], (0.065, 0.07), DARK_WOOD);
    }
    let tunic =
        [(0.0, 0.22), (girth + 0.03, 0.22), (girth - 0.03, 0.4), (girth + 0.01, 0.6), (0.07, 0.69)];
    livery(mesh, |mesh| mesh.lathe(O, 8, &tunic, Color::WHITE));
    mesh.lathe(O, 8, &[(girth - 0.005, 0.37), (girth - 0.01, 0.43)], DARK_WOOD);
}

const ROBE: [(f32, f32); 4] = [(0.27, 0.0), (0.19, 0.3), (0.17, 0.58), (0.06, 0.69)];

fn head(mesh: &mut Mesh, centre: Vec3) {
    mesh.ball(centre, 0.135, SKIN);
    for x in [-0.05, 0.05] {
        mesh.block(
            centre + Vec3::new(x - 0.014, -0.02, 0.1),
            centre + Vec3::new(x + 0.014, 0.02, 0.128),
            INK,
        );
    }
}

const HEAD: Vec3 = Vec3::new(0.0, 0.78, 0.01);

/// An arm from the nearer shoulder to a hand.
fn arm(mesh: &mut Mesh, hand: [f32; 3]) {
    livery(mesh, |mesh| {
        mesh.rod(
            [0.17f32.copysign(hand[0]), 0.58, 0.0],
            hand,
            (0.06, 0.048),
            Color::WHITE.shaded(0.85),
        )
    });
    mesh.ball(hand, 0.052, SKIN);
}

fn hood(mesh: &mut Mesh, color: Color) {
    let profile = [(0.24, -0.2), (0.15, -0.1), (0.165, 0.03), (0.11, 0.15), (0.0, 0.26)];
    mesh.placed(HEAD - Vec3::Z * 0.05, Quat::from_rotation_x(-0.25), |mesh| {
        mesh.lathe(O, 7, &profile, color)
    });
}

fn guard(mesh: &mut Mesh) {
    soldier(mesh, 0.19);
    head(mesh, HEAD);
    mesh.lathe(HEAD, 8, &[(0.19, 0.02), (0.145, 0.06), (0.11, 0.15), (0.0, 0.2)], STEEL);
    livery(mesh, |mesh| mesh.block([-0.025, 0.94, -0.16], [0.025, 1.06, 0.08], Color::WHITE));
    for x in [-0.2, 0.2] {
        mesh.ball([x, 0.61, 0.0], 0.09, STEEL);
    }
    arm(mesh, [-0.3, 0.45, 0.1]);
    mesh.rod([-0.3, 0.0, 0.1], [-0.3, 1.1, 0.1], (0.022, 0.022), WOOD);
    mesh.lathe([-0.3, 1.06, 0.1], 4, &[(0.02, 0.0), (0.065, 0.07), (0.0, 0.28)], STEEL);
    mesh.placed(
        Vec3::new(0.17, 0.42, 0.22),
        Quat::from_rotation_y(0.45) * Quat::from_rotation_x(FRAC_PI_2),
        |mesh| {
            mesh.lathe(O, 10, &[(0.0, -0.02), (0.27, -0.02), (0.27, 0.02), (0.22, 0.035)], STEEL);
            livery(mesh, |mesh| mesh.lathe(O, 10, &[(0.22, 0.035), (0.0, 0.07)], Color::WHITE));
            mesh.ball([0.0, 0.05, 0.0], 0.06, GOLD);
        },
    );
}

fn archer(mesh: &mut Mesh) {
    soldier(mesh, 0.15);
    head(mesh, HEAD);
    livery(mesh, |mesh| {
        mesh.lathe(HEAD, 6, &[(0.17, 0.05), (0.1, 0.14), (0.0, 0.24)], Color::WHITE.shaded(0.8))
    });
    mesh.rod([0.08, 0.88, 0.0], [0.17, 1.1, -0.14], (0.035, 0.005), LINEN);
    arm(mesh, [0.16, 0.58, 0.36]);
    arm(mesh, [-0.06, 0.58, 0.16]);
    let limb = |share: f32| {
        Vec3::new(0.16 + share * 0.2, 0.58 + share * 0.48, 0.38 - share * share * 0.22)
    };
    for step in -3..3 {
        mesh.rod(
            limb(step as f32 / 3.0),
            limb((step + 1) as f32 / 3.0),
            (0.028, 0.028),
            WOOD.shaded(1.2),
        );
    }
    mesh.rod(limb(-1.0), limb(1.0), (0.008, 0.008), LINEN);
    mesh.rod([0.08, 0.32, -0.18], [-0.13, 0.74, -0.2], (0.06, 0.07), DARK_WOOD);
    mesh.rod([-0.13, 0.74, -0.2], [-0.2, 0.88, -0.21], (0.04, 0.07), LINEN);
}

fn scout(mesh: &mut Mesh) {
    mesh.placed(O, Quat::from_rotation_x(0.2), |mesh| {
        soldier(mesh, 0.135);
        head(mesh, HEAD);
        hood(mesh, IRON.shaded(1.2));
        livery(mesh, |mesh| {
            mesh.rod([0.0, 0.62, -0.07], [0.0, 0.3, -0.36], (0.1, 0.21), Color::WHITE.shaded(0.8))
        });
        for x in [-0.29, 0.29] {
            arm(mesh, [x, 0.46, 0.12]);
            mesh.rod([x, 0.46, 0.14], [x * 1.3, 0.66, 0.42], (0.04, 0.004), STEEL);
        }
    });
}

fn sapper(mesh: &mut Mesh) {
    soldier(mesh, 0.2);
    head(mesh, HEAD);
    mesh.lathe(
        HEAD,
        10,
        &[(0.0, 0.04), (0.24, 0.03), (0.14, 0.08), (0.11, 0.16), (0.0, 0.19)],
        GOLD.shaded(0.9),
    );
    mesh.rod([-0.18, 0.52, -0.27], [0.18, 0.52, -0.27], (0.15, 0.15), WOOD);
    arm(mesh, [-0.28, 0.48, 0.14]);
    mesh.rod([-0.27, 0.25, 0.18], [-0.33, 1.0, 0.06], (0.025, 0.025), WOOD);
    for tip in [[-0.58, 0.9, 0.12], [-0.12, 1.02, -0.04]] {
        mesh.rod([-0.33, 1.0, 0.06], tip, (0.05, 0.008), STEEL);
    }
    arm(mesh, [0.28, 0.46, 0.16]);
    mesh.ball([0.3, 0.58, 0.2], 0.12, IRON.shaded(0.6));
    mesh.finished(Finish::Glow, |mesh| mesh.ball([0.32, 0.73, 0.2], 0.04, FIRE));
}

fn mage(mesh: &mut Mesh) {
    livery(mesh, |mesh| {
        mesh.lathe(O, 8, &ROBE, Color::WHITE);
        mesh.lathe(
            HEAD,
            8,
            &[(0.0, 0.06), (0.27, 0.05), (0.13, 0.11), (0.06, 0.32), (0.0, 0.5)],
            Color::WHITE.shaded(0.75),
        );
    });
    mesh.lathe(HEAD, 8, &[(0.14, 0.105), (0.12, 0.16)], GOLD);
    head(mesh, HEAD);
    mesh.rod([0.0, 0.73, 0.09], [0.0, 0.46, 0.2], (0.09, 0.01), LINEN);
    arm(mesh, [-0.32, 0.52, 0.14]);
    mesh.rod([-0.32, 0.0, 0.14], [-0.34, 1.02, 0.14], (0.022, 0.03), DARK_WOOD);
    mesh.finished(Finish::Glow, |mesh| {
        mesh.lathe([-0.34, 1.0, 0.14], 4, &[(0.0, 0.0), (0.1, 0.12), (0.0, 0.28)], SPARK)
    });
}

fn brute(mesh: &mut Mesh) {
    for x in [-0.14, 0.14] {
        mesh.rod([x * 1.2, 0.0, 0.0], [x, 0.3, 0.0], (0.1, 0.11), DARK_WOOD);
        mesh.rod([x * 2.3, 0.72, 0.0], [x * 2.9, 0.42, 0.14], (0.11, 0.085), SKIN.shaded(0.92));
        livery(mesh, |mesh| mesh.ball([x * 2.1, 0.77, 0.0], 0.14, Color::WHITE.shaded(0.85)));
        mesh.rod([x * 0.8, 0.97, 0.07], [x * 1.9, 1.16, 0.1], (0.05, 0.004), LINEN);
    }
    livery(mesh, |mesh| {
        mesh.lathe(
            O,
            8,
            &[(0.0, 0.22), (0.27, 0.22), (0.24, 0.42), (0.32, 0.72), (0.1, 0.88)],
            Color::WHITE,
        )
    });
    mesh.lathe(O, 8, &[(0.265, 0.36), (0.265, 0.46)], DARK_WOOD);
    let skull = Vec3::new(0.0, 0.9, 0.1);
    head(mesh, skull);
    mesh.lathe(skull, 8, &[(0.15, 0.03), (0.11, 0.13), (0.0, 0.16)], IRON);
    mesh.rod([-0.4, 0.3, 0.1], [-0.46, 0.92, 0.34], (0.035, 0.035), WOOD);
    mesh.rod([-0.46, 0.99, 0.17], [-0.46, 0.86, 0.52], (0.13, 0.13), ROCK.shaded(1.2));
}

fn healer(mesh: &mut Mesh) {
    mesh.lathe(O, 8, &ROBE, LINEN);
    head(mesh, HEAD);
    hood(mesh, LINEN);
    livery(mesh, |mesh| {
        mesh.lathe(O, 8, &[(0.28, 0.0), (0.25, 0.12)], Color::WHITE);
        mesh.lathe(O, 8, &[(0.25, 0.42), (0.2, 0.6), (0.1, 0.68)], Color::WHITE);
    });
    arm(mesh, [-0.3, 0.5, 0.14]);
    mesh.rod([-0.3, 0.0, 0.14], [-0.3, 1.0, 0.14], (0.02, 0.02), WOOD);
    mesh.finished(Finish::Glow, |mesh| {
        for half in [Vec3::new(0.13, 0.04, 0.04), Vec3::new(0.04, 0.13, 0.04)] {
            let centre = Vec3::new(-0.3, 1.08, 0.14);
            mesh.block(centre - half, centre + half, Color::hex(0x8fe89a));
        }
    });
}

fn envoy(mesh: &mut Mesh) {
    livery(mesh, |mesh| mesh.lathe(O, 8, &ROBE, Color::WHITE));
    mesh.lathe(O, 8, &[(0.22, 0.54), (0.2, 0.63), (0.08, 0.7)], LINEN);
    mesh.lathe(O, 8, &[(0.28, 0.0), (0.26, 0.08)], GOLD);
    head(mesh, HEAD);
    mesh.lathe(HEAD, 6, &[(0.12, 0.07), (0.17, 0.24), (0.0, 0.16)], GOLD);
    for x in [-0.15, 0.15] {
        arm(mesh, [x, 0.46, 0.24]);
    }
    mesh.rod([-0.24, 0.48, 0.28], [0.24, 0.48, 0.28], (0.05, 0.05), LINEN);
}
