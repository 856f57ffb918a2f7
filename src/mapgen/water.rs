//! Seas, meres and ponds, all at level 0, and the rivers that run down to them.

use pathfinding::prelude::dijkstra;

use super::canvas::{Canvas, Claim, best};
use super::random::Random;
use super::relief;
use super::spot::{HEX, Spot};
use super::theme::{Flow, Style};
use crate::board::{EdgeKind, Terrain};
use crate::grid::{Edge, Face, Vertex};

/// A river's edges, from its spring to its mouth.
pub type Course = Vec<Edge>;

const SHORTEST_RIVER: usize = 4;
/// A board has one more pair of brooks, each with its pond, for each so many faces.
const AREA_PER_BROOK: i32 = 520;
/// How many edges of river there are to each ford.
const FORD_SPACING: usize = 12;

pub fn pour(canvas: &mut Canvas, style: &Style, random: &mut Random) -> Option<Vec<Course>> {
    flood_bays(canvas, style, random);
    if style.flow == Flow::Inward {
        let radius = (canvas.half.across * random.between(20, 32) / 100).min(6 * HEX);
        dig_pond(canvas, Spot::MIDDLE, radius, random);
    }
    let (spring, mouth) = chief_ends(canvas, style.flow, random);
    let mut rivers = vec![run_river(canvas, spring, mouth, random)?];
    for _ in 0..canvas.area() / AREA_PER_BROOK {
        rivers.extend(run_brook(canvas, random));
    }
    settle(canvas, style, &rivers, random);
    Some(rivers)
}

/// Adds the ponds, and wears the land down to fit its water.
pub fn settle(canvas: &mut Canvas, style: &Style, rivers: &[Course], random: &mut Random) {
    for _ in 0..canvas.scaled(style.ponds) {
        dig_low_pond(canvas, random);
    }
    let crags = relief::crags(canvas, style, random);
    // Each may undo the other's work, but both only lower the ground, so this ends.
    while cut_beds(canvas, rivers) | relief::weather(canvas, &crags) {}
    deepen(canvas, random);
}

fn flood(canvas: &mut Canvas, face: Face) {
    if canvas.is_free(face) {
        canvas.set_terrain(face, Terrain::Shallows);
        canvas.set_height(face, 0);
    }
}

fn flood_bays(canvas: &mut Canvas, style: &Style, random: &mut Random) {
    let (shore, bay) = (random.noise(4), canvas.spot_at(random.between(-55, 55), 125));
    let sea = canvas.best_share(style.sea, &|face| {
        let from_bay = |face: Face| {
            let Spot { along, across } = canvas.spot(face);
            let along = (along - bay.along) * 750 / canvas.half.along;
            Spot::new(along, (across - bay.across) * 1000 / canvas.half.across)
                .distance(Spot::MIDDLE)
        };
        Some(shore.at(canvas.spot(face)) / 5 - from_bay(face).min(from_bay(canvas.twin(face))))
    });
    for face in sea {
        flood(canvas, face);
    }
}

fn dig_pond(canvas: &mut Canvas, middle: Spot, radius: i32, random: &mut Random) {
    let shore = random.noise(2);
    for face in canvas.face_at(middle).within((radius / HEX + 2) as u16) {
        let spot = canvas.spot(face);
        if spot.distance(middle) <= radius + shore.at(spot) * radius / 1500 {
            flood(canvas, face);
        }
    }
}

fn dig_low_pond(canvas: &mut Canvas, random: &mut Random) -> Option<Face> {
    let site = best([(); 16].map(|()| canvas.any_face(random)), |face| {
        let is_apart = face.within(1).all(|near| canvas.is_free(near));
        is_apart.then(|| -face.within(1).map(|near| canvas.height(near)).sum::<i32>())
    })?;
    let (middle, radius) = (canvas.spot_of(random.pick(&site.corners()).point()), HEX * 3 / 4);
    dig_pond(canvas, middle, radius + random.between(0, HEX * 2 / 3), random);
    Some(site)
}

/// Water with no shore is deep, and so is some that has one.
fn deepen(canvas: &mut Canvas, random: &mut Random) {
    let shelf = random.noise(3);
    for face in canvas.faces() {
        let shores = face.neighbors().into_iter().filter(|&next| canvas.is_land(next)).count();
        let allowed = if shelf.at(canvas.spot(face)) > 0 { 2 } else { 0 };
        if canvas.is_water(face) && shores <= allowed {
            canvas.set_terrain(face, Terrain::DeepWater);
        }
    }
}

fn chief_ends(canvas: &Canvas, flow: Flow, random: &mut Random) -> (Spot, Spot) {
    let flank = random.sign();
    let mut high_among = |along: [i32; 2], across: [i32; 2]| {
        let spots = [(); 4].map(|()| {
            let along = random.between(along[0], along[1]);
            canvas.spot_at(along, flank * random.between(across[0], across[1]))
        });
        best(spots, |spot| Some(canvas.height(canvas.face_at(spot)))).unwrap_or(spots[0])
    };
    match flow {
        Flow::Inward => (high_among([-45, 45], [92, 100]), Spot::MIDDLE),
        Flow::Outward => {
            let spring = high_among([-45, -20], [0, 25]);
            (spring, canvas.spot_at(random.between(-50, -5), -100 * flank))
        }
        Flow::Across => {
            let spring = high_among([-45, -15], [92, 100]);
            (spring, canvas.spot_at(random.between(-60, -25), -100 * flank))
        }
    }
}

