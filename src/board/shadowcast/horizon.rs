//! Shadows that carry their slope from the eye.
//!
//! That slope depends on just where the line crosses what casts it, so the least and the greatest
//! that it can be are both kept. A face above the greatest is seen, and one below the least is not.

use super::bearings::Outline;
use super::slopes::slope;
use crate::board::ray::eye_above;

const LANES: usize = 16;

/// Row `n` has its first `n` lanes set.
const FIRST: [[u8; LANES]; LANES + 1] = {
    let (mut rows, mut index) = ([[0; LANES]; LANES + 1], 0);
    while index < LANES * (LANES + 1) {
        rows[index / LANES][index % LANES] =
            if index % LANES < index / LANES { u8::MAX } else { 0 };
        index += 1;
    }
    rows
};

/// The least and the greatest slopes of so many slots. The compiler raises each at one go.
type Block = [[u8; LANES]; 2];

pub(super) struct Horizon {
    blocks: Vec<Block>,
    slots: usize,
    /// These two are in half levels.
    eye: i32,
    highest_eye: i32,
}

#[inline(always)]
fn raise(block: &mut Block, from: usize, to: usize, slopes: [u8; 2]) {
    let (before, within) = (FIRST[from], FIRST[to]);
    for (lanes, slope) in block.iter_mut().zip(slopes) {
        let mut raised = *lanes;
        for i in 0..LANES {
            raised[i] = raised[i].max(slope & within[i] & !before[i]);
        }
        *lanes = raised;
    }
}

impl Horizon {
    #[inline(always)]
    fn raise(&mut self, span: [u32; 2], slopes: [u8; 2]) {
        let [start, end] = span.map(|slot| slot as usize);
        let Some((last, rest)) = self.blocks[start / LANES..=end / LANES].split_last_mut() else {
            return;
        };
        let mut from = start % LANES;
        for block in rest {
            raise(block, std::mem::take(&mut from), LANES, slopes);
        }
        raise(last, from, end % LANES, slopes);
    }

    pub fn new(slots: usize, eye: i32, highest_eye: i32) -> Self {
        Self { blocks: vec![Block::default(); slots / LANES + 1], slots, eye, highest_eye }
    }

    pub fn clear(&mut self) {
        self.blocks.fill(Block::default());
        // The last face of a ring belongs to the next sextant, and lies on the bearing past the last.
        raise(&mut self.blocks[self.slots / LANES], self.slots % LANES, LANES, [u8::MAX; 2]);
    }

    /// `runs` are those between which a line may cross it.
    #[inline(always)]
    pub fn cast(&mut self, span: [u32; 2], top: u16, runs: [u32; 2]) {
        let [a, b] = runs.map(|run| slope(2 * i32::from(top) - self.eye, run));
        self.raise(span, [a.min(b), a.max(b)]);
    }

    #[inline(always)]
    pub fn cast_face(&mut self, outline: &Outline, top: u16) {
        let run = 3 * u32::from(outline.at[0]);
        self.cast(outline.span, top, [run - 2, run + 2]);
    }

    /// `None` if only a ray can tell.
    #[inline(always)]
    pub fn is_seen(&self, outline: &Outline, height: u8) -> Option<bool> {
        let own = slope(eye_above(height) - self.eye, 3 * u32::from(outline.at[0]));
        let (block, before) =
            (&self.blocks[outline.centre as usize / LANES], outline.centre as usize & (LANES - 2));
        let [least, greatest] =
            [0, 1].map(|bound| block[bound][before].min(block[bound][before + 1]));
        (own.wrapping_sub(least) > greatest - least).then_some(own > greatest)
    }

    /// Bearings outside which nothing can be seen from this ring on.
    pub fn lit_from(&self, ring: u16) -> Option<[u32; 2]> {
        let steepest_eye = slope((self.highest_eye - self.eye).max(0), 3 * u32::from(ring));
        let is_open =
            |[least, _]: &Block| least.iter().fold(false, |any, &it| any | (it <= steepest_eye));
        let (first, last) =
            (self.blocks.iter().position(is_open)?, self.blocks.iter().rposition(is_open)?);
        Some([first, last + 1].map(|block| (block * LANES) as u32))
    }
}
