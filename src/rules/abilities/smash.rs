//! Smash: a blow at one of the unit's borders that leaves it its action.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::grid::Edge;
use crate::rules::effect::{Effect, wreck_edge};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Smash",
    rule: |_| "Bring down what stands on a border, harming nobody.".to_owned(),
    no_target: "Nothing that can be smashed stands on this hex's borders",
    deed: |target| format!("smashes the {target}"),
    span: |_| 0,
    timing: Timing::Moves(0),
    aim: Aim::Edge(Rules { targets: |user| user.own_borders(), check, effects }),
};

const NOTHING_THERE: Refusal = Refusal::Unsuitable("There is nothing to smash there");

fn check(user: &User, &edge: &Edge) -> Result<(), Refusal> {
    user.unit.check_own_border(edge)?;
    require(wreck_edge(user.field, edge).is_some(), NOTHING_THERE)
}

fn effects(user: &User, &edge: &Edge) -> Vec<Effect> {
    Vec::from_iter(wreck_edge(user.field, edge))
}
