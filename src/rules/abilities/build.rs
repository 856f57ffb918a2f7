//! Build: raises a wall on one of the unit's borders.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::grid::{Edge, Vertex};
use crate::rules::effect::{Effect, has_room_to_build};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Build",
    rule: |_| {
        "Raise a wall on a border of this hex, out from masonry, a pillar, a tower or rock."
            .to_owned()
    },
    no_target: "A new wall must start from a wall, a pillar, a tower or rock beside this hex",
    deed: |_| "builds a wall".to_owned(),
    span: |_| 0,
    timing: Timing::Action,
    aim: Aim::Edge(Rules { targets: |user| user.own_borders(), check, effects }),
};

pub const NO_ROOM: Refusal = Refusal::Unsuitable("A wall needs a bare edge between two hexes");
pub const NO_ANCHOR: Refusal =
    Refusal::Unsuitable("A wall must start from masonry, a pillar, a tower or rock");

fn check(user: &User, &edge: &Edge) -> Result<(), Refusal> {
    let board = user.board();
    user.unit.check_own_border(edge)?;
    require(has_room_to_build(board, edge), NO_ROOM)?;
    require(edge.endpoints().into_iter().any(|end| is_anchor(board, end)), NO_ANCHOR)
}

fn effects(_: &User, &edge: &Edge) -> Vec<Effect> {
    vec![Effect::SetEdge(edge, Some(EdgeKind::Wall))]
}

/// Whether a wall can be built out from this vertex.
fn is_anchor(board: &Board, vertex: Vertex) -> bool {
    let is_masonry = |edge: Edge| board.edge(edge).is_some_and(EdgeKind::is_masonry);
    board.vertex(vertex).is_some_and(VertexKind::is_tall)
        || vertex.protrudes().into_iter().any(is_masonry)
        || vertex.touches().into_iter().any(|face| board.terrain(face) == Terrain::Rock)
}
