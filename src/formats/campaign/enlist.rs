//! Writes a squad into a mission's map, so that a save or a replay needs nothing but that text.

use crate::formats::map::classes::stock_classes;
use crate::formats::map::draft::Draft;
use crate::formats::map::parts::parts_text;
use crate::formats::map::read::{map_fields, read_accepted};
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::Reader;
use crate::formats::ron::write;
use crate::formats::source::Source;
use crate::model::{Ability, COMPANY, Class, Kind, Mission, Scenario};

/// One of the company: a class of the map with upgrades, under the soldier's own name.
pub struct Fighter {
    pub name: String,
    pub class: Class,
}

fn ability_entry(ability: &Ability) -> String {
    let number = |&field: &&str| match field {
        "range" => format!("range: {}", ability.range),
        "power" => format!("power: {}", ability.power),
        _ => format!("cooldown: {}", ability.cooldown),
    };
    let numbers: Vec<String> = ability.kind.fields().iter().map(number).collect();
    format!("{}({})", ability.kind.id(), numbers.join(", "))
}

impl Fighter {
    /// It leaves out `sight`, which night has already changed and will change again.
    pub(in crate::formats) fn entry(&self, id: &str) -> String {
        let Class { health, armor, moves, damage, accuracy, range, .. } = self.class;
        let traits: Vec<&str> = self.class.traits.iter().map(|it| it.id()).collect();
        let abilities: Vec<String> = self.class.abilities.iter().map(ability_entry).collect();
        format!(
            "(id: {id}, name: {}, like: {}, person: true, health: {health}, armor: {armor}, moves: {moves}, \
             damage: {damage}, accuracy: {accuracy}, range: {range}, traits: [{}], abilities: [{}], \
             parts: {})",
            write::text(&self.name),
            write::word(&self.class.id),
            traits.join(", "),
            abilities.join(", "),
            parts_text(self.class.parts)
        )
    }
}

pub fn with_classes(map: &Source, entries: &[String]) -> Option<Source> {
    let (mut reader, mut patch) = (Reader::new(map), Patch::new(&map.text));
    let fields = map_fields(&mut reader)?;
    match fields.get("classes") {
        Some(list) => patch.append(list, reader.items(Some(list)).pop(), entries),
        None => patch.set_fields(&fields, &[("classes", write::block('[', entries, ']'))]),
    }
    Some(Source::new(&map.name, &patch.finish()))
}

impl Mission {
    /// The mission with a fighter in each of its `places`, in order.
    pub fn manned(&self, squad: &[Fighter]) -> Result<Scenario, String> {
        let was = Draft::of(&self.scenario);
        let mut now = was.clone();
        let places = now.sides[COMPANY.index()].units.iter_mut();
        let places = places.filter(|unit| !unit.is_fixed());
        // Whatever a soldier is called, it must not be taken for one of the map's classes.
        let is_free = |id: &String| {
            self.scenario.config.classes.iter().all(|it| !it.id.eq_ignore_ascii_case(id))
        };
        let ids = (1..).map(|number: u32| format!("Soldier{number}")).filter(is_free);
        let mut entries = Vec::new();
        for ((unit, fighter), id) in places.zip(squad).zip(ids) {
            entries.push(fighter.entry(&id));
            unit.class = id;
        }
        let text = with_classes(&Source::new(&self.file, &self.scenario.map_text), &entries)
            .and_then(|map| now.written_over(&map, &was))
            .ok_or("its map cannot be rewritten")?;
        read_accepted(&Source::new(&self.file, &text), &stock_classes())
    }
}
