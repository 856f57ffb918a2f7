//! Glyphs and pictures, rasterised at their physical size into one atlas, to be crisp at any scale.

use std::collections::{BTreeMap, HashMap};

use ab_glyph::{Font as _, FontRef, ScaleFont};
use glam::{UVec2, Vec2};
use unicode_linebreak::{BreakClass, break_property};

use super::lettering::{Letter, SMALL_CAPITAL};
use crate::platform::fonts::TYPEFACE;

pub const ATLAS: usize = 2048;
/// Larger text is drawn at this many pixels, so that a screenful always fits the atlas.
const LARGEST: f32 = 200.0;
/// Noto Sans's ascent less its descent, in ems: the measure that `ab_glyph` scales by.
const EM: f32 = 1.362;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// For titles. A letter that it lacks comes from the bold, as a capital.
    Lettered,
}

/// A size in interface points, and a font.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub size: f32,
    pub font: Font,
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
    /// An emoji may have its own.
    pub has_colors: bool,
}

/// A piece of the atlas that the GPU has yet to be given.
pub struct Patch {
    /// Left, top, width and height.
    pub place: [usize; 4],
    /// Makes them, in four bytes each. With no window, that is never asked for.
    pub texels: Texels,
}

type Texels = Box<dyn FnOnce() -> Vec<u8>>;

pub struct Glyphs {
    fonts: [FontRef<'static>; 2],
    placed: HashMap<(char, u16, Font), Glyph>,
    /// What the platform's fonts drew, by a digest of what was asked of them.
    pub runs: BTreeMap<u64, Glyph>,
    /// Each picture's place, by a digest of what it shows and its size.
    pub pictures: Vec<(u64, Vec2)>,
    /// The atlas fills in shelves: the next free texel, and the bottom of this shelf.
    pen: (usize, usize),
    shelf_bottom: usize,
    pub is_full: bool,
    patches: Vec<Patch>,
}

/// The opacity of a pixel that a letter covers a share of. Light strokes on a dark ground look thin
/// unless their edges are lifted a little.
pub fn lifted(share: f32) -> u8 {
    (share.powf(0.8) * 255.0) as u8
}

impl Glyphs {
    pub fn new() -> Self {
        let fonts = TYPEFACE
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in fonts are sound"));
        // Shapes are drawn with the white texel at the origin.
        let patches = vec![Patch { place: [0, 0, 2, 2], texels: Box::new(|| vec![255; 16]) }];
        Self {
            fonts,
            placed: HashMap::new(),
            runs: BTreeMap::new(),
            pictures: Vec::new(),
            pen: (3, 0),
            shelf_bottom: 3,
            is_full: false,
            patches,
        }
    }

    pub fn has_patches(&self) -> bool {
        !self.patches.is_empty()
    }

    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.patches)
    }

    /// Whether the typeface has a character, and it stands by itself as a mark does not.
    pub fn has(&self, letter: char) -> bool {
        let is_mark = || {
            let class = break_property(letter.into());
            matches!(class, BreakClass::CombiningMark | BreakClass::ZeroWidthJoiner)
        };
        letter.is_ascii() || (self.fonts[0].glyph_id(letter).0 != 0 && !is_mark())
    }

    pub fn pixels(style: Type, scale: f32) -> f32 {
        (style.size * scale).round().clamp(1.0, LARGEST)
    }

    /// The typeface, the letter of it and the size that stand for a letter that is not drawn by pen.
    fn typed(&self, letter: char, font: Font, pixels: f32) -> (&FontRef<'static>, ab_glyph::Glyph) {
        let typeface = &self.fonts[usize::from(font != Font::Regular)];
        let mut capitals = letter.to_uppercase();
        let is_small = font == Font::Lettered && letter.is_lowercase() && capitals.len() == 1;
        let (letter, size) = if is_small {
            (capitals.next().unwrap_or(letter), SMALL_CAPITAL)
        } else {
            (letter, 1.0)
        };
        (typeface, typeface.glyph_id(letter).with_scale(pixels * size * EM))
    }

    fn penned(letter: char, font: Font) -> Option<Letter> {
        if font == Font::Lettered { Letter::find(letter) } else { None }
    }

    /// How far a letter moves the pen, in pixels.
    pub fn advance(&self, letter: char, style: Type, scale: f32) -> f32 {
        let pixels = Self::pixels(style, scale);
        if let Some(penned) = Self::penned(letter, style.font) {
            return (penned.advance() * pixels).round();
        }
        let (typeface, glyph) = self.typed(letter, style.font, pixels);
        typeface.as_scaled(glyph.scale).h_advance(glyph.id).round()
    }

    pub fn get(&mut self, letter: char, style: Type, scale: f32) -> Glyph {
        let pixels = Self::pixels(style, scale);
        let key = (letter, pixels as u16, style.font);
        if let Some(&glyph) = self.placed.get(&key) {
            return glyph;
        }
        let (typeface, typed) = self.typed(letter, style.font, pixels);
        let penned = Self::penned(letter, style.font).map(|it| it.outline(pixels));
        let outline = penned.or_else(|| typeface.outline_glyph(typed));
        let glyph = outline.and_then(|outline| self.place_glyph(outline)).unwrap_or_default();
        self.placed.insert(key, glyph);
        glyph
    }

    fn place_glyph(&mut self, outline: ab_glyph::OutlinedGlyph) -> Option<Glyph> {
        let bounds = outline.px_bounds();
        let size = Vec2::new(bounds.width(), bounds.height()).as_uvec2();
        let texels = move || {
            let mut texels = vec![[255, 255, 255, 0]; (size.x * size.y) as usize];
            outline.draw(|x, y, share| texels[(y * size.x + x) as usize][3] = lifted(share));
            texels.into_flattened()
        };
        let texel = self.place(size, Box::new(texels))?;
        let offset = Vec2::new(bounds.min.x, bounds.min.y);
        Some(Glyph { texel, size: size.as_vec2(), offset, has_colors: false })
    }

    /// Where a picture is. `texels` is kept only if the picture is new.
    pub fn picture(&mut self, digest: u64, size: UVec2, texels: Texels) -> Option<Vec2> {
        if let Some(&(_, texel)) = self.pictures.iter().find(|it| it.0 == digest) {
            return Some(texel);
        }
        let texel = self.place(size, texels)?;
        self.pictures.push((digest, texel));
        Some(texel)
    }

    pub fn place(&mut self, size: UVec2, texels: Texels) -> Option<Vec2> {
        let (width, height) = (size.x as usize, size.y as usize);
        if self.pen.0 + width > ATLAS {
            self.pen = (0, self.shelf_bottom);
        }
        let (x, y) = self.pen;
        self.is_full |= y + height > ATLAS;
        if self.is_full || width * height == 0 {
            return None;
        }
        self.patches.push(Patch { place: [x, y, width, height], texels });
        (self.pen.0, self.shelf_bottom) = (x + width + 1, self.shelf_bottom.max(y + height + 1));
        Some(Vec2::new(x as f32, y as f32))
    }
}
