//! Other programs' maps: Battle for Wesnoth's, and Tiled's hexagonal ones.

mod legend;
mod plot;
#[cfg(test)]
mod tests;
mod tiled;
mod wesnoth;

pub use self::legend::Legend;
use crate::formats::{Draft, Opener, Source};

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
    name: &str,
    legend: &Legend,
    open: Opener<'_>,
) -> Result<Imported, String> {
    let mut guesses = Vec::new();
    let (plot, legend) = if source.text.trim_start().starts_with(['<', '{']) {
        tiled::read(source, legend, open, &mut guesses)?
    } else {
        let plot = wesnoth::read(source, &mut guesses).map_err(|why| {
            if has_tiled_name(source) {
                format!("{}:1:1: a Tiled map starts with `<` or `{{`", source.name)
            } else {
                why
            }
        })?;
        (plot, Legend::default())
    };
    let draft =
        plot.into_draft(name, &mut guesses).map_err(|why| format!("{}: {why}", source.name))?;
    Ok(Imported { draft, guesses, legend })
}

fn has_tiled_name(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    [".tmx", ".tmj", ".json"].iter().any(|ending| name.ends_with(ending))
}
