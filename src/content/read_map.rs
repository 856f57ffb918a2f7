//! A whole map file.

use std::sync::Arc;

use super::diagnostics::{Diagnostic, Severity};
use super::read_board::read_board;
use super::read_classes::{read_class_file, read_classes};
use super::read_sides::read_sides;
use super::scenario::{Scenario, Terms};
use super::source::Source;
use super::tree::Reader;
use super::{lint, stock};

const VERSION: i64 = 1;
const USUAL_TURN_LIMIT: u16 = 30;
const FIELDS: [&str; 10] = [
    "version",
    "name",
    "terrain",
    "heights",
    "edges",
    "vertices",
    "briefing",
    "turn_limit",
    "sides",
    "classes",
];

/// Everything found in a map file. There is a scenario exactly when there is no error.
#[derive(Debug)]
pub struct Reading {
    pub scenario: Option<Scenario>,
    pub findings: Vec<Diagnostic>,
}

impl Reading {
    /// The scenario, or all the errors as one text.
    pub fn into_scenario(self) -> Result<Scenario, String> {
        self.scenario.ok_or_else(|| {
            let errors = self.findings.iter().filter(|found| found.severity == Severity::Error);
            errors.map(Diagnostic::to_string).collect::<Vec<_>>().join("\n")
        })
    }
}

/// Reads a map that builds on the stock classes.
pub fn read_map(map: &Source) -> Reading {
    read_map_with(map, &stock::classes())
}

pub fn read_map_with(map: &Source, class_file: &Source) -> Reading {
    let mut classes = match read_class_file(class_file) {
        Ok(classes) => classes,
        Err(findings) => return Reading { scenario: None, findings },
    };
    let mut reader = Reader::new(map);
    let scenario = reader.document("Map", VERSION, &FIELDS).and_then(|fields| {
        let name = reader.require(&fields, "name").and_then(|node| reader.text(node));
        let briefing =
            fields.get("briefing").and_then(|node| reader.text(node)).unwrap_or_default();
        let turn_limit = reader.number_or(&fields, "turn_limit", 1..=999, USUAL_TURN_LIMIT);
        read_classes(&mut reader, fields.get("classes"), &mut classes);
        let placed = read_board(&mut reader, &fields)?;
        let forces = read_sides(&mut reader, fields.get("sides"), &placed.board, &classes);
        if reader.errors() > 0 {
            return None;
        }
        lint::warn(&mut reader, fields.node, &placed, &forces, &classes);
        let sides = forces.sides.into_iter().map(|(side, _)| side).collect();
        Some(Scenario {
            terms: Arc::new(Terms { name: name?, briefing, turn_limit, sides, classes }),
            board: Arc::new(placed.board),
            placements: forces.units.into_iter().map(|(unit, _)| unit).collect(),
            map_text: map.text.clone(),
            classes_text: class_file.text.clone(),
        })
    });
    Reading { scenario, findings: reader.finish() }
}
