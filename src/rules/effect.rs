//! What an order that rolls no dice can bring about. Previews and the battle share these.

use super::field::Field;
use super::status::Status;
use super::unit::Unit;
use crate::board::{Board, EdgeKind, VertexKind, Wreck};
use crate::grid::{Edge, Face, Vertex};
use crate::model::Trait;

/// Units appear here as they were before the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Never more than the unit's health.
    Hurt(Unit, u8, Harm),
    Heal(Unit, u8),
    Push(Unit, Face),
    /// For this many of the unit's turns.
    Give(Unit, Status, u8),
    SetEdge(Edge, Option<EdgeKind>),
    SetVertex(Vertex, Option<VertexKind>),
    Claim(Vertex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    Weapon,
    Slam,
    Collision,
    Fall,
    River,
    Drowning,
    Debris,
    Blast,
    Lightning,
    Stakes,
    Ram,
    Stone,
    Barbs,
}

impl Harm {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Slam => "slam",
            Self::Collision => "collision",
            Self::Fall => "fall",
            Self::River => "river",
            Self::Drowning => "drowning",
            Self::Debris => "debris",
            Self::Blast => "blast",
            Self::Lightning => "lightning",
            Self::Stakes => "stakes",
            Self::Ram => "ram",
            Self::Stone => "stone",
            Self::Barbs => "barbs",
        }
    }
}

pub(super) fn hurt(unit: Unit, amount: u8, harm: Harm) -> Effect {
    Effect::Hurt(unit, amount.min(unit.health), harm)
}

/// The change to an edge that is brought down, if anything on it can be.
pub(super) fn wreck_edge(field: &dyn Field, by: &Unit, edge: Edge) -> Option<Effect> {
    let mut wreck = field.board().edge(edge)?.spec().wreck;
    if let Wreck::Leaves(left) = wreck
        && left.blocks_steps()
        && field.class(by).has(Trait::Sunderer)
    {
        wreck = left.spec().wreck;
    }
    match wreck {
        Wreck::Indestructible => None,
        Wreck::Leaves(EdgeKind::Rubble) if !field.config().edition.leaves_ruins() => {
            Some(Effect::SetEdge(edge, None))
        }
        Wreck::Bare => Some(Effect::SetEdge(edge, None)),
        Wreck::Leaves(kind) => Some(Effect::SetEdge(edge, Some(kind))),
    }
}

/// Brings down what stands on a vertex's three edges, and any pillar, which falls away from `by`.
pub(super) fn wreck_corner(field: &dyn Field, by: &Unit, vertex: Vertex) -> Vec<Effect> {
    let (board, mut effects, mut under_pillar) = (field.board(), Vec::new(), None);
    if board.vertex(vertex).is_some_and(VertexKind::can_fall) {
        effects.push(Effect::SetVertex(vertex, None));
        let away = |edge: &Edge| edge.joins().map(|face| face.distance(by.at)).iter().sum::<u32>();
        let has_room = |edge: &Edge| {
            joins_two_hexes(board, *edge)
                && board.edge(*edge).is_none_or(|kind| kind.spec().is_built)
        };
        under_pillar = vertex
            .protrudes()
            .into_iter()
            .max_by_key(away)
            .filter(has_room)
            .filter(|_| field.config().edition.leaves_ruins());
    }
    for edge in vertex.protrudes() {
        if under_pillar == Some(edge) {
            effects.push(Effect::SetEdge(edge, Some(EdgeKind::FallenPillar)));
        } else {
            effects.extend(wreck_edge(field, by, edge));
        }
    }
    effects
}

fn joins_two_hexes(board: &Board, edge: Edge) -> bool {
    edge.joins().into_iter().all(|face| board.has(face))
}

pub(super) fn has_room_to_build(board: &Board, edge: Edge) -> bool {
    joins_two_hexes(board, edge)
        && board.edge(edge).is_none_or(|kind| kind.spec().can_be_built_over)
}

/// Raises `kind` on those borders of `inside` that have room for it.
pub(super) fn raise(
    board: &Board,
    kind: EdgeKind,
    inside: Face,
    borders: impl IntoIterator<Item = Edge>,
) -> Vec<Effect> {
    let free = borders.into_iter().filter(|&edge| has_room_to_build(board, edge));
    free.map(|edge| Effect::SetEdge(edge, Some(kind.with_inside(edge, inside)))).collect()
}

impl Effect {
    /// Whether it raises, bars or brings down something. Swinging a door does not, nor opening a gate.
    pub fn is_work(&self, board: &Board) -> bool {
        match *self {
            Self::SetEdge(edge, Some(kind))
                if kind.spec().swings_to.is_some() && kind.spec().swings_to == board.edge(edge) =>
            {
                kind.blocks_steps() && kind.spec().inside.is_some()
            }
            Self::SetEdge(..) | Self::SetVertex(..) => true,
            Self::Hurt(..) | Self::Heal(..) | Self::Push(..) | Self::Give(..) | Self::Claim(_) => {
                false
            }
        }
    }
}
