//! The little drawings of `assets/sketches.txt`. Each is made into pixels once for each size.

use std::sync::LazyLock;

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::lines::smoothed;
use crate::gfx::{Painter, Rect};
use crate::scene::Color;

pub const INK: Color = Color::hex(0x3a2816);
/// The room that is left round a drawing for its outline, in its own units.
const RIM: f32 = 1.5;

struct Shape {
    paint: &'static str,
    points: Vec<Vec2>,
}

static SKETCHES: LazyLock<Vec<(&str, Vec<Shape>)>> =
    LazyLock::new(|| parse(include_str!("../../../assets/sketches.txt")));

/// One drawing, standing somewhere.
#[derive(Clone, Copy)]
pub struct Sketch {
    index: usize,
    pub rect: Rect,
    scale: f32,
    /// Of leaves, and of the ground.
    colors: [u32; 2],
}

fn parse(text: &'static str) -> Vec<(&'static str, Vec<Shape>)> {
    let mut sketches: Vec<(&str, Vec<Shape>)> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let words = Vec::from_iter(line.split_whitespace());
        let numbers = |word: &&str| {
            let mut numbers = word.split(',').map(str::parse::<f32>);
            let [x, y, z] = [(); 3].map(|()| numbers.next().and_then(Result::ok));
            Some(Vec3::new(x?, -y?, z.unwrap_or(0.0)))
        };
        let given = Vec::from_iter(words.iter().filter_map(numbers));
        let points = Vec::from_iter(given.iter().map(|it| it.truncate()));
        let shapes = match (&words[..], &given[..]) {
            (&[name], _) => {
                sketches.push((name, Vec::new()));
                continue;
            }
            (&["with", name, _], &[at]) => {
                let other = sketches.iter().filter(|it| it.0 == name).flat_map(|it| &it.1);
                let moved = |point: &Vec2| at.truncate() + *point * at.z / 100.0;
                let copy =
                    |it: &Shape| Shape { points: it.points.iter().map(moved).collect(), ..*it };
                other.map(copy).collect()
            }
            (&[paint, ..], &[disc]) => {
                vec![Shape { paint, points: Painter::regular(disc.truncate(), disc.z, 16) }]
            }
            (&[paint, "round", ..], _) => {
                vec![Shape { paint, points: smoothed(points, !is_line(paint)) }]
            }
            (&[paint, ..], _) => vec![Shape { paint, points }],
            ([], _) => continue,
        };
        if let Some(last) = sketches.last_mut() {
            last.1.extend(shapes);
        }
    }
    sketches
}

fn is_line(paint: &str) -> bool {
    matches!(paint, "ink" | "faint")
}

/// What a shape is filled with, and how dark its outline is.
fn paint(name: &str, [leaf, ground]: [Color; 2]) -> Option<(Color, f32)> {
    let clear = INK.faded(0.0);
    let outlined = |rgb| (Color::hex(rgb), 0.9);
    Some(match name {
        "ink" => (clear, 0.9),
        "faint" | "ring" => (clear, 0.5),
        "shade" => (Color::hex(0x2a2038).faded(0.24), 0.0),
        "shine" => (Color::hex(0xfffdf2), 0.0),
        "leaf" => (leaf, 0.8),
        "hill" => (ground.mixed(Color::hex(0x9aa050), 0.38), 0.0),
        "crag" => (ground.mixed(Color::hex(0xb3a898), 0.6), 0.0),
        "berry" => (Color::hex(0x9c3f52), 0.0),
        "gold" => (Color::hex(0xffd54a), 0.0),
        "fire" => (Color::hex(0xf2681c), 0.45),
        "water" => (Color::hex(0x7fb0b4), 0.6),
        "corn" => (Color::hex(0xe6c873), 0.7),
        "wood" => outlined(0x6b4a2c),
        "stone" => outlined(0xd8cdb6),
        "cloth" => outlined(0xf7edd2),
        "roof" => outlined(0xb9573a),
        "red" => outlined(0xc2382b),
        "dark" => outlined(0x3a2c22),
        _ => return None,
    })
}

fn bounds<'a>(points: impl Iterator<Item = &'a Vec2>) -> Rect {
    let (low, high) =
        points.fold((Vec2::MAX, Vec2::MIN), |(low, high), &it| (low.min(it), high.max(it)));
    Rect::spanning(low, high).inset(-RIM)
}

fn extent(shapes: &[Shape]) -> Rect {
    bounds(shapes.iter().flat_map(|it| &it.points))
}

