//! Still pictures of models, drawn with no GPU: portraits, and maps in small.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::color::Color;
use super::mesh::{Finish, Mesh, MeshVertex};

const INK: Color = Color::hex(0x17110d);
/// Each pixel is the mean of this many samples, squared.
const SAMPLES: u32 = 2;

pub struct Picture {
    /// In samples.
    size: UVec2,
    /// How near to the eye each sample is, and its colour.
    samples: Vec<(f32, Color)>,
    /// From the models' frame to samples, with `z` toward the eye and in the models' own units.
    matrix: Mat4,
    sun: Vec3,
}

impl Picture {
    /// Of `size` pixels. `eye` turns the models to face `z`, and puts the middle of the picture at
    /// the origin; one of their units is then `zoom` pixels long.
    pub fn new(size: UVec2, eye: Mat4, zoom: f32) -> Self {
        let (size, zoom) = (size * SAMPLES, zoom * SAMPLES as f32);
        Self {
            size,
            samples: vec![(f32::MIN, INK.faded(0.0)); (size.x * size.y) as usize],
            matrix: Mat4::from_translation((size.as_vec2() / 2.0).extend(0.0))
                * Mat4::from_scale(Vec3::new(zoom, -zoom, 1.0))
                * eye,
            sun: eye.inverse().transform_vector3(Vec3::new(-0.5, 0.62, 0.6)),
        }
    }

    /// As the board is lit: a warm sun, and a cool sky.
    fn lit(&self, vertex: &MeshVertex, livery: Color) -> Color {
        let [paint, normal] = [vertex.color, vertex.normal].map(|it| Vec4::from(it.map(f32::from)));
        let (finish, facing) = (vertex.normal[3], (normal.xyz() - 128.0) / 127.0);
        let paint =
            paint / 255.0 * if finish == Finish::Livery as u8 { livery.0 } else { Vec4::ONE };
        let sky = Vec3::new(0.5, 0.47, 0.5).lerp(Vec3::new(0.6, 0.63, 0.74), facing.y * 0.5 + 0.5);
        let light = sky + Vec3::new(0.62, 0.54, 0.38) * facing.dot(self.sun).max(0.0);
        let light = if finish == Finish::Glow as u8 { Vec3::ONE } else { light };
        Color((paint.xyz() * light).min(Vec3::ONE).extend(1.0))
    }

    pub fn add(&mut self, mesh: &Mesh, livery: Color) {
        for batch in &mesh.batches {
            for indices in batch.indices.as_chunks::<3>().0 {
                let corners = indices.map(|index| &batch.vertices[usize::from(index)]);
                let points = corners.map(|it| self.matrix.transform_point3(it.position.into()));
                self.fill(points, self.lit(corners[0], livery));
            }
        }
    }

    fn fill(&mut self, [a, b, c]: [Vec3; 3], color: Color) {
        let area = (c - a).xy().perp_dot((b - a).xy());
        if area <= 0.0 {
            return;
        }
        let low = a.min(b).min(c).xy().round().as_uvec2();
        let high = a.max(b).max(c).xy().round().as_uvec2().min(self.size);
        // Each corner's share of a point, which is linear in the point's place.
        let across = Vec3::new(c.y - b.y, a.y - c.y, b.y - a.y) / area;
        let down = Vec3::new(b.x - c.x, c.x - a.x, a.x - b.x) / area;
        let heights = Vec3::new(a.z, b.z, c.z);
        for y in low.y..high.y {
            let start = Vec2::new(low.x as f32, y as f32) + 0.5 - a.xy();
            let mut shares = Vec3::X + across * start.x + down * start.y;
            for x in low.x..high.x {
                if shares.min_element() >= -1e-4 {
                    let sample = &mut self.samples[(y * self.size.x + x) as usize];
                    let nearness = shares.dot(heights);
                    if nearness > sample.0 {
                        *sample = (nearness, color);
                    }
                }
                shares += across;
            }
        }
    }

    /// Draws a line `width` pixels wide round whatever stands `step` nearer than what is behind it.
    pub fn ink(&mut self, width: f32, step: f32) {
        let (reach, row) = ((width * SAMPLES as f32).round() as usize, self.size.x as usize);
        for index in 0..self.samples.len() {
            let (x, here) = (index % row, self.samples[index].0);
            let around = [
                index - reach.min(x),
                index + reach.min(row - 1 - x),
                index.wrapping_sub(reach * row),
                index + reach * row,
            ];
            if around.iter().any(|&it| self.samples.get(it).is_some_and(|it| it.0 > here + step)) {
                let color = &mut self.samples[index].1;
                *color = Color(color.mixed(INK, 0.6).0.xyz().extend(1.0));
            }
        }
    }

    /// Red, green, blue and straight alpha, row by row from the top.
    pub fn pixels(&self) -> Vec<u8> {
        let (size, mut bytes) = (self.size / SAMPLES, Vec::new());
        for pixel in 0..size.x * size.y {
            let (x, y) = (pixel % size.x * SAMPLES, pixel / size.x * SAMPLES);
            let mut sum = Vec4::ZERO;
            for sample in 0..SAMPLES * SAMPLES {
                let index = (y + sample / SAMPLES) * self.size.x + x + sample % SAMPLES;
                let Color(color) = self.samples[index as usize].1;
                sum += color * color.w;
            }
            let opacity = sum.w / (SAMPLES * SAMPLES) as f32;
            bytes.extend(Color((sum.xyz() / sum.w.max(1.0)).extend(opacity)).bytes());
        }
        bytes
    }
}
