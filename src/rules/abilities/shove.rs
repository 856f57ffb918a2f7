//! Shove: pushes an enemy one hex straight back, into whatever is there.

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::{EdgeKind, Terrain};
use crate::model::{Ability, Trait};
use crate::rules::effect::{Effect, Harm, hurt};
use crate::rules::refusal::{Refusal, require};
use crate::rules::unit::Unit;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Shove",
    rule: |Ability { power, .. }| {
        format!(
            "Push an enemy one hex: into a wall for {power}, off a cliff, or into the water. Never misses."
        )
    },
    no_target: "No enemy that can be shoved is in reach",
    deed: |target| format!("shoves {target}"),
    span: |_| 1,
    timing: Timing::Action,
    aim: Aim::Enemy(Rules { targets: |user| user.units_within(1), check, effects }),
};

pub const TOO_HEAVY: Refusal = Refusal::Unsuitable("Too heavy to shove");
const FALL_PER_LEVEL: u8 = 2;
const CRUSHING: u8 = 3;

fn check(user: &User, target: &Unit) -> Result<(), Refusal> {
    require(!user.field.class(target).has(Trait::Heavy), TOO_HEAVY)?;
    require(user.field.in_reach(user.unit.at, target.at), Refusal::OutOfReach)
}

fn effects(user: &User, &target: &Unit) -> Vec<Effect> {
    let Some(way) = user.unit.at.direction_to(target.at) else { return Vec::new() };
    let (board, to, power) = (user.board(), target.at.neighbor(way), user.ability.power);
    let (edge, terrain) = (board.edge(target.at.border(way)), board.terrain(to));
    let (start, end) = (board.height(target.at), board.height(to));
    let is_cliff = start.abs_diff(end) > 1 && !edge.is_some_and(EdgeKind::spans_cliffs);
    let is_solid = edge.is_some_and(|kind| kind.blocks_steps() || kind.spec().shelters)
        || !board.extent().contains(to)
        || terrain == Terrain::Rock
        || (is_cliff && end > start);
    let crush = if user.class().has(Trait::Crusher) { CRUSHING } else { 0 };
    if is_solid {
        return vec![hurt(target, power + crush, Harm::Slam)];
    }
    if let Some(other) = user.field.unit_at(to) {
        let each = |(unit, more): (Unit, u8)| hurt(unit, power.div_ceil(2) + more, Harm::Collision);
        return [(target, crush), (other, 0)].map(each).to_vec();
    }
    let scrape = edge.map_or(0, |kind| kind.spec().shove_damage);
    let (damage, harm) = match terrain {
        Terrain::DeepWater => (u8::MAX, Harm::Drowning),
        Terrain::Gap => (u8::MAX, Harm::Fall),
        _ if is_cliff => (FALL_PER_LEVEL * (start - end), Harm::Fall),
        _ if edge == Some(EdgeKind::River) => (scrape, Harm::River),
        _ => (scrape, Harm::Stakes),
    };
    let mut effects = vec![Effect::Push(target, to)];
    if damage > 0 {
        effects.push(hurt(target, damage, harm));
    }
    effects
}
