//! Shield: a shelter for one round, on the two borders that meet at a corner.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::grid::Vertex;
use crate::rules::effect::{Effect, raise};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Shield",
    rule: |_| {
        "Until your next turn, shield the two borders at a corner. Nobody crosses, only you strike over, and shots take −35%.".to_owned()
    },
    no_target: "No border of this hex is bare",
    deed: |_| "plants a shield".to_owned(),
    span: |_| 0,
    timing: Timing::Moves(1),
    aim: Aim::Vertex(Rules { targets: |user| user.own_corners(), check, effects }),
};

const NO_ROOM: Refusal = Refusal::Unsuitable("There is no bare edge for it there");

fn check(user: &User, corner: &Vertex) -> Result<(), Refusal> {
    user.unit.check_own_corner(*corner)?;
    require(!effects(user, corner).is_empty(), NO_ROOM)
}

fn effects(user: &User, corner: &Vertex) -> Vec<Effect> {
    let borders = user.own_borders().into_iter().filter(|edge| edge.endpoints().contains(corner));
    raise(user.board(), EdgeKind::ShieldNorth, user.unit.at, borders)
}
