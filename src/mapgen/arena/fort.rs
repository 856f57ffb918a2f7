//! Builds a fort from its plan, in the east and facing west.
//!
//! There are always four ways in: a barred gate, a cracked parapet beside it, a breach on one flank
//! and a postern on the other. The last two need nothing broken.

use super::plans::Plan;
use super::site::Site;
use super::stage::Stage;
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::DraftUnit;
use crate::grid::{Direction, Face, Part, Point};
use crate::mapgen::beacons::walks_from;
use crate::mapgen::canvas::{Claim, best};
use crate::mapgen::ruins::{Bay, corner_after, set_bay};
use crate::model::{Class, Prop};

/// The height of the ward, and of the ground just outside it.
const LEVEL: i32 = 1;
/// The most moves from the camp to the breach or the postern.
const LONGEST_APPROACH: u32 = 15;

/// What a face of a plan is. The last three are floors, from the outermost in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Room {
    Moat(Terrain),
    Causeway,
    Building(Prop),
    Ward,
    Bastion,
    Keep,
}

impl Room {
    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            'o' | 'x' => Self::Ward,
            'k' | 'X' => Self::Keep,
            'b' => Self::Bastion,
            'T' => Self::Building(Prop::Tower),
            'H' => Self::Building(Prop::House),
            's' => Self::Moat(Terrain::Shallows),
            '~' => Self::Moat(Terrain::DeepWater),
            '=' => Self::Causeway,
            _ => return None,
        })
    }

    fn ground(self) -> (Terrain, i32) {
        match self {
            Self::Moat(water) => (water, LEVEL - 1),
            Self::Causeway | Self::Ward => (Terrain::Road, LEVEL),
            Self::Building(_) => (Terrain::Rock, LEVEL),
            Self::Bastion | Self::Keep => (Terrain::Road, LEVEL + 1),
        }
    }

    fn is_floor(self) -> bool {
        matches!(self, Self::Ward | Self::Bastion | Self::Keep)
    }
}

/// Where a fort is to stand.
pub struct Footprint {
    rooms: Vec<(Face, Room)>,
    heart: Vec<Face>,
    /// The middle of its front.
    front: Face,
}

pub struct Fort {
    pub floor: Vec<Face>,
    pub keep: Vec<Face>,
    /// The flags, or the throne.
    pub heart: Vec<Face>,
    pub gate: Bay,
    pub breach: Bay,
    pub postern: Bay,
    /// The sign of the breach's distance north.
    pub flank: i32,
}

pub fn outside((face, way): Bay) -> Face {
    face.neighbor(way)
}

impl Footprint {
    /// Keeps the ground for a fort and a path round it, before the land is shaped.
    pub fn reserve(site: &mut Site<'_>, plan: &Plan) -> Self {
        let (extent, flip) = (site.canvas.board.extent(), site.random.sign());
        let column = i32::from(extent.width) - plan.rows.len() as i32 - 1;
        let front = Face::in_column(column, i32::from(extent.height) - site.random.between(0, 1));
        let (first, middle) =
            (plan.rows[0].len() - plan.rows[0].trim_start().len(), plan.rows[0].len() / 2);
        let middle = (middle + (middle + first) % 2) as i32;
        let (mut rooms, mut heart) = (Vec::new(), Vec::new());
        for (depth, row) in (0..).zip(plan.rows) {
            for (place, letter) in (0..).zip(row.chars()) {
                let face =
                    Face::at(front.centre() + Point { x: 3 * depth, y: flip * (place - middle) });
                rooms.extend(Room::of(letter).map(|room| (face, room)));
                heart.extend(letter.eq_ignore_ascii_case(&'x').then_some(face));
            }
        }
        for &(face, room) in &rooms {
            let is_ahead = face.x < column + plan.rows.len() as i32 - 2;
            for near in face.within(1).filter(|_| room.is_floor() && is_ahead) {
                site.canvas.set_terrain(near, Terrain::Open);
                site.canvas.set_claim(near, Claim::Clearing);
            }
        }
        for &(face, room) in &rooms {
            site.canvas.set_terrain(face, Terrain::Open);
            site.canvas
                .set_claim(face, if room.is_floor() { Claim::Floor } else { Claim::Clearing });
        }
        Self { rooms, heart, front }
    }

    fn room(&self, face: Face) -> Option<Room> {
        self.rooms.iter().find(|it| it.0 == face).map(|it| it.1)
    }

