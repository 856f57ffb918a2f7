//! The truth about a battle, and the one way to change it.

mod execute;
mod reinforcements;
mod roster;
mod snapshot;
mod turns;
mod vision;
mod witness;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::roster::Roster;
pub use self::snapshot::{Changes, Memory, Snapshot};
use self::vision::Vision;
use super::command::{Command, Order, Refusal};
use super::dice::Dice;
use super::event::Event;
use super::field::Field;
use super::state::BattleState;
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::Board;
use crate::grid::{Edge, Face, Vertex};
use crate::model::{BattleConfig, Scenario, SideId};

#[derive(Clone)]
pub struct Battle {
    scenario: Arc<Scenario>,
    board: Board,
    /// Everywhere that the board has ever differed from the scenario's.
    altered_edges: BTreeSet<Edge>,
    altered_vertices: BTreeSet<Vertex>,
    owners: BTreeMap<Vertex, SideId>,
    roster: Roster,
    state: BattleState,
    dice: Dice,
    vision: Vision,
    /// One for each side, in order, and then the spectator's if there is one.
    views: Vec<View>,
    /// What the command in progress has caused so far.
    report: Report,
}

/// What came of one command.
#[derive(Clone, Debug, Default)]
pub struct Report {
    streams: Vec<(Option<SideId>, Vec<Event>)>,
    /// Whether the side that gave it learned of an enemy, or of something that an enemy did.
    has_revealed: bool,
    /// Whether taking it back would gain the player nothing: it rolled no dice and revealed nothing.
    pub is_undoable: bool,
}

impl Report {
    /// What one side, or the spectator, was told.
    pub fn events(&self, observer: Option<SideId>) -> &[Event] {
        let stream = self.streams.iter().find(|(side, _)| *side == observer);
        stream.map_or(&[], |(_, events)| events)
    }
}

impl Battle {
    /// The opening position. The scenario must be playable.
    pub fn new(scenario: Arc<Scenario>, seed: u64) -> Self {
        let mut battle = Self::assemble(scenario.clone(), &Snapshot::opening(&scenario, seed));
        battle.refresh_units();
        battle.inform_all();
        battle
    }

    /// Adds an observer who is told everything, for replays and statistics.
    pub fn with_spectator(mut self) -> Self {
        if self.view_for(None).is_none() {
            let (config, board) = (self.scenario.config.clone(), self.scenario.board.clone());
            self.views.push(View::blank(None, config, board, self.state.clone()));
            self.begin_report();
            self.inform_all();
        }
        self
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    pub fn seed(&self) -> u64 {
        self.dice.seed
    }

    pub fn state(&self) -> &BattleState {
        &self.state
    }

    pub fn view(&self, side: SideId) -> &View {
        &self.views[side.index()]
    }

    /// A side's view, or with `None` the spectator's.
    pub fn view_for(&self, observer: Option<SideId>) -> Option<&View> {
        self.views.iter().find(|view| view.side == observer)
    }

    /// Once the battle has ended there is nothing to hide: a side's view with the fog lifted.
    pub fn aftermath(&self, side: SideId) -> Option<View> {
        self.state.outcome?;
        let mut view = self.clone().with_spectator().view_for(None)?.clone();
        view.side = Some(side);
        view.apply(&Event::Sight { lit: self.board.extent().faces().collect(), dark: Vec::new() });
        Some(view)
    }

    /// Carries out a command for the side whose turn it is. A refused one changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Report, Refusal> {
        let side = self.state.active;
        self.view(side).check(command)?;
        self.begin_report();
        let rolls = self.dice.rolls;
        match command {
            Command::Order(id, order) => self.execute(*id, order),
            Command::EndTurn => self.end_turn(),
            Command::Concede => self.retire(side),
        }
        self.settle();
        // Harmful orders are left out: whether they struck someone unseen must stay unknown.
        let is_harmless = matches!(
            command,
            Command::Order(
                _,
                Order::Move(_)
                    | Order::Door(_)
                    | Order::Claim(_)
                    | Order::Overwatch
                    | Order::Build(_)
                    | Order::Heal(_)
            )
        );
        let mut report = std::mem::take(&mut self.report);
        report.is_undoable = is_harmless
            && !report.has_revealed
            && self.dice.rolls == rolls
            && self.state.outcome.is_none();
        Ok(report)
    }

    fn begin_report(&mut self) {
        let streams = self.views.iter().map(|view| (view.side, Vec::new())).collect();
        self.report = Report { streams, ..Report::default() };
    }
}

/// The battle as the rules see it. Private, so that nothing outside can read the truth by it.
struct Truth<'a>(&'a Battle);

impl Field for Truth<'_> {
    fn config(&self) -> &BattleConfig {
        &self.0.scenario.config
    }

    fn board(&self) -> &Board {
        &self.0.board
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        self.0.roster.get(id)
    }

    fn unit_at(&self, face: Face) -> Option<Unit> {
        self.0.roster.at(face)
    }

    fn owner(&self, vertex: Vertex) -> Option<SideId> {
        self.0.owners.get(&vertex).copied()
    }

    fn sees(&self, _: Face) -> bool {
        true
    }
}
