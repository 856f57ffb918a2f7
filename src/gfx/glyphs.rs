//! Glyphs, rasterised at their physical size into one atlas, so that text is crisp at any scale.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, ScaleFont};
use glam::Vec2;

pub const ATLAS: usize = 1024;
/// Larger text is drawn at this many pixels, so that a screenful always fits the atlas.
const LARGEST: f32 = 200.0;
/// Noto Sans's ascent less its descent, in ems: the measure that `ab_glyph` scales by.
const EM: f32 = 1.362;

/// A size in interface points, and a weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
}

impl Type {
    /// Its own size, and then each that text may shrink to rather than be cut short.
    pub fn smaller_sizes(self) -> impl Iterator<Item = f32> {
        let least = (self.size * 0.6).max(10.0).min(self.size);
        (0..).map(move |step| self.size - step as f32).take_while(move |&size| size >= least)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    pub texel: Vec2,
    pub size: Vec2,
    /// From the pen, on the baseline, to its top left corner.
    pub offset: Vec2,
}

/// A piece of the atlas that the GPU has yet to be given.
pub struct Patch {
    /// Left, top, width and height.
    pub place: [usize; 4],
    pub coverage: Vec<u8>,
}

pub struct Glyphs {
    fonts: [FontRef<'static>; 2],
    placed: HashMap<(char, u16, bool), Glyph>,
    /// The atlas fills in shelves: the next free texel, and the bottom of this shelf.
    pen: (usize, usize),
    shelf_bottom: usize,
    pub is_full: bool,
    patches: Vec<Patch>,
}

impl Glyphs {
    pub fn new() -> Self {
        let fonts: [&[u8]; 2] = [
            include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf")),
            include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
        ];
        let fonts = fonts
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in fonts are sound"));
        // Shapes are drawn with the white texel at the origin.
        let patches = vec![Patch { place: [0, 0, 2, 2], coverage: vec![255; 4] }];
        Self {
            fonts,
            placed: HashMap::new(),
            pen: (3, 0),
            shelf_bottom: 3,
            is_full: false,
            patches,
        }
    }

    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.patches)
    }

    fn pixels(style: Type, scale: f32) -> f32 {
        (style.size * scale).round().clamp(1.0, LARGEST)
    }

    /// How far a letter moves the pen, in pixels.
    pub fn advance(&self, letter: char, style: Type, scale: f32) -> f32 {
        let font =
            self.fonts[usize::from(style.is_bold)].as_scaled(Self::pixels(style, scale) * EM);
        font.h_advance(font.glyph_id(letter)).round()
    }

    pub fn get(&mut self, letter: char, style: Type, scale: f32) -> Glyph {
        let pixels = Self::pixels(style, scale);
        let key = (letter, pixels as u16, style.is_bold);
        if let Some(&glyph) = self.placed.get(&key) {
            return glyph;
        }
        let font = &self.fonts[usize::from(style.is_bold)];
        let outline = font.outline_glyph(font.glyph_id(letter).with_scale(pixels * EM));
        let glyph = outline.and_then(|outline| self.place(&outline)).unwrap_or_default();
        self.placed.insert(key, glyph);
        glyph
    }

    fn place(&mut self, outline: &ab_glyph::OutlinedGlyph) -> Option<Glyph> {
        let bounds = outline.px_bounds();
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        if self.pen.0 + width > ATLAS {
            self.pen = (0, self.shelf_bottom);
        }
        let (x, y) = self.pen;
        self.is_full |= y + height > ATLAS;
        if self.is_full || width * height == 0 {
            return None;
        }
        let mut coverage = vec![0; width * height];
        // Light strokes on a dark ground look thin unless their edges are lifted a little.
        outline.draw(|x, y, share| {
            coverage[y as usize * width + x as usize] = (share.powf(0.8) * 255.0) as u8
        });
        self.patches.push(Patch { place: [x, y, width, height], coverage });
        (self.pen.0, self.shelf_bottom) = (x + width + 1, self.shelf_bottom.max(y + height + 1));
        let (texel, size) = (Vec2::new(x as f32, y as f32), Vec2::new(width as f32, height as f32));
        Some(Glyph { texel, size, offset: Vec2::new(bounds.min.x, bounds.min.y) })
    }
}
