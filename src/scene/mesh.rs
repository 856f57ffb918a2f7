//! Flat-shaded triangles, and the few solids that every model is made of.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::color::Color;
use super::look::raised;
use super::styles::Style;
use crate::grid::{Edge, Face};
use crate::model::Landscape;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeshVertex {
    pub position: [f32; 3],
    /// The normal, from 0 to 255 on each axis, and then the `Finish`.
    pub normal: [u8; 4],
    pub color: [u8; 4],
    /// The texel of the light map that dims it, the channel of that texel, and 1 more than its
    /// firelight out of 255. That is 0 for a model that moves.
    pub light: [u16; 4],
}

/// As much as 16-bit indices can address, which is all that WebGL 1 offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub vertices: Vec<MeshVertex>,
    pub indices: Vec<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Finish {
    #[default]
    Matte,
    /// Multiplied by the colour of a side.
    Livery,
    /// Unlit.
    Glow,
    /// Unlit, but shadows fall on it.
    Cloth,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub batches: Vec<Batch>,
    transform: Affine3A,
    pub(super) finish: Finish,
    light: [u16; 4],
    pub(super) landscape: Landscape,
    is_dusted: bool,
}

/// Cosmetic variation that is the same every time for the same place.
pub struct Scatter(u32);

impl Scatter {
    pub fn new(face: Face, salt: u32) -> Self {
        let [x, y] = [face.x, face.y].map(i32::cast_unsigned);
        Self(
            x.wrapping_mul(0x85eb_ca6b)
                ^ y.wrapping_mul(0xc2b2_ae35)
                ^ salt.wrapping_mul(0x27d4_eb2f),
        )
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(0x2c1b_3c6d);
        let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
        low + (high - low) * (mixed >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    /// A point between two distances from the origin.
    pub fn offset(&mut self, nearest: f32, farthest: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU)) * self.between(nearest, farthest)
    }

    pub fn tint(&mut self, color: Color, spread: f32) -> Color {
        color.shaded(self.between(1.0 - spread, 1.0 + spread))
    }
}

impl Mesh {
    /// An empty one, to be built of a landscape's materials.
    pub fn new(landscape: Landscape) -> Self {
        Self { landscape, ..Self::default() }
    }

