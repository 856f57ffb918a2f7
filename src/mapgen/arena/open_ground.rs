//! Two forces that meet among ruins and breastworks: to rout each other, or for three beacons.

use super::Arena;
use super::recipe::Forces;
use super::site::Site;
use super::stage::{ENEMY, SQUAD, Stage, Terms};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Direction, Face, Vertex};
use crate::mapgen::beacons::{FAIR_MARGIN, walks_from};
use crate::mapgen::canvas::{Claim, best};
use crate::mapgen::ruins::set_bay;
use crate::mapgen::spot::HEX;
use crate::mapgen::{pillars, roads, ruins};
use crate::model::Objective;

/// Two beacons of the three, held from round 2, win in round 7.
const BEACON_POINTS: u16 = 12;
/// A longer walk between the camps would put off the first blow.
const LONGEST_MARCH: u32 = 15;

pub fn field(mut site: Site<'_>, forces: &Forces) -> Option<Arena> {
    let camps = lay_out(&mut site)?;
    site.raise_cover(-35, camps[0])?;
    site.raise_cover(35, camps[1])?;
    pillars::raise(&mut site.canvas, &[], site.random);
    let briefing = site.random.pick(&[
        "They have seen you, and are forming up. Get to the walls before they do.",
        "A war band bars the road. There is cover between you, for whoever takes it first.",
        "There is no way round them. Drive them off.",
    ]);
    let objectives = [Objective::Rout, Objective::Rout];
    let terms = Terms { enemy: "Warband", objectives, rounds: 15, briefing };
    face_off(site, camps, forces, terms)
}

pub fn beacons(mut site: Site<'_>, forces: &Forces) -> Option<Arena> {
    let (camps, mut lit) = (lay_out(&mut site)?, Vec::new());
    for north in [0, 62, -62] {
        lit.push(light_beacon(&mut site, camps, north, &lit)?);
    }
    let sheltered = site.random.sign();
    for (&beacon, east) in lit[1..].iter().zip([sheltered, -sheltered]) {
        shelter(&mut site, beacon, east);
    }
    pillars::raise(&mut site.canvas, &lit, site.random);
    let briefing = site.random.pick(&[
        "Three beacons stand cold. Keep two of them, and the country will see.",
        "Whoever keeps these three fires speaks for the district. Two will do.",
        "They have come to put out the beacons. You cannot guard all three, so choose.",
    ]);
    let objectives = [(); 2].map(|()| Objective::Hold { points: BEACON_POINTS });
    let terms = Terms { enemy: "Warband", objectives, rounds: 12, briefing };
    face_off(site, camps, forces, terms)
}

/// Gives the squad's camp and the enemy's.
fn lay_out(site: &mut Site<'_>) -> Option<[Face; 2]> {
    let camps = [site.camp(-80, 40)?, site.camp(80, 40)?];
    let bank = 22 * site.random.sign();
    let stream = site.maybe_stream(bank);
    site.shape_land(stream)?;
    ruins::build(&mut site.canvas, &site.country.style, &[], site.random)?;
    let north = 100 * site.canvas.spot(camps[1]).across / site.canvas.half.across;
    site.lay_road(&[camps[0], camps[1], site.face_near(110, north)?])?;
    roads::lay_lanes(&mut site.canvas, &site.random.noise(3));
    Some(camps)
}

fn face_off(
    mut site: Site<'_>,
    [ours, theirs]: [Face; 2],
    forces: &Forces,
    terms: Terms<'_>,
) -> Option<Arena> {
    site.finish(ours)?;
    walks_from(&site.canvas, ours).get(theirs).filter(|&walk| walk <= LONGEST_MARCH)?;
    let mut stage = Stage::new(site, terms);
    stage.deploy(SQUAD, &forces.squad, ours, theirs)?;
    stage.deploy(ENEMY, &forces.enemies, theirs, ours)?;
    Some(stage.arena)
}

/// On level ground that is about as far from both camps.
fn light_beacon(
    site: &mut Site<'_>,
    camps: [Face; 2],
    north: i32,
    lit: &[Vertex],
) -> Option<Vertex> {
    let canvas = &mut site.canvas;
    let (walks, ideal) = (camps.map(|camp| walks_from(canvas, camp)), canvas.spot_at(0, north));
    let beacon = best(canvas.face_at(ideal).within(3).flat_map(Face::corners), |corner| {
        let (faces, board) = (corner.touches(), &canvas.board);
        let walk = |side: usize| faces.iter().filter_map(|&it| walks[side].get(it)).min();
        let lead = walk(0)?.abs_diff(walk(1)?) as i32;
        let level = i32::from(board.vertex_ground(corner));
        let is_footing = |&face: &Face| {
            canvas.is_land(face) && walks[0].get(face).is_some() && level - canvas.height(face) < 2
        };
        let fits = lead <= FAIR_MARGIN
            && faces.iter().all(is_footing)
            && board.vertex(corner).is_none()
            && corner.protrudes().into_iter().all(|edge| board.edge(edge).is_none())
            && lit.iter().all(|other| other.face.distance(corner.face) > 2);
        fits.then(|| (level - lead) * HEX / 2 - canvas.spot_of(corner.point()).distance(ideal))
    })?;
    for face in beacon.touches() {
        canvas.set_terrain(face, Terrain::Road);
        if canvas.claim(face) == Claim::Free {
            canvas.set_claim(face, Claim::Clearing);
        }
    }
    canvas.set_vertex(beacon, VertexKind::Beacon);
    Some(beacon)
}

/// A barricade along one side of a beacon, so that one side holds it more easily than it is taken.
fn shelter(site: &mut Site<'_>, beacon: Vertex, east: i32) {
    let ways =
        if east > 0 { [Direction::NE, Direction::SE] } else { [Direction::NW, Direction::SW] };
    for (face, way) in ruins::perimeter(&beacon.touches()) {
        let board = &site.canvas.board;
        let is_bare = board.edge(face.border(way)).is_none()
            && board.terrain(face.neighbor(way)) == Terrain::Open;
        if ways.contains(&way) && is_bare {
            set_bay(&mut site.canvas, (face, way), EdgeKind::BarricadeNorth);
        }
    }
}
