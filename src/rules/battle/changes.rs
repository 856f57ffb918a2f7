//! What a battle has done to its board.

use std::collections::BTreeMap;

use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::{Edge, Face, Vertex};
use crate::model::{Scenario, SideId, TriggerAction};

/// How a board differs from its scenario's, and who holds what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Each with its terrain and height.
    pub faces: BTreeMap<Face, (Terrain, u8)>,
    pub edges: BTreeMap<Edge, Option<EdgeKind>>,
    pub vertices: BTreeMap<Vertex, Option<VertexKind>>,
    pub owners: BTreeMap<Vertex, SideId>,
}

pub(super) fn ground(board: &Board, face: Face) -> (Terrain, u8) {
    (board.terrain(face), board.height(face))
}

impl Changes {
    /// Whether they could have come from a battle on `scenario`.
    pub(super) fn are_sound(&self, scenario: &Scenario) -> bool {
        let (board, extent) = (&scenario.board, scenario.board.extent());
        let triggers_change_face = |face: Face| {
            let mut actions = scenario.trigger_actions();
            actions.any(|it| matches!(*it, TriggerAction::Face { at, .. } if at == face))
        };
        let triggers_change = |vertex: Vertex| {
            let mut actions = scenario.trigger_actions();
            actions.any(|it| matches!(*it, TriggerAction::Corner(at, _) if at == vertex))
        };
        let can_become = |(&at, kind): (&Vertex, &Option<VertexKind>)| {
            let was_free = board.vertex(at).map_or(kind.is_some(), VertexKind::can_fall);
            (was_free && extent.contains(at) && kind.is_none_or(|kind| kind.spec().is_fleeting))
                || triggers_change(at)
        };
        let can_be_held = |(&at, side): (&Vertex, &SideId)| {
            (board.vertex(at).is_some() || triggers_change(at))
                && side.index() < scenario.config.sides.len()
        };
        self.faces.iter().all(|(&at, &(terrain, height))| {
            triggers_change_face(at) && terrain != Terrain::Gap && height <= 9
        }) && self.edges.keys().all(|&edge| extent.contains(edge))
            && self.vertices.iter().all(can_become)
            && self.owners.iter().all(can_be_held)
    }

    pub(super) fn apply_to(&self, board: &mut Board) {
        for (&face, &(terrain, height)) in &self.faces {
            board.set_terrain(face, terrain);
            board.set_height(face, height);
        }
        for (&edge, &kind) in &self.edges {
            board.set_edge(edge, kind);
        }
        for (&vertex, &kind) in &self.vertices {
            board.set_vertex(vertex, kind);
        }
    }
}
