//! The screen in small squares, to keep track of which parts must be drawn again.

use glam::{IVec2, Vec2};

pub const TILE: i32 = 32;
/// Drawing one more area costs about as much as this many pixels.
const AREA_COST: i32 = 6 * TILE * TILE;
const MOST_AREAS: usize = 12;

/// A rectangle of pixels, counted from the top left. `max` is just outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn whole(size: IVec2) -> Self {
        Self { min: IVec2::ZERO, max: size }
    }

    /// All that a shape between two corners can touch, however it is rounded.
    pub fn spanning(low: Vec2, high: Vec2) -> Self {
        Self { min: (low - 1.0).as_ivec2(), max: (high + 2.0).as_ivec2() }
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    fn pixels(self) -> i32 {
        self.size().x * self.size().y
    }

    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

/// Folds a word into a digest, in which order matters.
pub fn fold(digest: u64, word: u64) -> u64 {
    (digest.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1)
}

pub fn fold_floats(digest: u64, floats: &[f32]) -> u64 {
    floats.iter().fold(digest, |digest, it| fold(digest, it.to_bits().into()))
}

/// A number for each tile: a digest of what is drawn on it, or a mere mark. It is 0 where blank.
#[derive(Clone, Default)]
pub struct Tiles {
    size: IVec2,
    across: usize,
    numbers: Vec<u64>,
}

impl Tiles {
    /// For a screen of `size` pixels.
    pub fn blank(size: IVec2) -> Self {
        let count = ((size + TILE - 1) / TILE).as_uvec2();
        Self { size, across: count.x as usize, numbers: vec![0; (count.x * count.y) as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn is_blank(&self) -> bool {
        self.numbers.iter().all(|&it| it == 0)
    }

    fn under(&mut self, area: Area) -> impl Iterator<Item = &mut u64> {
        let (min, max) = (area.min.max(IVec2::ZERO), area.max.min(self.size));
        let [low, high] = if min.cmplt(max).all() {
            [min / TILE, (max + TILE - 1) / TILE].map(|it| it.to_array().map(|it| it as usize))
        } else {
            [[0; 2]; 2]
        };
        let rows = self.numbers.chunks_mut(self.across.max(1)).take(high[1]).skip(low[1]);
        rows.flat_map(move |row| &mut row[low[0]..high[0]])
    }

    /// Notes that something with this digest is drawn over an area.
    pub fn stamp(&mut self, area: Area, digest: u64) {
        self.under(area).for_each(|it| *it = fold(*it, digest));
    }

    pub fn mark(&mut self, area: Area) {
        self.under(area).for_each(|it| *it = 1);
    }

    /// Marks the tiles on which two drawings differ.
    pub fn mark_differences(&mut self, one: &Self, other: &Self) {
        if one.size != other.size {
            return self.numbers.fill(1);
        }
        for (mark, pair) in self.numbers.iter_mut().zip(one.numbers.iter().zip(&other.numbers)) {
            *mark |= u64::from(pair.0 != pair.1);
        }
    }

    /// Takes out so many rows, from the first that has a mark.
    pub fn take_band(&mut self, rows: usize) -> Self {
        let mut band = Self::blank(self.size);
        if let Some(first) = self.numbers.iter().position(|&it| it != 0) {
            let end = ((first / self.across + rows) * self.across).min(self.numbers.len());
            band.numbers[..end].swap_with_slice(&mut self.numbers[..end]);
        }
        band
    }

    /// A few areas that cover every marked tile, and do not overlap.
    pub fn areas(&self) -> Vec<Area> {
        let mut areas = Vec::new();
        for (y, row) in self.numbers.chunks(self.across.max(1)).enumerate() {
            let mut min = IVec2::new(0, y as i32 * TILE);
            for stretch in row.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
                let max = min + IVec2::new(stretch.len() as i32, 1) * TILE;
                areas.extend((stretch[0] != 0).then_some(Area { min, max: max.min(self.size) }));
                min.x = max.x;
            }
        }
        let mut waste = AREA_COST;
        loop {
            areas = merged(areas, waste);
            if areas.len() <= MOST_AREAS {
                return areas;
            }
            waste *= 2;
        }
    }
}

/// Joins the areas that overlap, and those whose joining takes in no more than `waste` pixels.
fn merged(areas: Vec<Area>, waste: i32) -> Vec<Area> {
    let mut merged: Vec<Area> = Vec::new();
    for mut area in areas {
        while let Some(index) = merged.iter().position(|&other| {
            area.meets(other)
                || area.joined(other).pixels() - area.pixels() - other.pixels() <= waste
        }) {
            area = area.joined(merged.swap_remove(index));
        }
        merged.push(area);
    }
    merged
}
