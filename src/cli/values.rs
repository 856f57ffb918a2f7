//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::grid::Extent;
use crate::mapgen::{BattleRecipe, Recipe, Task};
use crate::model::{Kind, Landscape};

/// The flags that ask the generator for a battle with a task.
#[derive(clap::Args)]
pub struct WantedTask {
    /// Generate a small battle with this task for the first side, in place of an even map
    #[arg(long, ignore_case = true, conflicts_with = "size", value_parser = one_of(&Task::ALL, Task::word))]
    pub task: Option<Task>,
    /// Where the task is set [default: chosen by the seed]
    #[arg(long, ignore_case = true, requires = "task", value_parser = one_of(Landscape::VARIANTS, Landscape::id))]
    landscape: Option<Landscape>,
}

impl WantedTask {
    pub fn recipe(&self, seed: u64) -> Option<BattleRecipe> {
        let by_seed = Landscape::VARIANTS[(seed % Landscape::VARIANTS.len() as u64) as usize];
        Some(BattleRecipe::by_lot(seed, self.task?, self.landscape.unwrap_or(by_seed)))
    }
}

pub fn parse_size(text: &str) -> Result<Extent, String> {
    let sides =
        text.split_once(['x', 'X', '×']).map(|it| [it.0, it.1].map(|it| it.trim().parse::<u128>()));
    let Some([Ok(width), Ok(height)]) = sides else {
        return Err("expected a size such as 18x13".into());
    };
    let [width, height] = [width, height].map(|side| u16::try_from(side).unwrap_or(u16::MAX));
    Recipe::check_size(Extent::new(width, height))
}

/// One of `choices`, by its `word`.
pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |name: String| {
        choices
            .iter()
            .copied()
            .find(|&it| word(it).eq_ignore_ascii_case(&name))
            .ok_or("no such word")
    };
    PossibleValuesParser::new(choices.iter().map(|&it| word(it))).try_map(named)
}
