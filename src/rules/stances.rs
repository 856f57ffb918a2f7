//! Where an enemy could be when it acts next turn, and what it could have opened on the way.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::abilities::{Timing, User};
use super::attack::can_aim;
use super::command::Order;
use super::effect::Effect;
use super::field::Field;
use super::movement::{fresh_moves, is_held_at, step_cost};
use super::orders::{check_order, check_ready, effects};
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::{Board, EdgeKind};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{BattleConfig, SideId};
use crate::sorting::Sorting;

/// Doors can be opened in very many combinations. Past this many stances, two on one face are told
/// apart only by what they opened on its borders, which still finds every face.
const MOST_TOLD_APART: usize = 2000;

type Change = (Edge, Option<EdgeKind>);

/// An enemy part of the way through its turn, with its action still to come.
#[derive(Clone)]
pub struct Stance {
    pub unit: Unit,
    /// The edges that it has changed, in order.
    pub opened: Vec<Change>,
    pub has_moved: bool,
    /// The faces that it stepped onto and went on from, where a zone of control would have held it.
    trail: Vec<Face>,
}

impl Stance {
    /// Whether somebody standing on `face` could not have kept it from this stance.
    pub fn keeps_clear_of(&self, face: Face) -> bool {
        self.trail.iter().all(|step| step.distance(face) > 1)
    }

    /// Whether somebody standing on `face` would leave it the moves that it has, for a small work.
    pub fn can_work_by(&self, face: Face) -> bool {
        !self.has_moved || self.unit.at.distance(face) > 1
    }

    fn spending(&self, moves: u8) -> Self {
        let mut next = self.clone();
        next.unit.moves -= moves;
        if self.has_moved && moves > 0 {
            next.trail.push(self.unit.at);
        }
        next
    }
}

/// The board as one unit's enemies will find it when their turns begin.
pub struct NextTurn<'a> {
    view: &'a View,
    /// It is taken off the board, so that it can be tried on any face.
    subject: Unit,
    board: Cow<'a, Board>,
    /// The changes of one stance that are on the board now, and what they replaced.
    opened: Vec<Change>,
    replaced: Vec<Change>,
    /// Where announced charges could leave their units.
    rushes: Vec<(UnitId, Face)>,
}

impl<'a> NextTurn<'a> {
    pub fn new(view: &'a View, subject: Unit) -> Self {
        let board = Cow::Borrowed(&*view.board);
        let (opened, replaced, rushes) = Default::default();
        let mut turn = Self { view, subject, board, opened, replaced, rushes };
        for announcement in view.announced.iter().filter(|it| it.by.side != subject.side) {
            for effect in announcement.effects(&turn.field(&[], [None; 3])) {
                match effect {
                    Effect::SetEdge(edge, kind) => _ = turn.board.to_mut().set_edge(edge, kind),
                    Effect::SetVertex(at, kind) => _ = turn.board.to_mut().set_vertex(at, kind),
                    Effect::Push(unit, to) => {
                        turn.rushes.extend(unit.at.line_to(to).map(|face| (unit.id, face)));
                    }
                    Effect::Hurt(..) | Effect::Heal(..) | Effect::Give(..) | Effect::Claim(_) => {}
                }
            }
        }
        let lasts = |part: Part| view.own_fleeting.contains(&part);
        for (edge, kind) in view.board.edges() {
            let is_there = turn.board.edge(edge) == Some(kind);
            if kind.spec().is_fleeting && is_there && !lasts(Part::Edge(edge)) {
                turn.board.to_mut().set_edge(edge, None);
            }
        }
        for (vertex, kind) in view.board.vertices() {
            if kind.spec().is_fleeting && !lasts(Part::Vertex(vertex)) {
                turn.board.to_mut().set_vertex(vertex, None);
            }
        }
        turn
    }

    /// The field with some things opened. The subject's comrades stand where they are. Anyone else
    /// may have stepped out of the way, and so is there only if `placed`.
    pub fn field(&mut self, opened: &[Change], placed: [Option<Unit>; 3]) -> Prospect<'_> {
        if self.opened != opened {
            let board = self.board.to_mut();
            for (edge, kind) in self.replaced.drain(..).rev() {
                board.set_edge(edge, kind);
            }
            for &(edge, kind) in opened {
                self.replaced.push((edge, board.edge(edge)));
                board.set_edge(edge, kind);
            }
            self.opened = opened.to_vec();
        }
        Prospect { view: self.view, board: &self.board, subject: self.subject, placed }
    }

    /// Every stance that an enemy could take, the least movement first. `blocker` is the subject,
    /// if it is to stand in the way.
    pub fn stances(&mut self, enemy: &Unit, blocker: Option<Unit>) -> Vec<Stance> {
        let mut by_moves_left: BTreeMap<u8, VecDeque<Stance>> = BTreeMap::new();
        let rushes = self.rushes.iter().filter(|(id, _)| *id == enemy.id).map(|&(_, at)| at);
        for at in [enemy.at].into_iter().chain(rushes) {
            let moves = fresh_moves(self.view, &enemy.moved_to(at));
            // Its cooldowns are not known, so everything is taken to be ready.
            let unit = Unit { at, moves, can_act: true, ..enemy.outward() };
            let start = Stance { unit, opened: Vec::new(), has_moved: false, trail: Vec::new() };
            by_moves_left.entry(moves).or_default().push_back(start);
        }
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(mut most) = by_moves_left.last_entry() {
            let Some(stance) = most.get_mut().pop_front() else {
                most.remove();
                continue;
            };
            let at = stance.unit.at;
            let mut opened: Vec<Edge> = stance.opened.iter().map(|&(edge, _)| edge).collect();
            opened.retain(|edge| found.len() < MOST_TOLD_APART || at.borders().contains(edge));
            opened.order_by(Ord::cmp);
            if !seen.insert((at, opened, stance.unit.cooldowns)) {
                continue;
            }
            let field = self.field(&stance.opened, [blocker, None, None]);
            for next in steps(&field, &stance).chain(openings(&field, &stance)) {
                by_moves_left.entry(next.unit.moves).or_default().push_back(next);
            }
            found.push(stance);
        }
        found
    }

    /// A stance, after whatever it could raise on its borders to strike over, or on its victim's.
    pub fn entrenched(&mut self, stance: &Stance, blocker: Unit) -> Vec<Stance> {
        let matters =
            |edge| [stance.unit.at, blocker.at].iter().any(|it| it.borders().contains(&edge));
        let class = self.view.class(&stance.unit);
        let hedges = class.abilities.iter().filter(|it| it.kind.is_hedge()).count();
        let mut after = |stance: &Stance| {
            small_works(&self.field(&stance.opened, [Some(blocker), None, None]), stance, matters)
        };
        let mut found = after(stance);
        // One work may brace it, and another corner its victim. A third adds nothing.
        if hedges > 1 {
            let second = Vec::from_iter(found.iter().flat_map(after));
            found.extend(second);
        }
        found
    }
}

