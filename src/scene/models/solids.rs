//! Models written as tables. Lengths are in hundredths, and `z` points at the viewer. Solids are
//! listed from back to front, since the flat map inks them in that order.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec3};

use crate::scene::color::Color;
use crate::scene::mesh::{Finish, Mesh, Scatter};

pub type Point = [i16; 3];

#[derive(Clone, Copy)]
pub enum Paint {
    Is(u32),
    /// It gives its own light.
    Lit(u32),
    /// A percentage of the colour that the model is built in.
    Own(u8),
    OwnLit,
    // These are the landscape's.
    Rock,
    Stone,
    Roof,
    Cloth,
    Water,
}

pub enum Solid {
    /// Between its lowest and highest corners.
    Block(Point, Point, Paint),
    /// A roof whose ridge runs along `x`, and the paint of its ends.
    Gable(Point, Point, Paint, Paint),
    /// On a foot, with so many sides, and radii and heights from the bottom up.
    Spun(Point, u8, &'static [[i16; 2]], Paint),
    /// The same, nudged at random.
    Rough(Point, u8, &'static [[i16; 2]], Paint),
    /// With its radius at each end.
    Stick(Point, Point, [i16; 2], Paint),
    /// A convex polygon, seen from both sides.
    Sheet(&'static [Point], Paint),
    /// A level polygon on a point, with its radius and its number of sides.
    Spot(Point, i16, u8, Paint),
    /// Moved, turned by degrees about the vertical, and scaled by a percentage.
    At(Point, i16, i16, &'static [Solid]),
    Stretched(Point, &'static [Solid]),
    /// Moved, and tipped so that its top points along `z`.
    Tipped(Point, &'static [Solid]),
    /// So many times round the vertical.
    Ring(u8, &'static [Solid]),
    /// So many times, a step apart.
    Row(u8, Point, &'static [Solid]),
}

fn point(hundredths: Point) -> Vec3 {
    Vec3::from(hundredths.map(f32::from)) / 100.0
}

pub struct Builder<'a> {
    pub scatter: &'a mut Scatter,
    pub own: Color,
}

impl Builder<'_> {
    /// On a foot, turned about the vertical, at a scale.
    pub fn place(&mut self, mesh: &mut Mesh, foot: Vec3, turn: f32, scale: f32, solids: &[Solid]) {
        let (scale, turn) = (Vec3::splat(scale), Quat::from_rotation_y(turn));
        self.within(mesh, Affine3A::from_scale_rotation_translation(scale, turn, foot), solids);
    }

    fn within(&mut self, mesh: &mut Mesh, frame: Affine3A, solids: &[Solid]) {
        mesh.transformed(frame, |mesh| solids.iter().for_each(|solid| self.add(mesh, solid)));
    }

    /// Also sets the mesh's finish.
    fn color(&mut self, mesh: &mut Mesh, paint: Paint) -> Color {
        let glows = matches!(paint, Paint::Lit(_) | Paint::OwnLit);
        mesh.finish = if glows { Finish::Glow } else { Finish::Matte };
        let color = match paint {
            Paint::Is(rgb) | Paint::Lit(rgb) => Color::hex(rgb),
            Paint::Own(percent) => self.own.shaded(f32::from(percent) / 100.0),
            Paint::OwnLit => self.own,
            Paint::Rock => mesh.style().rock(),
            Paint::Stone => mesh.style().stone(),
            Paint::Roof => mesh.style().roof(),
            Paint::Cloth => mesh.style().built[3],
            Paint::Water => mesh.style().water[1],
        };
        self.scatter.tint(color, 0.04)
    }

    fn add(&mut self, mesh: &mut Mesh, solid: &Solid) {
        match *solid {
            Solid::Block(low, high, paint) => {
                let color = self.color(mesh, paint);
                mesh.block(point(low), point(high), color);
            }
            Solid::Gable([x, y, z], [far_x, top, far_z], slopes, ends) => {
                let ridge = (z + far_z) / 2;
                for [x, far_x, z, far_z] in [[far_x, x, far_z, z], [x, far_x, z, far_z]] {
                    let color = self.color(mesh, ends);
                    mesh.polygon([[x, y, z], [x, y, far_z], [x, top, ridge]].map(point), color);
                    let slope =
                        [[x, y, far_z], [far_x, y, far_z], [far_x, top, ridge], [x, top, ridge]];
                    let color = self.color(mesh, slopes);
                    mesh.polygon(slope.map(point), color);
                }
            }
            Solid::Spun(foot, sides, profile, paint)
            | Solid::Rough(foot, sides, profile, paint) => {
                let color = self.color(mesh, paint);
                let profile = profile.iter().map(|&[radius, y]| point([radius, y, 0]));
                let profile = Vec::from_iter(profile.map(|it| (it.x, it.y)));
                let rough = matches!(solid, Solid::Rough(..)).then_some(&mut *self.scatter);
                mesh.rough_lathe(point(foot), sides.into(), &profile, color, rough);
            }
            Solid::Stick(from, to, [start, end], paint) => {
                let (color, way) = (self.color(mesh, paint), point(to) - point(from));
                let radii = point([start, end, 0]);
                let profile = [(radii.x, 0.0), (radii.y, way.length())];
                mesh.placed(
                    point(from),
                    Quat::from_rotation_arc(Vec3::Y, way.normalize()),
                    |mesh| {
                        mesh.lathe(Vec3::ZERO, 3, &profile, color);
                    },
                );
            }
            Solid::Sheet(corners, paint) => {
                let color = self.color(mesh, paint);
                let mut corners = Vec::from_iter(corners.iter().map(|&it| (point(it), color)));
                mesh.shaded(&corners);
                corners.reverse();
                mesh.shaded(&corners);
            }
            Solid::Spot(centre, radius, sides, paint) => {
                let (color, centre) = (self.color(mesh, paint), point(centre));
                let radius = f32::from(radius) / 100.0;
                mesh.disc([centre.x, centre.z].into(), centre.y, radius, sides.into(), color);
            }
            Solid::At(foot, degrees, percent, solids) => {
                let (turn, scale) = (f32::from(degrees).to_radians(), f32::from(percent) / 100.0);
                self.place(mesh, point(foot), turn, scale, solids);
            }
            Solid::Stretched(by, solids) => {
                self.within(mesh, Affine3A::from_scale(point(by)), solids)
            }
            Solid::Tipped(foot, solids) => {
                let tip = Quat::from_rotation_x(FRAC_PI_2);
                self.within(mesh, Affine3A::from_rotation_translation(tip, point(foot)), solids);
            }
            Solid::Ring(count, solids) => (0..count).for_each(|index| {
                self.place(
                    mesh,
                    Vec3::ZERO,
                    TAU * f32::from(index) / f32::from(count),
                    1.0,
                    solids,
                );
            }),
            Solid::Row(count, step, solids) => (0..count).for_each(|index| {
                self.place(mesh, point(step) * f32::from(index), 0.0, 1.0, solids);
            }),
        }
        mesh.finish = Finish::Matte;
    }
}
