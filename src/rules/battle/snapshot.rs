//! A battle as plain data, for saving and for checksums.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::changes::{Changes, ground};
use super::roster::Roster;
use super::story::Story;
use super::timers::{Fleeting, Timers};
use super::vision::Vision;
use super::{Battle, Report};
use crate::board::{Board, VertexKind, Walker};
use crate::grid::{Edge, Face, Vertex};
use crate::model::{Orders, Scenario, SideId};
use crate::rules::announcement::Announcement;
use crate::rules::dice::Dice;
use crate::rules::state::BattleState;
use crate::rules::target::Target;
use crate::rules::traces::Trace;
use crate::rules::unit::{Unit, UnitId};
use crate::rules::view::{Marker, View};
use crate::sorting::Gathering;

/// More than the longest battle can roll; restoring the dice takes time in step with this.
const MOST_ROLLS: u32 = 10_000_000;

/// What a side remembers. What it sees follows from the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub changes: Changes,
    pub markers: Vec<Marker>,
    pub swung: Vec<Edge>,
    pub traces: Arc<Vec<Trace>>,
    /// The round in which each face was last seen, in the order of `Extent::faces`, as runs of
    /// (round, length). Faces past the last run were never seen.
    pub last_seen: Vec<(u16, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub state: BattleState,
    pub seed: u64,
    pub rolls: u32,
    pub units: Vec<Unit>,
    /// Reinforcements that were due, and found no room.
    pub waiting: BTreeSet<UnitId>,
    /// In id order.
    pub orders: Vec<(UnitId, Orders)>,
    /// Each with the side that raised it.
    pub fleeting: Vec<(SideId, Fleeting)>,
    pub announced: Vec<Announcement>,
    /// Whether one side has harmed another this round.
    pub has_bled: bool,
    pub story: Story,
    pub changes: Changes,
    /// One for each side.
    pub memories: Vec<Memory>,
}

impl Snapshot {
    pub(super) fn opening(scenario: &Scenario, seed: u64) -> Self {
        let sides = scenario.config.sides.len();
        let (changes, memories) = (Changes::default(), vec![Memory::default(); sides]);
        Self {
            state: BattleState::opening(sides),
            seed,
            rolls: 0,
            units: Unit::opening(scenario).collect(),
            waiting: BTreeSet::new(),
            orders: scenario.orders.iter().map(|(id, it)| (UnitId(*id), it.clone())).collect(),
            fleeting: Vec::new(),
            announced: Vec::new(),
            has_bled: false,
            story: Story::default(),
            changes,
            memories,
        }
    }

    /// The same position without the record of where each side has looked and which doors it has
    /// swung, which is bulky and
    /// matters only to a computer player.
    pub fn without_scouting(mut self) -> Self {
        for memory in &mut self.memories {
            memory.last_seen.clear();
            memory.swung.clear();
        }
        self
    }

    /// Takes the marks that each side remembers, which are only for show, from another position.
    pub fn take_traces_of(&mut self, other: &Self) {
        for (memory, other) in self.memories.iter_mut().zip(&other.memories) {
            memory.traces = other.traces.clone();
        }
    }

