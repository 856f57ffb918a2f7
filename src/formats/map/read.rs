//! A whole map file.

use std::sync::Arc;

use super::board::check_footing;
use super::challenge::read_challenge;
use super::classes::{read_class_file, read_classes, stock_classes};
use super::ground::Ground;
use super::plain::plain_lines;
use super::prompts::read_prompts;
use super::props::read_props;
use super::prospects::Prospects;
use super::sides::read_sides;
use super::triggers::read_triggers;
use super::units::UnitReader;
use super::{readiness, trigger_lint};
use crate::formats::diagnostics::{Diagnostic, Errors, Severity};
use crate::formats::map::lint;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::splices::Splices;
use crate::formats::source::Source;
use crate::grid::Face;
use crate::model::{BattleConfig, Edition, Kind, Landscape, Scenario, TriggerAction};

const VERSION: i64 = 1;
pub const USUAL_TURN_LIMIT: u16 = 30;
const FIELDS: [&str; 16] = [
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
    "landscape",
    "props",
    "night",
    "challenge",
    "prompts",
    "triggers",
];

/// Everything found in a map file. There is a scenario whenever there is no error.
#[derive(Debug)]
pub struct Reading {
    pub scenario: Option<Scenario>,
    pub findings: Vec<Diagnostic>,
}

impl Reading {
    /// The scenario, or all the errors as one text.
    pub fn into_scenario(self) -> Result<Scenario, Errors> {
        self.scenario.ok_or_else(|| Errors::among(&self.findings))
    }

    /// A scenario with sides to fight it, or the first reason why there is none.
    pub fn into_playable(mut self) -> Result<Scenario, Box<Diagnostic>> {
        if self.scenario.as_ref().is_some_and(|scenario| !scenario.is_playable()) {
            self.findings.retain(|found| found.cause == lint::UNPLAYABLE);
        }
        self.scenario.filter(Scenario::is_playable).ok_or_else(|| {
            let mut first = Box::new(self.findings.remove(0));
            first.severity = Severity::Error;
            first
        })
    }
}

fn with_text(map: &Source) -> impl Fn(Scenario) -> Scenario {
    |scenario| Scenario { map_text: map.text.clone(), ..scenario }
}

/// Reads a map that builds on the stock classes.
pub fn read_map(map: &Source) -> Reading {
    let mut reader = Reader::new(map);
    match read_scenario(&mut reader, &stock_classes()) {
        Ok(scenario) => Reading {
            scenario: scenario.filter(|_| reader.errors() == 0).map(with_text(map)),
            findings: reader.finish(),
        },
        Err(findings) => Reading { scenario: None, findings },
    }
}

/// Reads a map that was once found fit to play, as a stored battle's was. It is not judged again,
/// so a later release may add any flaw or warning without damaging a save.
pub fn read_accepted(map: &Source, class_file: &Source) -> Result<Scenario, String> {
    let mut reader = Reader::new(map);
    let scenario = read_scenario(&mut reader, class_file)
        .map_err(|faults| Errors::among(&faults).headlines())?;
    scenario.map(with_text(map)).ok_or_else(|| Errors::among(&reader.finish()).headlines())
}

/// Like `read_map`, but a map that is only unfinished, such as one with an empty side, has its
/// scenario beside its errors. That is for showing and editing, never for playing.
pub fn read_unfinished(map: &Source) -> Reading {
    let reading = read_to_edit(map, None).0;
    Reading { scenario: reading.scenario.map(with_text(map)), ..reading }
}

/// The same, with its ground, and with no copy of the text in its scenario. Given the ground of an
/// earlier text and the splices that made this one of it, the rows, edges and vertices that those
/// left alone are not read again.
pub fn read_to_edit(map: &Source, was: Option<(&Ground, &Splices)>) -> (Reading, Option<Ground>) {
    let carried_over = was.and_then(|(old, splices)| {
        let (mut reader, ground) = (Reader::new(map), old.after(splices, map)?);
        let fields = fields_beside(&mut reader, &ground).filter(|it| ground.is_of(&reader, it))?;
        Some((reader, Some(fields), Some(ground)))
    });
    let (mut reader, fields, mut ground) = carried_over.unwrap_or_else(|| {
        let mut reader = Reader::new(map);
        let fields = map_fields(&mut reader);
        (reader, fields, None)
    });
    let scenario = read_fields(&mut reader, fields, &stock_classes(), &mut ground).ok().flatten();
    (Reading { scenario, findings: reader.finish() }, ground)
}

