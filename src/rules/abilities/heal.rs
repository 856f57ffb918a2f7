//! Heal: restores health to a friend in sight.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::model::Ability;
use crate::rules::attack::can_aim;
use crate::rules::effect::Effect;
use crate::rules::refusal::{Refusal, require};
use crate::rules::unit::Unit;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Heal",
    rule: |Ability { range, power, .. }| {
        format!("Restore {power} health to a friend in sight within {range}.")
    },
    no_target: "No hurt friend is in range and in sight",
    deed: |target| format!("heals {target}"),
    span: |_| 0,
    timing: Timing::Action,
    aim: Aim::Friend(Rules {
        targets: |user| user.units_within(user.ability.range),
        check,
        effects,
    }),
};

pub const UNHURT: Refusal = Refusal::Unsuitable("That unit is unhurt");

fn check(user: &User, patient: &Unit) -> Result<(), Refusal> {
    require(wounds(user, patient) > 0, UNHURT)?;
    can_aim(user.field, user.unit.at, patient.at, user.ability.range)
}

fn effects(user: &User, patient: &Unit) -> Vec<Effect> {
    vec![Effect::Heal(*patient, user.ability.power.min(wounds(user, patient)))]
}

fn wounds(user: &User, patient: &Unit) -> u8 {
    user.field.class(patient).health - patient.health
}
