//! Lists what a unit could do where it stands, for the interface and the computer to choose from.

use std::collections::{BTreeMap, BTreeSet};

use super::check::{bolt_runs_on, check_order, check_ready};
use super::command::Order;
use super::effects::{Effect, effects};
use super::field::Field;
use super::unit::Unit;
use crate::grid::{Face, Vertex};
use crate::model::AbilityKind;

/// Every legal order but moves, with one bolt of lightning for each corner that it can end on.
pub fn legal_orders(field: &impl Field, unit: &Unit) -> Vec<Order> {
    let (borders, corners) = (unit.at.borders().into_iter(), unit.at.corners().into_iter());
    let near = |range: u8| unit.at.within(u16::from(range));
    let units_near = |range: u8| near(range).filter_map(|face| Some(field.unit_at(face)?.id));
    let class = field.class(unit);

    let mut orders: Vec<Order> = units_near(class.range).map(Order::Attack).collect();
    orders.extend(borders.clone().map(Order::Door).chain(corners.clone().map(Order::Claim)));
    for ability in class.abilities.iter().filter(|it| check_ready(field, unit, it.kind).is_ok()) {
        match ability.kind {
            AbilityKind::Overwatch => orders.push(Order::Overwatch),
            AbilityKind::Shove => orders.extend(units_near(1).map(Order::Shove)),
            AbilityKind::Build => orders.extend(borders.clone().map(Order::Build)),
            AbilityKind::Breach => orders.extend(borders.clone().map(Order::Breach)),
            AbilityKind::Topple => orders.extend(corners.clone().map(Order::Topple)),
            AbilityKind::Heal => orders.extend(units_near(ability.range).map(Order::Heal)),
            AbilityKind::Lightning => {
                orders.extend(bolts(field, unit).into_values().map(Order::Lightning))
            }
            AbilityKind::Blast => {
                let targets: BTreeSet<Vertex> =
                    near(ability.range).flat_map(Face::corners).collect();
                orders.extend(targets.into_iter().map(Order::Blast));
            }
        }
    }
    orders.retain(|order| check_order(field, unit, order).is_ok());
    orders
}

/// For each corner that the unit's lightning can end on, the best way there: the one that does
/// most harm to enemies and least to friends, and then the shortest.
pub fn bolts(field: &impl Field, unit: &Unit) -> BTreeMap<Vertex, Vec<Vertex>> {
    let Some(ability) = field.class(unit).ability(AbilityKind::Lightning) else {
        return BTreeMap::new();
    };
    let worth = |path: &[Vertex]| -> i32 {
        let harm = effects(field, unit, &Order::Lightning(path.to_vec())).into_iter();
        harm.map(|effect| match effect {
            Effect::Hurt(victim, amount, _) if victim.side == unit.side => -2 * i32::from(amount),
            Effect::Hurt(_, amount, _) => i32::from(amount),
            _ => 0,
        })
        .sum()
    };
    let mut best: BTreeMap<Vertex, (i32, Vec<Vertex>)> = BTreeMap::new();
    let mut paths: Vec<Vec<Vertex>> = unit.at.corners().map(|corner| vec![corner]).to_vec();
    while !paths.is_empty() {
        let mut longer = Vec::new();
        for path in paths {
            let (end, worth) = (path[path.len() - 1], worth(&path));
            if path.len() < usize::from(ability.range) {
                // A bolt that leads away at once is the one that a player expects to see.
                let onward = end.adjacent().into_iter().filter(|&next| {
                    bolt_runs_on(field.board(), &path, next) && !unit.at.corners().contains(&next)
                });
                longer.extend(onward.map(|next| [&path[..], &[next]].concat()));
            }
            if best.get(&end).is_none_or(|&(known, _)| worth > known) {
                best.insert(end, (worth, path));
            }
        }
        paths = longer;
    }
    best.into_iter().map(|(end, (_, path))| (end, path)).collect()
}
