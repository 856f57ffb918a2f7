//! Stakes: a lasting hedge against blades, on a border and the two that meet it.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::grid::Edge;
use crate::rules::effect::Effect;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Stakes",
    rule: |_| {
        "Set stakes on a border and the two beside it. No blade reaches across, and crossing costs 3 more.".to_owned()
    },
    no_target: "No border of this hex is bare",
    deed: |_| "sets stakes".to_owned(),
    span: |_| 0,
    timing: Timing::Moves(1),
    aim: Aim::Edge(Rules {
        targets: |user| user.own_borders(),
        check: |user, &border| user.check_front(border),
        effects,
    }),
};

fn effects(user: &User, border: &Edge) -> Vec<Effect> {
    user.raise_front(EdgeKind::Stakes, *border)
}
