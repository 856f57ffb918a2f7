//! Warnings about a map that reads well but would spoil a battle.

use std::collections::BTreeSet;

use super::board::PlacedBoard;
use super::lint_orders::OrdersCheck;
use super::sides::Forces;
use super::units::ListedUnit;
use crate::board::Walker;
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::{Face, Part};
use crate::model::{Class, Objective, SideId};

pub const UNPLAYABLE: &str = "the map has fewer than two sides, so it cannot be played";
const NO_YARD: &str = "no ground is closed in or nearly so; wall in 3 to 19 hexes, away from the \
    rim, and leave a door or rubble for a way in";

pub fn warn<'a>(
    reader: &mut Reader<'a>,
    map: Node<'a>,
    placed: &PlacedBoard<'a>,
    forces: &Forces<'a>,
    classes: &[Class],
) {
    if forces.sides.len() < 2 {
        reader.warn(map, None, UNPLAYABLE);
    }
    warn_of_features(reader, placed);
    OrdersCheck::new(&placed.board, forces, classes).check_units(reader);
    if forces.sides.len() < 2 {
        return;
    }
    let board = placed.board.with_doors_open();
    for &ListedUnit { placement: unit, node, .. } in &forces.units {
        let class = &classes[usize::from(unit.class.0)];
        if class.moves > 0 && board.steps(&class.walker(), unit.at).next().is_none() {
            reader.warn(
                node,
                Some(Part::Face(unit.at)),
                format!("the unit at ({}) is walled in", unit.at),
            );
        }
    }
    let areas = board.areas(&Walker::PLAIN);
    let scores_yards = forces.sides.iter().any(|(side, _)| side.objective.spec().scores_yards);
    let yards = if scores_yards { placed.board.yard_sites() } else { Vec::new() };
    for (index, (side, node)) in forces.sides.iter().enumerate() {
        let is_own = |side: SideId| side.index() == index;
        let is_enemy = |other: SideId| !forces.are_allies(SideId(index as u8), other);
        let units = || forces.units.iter().map(|unit| unit.placement);
        let own = units().filter(|unit| is_own(unit.side));
        let home: BTreeSet<u32> = own.filter_map(|unit| areas.get(unit.at)).collect();
        let can_reach = |face: Face| areas.get(face).is_some_and(|area| home.contains(&area));
        let cut_off = match &side.objective {
            Objective::Survive => None,
            Objective::Rout => units()
                .find(|unit| is_enemy(unit.side) && !can_reach(unit.at))
                .map(|unit| ("enemy", Part::Face(unit.at))),
            Objective::Hold { .. } => (board.vertices())
                .find(|&(at, kind)| kind.is_contested() && !at.touches().into_iter().any(can_reach))
                .map(|(at, _)| ("beacon", Part::Vertex(at))),
            Objective::Enclose { .. } => {
                if yards.is_empty() {
                    reader.warn(*node, None, NO_YARD);
                }
                // One yard that must be broken into is fair, so long as another can be walked to.
                let mut faces = yards.iter().flat_map(|yard| &yard.faces).copied();
                let is_all_cut_off = !faces.clone().any(can_reach);
                faces.find(|_| is_all_cut_off).map(|face| ("yard", Part::Face(face)))
            }
            Objective::Reach { faces, .. } | Objective::Escort { faces } => {
                faces.iter().find(|&&face| !can_reach(face)).map(|&face| ("goal", Part::Face(face)))
            }
        };
        if let Some((what, at)) = cut_off.filter(|_| !home.is_empty()) {
            let cause = format!("no unit of {} can walk to the {what} at ({at})", side.name);
            reader.warn(*node, Some(at), cause);
        }
    }
}

fn warn_of_features<'a>(
    reader: &mut Reader<'a>,
    PlacedBoard { board, features }: &PlacedBoard<'a>,
) {
    for &(part, node) in features {
        let name = board.name_at(part);
        if !part.faces().into_iter().any(|face| board.has(face)) {
            reader.warn(node, Some(part), format!("the {name} at ({part}) touches only gaps"));
        } else if let Part::Edge(edge) = part
            && let Some(kind) = board.edge(edge).filter(|kind| kind.spec().is_passage)
        {
            let [a, b] = edge.joins();
            let is_cliff = !kind.spans_cliffs() && board.height(a).abs_diff(board.height(b)) > 1;
            if is_cliff
                || [a, b].iter().any(|&face| Walker::PLAIN.cost(board.terrain(face)).is_none())
            {
                reader.warn(
                    node,
                    Some(part),
                    format!("nobody can walk through the {name} at ({part})"),
                );
            }
        }
    }
}
