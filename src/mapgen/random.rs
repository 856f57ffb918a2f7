//! Seeded choices, and smooth noise.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::spot::{HEX, Spot};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Both ends included. Scaled here, because `rand` may change how it samples a range.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        let count = u64::from(least.abs_diff(most)) + 1;
        least + (((self.0.next_u64() >> 32) * count) >> 32) as i32
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    pub fn sign(&mut self) -> i32 {
        2 * self.between(0, 1) - 1
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i32 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// One of some words that have spaces between them.
    pub fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(words.split(' ')))
    }

    /// Noise whose humps are about `hexes` across.
    pub fn noise(&mut self, hexes: i32) -> Noise {
        let cell = hexes * HEX;
        let shift = Spot::new(self.between(0, cell), self.between(0, cell));
        Noise { seed: self.0.next_u64(), cell, shift }
    }
}

pub struct Noise {
    seed: u64,
    cell: i32,
    shift: Spot,
}

impl Noise {
    /// From -1000 to 1000, and the same at a spot as at its twin.
    pub fn at(&self, Spot { along, across }: Spot) -> i32 {
        let Spot { along: x, across: y } = self.shift;
        self.lopsided(x + along, y + across) + self.lopsided(x - along, y - across) - 1000
    }

    fn lopsided(&self, x: i32, y: i32) -> i32 {
        let eased = |at: i32| {
            let share = at.rem_euclid(self.cell) * 256 / self.cell;
            share * share * (768 - 2 * share) / 65536
        };
        let blend = |from: i32, to: i32, share: i32| from + (to - from) * share / 256;
        let (column, row) = (x.div_euclid(self.cell), y.div_euclid(self.cell));
        let in_row = |row| blend(self.knot(column, row), self.knot(column + 1, row), eased(x));
        blend(in_row(row), in_row(row + 1), eased(y))
    }

    fn knot(&self, column: i32, row: i32) -> i32 {
        let place = (u64::from(column as u32) << 32) | u64::from(row as u32);
        Random::new(self.seed ^ place).between(0, 1000)
    }
}
