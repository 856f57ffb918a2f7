//! What a map makes happen during the battle, and when.

use std::ops::Range;

use super::objective::Objective;
use super::orders::Orders;
use super::side_id::SideId;
use super::sign::Sign;
use crate::board::{Board, EdgeKind, Terrain, VertexKind, Walker};
use crate::grid::{Edge, Face, Vertex};

/// It fires once, as soon as its sign holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub when: Sign,
    pub then: Vec<TriggerAction>,
}

/// Units are given by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TriggerAction {
    /// With no speaker it is narration. Every side hears it, unless it is `to` one.
    Say {
        by: Option<String>,
        to: Option<SideId>,
        text: String,
    },
    /// By the numbers that `Scenario::unit` knows them by.
    Bring {
        side: SideId,
        units: Range<u16>,
    },
    Edge(Edge, Option<EdgeKind>),
    Corner(Vertex, Option<VertexKind>),
    /// What is not given stays as it is.
    Face {
        at: Face,
        terrain: Option<Terrain>,
        height: Option<u8>,
    },
    Objective {
        side: SideId,
        to: Objective,
    },
    Orders {
        unit: String,
        orders: Orders,
    },
    Join {
        unit: String,
        side: SideId,
    },
    Flag(String),
    Win(SideId),
    Lose(SideId),
}

impl TriggerAction {
    /// Makes its change, if it has one, to a board with nobody on it.
    pub fn change(&self, board: &mut Board) {
        if let Self::Edge(edge, kind) = *self {
            board.set_edge(edge, kind);
        } else if let Self::Corner(vertex, kind) = *self {
            board.set_vertex(vertex, kind);
        } else if let Self::Face { at, terrain, height } = *self {
            board.set_terrain(at, terrain.unwrap_or(board.terrain(at)));
            board.set_height(at, height.unwrap_or(board.height(at)));
        }
    }

    /// The flag that it sets, if any.
    pub fn flag(&self) -> Option<&str> {
        if let Self::Flag(name) = self { Some(name) } else { None }
    }

    /// The face that it turns into ground to stand on, if any.
    pub fn gives_footing(&self) -> Option<Face> {
        let Self::Face { at, terrain, .. } = *self else { return None };
        Walker::PLAIN.cost(terrain?).map(|_| at)
    }

    /// The side that it gives units to, if any.
    pub fn reinforces(&self) -> Option<SideId> {
        if let Self::Bring { side, .. } | Self::Join { side, .. } = *self {
            Some(side)
        } else {
            None
        }
    }
}
