//! Writes an expedition's company into a generated map, so that a save needs nothing but that text.

use crate::formats::campaign::enlist::{Fighter, with_classes};
use crate::formats::map::classes::stock_classes;
use crate::formats::map::read::read_accepted;
use crate::formats::source::Source;
use crate::model::Scenario;

/// The class by which a map names the fighter at this place in a squad.
pub fn fighter_class(place: usize) -> String {
    format!("Soldier{}", place + 1)
}

/// Reads a map whose units are of each `fighter_class`.
pub fn read_with_squad(map: &Source, squad: &[Fighter]) -> Result<Scenario, String> {
    let entries =
        Vec::from_iter(squad.iter().zip(0..).map(|(it, place)| it.entry(&fighter_class(place))));
    read_accepted(
        &with_classes(map, &entries).ok_or("its map cannot be rewritten")?,
        &stock_classes(),
    )
}
