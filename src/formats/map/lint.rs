//! Warnings about a map that reads well but would spoil a battle.

use super::ground::Ground;
use super::lint_orders::OrdersCheck;
use super::prospects::Prospects;
use super::readiness::objectives_of;
use super::units::ListedUnit;
use crate::board::{Board, Walker};
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::{Face, Part};
use crate::model::{Class, Objective, SideId};

pub const UNPLAYABLE: &str = "the map has fewer than two sides, so it cannot be played";
const NO_YARD: &str = "no ground is closed in or nearly so; wall in 3 to 19 hexes, away from the \
    rim, and leave a door or rubble for a way in";

pub fn warn<'a>(
    reader: &mut Reader<'a>,
    map: Node<'a>,
    ground: &Ground,
    prospects: &Prospects<'a, '_>,
    classes: &[Class],
) {
    let (forces, boards) = (prospects.forces, &prospects.boards);
    if forces.sides.len() < 2 {
        reader.warn(map, None, UNPLAYABLE);
    }
    warn_of_features(reader, ground, prospects);
    OrdersCheck::new(&ground.board, prospects, classes).check_all(reader);
    if forces.sides.len() < 2 {
        return;
    }
    for &ListedUnit { placement: unit, node, .. } in &forces.units {
        let class = &classes[usize::from(unit.class.0)];
        let is_stuck = |board: &Board| board.steps(&class.walker(), unit.at).next().is_none();
        if class.moves > 0 && boards.iter().all(|it| is_stuck(it)) {
            reader.warn(
                node,
                Some(Part::Face(unit.at)),
                format!("the unit at ({}) is walled in", unit.at),
            );
        }
    }
    for (side, (listed, _)) in (0..).map(SideId).zip(&forces.sides) {
        let homes = prospects.homes(side);
        let can_reach = prospects.walks_from(&homes);
        let can_stand = homes.iter().any(|&home| can_reach(home));
        for (objective, node) in objectives_of(side, forces, prospects.triggers) {
            let yards = yards_for(objective, &ground.board, prospects);
            if objective.spec().scores_yards && yards.is_empty() {
                reader.warn(node, None, NO_YARD);
            }
            let cut_off = cut_off(objective, side, prospects, &yards, &can_reach);
            if let Some((what, at)) = cut_off.filter(|_| can_stand) {
                let cause = format!("no unit of {} can walk to the {what} at ({at})", listed.name);
                reader.warn(node, Some(at), cause);
            }
        }
    }
}

/// The faces of every yard, if the objective scores by them: as mapped, or else once triggers have fired.
fn yards_for(objective: &Objective, board: &Board, prospects: &Prospects<'_, '_>) -> Vec<Face> {
    if !objective.spec().scores_yards {
        return Vec::new();
    }
    let mut yards = board.yard_sites();
    if yards.is_empty() {
        let mut changed = board.clone();
        prospects.actions().for_each(|action| action.change(&mut changed));
        yards = changed.yard_sites();
    }
    yards.into_iter().flat_map(|yard| yard.faces).collect()
}

/// Something that an objective needs and that its side cannot walk to.
fn cut_off(
    objective: &Objective,
    side: SideId,
    prospects: &Prospects<'_, '_>,
    yards: &[Face],
    can_reach: &dyn Fn(Face) -> bool,
) -> Option<(&'static str, Part)> {
    let forces = prospects.forces;
    let is_cut_off = |face: &Face| !can_reach(*face);
    let (what, face) = match objective {
        Objective::Survive | Objective::Protect(_) => return None,
        Objective::Defeat(name) => {
            ("enemy", Some(prospects.unit_named(name)?.placement.at).filter(is_cut_off))
        }
        Objective::Rout => {
            let is_enemy = |unit: &&ListedUnit<'_>| {
                prospects.sides_of(unit).iter().all(|&it| !forces.are_allies(it, side))
            };
            let mut places = forces.units.iter().filter(is_enemy).map(|unit| unit.placement.at);
            ("enemy", places.find(is_cut_off))
        }
        Objective::Hold { .. } => {
            let (at, _) =
                prospects.boards.last()?.vertices().find(|&(at, kind)| {
                    kind.is_contested() && at.touches().iter().all(is_cut_off)
                })?;
            return Some(("beacon", Part::Vertex(at)));
        }
        // One yard that must be broken into is fair, so long as another can be walked to.
        Objective::Enclose { .. } => {
            ("yard", yards.first().copied().filter(|_| yards.iter().all(is_cut_off)))
        }
        Objective::Reach { faces, .. } | Objective::Escort { faces } => {
            ("goal", faces.iter().copied().find(is_cut_off))
        }
    };
    Some((what, Part::Face(face?)))
}

fn warn_of_features<'a>(reader: &mut Reader<'a>, ground: &Ground, prospects: &Prospects<'a, '_>) {
    let board = &*ground.board;
    for (part, span) in ground.features() {
        if !part.touches_any(|face| board.has(face)) {
            let cause = format!("the {} at ({part}) touches only gaps", board.name_at(part));
            reader.warn(reader.node_at(span), Some(part), cause);
        } else if let Part::Edge(edge) = part
            && let Some(kind) = board.edge(edge).filter(|kind| kind.spec().is_passage)
        {
            let [a, b] = edge.joins();
            let is_barred = |board: &Board| {
                (!kind.spans_cliffs() && board.height(a).abs_diff(board.height(b)) > 1)
                    || [a, b].iter().any(|&face| Walker::PLAIN.cost(board.terrain(face)).is_none())
            };
            if prospects.boards.iter().all(|it| is_barred(it)) {
                let cause = format!("nobody can walk through the {} at ({part})", kind.name());
                reader.warn(reader.node_at(span), Some(part), cause);
            }
        }
    }
}