    /// Why this could not have come from a battle on `scenario`, if it could not.
    pub fn fault(&self, scenario: &Scenario) -> Option<&'static str> {
        let (config, board, state) = (&scenario.config, &scenario.board, &self.state);
        let sides = config.sides.len();
        let is_side = |side: SideId| side.index() < sides;
        let is_sound = |unit: &Unit| {
            let class = config.classes.get(usize::from(unit.class.0));
            self.story.allows_side(scenario, unit.id, unit.side)
                && class.is_some_and(|class| (1..=class.health).contains(&unit.health))
        };
        let terrain = |at| self.changes.faces.get(&at).map_or(board.terrain(at), |it| it.0);
        let can_stand = |unit: &Unit| Walker::PLAIN.cost(terrain(unit.at)).is_some();
        let ids: BTreeSet<UnitId> = self.units.iter().map(|unit| unit.id).gather();
        let places: BTreeSet<Face> = self.units.iter().map(|unit| unit.at).gather();
        let mut markers = self.memories.iter().flat_map(|memory| &memory.markers);
        let mut changes = self.memories.iter().map(|memory| &memory.changes).chain([&self.changes]);
        let extent = board.extent();
        let due = |id: UnitId| {
            let index = usize::from(id.0).checked_sub(scenario.placements.len())?;
            scenario.reinforcements.get(index).map(|&(round, unit)| (round, unit.side))
        };
        let is_on_board = |target: &Target| match *target {
            Target::Edge(edge) => extent.contains(edge),
            Target::Vertex(vertex) => extent.contains(vertex),
            Target::Nothing | Target::Unit(_) => true,
            Target::Path(ref path) => path.iter().all(|&vertex| extent.contains(vertex)),
        };
        let now = (state.round, state.active);
        let is_possible = |trace: &Trace| {
            let is_stranger = matches!(*trace, Trace::Fallen { side, class, .. }
                if !is_side(side) || usize::from(class.0) >= config.classes.len());
            !is_stranger && trace.part().faces().into_iter().any(|face| extent.contains(face))
        };
        let brought: BTreeSet<UnitId> = self.story.brought(scenario).gather();
        let is_called = |id: UnitId| due(id).map_or(brought.contains(&id), |due| due <= now);
        let is_early = |unit: &Unit| {
            usize::from(unit.id.0) >= scenario.placements.len() && !is_called(unit.id)
        };
        let can_wait = |id: &UnitId| !ids.contains(id) && is_called(*id);
        let faults = [
            (
                sides < 2
                    || [state.points.len(), state.is_out.len(), self.memories.len()] != [sides; 3],
                "the number of sides is wrong",
            ),
            (
                !is_side(state.active)
                    || state.outcome.and_then(|it| it.winner).is_some_and(|side| !is_side(side)),
                "it names a side that does not exist",
            ),
            (
                state.outcome.is_none()
                    && (config.one_of_each_team(state.standing().filter(|&it| is_side(it))).len()
                        < 2
                        || state.standing().all(|side| side != state.active)),
                "nobody is left to play",
            ),
            (!(1..=config.turn_limit).contains(&state.round), "the round is past the turn limit"),
            (
                self.units.iter().any(is_early) || !self.waiting.iter().all(can_wait),
                "a reinforcement is impossible",
            ),
            (
                !self.announced.iter().all(|it| {
                    is_sound(&it.by)
                        && ids.contains(&it.by.id)
                        && extent.contains(it.by.at)
                        && is_on_board(&it.target)
                }),
                "an announced blow is impossible",
            ),
            (
                !self.fleeting.iter().all(|&(side, it)| {
                    is_side(side) && it.under.is_none_or(|kind| kind.spec().can_be_built_over)
                }),
                "a fleeting work is impossible",
            ),
            (
                !self.orders.is_sorted_by(|a, b| a.0 < b.0)
                    || !self
                        .orders
                        .iter()
                        .flat_map(|it| it.1.faces())
                        .all(|&it| extent.contains(it)),
                "a unit's orders are impossible",
            ),
            (
                !self.memories.iter().all(|memory| memory.traces.iter().all(is_possible)),
                "a mark on the ground is impossible",
            ),
            (
                !self.story.is_sound(scenario) || !self.story.fallen.is_disjoint(&ids),
                "its triggers cannot have come to this",
            ),
            (self.rolls > MOST_ROLLS, "it has rolled too many dice"),
            (
                !self.units.iter().all(|unit| is_sound(unit) && can_stand(unit)),
                "a unit is impossible",
            ),
            (ids.len().min(places.len()) < self.units.len(), "two units share a number or a face"),
            (
                !markers.all(|it| {
                    is_sound(&it.unit) && extent.contains(it.unit.at) && it.round <= state.round
                }),
                "a last-seen marker is impossible",
            ),
            (!changes.all(|it| it.are_sound(scenario)), "a change to the board is impossible"),
        ];
        faults.into_iter().find(|&(is_faulty, _)| is_faulty).map(|(_, cause)| cause)
    }
}

impl Battle {
    pub fn snapshot(&self) -> Snapshot {
        let memory = |view: &View| {
            let mut last_seen: Vec<(u16, u32)> = Vec::new();
            for round in self.board.extent().faces().map(|face| view.last_seen(face)) {
                match last_seen.last_mut() {
                    Some((last, length)) if *last == round => *length += 1,
                    _ => last_seen.push((round, 1)),
                }
            }
            let markers = view.markers.values().copied().collect();
            Memory {
                changes: self.changes(&view.board, &view.owners),
                markers,
                swung: view.swung.clone(),
                traces: view.traces.clone(),
                last_seen,
            }
        };
        Snapshot {
            state: self.state.clone(),
            seed: self.dice.seed,
            rolls: self.dice.rolls,
            units: self.roster.all(),
            waiting: self.waiting.clone(),
            orders: self.orders.clone(),
            fleeting: self.timers.all(),
            announced: self.timers.announced(),
            has_bled: self.has_bled,
            story: self.story.clone(),
            changes: self.changes(&self.board, &self.owners),
            memories: self.views.iter().filter(|view| view.side.is_some()).map(memory).collect(),
        }
    }

