//! How far each face near a unit is from where that unit is wanted.

use super::aims::Aim;
use super::flood::Flood;
use super::lure::Lure;
use super::meter::FACE;
use super::passage::Passage;
use super::survey::Survey;
use crate::grid::{Direction, Edge, Face};
use crate::rules::Unit;

/// The search goes on this far past the unit, to price its ways back too.
const RETREAT_STEPS: u32 = 5;

pub struct Route {
    pub aim: Aim,
    flood: Flood,
    /// Set if no lure can be walked to: then the unit gets as near to this one as it can.
    bearing: Option<Lure>,
    /// What a face is taken to cost if the search did not get to it.
    farthest: u32,
    /// The barriers on the unit's own way, in order, each after the face before it.
    pub barriers: Vec<(Face, Edge)>,
}

impl Route {
    /// `breach` is what the squad means to break.
    pub async fn new(survey: &Survey<'_>, unit: &Unit, aim: Aim, breach: &[Edge]) -> Self {
        let (extent, passage) = (survey.view.board.extent(), Passage::new(survey, unit, breach));
        let is_lure = |face: Face| aim.lures.iter().any(|lure| lure.face == face);
        // The search runs from the lures to the unit, so each step is priced backward.
        let step = |to: Face, _, back: Direction| {
            let is_last = survey.is_taken(to) && is_lure(to);
            passage.cost(to.neighbor(back), back.turned(3), is_last)
        };
        let estimate = |face: Face| face.distance(unit.at).saturating_sub(unit.moves.into());
        let mut flood = Flood::over(extent);
        for lure in &aim.lures {
            flood.seed(lure.face, lure.handicap, estimate(lure.face));
        }
        let faces = usize::from(extent.width) * usize::from(extent.height);
        survey.meter.spend((aim.lures.len() + faces / 64) * FACE).await;
        let mut limit = None;
        while let Some((face, cost)) = flood.settle(step, estimate) {
            if face == unit.at {
                limit = Some(cost + RETREAT_STEPS);
            }
            if limit.is_some_and(|limit| cost + estimate(face) >= limit) {
                break;
            }
            survey.meter.spend(2 * FACE).await;
        }
        let nearest = aim.lures.iter().min_by_key(|it| it.handicap + it.face.distance(unit.at));
        let bearing = nearest.copied().filter(|_| limit.is_none());
        let farthest = limit.map_or(0, |limit| limit + 1);
        let mut route = Self { aim, flood, bearing, farthest, barriers: Vec::new() };
        let barred = route.steps(unit.at).filter(|&(from, way)| passage.walk(from, way).is_none());
        route.barriers = barred.map(|(from, way)| (from, from.border(way))).collect();
        route
    }

    /// The steps left to go from a face.
    pub fn steps_from(&self, face: Face) -> u32 {
        let steps = match self.bearing {
            Some(lure) => face.distance(lure.face),
            None => self.flood.cost(face).unwrap_or(u32::MAX).min(self.farthest),
        };
        steps.max(self.aim.near_enough)
    }

    /// Whether a unit on this face has no reason to go on.
    pub fn ends_at(&self, face: Face) -> bool {
        self.steps(face).next().is_none()
    }

    /// The way on from a face, as each face that is left and the direction taken.
    pub fn steps(&self, face: Face) -> impl Iterator<Item = (Face, Direction)> {
        let pairs = self.flood.trail(face).zip(self.flood.trail(face).skip(1));
        pairs
            .take_while(|&(from, _)| self.steps_from(from) > self.aim.near_enough)
            .filter_map(|(from, to)| Some((from, from.direction_to(to)?)))
    }
}
