//! Makes sure that wherever a unit can stand, it can walk to.

use super::canvas::{Canvas, Claim};
use crate::board::{EdgeKind, Terrain, Walker};
use crate::grid::{Direction, Face};

/// Cuts stairs up to what cliffs shut off, and fills in what stairs cannot reach. Fails if that
/// would take a building or a road.
pub fn open_up(canvas: &mut Canvas, camp: Face) -> Option<()> {
    loop {
        let areas = canvas.with_doors_open().areas(&Walker::PLAIN);
        let home = areas.get(camp);
        let mut cut_off = canvas.faces();
        cut_off.retain(|&face| areas.get(face).is_some_and(|area| Some(area) != home));
        let mut joined = Vec::new();
        for &face in &cut_off {
            let leads_home = |&way: &Direction| {
                areas.get(face.neighbor(way)) == home
                    && canvas.board.edge(face.border(way)).is_none()
            };
            if !joined.contains(&areas.get(face))
                && let Some(way) = Direction::ALL.into_iter().find(leads_home)
            {
                canvas.set_edge(face.border(way), Some(EdgeKind::Stairs));
                joined.extend([areas.get(face), areas.get(canvas.twin(face))]);
            }
        }
        if joined.is_empty() {
            return cut_off.into_iter().try_for_each(|face| fill_in(canvas, face));
        }
    }
}

fn fill_in(canvas: &mut Canvas, face: Face) -> Option<()> {
    let is_spare = matches!(canvas.claim(face), Claim::Free | Claim::Bank)
        && canvas.board.terrain(face) != Terrain::Road;
    let filling = if canvas.is_water(face) { Terrain::DeepWater } else { Terrain::Rock };
    if !is_spare {
        return None;
    }
    canvas.set_terrain(face, filling);
    Some(())
}
