//! One font on the desktop: shaping text with it, and drawing that.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, GlyphId, VariableFont as _, point};
use glam::{IVec2, UVec2, Vec2};
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Direction, UnicodeBuffer};

pub struct Face {
    outlines: FontRef<'static>,
    bytes: &'static [u8],
    index: u32,
    weight: f32,
    /// Most faces are only asked whether they have a letter, and never need one.
    shaper: OnceCell<Option<Box<rustybuzz::Face<'static>>>>,
    /// What `can_draw` has answered. A caret measures a word once for each of its letters.
    drawable: RefCell<HashMap<String, bool>>,
}

/// Glyphs from left to right. Lengths are in ems, from the left end of the baseline.
#[derive(Default)]
pub struct Shaped {
    pub glyphs: Vec<(u16, Vec2)>,
    pub width: f32,
}

pub struct Sheet {
    pub size: UVec2,
    pub texels: Vec<[u8; 4]>,
}

impl Sheet {
    fn at(&mut self, place: IVec2) -> Option<&mut [u8; 4]> {
        let place = UVec2::try_from(place).ok().filter(|it| it.cmplt(self.size).all())?;
        self.texels.get_mut((place.y * self.size.x + place.x) as usize)
    }
}

impl Face {
    /// `index` is its place in a collection. `weight` counts only if the font is variable.
    pub fn new(bytes: &'static [u8], index: u32, weight: u16) -> Option<Self> {
        let mut outlines = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        outlines.set_variation(b"wght", weight.into());
        let (shaper, drawable) = Default::default();
        Some(Self { outlines, bytes, index, weight: weight.into(), shaper, drawable })
    }

    fn shaper(&self) -> Option<&rustybuzz::Face<'static>> {
        let make = || {
            let mut shaper = rustybuzz::Face::from_slice(self.bytes, self.index)?;
            shaper.set_variation(Tag::from_bytes(b"wght"), self.weight);
            Some(Box::new(shaper))
        };
        self.shaper.get_or_init(make).as_deref()
    }

    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Shaped {
        let mut shaped = Shaped::default();
        let Some(shaper) = self.shaper() else { return shaped };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let (leftward, rightward) = (Direction::RightToLeft, Direction::LeftToRight);
        buffer.set_direction(if is_right_to_left { leftward } else { rightward });
        let (output, em) = (rustybuzz::shape(shaper, &[], buffer), shaper.units_per_em() as f32);
        for (glyph, place) in output.glyph_infos().iter().zip(output.glyph_positions()) {
            let offset = Vec2::new(place.x_offset as f32, -place.y_offset as f32) / em;
            shaped.glyphs.push((glyph.glyph_id as u16, offset + Vec2::X * shaped.width));
            shaped.width += place.x_advance as f32 / em;
        }
        shaped
    }

    /// Whether it has a glyph for each part of a grapheme, or needs none.
    pub fn has(&self, grapheme: &str) -> bool {
        self.shape(grapheme, false).glyphs.iter().all(|it| it.0 != 0)
    }

    /// Like `has`, but quick to say no, and a glyph of a kind that cannot be drawn does not count.
    pub fn can_draw(&self, grapheme: &str) -> bool {
        let first = self.outlines.glyph_id(grapheme.chars().next().unwrap_or(' '));
        let has_ink = || self.outlines.outline(first).is_some() || self.png(first.0, 1).is_some();
        let find_out = || (grapheme.trim().is_empty() || has_ink()) && self.has(grapheme);
        first.0 != 0
            && *self.drawable.borrow_mut().entry(grapheme.to_owned()).or_insert_with(find_out)
    }

    fn png(&self, glyph: u16, pixels: u16) -> Option<ttf_parser::RasterGlyphImage<'_>> {
        let image = self.shaper()?.glyph_raster_image(ttf_parser::GlyphId(glyph), pixels)?;
        (image.format == ttf_parser::RasterImageFormat::PNG).then_some(image)
    }

    pub fn draw(&self, shaped: &Shaped, pixels: u16, pen: Vec2, sheet: &mut Sheet) {
        for &(glyph, offset) in &shaped.glyphs {
            let pen = pen + offset * f32::from(pixels);
            if self.draw_in_color(glyph, pixels, pen, sheet).is_none() {
                self.draw_outline(glyph, pixels, pen, sheet);
            }
        }
    }

    fn draw_outline(&self, glyph: u16, pixels: u16, pen: Vec2, sheet: &mut Sheet) -> Option<()> {
        let font = &self.outlines;
        let scale = f32::from(pixels) * font.height_unscaled() / font.units_per_em()?;
        let glyph = GlyphId(glyph).with_scale_and_position(scale, point(pen.x, pen.y));
        let outline = font.outline_glyph(glyph)?;
        let corner = IVec2::new(outline.px_bounds().min.x as i32, outline.px_bounds().min.y as i32);
        outline.draw(|x, y, share| {
            if let Some([.., alpha]) = sheet.at(corner + UVec2::new(x, y).as_ivec2()) {
                // Joined letters share the pixels where they meet.
                *alpha = alpha.saturating_add((share * 255.0) as u8);
            }
        });
        Some(())
    }

    fn draw_in_color(&self, glyph: u16, pixels: u16, pen: Vec2, sheet: &mut Sheet) -> Option<()> {
        let png = self.png(glyph, pixels)?;
        let image = image::load_from_memory_with_format(png.data, image::ImageFormat::Png).ok()?;
        let scale = f32::from(pixels) / f32::from(png.pixels_per_em.max(1));
        let whole = UVec2::new(image.width(), image.height()).as_vec2();
        let corner = pen + Vec2::new(f32::from(png.x), -f32::from(png.y) - whole.y) * scale;
        let size = (whole * scale).round().as_uvec2().clamp(UVec2::ONE, sheet.size);
        for (x, y, texel) in image.thumbnail_exact(size.x, size.y).to_rgba8().enumerate_pixels() {
            if let Some(place) = sheet.at(corner.round().as_ivec2() + UVec2::new(x, y).as_ivec2()) {
                *place = texel.0;
            }
        }
        Some(())
    }
}
