//! Other programs' maps: Battle for Wesnoth's, and Tiled's hexagonal ones.

mod building_kind;
mod buildings;
mod fair_starts;
mod landscapes;
mod legend;
mod passages;
mod plot;
mod sides;
#[cfg(test)]
mod tests;
mod tiled;
mod wesnoth;
mod words;

pub use self::legend::Legend;
use self::plot::Plot;
use crate::formats::{Draft, Opener, Source};
use crate::grid::Face;

pub struct Options<'a> {
    /// What to call a map whose file does not say.
    pub name: &'a str,
    pub legend: &'a Legend,
    /// Whether a map with no starts is given two.
    pub adds_starts: bool,
}

pub struct Imported {
    pub draft: Draft,
    /// What had to be guessed, a sentence each.
    pub guesses: Vec<String>,
    /// How each tile of a Tiled map was taken.
    pub legend: Legend,
}

/// The format is told by the contents. An error starts with the file's name.
pub fn import(
    source: &Source,
    options: &Options<'_>,
    open: Opener<'_>,
) -> Result<Imported, String> {
    let mut guesses = Vec::new();
    let is_tiled = source.text.trim_start().starts_with(['<', '{']);
    let (plot, legend) = if is_tiled && !wesnoth::is_scenario(&source.text) {
        tiled::read(source, options.legend, open, &mut guesses)?
    } else {
        let plot = wesnoth::read(source, open, &mut guesses).map_err(|why| {
            if has_tiled_name(source) {
                format!("{}:1:1: a Tiled map starts with `<` or `{{`", source.name)
            } else {
                why
            }
        })?;
        (plot, Legend::default())
    };
    let draft =
        draft(plot, options, &mut guesses).map_err(|why| format!("{}: {why}", source.name))?;
    Ok(Imported { draft, guesses, legend })
}

/// Starts are joined before anything is built, and nothing that is built parts them again.
fn draft(
    mut plot: Plot,
    options: &Options<'_>,
    guesses: &mut Vec<String>,
) -> Result<Draft, String> {
    let mut board = plot.lay_out()?;
    passages::cut_stairs(&mut board);
    let mut camps = sides::camps(&board, plot.starts, guesses);
    let places: Vec<Face> = camps.iter().map(|camp| camp.at).collect();
    passages::connect(&mut board, &places, guesses);
    let sites = plot.cells.iter().filter_map(|(&face, cell)| Some((face, cell.building?)));
    buildings::raise(&mut board, sites.collect());
    sides::complete(&board, &mut camps, options.adds_starts, guesses);
    let mut draft = Draft::new(plot.name.as_deref().unwrap_or(options.name), board);
    draft.landscape = plot.votes.winner(plot.cells.len());
    sides::add_squads(&mut draft, &camps);
    for (face, is_open) in plot.cells.iter().filter_map(|(&face, cell)| Some((face, cell.gate?))) {
        buildings::hang_doors(&mut draft.board, face, is_open);
    }
    Ok(draft)
}

fn has_tiled_name(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    [".tmx", ".tmj", ".json"].iter().any(|ending| name.ends_with(ending))
}
