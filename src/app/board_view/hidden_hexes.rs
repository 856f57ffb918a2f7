//! Rings by which a hex can be pressed when something stands in front of its middle.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};

use crate::grid::{Face, Part};
use crate::rules::{Field, View};
use crate::scene::{Pick, Viewpoint};

/// With hexes smaller than this many points, rings would hide more than they show.
const SMALLEST_HEX: f32 = 10.0;

/// All that the rings depend on: the viewpoint, the view's revision, whether a finger points, and the
/// hexes that are on offer.
pub type Grounds = (Viewpoint, u64, bool, BTreeSet<Face>);

#[derive(Default)]
pub struct HiddenHexes {
    /// Each hex that needs a ring, and the place on its ground where the ring is.
    pub rings: Vec<(Face, Vec3)>,
    pub grounds: Option<Grounds>,
    /// Whether the last frame drew the rings. What was not drawn cannot be pressed.
    pub were_drawn: bool,
}

/// A ring's size on the screen, in points.
pub fn ring_radius(viewpoint: &Viewpoint, place: Vec3, is_touch: bool) -> f32 {
    let (least, most) = if is_touch { (8.0, 13.0) } else { (4.5, 8.0) };
    (viewpoint.pixels_per_unit(place) * 0.16).clamp(least, most)
}

/// Where a hex needs a ring, if it does: on a part of it that shows, so as to take no pixels from what
/// is in front; and only if none does, over its middle.
pub fn ring_place(
    viewpoint: &Viewpoint,
    view: &View,
    face: Face,
    mut pick: impl FnMut(Vec2) -> Option<Pick>,
) -> Option<Vec3> {
    let middle = viewpoint.look.ground(&view.board, face);
    let pixel = viewpoint.project(middle)?;
    let is_on_screen = pixel.clamp(Vec2::ZERO, viewpoint.viewport) == pixel;
    let is_tiny = viewpoint.pixels_per_unit(middle) < SMALLEST_HEX;
    if !is_on_screen || is_tiny || view.unit_at(face).is_some() {
        return None;
    }
    let mut shows = |place: Vec3| {
        let pick = viewpoint.project(place).and_then(&mut pick);
        pick.is_some_and(|it| it.part == Part::Face(face) && it.unit.is_none())
    };
    if shows(middle) {
        return None;
    }
    let round = viewpoint.look.outline(face, 0.6).map(|it| Vec3::new(it.x, middle.y, it.y));
    let showing = round.map(shows);
    // A place whose neighbors show too is well clear of what hides the middle.
    let clearance = |i: usize| u8::from(showing[(i + 1) % 6]) + u8::from(showing[(i + 5) % 6]);
    Some((0..6).filter(|&i| showing[i]).max_by_key(|&i| clearance(i)).map_or(middle, |i| round[i]))
}

impl HiddenHexes {
    /// The hex whose ring a pointer is in.
    pub fn at(&self, viewpoint: &Viewpoint, pointer: Vec2, is_touch: bool) -> Option<Face> {
        if !self.were_drawn {
            return None;
        }
        let hits = self.rings.iter().filter_map(|&(face, place)| {
            let gap = viewpoint.project(place)?.distance(pointer);
            (gap <= ring_radius(viewpoint, place, is_touch) + 1.0).then_some((gap, face))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, face)| face)
    }
}
