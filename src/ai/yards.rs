//! Yards: which ones call for a unit, and what it is worth to stand in one, close it or break it.

use super::ability_hints::{Tactic, abilities_for};
use super::lure::{Lure, lures};
use super::meter::FACE;
use super::strikes::{Strike, keep_better};
use super::survey::{Foe, Survey};
use super::yard_sites::FLOOD;
use crate::board::{EdgeChanges, EdgeKind, Yard};
use crate::grid::{Edge, Face};
use crate::model::SideId;
use crate::rules::{Effect, Field, Order, Unit, check_order, effects, legal_uses, yard_points};

/// Points for each hex of a closed yard. One with gaps is worth a share of that.
const HEX: i32 = 70;
/// An enemy this near to a yard is after it.
const RIVALRY: u32 = 2;

// Handicaps, in steps.
/// Divided by the yard's hexes.
const SMALLNESS: u32 = 16;
const PER_COMRADE: u32 = 8;

impl Survey<'_> {
    /// A yard draws a unit to keep it, as many more as the enemies there call for, and whoever can
    /// close a gap that those nearer cannot.
    pub fn yard_lures(&self, unit: &Unit, foes: &[Foe]) -> Vec<Lure> {
        let (comrades, mut found) = (self.free_teammates_of(unit), Vec::new());
        for yard in &self.yards {
            let away = |it: &Unit| yard.faces.iter().map(|face| face.distance(it.at)).min();
            let rivals = foes.iter().filter(|foe| away(&foe.unit) <= Some(RIVALRY)).count();
            let is_entered = foes.iter().any(|foe| yard.faces.contains(&foe.unit.at));
            let is_nearer = |it: &&Unit| (away(it), it.id) < (away(unit), unit.id);
            let nearer: Vec<&Unit> = comrades.iter().filter(is_nearer).collect();
            let smallness = SMALLNESS / yard.faces.len() as u32;
            let spare = nearer.len().saturating_sub(rivals) as u32;
            if !self.objective(self.side).spec().scores_yards {
                // A side that does not score by yards only wants the enemy out of them.
                if is_entered {
                    found.extend(lures(yard.faces.iter().copied(), smallness));
                }
                continue;
            }
            let is_own_task = |&gap: &Edge| {
                !is_entered
                    && self.could_close(unit, yard, gap)
                    && !nearer.iter().any(|it| self.could_close(it, yard, gap))
            };
            let tasks = yard.gaps.iter().copied().filter(is_own_task).flat_map(Edge::joins);
            let posts: Vec<Face> = tasks.filter(|face| yard.faces.contains(face)).collect();
            if posts.is_empty() {
                found.extend(lures(yard.faces.iter().copied(), smallness + PER_COMRADE * spare));
            } else {
                found.extend(lures(posts, smallness));
            }
        }
        found
    }

    /// Whether a unit, with a fresh turn, could close a gap from inside.
    fn could_close(&self, unit: &Unit, yard: &Yard, gap: Edge) -> bool {
        let Some(at) = gap.joins().into_iter().find(|face| yard.faces.contains(face)) else {
            return false;
        };
        let (moves, cooldowns) = (self.view.class(unit).moves, Default::default());
        let fresh = Unit { at, moves, can_act: true, cooldowns, ..*unit };
        let closes = |order: &Order| {
            let effects = effects(self.view, &fresh, order);
            let mut changes = effects.iter().filter_map(Effect::edge_change);
            changes.any(|(edge, kind)| edge == gap && kind.is_some_and(EdgeKind::closes_yards))
        };
        self.closings(&fresh).iter().any(closes)
    }

    /// The doors and works on a unit's own borders.
    fn closings(&self, unit: &Unit) -> Vec<Order> {
        let view = self.view;
        let mut orders = Vec::from(unit.at.borders().map(Order::Door));
        orders.retain(|order| check_order(view, unit, order).is_ok());
        for ability in abilities_for(view.class(unit), Tactic::Shelter).filter(|it| it.range <= 1) {
            orders.extend(legal_uses(view, unit, ability.kind));
        }
        self.meter.charge((1 + orders.len()) * 2 * FACE);
        orders.retain(|order| self.allows(&effects(view, unit, order)));
        orders
    }

    /// The door or work that does most for the yards, from where `unit` is supposed to stand.
    pub fn best_closing(&self, unit: &Unit) -> Option<Strike> {
        let mut best = None;
        if self.yards.iter().any(|yard| yard.faces.contains(&unit.at)) {
            for order in self.closings(unit) {
                let worth = self.yard_change_worth(unit, &effects(self.view, unit, &order));
                keep_better(&mut best, Strike { order, worth, fells: None });
            }
        }
        best
    }

    /// Points for standing where `unit` is supposed to: for keeping or closing a yard, or for
    /// spoiling an enemy's.
    pub fn yard_stand_worth(&self, unit: &Unit) -> i32 {
        let Some(yard) = self.yards.iter().find(|it| it.faces.contains(&unit.at)) else { return 0 };
        let mut units = self.units_in(yard, unit);
        let with = self.yard_worth(yard, &units, &[]);
        units.retain(|it| it.id != unit.id);
        with - self.yard_worth(yard, &units, &[]) + self.best_closing(unit).map_or(0, |it| it.worth)
    }

    /// Points for what some effects do to the yards; negative if they break or cut up the side's own.
    pub fn yard_change_worth(&self, unit: &Unit, effects: &[Effect]) -> i32 {
        if self.yards.is_empty() {
            return 0;
        }
        let changes = Vec::from_iter(effects.iter().filter_map(Effect::edge_change));
        let is_touched = |yard: &&Yard| {
            changes.iter().flat_map(|(edge, _)| edge.joins()).any(|at| yard.faces.contains(&at))
        };
        let gain = |yard: &Yard| {
            let units = self.units_in(yard, unit);
            self.yard_worth(yard, &units, &changes) - self.yard_worth(yard, &units, &[])
        };
        self.yards.iter().filter(is_touched).map(gain).sum()
    }

    /// Those seen or remembered in a yard, with `moved` where it is supposed to stand.
    fn units_in(&self, yard: &Yard, moved: &Unit) -> Vec<Unit> {
        let friends = self.team().filter(|it| it.id != moved.id).chain([moved]);
        let all = friends.chain(self.foes.iter().map(|foe| &foe.unit));
        all.filter(|it| yard.faces.contains(&it.at)).copied().collect()
    }

    /// What a yard would score for this side, less what for others, once its gaps were closed; and
    /// the less, the more gaps there are.
    fn yard_worth(&self, yard: &Yard, units: &[Unit], changes: &EdgeChanges) -> i32 {
        let board = &self.view.board;
        let is_boundary = |edge: &Edge| !edge.joins().iter().all(|it| yard.faces.contains(it));
        let mut gaps = yard.gaps.clone();
        for &(edge, kind) in changes.iter().filter(|(edge, _)| is_boundary(edge)) {
            if kind.is_some_and(EdgeKind::closes_yards) {
                gaps.remove(&edge);
            } else if board.edge(edge).is_some_and(EdgeKind::closes_yards)
                && edge.joins().iter().any(|it| yard.faces.contains(it))
            {
                gaps.insert(edge);
            }
        }
        let walls = gaps.iter().map(|&gap| (gap, Some(EdgeKind::Wall)));
        let closed = Vec::from_iter(changes.iter().copied().chain(walls));
        let mut hexes = 0;
        let scores = |it: SideId| self.objective(it).spec().scores_yards;
        for side in
            self.view.state.standing().filter(|&it| self.view.config.team_of(it).any(scores))
        {
            let points = yard_points(self.view, &closed, side, units) as i32;
            hexes += if self.view.is_friend(side) { points } else { -points };
        }
        self.meter.charge(units.len() * FLOOD);
        HEX * hexes / (1 + gaps.len() as i32)
    }
}
