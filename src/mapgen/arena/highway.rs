//! Battles on the road: an ambush, and a traveller who must be got past a crossing.

use super::Arena;
use super::recipe::Forces;
use super::script::{say, trigger};
use super::site::Site;
use super::stage::{ENEMY, SQUAD, Stage, Terms, flank_name};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::{DraftUnit, quoted_text};
use crate::grid::{Direction, Face, Part};
use crate::mapgen::canvas::{Claim, best};
use crate::mapgen::pillars;
use crate::mapgen::ruins::{corner_after, perimeter, set_bay};
use crate::model::{Objective, Orders, Prop};

/// The part of the enemy that comes up the road later, in percent, and the round in which it does.
const REARGUARD: (usize, u16) = (25, 2);
/// The same, for those who come to head off an escort.
const RIDERS: (usize, u16) = (20, 3);

/// Who may be escorted, what they say at first, and what they say when hurt.
const TRAVELLERS: [[&str; 3]; 4] = [
    ["Abbess Orla", "I have buried two escorts this year. Do try.", "That was my good habit."],
    ["Surveyor Pell", "By my map there is nobody on this road at all.", "I shall amend the map."],
    [
        "Widow Tansy",
        "I have walked to market past worse than these.",
        "Is that what I pay you for?",
    ],
    [
        "Envoy Marr",
        "If I fall, take the letter. No, on reflection, take me.",
        "This is a breach of custom!",
    ],
];

pub fn ambush(mut site: Site<'_>, forces: &Forces) -> Option<Arena> {
    let (east, walled) = (site.random.between(-30, -10), site.random.sign());
    let halt = site.clearing(east, 0)?;
    let lairs = [site.clearing(east + 50, 70 * walled)?, site.clearing(east + 15, -78 * walled)?];
    site.shape_land(None)?;
    let far_end = site.face_near(110, -15 * walled)?;
    site.lay_road(&[halt, far_end])?;
    screen_with_wall(&mut site, lairs[0], halt);
    screen_with_thicket(&mut site, lairs[1], halt);
    line_road(&mut site, halt);
    pillars::raise(&mut site.canvas, &[], site.random);
    site.finish(halt)?;

    let alarm = site.random.pick(&[
        "A cart lies across the road, and nobody is mending it.",
        "Somebody whistles, and somebody else answers.",
        "There are fresh footprints, and they all leave the road.",
    ]);
    let briefing = &format!(
        "{alarm} They are behind the old wall to the {} and in the thicket to the {}. Stand together, or rush one side before the other comes.",
        flank_name(walled),
        flank_name(-walled)
    );
    let objectives = [Objective::Rout, Objective::Rout];
    let mut stage = Stage::new(site, Terms { enemy: "Gang", objectives, rounds: 15, briefing });
    let off_road = |face| Some(3 * u32::from(!stage.site.road.contains(&face)));
    for unit in stage.form_up(&forces.squad, halt, far_end, &off_road)? {
        stage.add(SQUAD, unit);
    }
    let (hidden, late) = forces.split(REARGUARD.0);
    let (first, second) = hidden.split_at(hidden.len().div_ceil(2));
    for (band, lair) in [first, second].into_iter().zip(lairs) {
        for unit in stage.form_up(band, lair, halt, &|face| stage.is_hidden(face).then_some(0))? {
            stage.add(ENEMY, DraftUnit { orders: Orders::Patrol(vec![halt, lair]), ..unit });
        }
    }
    stage.send(late, REARGUARD.1, -100, 0)?;
    Some(stage.arena)
}

/// What is left of a house: the side toward the road, with a door in it.
fn screen_with_wall(site: &mut Site<'_>, lair: Face, halt: Face) {
    let floor = Vec::from_iter(lair.within(1));
    let mut bays = perimeter(&floor);
    bays.retain(|&(face, way)| face.neighbor(way).distance(halt) <= lair.distance(halt));
    for &face in floor.iter().filter(|&&face| site.canvas.board.has(face)).collect::<Vec<_>>() {
        site.canvas.set_terrain(face, Terrain::Road);
        site.canvas.set_height(face, site.canvas.height(lair));
    }
    for &bay in &bays {
        set_bay(&mut site.canvas, bay, EdgeKind::Wall);
    }
    let canvas = &mut site.canvas;
    let door = best(bays, |(face, way)| {
        let step = face.neighbor(way);
        let is_level =
            canvas.is_land(step) && canvas.height(step).abs_diff(canvas.height(face)) < 2;
        is_level.then(|| -(step.distance(halt) as i32))
    });
    if let Some((face, way)) = door {
        set_bay(canvas, (face, way), EdgeKind::Door);
        canvas.set_claim(face.neighbor(way), Claim::Clearing);
    }
    site.set_down_by(lair, Prop::Campfire);
}

fn screen_with_thicket(site: &mut Site<'_>, lair: Face, halt: Face) {
    for face in lair.within(2).filter(|face| face.distance(halt) + 1 == lair.distance(halt)) {
        if site.canvas.board.terrain(face) == Terrain::Open {
            site.canvas.set_terrain(face, Terrain::Forest);
        }
    }
}

