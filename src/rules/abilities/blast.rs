//! Blast: a bomb thrown at a corner.

use std::collections::BTreeSet;

use super::spec::{AbilitySpec, Aim, Rules, User};
use crate::grid::{Face, Vertex};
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
    aim: Aim::Vertex(Rules { targets, check, effects }),
};

fn targets(user: &User) -> Vec<Vertex> {
    let faces = user.unit.at.within(user.ability.range.into());
    Vec::from_iter(faces.flat_map(Face::corners).collect::<BTreeSet<Vertex>>())
}

fn check(user: &User, &vertex: &Vertex) -> Result<(), Refusal> {
    aim_at_corner(user.field, user.unit.at, vertex, user.ability.range).map(drop)
}

fn effects(user: &User, &vertex: &Vertex) -> Vec<Effect> {
    let mut effects = wreck_corner(user.board(), vertex);
    for victim in user.units_on(vertex.touches()) {
        effects.push(hurt(victim, user.ability.power, Harm::Blast));
    }
    effects
}
