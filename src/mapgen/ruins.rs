//! Roofless buildings, and breastworks in the open. A building is a yard but for its gate and one
//! other way in, and its parapets face the fighting.

use super::canvas::{Canvas, Claim, best};
use super::random::Random;
use super::spot::{HEX, Spot};
use super::theme::Style;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Direction, Face, Vertex};

/// A stretch of outer wall: the face inside it, and the way out.
pub type Bay = (Face, Direction);

/// How many sites are weighed for each building.
const SITES: usize = 40;
/// The bays on each side of a gate that are parapets.
const PARAPET_BAYS: usize = 2;

/// Keeps the middle clear for a hall, if the theme has one, and gives its floor.
pub fn reserve_hall(canvas: &mut Canvas, style: &Style) -> Vec<Face> {
    if !style.has_hall {
        return Vec::new();
    }
    let radius = (canvas.half.along.min(canvas.half.across) * 2 / 7).clamp(HEX, HEX * 2) + 10;
    let near = canvas.face_at(Spot::MIDDLE).within(4);
    let floor: Vec<Face> =
        near.filter(|&face| canvas.spot(face).distance(Spot::MIDDLE) <= radius).collect();
    for &face in floor.iter() {
        canvas.set_claim(face, Claim::Floor);
    }
    floor
}

/// Fails if there is room for no building at all.
pub fn build(canvas: &mut Canvas, style: &Style, hall: &[Face], random: &mut Random) -> Option<()> {
    let mut has_any = !hall.is_empty();
    if has_any {
        raise_building(canvas, hall, random)?;
    }
    for _ in 0..canvas.scaled(style.houses) {
        let house = choose_site(canvas, random);
        has_any |= house.and_then(|floor| raise_building(canvas, &floor, random)).is_some();
    }
    for _ in 0..canvas.scaled(1) {
        raise_breastwork(canvas, random);
    }
    has_any.then_some(())
}

/// Puts something on a bay, with its inside in.
pub fn set_bay(canvas: &mut Canvas, (face, way): Bay, kind: EdgeKind) {
    let edge = face.border(way);
    canvas.set_edge(edge, Some(kind.with_inside(edge, face)));
}

/// A run of parapet that faces the middle, with a gap to be closed and a pillar to build on from.
pub fn raise_breastwork(canvas: &mut Canvas, random: &mut Random) {
    let runs = [(); 6].map(|()| loose_run(canvas, random));
    let depth = |face: Face| canvas.spot(face).along.abs();
    let facing = |run: &Vec<Bay>| {
        let gains = run.iter().map(|&(face, way)| depth(face) - depth(face.neighbor(way)));
        Some(gains.sum::<i32>()).filter(|&gain| gain > 0)
    };
    let Some(run) = best(&runs, facing) else { return };
    for (index, &bay) in run.iter().enumerate() {
        let is_gap = run.len() > 3 && index == 2;
        set_bay(canvas, bay, if is_gap { EdgeKind::Rubble } else { EdgeKind::ParapetNorth });
    }
    let (face, way) = run[run.len() - 1];
    canvas.set_vertex(corner_after(face, way), VertexKind::Pillar);
}

/// A hut of three faces, a house of four or five, or a round tower of seven.
pub fn floor_plan(anchor: Face, size: i32, random: &mut Random) -> Vec<Face> {
    let first = random.pick(&Direction::ALL);
    let rest = (0..size - 1).map(|turn| anchor.neighbor(first.turned(turn)));
    [anchor].into_iter().chain(rest).collect()
}

/// Level ground, out of the way of other buildings, and near enough to the middle to be fought over.
fn choose_site(canvas: &Canvas, random: &mut Random) -> Option<Vec<Face>> {
    let sizes: &[i32] = if canvas.area() < 160 { &[3, 4] } else { &[4, 5, 5, 7, 7] };
    let plans = [(); SITES].map(|()| {
        let (anchor, size) = (canvas.any_face(random), random.pick(sizes));
        floor_plan(anchor, size, random)
    });
    let score = |floor: &Vec<Face>| {
        let fits = |&face: &Face| {
            let is_crowded = |next: Face| {
                canvas.claim(next) == Claim::Floor || floor.contains(&canvas.twin(next))
            };
            canvas.is_free(face) && !face.within(1).any(is_crowded)
        };
        let level = canvas.height(floor[0]);
        let around = || floor.iter().flat_map(|face| face.neighbors());
        let roughness: i32 = around().map(|face| (canvas.height(face) - level).abs().min(2)).sum();
        let overhang = around().filter(|&face| !canvas.board.has(face)).count() as i32;
        let remoteness = if canvas.area() < 600 { canvas.outwardness(floor[0]).along } else { 0 };
        (floor.iter().all(fits))
            .then(|| 6 * floor.len() as i32 - roughness - 3 * overhang - remoteness / 50)
    };
    best(&plans, score).cloned()
}

/// The outer wall of a floor, clockwise.
pub fn perimeter(floor: &[Face]) -> Vec<Bay> {
    let top = best(floor, |face| Some(face.centre().y)).map(|&face| (face, Direction::N));
    let next = |&(face, way): &Bay| {
        let ahead = face.neighbor(way.turned(1));
        let next =
            if floor.contains(&ahead) { (ahead, way.turned(-1)) } else { (face, way.turned(1)) };
        Some(next).filter(|&next| Some(next) != top)
    };
    std::iter::successors(top, next).collect()
}

