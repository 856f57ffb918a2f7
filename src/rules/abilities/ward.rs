//! Ward: softens attacks on a corner's three hexes for one round.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::VertexKind;
use crate::grid::Vertex;
use crate::model::{Ability, Trait};
use crate::rules::attack::aim_at_corner;
use crate::rules::effect::Effect;
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Ward",
    rule: |Ability { range, .. }| {
        format!(
            "Ward a corner within {range} until your next turn. Attacks on anyone in its three hexes do 3 less."
        )
    },
    no_target: "No bare corner is in range and in sight",
    deed: |_| "wards a corner".to_owned(),
    span: |_| 0,
    timing: Timing::Moves(1),
    aim: Aim::Vertex(Rules {
        targets: |user| user.corners_within(user.ability.range),
        check,
        effects,
    }),
};

const TAKEN: Refusal = Refusal::Unsuitable("Something already stands on that corner");

fn check(user: &User, &corner: &Vertex) -> Result<(), Refusal> {
    aim_at_corner(user.field, user.unit.at, corner, user.ability.range)?;
    require(user.board().vertex(corner).is_none(), TAKEN)
}

fn effects(user: &User, &corner: &Vertex) -> Vec<Effect> {
    let mut effects = vec![Effect::SetVertex(corner, Some(VertexKind::Ward))];
    if user.class().has(Trait::Mender) {
        for unit in user.units_on(corner.touches()) {
            if user.field.are_allies(&unit, user.unit)
                && unit.health < user.field.class(&unit).health
            {
                effects.push(Effect::Heal(unit, 1));
            }
        }
    }
    effects
}
