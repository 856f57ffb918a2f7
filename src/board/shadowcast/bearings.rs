//! The exact bearings in one sextant, put in order once so that a shadow is a range of numbers.
//!
//! Face `i` of ring `r` lies on the bearing `i/r`, from 0 up to 1. Each such bearing has two
//! slots: a hair before it, and a hair after. No other line of sight is ever asked about.

use std::borrow::Cow;
use std::sync::OnceLock;

/// A face's corners, in thirds of a ring and thirds of a place along it, clockwise from the one
/// that ends its outermost border.
pub(super) const CORNERS: [(i64, i64); 6] = [(2, 1), (1, 2), (-1, 1), (-2, -1), (-1, -2), (1, -1)];
const KEPT_RADII: [u32; 4] = [12, 16, 32, 64];

/// One face of the sextant. A bearing is told by the number of slots before it, which is odd if a
/// centre lies on it.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// Its ring, and its place along that.
    pub at: [u16; 2],
    pub centre: u32,
    /// The least and the greatest bearing of its corners.
    pub span: [u32; 2],
}

#[derive(Clone)]
pub(super) struct Bearings {
    pub slots: usize,
    /// Ring by ring from 1.
    pub outlines: Vec<Outline>,
    /// The bearings of each one's corners.
    pub corners: Vec<[u32; 6]>,
}

impl Bearings {
    /// The table grows with the square of the radius. This is past any that a map file can need.
    pub const FARTHEST: u32 = 1024;

    pub fn up_to(radius: u32) -> Cow<'static, Self> {
        static KEPT: [OnceLock<Bearings>; KEPT_RADII.len()] = [const { OnceLock::new() }; _];
        match KEPT_RADII.iter().position(|&kept| kept >= radius) {
            Some(index) => Cow::Borrowed(KEPT[index].get_or_init(|| Self::new(KEPT_RADII[index]))),
            None => Cow::Owned(Self::new(radius)),
        }
    }

    fn new(radius: u32) -> Self {
        let faces =
            || (1..=i64::from(radius)).flat_map(|ring| (0..=ring).map(move |place| (ring, place)));
        let order = |a: &(i64, i64), b: &(i64, i64)| (a.1 * b.0).cmp(&(b.1 * a.0));
        let mut centres: Vec<(i64, i64)> = faces().filter(|(ring, place)| place < ring).collect();
        centres.sort_unstable_by(order);
        centres.dedup_by(|a, b| order(a, b).is_eq());
        let rank = |point: (i64, i64)| match centres.binary_search_by(|it| order(it, &point)) {
            Ok(index) => 2 * index as u32 + 1,
            Err(index) => 2 * index as u32,
        };
        let around = |(ring, place): (i64, i64)| {
            CORNERS.map(|(out, along)| rank((3 * ring + out, 3 * place + along)))
        };
        let corners: Vec<[u32; 6]> = faces().map(around).collect();
        let outline = |((ring, place), corners): ((i64, i64), &[u32; 6])| {
            let span =
                corners.iter().fold([u32::MAX, 0], |[low, high], &it| [low.min(it), high.max(it)]);
            Outline { at: [ring as u16, place as u16], centre: rank((ring, place)), span }
        };
        let outlines = faces().zip(&corners).map(outline).collect();
        Self { slots: 2 * centres.len(), outlines, corners }
    }
}
