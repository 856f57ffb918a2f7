//! Where everything on a chart goes, for one size of sheet.

use glam::Vec2;

use super::countryside::{Countryside, colors};
use super::lines::{smoothed, wandering};
use super::plan::Land;
use super::sketches::Sketch;
use crate::gfx::{Painter, Rect, Type, spaced_out};
use crate::model::Kind;
use crate::scene::Color;
use crate::sorting::Sorting;
use crate::ui::theme::LABEL;

/// The least that a finger needs.
const SMALLEST_TOKEN: f32 = 31.0;

pub struct Drawing {
    /// Inside the border.
    pub rect: Rect,
    /// How large things are drawn. It is 1 on a desktop.
    pub scale: f32,
    pub wash: Vec<([Vec2; 6], Color)>,
    pub rivers: Vec<Vec<Vec2>>,
    pub roads: Vec<Vec<Vec2>>,
    /// From the back to the front.
    pub sketches: Vec<Sketch>,
    /// The brazier of each.
    pub beacons: Vec<Vec2>,
    pub tokens: Vec<Rect>,
    /// Each place's, and whether it is clear of all else there.
    pub labels: Vec<(Rect, bool)>,
    pub label_type: Type,
    /// The names of those that there is room for.
    pub regions: Vec<(Vec2, String)>,
}

/// Squares of one size that do not overlap, each as near as can be to where it is wanted.
fn spread(wanted: &[Vec2], room: Rect, side: f32) -> Vec<Rect> {
    let holds = |side: &f32| (room.size / *side).floor().element_product() >= wanted.len() as f32;
    let side = (8..=side as u32).rev().map(|it| it as f32).find(holds).unwrap_or(8.0);
    // In a crowd, only rows and columns leave room for the last.
    let is_crowded = side * side * 4.0 * wanted.len() as f32 > room.size.element_product();
    let step = if is_crowded { side } else { side / 4.0 };
    let count = ((room.size - side) / step).as_uvec2() + 1;
    let mut placed: Vec<Rect> = Vec::new();
    for &at in wanted {
        let ideal = Rect::around(at, Vec2::splat(side)).kept_in(room);
        let is_free = |rect: &Rect| placed.iter().all(|it| it.overlap(rect.inset(0.1)) == 0.0);
        let nearest = || {
            let cell = |it: u32| Vec2::new((it % count.x) as f32, (it / count.x) as f32);
            let all = (0..count.element_product())
                .map(|it| Rect { min: room.min + cell(it) * step, ..ideal });
            all.filter(is_free).min_by_key(|it| it.min.distance_squared(ideal.min) as u32)
        };
        let place = Some(ideal).filter(|it| !is_crowded && is_free(it)).or_else(nearest);
        placed.push(place.unwrap_or(ideal));
    }
    placed
}

impl Drawing {
    pub fn new(painter: &Painter, rect: Rect, land: &Land) -> Self {
        // In steps, so that a window being resized does not fill the atlas with every size.
        let roominess = (rect.size.element_product().max(1.0).sqrt() / 640.0).clamp(0.6, 1.5);
        // On a dense screen the drawings must leave room in the atlas for a dialog's portraits.
        let roominess = roominess.min((2.4 / painter.scale()).max(1.0));
        let scale = (roominess * 10.0).round() / 10.0;
        let place = |at: Vec2| rect.min + rect.size * at;
        let wanted = Vec::from_iter(land.places.iter().map(|it| place(it.at)));
        let tokens = spread(&wanted, rect.inset(2.0), (34.0 * scale).max(SMALLEST_TOKEN));
        let regions = land.regions.iter().filter_map(|it| Some((place(it.at), it.landscape?)));
        let hearts = tokens.iter().zip(&land.places).map(|(at, it)| (at.centre(), it.landscape));
        let mut country = Countryside::new(rect, scale, land.seed, hearts.chain(regions).collect());
        let mut drawing = Self {
            rect,
            scale,
            wash: country.wash(),
            rivers: Vec::new(),
            roads: Vec::new(),
            sketches: Vec::new(),
            beacons: Vec::new(),
            tokens,
            labels: Vec::new(),
            label_type: Type { size: (15.0 * scale).clamp(12.0, 17.0).round(), ..LABEL },
            regions: Vec::new(),
        };
        drawing.raise_sites(&mut country, land);
        drawing.place_names(&mut country, painter, land);
        drawing.trace_ways(&mut country, land);
        let corners = [(0.93, 0.97), (0.07, 0.97), (0.93, 0.14), (0.07, 0.14), (0.5, 0.97)];
        let roses = corners
            .into_iter()
            .filter_map(|it| Sketch::new("Compass", place(it.into()), 1.2 * scale, [0; 2]));
        let rose = roses.into_iter().find(|it| country.is_free(it.rect));
        rose.inspect(|it| country.claim(it.rect));
        drawing.sketches.extend(rose.into_iter().chain(country.dress()));
        drawing.sketches.order_by_key(|it| it.rect.max().y as u32);
        drawing
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.rect.min + self.rect.size * at
    }

