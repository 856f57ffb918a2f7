//! Smash: a blow at one of the unit's borders that leaves it its action.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::grid::Edge;
use crate::model::Ability;
use crate::rules::effect::{Effect, Harm, hurt, wreck_edge};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Smash",
    rule: |Ability { power, .. }| {
        format!(
            "Bring down what stands on a border. Debris does {power} on the far side if the way is then clear."
        )
    },
    no_target: "Nothing that can be smashed stands on this hex's borders",
    deed: |target| format!("smashes the {target}"),
    span: |_| 1,
    timing: Timing::Moves(0),
    aim: Aim::Edge(Rules { targets: |user| user.own_borders(), check, effects }),
};

const NOTHING_THERE: Refusal = Refusal::Unsuitable("There is nothing to smash there");

fn check(user: &User, &edge: &Edge) -> Result<(), Refusal> {
    user.unit.check_own_border(edge)?;
    require(wreck_edge(user.field, user.unit, edge).is_some(), NOTHING_THERE)
}

fn effects(user: &User, &edge: &Edge) -> Vec<Effect> {
    let mut effects = Vec::from_iter(wreck_edge(user.field, user.unit, edge));
    let is_cleared = matches!(effects[..], [Effect::SetEdge(_, left)] if !left.is_some_and(EdgeKind::blocks_steps));
    for victim in user.units_on(edge.joins()) {
        if is_cleared && victim.id != user.unit.id {
            effects.push(hurt(victim, user.ability.power, Harm::Debris));
        }
    }
    effects
}
