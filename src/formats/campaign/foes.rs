//! Writes a change to the enemies' health into a mission's map, so that its record carries it.

use super::enlist::with_classes;
use crate::formats::map::classes::{read_class_name, stock_classes};
use crate::formats::map::read::{map_fields, read_accepted};
use crate::formats::map::sides::SIDE_FIELDS;
use crate::formats::map::triggers::TRIGGER_FIELDS;
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::{Node, Reader};
use crate::formats::ron::write;
use crate::formats::source::Source;
use crate::model::{COMPANY, Scenario, SideId};

/// Where the class of each unit is written, whenever the unit comes, with its side.
fn class_nodes<'a>(reader: &mut Reader<'a>, map: &Scenario) -> Option<Vec<(SideId, Node<'a>)>> {
    let (fields, mut units) = (map_fields(reader)?, Vec::new());
    for (side, node) in map.config.side_ids().zip(reader.items(fields.get("sides"))) {
        let fields = reader.fields(node, SIDE_FIELDS)?;
        for list in ["units", "reinforcements"] {
            units.extend(reader.items(fields.get(list)).into_iter().map(|unit| (side, unit)));
        }
    }
    let mut brought = map.brought.iter().map(|unit| unit.side);
    for trigger in reader.items(fields.get("triggers")) {
        let actions = reader.fields(trigger, &TRIGGER_FIELDS)?.get("then");
        for action in reader.items(actions) {
            let list = reader.arguments(action, &["side", "units"]).and_then(|it| it.get("units"));
            units.extend(
                reader.items(list).into_iter().filter_map(|it| Some((brought.next()?, it))),
            );
        }
    }
    let class = |(side, unit)| Some((side, reader.fields(unit, &["class"])?.get("class")?));
    units.into_iter().map(class).collect()
}

impl Scenario {
    /// The same battle, in which each enemy of the first side has `percent` of its health.
    pub fn with_enemy_health(&self, percent: u16) -> Result<Self, String> {
        let (config, source) = (&self.config, Source::new(&self.config.name, &self.map_text));
        let (mut reader, mut patch) = (Reader::new(&source), Patch::new(&source.text));
        let units = class_nodes(&mut reader, self).ok_or("its map cannot be rewritten")?;
        let is_free = |id: &String| config.classes.iter().all(|it| !it.id.eq_ignore_ascii_case(id));
        let mut ids = (1..).map(|number: u32| format!("Enemy{number}")).filter(is_free);
        // Each class that an enemy has gets a twin, since a friend may be of the same one.
        let (mut twins, mut entries) = (vec![None; config.classes.len()], Vec::new());
        for (_, node) in units.into_iter().filter(|it| !config.are_allies(COMPANY, it.0)) {
            let Some(index) = read_class_name(&mut reader, node, &config.classes) else { continue };
            let twin: &String = twins[index].get_or_insert_with(|| {
                let (class, id) = (&config.classes[index], ids.next().unwrap_or_default());
                let like = (0..)
                    .map_while(|it| self.unit(it))
                    .filter(|it| usize::from(it.class.0) == index);
                let least = like.map(|unit| u16::from(unit.wounds) + 1).max().unwrap_or(1);
                let health = ((u16::from(class.health) * percent + 50) / 100).max(least).min(99);
                entries.push(format!(
                    "(id: {id}, name: {}, like: {}, person: {}, price: {}, health: {health})",
                    write::text(&class.name),
                    write::word(&class.id),
                    class.is_person,
                    class.price
                ));
                id
            });
            patch.replace(node, twin);
        }
        let text = with_classes(&Source::new(&source.name, &patch.finish()), &entries);
        read_accepted(&text.ok_or("its map cannot be rewritten")?, &stock_classes())
    }
}
