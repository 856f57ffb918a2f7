//! Shield: a shelter for one round, on a border and the two that meet it.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::grid::Edge;
use crate::rules::effect::Effect;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Shield",
    rule: |_| {
        "Until your next turn, shield a border and the two beside it. Nobody crosses, only you strike over, and shots take −35%.".to_owned()
    },
    no_target: "No border of this hex is bare",
    deed: |_| "plants a shield".to_owned(),
    span: |_| 0,
    timing: Timing::Moves(0),
    aim: Aim::Edge(Rules {
        targets: |user| user.own_borders(),
        check: |user, &border| user.check_front(border),
        effects,
    }),
};

fn effects(user: &User, border: &Edge) -> Vec<Effect> {
    user.raise_front(EdgeKind::ShieldNorth, *border)
}
