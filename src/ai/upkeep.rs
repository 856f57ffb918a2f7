//! Keeping a fort shut: barring its gates, and walling up its breaches.

use super::ability_hints::{Tactic, abilities_for};
use super::fort::Fort;
use super::survey::Survey;
use crate::board::EdgeKind;
use crate::grid::{Edge, Face};
use crate::rules::{Effect, Field, Order, Unit, check_order, effects, legal_uses};

/// A gate is kept open for a comrade this near to it, if no enemy is nearer.
const STRAGGLING: u32 = 6;

impl Survey<'_> {
    /// The order that bars an open gate beside the unit.
    pub fn bar_gate(&self, unit: &Unit) -> Option<Order> {
        let (view, fort) = (self.view, self.fort_to_shut(unit)?);
        let is_open_gate = |edge: &Edge| {
            view.board
                .edge(*edge)
                .is_some_and(|it| !it.blocks_steps() && it.spec().inside.is_some())
        };
        let gates = unit.at.borders().into_iter().filter(is_open_gate).map(Order::Door);
        gates.filter(|it| check_order(view, unit, it).is_ok()).find(|it| self.shuts(fort, unit, it))
    }

    /// The order that raises something lasting in a breach beside the unit.
    pub fn mend_breach(&self, unit: &Unit) -> Option<Order> {
        let fort = self.fort_to_shut(unit)?;
        let works = abilities_for(self.view.class(unit), Tactic::Shelter);
        works
            .flat_map(|it| legal_uses(self.view, unit, it.kind))
            .find(|it| self.shuts(fort, unit, it))
    }

    /// Whether an effect opens or damages a barrier on the front of this side's own fort.
    pub fn opens_fort(&self, effect: &Effect) -> bool {
        let (Some(garrison), &Effect::SetEdge(edge, _)) = (&self.garrison, effect) else {
            return false;
        };
        let [a, b] = edge.joins().map(|face| garrison.fort.contains(face));
        let is_barrier = |kind: EdgeKind| kind.blocks_steps() && !kind.spec().is_fleeting;
        a != b && self.view.board.edge(edge).is_some_and(is_barrier)
    }

    fn fort_to_shut(&self, unit: &Unit) -> Option<&Fort> {
        let fort = &self.garrison.as_ref()?.fort;
        let gap = |at: Face| at.distance(unit.at);
        let enemy = self.foes.iter().map(|foe| gap(foe.unit.at)).min().unwrap_or(u32::MAX);
        let is_awaited = |it: &Unit| !fort.contains(it.at) && gap(it.at) <= STRAGGLING.min(enemy);
        let may_shut = self.skill.may_work && !self.team().any(is_awaited);
        Some(fort).filter(|fort| may_shut && fort.contains(unit.at))
    }

    /// Whether an order only raises lasting things, on the fort's front.
    fn shuts(&self, fort: &Fort, unit: &Unit, order: &Order) -> bool {
        let shuts = |effect: &Effect| {
            let Effect::SetEdge(edge, Some(kind)) = *effect else { return false };
            let [a, b] = edge.joins();
            let board = &self.view.board;
            let is_level = board.height(a).abs_diff(board.height(b)) <= 1;
            !kind.spec().is_fleeting && is_level && fort.contains(a) != fort.contains(b)
        };
        let effects = effects(self.view, unit, order);
        !effects.is_empty() && effects.iter().all(shuts)
    }
}
