//! Blast: a bomb thrown at a corner.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::grid::Vertex;
use crate::model::Ability;
use crate::rules::attack::aim_at_corner;
use crate::rules::effect::{Effect, Harm, hurt, wreck_corner};
use crate::rules::refusal::Refusal;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Blast",
    rule: |Ability { range, power, .. }| {
        format!(
            "Bomb a corner within {range}: {power} damage on its three hexes, and its three edges fall."
        )
    },
    no_target: "No corner is in range and in sight",
    deed: |_| "throws a bomb".to_owned(),
    span: |ability| u32::from(ability.range) + 1,
    timing: Timing::Action,
    aim: Aim::Vertex(Rules {
        targets: |user| user.corners_within(user.ability.range),
        check,
        effects,
    }),
};

fn check(user: &User, &vertex: &Vertex) -> Result<(), Refusal> {
    aim_at_corner(user.field, user.unit.at, vertex, user.ability.range).map(drop)
}

fn effects(user: &User, &vertex: &Vertex) -> Vec<Effect> {
    let mut effects = wreck_corner(user.field, user.unit, vertex);
    for victim in user.exposed_on(vertex.touches()) {
        effects.push(hurt(victim, user.ability.power, Harm::Blast));
    }
    effects
}
