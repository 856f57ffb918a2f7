//! The scan for any range and any height, ring by ring.
//!
//! A line to a face on some ring crosses only faces of smaller rings, so a face can be judged
//! against the shadows so far, and then cast its own. The few faces that the shadows leave in
//! doubt get a ray.

use super::bearings::{Bearings, CORNERS, Outline};
use super::horizon::Horizon;
use super::sextant::{Sextant, Thing, Viewpoint, places_within};
use crate::board::cells::bits;
use crate::board::ray::{EYE, eye_above};
use crate::board::terrain::Terrain;
use crate::grid::{Direction, Face};

/// After so many rings, the scan asks where any light is left.
const BAND: usize = 4;

/// A bit for each face of a run along a ring.
#[derive(Default)]
struct Survey {
    visible: u32,
    tall: u32,
    /// Those that the shadows leave in doubt, or that have things on them.
    unsure: u32,
}

impl Survey {
    /// Most of the time goes here, so it has no branch and writes nothing.
    #[inline(never)]
    fn of(sextant: &Sextant, shadows: &Horizon, run: &[Outline]) -> Self {
        let mut survey = Self::default();
        for outline in run.iter().rev() {
            let cell = sextant.cell(outline.at);
            let is_seen = shadows.is_seen(outline, cell.height);
            let is_visible = (is_seen == Some(true)) & (cell.terrain != Terrain::Gap);
            let has_things = cell.blockers & sextant.facing != 0;
            survey.visible = 2 * survey.visible + u32::from(is_visible);
            survey.tall = 2 * survey.tall + u32::from(2 * i32::from(cell.top) > EYE);
            survey.unsure = 2 * survey.unsure + u32::from(is_seen.is_none() | has_things);
        }
        survey
    }
}

pub(super) fn scan(viewpoint: Viewpoint, radius: usize, seen: &mut Vec<Face>) {
    let bearings = Bearings::up_to(radius as u32);
    let (eye, highest_eye) = (eye_above(viewpoint.level), eye_above(viewpoint.cells.highest));
    let mut shadows = Horizon::new(bearings.slots, eye, highest_eye);
    for first in Direction::ALL {
        shadows.clear();
        scan_sextant(&viewpoint.sextant(first), &bearings, &mut shadows, radius, seen);
    }
}

fn scan_sextant(
    sextant: &Sextant,
    bearings: &Bearings,
    shadows: &mut Horizon,
    radius: usize,
    seen: &mut Vec<Face>,
) {
    // How many faces at each end of a ring are in full shadow. Neither ever falls.
    let mut dark = [0, 0];
    for ring in 1..=radius {
        let row = &bearings.outlines[places_within(ring - 1)..places_within(ring)];
        if ring % BAND == 1 && ring > BAND + 1 {
            let Some(lit) = shadows.lit_from(ring as u16) else { return };
            // A face that only touches the light may still have a pillar on its edge.
            dark = [
                row.partition_point(|it| it.span[1] < lit[0]),
                row.len() - row.partition_point(|it| it.span[0] <= lit[1]),
            ];
        }
        for run in row[dark[0]..row.len() - dark[1]].chunks(32) {
            let Survey { mut visible, tall, unsure } = Survey::of(sextant, shadows, run);
            for index in bits(unsure) {
                let is_seen = look_closely(sextant, bearings, shadows, &run[index]);
                visible = visible & !(1 << index) | u32::from(is_seen) << index;
            }
            for index in bits(if ring < radius { tall } else { 0 }) {
                shadows.cast_face(&run[index], sextant.cell(run[index].at).top);
            }
            sextant.add_faces(seen, visible.into(), |index| run[index].at);
        }
    }
}

/// Casts the things on a face, which may hide the face itself, and then says whether it is seen.
#[inline(never)]
fn look_closely(
    sextant: &Sextant,
    bearings: &Bearings,
    shadows: &mut Horizon,
    outline: &Outline,
) -> bool {
    let (cell, [ring, place]) = (sextant.cell(outline.at), outline.at);
    let corners = &bearings.corners[places_within(usize::from(ring) - 1) + usize::from(place)];
    let run = |corner: usize| (3 * i64::from(ring) + CORNERS[corner].0) as u32;
    sextant.find_things(outline.at, |thing, top| match thing {
        Thing::Border(turn) => {
            let (a, b) = (corners[turn - 1], corners[turn]);
            shadows.cast([a.min(b), a.max(b)], top, [run(turn - 1), run(turn)]);
        }
        // It matters only if some centre lies on its very bearing.
        Thing::Corner(turn) if corners[turn] % 2 == 1 => {
            shadows.cast([corners[turn] - 1, corners[turn] + 1], top, [run(turn); 2]);
        }
        Thing::Corner(_) => {}
    });
    let by_ray = || sextant.viewpoint.sees_by_ray(sextant.face(outline.at));
    cell.terrain != Terrain::Gap && shadows.is_seen(outline, cell.height).unwrap_or_else(by_ray)
}
