//! What one side knows: the sum of the events that it was told.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::announcement::{Announcement, Arrival};
use super::command::Order;
use super::effect::Effect;
use super::event::Event;
use super::field::Field;
use super::state::BattleState;
use super::traces::Trace;
use super::unit::{Unit, UnitId};
use crate::board::Board;
use crate::grid::{Dense, Edge, Face, Part, Vertex};
use crate::model::{BattleConfig, ObjectiveSpec, Orders, Scenario, SideId, is_same_name};

/// A marker is dropped when it is this many rounds old.
const MARKER_ROUNDS: u16 = 3;
const IN_SIGHT: u16 = u16::MAX;

/// An enemy as it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub unit: Unit,
    pub round: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// `None` for a spectator, who sees everything.
    pub side: Option<SideId>,
    pub config: Arc<BattleConfig>,
    /// The lie of the land, with the changes that this side has seen.
    pub board: Arc<Board>,
    /// The board as the map draws it, which everyone knows.
    pub mapped: Arc<Board>,
    pub state: BattleState,
    /// Beacons' owners are public. Watchtowers' are as last seen.
    pub owners: BTreeMap<Vertex, SideId>,
    pub markers: BTreeMap<UnitId, Marker>,
    /// The doors that this side has opened or shut this turn, once for each time.
    pub swung: Vec<Edge>,
    pub announced: Vec<Announcement>,
    pub arrivals: Vec<Arrival>,
    /// Where this side or an ally has raised something that lasts until this side's next turn.
    pub own_fleeting: Vec<Part>,
    /// The standing orders of this team's units, in id order.
    pub orders: Vec<(UnitId, Orders)>,
    /// In order.
    pub traces: Arc<Vec<Trace>>,
    units: BTreeMap<UnitId, Unit>,
    occupants: Dense<Face, Option<UnitId>>,
    /// The last round in which each face was seen; 0 for never.
    pub(super) last_seen: Dense<Face, u16>,
}

impl View {
    /// A view that has seen nothing yet.
    pub(super) fn blank(
        side: Option<SideId>,
        config: Arc<BattleConfig>,
        board: Arc<Board>,
        state: BattleState,
    ) -> Self {
        Self {
            side,
            config,
            state,
            owners: BTreeMap::new(),
            markers: BTreeMap::new(),
            swung: Vec::new(),
            announced: Vec::new(),
            arrivals: Vec::new(),
            own_fleeting: Vec::new(),
            orders: Vec::new(),
            traces: Arc::default(),
            units: BTreeMap::new(),
            occupants: Dense::new(board.extent(), None),
            last_seen: Dense::new(board.extent(), 0),
            mapped: board.clone(),
            board,
        }
    }

    /// A spectator's view of a map as it is written, whether or not it can be played.
    pub fn of_map(scenario: &Scenario) -> Self {
        let state = BattleState::opening(scenario.config.sides.len());
        let mut view = Self::blank(None, scenario.config.clone(), scenario.board.clone(), state);
        Unit::opening(scenario).for_each(|unit| view.put(unit));
        view
    }