    fn faces(&self, is_wanted: &dyn Fn(Room) -> bool) -> Vec<Face> {
        self.rooms.iter().filter(|it| is_wanted(it.1)).map(|it| it.0).collect()
    }

    /// The borders of `faces` beyond which is what `is_beyond` says.
    fn bays(&self, faces: &[Face], is_beyond: &dyn Fn(Option<Room>) -> bool) -> Vec<Bay> {
        let all = faces.iter().flat_map(|&face| Direction::ALL.map(|way| (face, way)));
        all.filter(|&bay| is_beyond(self.room(outside(bay)))).collect()
    }

    /// How far a bay's outside is behind the front, and north of its middle, in half hexes.
    fn offset(&self, bay: Bay) -> (i32, i32) {
        (2 * (outside(bay).x - self.front.x), outside(bay).centre().y - self.front.centre().y)
    }

    pub fn build(self, site: &mut Site<'_>) -> Option<Fort> {
        self.level(site);
        let (floor, keep) = (self.faces(&Room::is_floor), self.faces(&|it| it == Room::Keep));
        let is_outdoors =
            |it: Option<Room>| matches!(it, None | Some(Room::Moat(_) | Room::Causeway));
        let mut curtain = self.bays(&floor, &is_outdoors);
        let inner = self.bays(&keep, &|it| matches!(it, Some(Room::Ward | Room::Bastion)));
        for &bay in curtain.iter().chain(&inner) {
            let kind = self.masonry(bay);
            set_bay(&mut site.canvas, bay, kind);
        }
        curtain.retain(|&bay| {
            let is_dry =
                matches!(site.canvas.board.terrain(outside(bay)), Terrain::Open | Terrain::Road);
            is_dry && self.room(bay.0) == Some(Room::Ward)
        });
        let flank = site.random.sign();
        let mut open = |bays: &[Bay], kind, wish: &dyn Fn(Bay, i32, i32) -> Option<i32>| {
            let bay = best(bays.iter().copied(), |bay| {
                let (depth, north) = self.offset(bay);
                Some(2 * wish(bay, depth, north * flank)? + site.random.between(0, 2))
            })?;
            set_bay(&mut site.canvas, bay, kind);
            Some(bay)
        };
        let foremost = |_, depth: i32, aside: i32| Some(-depth - 2 * aside.abs());
        let gate = open(&curtain, EdgeKind::GateNorth, &foremost)?;
        let away = |bay: Bay| bay.0.distance(gate.0) as i32;
        let breach = open(&curtain, EdgeKind::Rubble, &|bay, depth, aside| {
            (away(bay) > 1 && aside > 1).then_some(aside - 2 * depth)
        })?;
        let postern = open(&curtain, EdgeKind::Door, &|bay, depth, aside| {
            (away(bay) > 1 && aside < -1).then_some(-aside - 2 * (depth - 4).abs())
        })?;
        open(&curtain, EdgeKind::CrackedParapet, &|bay, depth, aside| {
            (![gate.0, breach.0, postern.0].contains(&bay.0)).then_some(-2 * depth - aside)
        })?;
        if !keep.is_empty() {
            let door = open(&inner, EdgeKind::OpenGateNorth, &foremost)?;
            for (kind, side) in [(EdgeKind::OpenDoor, 1), (EdgeKind::Rubble, -1)] {
                open(&inner, kind, &|bay, _, aside| (bay.0 != door.0).then_some(side * aside))?;
            }
        }
        let fort = Fort { floor, keep, heart: self.heart.clone(), gate, breach, postern, flank };
        self.furnish(site, &fort);
        Some(fort)
    }

    /// Sets the ground of the fort, and keeps the land round it from looking in or being a cliff.
    fn level(&self, site: &mut Site<'_>) {
        for face in site.canvas.faces() {
            let away = self.rooms.iter().map(|it| it.0.distance(face) as i32).min().unwrap_or(0);
            if let Some(room) = self.room(face) {
                site.canvas.set_terrain(face, room.ground().0);
                site.canvas.set_height(face, room.ground().1);
                if let Room::Building(prop) = room {
                    site.dress(Part::Face(face), prop);
                }
            } else if away == 1 && site.canvas.claim(face) == Claim::Clearing {
                site.canvas.set_height(face, LEVEL);
            } else {
                site.canvas.lower(face, LEVEL + (away - 1) / 2);
            }
        }
    }