fn steps(field: &Prospect, stance: &Stance) -> impl Iterator<Item = Stance> {
    let unit = &stance.unit;
    let neighbors = unit.at.neighbors().into_iter().filter(|_| unit.moves > 0);
    neighbors.filter_map(move |to| {
        let cost = u8::try_from(step_cost(field, unit, unit.at, to).ok()?).ok();
        let cost = cost.filter(|&cost| cost <= unit.moves)?;
        let mut next = stance.spending(if is_held_at(field, unit, to) { unit.moves } else { cost });
        (next.unit.at, next.has_moved) = (to, true);
        Some(next)
    })
}

/// What comes of each door that it can open, and each small work that brings something down.
fn openings(field: &Prospect, stance: &Stance) -> Vec<Stance> {
    let (unit, board) = (&stance.unit, field.board());
    let is_obstacle = |edge| board.edge(edge).is_some_and(|old| !old.spec().can_be_built_over);
    let mut found = small_works(field, stance, is_obstacle);
    for edge in unit.at.borders() {
        let order = Order::Door(edge);
        if board.edge(edge).is_some_and(EdgeKind::blocks_steps)
            && check_order(field, unit, &order).is_ok()
        {
            let mut next = stance.spending(1);
            next.opened.extend(effects(field, unit, &order).iter().filter_map(Effect::edge_change));
            found.push(next);
        }
    }
    found
}

/// What comes of each small work that changes an edge which `matters`.
fn small_works(field: &Prospect, stance: &Stance, matters: impl Fn(Edge) -> bool) -> Vec<Stance> {
    let (unit, mut found) = (&stance.unit, Vec::new());
    for &ability in &field.class(unit).abilities {
        let Timing::Moves(cost) = field.class(unit).timing(ability.kind) else { continue };
        if check_ready(field, unit, ability.kind).is_err() {
            continue;
        }
        let user = User { field, unit, ability };
        for target in user.targets() {
            let changes =
                Vec::from_iter(user.effects(&target).iter().filter_map(Effect::edge_change));
            if changes.iter().any(|&(edge, _)| matters(edge)) && user.check(&target).is_ok() {
                let mut next = stance.spending(cost);
                next.opened.extend(changes);
                next.unit.cooldowns[ability.kind] = ability.cooldown;
                found.push(next);
            }
        }
    }
    found
}

/// One way that the battlefield could be next turn. An enemy is taken to see all of it.
pub struct Prospect<'a> {
    view: &'a View,
    board: &'a Board,
    subject: Unit,
    placed: [Option<Unit>; 3],
}

impl Prospect<'_> {
    fn is_comrade(&self, unit: &Unit) -> bool {
        self.are_allies(unit, &self.subject) && unit.id != self.subject.id
    }
}

impl Field for Prospect<'_> {
    fn config(&self) -> &BattleConfig {
        &self.view.config
    }

    fn board(&self) -> &Board {
        self.board
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        let placed = self.placed.iter().flatten().find(|unit| unit.id == id).copied();
        placed.or_else(|| self.view.unit(id).filter(|unit| self.is_comrade(unit)))
    }

    fn unit_at(&self, face: Face) -> Option<Unit> {
        let placed = self.placed.iter().flatten().find(|unit| unit.at == face).copied();
        placed.or_else(|| self.view.unit_at(face).filter(|unit| self.is_comrade(unit)))
    }

    fn owner(&self, vertex: Vertex) -> Option<SideId> {
        self.view.owner(vertex)
    }

    fn sees(&self, _: Face) -> bool {
        true
    }

    /// At worst, a comrade helps only if the attacker itself cannot fail to see it.
    fn is_known_to(&self, attacker: &Unit, unit: &Unit) -> bool {
        can_aim(self, attacker.at, unit.at, self.class(attacker).sight).is_ok()
    }
}