impl Shape {
    /// How far a point is from its edge: less than 0 inside it.
    fn distance(&self, point: Vec2) -> f32 {
        let (count, is_open) = (self.points.len(), is_line(self.paint));
        let (mut nearest, mut is_inside) = (f32::MAX, false);
        for index in 0..count - usize::from(is_open) {
            let (a, b) = (self.points[index] - point, self.points[(index + 1) % count] - point);
            let share = (-a.dot(b - a) / a.distance_squared(b).max(1e-6)).clamp(0.0, 1.0);
            nearest = nearest.min(a.lerp(b, share).length_squared());
            is_inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > a.y);
        }
        if is_inside && !is_open { -nearest.sqrt() } else { nearest.sqrt() }
    }
}

fn pixels(shapes: &[Shape], colors: [Color; 2], size: UVec2) -> Vec<u8> {
    let whole = extent(shapes);
    let zoom = size.as_vec2() / whole.size;
    let pen = (0.48 * zoom.x).clamp(0.4, 1.3);
    // With their alpha multiplied in.
    let mut texels = vec![Vec4::ZERO; size.element_product() as usize];
    for shape in shapes {
        let Some((fill, line)) = paint(shape.paint, colors) else { continue };
        let part = bounds(shape.points.iter());
        let [low, high] = [part.min, part.max()].map(|it| (it - whole.min) * zoom);
        let (low, high) = (low.as_uvec2(), high.ceil().as_uvec2().min(size));
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let point = whole.min + (UVec2::new(x, y).as_vec2() + 0.5) / zoom;
            let away = shape.distance(point) * zoom.x;
            // High ground melts into the land at its foot.
            let is_rooted = matches!(shape.paint, "hill" | "crag" | "shade");
            let foot = if is_rooted { (-point.y / 3.0).clamp(0.0, 1.0) } else { 1.0 };
            let coats = [(fill, (0.5 - away).min(foot)), (INK.faded(line), pen + 0.5 - away.abs())];
            for (color, cover) in coats {
                let texel = &mut texels[(y * size.x + x) as usize];
                *texel = texel.lerp(color.0.with_w(1.0), color.0.w * cover.clamp(0.0, 1.0));
            }
        }
    }
    let straight = |it: Vec4| Color((it / it.w.max(1e-4)).with_w(it.w)).bytes();
    texels.into_iter().flat_map(straight).collect()
}

impl Sketch {
    pub fn new(name: &str, foot: Vec2, scale: f32, colors: [u32; 2]) -> Option<Self> {
        let index = SKETCHES.iter().position(|it| it.0 == name)?;
        let shapes = &SKETCHES[index].1;
        // A colour that it has no use for must not make another picture of it.
        let uses = |paints: &[&str]| u32::from(shapes.iter().any(|it| paints.contains(&it.paint)));
        let colors = [colors[0] * uses(&["leaf"]), colors[1] * uses(&["hill", "crag"])];
        let Rect { min, size } = extent(shapes);
        Some(Self {
            index,
            rect: Rect { min: foot + min * scale, size: size * scale },
            scale,
            colors,
        })
    }

    pub fn draw(self, painter: &mut Painter, opacity: f32) {
        let Self { index, rect, scale, colors } = self;
        let draw = move |size| pixels(&SKETCHES[index].1, colors.map(Color::hex), size);
        painter.picture(rect, (index, scale.to_bits(), colors), Color::WHITE.faded(opacity), draw);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Kind, Site};

    #[test]
    fn every_site_is_drawn_and_every_shape_has_a_paint() {
        for (id, _) in Site::ids() {
            assert!(Sketch::new(id, Vec2::ZERO, 1.0, [0; 2]).is_some(), "{id}");
        }
        for (name, shapes) in SKETCHES.iter() {
            let is_sound = |it: &Shape| paint(it.paint, [INK; 2]).is_some() && it.points.len() > 1;
            assert!(!shapes.is_empty() && shapes.iter().all(is_sound), "{name}");
        }
    }

    #[test]
    fn a_shape_is_filled_inside_its_outline_and_clear_outside() {
        let square = &parse("Square\n leaf 0,0 10,0 10,10 0,10")[0].1;
        let texels = pixels(square, [Color::hex(0x00ff00); 2], UVec2::splat(26));
        let at = |x: usize, y: usize| &texels[4 * (26 * y + x)..][..4];
        assert_eq!((at(13, 13), at(0, 13)[3]), (&[0, 255, 0, 255][..], 0));
        assert!(at(3, 13)[1] < 128 && at(3, 13)[3] > 200, "{:?}", at(3, 13));
    }
}
