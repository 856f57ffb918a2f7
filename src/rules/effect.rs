//! What an order that rolls no dice can bring about. Previews and the battle share these.

use super::status::Status;
use super::unit::Unit;
use crate::board::{Board, EdgeKind, VertexKind, Wreck};
use crate::grid::{Edge, Face, Vertex};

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
    FellPillar(Vertex),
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
        }
    }
}

pub(super) fn hurt(unit: Unit, amount: u8, harm: Harm) -> Effect {
    Effect::Hurt(unit, amount.min(unit.health), harm)
}

/// The change to an edge that is brought down, if anything on it can be.
pub(super) fn wreck_edge(board: &Board, edge: Edge) -> Option<Effect> {
    match board.edge(edge)?.spec().wreck {
        Wreck::Indestructible => None,
        Wreck::Bare => Some(Effect::SetEdge(edge, None)),
        Wreck::Leaves(kind) => Some(Effect::SetEdge(edge, Some(kind))),
    }
}

/// Brings down a pillar on the vertex, and what stands on its three edges.
pub(super) fn wreck_corner(board: &Board, vertex: Vertex) -> Vec<Effect> {
    let mut effects = Vec::new();
    if board.vertex(vertex).is_some_and(VertexKind::can_fall) {
        effects.push(Effect::FellPillar(vertex));
    }
    effects.extend(vertex.protrudes().into_iter().filter_map(|edge| wreck_edge(board, edge)));
    effects
}
