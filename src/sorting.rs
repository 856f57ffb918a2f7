//! Putting things in order, with the standard sort compiled once. `slice::sort_by_key` compiles it
//! afresh for every call, and so does collecting into a `BTreeMap`: some 60 kB of the web build.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

pub trait Gathering: Iterator + Sized {
    /// `collect`, by inserting one at a time.
    fn gather<C: Default + Extend<Self::Item> + IntoIterator<Item = Self::Item>>(self) -> C {
        let mut all = C::default();
        all.extend(self);
        all
    }
}

impl<I: Iterator> Gathering for I {}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (a, b) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that put `count` things in order, given a way to compare them by their first places.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    // Each cycle of the permutation is walked once; a place that is settled is its own source.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for length in 0..200 {
            let items: Vec<(u8, usize)> =
                (0..length).map(|place| (random.random_range(0..9), place)).collect();
            let [mut standard, mut by_key, mut by_comparing] = [(); 3].map(|()| items.clone());
            standard.sort_by_key(|it| it.0);
            by_key.order_by_key(|it| it.0);
            by_comparing.order_by(|a, b| a.0.cmp(&b.0));
            assert!(by_key == standard && by_comparing == standard);
        }
    }
}
