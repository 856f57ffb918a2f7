//! Turns a line of `assets/parts.txt` into triangles.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};

use crate::model::{Outfit, Slot};
use crate::scene::color::Color;
use crate::scene::mesh::{Finish, Mesh};
use crate::scene::palette::*;

const PAINTS: [(&str, Color); 13] = [
    ("side", Color::WHITE),
    ("steel", STEEL),
    ("iron", IRON),
    ("gold", GOLD),
    ("wood", WOOD),
    ("leather", DARK_WOOD),
    ("linen", LINEN),
    ("stone", Color::hex(0xcfc6b4)),
    ("leaf", Color::hex(0x4f9a52)),
    ("ink", Color::hex(0x201a18)),
    ("fire", FIRE),
    ("ember", EMBER),
    ("spark", SPARK),
];

/// The numbers that some text starts with, and zeros for any that it lacks.
pub fn numbers<const N: usize>(text: &str) -> [f32; N] {
    let mut words = text.split(' ');
    [(); N].map(|()| words.next().and_then(|word| word.parse().ok()).unwrap_or(0.0))
}

/// Draws one line. What its words set lasts to the end of that line.
pub struct Pen<'a> {
    mesh: &'a mut Mesh,
    outfit: Outfit,
    frame: Affine3A,
    color: Color,
    finish: Finish,
}

impl<'a> Pen<'a> {
    pub fn new(mesh: &'a mut Mesh, outfit: Outfit, frame: Affine3A) -> Self {
        Self { mesh, outfit, frame, color: Color::WHITE, finish: Finish::Matte }
    }

