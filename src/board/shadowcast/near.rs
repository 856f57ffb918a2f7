//! The scan for a sextant that fits in a word: for each height, what stands there and is not in
//! the shadow of any blocker.

use super::masks::{LEVELS, Masks, OWNED, PLACES, Shadow, caster};
use super::sextant::{Sextant, Viewpoint, places_within};
use crate::board::cells::{ENDLESS, bits};
use crate::board::ray::EYE;
use crate::board::terrain::Terrain;
use crate::grid::{Direction, Face};

/// A bit for each of the sextant's places.
#[derive(Default)]
struct Survey {
    by_height: [u64; LEVELS],
    gaps: u64,
    /// Those that rise above the lowest that an eye can be.
    tall: u64,
    with_things: u64,
}

impl Survey {
    /// Most of the time goes here, so it has no branch.
    #[inline(never)]
    fn of(sextant: &Sextant, places: &[[u16; 2]]) -> Self {
        let (mut survey, mut bit) = (Self::default(), 1 << (places.len() - 1));
        for &at in places.iter().rev() {
            let cell = sextant.cell(at);
            survey.by_height[usize::from(cell.height) % LEVELS] |= bit;
            survey.gaps = 2 * survey.gaps + u64::from(cell.terrain == Terrain::Gap);
            survey.tall = 2 * survey.tall + u64::from(2 * i32::from(cell.top) > EYE);
            survey.with_things =
                2 * survey.with_things + u64::from(cell.blockers & sextant.facing != 0);
            bit >>= 1;
        }
        survey
    }
}

/// `radius` is at least 1.
pub(super) fn scan(viewpoint: Viewpoint, radius: usize, seen: &mut Vec<Face>) {
    // The last face of the last ring is neither the sextant's own nor in front of any that is.
    let places = &PLACES[..places_within(radius) - 1];
    let level = i32::from(viewpoint.level);
    // Each is a caster's number, and its top in levels above the viewer's feet.
    let mut blockers: Vec<(usize, i32)> = Vec::with_capacity(PLACES.len());
    for first in Direction::ALL {
        let sextant = viewpoint.sextant(first);
        let Survey { by_height, gaps, tall, with_things } = Survey::of(&sextant, places);
        blockers.clear();
        for bit in bits(tall & !gaps) {
            blockers.push((caster(bit, None), i32::from(sextant.cell(PLACES[bit]).top) - level));
        }
        for bit in bits(with_things) {
            sextant.find_things(PLACES[bit], |thing, top| {
                blockers.push((caster(bit, Some(thing)), i32::from(top) - level));
            });
        }
        // A tall gap is off the board, and its shadow is the same at every height.
        let rim = bits(tall & gaps).map(|bit| (caster(bit, None), ENDLESS.into()));
        let beyond_rim = Masks::for_rise(0).cast([0; 2], rim);
        let mut visible = 0;
        for (height, &faces) in (0..).zip(&by_height[..=viewpoint.cells.highest.into()]) {
            let targets = faces & OWNED & !gaps;
            if targets != 0 {
                let [left, right]: Shadow =
                    Masks::for_rise(height - level).cast(beyond_rim, blockers.iter().copied());
                // One clear side is enough.
                visible |= targets & !(left & right);
            }
        }
        sextant.add_faces(seen, visible, |bit| PLACES[bit]);
    }
}
