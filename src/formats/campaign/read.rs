//! A campaign file, and the maps that it names or holds.

use std::sync::Arc;

use super::chart::{read_chart, read_spot};
use super::upgrades::read_upgrades;
use crate::formats::diagnostics::{Diagnostic, Errors, Severity, quoted};
use crate::formats::map::classes::{LARGEST_SQUAD, read_class_name, read_name};
use crate::formats::map::read::{Reading, read_map};
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::syntax::skip_comments;
use crate::formats::source::{OpenError, Opener, Source};
use crate::model::{Campaign, Class, Kind, Mission, Site};

/// From version 2, a mission may hold its map, and there may be a chart.
pub(super) const VERSION: i64 = 2;
pub(super) const FIELDS: [&str; 7] =
    ["version", "name", "missions", "epilogue", "names", "upgrades", "chart"];
pub(super) const MISSION_FIELDS: [&str; 7] =
    ["map", "story", "opponent", "needs", "id", "at", "site"];
const MOST_MISSIONS: usize = 100;
/// As much as fits beside the buttons on a phone.
const LONGEST_STORY: usize = 420;

/// Everything found in a campaign and its maps. There is a campaign whenever there is no error.
pub struct CampaignReading {
    pub campaign: Option<Campaign>,
    pub findings: Vec<Diagnostic>,
}

impl CampaignReading {
    /// The campaign, or all the errors as one text.
    pub fn into_campaign(self) -> Result<Campaign, Errors> {
        self.campaign.ok_or_else(|| Errors::among(&self.findings))
    }
}

/// Whether a file means to be a campaign: it says so, or has no name and a list of missions.
pub fn is_campaign(source: &Source) -> bool {
    match Node(skip_comments(&source.text)).split_word().0 {
        Node("") if source.text.to_ascii_lowercase().contains("missions") => {
            let fields = Reader::new(source).fields(Node(skip_comments(&source.text)), &FIELDS);
            fields.is_some_and(|fields| fields.get("missions").is_some())
        }
        Node(word) => word.eq_ignore_ascii_case("Campaign"),
    }
}

pub fn read_campaign(source: &Source, open: Opener<'_>) -> CampaignReading {
    read(source, Some(open))
}

/// Reads a campaign that has no folder, and so must hold all of its maps.
pub fn read_packed(source: &Source) -> CampaignReading {
    read(source, None)
}

/// Whether a mission's `map` is a map itself, and not a path.
pub(super) fn is_held(map: Node<'_>) -> bool {
    map.split_word().1.0.starts_with('(')
}

/// Reads a map that is part of a file. What is found in it is placed in that file.
fn read_held(file: &Source, map: Node<'_>) -> Reading {
    let after = |lead: &str| read_map(&Source::new(&file.name, &format!("{lead}{}", map.0)));
    let mut reading = after("");
    if !reading.findings.is_empty() {
        let before = &file.text[..map.0.as_ptr().addr() - file.text.as_ptr().addr()];
        let columns = before.chars().rev().take_while(|&letter| letter != '\n').count();
        let lead = "\n".repeat(before.matches('\n').count()) + &" ".repeat(columns);
        reading.findings = after(&lead).findings;
    }
    reading
}

fn read(source: &Source, open: Option<Opener<'_>>) -> CampaignReading {
    let (named, ids, unplaced, findings) = Default::default();
    let mut folder = Folder { source, open, named, ids, unplaced, findings };
    let mut reader = Reader::new(source);
    let fields = reader.document("Campaign", VERSION, &FIELDS);
    let campaign = fields.and_then(|fields| read_fields(&mut reader, &fields, &mut folder));
    let findings = [reader.finish(), folder.findings].concat();
    let is_sound = findings.iter().all(|found| found.severity != Severity::Error);
    CampaignReading { campaign: campaign.filter(|_| is_sound), findings }
}

struct Folder<'o> {
    source: &'o Source,
    open: Option<Opener<'o>>,
    named: Vec<String>,
    ids: Vec<String>,
    /// For each mission so far, whether it has no `at`.
    unplaced: Vec<bool>,
    /// What is wrong in the maps.
    findings: Vec<Diagnostic>,
}

