//! Flat shapes in interface points, turned into triangles with soft edges. Its text is in `text.rs`.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::hash::{Hash, Hasher};

use glam::{UVec2, Vec2};

use super::fallback::Fallback;
use super::glyphs::Glyphs;
use crate::platform::fonts::Fonts;
use crate::scene::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub size: Vec2,
}

#[repr(C)]
pub struct PaintVertex {
    pub position: [f32; 2],
    pub texel: [f32; 2],
    pub color: [u8; 4],
}

pub struct Painter {
    pub(super) batches: Vec<(Vec<PaintVertex>, Vec<u16>)>,
    pub(super) glyphs: Glyphs,
    pub(super) fallback: Fallback,
    size: Vec2,
    scale: f32,
    /// The texts that this frame had no room for.
    #[cfg(test)]
    pub cut: std::cell::RefCell<Vec<String>>,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), size: Vec2::new(width, height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, size }
    }

    /// With these two as opposite corners.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), size: (a - b).abs() }
    }

    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.min + self.size / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max()).all()
    }

    /// The area that it shares with another.
    pub fn overlap(self, other: Self) -> f32 {
        let shared = self.max().min(other.max()) - self.min.max(other.min);
        shared.x.max(0.0) * shared.y.max(0.0)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: f32) -> Self {
        Self { min: self.min + margin, size: self.size - 2.0 * margin }
    }

    /// Cuts a row off the top, and then a gap.
    pub fn take_top(&mut self, height: f32, gap: f32) -> Self {
        let row = Self { min: self.min, size: Vec2::new(self.size.x, height) };
        self.min.y += height + gap;
        self.size.y -= height + gap;
        row
    }

    /// Cuts a row off the bottom, and then a gap.
    pub fn take_bottom(&mut self, height: f32, gap: f32) -> Self {
        self.size.y -= height + gap;
        Self::new(self.min.x, self.max().y + gap, self.size.x, height)
    }

    /// Cuts a column off the right, and then a gap.
    pub fn take_right(&mut self, width: f32, gap: f32) -> Self {
        self.size.x -= width + gap;
        Self::new(self.max().x + gap, self.min.y, width, self.size.y)
    }

    /// Equal columns with gaps between.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let width = (self.size.x + gap) / count as f32 - gap;
        (0..count).map(move |i| {
            Self::new(self.min.x + (width + gap) * i as f32, self.min.y, width, self.size.y)
        })
    }

    /// Cells of one height, `columns` to a row, from the top down and with no end.
    pub fn grid(self, columns: usize, height: f32, gap: f32) -> impl Iterator<Item = Self> {
        let row = move |i: u16| {
            Self::new(self.min.x, self.min.y + (height + gap) * f32::from(i), self.size.x, height)
        };
        (0..).flat_map(move |i| row(i).columns(columns.max(1), gap))
    }

    /// Moved as little as will put it inside `bounds`.
    pub fn kept_in(self, bounds: Self) -> Self {
        Self { min: self.min.min(bounds.max() - self.size).max(bounds.min), ..self }
    }
}

impl Painter {
    pub fn new() -> Self {
        Self::with_fonts(Fonts::of_system())
    }

    /// `fonts` are for the letters that the built-in typeface lacks.
    pub fn with_fonts(fonts: Fonts) -> Self {
        Self {
            batches: Vec::new(),
            glyphs: Glyphs::new(),
            fallback: Fallback::new(fonts),
            size: Vec2::ONE,
            scale: 1.0,
            #[cfg(test)]
            cut: Default::default(),
        }
    }

