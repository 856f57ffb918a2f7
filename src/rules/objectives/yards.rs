//! Who holds a yard, and what a side's yards score. The battle asks of the truth, and the screen
//! and the opponent of a view.

use crate::board::{EdgeChanges, EdgeKind, Yard};
use crate::grid::Edge;
use crate::model::SideId;
use crate::rules::effect::Effect;
use crate::rules::field::Field;
use crate::rules::unit::Unit;
use crate::rules::view::View;

/// What a side would score if its turn ended after `changes`. `units` are of all sides. A yard that
/// allies share scores once, for the first of them to play.
pub fn yard_points(
    field: &dyn Field,
    changes: &EdgeChanges,
    side: SideId,
    units: &[Unit],
) -> usize {
    let spoils = |unit: &Unit| unit.side < side || !field.config().are_allies(unit.side, side);
    let mut yards = Vec::<Yard>::new();
    for unit in units.iter().filter(|unit| unit.side == side) {
        if yards.iter().all(|yard| !yard.faces.contains(&unit.at)) {
            yards.extend(field.board().yard_at(unit.at, changes));
        }
    }
    let is_entered =
        |yard: &Yard| units.iter().any(|unit| spoils(unit) && yard.faces.contains(&unit.at));
    yards.iter().filter(|yard| !is_entered(yard)).map(|yard| yard.faces.len()).sum()
}

impl View {
    /// The teams that are seen to stand in a yard, each by one of its sides.
    pub fn teams_in(&self, yard: &Yard) -> Vec<SideId> {
        let inside = self.units().filter(|unit| yard.faces.contains(&unit.at));
        self.config.one_of_each_team(inside.map(|unit| unit.side))
    }

    /// What a side's yards would score as far as is known, with one unit `moved`, and after `changes`.
    pub fn yard_points(&self, side: SideId, moved: Option<&Unit>, changes: &EdgeChanges) -> usize {
        let placed = |unit: Unit| moved.copied().filter(|it| it.id == unit.id).unwrap_or(unit);
        yard_points(self, changes, side, &Vec::from_iter(self.units().map(placed)))
    }
}

impl Effect {
    pub fn edge_change(&self) -> Option<(Edge, Option<EdgeKind>)> {
        if let Self::SetEdge(edge, kind) = *self { Some((edge, kind)) } else { None }
    }
}
