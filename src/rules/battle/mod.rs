//! The truth about a battle, and the one way to change it.

mod changes;
mod checksum;
mod components;
mod execute;
mod reinforcements;
mod report;
mod roster;
mod snapshot;
mod standing_orders;
mod story;
mod systems;
mod timers;
mod triggers;
mod turns;
mod vision;
mod waiting;
mod witness;
mod works;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use self::changes::Changes;
pub use self::report::{Blow, Report};
use self::roster::Roster;
pub use self::snapshot::{Memory, Snapshot};
pub use self::story::Story;
pub use self::timers::Fleeting;
use self::timers::Timers;
use self::vision::Vision;
use super::command::{Command, Order};
use super::dice::Dice;
use super::event::Event;
use super::field::Field;
use super::refusal::Refusal;
use super::state::BattleState;
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::Board;
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{BattleConfig, Orders, Scenario, SideId, Sign};

#[derive(Clone)]
pub struct Battle {
    scenario: Arc<Scenario>,
    /// The scenario's, but for the objectives that triggers have changed.
    config: Arc<BattleConfig>,
    board: Board,
    /// Everywhere that the board has ever differed from the scenario's.
    altered_faces: BTreeSet<Face>,
    altered_edges: BTreeSet<Edge>,
    altered_vertices: BTreeSet<Vertex>,
    /// Where it has changed since the views were brought up to date.
    untold: Vec<Part>,
    owners: BTreeMap<Vertex, SideId>,
    roster: Roster,
    timers: Timers,
    /// Whether one side has harmed another this round.
    has_bled: bool,
    /// Reinforcements that were due, and found no room.
    waiting: BTreeSet<UnitId>,
    /// In id order, for all that are not just to fight, whether or not they are on the board.
    orders: Vec<(UnitId, Orders)>,
    story: Story,
    /// The plain signs of all the triggers, as the story numbers them.
    signs: Arc<Vec<Sign>>,
    state: BattleState,
    dice: Dice,
    vision: Vision,
    /// One for each side, in order, and then the spectator's if there is one.
    views: Vec<View>,
    /// What the command in progress has caused so far.
    report: Report,
}

impl Battle {
    /// The opening position. The scenario must be playable.
    pub fn new(scenario: Arc<Scenario>, seed: u64) -> Self {
        let mut battle = Self::unopened(scenario, seed);
        battle.open();
        battle
    }

    /// The position as the map draws it, for showing what happens when it is `open`ed.
    pub fn unopened(scenario: Arc<Scenario>, seed: u64) -> Self {
        let mut battle = Self::assemble(scenario.clone(), &Snapshot::opening(&scenario, seed));
        battle.refresh_units();
        battle.inform_all();
        battle
    }

    /// Fires the triggers that are due before anybody moves.
    pub fn open(&mut self) -> Report {
        self.begin_report();
        if !self.scenario.triggers.is_empty() {
            self.settle();
        }
        std::mem::take(&mut self.report)
    }

    /// Adds an observer who is told everything, for replays and statistics.
    pub fn with_spectator(mut self) -> Self {
        if self.view_for(None).is_none() {
            let (config, board) = (self.config.clone(), self.scenario.board.clone());
            let mut view = View::blank(None, config, board, self.state.clone());
            for trace in self.views.iter().flat_map(|side| side.traces.iter()) {
                trace.add_to(Arc::make_mut(&mut view.traces));
            }
            self.views.push(view);
            self.untold.extend(self.altered_faces.iter().copied().map(Part::Face));
            self.untold.extend(self.altered_edges.iter().copied().map(Part::Edge));
            self.untold.extend(self.altered_vertices.iter().copied().map(Part::Vertex));
            self.timers.has_changed = true;
            self.roster.touch_all();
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

    /// This is the truth, so it is for when the battle is over.
    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn state(&self) -> &BattleState {
        &self.state
    }

    /// Whether the battle is over, and a side or its team has won it.
    pub fn is_won_by(&self, side: SideId) -> bool {
        self.state.outcome.is_some_and(|it| it.is_won_by(&self.config, side))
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
        // Harmful orders are never undone: whether they struck someone unseen must stay unknown.
        let is_harmless = self.is_harmless(command);
        self.begin_report();
        let rolls = self.dice.rolls;
        match command {
            Command::Order(id, order) => self.execute(*id, order),
            Command::EndTurn => self.end_turn(),
            Command::Concede => self.retire_team(side),
        }
        self.settle();
        let mut report = std::mem::take(&mut self.report);
        report.is_undoable = is_harmless
            && !report.has_revealed
            && !report.has_news
            && self.dice.rolls == rolls
            && self.state.outcome.is_none();
        Ok(report)
    }

    fn is_harmless(&self, command: &Command) -> bool {
        let &Command::Order(id, ref order) = command else { return false };
        let span = |kind| {
            let class = self.config.class(self.roster.get(id)?.class);
            Some(class.span(class.ability(kind)?))
        };
        match *order {
            Order::Move(_) | Order::Door(_) | Order::Claim(_) => true,
            Order::Attack(_) => false,
            Order::Use(kind, _) => span(kind) == Some(0),
        }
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
        &self.0.config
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