    pub fn style(&self) -> &'static Style {
        Style::of(self.landscape)
    }

    /// Builds something on which the landscape's snow or moss may lie.
    pub fn dusted(&mut self, is_dusted: bool, build: impl FnOnce(&mut Self)) {
        self.is_dusted = is_dusted;
        build(self);
        self.is_dusted = false;
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.batches.iter().flat_map(|batch| {
            let corner = |index: u16| Vec3::from(batch.vertices[usize::from(index)].position);
            batch.indices.as_chunks().0.iter().map(move |indices| indices.map(corner))
        })
    }

    /// What follows is dimmed when this face is in the fog.
    pub fn lit_as_face(&mut self, face: Face) {
        self.light = [(face.x + 1) as u16, (face.y + 1) as u16, 0, 1];
    }

    /// What follows is dimmed when both faces of this edge are in the fog.
    pub fn lit_as_edge(&mut self, edge: Edge) {
        self.lit_as_face(edge.face);
        self.light[2] = 1 + edge.side as u16;
    }

    pub fn finished(&mut self, finish: Finish, build: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.finish, finish);
        build(self);
        self.finish = before;
    }

    /// Builds in a frame that is moved to `origin` and rotated.
    pub fn placed(&mut self, origin: Vec3, rotation: Quat, build: impl FnOnce(&mut Self)) {
        self.transformed(Affine3A::from_rotation_translation(rotation, origin), build);
    }

    pub fn transformed(&mut self, transform: Affine3A, build: impl FnOnce(&mut Self)) {
        let before = self.transform;
        self.transform = before * transform;
        build(self);
        self.transform = before;
    }

    /// A convex polygon that faces those who see it run anticlockwise, with a colour for each corner.
    pub fn shaded(&mut self, corners: &[(Vec3, Color)]) {
        let point = |i: usize| self.transform.transform_point3(corners[i].0);
        let last = corners.len() - 1;
        let normal = (point(2) - point(0)).cross(point(last) - point(1)).normalize_or_zero();
        let [x, y, z] = (normal * 127.0 + 128.0).to_array().map(|axis| axis as u8);
        if self
            .batches
            .last()
            .is_none_or(|batch| batch.vertices.len() + corners.len() >= usize::from(u16::MAX))
        {
            self.batches.push(Batch::default());
        }
        // On a slope it thins out toward the foot.
        let dust = self.style().dust;
        let lies = self.is_dusted && self.finish == Finish::Matte;
        let depth = if lies { dust.0.w * (normal.y * 4.0 - 1.0).clamp(0.0, 1.0) } else { 0.0 };
        let middle = (point(0).y + point(1).y + point(2).y) / 3.0;
        let is_bare = |corner: Vec3| {
            depth == 0.0 || (normal.y < 0.75 && self.transform.transform_point3(corner).y < middle)
        };
        let Some(batch) = self.batches.last_mut() else { return };
        let first = batch.vertices.len() as u16;
        batch.vertices.extend(corners.iter().map(|&(corner, color)| {
            MeshVertex {
                position: self.transform.transform_point3(corner).into(),
                normal: [x, y, z, self.finish as u8],
                color: if is_bare(corner) {
                    color
                } else {
                    color.mixed(Color(dust.0.with_w(1.0)), depth)
                }
                .bytes(),
                light: self.light,
            }
        }));
        batch.indices.extend((1..last as u16).flat_map(|i| [first, first + i, first + i + 1]));
    }

    pub fn polygon<const N: usize>(&mut self, corners: [Vec3; N], color: Color) {
        self.shaded(&corners.map(|corner| (corner, color)));
    }

    /// A level polygon that faces up, whichever way round it is given.
    pub fn floor(&mut self, plan: &[Vec2], y: f32, color: Color) {
        let mut corners: Vec<(Vec3, Color)> =
            plan.iter().map(|&point| (raised(point, y), color)).collect();
        if (plan[2] - plan[0]).perp_dot(plan[plan.len() - 1] - plan[1]) > 0.0 {
            corners.reverse();
        }
        self.shaded(&corners);
    }

    pub fn disc(&mut self, centre: Vec2, y: f32, radius: f32, sides: usize, color: Color) {
        let rim =
            (0..sides).map(|i| centre + Vec2::from_angle(TAU * i as f32 / sides as f32) * radius);
        self.floor(&rim.collect::<Vec<_>>(), y, color);
    }

    /// A level line with square ends.
    pub fn stripe(&mut self, [a, b]: [Vec2; 2], y: f32, width: f32, color: Color) {
        let side = (b - a).normalize_or_zero().perp() * width / 2.0;
        self.floor(&[a - side, b - side, b + side, a + side], y, color);
    }

    /// A box between two opposite corners, with no underside.
    pub fn block(&mut self, from: impl Into<Vec3>, to: impl Into<Vec3>, color: Color) {
        let (from, to) = (from.into(), to.into());
        let (low, high) = (from.min(to), from.max(to));
        let plan =
            [(low.x, high.z), (high.x, high.z), (high.x, low.z), (low.x, low.z)].map(Vec2::from);
        for i in 0..4 {
            self.panel([plan[i], plan[(i + 1) % 4]], (low.y, color.shaded(0.88)), (high.y, color));
        }
        self.floor(&plan, high.y, color);
    }

    /// An upright rectangle, facing those who have `a` on their left.
    pub fn panel(
        &mut self,
        [a, b]: [Vec2; 2],
        (low, dark): (f32, Color),
        (high, light): (f32, Color),
    ) {
        self.shaded(&[
            (raised(a, low), dark),
            (raised(b, low), dark),
            (raised(b, high), light),
            (raised(a, high), light),
        ]);
    }

    /// Spins a profile of (radius, height) pairs, from the bottom up, about the vertical.
    pub fn lathe(
        &mut self,
        foot: impl Into<Vec3>,
        sides: usize,
        profile: &[(f32, f32)],
        color: Color,
    ) {
        self.rough_lathe(foot.into(), sides, profile, color, None);
    }

    /// With a `Scatter`, every point is nudged and every facet tinted, for rocks and leaves.
    pub fn rough_lathe(
        &mut self,
        foot: Vec3,
        sides: usize,
        profile: &[(f32, f32)],
        color: Color,
        mut rough: Option<&mut Scatter>,
    ) {
        let mut vary = |low: f32, high: f32| {
            rough.as_mut().map_or((low + high) / 2.0, |it| it.between(low, high))
        };
        let start = vary(0.0, TAU) + TAU / sides as f32 / 2.0;
        let mut ring = |&(radius, y): &(f32, f32)| -> Vec<Vec3> {
            let point = |i: usize| {
                let way =
                    Vec2::from_angle(start - TAU * (i as f32 + vary(-0.2, 0.2)) / sides as f32);
                foot + raised(way * radius * vary(0.84, 1.16), y + radius * vary(-0.2, 0.2))
            };
            (0..sides).map(point).collect()
        };
        let rings: Vec<Vec<Vec3>> = profile.iter().map(&mut ring).collect();
        for pair in rings.windows(2) {
            for i in 0..sides {
                let next = (i + 1) % sides;
                let color = color.shaded(vary(0.94, 1.06));
                let [a, b, c, d] = [pair[0][i], pair[0][next], pair[1][next], pair[1][i]];
                match (a == b, c == d) {
                    (true, _) => self.polygon([a, c, d], color),
                    (_, true) => self.polygon([a, b, c], color),
                    _ => self.polygon([a, b, c, d], color),
                }
            }
        }
    }

    /// A tapering stick between two points.
    pub fn rod(
        &mut self,
        from: impl Into<Vec3>,
        to: impl Into<Vec3>,
        (start, end): (f32, f32),
        color: Color,
    ) {
        let (from, to) = (from.into(), to.into());
        let (length, rotation) =
            (from.distance(to), Quat::from_rotation_arc(Vec3::Y, (to - from).normalize()));
        self.placed(from, rotation, |mesh| {
            mesh.lathe(
                Vec3::ZERO,
                6,
                &[(0.0, 0.0), (start, 0.0), (end, length), (0.0, length)],
                color,
            );
        });
    }

    pub fn ball(&mut self, centre: impl Into<Vec3>, radius: f32, color: Color) {
        let profile = [(0.0, -1.0), (0.7, -0.7), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0)];
        self.lathe(centre, 8, &profile.map(|(r, y)| (r * radius, y * radius)), color);
    }
}
