//! Keeping narrow places clear for the comrades that need them more.

use super::breaking::Breaker;
use super::flood::Flood;
use super::meter::FACE;
use super::passage::Passage;
use super::route::Route;
use super::routes::{Breach, Routes};
use super::survey::Survey;
use crate::grid::{Direction, Face};
use crate::rules::{Field, Unit, fresh_moves};
use crate::sorting::Sorting;

/// Each step that a comrade is held up for costs this many of the unit's own.
const PER_STEP_HELD_UP: u32 = 3;
/// A place is narrow if going round it takes more than this many steps.
const WAY_ROUND: u8 = 3;
/// A unit minds only this many comrades' ways: a VIP's, and the nearest.
const MINDED: usize = 3;
/// A dead end is followed back this far at most.
const LONGEST_DEAD_END: usize = 16;

/// Who gives way to whom: each to those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Unarmed,
    Shooter,
    Blade,
    /// It has a barrier to break.
    Breaker,
    Vip,
}

/// The faces on which a unit would be in the way, each with what that costs, in steps.
pub async fn lane_tolls(routes: &mut Routes<'_>, unit: &Unit) -> Vec<(Face, u32)> {
    let (survey, mut tolls) = (routes.survey, Vec::new());
    if !survey.is_near_obstacles(unit) {
        return tolls;
    }
    let route = routes.of(unit).await;
    let need = survey.need(unit, &route);
    if let Some(dead_end) = survey.dead_end(unit, &route) {
        // A comrade that is stuck at the far end must be let out first.
        let stuck = dead_end.iter().take_while(|&&face| face != unit.at);
        for &face in stuck.take(dead_end.len() - 1) {
            if let Some(comrade) = survey.view.unit_at(face).filter(|it| it.side == unit.side)
                && survey.need(&comrade, &*routes.of(&comrade).await) < need
            {
                return by_depth(&dead_end).collect();
            }
        }
    }
    let mut comrades = survey.comrades_of(unit);
    comrades.retain(|it| survey.view.class(it).moves > 0);
    comrades
        .order_by_key(|it| (!it.is_vip, route.barriers.is_empty() || survey.breaker(it).is_none()));
    for comrade in comrades.iter().take(MINDED) {
        let theirs = routes.of(comrade).await;
        let gives_way = need < survey.need(comrade, &theirs);
        if gives_way && let Some(dead_end) = survey.dead_end(comrade, &theirs) {
            tolls.extend(by_depth(&dead_end));
        }
        // Equals keep moving, so one is only in another's way where it comes to rest.
        let held_up = survey.narrows(comrade, &theirs, unit).into_iter();
        tolls.extend(held_up.filter(|&(face, _)| gives_way || route.ends_at(face)));
    }
    tolls
}

/// Nothing can be thrown at a barrier while comrades stand under it.
pub fn line_of_fire_tolls(breach: &Breach) -> impl Iterator<Item = (Face, u32)> {
    let target = breach.edges.first().filter(|_| breach.is_from_afar);
    let corners = target.into_iter().flat_map(|edge| edge.endpoints());
    corners.flat_map(|corner| corner.touches()).map(|face| (face, 2 * PER_STEP_HELD_UP))
}

/// Tolls that lead out of a dead end.
fn by_depth(dead_end: &[Face]) -> impl Iterator<Item = (Face, u32)> {
    dead_end.iter().rev().zip(1..).map(|(&face, depth)| (face, PER_STEP_HELD_UP * (depth + 1)))
}

impl Survey<'_> {
    fn need(&self, unit: &Unit, route: &Route) -> Need {
        let class = self.view.class(unit);
        if unit.is_vip && route.aim.has_deadline {
            Need::Vip
        } else if !route.barriers.is_empty() && self.breaker(unit).is_some() {
            Need::Breaker
        } else if !class.is_armed() {
            Need::Unarmed
        } else if class.shoots() {
            Need::Shooter
        } else {
            Need::Blade
        }
    }

    fn is_near_obstacles(&self, unit: &Unit) -> bool {
        let (board, walker) = (&self.view.board, self.view.class(unit).walker());
        let is_hemmed = |face: Face| {
            self.meter.charge(FACE);
            board.has(face) && board.steps(&walker, face).count() < Direction::ALL.len()
        };
        unit.at.within(unit.moves.min(4).into()).any(is_hemmed)
    }

    /// Where a breaker must stand to break through, or a VIP to win, and then the faces back from
    /// there as far as the first with room to pass.
    fn dead_end(&self, unit: &Unit, route: &Route) -> Option<Vec<Face>> {
        let (last, way) = route.steps(unit.at).last()?;
        let end = match self.need(unit, route) {
            Need::Vip if route.barriers.is_empty() => last.neighbor(way),
            Need::Breaker if self.breaker(unit) != Some(Breaker::Thrower) => route.barriers[0].0,
            Need::Vip | Need::Breaker | Need::Blade | Need::Shooter | Need::Unarmed => return None,
        };
        let (passage, mut faces) = (Passage::new(self, unit, &[]), vec![end]);
        while faces.len() < LONGEST_DEAD_END {
            let face = faces[faces.len() - 1];
            let ways = Direction::ALL.into_iter().filter(|&way| passage.walk(face, way).is_some());
            let exits: Vec<Face> =
                ways.map(|way| face.neighbor(way)).filter(|it| !faces.contains(it)).collect();
            let [exit] = exits[..] else { break };
            faces.push(exit);
        }
        Some(faces)
    }

    /// The faces of a comrade's next move on which `unit` would hold it up, with their tolls.
    fn narrows(&self, comrade: &Unit, route: &Route, unit: &Unit) -> Vec<(Face, u32)> {
        let view = self.view;
        let is_unbarred = |&(from, _): &(Face, _)| route.barriers.iter().all(|it| it.0 != from);
        let ahead =
            route.steps(comrade.at).take_while(is_unbarred).map(|(at, way)| at.neighbor(way));
        let (mut lane, mut reach) = (vec![comrade.at], usize::from(fresh_moves(view, comrade)));
        for face in ahead {
            if lane.len() > reach + 1 {
                break;
            }
            lane.push(face);
            match view.unit_at(face) {
                Some(other) if !view.are_allies(&other, unit) => break,
                // Each of a queue needs room ahead of it too.
                Some(other) if other.id != unit.id => reach += 1,
                Some(_) | None => {}
            }
        }
        let passage = Passage::new(self, comrade, &[]);
        let has_way_round = |before: Face, face: Face, after: &[Face]| {
            let step = |from: Face, spent: u32, way: Direction| {
                let to = from.neighbor(way);
                let is_free =
                    after.contains(&to) || view.unit_at(to).is_none_or(|it| it.id == unit.id);
                let is_open = spent < WAY_ROUND.into() && to != face && is_free;
                (is_open && passage.walk(from, way).is_some()).then_some(1)
            };
            let mut flood = Flood::around(before, WAY_ROUND);
            self.meter.charge(16 * FACE);
            std::iter::from_fn(|| flood.settle(step, |_| 0)).any(|(at, _)| after.contains(&at))
        };
        let mut narrows = Vec::new();
        for index in 1..lane.len() - 1 {
            let face = lane[index];
            let is_near = face.distance(unit.at) <= unit.moves.into();
            if is_near && !has_way_round(lane[index - 1], face, &lane[index + 1..]) {
                narrows.push((face, PER_STEP_HELD_UP * (lane.len() - index) as u32));
            }
        }
        narrows
    }
}