/// Every pair of coordinates in a map file, with the two numbers that give it.
pub fn places_in(map: &Source) -> Vec<(Face, [Node<'_>; 2])> {
    let mut reader = Reader::new(map);
    read_scenario(&mut reader, &stock_classes()).ok();
    reader.places
}

pub fn map_fields<'a>(reader: &mut Reader<'a>) -> Option<Fields<'a>> {
    reader.skips = plain_lines(reader.text_after(0));
    reader.document("Map", VERSION, &FIELDS)
}

/// The same, for a text whose ground is known.
pub fn fields_beside<'a>(reader: &mut Reader<'a>, ground: &Ground) -> Option<Fields<'a>> {
    reader.skips = ground.skips(reader.text_after(0));
    reader.document("Map", VERSION, &FIELDS)
}

/// Fails with the class file's errors; the map's own stay in the reader.
pub fn read_scenario(
    reader: &mut Reader<'_>,
    class_file: &Source,
) -> Result<Option<Scenario>, Vec<Diagnostic>> {
    let fields = map_fields(reader);
    read_fields(reader, fields, class_file, &mut None)
}

/// It reads the `ground` unless it is given one.
fn read_fields<'a>(
    reader: &mut Reader<'a>,
    fields: Option<Fields<'a>>,
    class_file: &Source,
    ground: &mut Option<Ground>,
) -> Result<Option<Scenario>, Vec<Diagnostic>> {
    let mut classes = read_class_file(class_file)?;
    Ok(fields.and_then(|fields| {
        let name = reader.require(&fields, "name").and_then(|node| reader.text(node));
        let briefing =
            fields.get("briefing").and_then(|node| reader.text(node)).unwrap_or_default();
        let turn_limit = reader.number_or(&fields, "turn_limit", 1..=999, USUAL_TURN_LIMIT);
        read_classes(reader, fields.get("classes"), &mut classes);
        let landscape = (fields.get("landscape"))
            .and_then(|node| reader.choice(node, "landscape", &Landscape::ids()))
            .unwrap_or_default();
        let is_night = reader.is_set(&fields, "night");
        for class in classes.iter_mut().filter(|_| is_night) {
            class.sight = class.sight.div_ceil(2);
        }
        let challenge = fields.get("challenge").and_then(|node| read_challenge(reader, node));
        let read = ground.take().or_else(|| Ground::read(reader, &fields))?;
        let ground = &*ground.insert(read);
        let props = Arc::new(read_props(reader, fields.get("props"), &ground.board));
        let mut units = UnitReader::new(&ground.board, &classes);
        let mut forces = read_sides(reader, fields.get("sides"), &mut units, turn_limit);
        let (prompts, prompt_signs) = read_prompts(reader, fields.get("prompts"), &mut units);
        let triggers = read_triggers(reader, fields.get("triggers"), &mut units, &mut forces);
        let actions = triggers.iter().flat_map(|listed| &listed.trigger.then);
        check_footing(reader, &Vec::from_iter(actions.filter_map(TriggerAction::gives_footing)));
        units.check_mentions(reader);
        // Whatever could not be read would make false alarms of the rest.
        if !reader.has_only_flaws() {
            return None;
        }
        readiness::check(reader, &ground.board, &forces, &triggers, turn_limit);
        forces.check_teams(reader);
        let prospects = Prospects::new(&ground.board, &forces, &triggers, &classes);
        lint::warn(reader, fields.node, ground, &prospects, &classes);
        trigger_lint::warn(reader, &prospects, &prompt_signs);
        let numbered = (0..).zip(forces.all_units());
        let names = numbered.filter_map(|(id, unit)| Some((id, unit.name.clone()?))).collect();
        let numbered = (0..).zip(forces.all_units());
        let orders = numbered.filter_map(|(id, unit)| Some((id, unit.orders.clone()?.0))).collect();
        let sides = forces.sides.into_iter().map(|(side, _)| side).collect();
        Some(Scenario {
            config: Arc::new(BattleConfig {
                edition: Edition::LATEST,
                name: name?,
                briefing,
                turn_limit,
                sides,
                classes,
                names,
                is_night,
                landscape,
                props,
                challenge,
                prompts,
            }),
            board: ground.board.clone(),
            placements: forces.units.iter().map(|unit| unit.placement).collect(),
            orders,
            reinforcements: (forces.reinforcements.iter())
                .map(|(round, unit)| (*round, unit.placement))
                .collect(),
            triggers: triggers.into_iter().map(|listed| listed.trigger).collect(),
            brought: forces.brought.iter().map(|unit| unit.placement).collect(),
            map_text: String::new(),
            classes_text: class_file.text.clone(),
        })
    }))
}
