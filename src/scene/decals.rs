//! Highlights that lie on the ground. Each kind has its own pattern, so none relies on colour.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::color::Color;
use super::look::{Look, raised};
use super::mesh::Mesh;
use crate::board::Board;
use crate::grid::Face;

const LIFT: f32 = 0.03;
const SHADE: Color = Color::hex(0x101828);

pub struct Decals<'a> {
    pub mesh: Mesh,
    look: Look,
    board: &'a Board,
}

impl<'a> Decals<'a> {
    pub fn new(look: Look, board: &'a Board) -> Self {
        Self { mesh: Mesh::default(), look, board }
    }

    fn level(&self, face: Face) -> f32 {
        self.look.ground(self.board, face).y + LIFT
    }

    pub fn fill(&mut self, face: Face, color: Color) {
        self.mesh.floor(&self.look.outline(face, 0.93), self.level(face), color);
    }

    pub fn dot(&mut self, face: Face, radius: f32, color: Color) {
        self.mesh.disc(self.look.centre(face), self.level(face), radius, 12, color);
    }

    /// Slanting stripes.
    pub fn hatch(&mut self, face: Face, color: Color) {
        let corners = self.look.outline(face, 0.9);
        let across = |share: f32| {
            // Walks both ways round the outline from one corner to the opposite one.
            let along = |order: [usize; 4]| {
                let leg = (share * 3.0).min(2.999);
                corners[order[leg as usize]].lerp(corners[order[leg as usize + 1]], leg.fract())
            };
            [along([5, 0, 1, 2]), along([5, 4, 3, 2])]
        };
        for share in [0.17, 0.39, 0.61, 0.83] {
            self.mesh.stripe(across(share), self.level(face), 0.075, color);
        }
    }

    /// A band just inside one border of a face.
    fn band(&mut self, face: Face, border: usize, width: f32, colors: [Color; 2]) {
        let (outer, inner, y) = (
            self.look.outline(face, 0.985),
            self.look.outline(face, 0.985 - width),
            self.level(face),
        );
        let before = (border + 5) % 6;
        let corners =
            [(outer[border], 0), (outer[before], 0), (inner[before], 1), (inner[border], 1)];
        self.mesh.shaded(&corners.map(|(point, color)| (raised(point, y), colors[color])));
    }

    pub fn ring(&mut self, face: Face, width: f32, color: Color) {
        (0..6).for_each(|border| self.band(face, border, width, [color; 2]));
    }

    /// A line a little way inside a hex's rim.
    pub fn inner_ring(&mut self, face: Face, color: Color) {
        let (outer, inner, y) =
            (self.look.outline(face, 0.84), self.look.outline(face, 0.75), self.level(face));
        for (a, b) in (0..6).map(|corner| (corner, (corner + 1) % 6)) {
            self.mesh.floor(&[outer[a], outer[b], inner[b], inner[a]], y, color);
        }
    }

    /// A line round a region, glowing inward.
    pub fn border(&mut self, region: &BTreeSet<Face>, color: Color) {
        for &face in region {
            for (border, _) in
                face.neighbors().iter().enumerate().filter(|(_, next)| !region.contains(next))
            {
                self.band(face, border, 0.4, [color.faded(0.4), color.faded(0.0)]);
                // A dark edge parts a pale line from snow or sand.
                self.band(face, border, 0.125, [SHADE.faded(0.6 * color.0.w); 2]);
                self.band(face, border, 0.07, [color; 2]);
            }
        }
    }

    /// A ribbon through the faces, ending in an arrowhead.
    pub fn path(&mut self, faces: &[Face], color: Color) {
        self.ribbon(faces, 0.035, SHADE.faded(0.5));
        self.ribbon(faces, 0.0, color);
    }

    fn ribbon(&mut self, faces: &[Face], rim: f32, color: Color) {
        for (index, pair) in faces.windows(2).enumerate() {
            let [from, to] = [pair[0], pair[1]].map(|face| self.look.centre(face));
            let (middle, way) = (from.lerp(to, 0.5), (to - from).normalize());
            let is_last = index + 2 == faces.len();
            let end = if is_last { to - way * 0.2 } else { to };
            let (leaving, entering) = (self.level(pair[0]), self.level(pair[1]));
            self.mesh.stripe([from, middle], leaving, 0.16 + 2.0 * rim, color);
            self.mesh.stripe([middle, end], entering, 0.16 + 2.0 * rim, color);
            if is_last {
                let (back, barb) = (end - way * rim, way.perp() * (0.27 + 2.0 * rim));
                let head = [back + barb, back - barb, to + way * (0.22 + 2.0 * rim)];
                self.mesh.floor(&head, entering, color);
            } else {
                self.mesh.disc(to, entering, 0.13 + rim, 10, color);
            }
        }
    }

    /// A soft patch of shade, as under a figurine.
    pub fn shadow(&mut self, centre: Vec3, radius: f32, opacity: f32) {
        let rim = |i: usize| {
            raised(centre.xz() + Vec2::from_angle(TAU * i as f32 / 12.0) * radius, centre.y + LIFT)
        };
        let (dark, clear) = (SHADE.faded(opacity), SHADE.faded(0.0));
        for i in 0..12 {
            self.mesh.shaded(&[
                (centre + Vec3::Y * LIFT, dark),
                (rim(i), clear),
                (rim(i + 1), clear),
            ]);
        }
    }
}
