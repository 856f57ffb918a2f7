//! Topple: fells a pillar on one of the unit's corners.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::VertexKind;
use crate::grid::Vertex;
use crate::model::Ability;
use crate::rules::effect::{Effect, Harm, hurt, wreck_corner};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Topple",
    rule: |Ability { power, .. }| {
        format!(
            "Fell a pillar on a corner: {power} damage on its other two hexes, and its three edges fall."
        )
    },
    no_target: "No pillar stands on this hex's corners",
    deed: |_| "topples a pillar".to_owned(),
    span: |_| 1,
    timing: Timing::Action,
    aim: Aim::Vertex(Rules { targets: |user| user.own_corners(), check, effects }),
};

const NO_PILLAR: Refusal = Refusal::Unsuitable("There is no pillar there");

fn check(user: &User, &vertex: &Vertex) -> Result<(), Refusal> {
    user.unit.check_own_corner(vertex)?;
    require(user.board().vertex(vertex).is_some_and(VertexKind::can_fall), NO_PILLAR)
}

fn effects(user: &User, &vertex: &Vertex) -> Vec<Effect> {
    let mut effects = wreck_corner(user.field, user.unit, vertex);
    for victim in user.exposed_on(vertex.touches()) {
        if victim.id != user.unit.id {
            effects.push(hurt(victim, user.ability.power, Harm::Debris));
        }
    }
    effects
}
