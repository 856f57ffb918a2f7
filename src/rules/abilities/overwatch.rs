//! Overwatch: the unit answers the first enemy that steps into its range.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::rules::effect::Effect;
use crate::rules::refusal::{Refusal, require};
use crate::rules::status::Status;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Overwatch",
    rule: |_| {
        "Attack the first enemy to step into range before your next turn. That stops its move."
            .to_owned()
    },
    no_target: "There is nothing to watch with",
    deed: |_| "goes on watch".to_owned(),
    span: |_| 0,
    timing: Timing::Action,
    aim: Aim::Nothing(Rules { targets: |_| vec![()], check, effects }),
};

fn check(user: &User, (): &()) -> Result<(), Refusal> {
    require(user.class().is_armed(), Refusal::Unarmed)
}

fn effects(user: &User, (): &()) -> Vec<Effect> {
    vec![Effect::Give(*user.unit, Status::OnWatch, 1)]
}
