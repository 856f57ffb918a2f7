//! Who is met, and where: costs, bands, bosses and depths.

use strum::VariantArray;

use super::values::{add_once, class_id, name, number, some_items, some_words};
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::model::{Band, Boss, Class, Depth, Kind, Landscape, Reward, Task, is_same_name};

const MOST_DEPTHS: usize = 12;
/// As many as fit side by side on a phone.
const MOST_STOPS: u16 = 4;

/// The classes, and what those that may be enemies cost.
pub struct Foes<'c> {
    classes: &'c [Class],
    pub costs: Vec<(String, u16)>,
}

fn plain_tasks() -> Vec<(&'static str, Task)> {
    Task::ids().into_iter().filter(|it| it.1 != Task::Boss).collect()
}

impl<'c> Foes<'c> {
    pub fn read<'a>(reader: &mut Reader<'a>, file: &Fields<'a>, classes: &'c [Class]) -> Self {
        let (mut costs, mut ids) = (Vec::new(), Vec::new());
        for item in some_items(reader, file, "foes", 100) {
            let Some(fields) = reader.fields(item, &["class", "cost"]) else { continue };
            let class =
                reader.require(&fields, "class").and_then(|it| class_id(reader, it, classes));
            let cost = number(reader, &fields, "cost", 1..=99);
            if let Some(class) = class {
                add_once(reader, item, &mut ids, &class);
                costs.push((class, cost));
            }
        }
        Self { classes, costs }
    }

    fn band<'a>(
        &self,
        reader: &mut Reader<'a>,
        fields: &Fields<'a>,
        depths: (usize, usize),
    ) -> Band {
        let mut classes = Vec::new();
        for node in some_items(reader, fields, "classes", 20) {
            let Some(class) = class_id(reader, node, self.classes) else { continue };
            if self.costs.iter().all(|it| it.0 != class) {
                reader.error(node, format!("{} has no cost; add it to `foes`", quoted(&class)));
            }
            classes.push(class);
        }
        let name = name(reader, fields);
        if let Some(node) = fields.get("name").filter(|_| is_same_name(&name, "Company")) {
            reader.error(node, "that is the name of the player's side");
        }
        Band { name, depths, classes }
    }

    pub fn bands<'a>(&self, reader: &mut Reader<'a>, file: &Fields<'a>) -> Vec<Band> {
        let items = some_items(reader, file, "bands", 100).into_iter();
        let band = |item| {
            let fields = reader.fields(item, &["name", "classes", "from", "to"])?;
            let from = reader.number_or(&fields, "from", 1..=MOST_DEPTHS, 1);
            let to = reader.number_or(&fields, "to", from..=MOST_DEPTHS, MOST_DEPTHS);
            Some(self.band(reader, &fields, (from, to)))
        };
        items.filter_map(band).collect()
    }

    pub fn bosses<'a>(&self, reader: &mut Reader<'a>, file: &Fields<'a>) -> Vec<Boss> {
        let items = some_items(reader, file, "bosses", 20).into_iter();
        let boss = |item| {
            let fields = reader.fields(item, &["boss", "name", "classes", "landscape", "share"])?;
            let class =
                reader.require(&fields, "boss").and_then(|it| class_id(reader, it, self.classes));
            let landscape = fields
                .get("landscape")
                .and_then(|it| reader.choice(it, "landscape", &Landscape::ids()));
            let share = reader.number_or(&fields, "share", 10..=500, 100);
            let band = self.band(reader, &fields, (1, MOST_DEPTHS));
            Some(Boss {
                class: class?,
                landscape: landscape.unwrap_or(Landscape::Keep),
                share,
                band,
            })
        };
        items.filter_map(boss).collect()
    }
}

pub fn read_shares<'a>(reader: &mut Reader<'a>, node: Option<Node<'a>>) -> Vec<(Task, u16)> {
    let tasks = plain_tasks();
    let names = Vec::from_iter(tasks.iter().map(|it| it.0));
    let Some(fields) = node.and_then(|node| reader.fields(node, &names)) else { return Vec::new() };
    let share = |(name, task)| Some((task, reader.number(fields.get(name)?, "a share", 10..=500)?));
    tasks.into_iter().filter_map(share).collect()
}

pub fn read_depths<'a>(reader: &mut Reader<'a>, file: &Fields<'a>, bands: &[Band]) -> Vec<Depth> {
    let items = some_items(reader, file, "depths", MOST_DEPTHS);
    let rewards = Vec::from_iter(Reward::VARIANTS.iter().map(|&it| (it.into(), it)));
    let valid = ["stops", "strength", "havens", "hard", "tasks", "landscapes", "rewards"];
    let mut depths = Vec::new();
    for (number_of, &item) in (1..).zip(&items) {
        // The bosses say the rest of the last.
        let is_last = number_of == items.len();
        let Some(fields) = reader.fields(item, if is_last { &valid[..2] } else { &valid }) else {
            continue;
        };
        let stops = number(reader, &fields, "stops", 1..=MOST_STOPS).into();
        let havens = reader.number_or(&fields, "havens", 0..=stops, 0);
        let hard = reader.number_or(&fields, "hard", 0..=stops - havens, 0);
        let (tasks, landscapes) = Default::default();
        let mut depth =
            Depth { stops, havens, hard, strength: 0, tasks, landscapes, rewards: Vec::new() };
        if havens < stops {
            depth.strength = number(reader, &fields, "strength", 1..=500);
        }
        if !is_last {
            depth.landscapes =
                some_words(reader, &fields, ("landscapes", "landscape"), &Landscape::ids());
            depth.rewards = some_words(reader, &fields, ("rewards", "reward"), &rewards);
        }
        if !is_last && havens < stops {
            depth.tasks = some_words(reader, &fields, ("tasks", "task"), &plain_tasks());
            if !bands.iter().any(|it| (it.depths.0..=it.depths.1).contains(&number_of)) {
                reader.error(item, format!("no band is met at depth {number_of}"));
            }
        }
        depths.push(depth);
    }
    depths
}
