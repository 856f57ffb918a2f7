//! The shadow of everything that can stand in a near sextant, as a bit for each face that it hides.
//!
//! They depend on geometry alone, and are found by following the very lines that a ray follows.

use std::sync::OnceLock;

use super::sextant::{Thing, places_within};
use crate::board::ray::EYE;
use crate::grid::{Direction, Face};

/// The most rings that fit in a word.
pub(super) const FARTHEST: u32 = 10;
/// Viewers and targets must stand lower than this.
pub(super) const LEVELS: usize = 16;
/// A face, three borders and two corners.
const CASTERS_A_PLACE: usize = 6;

/// The ring and the place along it that each bit stands for.
pub(super) const PLACES: [[u16; 2]; 64] = {
    let (mut places, mut bit) = ([[1, 0]; 64], 1);
    while bit < 64 {
        let [ring, place] = places[bit - 1];
        places[bit] = if place < ring { [ring, place + 1] } else { [ring + 1, 0] };
        bit += 1;
    }
    places
};

/// The faces that the sextant owns: all but the last of each ring.
pub(super) const OWNED: u64 = {
    let (mut owned, mut bit) = (0, 0);
    while bit < 64 {
        owned |= ((PLACES[bit][1] < PLACES[bit][0]) as u64) << bit;
        bit += 1;
    }
    owned
};

/// What is hidden from a line moved a hair to the left, and from one moved a hair to the right.
pub(super) type Shadow = [u64; 2];

/// The shadows that fall on targets of one height.
pub(super) struct Masks {
    /// In levels above the viewer's feet. The first hides nothing, and the last all that it can.
    tops: [i32; 2],
    /// By caster, and then by top.
    shadows: Vec<Shadow>,
}

/// The number of a face as a caster, or of a thing that it casts for.
#[inline(always)]
pub(super) fn caster(bit: usize, thing: Option<Thing>) -> usize {
    CASTERS_A_PLACE * bit
        + match thing {
            None => 0,
            Some(Thing::Border(turn)) => turn - 1,
            Some(Thing::Corner(turn)) => turn + 2,
        }
}

/// The masks are worked out for the sextant that runs from north of this face.
const VIEWER: Face = Face::new(0, 0);

fn bit_of(face: Face) -> usize {
    places_within(VIEWER.distance(face) as usize - 1) + face.x as usize
}

impl Masks {
    /// For targets that stand `rise` levels above the viewer.
    #[inline]
    pub fn for_rise(rise: i32) -> &'static Self {
        static KEPT: [OnceLock<Masks>; 2 * LEVELS] = [const { OnceLock::new() }; _];
        KEPT[(rise + LEVELS as i32) as usize].get_or_init(|| Self::new(rise))
    }

    /// Adds to a shadow those of some casters, each with its top in levels above the viewer's feet.
    #[inline(always)]
    pub fn cast(&self, shadow: Shadow, casters: impl Iterator<Item = (usize, i32)>) -> Shadow {
        casters.fold(shadow, |[left, right], (caster, top)| {
            let more = self.shadows[self.index(caster, top)];
            [left | more[0], right | more[1]]
        })
    }

    #[inline(always)]
    fn index(&self, caster: usize, top: i32) -> usize {
        let [least, greatest] = self.tops;
        caster * (greatest - least + 1) as usize + (top.max(least).min(greatest) - least) as usize
    }

    fn new(rise: i32) -> Self {
        let mut masks = Self { tops: [rise.min(0) + 1, rise.max(0) + 2], shadows: Vec::new() };
        masks.shadows = vec![[0; 2]; masks.index(caster(PLACES.len(), None), i32::MIN)];
        for (bit, [ring, place]) in PLACES.into_iter().enumerate().filter(|it| it.1[1] < it.1[0]) {
            let target = VIEWER.stride(Direction::N, ring.into());
            let target = target.stride(Direction::SE, place.into());
            for side in 0..2 {
                for crossing in VIEWER.crossings(target, side == 0) {
                    let (part, whole) = crossing.along();
                    let is_below =
                        |&top: &i32| i64::from(2 * rise) * part < i64::from(2 * top - EYE) * whole;
                    let met = casters_met(
                        crossing.leaving(VIEWER),
                        crossing.way,
                        crossing.grazes(),
                        target,
                    );
                    for top in (masks.tops[0]..=masks.tops[1]).filter(is_below) {
                        for caster in met.into_iter().flatten() {
                            let index = masks.index(caster, top);
                            masks.shadows[index][side] |= 1 << bit;
                        }
                    }
                }
            }
        }
        masks
    }
}

/// What a line meets as it leaves a face: the faces on either side, the border, and perhaps a corner.
fn casters_met(
    leaving: Face,
    way: Direction,
    grazed: Option<usize>,
    target: Face,
) -> [Option<usize>; 4] {
    let into = leaving.neighbor(way);
    let [behind, ahead] = [leaving, into]
        .map(|face| (face != VIEWER && face != target).then(|| caster(bit_of(face), None)));
    let border = match way as usize {
        turn @ 2..5 => caster(bit_of(leaving), Some(Thing::Border(turn))),
        turn => caster(bit_of(into), Some(Thing::Border((turn + 3) % 6))),
    };
    let corner = grazed.map(|corner| leaving.corners()[corner]).and_then(|vertex| {
        let mut names = vertex.touches().into_iter().flat_map(|face| [(face, 2), (face, 3)]);
        let (face, turn) = names.find(|&(face, turn)| face.corners()[turn] == vertex)?;
        Some(caster(bit_of(face), Some(Thing::Corner(turn))))
    });
    [behind, ahead, Some(border), corner]
}