    /// Parapets face the enemy, the flanks have loopholes, and the back is blind.
    fn masonry(&self, (face, way): Bay) -> EdgeKind {
        let room = self.room(face);
        match way {
            _ if room == Some(Room::Bastion) => EdgeKind::ParapetNorth,
            Direction::NW | Direction::SW if room == Some(Room::Ward) => EdgeKind::ParapetNorth,
            Direction::NW | Direction::N | Direction::S => EdgeKind::Window,
            Direction::SW | Direction::NE | Direction::SE => EdgeKind::Wall,
        }
    }

    fn furnish(&self, site: &mut Site<'_>, fort: &Fort) {
        for corner in fort.gate.0.border(fort.gate.1).endpoints() {
            site.canvas.set_vertex(corner, VertexKind::Pillar);
            site.dress(Part::Vertex(corner), Prop::Statue);
        }
        site.canvas.set_vertex(corner_after(fort.breach.0, fort.breach.1), VertexKind::Pillar);
        // A post stands at the outermost corner of each bastion, and the first is a lookout.
        let kinds = [VertexKind::Watchtower].into_iter().chain([VertexKind::Pillar; 3]);
        for (bastion, kind) in self.faces(&|it| it == Room::Bastion).into_iter().zip(kinds) {
            let post = best(bastion.corners(), |corner| {
                let is_outer =
                    corner.touches().iter().filter(|it| fort.floor.contains(it)).count() == 1;
                let aside = (corner.point().y - self.front.centre().y).abs();
                (is_outer && site.canvas.board.vertex(corner).is_none())
                    .then_some(4 * aside + corner.point().x)
            });
            post.into_iter().for_each(|corner| site.canvas.set_vertex(corner, kind));
        }
        let mut ward = self.faces(&|it| it == Room::Ward);
        ward.retain(|face| !fort.heart.contains(face));
        for prop in [Prop::Banner, Prop::Well, Prop::Campfire, Prop::Banner] {
            let face = site.random.pick(&ward);
            site.set_down_by(face, prop);
        }
        for &face in ward.iter().rev().take(2) {
            site.dress(Part::Face(face), Prop::Stores);
        }
        for way_in in [fort.gate, fort.breach, fort.postern] {
            site.canvas.set_claim(outside(way_in), Claim::Clearing);
        }
    }
}

impl Fort {
    /// Shapes the land, builds the fort on it and leads a road from a camp in the west to its gate.
    /// Gives that camp too.
    pub fn lay_out(site: &mut Site<'_>, plan: &Plan) -> Option<(Self, Face)> {
        let footprint = Footprint::reserve(site, plan);
        let camp = site.camp(-82, 35)?;
        let stream = site.maybe_stream(-35).filter(|_| site.random.percent(50));
        site.shape_land(stream)?;
        let fort = footprint.build(site)?;
        site.lay_road(&[camp, outside(fort.gate)])?;
        // The besiegers have something to work forward behind.
        for share in [2, 3] {
            let face = site.road[site.road.len() * share / 5];
            let face = site.random.pick(&face.neighbors());
            if site.canvas.is_free(face) {
                site.leave(face, Prop::Cart);
            }
        }
        site.set_down_by(camp, Prop::Campfire);
        site.finish(camp)?;
        let walks = walks_from(&site.canvas, camp);
        for way_in in [fort.breach, fort.postern] {
            walks.get(outside(way_in)).filter(|&walk| walk <= LONGEST_APPROACH)?;
        }
        Some((fort, camp))
    }

    /// Puts shooters at the parapets, and blades at each way in.
    pub fn man(&self, stage: &mut Stage<'_>, side: usize, classes: &[Class]) -> Option<()> {
        let mut ways_in = [self.breach.0, self.gate.0, self.postern.0].into_iter().cycle();
        for class in classes {
            let post = if class.shoots() { outside(self.gate) } else { ways_in.next()? };
            let board = &stage.arena.draft.board;
            let at = best(self.floor.iter().copied(), |face| {
                let is_parapet = |&edge: &_| {
                    board.edge(edge).is_some_and(|it| it.facing_north() == EdgeKind::ParapetNorth)
                };
                let view = face.borders().iter().any(is_parapet)
                    && face != self.gate.0
                    && face != self.breach.0;
                let liking =
                    i32::from(class.shoots() && view) * (2 + i32::from(board.height(face)));
                stage.is_vacant(face).then(|| liking - face.distance(post) as i32)
            })?;
            stage.add(side, DraftUnit::new(&class.id, at));
        }
        Some(())
    }
}
