//! Fire ring: pens an enemy in for one round, on all six of its borders.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::EdgeKind;
use crate::model::Ability;
use crate::rules::attack::can_aim;
use crate::rules::effect::{Effect, raise};
use crate::rules::refusal::{Refusal, require};
use crate::rules::unit::Unit;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Fire ring",
    rule: |Ability { range, .. }| {
        format!(
            "Ring an enemy within {range} with fire until your next turn. No step or blade crosses it, but shots do."
        )
    },
    no_target: "No enemy is in range and in sight",
    deed: |target| format!("rings {target} with fire"),
    span: |_| 0,
    timing: Timing::Moves(1),
    aim: Aim::Enemy(Rules {
        targets: |user| user.units_within(user.ability.range),
        check,
        effects,
    }),
};

const NO_ROOM: Refusal = Refusal::Unsuitable("There is no bare edge for it there");

fn check(user: &User, target: &Unit) -> Result<(), Refusal> {
    can_aim(user.field, user.unit.at, target.at, user.ability.range)?;
    require(!effects(user, target).is_empty(), NO_ROOM)
}

fn effects(user: &User, target: &Unit) -> Vec<Effect> {
    raise(user.board(), EdgeKind::Fire, target.at, target.at.borders())
}