    /// Gives back the first word that it does not know.
    pub fn draw<'l>(&mut self, line: &'l str) -> Result<(), &'l str> {
        let mut words = line.split(' ').peekable();
        while let Some(word) = words.next() {
            let mut values = Vec::new();
            while let Some(value) = words.peek().and_then(|word| word.parse::<f32>().ok()) {
                values.push(value);
                words.next();
            }
            self.obey(word, &values).ok_or(word)?;
        }
        Ok(())
    }

    fn obey(&mut self, word: &str, values: &[f32]) -> Option<()> {
        match (word, values) {
            ("glow", []) => self.finish = Finish::Glow,
            ("at", &[x, y, z, ref angles @ ..]) => {
                let [pitch, yaw, roll] =
                    [0, 1, 2].map(|i| angles.get(i).map_or(0.0, |it| it.to_radians()));
                let turn = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
                self.frame *= Affine3A::from_rotation_translation(turn, Vec3::new(x, y, z));
            }
            ("scale", &[x, y, z]) => self.frame *= Affine3A::from_scale(Vec3::new(x, y, z) / 100.0),
            ("lathe", &[sides, ref profile @ ..]) => self.lathe(sides, None, profile),
            ("shell", &[sides, gap, ref profile @ ..]) => self.lathe(sides, Some(gap), profile),
            ("teeth", &[count, radius, length]) => self.teeth(count, radius, length),
            ("plate", &[thickness, ref outline @ ..]) => self.plate(thickness, outline),
            ("rod", [_, _, _, _, _, _, _, _, ..]) => self.rod(values.as_chunks().0),
            ("box", &[left, low, back, right, high, front]) => {
                let outline = [left, low, right, low, right, high, left, high];
                let middle = Affine3A::from_translation(Vec3::Z * (back + front) / 2.0);
                self.within(middle, &|pen| pen.plate(front - back, &outline));
            }
            ("ball", &[x, y, z, radius]) => {
                let profile = [0.0, -1.0, 0.9, -0.5, 0.9, 0.5, 0.0, 1.0].map(|it| it * radius);
                let sides = if radius > 8.0 { 8.0 } else { 5.0 };
                let centre = Affine3A::from_translation(Vec3::new(x, y, z));
                self.within(centre, &|pen| pen.lathe(sides, None, &profile));
            }
            (_, [] | [_]) => {
                self.color = self.paint(word)?.shaded(values.first().map_or(1.0, |it| it / 100.0));
                if self.finish != Finish::Glow {
                    self.finish = if word == "side" { Finish::Livery } else { Finish::Matte };
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn paint(&self, word: &str) -> Option<Color> {
        let slots = [("cloth", Slot::Cloth), ("skin", Slot::Skin), ("hair", Slot::Hair)];
        let Some(&(_, slot)) = slots.iter().find(|it| it.0 == word) else {
            return PAINTS.iter().find(|it| it.0 == word).map(|it| it.1);
        };
        let rgb = self.outfit.note(slot, "rgb").or_else(|| slot.parts().nth(1)?.note("rgb"))?;
        Some(Color((Vec3::from(numbers(rgb)) / 255.0).extend(1.0)))
    }

    fn within(&mut self, frame: Affine3A, draw: &dyn Fn(&mut Self)) {
        let before = self.frame;
        self.frame *= frame;
        draw(self);
        self.frame = before;
    }

    /// A convex polygon, of which some corners may be the same point.
    fn facet(&mut self, points: &[Vec3], shade: f32) {
        let color = self.color.shaded(shade);
        let mut corners: Vec<_> =
            points.iter().map(|&it| (self.frame.transform_point3(it), color)).collect();
        corners.dedup();
        if corners.first() == corners.last() {
            corners.pop();
        }
        if self.frame.matrix3.determinant() < 0.0 {
            corners.reverse();
        }
        if corners.len() > 2 {
            self.mesh.finished(self.finish, |mesh| mesh.shaded(&corners));
        }
    }

    /// Spins pairs of a radius and a height, from the bottom up, with the first facet to the front.
    /// With a `gap` it has an inside too, and lacks the facets that are nearer than that to the first.
    fn lathe(&mut self, sides: f32, gap: Option<f32>, profile: &[f32]) {
        for pair in profile.as_chunks::<2>().0.windows(2) {
            for side in (0..sides as u8).map(f32::from) {
                if gap.is_some_and(|gap| side.min(sides - side) < gap) {
                    continue;
                }
                let [a, b, c, d] = [(0, -0.5), (0, 0.5), (1, 0.5), (1, -0.5)]
                    .map(|(ring, step)| on_ring((side + step) / sides, pair[ring]));
                self.facet(&[a, b, c, d], 1.0);
                if gap.is_some() {
                    self.facet(&[d, c, b, a], 0.6);
                }
            }
        }
    }

    /// A ring of points, which hang down if `length` is below zero.
    fn teeth(&mut self, count: f32, radius: f32, length: f32) {
        for tooth in (0..count as u8).map(f32::from) {
            let [a, b, c] = [(-0.5, 0.0), (0.5, 0.0), (0.0, length)]
                .map(|(step, y)| on_ring((tooth + step) / count, [radius + y.abs() / 8.0, y]));
            self.facet(&[a, b, c], 1.0);
            self.facet(&[c, b, a], 1.0);
        }
    }

    /// A convex outline in `x` and `y`. With no thickness, it has only a front.
    fn plate(&mut self, thickness: f32, outline: &[f32]) {
        let mut outline: Vec<Vec2> = outline.chunks_exact(2).map(Vec2::from_slice).collect();
        if (outline[1] - outline[0]).perp_dot(outline[2] - outline[0]) < 0.0 {
            outline.reverse();
        }
        let level = |z: f32| Vec::from_iter(outline.iter().map(|it| it.extend(z)));
        let (front, mut back) = (level(thickness / 2.0), level(-thickness / 2.0));
        self.facet(&front, 1.0);
        // The rim of a thin one is too fine to see.
        for (i, next) in (0..front.len()).map(|i| (i, (i + 1) % front.len())) {
            if thickness > 2.0 {
                self.facet(&[back[i], back[next], front[next], front[i]], 0.92);
            }
        }
        if thickness > 0.0 {
            back.reverse();
            self.facet(&back, 0.92);
        }
    }

    /// A tube through points, each with a radius.
    fn rod(&mut self, points: &[[f32; 4]]) {
        let sides = if points.iter().any(|it| it[3] > 5.5) { 6 } else { 4 };
        let centre = |i: usize| Vec3::from_slice(&points[i.min(points.len() - 1)]);
        let (mut turn, mut rings) = (Quat::from_rotation_y(PI / 4.0), Vec::<Vec<Vec3>>::new());
        for (i, point) in points.iter().enumerate() {
            let way = (centre(i + 1) - centre(i.saturating_sub(1))).normalize();
            turn = Quat::from_rotation_arc(turn * Vec3::Y, way) * turn;
            let corner = |it| centre(i) + turn * on_ring(it as f32 / sides as f32, [point[3], 0.0]);
            rings.push((0..sides).map(corner).collect());
        }
        for pair in rings.windows(2) {
            for (i, next) in (0..sides).map(|i| (i, (i + 1) % sides)) {
                self.facet(&[pair[0][i], pair[0][next], pair[1][next], pair[1][i]], 1.0);
            }
        }
        rings[0].reverse();
        self.facet(&rings[0], 1.0);
        self.facet(&rings[points.len() - 1], 1.0);
    }
}

/// The point that is `share` of the way round from the front.
fn on_ring(share: f32, [radius, y]: [f32; 2]) -> Vec3 {
    let (x, z) = (TAU * share).sin_cos();
    Vec3::new(x * radius, y, z * radius)
}
