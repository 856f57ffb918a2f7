//! Barricade: a lasting shelter for three hexes abreast, facing one of the unit's corners.

use super::spec::{AbilitySpec, Aim, NO_ROOM, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::grid::{Direction, Vertex};
use crate::rules::effect::{Effect, raise};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Barricade",
    rule: |_| {
        "Barricade this hex and the two abreast of it, facing a corner. Only those inside strike over, shots take −35%, and crossing costs 3 more.".to_owned()
    },
    no_target: "There is no bare edge here",
    deed: |_| "raises a barricade".to_owned(),
    span: |_| 0,
    timing: Timing::Moves(1),
    aim: Aim::Vertex(Rules { targets: |user| user.own_corners(), check, effects }),
};

fn check(user: &User, corner: &Vertex) -> Result<(), Refusal> {
    user.unit.check_own_corner(*corner)?;
    require(!effects(user, corner).is_empty(), NO_ROOM)
}

/// Each of the three hexes has it on the same two borders, which makes one unbroken run.
fn effects(user: &User, corner: &Vertex) -> Vec<Effect> {
    let at = user.unit.at;
    let meets = |way: Direction| at.border(way).endpoints().contains(corner);
    let Some(first) = Direction::ALL.into_iter().find(|&way| meets(way) && meets(way.turned(1)))
    else {
        return Vec::new();
    };
    let (ways, abreast) = (
        [first, first.turned(1)],
        [at.neighbor(first.turned(-1)), at, at.neighbor(first.turned(2))],
    );
    abreast
        .into_iter()
        .flat_map(|face| {
            raise(user.board(), EdgeKind::BarricadeNorth, face, ways.map(|way| face.border(way)))
        })
        .collect()
}
