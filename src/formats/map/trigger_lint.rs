//! Warnings about triggers that never fire, or that leave a side no way to win.

use super::prospects::{Prospects, holds_at_opening};
use super::readiness::objectives_of;
use super::signs::ListedSign;
use super::triggers::ListedTrigger;
use crate::formats::ron::reader::Reader;
use crate::model::{SideId, Sign, TriggerAction, is_same_name};

pub fn warn<'a>(
    reader: &mut Reader<'a>,
    prospects: &Prospects<'a, '_>,
    prompt_signs: &[ListedSign<'a>],
) {
    for (listed, &can_fire) in prospects.triggers.iter().zip(&prospects.can_fire) {
        let lead = if can_fire { "" } else { "this trigger never fires: " };
        warn_of_sign(reader, prospects, &listed.when, lead);
        // The side that stands in for an unknown one would raise false alarms.
        if can_fire && reader.errors() == 0 {
            warn_of_ending(reader, prospects, listed);
        }
        if listed.trigger.then.is_empty() {
            reader.warn(listed.when.node, None, "this trigger does nothing");
        }
    }
    for listed in prompt_signs {
        // In a campaign, what a prompt waits for may be within reach of the squad that is chosen.
        for (sign, node) in listed.plain_signs().filter(|it| matches!(it.0, Sign::Flag(_))) {
            prospects.obstacle(sign).into_iter().for_each(|cause| reader.warn(node, None, cause));
        }
    }
    for side in (0..prospects.forces.sides.len() as u8).map(SideId) {
        warn_of_side(reader, prospects, side);
    }
}

fn warn_of_sign<'a>(
    reader: &mut Reader<'a>,
    prospects: &Prospects<'a, '_>,
    when: &ListedSign<'a>,
    lead: &str,
) {
    if !when.sign.can_hold(&|_| true) {
        return reader.warn(when.node, None, format!("{lead}its signs cannot all hold at once"));
    }
    for (sign, node) in when.plain_signs() {
        if let Some(cause) = prospects.obstacle(sign) {
            reader.warn(node, sign.places().first().copied(), format!("{lead}{cause}"));
        }
    }
}

/// A `Win` or a `Lose` that always comes before the loser's own objective could be met.
fn warn_of_ending<'a>(
    reader: &mut Reader<'a>,
    prospects: &Prospects<'a, '_>,
    listed: &ListedTrigger<'a>,
) {
    let (forces, when) = (prospects.forces, &listed.trigger.when);
    for (action, node) in listed.actions() {
        let beats = |side: &SideId| match *action {
            TriggerAction::Win(winner) => !forces.are_allies(winner, *side),
            TriggerAction::Lose(loser) => forces.are_allies(loser, *side),
            _ => false,
        };
        for side in (0..forces.sides.len() as u8).map(SideId).filter(beats) {
            let (name, objectives) = (
                &forces.sides[side.index()].0.name,
                objectives_of(side, forces, prospects.triggers),
            );
            let spec = objectives[0].0.spec();
            let cause = match when {
                _ if holds_at_opening(when) => format!("{name} loses before anybody has moved"),
                _ if objectives.len() > 1 => continue,
                Sign::Round(round) if spec.wins_by_lasting && forces.sides.len() == 2 => {
                    format!("{name} must last to the end, but always loses in round {round}")
                }
                Sign::Fallen(unit) if spec.quarry.is_some_and(|it| is_same_name(it, unit)) => {
                    format!("{name} must defeat {unit}, but loses by doing so")
                }
                _ => continue,
            };
            reader.warn(node, None, cause);
            break;
        }
    }
}

fn warn_of_side<'a>(reader: &mut Reader<'a>, prospects: &Prospects<'a, '_>, side: SideId) {
    let forces = prospects.forces;
    let name = &forces.sides[side.index()].0.name;
    let mut actions = prospects.triggers.iter().flat_map(|listed| &listed.trigger.then);
    if prospects.homes(side).is_empty() && actions.any(|it| it.reinforces() == Some(side)) {
        let cause = format!("{name} never has a unit: no trigger that gives it one can fire");
        reader.warn(forces.unit_lists[side.index()], None, cause);
    }
    for (objective, node) in objectives_of(side, forces, prospects.triggers) {
        let spec = objective.spec();
        let is_listed = |who: &&str| forces.all_units().any(|unit| unit.is_named(who));
        let Some(who) = spec.quarry.or(spec.ward).filter(is_listed) else { continue };
        let is_friend = |other: &SideId| forces.are_allies(side, *other);
        match prospects.unit_named(who) {
            None => reader.warn(node, None, format!("{who} never comes")),
            Some(unit)
                if spec.quarry.is_some() && prospects.sides_of(unit).iter().all(is_friend) =>
            {
                reader.flaw(node, None, format!("{name} cannot defeat {who}, who is not an enemy"))
            }
            Some(_) => {}
        }
    }
}
