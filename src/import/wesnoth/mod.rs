//! Battle for Wesnoth's maps, alone or in a scenario file.

mod codes;
mod rows;
mod scenario;
mod slips;

use std::collections::BTreeMap;

use self::rows::Rows;
pub use self::scenario::is_scenario;
use self::scenario::{Keys, Scenario};
use super::plot::Plot;
use super::sides::Start;
use crate::formats::{OpenError, Opener, Source, narrowed};

const LONGEST_NAME: usize = 60;

pub fn read(source: &Source, open: Opener<'_>, guesses: &mut Vec<String>) -> Result<Plot, String> {
    if !is_scenario(&source.text) {
        let Rows { plot, starts } = rows::read(source, &source.text, guesses)?;
        let starts = starts.into_iter().map(|(_, at)| Start::alone(at)).collect();
        return Ok(Plot { starts, ..plot });
    }
    let scenario = Scenario::read(&source.text);
    if let Some((place, cause)) = &scenario.slip {
        return Err(rows::fault(source, place, cause));
    }
    let given = |key: &str| scenario.keys.get(key).copied().filter(|it| !it.trim().is_empty());
    let rows = match given("map_data").or(given("map_file")).or(scenario.mentioned_map) {
        Some(data) if data.contains(|it| narrowed(it) == ',') => rows::read(source, data, guesses)?,
        Some(path) => {
            let map = open_map(source, path, open)?;
            rows::read(&map, &map.text, guesses)?
        }
        None => {
            let cause = "this scenario has no `map_data` or `map_file`; import its .map file";
            return Err(rows::fault(source, &source.text[..0], cause));
        }
    };
    let name = given("name").filter(|it| !it.contains(['{', '$'])).map(|name| {
        // Before a `^` stands a note for translators.
        name.rsplit('^')
            .next()
            .unwrap_or(name)
            .replace("\"\"", "\"")
            .chars()
            .take(LONGEST_NAME)
            .collect()
    });
    Ok(Plot { name, starts: starts(&scenario, &rows), ..rows.plot })
}

/// A scenario names its map from the root of the game's data, which we do not know. So it is looked
/// for where add-ons keep it: in `maps`, beside `scenarios`.
fn open_map(scenario: &Source, written: &str, open: Opener<'_>) -> Result<Source, String> {
    let path = written.trim().trim_matches(['{', '}']);
    let last_word = path.rsplit(' ').next().unwrap_or(path);
    let file = path.rsplit_once("maps/").map_or(last_word, |(_, file)| file);
    for folder in ["", "../maps/", "../../maps/", "maps/"] {
        match open(&format!("{folder}{file}")) {
            Ok(map) => return Ok(map),
            Err(OpenError::Unreadable(fault)) => return Err(fault.to_string()),
            Err(OpenError::Missing) => {}
        }
    }
    let cause = "this map is neither beside the scenario nor in a `maps` folder near it";
    Err(rows::fault(scenario, written, cause))
}

/// A side begins where the scenario puts it, or else at its number on the map.
fn starts(scenario: &Scenario<'_>, rows: &Rows) -> Vec<Start> {
    let mut starts: BTreeMap<u32, Start> =
        rows.starts.iter().map(|&(number, at)| (number, Start::alone(at))).collect();
    // Where the map has starts, a side with only units is scenery, such as statues.
    let goes_by_units = starts.len() < 2;
    let place = |keys: &Keys<'_>| {
        let [x, y] = ["x", "y"].map(|it| keys.get(it)?.trim().parse::<u16>().ok());
        let face = rows::face(i32::from(x?) - 1, i32::from(y?) - 1);
        rows.plot.cells.contains_key(&face).then_some(face)
    };
    for (position, side) in (1..).zip(&scenario.sides) {
        let number = side.keys.get("side").and_then(|it| it.parse().ok()).unwrap_or(position);
        let marked = starts.get(&number).map(|start| start.at);
        let by_unit = place(&side.first_unit).filter(|_| goes_by_units);
        if let Some(at) = place(&side.keys).or(marked).or(by_unit) {
            let team = side.keys.get("team_name").and_then(|it| it.split(',').next());
            let team = team.map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
            starts.insert(number, Start { at, team });
        }
    }
    starts.into_values().collect()
}
