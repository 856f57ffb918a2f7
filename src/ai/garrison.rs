//! Holding a fort: who plugs each breach, who holds each gate, and who mans the parapets.

use std::collections::BTreeMap;

use super::footwork::stride_cost;
use super::fort::Fort;
use super::lure::distance_to;
use super::meter::{FACE, Meter};
use crate::board::{EdgeKind, Walker, Wreck};
use crate::grid::{Direction, Face, Vertex};
use crate::rules::{Effect, Field, Unit, UnitId, View};
use crate::sorting::Sorting;

// Points for standing at a post.
const PLUGGING: i32 = 450;
const HOLDING_GATE: i32 = 120;
const MANNING: i32 = 80;

/// A way in needs holding when an enemy is this near to it, and keeps its holder from a fight
/// inside when one is `PRESSING`.
const THREATENING: u32 = 7;
const PRESSING: u32 = 3;
/// A gate is as urgent as a breach with the enemy this much farther off.
const GATE_RESPITE: u32 = 3;
/// A unit walks this many steps for a parapet that is one step nearer to the enemy.
const PER_STEP_FROM_ENEMY: u32 = 2;
/// A shooter with less range than this stays in reserve.
const PARAPET_RANGE: u8 = 4;
/// A reserve waits this near to the place in most danger.
const RESERVE: u32 = 2;

#[derive(Clone, Copy)]
pub struct Post {
    pub face: Face,
    pub near_enough: u32,
    worth: i32,
}

pub struct Garrison {
    pub fort: Fort,
    /// A unit with no post goes for intruders, or for a beacon.
    posts: BTreeMap<UnitId, Post>,
}

/// What stands on one border of the fort.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Defence {
    /// Enemies can come in here, or soon will.
    Breach,
    Gate,
    /// It can be shot over.
    Parapet,
    Blind,
}

/// A face on the fort's front, with the steps from beyond it to the nearest enemy.
#[derive(Clone, Copy)]
struct Place {
    face: Face,
    defence: Defence,
    away: u32,
}

/// Whether the team to move alone wins by lasting to the turn limit.
pub fn can_wait(view: &View) -> bool {
    let lasts = |side: &_| view.config.side(*side).objective.spec().wins_by_lasting;
    let mut lasting = view.state.standing().filter(lasts).peekable();
    lasting.peek().is_some() && lasting.all(|side| view.is_friend(side))
}

/// What the side to move wins by keeping enemies from, if that is all that it needs to do.
fn heart(view: &View, beacons: &[Vertex]) -> Vec<Face> {
    let side = view.state.active;
    let objective = |side| view.config.side(side).objective.spec();
    let rivals = view.state.standing().filter(|&it| !view.is_friend(it));
    let mut heart: Vec<Face> = rivals.flat_map(|it| objective(it).goal).copied().collect();
    heart.extend(beacons.iter().flat_map(|beacon| beacon.touches()));
    let is_lost = |&beacon: &Vertex| view.owner(beacon).is_some_and(|owner| !view.is_friend(owner));
    let scores_elsewhere = objective(side).points.is_some() && beacons.is_empty();
    if !objective(side).goal.is_empty() || scores_elsewhere || beacons.iter().any(is_lost) {
        Vec::new()
    } else if heart.is_empty() && can_wait(view) {
        view.own_units().map(|unit| unit.at).take(1).collect()
    } else {
        heart
    }
}

/// Whether the goal of the side to move, or every beacon that it lacks, lies in a fort.
pub fn is_besieging(view: &View, beacons: &[Vertex], meter: &Meter) -> bool {
    let side = view.state.active;
    let lacking = beacons.iter().filter(|&&beacon| !view.is_held_for(beacon, side));
    let mut wanted: Vec<Face> = lacking.flat_map(|beacon| beacon.touches()).collect();
    wanted.extend(view.config.side(side).objective.goal());
    Fort::around(&view.mapped, &wanted, meter).is_some()
}

impl Garrison {
    pub fn of(view: &View, beacons: &[Vertex], meter: &Meter) -> Option<Self> {
        let fort = Fort::around(&view.mapped, &heart(view, beacons), meter)?;
        let mut free: Vec<Unit> = view.own_units().filter(|it| fort.contains(it.at)).collect();
        // Most of a side that holds a fort is in it, or it would be the besieger.
        let holds_beacons =
            !beacons.is_empty() && beacons.iter().all(|&it| view.owner(it).is_some());
        if 2 * free.len() < view.own_units().count() && !holds_beacons {
            return None;
        }
        free.retain(|unit| view.orders_of(unit.id).is_none());
        let remembered = view.markers.values().map(|marker| marker.unit);
        let (intruders, mut threats): (Vec<Face>, Vec<Face>) =
            view.enemies().chain(remembered).map(|foe| foe.at).partition(|&at| fort.contains(at));
        let arrivals = view.arrivals.iter().filter(|it| !view.is_friend(it.side));
        threats.extend(arrivals.map(|it| it.at));
        let places = places(view, &fort, &threats);
        meter.charge(places.len() * (threats.len() + free.len()) * FACE / 4);

        let mut garrison = Self { fort, posts: BTreeMap::new() };
        for beacon in beacons.iter().filter(|&&beacon| view.owner(beacon).is_none()) {
            take_nearest(&mut free, beacon.face, |_| true);
        }
        let within = if intruders.is_empty() { THREATENING } else { PRESSING };
        garrison.hold_ways_in(view, &places, within, &mut free);
        if intruders.is_empty() {
            garrison.man_parapets(view, &places, free);
        }
        Some(garrison)
    }

