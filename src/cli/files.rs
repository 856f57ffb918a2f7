//! Opening the files that arguments name.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::output::Failure;
use crate::formats::{
    CampaignReading, Diagnostic, ExpeditionReading, Reading, Source, is_campaign, is_expedition,
    map_from_link, read_expedition, read_map, stock,
};
use crate::grid::{Extent, Face};
use crate::model::Scenario;
use crate::platform::{
    LARGEST_RECORD, read_campaign_at, read_source, read_source_up_to, read_up_to, write_atomically,
};
use crate::session::Replay;

/// The built-in map that a name stands for, unless there is a file of that name.
fn built_in(path: &Path) -> Option<Source> {
    stock::map(path.to_str()?).filter(|_| !path.is_file())
}

pub fn map_source(path: &Path) -> Result<Source, Diagnostic> {
    if let Some((_, link)) = path.to_str().and_then(|it| it.split_once("#play=")) {
        let fault = |why: String| Diagnostic::of_file("the link", &why);
        return map_from_link(link).map_err(fault);
    }
    built_in(path).map_or_else(|| read_source(path), Ok).map_err(|mut fault| {
        if !path.exists() && path.extension().is_none() {
            let names: Vec<&str> = stock::map_names().collect();
            fault.cause += &format!("; the built-in maps are {}", names.join(", "));
        }
        fault
    })
}

/// `None` unless it is a campaign's file, or the word for the built-in one.
pub fn campaign(path: &Path) -> Option<CampaignReading> {
    if path.is_file() {
        read_source(path).is_ok_and(|source| is_campaign(&source)).then(|| read_campaign_at(path))
    } else {
        path.as_os_str().eq_ignore_ascii_case("campaign").then(stock::campaign)
    }
}

/// `None` unless it is an expedition's file, or the word for the built-in one.
pub fn expedition(path: &Path) -> Option<ExpeditionReading> {
    let source = if path.is_file() {
        read_source(path).ok().filter(is_expedition)
    } else {
        path.as_os_str().eq_ignore_ascii_case("expedition").then(stock::expedition_source)
    };
    source.as_ref().map(read_expedition)
}

pub fn reading(path: &Path) -> Reading {
    map_source(path).map_or_else(
        |fault| Reading { scenario: None, findings: vec![fault] },
        |source| read_map(&source),
    )
}

/// The map, once every one of `places` is found to be a hex on it.
pub fn scenario_with(path: &Path, places: &[Face]) -> Result<Scenario, Failure> {
    let scenario = reading(path).into_scenario().map_err(Failure::bad_input)?;
    let Some(face) = places.iter().find(|&&face| !scenario.board.has(face)) else {
        return Ok(scenario);
    };
    let extent @ Extent { width, height } = scenario.board.extent();
    let cause = if extent.contains(*face) {
        "is a gap".to_owned()
    } else {
        format!("is off the board, which runs from (0,0) to ({},{})", width - 1, height - 1)
    };
    Err(Failure::bad_input(format!("{}: ({face}) {cause}", path.display())))
}

pub fn playable(path: &Path) -> Result<Arc<Scenario>, Failure> {
    let reading = reading(path);
    let scenario = match reading.scenario {
        Some(_) => reading.into_playable().map_err(|fault| fault.headline()),
        None => reading.into_scenario().map_err(|it| it.to_string()),
    };
    scenario.map(Arc::new).map_err(Failure::bad_input)
}

/// Writes a file, but not over a different one unless `force` says so.
pub fn create(path: &Path, text: &str, force: bool) -> Result<(), String> {
    let is_same =
        || path.is_file() && read_up_to(path, text.len()).is_ok_and(|it| it == text.as_bytes());
    let written = match path.symlink_metadata() {
        Ok(_) if !force && is_same() => Ok(()),
        Ok(_) if !force => Err(io::Error::other("a different file is there; --force replaces it")),
        _ => write_atomically(path, text),
    };
    written.map_err(|error| format!("{}: cannot write: {error}", path.display()))
}

pub fn replay(path: &Path) -> Result<Replay, Failure> {
    let failure = |cause: String| {
        Failure::bad_input(format!("{}: cannot open the replay: {cause}", path.display()))
    };
    let source = read_source_up_to(path, LARGEST_RECORD).map_err(|fault| failure(fault.cause))?;
    Replay::from_text(&source.text).map_err(|error| failure(error.to_string()))
}
