//! How far each face near a unit is from where that unit is wanted.

use super::ability_hints::can_break_walls;
use super::aims::Aim;
use super::flood::Flood;
use super::footwork::{is_barrier, stride_cost};
use super::lure::Lure;
use super::meter::FACE;
use super::survey::Survey;
use crate::grid::{Direction, Edge, Face};
use crate::rules::{Field, Unit};

/// Going through a wall takes a turn, which is about this many steps.
const BREACH_STEPS: u32 = 5;
/// A comrade in the way may have gone by next turn, but a clear way is better.
const CROWDING_STEPS: u32 = 1;
/// The search goes on this far past the unit, to price its ways back too.
const RETREAT_STEPS: u32 = 5;

pub struct March {
    aim: Aim,
    flood: Flood,
    start: Face,
    /// Set if no lure can be walked to: then the unit gets as near to this one as it can.
    bearing: Option<Lure>,
    /// What a face is taken to cost if the search did not get to it.
    farthest: u32,
}

impl March {
    pub async fn new(survey: &Survey<'_>, unit: &Unit) -> Self {
        let (view, aim) = (survey.view, survey.aim(unit));
        let (board, class) = (&*view.board, view.class(unit));
        let can_breach = can_break_walls(class, unit);
        let walker = class.walker();
        // The search runs from the lures to the unit, so each step is priced backward.
        let step = |to: Face, _, back: Direction| {
            let (from, way) = (to.neighbor(back), back.turned(3));
            walker.cost(board.terrain(from))?;
            let cost = match board.edge(to.border(back)) {
                edge if can_breach && is_barrier(edge) => {
                    board.step_cost_across(&walker, from, way, None)? + BREACH_STEPS
                }
                _ => stride_cost(board, &walker, from, way)?,
            };
            let is_crowded =
                view.unit_at(to).is_some_and(|it| it.side == unit.side && it.id != unit.id);
            Some(cost + if is_crowded { CROWDING_STEPS } else { 0 })
        };
        let estimate = |face: Face| face.distance(unit.at).saturating_sub(unit.moves.into());
        let mut flood = Flood::over(board.extent());
        for lure in &aim.lures {
            flood.seed(lure.face, lure.handicap, estimate(lure.face));
        }
        let faces = usize::from(board.extent().width) * usize::from(board.extent().height);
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
        Self { aim, flood, start: unit.at, bearing, farthest: limit.map_or(0, |limit| limit + 1) }
    }

    /// The steps left to go from a face.
    pub fn steps_from(&self, face: Face) -> u32 {
        let steps = match self.bearing {
            Some(lure) => face.distance(lure.face),
            None => self.flood.cost(face).unwrap_or(u32::MAX).min(self.farthest),
        };
        steps.max(self.aim.near_enough)
    }

    /// The steps that going to a face saves; negative if it leads away.
    pub fn progress(&self, face: Face) -> i32 {
        self.steps_from(self.start) as i32 - self.steps_from(face) as i32
    }

    pub fn has_deadline(&self) -> bool {
        self.aim.has_deadline
    }

    /// The borders that the way on from a face crosses, in order.
    pub fn way_from(&self, face: Face) -> impl Iterator<Item = Edge> {
        let is_going = self.steps_from(face) > self.aim.near_enough;
        let steps = self.flood.trail(face).zip(self.flood.trail(face).skip(1));
        steps
            .filter(move |_| is_going)
            .filter_map(|(from, to)| Some(from.border(from.direction_to(to)?)))
    }
}