    pub fn post(&self, unit: UnitId) -> Option<Post> {
        self.posts.get(&unit).copied()
    }

    /// Points for a unit's standing on a face.
    pub fn worth(&self, unit: UnitId, face: Face) -> i32 {
        let mut posts = self.posts.iter().filter(|(_, post)| post.face == face && post.worth > 0);
        match posts.next() {
            Some((&holder, post)) if holder == unit => post.worth,
            Some((_, post)) => -post.worth / 2,
            None => 0,
        }
    }

    fn is_free(&self, face: Face) -> bool {
        self.posts.values().all(|post| post.face != face || post.worth == 0)
    }

    /// The nearest blade goes to each way in, the most urgent first.
    fn hold_ways_in(&mut self, view: &View, places: &[Place], within: u32, free: &mut Vec<Unit>) {
        let is_blade = |unit: &Unit| {
            let class = view.class(unit);
            class.is_armed() && !class.shoots() && class.moves > 0
        };
        for place in places {
            let worth = match place.defence {
                Defence::Breach => PLUGGING,
                Defence::Gate => HOLDING_GATE,
                Defence::Parapet | Defence::Blind => continue,
            };
            if place.urgency() <= within
                && self.is_free(place.face)
                && let Some(unit) = take_nearest(free, place.face, is_blade)
            {
                self.posts.insert(unit.id, Post { face: place.face, near_enough: 0, worth });
            }
        }
    }

    /// Shooters take the parapets that face the enemy, and the rest wait in reserve.
    fn man_parapets(&mut self, view: &View, places: &[Place], free: Vec<Unit>) {
        let Some(most_urgent) = places.first() else { return };
        let is_manning = |unit: &Unit, place: &Place| {
            place.defence == Defence::Parapet && view.class(unit).range >= PARAPET_RANGE
        };
        let mut pairs: Vec<(u32, UnitId, Face)> = Vec::new();
        for unit in &free {
            let reserve = Post { face: most_urgent.face, near_enough: RESERVE, worth: 0 };
            self.posts.insert(unit.id, reserve);
            for place in places.iter().filter(|place| is_manning(unit, place)) {
                let cost = PER_STEP_FROM_ENEMY * place.away + place.face.distance(unit.at);
                pairs.push((cost, unit.id, place.face));
            }
        }
        pairs.order_by(Ord::cmp);
        for (_, unit, face) in pairs {
            if self.posts[&unit].worth == 0 && self.is_free(face) {
                self.posts.insert(unit, Post { face, near_enough: 0, worth: MANNING });
            }
        }
    }
}

impl Place {
    /// The less, the more urgent.
    fn urgency(&self) -> u32 {
        self.away
            + match self.defence {
                Defence::Breach => 0,
                Defence::Gate => GATE_RESPITE,
                Defence::Parapet | Defence::Blind => GATE_RESPITE + 1,
            }
    }
}

fn take_nearest(units: &mut Vec<Unit>, to: Face, suits: impl Fn(&Unit) -> bool) -> Option<Unit> {
    let suited = units.iter().enumerate().filter(|(_, unit)| suits(unit));
    let (index, _) = suited.min_by_key(|(_, unit)| unit.at.distance(to))?;
    Some(units.remove(index))
}

/// The fort's front, the most urgent first.
fn places(view: &View, fort: &Fort, threats: &[Face]) -> Vec<Place> {
    let coming: Vec<Effect> = view.announced.iter().flat_map(|it| it.effects(view)).collect();
    let place = |(face, way): (Face, Direction)| Place {
        face,
        defence: defence(view, face, way, &coming),
        away: distance_to(threats, face.neighbor(way)),
    };
    let mut places: Vec<Place> = fort.front(&view.board).into_iter().map(place).collect();
    places.order_by_key(Place::urgency);
    places
}

/// What stands on a border of the fort, once the blows that are `coming` have landed.
fn defence(view: &View, face: Face, way: Direction, coming: &[Effect]) -> Defence {
    let (board, edge) = (&*view.board, face.border(way));
    let (outside, way_in) = (face.neighbor(way), way.turned(3));
    let falls = |effect: &Effect| matches!(*effect, Effect::SetEdge(at, left) if at == edge && !left.is_some_and(EdgeKind::blocks_steps));
    let is_level = board.step_cost_across(&Walker::PLAIN, outside, way_in, None).is_some();
    let is_open = stride_cost(board, &Walker::PLAIN, outside, way_in).is_some();
    let Some(kind) = board.edge(edge).filter(|kind| !kind.spec().is_fleeting) else {
        return if is_level { Defence::Breach } else { Defence::Parapet };
    };
    let is_damaged =
        view.mapped.edge(edge).is_some_and(|it| it.spec().wreck == Wreck::Leaves(kind));
    if is_level && (is_open || coming.iter().any(falls)) {
        Defence::Breach
    } else if is_level && (is_damaged || kind.spec().is_passage) {
        Defence::Gate
    } else if kind.blocks_sight() {
        Defence::Blind
    } else {
        Defence::Parapet
    }
}
