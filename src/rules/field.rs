//! What the rules need to know about a battlefield, be it the truth or one side's belief.

use super::unit::{Unit, UnitId};
use crate::board::Board;
use crate::grid::{Face, Vertex};
use crate::model::{BattleConfig, Class, SideId};

pub trait Field {
    fn config(&self) -> &BattleConfig;
    fn board(&self) -> &Board;
    fn unit(&self, id: UnitId) -> Option<Unit>;
    fn unit_at(&self, face: Face) -> Option<Unit>;
    /// Who holds a beacon or a watchtower.
    fn owner(&self, vertex: Vertex) -> Option<SideId>;
    fn sees(&self, face: Face) -> bool;

    fn class(&self, unit: &Unit) -> &Class {
        self.config().class(unit.class)
    }

    /// Whether two units are of one side, or of one team.
    fn are_allies(&self, a: &Unit, b: &Unit) -> bool {
        self.config().are_allies(a.side, b.side)
    }

    /// Whether an attacker's side would know of a unit that is on this field.
    fn is_known_to(&self, _attacker: &Unit, _unit: &Unit) -> bool {
        true
    }

    /// Whether a side, or an ally of it, holds a beacon or a watchtower.
    fn is_held_for(&self, vertex: Vertex, side: SideId) -> bool {
        self.owner(vertex).is_some_and(|owner| self.config().are_allies(owner, side))
    }

    /// Whether a blade on `from` reaches `to`: a neighbor, with no cliff between, and nothing that
    /// stops blades unless it is a shelter to strike out from.
    fn in_reach(&self, from: Face, to: Face) -> bool {
        let (board, Some(way)) = (self.board(), from.direction_to(to)) else { return false };
        let (edge, is_level) =
            (from.border(way), board.height(from).abs_diff(board.height(to)) <= 1);
        board.edge(edge).map_or(is_level, |kind| {
            let is_open =
                !kind.spec().stops_blades || (kind.shelters(edge, from) && !kind.blocks_sight());
            is_open && (is_level || kind.spans_cliffs())
        })
    }

    /// Whether an armed enemy of `side` has `face` in its zone of control.
    fn is_engaged(&self, side: SideId, face: Face) -> bool {
        face.neighbors().into_iter().filter_map(|next| self.unit_at(next)).any(|other| {
            !self.config().are_allies(other.side, side)
                && self.class(&other).is_armed()
                && self.in_reach(other.at, face)
        })
    }

    /// This field as it would be with one unit changed or moved.
    fn supposing(&self, unit: Unit) -> Supposing<'_, Self>
    where
        Self: Sized,
    {
        Supposing { field: self, unit }
    }
}

pub struct Supposing<'a, F> {
    field: &'a F,
    unit: Unit,
}

impl<F: Field> Field for Supposing<'_, F> {
    fn config(&self) -> &BattleConfig {
        self.field.config()
    }

    fn board(&self) -> &Board {
        self.field.board()
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        if id == self.unit.id { Some(self.unit) } else { self.field.unit(id) }
    }

    fn unit_at(&self, face: Face) -> Option<Unit> {
        if face == self.unit.at {
            Some(self.unit)
        } else {
            self.field.unit_at(face).filter(|other| other.id != self.unit.id)
        }
    }

    fn owner(&self, vertex: Vertex) -> Option<SideId> {
        self.field.owner(vertex)
    }

    fn sees(&self, face: Face) -> bool {
        self.field.sees(face)
    }
}
