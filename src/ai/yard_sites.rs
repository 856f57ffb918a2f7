//! Finding the yards that are worth a side's thought.

use super::meter::{FACE, Meter};
use crate::board::Yard;
use crate::grid::{Edge, Face};
use crate::rules::View;
use crate::sorting::Sorting;

/// A yard is heeded if something built on it is within this many steps of one of the side's units.
const YARD_SPAN: u32 = 24;
/// The most yards that are heeded.
const MOST_YARDS: usize = 12;
/// Finding one yard, or what it scores.
pub const FLOOD: usize = 20 * FACE;

/// The yards near the side's units, closed or nearly. There are none unless somebody scores by them.
pub async fn yards_near(view: &View, meter: &Meter) -> Vec<Yard> {
    if !view.config.has_yards() {
        return Vec::new();
    }
    let mut edges: Vec<(u32, Edge)> = Vec::new();
    for (edge, _) in view.board.edges() {
        let away = view.own_units().take(MOST_YARDS).map(|it| it.at.distance(edge.face)).min();
        if let Some(away) = away.filter(|&away| away <= YARD_SPAN) {
            edges.push((away, edge));
        }
        meter.spend(FACE).await;
    }
    edges.order_by(Ord::cmp);
    let mut yards: Vec<Yard> = Vec::new();
    for (_, edge) in edges {
        let is_known = |face: &Face| yards.iter().any(|yard| yard.faces.contains(face));
        if yards.len() < MOST_YARDS && !edge.joins().iter().any(is_known) {
            yards.extend(view.board.yard_sites_by([edge]));
            meter.spend(2 * FLOOD).await;
        }
    }
    yards
}
