//! Drawing lots. Each occasion has its own dice, so no choice shifts the draws of another.

use crate::formats::versioned::digest;
use crate::mapgen::Random;

pub(super) struct Lots(Random);

/// The seed of one occasion of a run, such as "the battle at this stop".
pub(super) fn seed_for(seed: u64, occasion: &str, place: &[usize]) -> u64 {
    digest(&[&format!("{seed} {occasion} {place:?}")])
}

impl Lots {
    pub fn new(seed: u64, occasion: &str, place: &[usize]) -> Self {
        Self(Random::new(seed_for(seed, occasion, place)))
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.0.index(length)
    }

    /// `count` of the items. None comes twice until all have come once.
    pub fn deal<'a, T>(
        &mut self,
        items: &'a [T],
        count: usize,
    ) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let order = self.order(items.len());
        order.into_iter().cycle().take(count).map(|index| &items[index])
    }

    pub fn shuffled<'a, T>(&mut self, items: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.deal(items, items.len())
    }

    /// The numbers below `length`, shuffled.
    pub fn order(&mut self, length: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..length);
        for last in (1..length).rev() {
            order.swap(last, self.index(last + 1));
        }
        order
    }
}