    /// Starts a frame of `size` points, each `scale` pixels wide.
    pub fn begin(&mut self, size: Vec2, scale: f32) {
        if self.glyphs.is_full || scale != self.scale {
            self.glyphs = Glyphs::new();
        }
        self.batches.clear();
        #[cfg(test)]
        self.cut.take();
        (self.size, self.scale) = (size, scale);
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// A digest of everything painted this frame.
    #[cfg(test)]
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        self.glyphs.pictures.iter().for_each(|it| it.0.hash(&mut hasher));
        for vertex in self.batches.iter().flat_map(|(vertices, _)| vertices) {
            (vertex.position.map(f32::to_bits), vertex.texel.map(f32::to_bits), vertex.color)
                .hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Whether some text was left out, and the next frame will have room for it.
    pub fn is_incomplete(&self) -> bool {
        self.glyphs.is_full
    }

    /// Adds a convex polygon of (pixel, texel, colour) corners.
    pub(super) fn push(&mut self, corners: impl ExactSizeIterator<Item = (Vec2, Vec2, Color)>) {
        let count = corners.len();
        if self
            .batches
            .last()
            .is_none_or(|(vertices, _)| vertices.len() + count >= usize::from(u16::MAX))
        {
            self.batches.push(Default::default());
        }
        let Some((vertices, indices)) = self.batches.last_mut() else { return };
        let first = vertices.len() as u16;
        vertices.extend(corners.map(|(pixel, texel, color)| PaintVertex {
            position: pixel.into(),
            texel: texel.into(),
            color: color.bytes(),
        }));
        indices.extend((2..count as u16).flat_map(|i| [first, first + i - 1, first + i]));
    }

    /// A convex polygon with hard edges and a colour for each corner.
    pub fn gradient<const N: usize>(&mut self, corners: [(Vec2, Color); N]) {
        let scale = self.scale;
        self.push(corners.into_iter().map(|(point, color)| (point * scale, Vec2::ONE, color)));
    }

    /// A convex polygon with hard edges, shading from one colour at its top to another at its foot.
    pub fn graded(&mut self, points: &[Vec2], top: Color, foot: Color) {
        let (high, low) = points
            .iter()
            .fold((f32::MAX, f32::MIN), |(high, low), it| (it.y.min(high), it.y.max(low)));
        let (scale, height) = (self.scale, (low - high).max(1.0));
        self.push(
            points
                .iter()
                .map(|it| (*it * scale, Vec2::ONE, top.mixed(foot, (it.y - high) / height))),
        );
    }

    /// A convex polygon.
    pub fn fill(&mut self, points: &[Vec2], color: Color) {
        self.fill_softly(points, 1.0 / self.scale, color);
    }

    /// A convex polygon whose edge fades over `blur` points.
    pub fn fill_softly(&mut self, points: &[Vec2], blur: f32, color: Color) {
        let area: f32 = (1..points.len())
            .map(|i| (points[i - 1] - points[0]).perp_dot(points[i] - points[0]))
            .sum();
        let outward: Vec<Vec2> =
            mitres(points, true).map(|mitre| mitre * -area.signum() * blur / 2.0).collect();
        let scale = self.scale;
        self.push(
            points
                .iter()
                .zip(&outward)
                .map(|(&point, &out)| ((point - out) * scale, Vec2::ONE, color)),
        );
        for (i, next) in (0..points.len()).map(|i| (i, (i + 1) % points.len())) {
            let (a, b, clear) = (points[i], points[next], color.faded(0.0));
            self.gradient([
                (a - outward[i], color),
                (b - outward[next], color),
                (b + outward[next], clear),
                (a + outward[i], clear),
            ]);
        }
    }

    /// A line through points. If the last is the first, it is a loop.
    pub fn stroke(&mut self, points: &[Vec2], width: f32, color: Color) {
        let is_loop = points.len() > 2 && points.first() == points.last();
        let points = &points[..points.len() - usize::from(is_loop)];
        let across: Vec<Vec2> = mitres(points, is_loop).collect();
        let (pixel, clear) = (1.0 / self.scale, color.faded(0.0));
        let core = (width - pixel).max(0.0) / 2.0;
        let lanes = [(-core - pixel, clear), (-core, color), (core, color), (core + pixel, clear)];
        for i in 0..points.len().saturating_sub(usize::from(!is_loop)) {
            let next = (i + 1) % points.len();
            // A hairline has no core.
            for pair in lanes.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
                let corner = |i: usize, (offset, color): (f32, Color)| {
                    (points[i] + across[i] * offset, color)
                };
                self.gradient([
                    corner(i, pair[0]),
                    corner(next, pair[0]),
                    corner(next, pair[1]),
                    corner(i, pair[1]),
                ]);
            }
        }
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let count = (from.distance(to) / (width * 2.0 + 7.0)).clamp(1.0, 400.0).round();
        for dash in 0..count as u32 {
            self.stroke(
                &[0.0, 0.6].map(|share| from.lerp(to, (dash as f32 + share) / count)),
                width,
                color,
            );
        }
    }

    /// The corners of a regular polygon that stands on a side.
    pub fn regular(centre: Vec2, radius: f32, sides: usize) -> Vec<Vec2> {
        let corner = |i: usize| {
            centre + Vec2::from_angle(FRAC_PI_2 + TAU * (i as f32 + 0.5) / sides as f32) * radius
        };
        (0..sides).map(corner).collect()
    }

    fn round(&self, centre: Vec2, radius: f32) -> Vec<Vec2> {
        Self::regular(
            centre,
            radius,
            ((radius * self.scale).sqrt() * 5.0).clamp(8.0, 64.0) as usize,
        )
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(&self.round(centre, radius), color);
    }

    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill_softly(&self.round(centre, radius * 0.55), radius * 0.9, color);
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.outline(&self.round(centre, radius), width, color);
    }

    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(&[points, &points[..1]].concat(), width, color);
    }

    /// A rectangle with round corners, on whole pixels.
    pub fn rounded(&self, rect: Rect, radius: f32) -> Vec<Vec2> {
        let [low, high] =
            [rect.min, rect.max()].map(|corner| (corner * self.scale).round() / self.scale);
        let radius = radius.min((high - low).min_element() * 0.49).max(0.1);
        let (low, high) = (low + radius, high - radius);
        let centres = [high, Vec2::new(low.x, high.y), low, Vec2::new(high.x, low.y)];
        let steps = if radius < 2.0 { 1 } else { 4 };
        let arc = |(quarter, centre): (usize, Vec2)| {
            (0..=steps).map(move |step| {
                centre
                    + Vec2::from_angle(FRAC_PI_2 * (quarter as f32 + step as f32 / steps as f32))
                        * radius
            })
        };
        centres.into_iter().enumerate().flat_map(arc).collect()
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.fill(&self.rounded(rect, radius), color);
    }

    /// A rectangle on whole pixels, with hard edges.
    pub fn pixel_rect(&mut self, rect: Rect, color: Color) {
        let [low, high] =
            [rect.min, rect.max()].map(|corner| (corner * self.scale).round() / self.scale);
        self.gradient(
            [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)]
                .map(|corner| (corner, color)),
        );
    }

    /// Fills `rect` with the pixels that `draw` makes, multiplied by `tint`. It is called once for
    /// each `subject` and size.
    pub fn picture(
        &mut self,
        rect: Rect,
        subject: impl Hash,
        tint: Color,
        draw: impl FnOnce(UVec2) -> Vec<u8> + 'static,
    ) {
        let [low, high] = [rect.min, rect.max()].map(|corner| (corner * self.scale).round());
        // On a dense screen, a texel covers several pixels, so that a screenful fits the atlas.
        let wanted = (rect.size * self.scale).round();
        let coarseness = (self.scale / 2.5).max(wanted.max_element() / 800.0).ceil();
        let size = (wanted / coarseness).as_uvec2();
        let mut digest = fnv::FnvHasher::default();
        (subject, size).hash(&mut digest);
        let placed = self.glyphs.picture(digest.finish(), size, Box::new(move || draw(size)));
        let Some(texel) = placed else { return };
        // What rounding leaves over goes above it, since a bust must meet the foot of its plate.
        let low = low.with_y(high.y - size.y as f32 * coarseness);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| it * size.as_vec2());
        self.push(corners.into_iter().map(|it| (low + it * coarseness, texel + it, tint)));
    }

    /// Tells the layout test of text that is not shown whole.
    pub fn note_cut(&self, _text: &str) {
        #[cfg(test)]
        self.cut.borrow_mut().push(_text.to_owned());
    }
}

/// For each point of a line, the step that moves both of its segments one unit sideways.
fn mitres(points: &[Vec2], is_loop: bool) -> impl Iterator<Item = Vec2> + '_ {
    let count = points.len();
    (0..count).map(move |i| {
        let before = if is_loop { (i + count - 1) % count } else { i.saturating_sub(1) };
        let after = if is_loop { (i + 1) % count } else { (i + 1).min(count - 1) };
        let [a, b] = [points[i] - points[before], points[after] - points[i]]
            .map(|way| way.normalize_or_zero().perp());
        let middle = (a + b).normalize_or_zero();
        middle / middle.dot(a).max(middle.dot(b)).max(0.55)
    })
}