    pub(super) fn changes(&self, board: &Board, owners: &BTreeMap<Vertex, SideId>) -> Changes {
        let edges = self.altered_edges.iter().map(|&edge| (edge, board.edge(edge)));
        let vertices = self.altered_vertices.iter().map(|&at| (at, board.vertex(at)));
        let faces = self.altered_faces.iter().map(|&at| (at, ground(board, at)));
        Changes {
            faces: faces.filter(|&(at, now)| now != ground(&self.scenario.board, at)).gather(),
            edges: edges.filter(|&(edge, kind)| kind != self.scenario.board.edge(edge)).gather(),
            vertices: vertices
                .filter(|&(at, kind)| kind != self.scenario.board.vertex(at))
                .gather(),
            owners: owners.clone(),
        }
    }

    pub fn restore(scenario: Arc<Scenario>, snapshot: &Snapshot) -> Result<Self, &'static str> {
        match snapshot.fault(&scenario) {
            Some(cause) => Err(cause),
            // To find things as they stand is not to see them come about.
            None => {
                Ok(Self { story: snapshot.story.clone(), ..Self::assemble(scenario, snapshot) })
            }
        }
    }

    pub(super) fn assemble(scenario: Arc<Scenario>, snapshot: &Snapshot) -> Self {
        let mut board = Board::clone(&scenario.board);
        snapshot.changes.apply_to(&mut board);
        let config = snapshot.story.config(&scenario);
        let signs = scenario.triggers.iter().flat_map(|trigger| trigger.when.plain_signs());
        let recall = |(side, memory): (SideId, &Memory)| {
            let (config, state) = (config.clone(), snapshot.state.clone());
            let mut view = View::blank(Some(side), config, scenario.board.clone(), state);
            if memory.changes != Changes::default() {
                memory.changes.apply_to(Arc::make_mut(&mut view.board));
            }
            view.swung = memory.swung.clone();
            view.traces = memory.traces.clone();
            view.owners = memory.changes.owners.clone();
            view.markers = memory.markers.iter().map(|&marker| (marker.unit.id, marker)).gather();
            let runs = memory
                .last_seen
                .iter()
                .flat_map(|&(round, length)| (0..length).map(move |_| round));
            for (face, round) in board.extent().faces().zip(runs) {
                view.last_seen.set(face, round.min(snapshot.state.round));
            }
            view
        };
        let all_changes =
            || snapshot.memories.iter().map(|it| &it.changes).chain([&snapshot.changes]);
        let mut battle = Self {
            views: scenario.config.side_ids().zip(&snapshot.memories).map(recall).collect(),
            altered_faces: all_changes().flat_map(|it| it.faces.keys().copied()).gather(),
            story: snapshot.story.clone(),
            signs: Arc::new(signs.cloned().collect()),
            altered_edges: all_changes().flat_map(|changes| changes.edges.keys().copied()).gather(),
            altered_vertices: all_changes()
                .flat_map(|changes| changes.vertices.keys().copied())
                .gather(),
            owners: snapshot.changes.owners.clone(),
            untold: Vec::new(),
            roster: Roster::default(),
            waiting: snapshot.waiting.clone(),
            orders: snapshot.orders.clone(),
            timers: Timers::of(&snapshot.fleeting, &snapshot.announced),
            has_bled: snapshot.has_bled,
            state: snapshot.state.clone(),
            dice: Dice::new(snapshot.seed, snapshot.rolls),
            vision: Vision::new(board.extent(), scenario.config.clone()),
            report: Report::default(),
            board,
            config,
            scenario,
        };
        for &unit in &snapshot.units {
            battle.bring_on(unit);
        }
        for (&vertex, &side) in &snapshot.changes.owners {
            if battle.board.vertex(vertex).is_some_and(VertexKind::is_claimed) {
                battle.vision.watch_from_tower(&battle.board, vertex, side);
            }
        }
        battle.begin_report();
        battle.inform_all();
        battle
    }
}
