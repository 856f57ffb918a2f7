//! Rings by which a hex can be pressed when something stands in front of its middle.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};

use crate::grid::Face;
use crate::rules::{Field, View};
use crate::scene::{Pick, Viewpoint};

/// With hexes smaller than this many points, rings would hide more than they show.
const SMALLEST_HEX: f32 = 10.0;
/// In points.
const SLIVER: f32 = 1.5;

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

/// What is drawn at a place on a hex, from the worst for a ring to cover to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Drawn {
    Unit,
    Scenery,
    Itself,
}

/// Where a hex needs a ring, if it does: on a part of it that shows, so as to take no pixels from what
/// is in front; and over a figure only if figures hide all of it.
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
    let mut drawn_at = |pixel: Option<Vec2>| match pixel.and_then(&mut pick) {
        Some(pick) if pick.unit.is_some() => Drawn::Unit,
        Some(pick) if pick.face == face && !pick.is_on_structure => Drawn::Itself,
        _ => Drawn::Scenery,
    };
    // A middle that shows only by a sliver cannot be aimed at.
    let near = [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
    let in_middle = near.map(|way| drawn_at(Some(pixel + way * SLIVER))).into_iter().min()?;
    if in_middle == Drawn::Itself {
        return None;
    }
    let round = viewpoint.look.outline(face, 0.6).map(|it| Vec3::new(it.x, middle.y, it.y));
    let drawn = round.map(|place| drawn_at(viewpoint.project(place)));
    // A place whose neighbors are as good is well clear of what hides the middle.
    let best = (0..6).max_by_key(|&i| (drawn[i], drawn[(i + 1) % 6].min(drawn[(i + 5) % 6])))?;
    Some(if drawn[best] > in_middle { round[best] } else { middle })
}

impl HiddenHexes {
    /// Gives a ring to each of these hexes whose middle another's ring has come to hide.
    pub fn ring_the_covered(
        &mut self,
        viewpoint: &Viewpoint,
        view: &View,
        faces: &BTreeSet<Face>,
        is_touch: bool,
    ) {
        let middle = |face: Face| viewpoint.look.ground(&view.board, face);
        while let Some(&face) = faces.iter().find(|&&face| {
            let pixel = viewpoint.project(middle(face));
            view.unit_at(face).is_none()
                && self.rings.iter().all(|&(ringed, _)| ringed != face)
                && pixel.is_some_and(|pixel| self.at(viewpoint, pixel, is_touch).is_some())
        }) {
            self.rings.push((face, middle(face)));
        }
    }

    /// The hex whose ring a pointer is in.
    pub fn at(&self, viewpoint: &Viewpoint, pointer: Vec2, is_touch: bool) -> Option<Face> {
        let hits = self.rings.iter().filter_map(|&(face, place)| {
            let gap = viewpoint.project(place)?.distance(pointer);
            (gap <= ring_radius(viewpoint, place, is_touch) + 1.0).then_some((gap, face))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, face)| face)
    }
}