fn read_fields<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    folder: &mut Folder<'_>,
) -> Option<Campaign> {
    let name = reader.require(fields, "name").and_then(|node| reader.short_text(node, 40));
    let (list, errors) = (reader.require(fields, "missions")?, reader.errors());
    let items = reader.items_up_to(Some(list), MOST_MISSIONS, "missions");
    if items.is_empty() && reader.errors() == errors {
        reader.error(list, "a campaign needs at least one mission");
    }
    let missions: Vec<Mission> =
        items.iter().filter_map(|&item| folder.read_mission(reader, item)).collect();
    let mut classes: Vec<Class> = Vec::new();
    for class in missions.iter().flat_map(|mission| &mission.scenario.config.classes) {
        if classes.iter().all(|known| known.id != class.id) {
            classes.push(class.clone());
        }
    }
    let classes = (!items.is_empty() && missions.len() == items.len()).then_some(&classes[..]);
    let upgrades = read_upgrades(reader, fields.get("upgrades"), classes);
    let mut names: Vec<String> = Vec::new();
    for node in reader.items_up_to(fields.get("names"), 500, "names") {
        match read_name(reader, node) {
            Some(name) if names.iter().any(|it| it.to_lowercase() == name.to_lowercase()) => {
                reader.error(node, format!("the name {} is given twice", quoted(&name)));
            }
            name => names.extend(name),
        }
    }
    let epilogue = story(reader, fields.get("epilogue"));
    let chart = read_chart(reader, fields.get("chart"), items.len());
    let is_charted = fields.get("chart").is_some() || folder.unplaced.contains(&false);
    if let Some(index) = folder.unplaced.iter().position(|&it| it && is_charted) {
        let cause = "on a chart every mission needs its place, such as `at: (20, 75)`";
        reader.error(items[index], cause);
    }
    Some(Campaign { name: name?, path: None, epilogue, names, upgrades, missions, chart })
}

fn story<'a>(reader: &mut Reader<'a>, node: Option<Node<'a>>) -> String {
    node.and_then(|node| reader.short_text(node, LONGEST_STORY)).unwrap_or_default()
}

/// Whether a path, on any system, leads only down from where it starts.
fn stays_inside(path: &str) -> bool {
    let is_plain = |part: &str| !part.trim_matches(['.', ' ']).is_empty() || part == ".";
    !path.contains(|letter: char| matches!(letter, '\\' | ':') || letter.is_control())
        && path.split('/').all(is_plain)
}

impl Folder<'_> {
    fn read_mission<'a>(&mut self, reader: &mut Reader<'a>, item: Node<'a>) -> Option<Mission> {
        let fields = reader.named_fields(item, "Mission", &MISSION_FIELDS);
        self.unplaced.push(fields.as_ref().is_none_or(|it| it.get("at").is_none()));
        let fields = fields?;
        let at = fields.get("at").and_then(|node| read_spot(reader, node));
        let site = fields.get("site").and_then(|node| reader.choice(node, "site", &Site::ids()));
        let story = story(reader, fields.get("story"));
        let levels = [("Easy", 0), ("Normal", 1), ("Hard", 2)];
        let opponent =
            fields.get("opponent").and_then(|node| reader.choice(node, "level", &levels));
        let node = reader.require(&fields, "map")?;
        let (file, reading) = if is_held(node) {
            let reading = read_held(self.source, node);
            (reading.scenario.as_ref().map(|map| map.config.name.clone()), reading)
        } else {
            let file = reader.short_text(node, 200)?;
            let reading = read_map(&self.map_file(reader, node, &file)?);
            (Some(file), reading)
        };
        self.findings.extend(reading.findings);
        let file = file?;
        let id =
            fields.get("id").and_then(|node| reader.short_text(node, 200)).unwrap_or(file.clone());
        if self.ids.contains(&id) {
            return reader.fail(item, format!("two missions have the id {}", quoted(&id)));
        }
        self.ids.push(id.clone());
        let (scenario, opponent) = (Arc::new(reading.scenario?), opponent.unwrap_or(1));
        let mut mission =
            Mission { id, file, scenario, story, opponent, needs: Vec::new(), at, site };
        if !mission.scenario.is_playable() {
            return reader.fail(node, "a mission's map needs at least two `sides`");
        }
        let squad: Vec<String> = mission.places().map(|(_, class)| class.id.clone()).collect();
        if squad.len() > LARGEST_SQUAD {
            let cause = format!("its first side has more than the limit of {LARGEST_SQUAD} units");
            return reader.fail(node, cause);
        }
        let classes = &mission.scenario.config.classes;
        for node in reader.items(fields.get("needs")) {
            let Some(index) = read_class_name(reader, node, classes) else { continue };
            let name = &classes[index].id;
            if squad.contains(name) {
                mission.needs.push(name.clone());
            } else {
                reader.error(node, format!("the map's first side has no {}", quoted(name)));
            }
        }
        Some(mission)
    }

    fn map_file<'a>(
        &mut self,
        reader: &mut Reader<'a>,
        at: Node<'a>,
        file: &str,
    ) -> Option<Source> {
        let Some(open) = self.open else {
            let cause = format!(
                "this file names the map {} but does not hold it; in the campaign's folder, make \
                 one file of it with `ninefold pack FILE -o PACKED.ron`, and open that",
                quoted(file)
            );
            return reader.fail(at, cause);
        };
        if !stays_inside(file) {
            let cause =
                "a map must be in the campaign's folder, as in \"ford.ron\" or \"act-1/ford.ron\"";
            return reader.fail(at, cause);
        }
        if self.named.iter().any(|named| named == file) {
            return reader.fail(at, format!("{} is already a mission", quoted(file)));
        }
        self.named.push(file.to_owned());
        match open(file) {
            Ok(source) => Some(source),
            Err(OpenError::Missing) => {
                reader.fail(at, format!("cannot read {}: there is no such file", quoted(file)))
            }
            Err(OpenError::Unreadable(fault)) => {
                self.findings.push(fault);
                None
            }
        }
    }
}