    /// Every unit in sight, in id order.
    pub fn units(&self) -> impl Iterator<Item = Unit> + '_ {
        self.units.values().copied()
    }

    pub fn own_units(&self) -> impl Iterator<Item = Unit> + '_ {
        self.units().filter(|unit| Some(unit.side) == self.side)
    }

    pub fn enemies(&self) -> impl Iterator<Item = Unit> + '_ {
        self.units().filter(|unit| !self.is_friend(unit.side))
    }

    /// The side's own units, and its allies'.
    pub fn friends(&self) -> impl Iterator<Item = Unit> + '_ {
        self.units().filter(|unit| self.is_friend(unit.side))
    }

    /// Whether a side is this one or its ally. A spectator has no friends.
    pub fn is_friend(&self, side: SideId) -> bool {
        self.side.is_some_and(|own| self.config.are_allies(own, side))
    }

    /// Whether a side is another of this one's team.
    pub fn is_ally(&self, side: SideId) -> bool {
        self.side != Some(side) && self.is_friend(side)
    }

    /// Whether a side has no secrets from this view.
    pub fn knows_all_of(&self, side: SideId) -> bool {
        self.side.is_none() || self.is_friend(side)
    }

    /// A friend's standing orders, unless it is just to fight. So is a guard with nobody to guard.
    pub fn orders_of(&self, unit: UnitId) -> Option<&Orders> {
        let orders = &self.orders[self.orders.binary_search_by_key(&unit, |it| it.0).ok()?].1;
        (orders.guarded().is_none() || self.guarded_by(unit).is_some()).then_some(orders)
    }

    /// The unit that a friend has orders to guard, if that is on the board and on its team.
    pub fn guarded_by(&self, guard: UnitId) -> Option<Unit> {
        let name = self.orders.iter().find(|it| it.0 == guard)?.1.guarded()?;
        let (guard, other) = (self.unit(guard)?, self.unit(UnitId(self.config.unit_named(name)?))?);
        self.are_allies(&guard, &other).then_some(other)
    }

    /// The standing side that wins if a unit falls, if any.
    pub fn hunter_of(&self, unit: UnitId) -> Option<SideId> {
        self.side_that_names(unit, |spec| spec.quarry)
    }

    /// The standing side that is out if a unit falls, if any.
    pub fn protector_of(&self, unit: UnitId) -> Option<SideId> {
        self.side_that_names(unit, |spec| spec.ward)
    }

    fn side_that_names(
        &self,
        unit: UnitId,
        named: fn(ObjectiveSpec<'_>) -> Option<&str>,
    ) -> Option<SideId> {
        let name = self.config.name_of(unit.0)?;
        self.state.standing().find(|&side| {
            named(self.config.side(side).objective.spec()).is_some_and(|it| is_same_name(it, name))
        })
    }

    /// The last round in which a face was in sight; 0 if it never was.
    pub fn last_seen(&self, face: Face) -> u16 {
        self.last_seen.get(face).min(self.state.round)
    }

    pub fn is_own_turn(&self) -> bool {
        self.side == Some(self.state.active) && self.state.outcome.is_none()
    }

    pub fn apply(&mut self, event: &Event) {
        if let Some(trace) = Trace::left_by(event, self) {
            trace.add_to(Arc::make_mut(&mut self.traces));
        }
        match *event {
            Event::Sight { ref lit, ref dark } => {
                for (faces, round) in [(lit, IN_SIGHT), (dark, self.state.round)] {
                    for &face in faces {
                        self.last_seen.set(face, round);
                    }
                }
            }
            Event::Appeared(unit) | Event::Updated(unit) => self.put(unit),
            Event::Vanished(id) => {
                if let Some(unit) = self.take(id) {
                    self.mark(unit);
                }
            }
            Event::Glimpsed(unit) => self.mark(unit),
            Event::Stepped { unit, to } | Event::Pushed { unit, to } => {
                self.change(unit, |it| it.at = to)
            }
            Event::Hurt { unit, amount, .. } => self.change(unit, |it| it.health -= amount),
            Event::Healed { unit, amount } => self.change(unit, |it| it.health += amount),
            Event::Died(id) => drop(self.take(id)),
            Event::Joined { unit, side } => {
                self.change(unit, |it| *it = Unit { side, ..it.outward() })
            }
            Event::Tasked(side, ref objective) => {
                Arc::make_mut(&mut self.config).sides[side.index()].objective = objective.clone();
            }
            Event::FaceChanged(face, terrain, height) => {
                let board = Arc::make_mut(&mut self.board);
                board.set_terrain(face, terrain);
                board.set_height(face, height);
            }
            Event::EdgeChanged(edge, kind) => {
                Arc::make_mut(&mut self.board).set_edge(edge, kind);
            }
            Event::VertexChanged(at, kind) => {
                Arc::make_mut(&mut self.board).set_vertex(at, kind);
            }
            Event::Claimed(vertex, side) => drop(self.owners.insert(vertex, side)),
            Event::Abandoned(vertex) => drop(self.owners.remove(&vertex)),
            Event::Announced(ref announced) => self.announced = announced.clone(),
            Event::Heralded(ref arrivals) => self.arrivals = arrivals.clone(),
            Event::OwnFleeting(ref parts) => self.own_fleeting = parts.clone(),
            Event::Ordered(ref orders) => self.orders = orders.clone(),
            Event::Scored(side, points) => self.state.score(&self.config, side, points),
            Event::Performed { order: Order::Door(edge), .. }
                if self.side == Some(self.state.active) =>
            {
                self.swung.push(edge)
            }
            Event::TurnBegan { side, round } => {
                self.swung.clear();
                (self.state.active, self.state.round) = (side, round);
                self.markers.retain(|_, marker| round < marker.round + MARKER_ROUNDS);
            }
            Event::SideOut(side) => {
                self.state.is_out[side.index()] = true;
                self.markers.retain(|_, marker| marker.unit.side != side);
                self.owners.retain(|_, owner| *owner != side);
                let gone: Vec<Unit> = self.units().filter(|unit| unit.side == side).collect();
                for unit in gone {
                    self.take(unit.id);
                }
            }
            Event::Ended(outcome) => self.state.outcome = Some(outcome),
            Event::HeldTheMiddle(_)
            | Event::Said(_)
            | Event::Flagged(_)
            | Event::Halted { .. }
            | Event::Attacked { .. }
            | Event::Performed { .. } => {}
        }
    }

    /// This view as it would be after the changes that some effects make to the board.
    pub fn with_board_after(&self, effects: &[Effect]) -> Self {
        let mut view = self.clone();
        for effect in effects {
            match *effect {
                Effect::SetEdge(edge, kind) => view.apply(&Event::EdgeChanged(edge, kind)),
                Effect::SetVertex(at, kind) => view.apply(&Event::VertexChanged(at, kind)),
                Effect::Hurt(..)
                | Effect::Heal(..)
                | Effect::Push(..)
                | Effect::Give(..)
                | Effect::Claim(_) => {}
            }
        }
        view
    }

    fn take(&mut self, id: UnitId) -> Option<Unit> {
        let unit = self.units.remove(&id)?;
        self.occupants.set(unit.at, None);
        Some(unit)
    }

    fn put(&mut self, unit: Unit) {
        self.take(unit.id);
        self.markers.remove(&unit.id);
        self.occupants.set(unit.at, Some(unit.id));
        self.units.insert(unit.id, unit);
    }

    fn change(&mut self, id: UnitId, edit: impl FnOnce(&mut Unit)) {
        if let Some(mut unit) = self.unit(id) {
            edit(&mut unit);
            self.put(unit);
        }
    }

    fn mark(&mut self, unit: Unit) {
        self.markers.insert(unit.id, Marker { unit, round: self.state.round });
    }
}

impl Field for View {
    fn config(&self) -> &BattleConfig {
        &self.config
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        self.units.get(&id).copied()
    }

    fn unit_at(&self, face: Face) -> Option<Unit> {
        self.unit(self.occupants.get(face)?)
    }

    fn owner(&self, vertex: Vertex) -> Option<SideId> {
        self.owners.get(&vertex).copied()
    }

    fn sees(&self, face: Face) -> bool {
        self.side.is_none() || self.last_seen.get(face) == IN_SIGHT
    }
}
