//! Opening the files that arguments name.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::output::Failure;
use crate::content::{
    Diagnostic, LARGEST_FILE, Reading, Scenario, Severity, Source, read_map, stock,
};
use crate::platform::{LARGEST_RECORD, read_up_to};
use crate::record::Replay;

/// Reads a map file, or the built-in map of that name if there is no such file.
pub fn reading(path: &Path) -> Reading {
    let name = path.display().to_string();
    let source = match read_up_to(path, LARGEST_FILE) {
        Ok(bytes) => Source::decode(&name, &bytes),
        Err(error) => stock::map(&name).ok_or_else(|| {
            let mut cause = format!("cannot read the file: {error}");
            if error.kind() == ErrorKind::NotFound && path.extension().is_none() {
                cause += &format!(
                    "; the built-in maps are {}",
                    stock::map_names().collect::<Vec<_>>().join(", ")
                );
            }
            Diagnostic::new(Severity::Error, &name, "", 0..0, &cause)
        }),
    };
    source.map_or_else(
        |fault| Reading { scenario: None, findings: vec![fault] },
        |source| read_map(&source),
    )
}

pub fn scenario(path: &Path) -> Result<Scenario, Failure> {
    reading(path).into_scenario().map_err(Failure::bad_input)
}

pub fn playable(path: &Path) -> Result<Arc<Scenario>, Failure> {
    let scenario = scenario(path)?;
    if scenario.is_playable() {
        Ok(Arc::new(scenario))
    } else {
        let cause = "the map has fewer than two `sides`, so it cannot be played";
        Err(Failure::bad_input(format!("{}:1:1: {cause}", path.display())))
    }
}

pub fn replay(path: &Path) -> Result<Replay, Failure> {
    let failure = |cause: String| {
        Failure::bad_input(format!("{}: cannot open the replay: {cause}", path.display()))
    };
    let bytes = read_up_to(path, LARGEST_RECORD).map_err(|error| failure(error.to_string()))?;
    if bytes.len() > LARGEST_RECORD {
        return Err(failure("it is larger than the limit of 256 MiB".to_owned()));
    }
    let text = String::from_utf8_lossy(&bytes);
    Replay::from_text(text.trim_start_matches('\u{feff}'))
        .map_err(|error| failure(error.to_string()))
}
