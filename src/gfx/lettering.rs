//! The display lettering: capitals and small capitals, as a broad pen leaves them.

use std::sync::LazyLock;

use ab_glyph::{GlyphId, Outline, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};
use glam::Vec2;

/// Each capital, with its width and its strokes.
static LETTERS: LazyLock<Vec<(char, f32, &str)>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let (letter, rest) = line.split_once(' ')?;
        let (width, strokes) = rest.split_once(' ')?;
        Some((letter.chars().next()?, width.parse().ok()?, strokes))
    };
    include_str!("../../assets/letters.txt").lines().filter_map(read).collect()
});
/// One unit of that file, in ems.
const UNIT: f32 = 0.0465;
/// The room on each side of a letter, in those units.
const BEARING: f32 = 1.1;
/// How large a small capital is.
pub const SMALL_CAPITAL: f32 = 0.8;
/// From the middle of the nib to its end, and to its edge.
const NIB: [Vec2; 2] = [Vec2::new(1.16, 0.47), Vec2::new(-0.135, 0.335)];

pub struct Letter {
    width: f32,
    strokes: &'static str,
    size: f32,
}

impl Letter {
    pub fn find(letter: char) -> Option<Self> {
        let (capital, size) =
            (letter.to_ascii_uppercase(), if letter.is_lowercase() { SMALL_CAPITAL } else { 1.0 });
        let &(_, width, strokes) = LETTERS.iter().find(|it| it.0 == capital)?;
        Some(Self { width, strokes, size })
    }

    /// How far it moves the pen, in ems.
    pub fn advance(&self) -> f32 {
        (self.width * self.size + 2.0 * BEARING) * UNIT
    }

    fn paths(&self) -> Vec<Vec<Vec2>> {
        let mut paths = Vec::new();
        for stroke in self.strokes.split("; ") {
            if let Some(Ok(x)) = stroke.strip_prefix("I ").map(str::parse::<f32>) {
                paths.push(vec![Vec2::new(x, 14.0), Vec2::new(x, 0.0)]);
                paths.extend(
                    [0.0, 14.0].map(|y| vec![Vec2::new(x - 1.8, y), Vec2::new(x + 1.8, y)]),
                );
                continue;
            }
            let (mut path, mut bend) = (Vec::<Vec2>::new(), None);
            for word in stroke.split(' ') {
                let (x, y) = word.trim_start_matches('~').split_once(',').unwrap_or_default();
                let to = Vec2::from([x, y].map(|it| it.parse().unwrap_or(0.0)));
                match (bend.take(), path.last().copied()) {
                    _ if word.starts_with('~') => bend = Some(to),
                    (Some(bend), Some(from)) => path.extend((1..=8).map(|step| {
                        let t = step as f32 / 8.0;
                        from.lerp(bend, t).lerp(bend.lerp(to, t), t)
                    })),
                    _ => path.push(to),
                }
            }
            paths.push(path);
        }
        paths
    }

    /// With an em of this many pixels.
    pub fn outline(&self, pixels: f32) -> OutlinedGlyph {
        let [along, across] = [NIB[0] * (0.5 + 0.5 * self.size), NIB[1]];
        let nib = [along + across, across - along, -along - across, along - across];
        let (mut curves, mut low, mut high) = (Vec::new(), Vec2::MAX, Vec2::MIN);
        let mut add = |quad: [Vec2; 4]| {
            let quad = quad.map(|corner| corner + Vec2::new(BEARING, 0.7));
            for (i, &from) in quad.iter().enumerate() {
                let to = quad[(i + 1) % 4];
                curves.push(OutlineCurve::Line(point(from.x, from.y), point(to.x, to.y)));
                (low, high) = (low.min(from), high.max(from));
            }
        };
        // The nib where it is put down, and then whatever its leading edges sweep.
        for path in self.paths() {
            add(nib.map(|corner| path[0] * self.size + corner));
            for pair in path.windows(2) {
                let (from, to) = (pair[0] * self.size, pair[1] * self.size);
                for (a, b) in (0..4).map(|i| (nib[i], nib[(i + 1) % 4])) {
                    if (to - from).perp_dot(b - a) > 0.0 {
                        add([from + a, to + a, to + b, from + b]);
                    }
                }
            }
        }
        let bounds = ab_glyph::Rect {
            min: point(low.x - 0.1, high.y + 0.1),
            max: point(high.x + 0.1, low.y - 0.1),
        };
        let scale = PxScaleFactor { horizontal: pixels * UNIT, vertical: pixels * UNIT };
        OutlinedGlyph::new(GlyphId(0).with_scale(pixels), Outline { bounds, curves }, scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_leaves_ink_of_its_own_within_its_room() {
        let mut seen = Vec::new();
        for letter in ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(".,:!?'-".chars()) {
            let found = Letter::find(letter).unwrap();
            let (outline, mut ink) = (found.outline(40.0), Vec::new());
            outline.draw(|_, _, share| ink.push((share * 255.0) as u8));
            assert!(ink.iter().any(|&it| it > 240) && !seen.contains(&ink), "{letter}");
            assert!(outline.px_bounds().width() < found.advance() * 40.0 + 6.0, "{letter}");
            seen.push(ink);
        }
        assert!(['ë', 'Ж', '#', ' '].into_iter().all(|it| Letter::find(it).is_none()));
    }
}