    /// Stands a drawing somewhere, moved as far as it must be to stay on the sheet.
    fn raise(
        &mut self,
        country: &mut Countryside,
        name: &str,
        foot: Vec2,
        scale: f32,
    ) -> Option<Rect> {
        let mut sketch = Sketch::new(name, foot, scale, colors(country.landscape(foot)))?;
        sketch.rect = sketch.rect.kept_in(self.rect);
        country.claim(sketch.rect);
        self.sketches.push(sketch);
        Some(sketch.rect)
    }

    fn raise_sites(&mut self, country: &mut Countryside, land: &Land) {
        for (index, place) in land.places.iter().enumerate() {
            let token = self.tokens[index];
            country.claim(token);
            if let Some(site) = place.site {
                self.raise(
                    country,
                    site.id(),
                    token.centre().with_y(token.min.y + 3.0),
                    1.1 * self.scale,
                );
            }
        }
        for &at in &land.beacons {
            let Some(rect) = self.raise(country, "Beacon", self.place(at), 1.1 * self.scale) else {
                continue;
            };
            let brazier = rect.centre().with_y(rect.min.y + 7.0 * self.scale);
            country.claim(Rect::around(
                brazier - Vec2::Y * 10.0 * self.scale,
                Vec2::splat(18.0 * self.scale),
            ));
            self.beacons.push(brazier);
        }
    }

    fn place_names(&mut self, country: &mut Countryside, painter: &Painter, land: &Land) {
        let style = self.label_type;
        for (index, (token, place)) in self.tokens.iter().zip(&land.places).enumerate() {
            let size = Vec2::new(painter.width_of(&place.name, style) + 14.0, style.size + 5.0);
            let reach = (token.size + size) / 2.0 + 1.0;
            let beside =
                |way: Vec2| Rect::around(token.centre() + way * reach, size).kept_in(self.rect);
            let (left, right) = (Vec2::new(-0.5, 1.0), Vec2::new(0.5, 1.0));
            // Among unnamed places, a name between two could be either's, and may lie over a drawing.
            let is_dense = !land.unlabelled.is_empty();
            let ways = if is_dense {
                &[Vec2::Y, left, right, Vec2::NEG_Y][..]
            } else {
                &[Vec2::Y, Vec2::X, Vec2::NEG_X, left, right]
            };
            let places = Vec::from_iter(ways.iter().copied().map(beside));
            let free = places.iter().copied().find(|&it| {
                let is_off_tokens =
                    || self.tokens.iter().all(|other| other.overlap(it.inset(1.0)) == 0.0);
                let is_apart = self
                    .labels
                    .iter()
                    .all(|(other, is_clear)| !is_clear || other.overlap(it) == 0.0);
                is_apart && if is_dense { is_off_tokens() } else { country.is_free(it.inset(4.0)) }
            });
            let free = free.filter(|_| !land.unlabelled.contains(&index));
            free.inspect(|&it| country.claim(it));
            self.labels.push((free.unwrap_or(places[0]), free.is_some()));
        }
        for region in land.regions.iter().filter(|it| !it.name.is_empty()) {
            // Names of regions are spaced out, as on any map.
            let name = spaced_out(&region.name);
            let size = Vec2::new(painter.width_of(&name, style), style.size + 4.0);
            let rect = Rect::around(self.place(region.at), size).kept_in(self.rect.inset(4.0));
            if size.x < self.rect.size.x * 0.4 && country.is_free(rect) {
                country.claim(rect);
                self.regions.push((rect.centre(), name));
            }
        }
    }

    fn trace_ways(&mut self, country: &mut Countryside, land: &Land) {
        let (scale, rect) = (self.scale, self.rect);
        let inside = |point: Vec2| point.max(rect.min).min(rect.max());
        for (salt, river) in (100..).zip(&land.rivers) {
            let reaches = (0..).zip(river.windows(2)).flat_map(|(index, pair): (u32, _)| {
                let (from, to) = (self.place(pair[0]), self.place(pair[1]));
                let points = wandering(
                    from,
                    to,
                    22.0 * scale,
                    11.0 * scale,
                    land.seed ^ (salt + 50 * index),
                );
                points.into_iter().skip(usize::from(index > 0))
            });
            let course = smoothed(reaches.map(inside).collect(), false);
            self.rivers.push(course);
        }
        for (salt, &(from, to)) in (200..).zip(&land.roads) {
            let ends = self.tokens.get(from).zip(self.tokens.get(to));
            let road = ends.map(|(a, b)| {
                wandering(a.centre(), b.centre(), 5.0, 20.0 * scale, land.seed ^ salt)
            });
            self.roads.push(road.into_iter().flatten().map(inside).collect());
        }
        for &point in self.rivers.iter().chain(&self.roads).flatten() {
            country.claim(Rect::around(point, Vec2::splat(7.0 * scale)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_stops_in_one_spot_are_spread_so_that_each_can_be_pressed() {
        let room = Rect::new(10.0, 20.0, 330.0, 320.0);
        for count in [1, 2, 12, 27, 100] {
            let tokens = spread(&vec![room.max(); count], room, SMALLEST_TOKEN);
            for (index, token) in tokens.iter().enumerate() {
                assert!(token.size.x >= 30.0 && token.kept_in(room) == *token, "{token:?}");
                assert!(tokens[..index].iter().all(|it| it.overlap(token.inset(0.1)) == 0.0));
            }
        }
    }
}
