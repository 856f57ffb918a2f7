//! What traits bring about unbidden: on a hit, and as a turn begins. Previews and the battle share these.

use super::attack::forecast;
use super::effect::{Effect, Harm, hurt, raise, wreck_edge};
use super::field::Field;
use super::unit::Unit;
use crate::board::{EdgeKind, VertexKind};
use crate::grid::Edge;
use crate::model::Trait;

/// What `Rested` regains.
const REST: u8 = 2;

/// All that a hit for `damage` does, besides hurting its target.
pub fn hit_effects(field: &dyn Field, attacker: &Unit, target: &Unit, damage: u8) -> Vec<Effect> {
    let (class, mut effects) = (field.class(attacker), Vec::new());
    if class.has(Trait::Sweeper) && attacker.at.distance(target.at) == 1 {
        let shared = target.at.neighbors().into_iter().filter(|it| it.distance(attacker.at) == 1);
        for other in shared.filter_map(|face| field.unit_at(face)) {
            if !field.are_allies(&other, attacker)
                && let Ok(odds) = forecast(field, attacker, &other, false)
            {
                effects.push(hurt(other, odds.damage.div_ceil(2), Harm::Weapon));
            }
        }
    }
    if class.has(Trait::Firebrand) {
        let timber = target.at.borders().into_iter().filter(|&it| burns(field, attacker, it));
        effects.extend(timber.filter_map(|edge| wreck_edge(field, attacker, edge)));
    }
    if class.has(Trait::Kindler) && damage < target.health {
        effects.extend(raise(field.board(), EdgeKind::Fire, target.at, target.at.borders()));
    }
    effects
}

/// Whether an edge holds timber that no friend of the attacker stands behind.
fn burns(field: &dyn Field, attacker: &Unit, edge: Edge) -> bool {
    let Some(kind) = field.board().edge(edge) else { return false };
    let mut beside = edge.joins().into_iter().filter_map(|face| field.unit_at(face));
    kind.spec().is_low
        && !kind.is_masonry()
        && kind != EdgeKind::FallenPillar
        && !beside.any(|it| field.are_allies(&it, attacker) && kind.braces(edge, it.at))
}

/// The health that a unit would regain if its turn began now.
pub fn rest(field: &dyn Field, unit: &Unit) -> u8 {
    let (board, class) = (field.board(), field.class(unit));
    let shelters = |edge| board.edge(edge).is_some_and(|kind| kind.shelters(edge, unit.at));
    let is_beacon = |corner| board.vertex(corner).is_some_and(VertexKind::is_contested);
    let rests = class.has(Trait::Rested)
        && (unit.at.borders().into_iter().any(shelters)
            || unit.at.corners().into_iter().any(is_beacon));
    if rests { REST.min(class.health - unit.health) } else { 0 }
}
