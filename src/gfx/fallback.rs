//! Runs of letters from the platform's fonts, each measured once and drawn once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use glam::{UVec2, Vec2};

use super::glyphs::{ATLAS, Glyph, Glyphs, lifted};
use crate::platform::fonts::{Fonts, Run};

/// Typing makes new words without end, so the widths are forgotten when there are this many.
const MOST_WIDTHS: usize = 20_000;
/// In ems, how far ink may reach to each side of a run and above its baseline, and in all its height.
const MARGIN: Vec2 = Vec2::new(0.5, 1.5);
const HEIGHT: f32 = 2.3;

pub struct Fallback {
    fonts: RefCell<Fonts>,
    widths: RefCell<BTreeMap<u64, f32>>,
}

fn digest(run: Run<'_>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    run.hash(&mut hasher);
    hasher.finish()
}

/// The corner and the size of the least rectangle that holds all the ink.
fn inked(texels: &[[u8; 4]], width: u32) -> Option<(UVec2, UVec2)> {
    let (mut low, mut high) = (UVec2::MAX, UVec2::ZERO);
    // A browser that guards against fingerprinting adds faint noise.
    for (index, _) in (0..).zip(texels).filter(|(_, texel)| texel[3] > 2) {
        let place = UVec2::new(index % width, index / width);
        (low, high) = (low.min(place), high.max(place + 1));
    }
    (high != UVec2::ZERO).then(|| (low, high - low))
}

impl Fallback {
    pub fn new(fonts: Fonts) -> Self {
        Self { fonts: RefCell::new(fonts), widths: RefCell::default() }
    }

    /// How far a run moves the pen, in whole pixels.
    pub fn advance(&self, run: Run<'_>) -> f32 {
        let mut widths = self.widths.borrow_mut();
        if widths.len() > MOST_WIDTHS {
            widths.clear();
        }
        *widths.entry(digest(run)).or_insert_with(|| self.fonts.borrow_mut().width(run).round())
    }

    pub fn glyph(&self, run: Run<'_>, glyphs: &mut Glyphs) -> Glyph {
        let key = digest(run);
        if let Some(&known) = glyphs.runs.get(&key) {
            return known;
        }
        let glyph = self.place(run, glyphs).unwrap_or_default();
        glyphs.runs.insert(key, glyph);
        glyph
    }

    fn place(&self, run: Run<'_>, glyphs: &mut Glyphs) -> Option<Glyph> {
        let em = f32::from(run.pixels);
        let pen = (MARGIN * em).ceil();
        let width = (self.advance(run) + 2.0 * pen.x).clamp(1.0, ATLAS as f32);
        let sheet = Vec2::new(width, (HEIGHT * em).ceil()).as_uvec2();
        let drawn = self.fonts.borrow_mut().draw(run, sheet, pen);
        let (corner, size) = inked(&drawn, sheet.x)?;
        let has_colors = drawn.iter().any(|&[r, g, b, alpha]| alpha > 128 && r.min(g).min(b) < 200);
        let mut texels = Vec::new();
        for row in drawn.chunks(sheet.x as usize).skip(corner.y as usize).take(size.y as usize) {
            for &texel in &row[corner.x as usize..][..size.x as usize] {
                let white = [255, 255, 255, lifted(f32::from(texel[3]) / 255.0)];
                texels.extend(if has_colors { texel } else { white });
            }
        }
        let texel = glyphs.place(size, Box::new(|| texels))?;
        Some(Glyph { texel, size: size.as_vec2(), offset: corner.as_vec2() - pen, has_colors })
    }
}
