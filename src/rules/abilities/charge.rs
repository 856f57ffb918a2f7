//! Charge: a rush in a straight line, announced a turn ahead.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::{EdgeKind, Wreck};
use crate::grid::{Direction, Edge};
use crate::model::Ability;
use crate::rules::effect::{Effect, Harm, hurt};
use crate::rules::refusal::{Refusal, require};

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Charge",
    rule: |Ability { range, power, .. }| {
        format!(
            "Rush {range} hexes out through a border. The first unit in the way takes {power}; a barrier is flattened instead."
        )
    },
    no_target: "There is no way to charge from here",
    deed: |_| "charges".to_owned(),
    span: |ability| ability.range.into(),
    timing: Timing::Announced,
    aim: Aim::Edge(Rules { targets: |user| user.own_borders(), check, effects }),
};

fn check(user: &User, &border: &Edge) -> Result<(), Refusal> {
    user.unit.check_own_border(border)?;
    require(!effects(user, &border).is_empty(), Refusal::NoWayThere)
}

fn effects(user: &User, &border: &Edge) -> Vec<Effect> {
    let (board, mut at, mut effects) = (user.board(), user.unit.at, Vec::new());
    let Some(way) = Direction::ALL.into_iter().find(|&way| at.border(way) == border) else {
        return effects;
    };
    for _ in 0..user.ability.range {
        if let Some(barrier) = board.edge(at.border(way)).filter(|kind| kind.spec().stops_blades) {
            if barrier.spec().wreck != Wreck::Indestructible {
                let left = (barrier.spec().wreck != Wreck::Bare).then_some(EdgeKind::Rubble);
                effects.push(Effect::SetEdge(at.border(way), left));
            }
            break;
        }
        if board.step_cost(&user.class().walker(), at, way).is_none() {
            break;
        }
        if let Some(victim) = user.field.unit_at(at.neighbor(way)) {
            effects.push(hurt(victim, user.ability.power, Harm::Ram));
            break;
        }
        at = at.neighbor(way);
    }
    if at != user.unit.at {
        effects.insert(0, Effect::Push(*user.unit, at));
    }
    effects
}
