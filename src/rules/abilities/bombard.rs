//! Bombard: a stone lobbed at a corner, announced a turn ahead. No shelter keeps it off.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::grid::Vertex;
use crate::model::Ability;
use crate::rules::effect::{Effect, Harm, hurt, wreck_corner};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Bombard",
    rule: |Ability { range, power, .. }| {
        format!(
            "Lob a stone over everything, at a corner within {range} that your side sees: {power} damage on its three hexes, and its three edges fall."
        )
    },
    no_target: "No corner in range is in sight",
    deed: |_| "looses a stone".to_owned(),
    span: |ability| u32::from(ability.range) + 1,
    timing: Timing::Announced,
    aim: Aim::Vertex(Rules {
        targets: |user| user.corners_within(user.ability.range),
        check,
        effects,
    }),
};

fn check(user: &User, corner: &Vertex) -> Result<(), Refusal> {
    let faces = || corner.touches().into_iter().filter(|&face| user.board().has(face));
    let distance = faces().map(|face| face.distance(user.unit.at)).min().ok_or(Refusal::Unseen)?;
    let range = user.ability.range;
    require(distance <= range.into(), Refusal::OutOfRange { distance, range })?;
    require(faces().any(|face| user.field.sees(face)), Refusal::Unseen)
}

fn effects(user: &User, &corner: &Vertex) -> Vec<Effect> {
    let mut effects = wreck_corner(user.field, user.unit, corner);
    for victim in user.units_on(corner.touches()) {
        effects.push(hurt(victim, user.ability.power, Harm::Stone));
    }
    effects
}
