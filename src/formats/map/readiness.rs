//! Whether each side has what its objectives need, counting all that triggers bring.

use super::sides::Forces;
use super::triggers::ListedTrigger;
use crate::board::{Board, VertexKind};
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::Part;
use crate::model::{Objective, SideId, TriggerAction};

/// Every objective that a side may have, with where it is written. Its own is first.
pub fn objectives_of<'a, 'f>(
    side: SideId,
    forces: &'f Forces<'a>,
    triggers: &'f [ListedTrigger<'a>],
) -> Vec<(&'f Objective, Node<'a>)> {
    let given = triggers.iter().flat_map(ListedTrigger::actions).filter_map(|(action, node)| {
        let TriggerAction::Objective { side: whose, to } = action else { return None };
        (*whose == side).then_some((to, node))
    });
    let (own, node) = &forces.sides[side.index()];
    [(&own.objective, *node)].into_iter().chain(given).collect()
}

pub fn check<'a>(
    reader: &mut Reader<'a>,
    board: &Board,
    forces: &Forces<'a>,
    triggers: &[ListedTrigger<'a>],
    turn_limit: u16,
) {
    let actions = || triggers.iter().flat_map(|listed| &listed.trigger.then);
    let raises_beacon = |action: &TriggerAction| matches!(*action, TriggerAction::Corner(_, kind) if kind.is_some_and(VertexKind::is_contested));
    let has_beacon =
        board.vertices().any(|(_, kind)| kind.is_contested()) || actions().any(raises_beacon);
    for (side, (listed, _)) in (0..).map(SideId).zip(&forces.sides) {
        let (name, objectives) = (&listed.name, objectives_of(side, forces, triggers));
        let own = || forces.all_units().filter(|unit| unit.placement.side == side);
        let starting = || forces.units.iter().filter(|unit| unit.placement.side == side);
        let is_empty = starting().next().is_none()
            && actions().all(|action| action.reinforces() != Some(side));
        if is_empty {
            let list = forces.unit_lists[side.index()];
            reader.flaw(list, None, format!("{name} needs at least one unit"));
        }
        let too_late = (forces.reinforcements.iter())
            .filter(|(round, unit)| unit.placement.side == side && *round > turn_limit);
        let joining = actions()
            .filter(|it| matches!(it, TriggerAction::Join { side: new, .. } if *new == side));
        let force = own().count() - too_late.count() + joining.count();
        let all_vips = own().filter(|unit| unit.placement.is_vip).count();
        let first_vips = starting().filter(|unit| unit.placement.is_vip).count();
        for (index, &(objective, node)) in objectives.iter().enumerate() {
            let spec = objective.spec();
            let (wanted, faces) = (usize::from(spec.arrivals), spec.goal.len());
            let vips = if index == 0 { first_vips } else { all_vips };
            let cause = if spec.scores_beacons && !has_beacon {
                "there is no beacon to hold; put one on a corner".to_owned()
            } else if is_empty {
                continue;
            } else if spec.is_escort && vips != 1 {
                format!("{name} needs one unit marked as the VIP to escort, not {vips}")
            } else if faces > 0 && (wanted > faces || (wanted > force && listed.team.is_none())) {
                format!("{wanted} units cannot arrive: there are {force}, and {faces} hexes")
            } else {
                continue;
            };
            reader.flaw(node, None, cause);
        }
        let escorts = objectives.iter().any(|(objective, _)| objective.spec().is_escort);
        for unit in own().filter(|unit| unit.placement.is_vip && !escorts) {
            let cause = "a VIP means nothing unless its side's objective is Escort";
            let at = Part::Face(unit.placement.at);
            reader.warn(unit.vip_node.unwrap_or(unit.node), Some(at), cause);
        }
    }
}
