//! Where a unit can go, as far as its side knows.

use super::attack::can_strike;
use super::field::Field;
use super::refusal::Refusal;
use super::status::Status;
use super::unit::Unit;
use super::view::View;
use crate::board::{Reach, Route, Terrain};
use crate::grid::Face;
use crate::model::{Class, Trait};

/// The movement that a unit gets at the start of its turn.
pub fn fresh_moves(field: &dyn Field, unit: &Unit) -> u8 {
    moves_from(field.class(unit), field.board().terrain(unit.at))
}

pub(super) fn moves_from(class: &Class, terrain: Terrain) -> u8 {
    class.moves + u8::from(class.moves > 0 && terrain == Terrain::Road)
}

/// Whether stepping onto `face` would end the unit's movement.
pub fn is_held_at(field: &dyn Field, unit: &Unit, face: Face) -> bool {
    !field.class(unit).has(Trait::Skirmisher) && field.is_engaged(unit.side, face)
}

/// The cost of one step, for a unit that has got as far as `from`.
pub(super) fn step_cost(
    field: &dyn Field,
    unit: &Unit,
    from: Face,
    to: Face,
) -> Result<u32, Refusal> {
    let cost = from
        .direction_to(to)
        .and_then(|way| field.board().step_cost(&field.class(unit).walker(), from, way));
    let cost = cost.ok_or(Refusal::NoWayThere)?;
    if field.unit_at(to).is_some_and(|other| other.id != unit.id) {
        Err(Refusal::Occupied)
    } else if from != unit.at && is_held_at(field, unit, from) {
        Err(Refusal::ZoneOfControl)
    } else {
        Ok(cost)
    }
}

impl View {
    fn can_leave(&self, unit: &Unit, face: Face) -> bool {
        face == unit.at || !is_held_at(self, unit, face)
    }

    fn can_enter(&self, unit: &Unit, face: Face) -> bool {
        self.unit_at(face).is_none_or(|other| other.id == unit.id)
    }

    /// Where the unit can move with the movement that it has left, its own face included.
    pub fn reach(&self, unit: &Unit) -> Reach {
        let walker = self.class(unit).walker();
        let (can_leave, can_enter) = (|it| self.can_leave(unit, it), |it| self.can_enter(unit, it));
        self.board.reach_among(&walker, unit.at, unit.moves.into(), can_leave, can_enter)
    }

    /// The cheapest route, whatever it costs; among equals, the one that draws least known fire.
    pub fn route(&self, unit: &Unit, to: Face) -> Option<Route> {
        let walker = self.class(unit).walker();
        let watchers: Vec<Unit> = self.watchers(unit).collect();
        let is_watched = |face: Face| watchers.iter().any(|it| can_strike(self, it, face).is_ok());
        let (can_leave, can_enter) = (|it| self.can_leave(unit, it), |it| self.can_enter(unit, it));
        self.board.route_among(&walker, (unit.at, to), can_leave, can_enter, is_watched)
    }

    fn watchers<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = Unit> + 'a {
        self.units().filter(|other| !self.are_allies(other, unit) && other.has(Status::OnWatch))
    }

    /// Whether stepping onto `face` would draw fire from an enemy seen to be on watch.
    pub fn is_watched(&self, unit: &Unit, face: Face) -> bool {
        self.watchers(unit).any(|watcher| can_strike(self, &watcher, face).is_ok())
    }
}
