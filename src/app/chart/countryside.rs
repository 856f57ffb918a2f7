//! The wash of each landscape, and the woods and hills that are strewn over it.

use glam::Vec2;

use super::lines::noise;
use super::sketches::Sketch;
use crate::gfx::{Painter, Rect};
use crate::grid::Face;
use crate::model::Landscape;
use crate::scene::{Color, Scatter};
use crate::ui::theme::PARCHMENT;

/// The side of the squares by which room is claimed, in points.
const CELL: f32 = 4.0;

struct Country {
    wash: u32,
    trees: [(&'static str, u32); 2],
    /// What takes up much room: often, and now and then.
    features: [&'static str; 2],
    litter: &'static str,
    /// How much of it the trees cover, and the features, in percent.
    shares: [u8; 2],
}

fn country(landscape: Landscape) -> Country {
    let (wash, trees, features, litter, shares) = match landscape {
        Landscape::Meadow => {
            (0xb9cc80, [("Oak", 0x6f9f4c), ("Oak", 0x8db255)], ["Hill", "Field"], "Tuft", [42, 34])
        }
        Landscape::Orchard => (
            0xdcc476,
            [("FruitTree", 0xe0b23e), ("Oak", 0xd0823a)],
            ["Field", "Hill"],
            "Tuft",
            [52, 30],
        ),
        Landscape::Vineyard => (
            0xe0c080,
            [("Vines", 0x86a24c), ("Cypress", 0x4a7448)],
            ["Hill", "Hill"],
            "Tuft",
            [44, 48],
        ),
        Landscape::Moor => (
            0xb9ae9c,
            [("Pine", 0x4f7a5c), ("Pine", 0x648a5e)],
            ["Hill", "Crag"],
            "Heather",
            [38, 50],
        ),
        Landscape::Fen => {
            (0x8fa48a, [("Willow", 0x66805a), ("DeadTree", 0)], ["Pool", "Pool"], "Reeds", [30, 50])
        }
        Landscape::Snow => {
            (0xe4eaee, [("Pine", 0x4a7566), ("Pine", 0x9dbab4)], ["Peak", "Peak"], "Tuft", [36, 80])
        }
        Landscape::Desert => (
            0xf0cc88,
            [("Palm", 0x6fa04c), ("Palm", 0x8aa84e)],
            ["Mesa", "Hill"],
            "Ripple",
            [20, 42],
        ),
        Landscape::Keep => {
            (0xb8ab7c, [("Pine", 0x4c6c4c), ("DeadTree", 0)], ["Crag", "Hill"], "Tuft", [36, 46])
        }
        Landscape::Cavern => (
            0xa59cb4,
            [("Toadstool", 0x55b5a8), ("Toadstool", 0xb57ab0)],
            ["Crag", "Cave"],
            "Heather",
            [30, 66],
        ),
    };
    Country { wash, trees, features, litter, shares }
}

/// The colours of a drawing that stands in a landscape.
pub fn colors(landscape: Landscape) -> [u32; 2] {
    let Country { wash, trees, .. } = country(landscape);
    [trees[0].1, wash]
}

/// A sheet that is being filled.
pub struct Countryside {
    rect: Rect,
    scale: f32,
    seed: u32,
    /// Each landscape holds the land that is nearest to it.
    hearts: Vec<(Vec2, Landscape)>,
    is_taken: Vec<bool>,
}

impl Countryside {
    pub fn new(rect: Rect, scale: f32, seed: u32, hearts: Vec<(Vec2, Landscape)>) -> Self {
        let cells = (rect.size / CELL).as_uvec2() + 1;
        Self { rect, scale, seed, hearts, is_taken: vec![false; cells.element_product() as usize] }
    }

    fn cells(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let last = (self.rect.size / CELL).as_uvec2();
        let [low, high] =
            [rect.min, rect.max()].map(|it| ((it - self.rect.min) / CELL).as_uvec2().min(last));
        (low.y..=high.y)
            .flat_map(move |y| (low.x..=high.x).map(move |x| (y * (last.x + 1) + x) as usize))
    }

    pub fn claim(&mut self, rect: Rect) {
        self.cells(rect).for_each(|cell| self.is_taken[cell] = true);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        rect.kept_in(self.rect) == rect && !self.cells(rect).any(|cell| self.is_taken[cell])
    }

    fn noise(&self, at: Vec2, span: f32, salt: u32) -> f32 {
        noise((at - self.rect.min) / (span * self.scale), self.seed.wrapping_add(salt))
    }

    /// How far each heart is, by a way so crooked that no border is straight.
    fn distances(&self, at: Vec2) -> impl Iterator<Item = (f32, Landscape)> {
        let at = at
            + (Vec2::from([1, 2].map(|salt| self.noise(at, 60.0, salt))) - 0.5) * 70.0 * self.scale;
        self.hearts.iter().map(move |&(heart, landscape)| (heart.distance(at), landscape))
    }

    pub fn landscape(&self, at: Vec2) -> Landscape {
        self.distances(at).min_by_key(|it| it.0 as u32).map(|it| it.1).unwrap_or_default()
    }

    /// Hexes of watercolour, each with its corners.
    pub fn wash(&self) -> Vec<([Vec2; 6], Color)> {
        let (radius, mut hexes) = (11.0 * self.scale.max(0.8), Vec::new());
        let step = Vec2::new(1.5, 3f32.sqrt()) * radius;
        let count = (self.rect.size / step).as_ivec2() + 2;
        let corners = Painter::regular(Vec2::ZERO, radius, 6);
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x, y))) {
            let at = self.rect.min + step * Vec2::new(x as f32, y as f32 - 0.5 * (x % 2) as f32);
            let (mut color, mut total) = (PARCHMENT, 0.0);
            for (distance, landscape) in self.distances(at) {
                let weight = (100.0 / (distance + 10.0)).powi(7);
                total += weight;
                color = color.mixed(Color::hex(country(landscape).wash), weight / total);
            }
            let thinness = 0.4 * self.noise(at, 46.0, 3);
            let color = Scatter::new(Face::new(x, y), self.seed)
                .tint(color.mixed(PARCHMENT, thinness), 0.014);
            let corner =
                |index: usize| (at + corners[index]).max(self.rect.min).min(self.rect.max());
            hexes.push((std::array::from_fn(corner), color));
        }
        hexes
    }

