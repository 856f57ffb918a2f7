//! Breach: brings down what stands on one of the unit's borders.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::grid::Edge;
use crate::model::Ability;
use crate::rules::effect::{Effect, Harm, hurt, wreck_edge};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Breach",
    rule: |Ability { power, .. }| {
        format!(
            "Bring down what stands on a border. Debris does {power} on the far side, and 1 on this."
        )
    },
    no_target: "Nothing that can be breached stands on this hex's borders",
    deed: |target| format!("breaches the {target}"),
    span: |_| 1,
    timing: Timing::Action,
    aim: Aim::Edge(Rules { targets: |user| user.own_borders(), check, effects }),
};

const NOTHING_THERE: Refusal = Refusal::Unsuitable("There is nothing to breach there");
const DAMAGE_TO_USER: u8 = 1;

fn check(user: &User, &edge: &Edge) -> Result<(), Refusal> {
    user.unit.check_own_border(edge)?;
    require(wreck_edge(user.field, user.unit, edge).is_some(), NOTHING_THERE)
}

fn effects(user: &User, &edge: &Edge) -> Vec<Effect> {
    let mut effects = Vec::from_iter(wreck_edge(user.field, user.unit, edge));
    for victim in user.exposed_on(edge.joins()) {
        let damage = if victim.id == user.unit.id { DAMAGE_TO_USER } else { user.ability.power };
        effects.push(hurt(victim, damage, Harm::Debris));
    }
    effects
}