fn run_brook(canvas: &mut Canvas, random: &mut Random) -> Option<Course> {
    let pond = dig_low_pond(canvas, random)?;
    let around = pond.ring(random.between(5, 9) as u16);
    let spring = best(around, |face| canvas.is_free(face).then(|| canvas.height(face)))?;
    run_river(canvas, canvas.spot(spring), canvas.spot(pond), random)
}

/// Finds a low and winding way from corner to corner, as far as water or the rim near `mouth`.
pub fn run_river(
    canvas: &mut Canvas,
    spring: Spot,
    mouth: Spot,
    random: &mut Random,
) -> Option<Course> {
    let (bends, span) = (random.noise(2), spring.distance(mouth));
    let spot = |corner: Vertex| canvas.spot_of(corner.point());
    let is_bed = |edge: Edge| edge.joins().into_iter().all(|face| canvas.is_free(face));
    let near_spring = canvas.face_at(spring).within(1).flat_map(Face::corners);
    let source = best(near_spring, |corner| {
        let is_dry = !corner.touches().into_iter().any(|face| canvas.is_water(face));
        let from_rim = corner.touches().into_iter().any(|face| !canvas.board.has(face));
        (is_dry && corner.protrudes().into_iter().any(is_bed))
            .then(|| i32::from(from_rim) * 2 * HEX - spot(corner).distance(spring))
    })?;
    let onward = |&corner: &Vertex| {
        let ways = corner.protrudes().into_iter().zip(corner.adjacent());
        ways.filter_map(|(edge, next)| {
            let at = spot(next);
            let is_on_the_way = at.distance(spring) + at.distance(mouth) < span * 5 / 4 + 2 * HEX;
            let ground: i32 = edge.joins().into_iter().map(|face| canvas.height(face)).sum();
            let cost = 100 + 30 * ground + (bends.at(at) + 400).max(0) / 2;
            (is_on_the_way && is_bed(edge)).then_some((next, cost))
        })
    };
    let is_mouth = |&corner: &Vertex| {
        let faces = corner.touches();
        let is_rim = faces.into_iter().any(|face| !canvas.board.has(face));
        faces.into_iter().any(|face| canvas.is_water(face))
            || (is_rim && spot(corner).distance(mouth) < span / 3)
    };
    let (corners, _) = dijkstra(&source, onward, is_mouth)?;
    let course: Course = corners.windows(2).filter_map(|pair| pair[0].edge_to(pair[1])).collect();
    let banks: Vec<Face> = course.iter().flat_map(|edge| edge.joins()).collect();
    if course.len() < SHORTEST_RIVER || banks.iter().any(|&it| banks.contains(&canvas.twin(it))) {
        return None;
    }
    for &edge in course.iter() {
        canvas.set_edge(edge, Some(EdgeKind::River));
    }
    for face in banks {
        canvas.set_claim(face, Claim::Bank);
    }
    if let Some(head) = source.touches().into_iter().find(|&face| canvas.is_free(face)) {
        canvas.set_terrain(head, Terrain::Rock);
    }
    Some(course)
}

/// Lowers the banks wherever a river would have to climb, and says whether one did.
fn cut_beds(canvas: &mut Canvas, rivers: &[Course]) -> bool {
    let mut has_changed = false;
    for course in rivers {
        let mut level = i32::MAX;
        for banks @ [left, right] in course.iter().map(|edge| edge.joins()) {
            let bed = canvas.height(left).min(canvas.height(right));
            let highest = if bed > level { level } else { bed + 1 };
            level = level.min(bed);
            for bank in banks {
                has_changed |= canvas.lower(bank, highest);
            }
        }
    }
    has_changed
}

/// Here and there, away from bridges, a river spreads over both banks and can be waded.
pub fn widen_into_fords(canvas: &mut Canvas, rivers: &[Course], random: &mut Random) {
    for stretch in rivers.iter().flat_map(|it| it[2..it.len() - 2].chunks(FORD_SPACING)) {
        let ford = best(stretch, |edge| {
            let level = canvas.height(edge.face);
            let holds_water = |bank: Face| {
                let is_basin = |near: Face| canvas.is_land(near) && canvas.height(near) >= level;
                (canvas.board.terrain(bank), canvas.claim(bank)) == (Terrain::Open, Claim::Bank)
                    && canvas.height(bank) == level
                    && bank.neighbors().into_iter().all(is_basin)
            };
            edge.joins().into_iter().all(holds_water).then(|| random.between(0, 99))
        });
        for bank in ford.into_iter().flat_map(|edge| edge.joins()) {
            canvas.set_terrain(bank, Terrain::Shallows);
            for edge in bank.borders() {
                if canvas.board.edge(edge) == Some(EdgeKind::River) {
                    canvas.set_edge(edge, None);
                }
            }
        }
    }
}
