//! What a move, a work or a door would do to the yards.

use crate::app::screens::battle::marks::Mark;
use crate::app::words::hexes;
use crate::board::{EdgeChanges, Yard};
use crate::grid::{Face, Part};
use crate::rules::{Effect, Field, Order, Unit, View, effects};
use crate::ui::Card;
use crate::ui::theme::*;

/// `unit` is where it would stand when it gave the order, if there is one.
pub fn show_yards(
    card: &mut Card,
    marks: &mut Vec<Mark>,
    view: &View,
    unit: &Unit,
    order: Option<&Order>,
) {
    if !view.config.has_yards() {
        return;
    }
    let field = view.supposing(*unit);
    let effects = order.map_or(Vec::new(), |order| effects(&field, unit, order));
    let changes = Vec::from_iter(effects.iter().filter_map(Effect::edge_change));
    let touched: Vec<Face> = changes.iter().flat_map(|(edge, _)| edge.joins()).collect();
    let yards = |changes: &EdgeChanges| {
        let mut found: Vec<Yard> = Vec::new();
        for yard in touched.iter().filter_map(|&face| view.board.yard_at(face, changes)) {
            if !found.contains(&yard) {
                found.push(yard);
            }
        }
        found
    };
    let (before, after) = (yards(&[]), yards(&changes));
    for (label, color, these, those) in
        [("Opens a yard", BAD, &before, &after), ("Closes in a yard", GOOD, &after, &before)]
    {
        for yard in these.iter().filter(|yard| !those.contains(yard)) {
            card.pair(label, hexes(yard.faces.len()), SMALL, color);
            marks.extend(yard.faces.iter().map(|&face| Mark::Lit(Part::Face(face), 0.5, color)));
        }
    }
    if view.config.side(unit.side).objective.spec().scores_yards {
        let now = view.yard_points(unit.side, None, &[]);
        let then = view.yard_points(unit.side, Some(unit), &changes);
        if then != now {
            let color = if then > now { GOOD } else { BAD };
            card.pair("Your yards would score", format!("{then}, not {now}"), SMALL, color);
        }
    }
}