/// Fails, having changed nothing, if the floor has no two places for a way in.
fn raise_building(canvas: &mut Canvas, floor: &[Face], random: &mut Random) -> Option<()> {
    let (walls, level) = (perimeter(floor), canvas.height(floor[0]));
    let outside = |index: usize| walls[index].0.neighbor(walls[index].1);
    let mut door_toward = |wish: &dyn Fn(Face) -> i32| {
        best(0..walls.len(), |index| {
            let (step, rise) = (outside(index), (canvas.height(outside(index)) - level).abs());
            (canvas.board.terrain(step) == Terrain::Open && rise < 2)
                .then(|| wish(step) - rise * HEX + random.between(0, HEX / 2))
        })
    };
    // A hall is its own twin, so what is done to one half of its wall is done to the other.
    let is_hall = floor.contains(&canvas.twin(floor[0]));
    let front = door_toward(&|step| {
        let spot = canvas.spot(step);
        if is_hall { spot.along } else { -spot.distance(Spot::MIDDLE) }
    })?;
    let back = door_toward(&|step| {
        let spot = canvas.spot(step);
        if is_hall { spot.across } else { spot.distance(canvas.spot(outside(front))) }
    })
    .filter(|&back| back != front)?;

    for &face in floor {
        canvas.set_height(face, level);
        canvas.set_terrain(face, Terrain::Road);
        canvas.set_claim(face, Claim::Floor);
    }
    for (index, &(face, way)) in walls.iter().enumerate() {
        let has_view = index % 3 == front % 3 && canvas.board.has(outside(index));
        let kind = if has_view && random.percent(75) { EdgeKind::Window } else { EdgeKind::Wall };
        set_bay(canvas, (face, way), kind);
    }
    let bay = |index: usize| walls[index % walls.len()];
    for aside in 1..=PARAPET_BAYS {
        for index in [front + aside, front + walls.len() - aside] {
            set_bay(canvas, bay(index), EdgeKind::ParapetNorth);
        }
    }
    if is_hall || random.percent(65) {
        // The back has fallen in, and left a pillar standing.
        let may_widen = canvas.board.has(outside((back + 1) % walls.len()));
        let last = back + usize::from(may_widen && random.percent(50));
        for index in back..=last {
            set_bay(canvas, bay(index), EdgeKind::Rubble);
        }
        let (face, way) = bay(last);
        canvas.set_vertex(corner_after(face, way), VertexKind::Pillar);
    } else {
        set_bay(canvas, bay(back), EdgeKind::OpenDoor);
    }
    let is_open = is_hall || random.percent(70);
    set_bay(
        canvas,
        bay(front),
        if is_open { EdgeKind::OpenGateNorth } else { EdgeKind::GateNorth },
    );
    for index in [front, back] {
        canvas.set_claim(outside(index), Claim::Clearing);
    }
    if floor.len() >= 7 {
        raise_colonnade(canvas, floor);
    }
    Some(())
}

fn raise_colonnade(canvas: &mut Canvas, floor: &[Face]) {
    for corner in floor.iter().flat_map(|face| face.corners()) {
        let is_inside = corner.touches().iter().all(|face| floor.contains(face));
        let twin = canvas.twin_vertex(corner);
        let is_apart = (corner.adjacent().into_iter())
            .all(|next| next != twin && canvas.board.vertex(next).is_none());
        if is_inside && is_apart {
            canvas.set_vertex(corner, VertexKind::Pillar);
        }
    }
}

/// A short run of bare edges on open ground that touches nothing else. It may be empty.
pub fn loose_run(canvas: &Canvas, random: &mut Random) -> Vec<Bay> {
    for _ in 0..SITES {
        let anchor = canvas.any_face(random);
        let (plot, length) = (floor_plan(anchor, 5, random), random.between(3, 5) as usize);
        let ring = perimeter(&plot);
        let run: Vec<Bay> =
            ring.iter().cycle().skip(random.index(ring.len())).take(length).copied().collect();
        let is_clear = |&(face, way): &Bay| {
            let (edge, next) = (face.border(way), face.neighbor(way));
            let touching = edge.endpoints().into_iter().flat_map(|end| end.protrudes());
            canvas.is_free(face)
                && (canvas.is_free(next) || canvas.board.terrain(next) == Terrain::Road)
                && canvas.height(face).abs_diff(canvas.height(next)) < 2
                && face.distance(canvas.twin(face)) > 2
                && touching.into_iter().all(|edge| canvas.board.edge(edge).is_none())
        };
        if canvas.outwardness(anchor).along < 700 && run.iter().all(is_clear) {
            return run;
        }
    }
    Vec::new()
}

/// The corner at the clockwise end of a face's border.
pub fn corner_after(face: Face, way: Direction) -> Vertex {
    let [north_east, east, south_east, south_west, west, north_west] = face.corners();
    match way {
        Direction::N => north_east,
        Direction::NE => east,
        Direction::SE => south_east,
        Direction::S => south_west,
        Direction::SW => west,
        Direction::NW => north_west,
    }
}