    /// Points about `step` apart, all over the sheet, each with a number from 0 to 1.
    fn strewn(&self, step: Vec2, salt: u32) -> Vec<(Vec2, f32)> {
        let step = step * self.scale;
        let count = (self.rect.size / step).as_ivec2() + 1;
        let point = |(x, y)| {
            let mut scatter = Scatter::new(Face::new(x, y), self.seed.wrapping_add(salt));
            let cell =
                Vec2::new(x as f32 + 0.5 * (y % 2) as f32, y as f32) + scatter.offset(0.0, 0.3);
            (self.rect.min + step * cell, scatter.between(0.0, 1.0))
        };
        (0..=count.y).flat_map(|y| (0..count.x).map(move |x| (x, y))).map(point).collect()
    }

    /// Fills the room that is left: first with features, then with woods, then with litter.
    pub fn dress(&mut self) -> Vec<Sketch> {
        let mut sketches = Vec::new();
        for (layer, step) in [(0, (40.0, 21.0)), (1, (13.0, 10.0)), (2, (25.0, 19.0))] {
            let before = sketches.len();
            for (at, luck) in self.strewn(step.into(), 10 + layer) {
                let Country { wash, trees, features, litter, shares } = country(self.landscape(at));
                let thickness = 100.0 * self.noise(at, 62.0, 20 + layer) + 14.0 * (luck - 0.5);
                let kind = usize::from((luck * 7.0).fract() > 0.68);
                let (name, leaf) = match layer {
                    0 if thickness < shares[1].into() => (features[kind], trees[0].1),
                    1 if thickness < shares[0].into() => trees[kind],
                    2 if luck < 0.6 => (litter, 0),
                    _ => continue,
                };
                let is_small = layer < 2 && (luck * 31.0).fract() < 0.5;
                let size = if is_small { 0.86 } else { 1.06 } * self.scale;
                let sketch = Sketch::new(name, at, size, [leaf, wash]);
                // Fields and pools lie flat, so nothing of their own layer may lie over them.
                let is_flat = matches!(name, "Field" | "Pool");
                let is_clear = |it: &Sketch| {
                    let inside = it.rect.inset(it.rect.size.min_element() * 0.16);
                    it.rect.kept_in(self.rect) == it.rect && self.is_free(inside)
                };
                if let Some(sketch) = sketch.filter(is_clear) {
                    sketches.push(sketch);
                    if is_flat {
                        self.claim(sketch.rect);
                    }
                }
            }
            for sketch in &sketches[before..] {
                self.claim(sketch.rect.inset(sketch.rect.size.min_element() * 0.24));
            }
        }
        sketches
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Kind;

    #[test]
    fn all_that_a_landscape_names_has_a_drawing() {
        for (_, landscape) in Landscape::ids() {
            let Country { trees, features, litter, .. } = country(landscape);
            for name in [trees[0].0, trees[1].0, features[0], features[1], litter] {
                assert!(Sketch::new(name, Vec2::ZERO, 1.0, [0; 2]).is_some(), "{name}");
            }
        }
    }
}
