//! What each step of a march costs one unit, in moves, with barriers and other units in the way.

use super::breaking::Breaker;
use super::footwork::stride_cost;
use super::survey::Survey;
use crate::board::{Terrain, Walker};
use crate::grid::{Direction, Edge, Face};
use crate::rules::{Field, Unit};

/// A comrade in the way may have gone by next turn, but a clear way is better.
const CROWDING: u32 = 1;
/// A comrade that is fighting will stay a while.
const FIGHTING: u32 = 3;
/// An enemy in the way costs this much for each turn that it would take to kill.
const PER_TURN_TO_KILL: u32 = 2;
/// This many units are counted on to strike an enemy in the way.
const ASSAILANTS: usize = 2;
/// A shield or a fire is gone next turn.
const FLEETING: u32 = 1;
/// Going through the squad's breach, once somebody has made it.
const FOLLOWING: u32 = 3;
/// Breaking through anywhere else splits the squad.
const SPLITTING: u32 = 4;

pub struct Passage<'a> {
    survey: &'a Survey<'a>,
    unit: Unit,
    walker: Walker,
    breaker: Option<Breaker>,
    /// The barriers that the squad means to break.
    breach: &'a [Edge],
    /// Enemies' faces, with what it costs to get past each.
    blockers: Vec<(Face, u32)>,
}

impl<'a> Passage<'a> {
    pub fn new(survey: &'a Survey<'a>, unit: &Unit, breach: &'a [Edge]) -> Self {
        let view = survey.view;
        let squad = std::iter::once(*unit).chain(survey.comrades_of(unit));
        let armed = squad.map(|it| view.class(&it)).filter(|class| class.is_armed());
        let blows: Vec<u8> = armed.map(|class| class.damage).take(ASSAILANTS).collect();
        let toll = |foe: &Unit| {
            let dealt = |blow: &u8| u32::from(blow.saturating_sub(view.class(foe).armor).max(1));
            PER_TURN_TO_KILL * u32::from(foe.health) / blows.iter().map(dealt).sum::<u32>().max(1)
        };
        let mut foes = survey.foes_near(unit.at);
        foes.retain(|foe| foe.age.is_none() || !view.sees(foe.unit.at));
        let blockers = foes.iter().map(|foe| (foe.unit.at, toll(&foe.unit))).collect();
        let (walker, breaker) = (view.class(unit).walker(), survey.breaker(unit));
        Self { survey, unit: *unit, walker, breaker, breach, blockers }
    }

    /// The cost of a step. Nobody has to be got past on the last one of a march.
    pub fn cost(&self, from: Face, way: Direction, is_last: bool) -> Option<u32> {
        let (view, to) = (self.survey.view, from.neighbor(way));
        self.walker.cost(view.board.terrain(from))?;
        if !self.survey.may_go(&self.unit, from, to) {
            return None;
        }
        // Whoever stands behind a barrier will have moved by the time that it falls.
        let Some(walk) = self.walk(from, way) else { return self.break_through(from, way) };
        let hindrance = match view.unit_at(to).filter(|it| view.is_friend(it.side)) {
            Some(comrade) if comrade.id == self.unit.id => 0,
            Some(_) if is_last => CROWDING,
            Some(comrade)
                if view.class(&comrade).moves == 0 || self.survey.keeps_post(&comrade) =>
            {
                return None;
            }
            Some(comrade) if view.is_engaged(comrade.side, to) => FIGHTING,
            Some(_) => CROWDING,
            None if is_last => 0,
            None => self.blockers.iter().find(|&&(at, _)| at == to).map_or(0, |&(_, toll)| toll),
        };
        Some(walk + hindrance)
    }

    /// The cost of a step with nothing broken and nobody in the way, if one turn can pay for it.
    pub fn walk(&self, from: Face, way: Direction) -> Option<u32> {
        let board = &self.survey.view.board;
        if board.edge(from.border(way)).is_some_and(|kind| kind.spec().is_fleeting) {
            Some(self.bare(from, way)? + FLEETING)
        } else {
            stride_cost(board, &self.walker, from, way).filter(|&it| self.can_afford(from, it))
        }
    }

    fn break_through(&self, from: Face, way: Direction) -> Option<u32> {
        let edge = from.border(way);
        let kind = self.survey.view.board.edge(edge)?;
        let delay = if self.breach.contains(&edge) {
            FOLLOWING
        } else {
            self.breaker?.steps_to_break(kind)? + if self.breach.is_empty() { 0 } else { SPLITTING }
        };
        Some(self.bare(from, way)? + delay)
    }

    fn bare(&self, from: Face, way: Direction) -> Option<u32> {
        let cost = self.survey.view.board.step_cost_across(&self.walker, from, way, None);
        cost.filter(|&cost| self.can_afford(from, cost))
    }

    /// A unit that cannot move at all still has a way, which says what it should break or spare.
    fn can_afford(&self, from: Face, cost: u32) -> bool {
        let view = self.survey.view;
        let moves = u32::from(view.class(&self.unit).moves);
        moves == 0 || cost <= moves + u32::from(view.board.terrain(from) == Terrain::Road)
    }
}

impl Survey<'_> {
    /// How a unit may break through. A garrison has no wish to, nor has a unit with orders.
    pub fn breaker(&self, unit: &Unit) -> Option<Breaker> {
        let may_break = self.skill.may_work && self.garrison.is_none() && !self.has_orders(unit);
        Breaker::of(self.view.class(unit), unit).filter(|_| may_break)
    }
}