/// Broken fences on both sides of the road, and a cart across it.
fn line_road(site: &mut Site<'_>, halt: Face) {
    let road = site.road.clone();
    for &face in road.iter().filter(|face| face.distance(halt) <= 4) {
        for way in Direction::ALL {
            let (next, edge) = (face.neighbor(way), face.border(way));
            let is_verge = site.canvas.board.terrain(next) == Terrain::Open;
            let is_gap = (face.x + i32::from(next.centre().y > face.centre().y)) % 3 == 0;
            if is_verge && !is_gap && site.canvas.board.edge(edge).is_none() {
                site.canvas.set_edge(edge, Some(EdgeKind::Fence));
            }
        }
    }
    let ahead = road.windows(2).skip_while(|pair| pair[0] != halt).nth(2);
    if let Some(edge) = ahead.and_then(|it| Some(it[0].border(it[0].direction_to(it[1])?))) {
        site.canvas.set_edge(edge, Some(EdgeKind::Fence));
        site.dress(Part::Edge(edge), Prop::Cart);
    }
}

pub fn escort(mut site: Site<'_>, forces: &Forces) -> Option<Arena> {
    let (start, end) = (site.camp(-85, 35)?, site.camp(95, 35)?);
    let stream = site.maybe_stream(18);
    site.shape_land(stream)?;
    site.lay_road(&[start, end])?;
    let (obstacle, crossing) = match stream {
        Some(_) => {
            ("They hold the bridge, though the stream can be waded.", find_bridge(&mut site)?)
        }
        None => ("They hold the toll gate, though the wall has gaps.", build_toll_wall(&mut site)?),
    };
    site.raise_cover(-30, start)?;
    site.finish(start)?;

    let [name, greeting, complaint] = site.random.pick(&TRAVELLERS);
    let (pickets, riders) = forces.split(RIDERS.0);
    let haste = if riders.is_empty() { "" } else { " More are on their way to head you off." };
    let briefing = &format!("{name} must get to the flags in the east. {obstacle}{haste}");
    let is_goal = |face: &Face| site.canvas.claim(*face) == Claim::Clearing && face.x >= end.x;
    let faces = Vec::from_iter(end.within(1).filter(is_goal));
    let objectives = [Objective::Escort { faces }, Objective::Rout];
    let mut stage = Stage::new(site, Terms { enemy: "Picket", objectives, rounds: 14, briefing });
    let rear = start.neighbor(Direction::SW);
    let others = |face| (face != rear).then_some(0);
    for unit in stage.form_up(&forces.squad, start, end, &others)? {
        stage.add(SQUAD, unit);
    }
    stage.add(
        SQUAD,
        DraftUnit { is_vip: true, name: Some(name.to_owned()), ..DraftUnit::new("Envoy", rear) },
    );
    for unit in
        stage.form_up(pickets, crossing, start, &|face| (face.x >= crossing.x).then_some(0))?
    {
        stage.add(ENEMY, unit);
    }
    stage.post_sentries(pickets);
    let flank = 100 * stage.site.random.sign();
    stage.send(riders, RIDERS.1, 65, flank)?;
    stage.arena.triggers = vec![
        trigger("Round(1)", &[say(name, greeting)]),
        trigger(&format!("Hurt({})", quoted_text(name)), &[say(name, complaint)]),
    ];
    Some(stage.arena)
}

/// Sets a pillar at each end of the bridge's width, and gives the face beyond it.
fn find_bridge(site: &mut Site<'_>) -> Option<Face> {
    let (bridge, _) = site.canvas.board.edges().find(|&(_, kind)| kind == EdgeKind::Bridge)?;
    for corner in bridge.endpoints() {
        site.canvas.set_vertex(corner, VertexKind::Pillar);
        site.dress(Part::Vertex(corner), site.country.pillar);
    }
    best(bridge.joins(), |face| Some(face.x))
}

/// A wall from flank to flank, with a door for the road, which cannot be barred. Gives the face inside the gate.
fn build_toll_wall(site: &mut Site<'_>) -> Option<Face> {
    let column = site.face_near(18, 0)?.x;
    let (before, inside) =
        site.road.windows(2).map(|it| (it[0], it[1])).find(|it| it.1.x == column)?;
    let gate = (inside, inside.direction_to(before)?);
    let gaps = [site.random.between(2, 3), -site.random.between(2, 3)];
    for face in site.canvas.faces().into_iter().filter(|face| face.x == column) {
        for way in [Direction::NW, Direction::SW] {
            let (next, aside) = (face.neighbor(way), face.y - inside.y);
            let kind = match aside.abs() {
                _ if gaps.contains(&aside) => EdgeKind::Rubble,
                0 | 1 => EdgeKind::ParapetNorth,
                _ => EdgeKind::Wall,
            };
            if site.canvas.is_land(face) && site.canvas.is_land(next) {
                set_bay(&mut site.canvas, (face, way), kind);
            }
            if kind == EdgeKind::Rubble && site.canvas.is_free(next) {
                site.canvas.set_claim(next, Claim::Clearing);
            }
        }
    }
    set_bay(&mut site.canvas, gate, EdgeKind::Door);
    site.canvas.set_vertex(corner_after(inside, Direction::NW), VertexKind::Watchtower);
    site.canvas.set_vertex(corner_after(inside, Direction::S), VertexKind::Pillar);
    site.set_down_by(inside, Prop::Banner);
    Some(inside)
}
