//! The slope of the steepest shadow in each slot of a sextant.

use std::ops::Range;

const LANES: usize = 16;

/// Row `n` has its first `n` lanes set.
const FIRST: [[u8; LANES]; LANES + 1] = {
    let mut rows = [[0; LANES]; LANES + 1];
    let mut index = 0;
    while index < LANES * (LANES + 1) {
        rows[index / LANES][index % LANES] = if index % LANES < index / LANES { u8::MAX } else { 0 };
        index += 1;
    }
    rows
};

/// The slots, in blocks that the compiler raises with one instruction each; and how many there are.
pub(super) struct Shadows(Vec<[u8; LANES]>, usize);

#[inline(always)]
fn raise(block: &mut [u8; LANES], lanes: Range<usize>, slope: u8) {
    let (before, within, mut raised) = (FIRST[lanes.start], FIRST[lanes.end], *block);
    for i in 0..LANES {
        raised[i] = raised[i].max(slope & within[i] & !before[i]);
    }
    *block = raised;
}

impl Shadows {
    pub fn new(slots: usize) -> Self {
        Self(vec![[0; LANES]; slots / LANES + 1], slots)
    }

    pub fn clear(&mut self) {
        self.0.fill([0; LANES]);
        // The slots that only fill up the last block must not count as lit.
        self.0.as_flattened_mut()[self.1..].fill(u8::MAX);
    }

    /// Adds the shadow of something that spans the bearings from `start` to `end`.
    #[inline(always)]
    pub fn cast(&mut self, [start, end]: [u32; 2], slope: u8) {
        let (start, end) = (start as usize, end as usize);
        let (blocks, mut from) = (&mut self.0[start / LANES..=end / LANES], start % LANES);
        let Some((last, rest)) = blocks.split_last_mut() else { return };
        for block in rest {
            raise(block, std::mem::take(&mut from)..LANES, slope);
        }
        raise(last, from..end % LANES, slope);
    }

    /// The slope that a line to a centre must clear: the lower of the shadows a hair to either side.
    #[inline(always)]
    pub fn at(&self, centre: u32) -> u8 {
        let (slots, after) = (self.0.as_flattened(), centre as usize);
        slots[after - 1].min(slots[after])
    }

    /// Bearings outside which every shadow is steeper than `slope`. It looks only between `lit`.
    pub fn no_steeper_than(&self, slope: u8, lit: [u32; 2]) -> Option<[u32; 2]> {
        let is_open = |&index: &usize| self.0[index].iter().fold(false, |any, &it| any | (it <= slope));
        let blocks = lit[0] as usize / LANES..(lit[1] as usize).div_ceil(LANES);
        let (first, last) = (blocks.clone().find(is_open)?, blocks.rev().find(is_open)?);
        Some([first, last + 1].map(|block| (block * LANES) as u32))
    }
}
