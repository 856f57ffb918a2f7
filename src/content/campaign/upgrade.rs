//! What a survivor can learn.

use crate::content::class::{Ability, Class, Trait};
use crate::content::diagnostics::quoted;
use crate::content::read_classes::{read_abilities, read_class_name, read_name, read_traits};
use crate::content::tree::{Node, Reader};

/// The numbers that an upgrade can raise, each with the most that a class may have.
const NUMBERS: [(&str, u8); 7] = [
    ("health", 99),
    ("armor", 20),
    ("moves", 20),
    ("damage", 99),
    ("accuracy", 200),
    ("range", 20),
    ("power", 99),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upgrade {
    pub name: String,
    /// The classes that may take it. With none, all may.
    pub classes: Vec<String>,
    gains: [u8; NUMBERS.len()],
    pub traits: Vec<Trait>,
    /// Each is new, or replaces the one of its kind.
    pub abilities: Vec<Ability>,
}

impl Upgrade {
    pub fn suits(&self, class: &str) -> bool {
        self.classes.is_empty() || self.classes.iter().any(|name| name == class)
    }

    /// Each number that it raises, and by how much.
    pub fn gains(&self) -> impl Iterator<Item = (&'static str, u8)> {
        NUMBERS.into_iter().map(|(name, _)| name).zip(self.gains).filter(|&(_, gain)| gain > 0)
    }

    pub fn teach(&self, class: &mut Class) {
        for &learned in &self.abilities {
            match class.abilities.iter_mut().find(|known| known.kind == learned.kind) {
                Some(known) => {
                    *known = Ability { power: learned.power.max(known.power), ..learned }
                }
                None => class.abilities.push(learned),
            }
        }
        for &learned in &self.traits {
            class.traits.retain(|&known| known != learned);
            class.traits.push(learned);
        }
        let Class { health, armor, moves, damage, accuracy, range, abilities, .. } = class;
        let numbers = [health, armor, moves, damage, accuracy, range].into_iter().zip(0..);
        let powers = abilities.iter_mut().map(|it| &mut it.power).filter(|power| **power > 0);
        for (number, index) in numbers.chain(powers.map(|power| (power, NUMBERS.len() - 1))) {
            *number = number.saturating_add(self.gains[index]).min(NUMBERS[index].1);
        }
    }
}

/// `classes` are those of every mission, or `None` if some mission could not be read.
pub fn read_upgrades<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    classes: Option<&[Class]>,
) -> Vec<Upgrade> {
    let numbers = NUMBERS.map(|(name, _)| name);
    let valid = [&["name", "for"][..], &numbers, &["traits", "abilities"]].concat();
    let mut upgrades: Vec<Upgrade> = Vec::new();
    for item in reader.items_up_to(list, 200, "upgrades") {
        let Some(fields) = reader.fields(item, &valid) else { continue };
        let name = reader.require(&fields, "name").and_then(|node| read_name(reader, node));
        let (errors, takers) = (reader.errors(), reader.items(fields.get("for")).into_iter());
        let upgrade = Upgrade {
            name: name.unwrap_or_default(),
            classes: takers
                .filter_map(|node| {
                    Some(classes?[read_class_name(reader, node, classes?)?].name.clone())
                })
                .collect(),
            gains: NUMBERS.map(|(name, most)| reader.number_or(&fields, name, 1..=most, 0)),
            traits: read_traits(reader, fields.get("traits")),
            abilities: read_abilities(reader, fields.get("abilities")),
        };
        let count = upgrade.gains().count() + upgrade.traits.len() + upgrade.abilities.len();
        if count == 0 && reader.errors() == errors {
            reader.error(item, "this upgrade changes nothing; give it a gain, such as `health: 3`");
        }
        if upgrades.iter().any(|other| other.name == upgrade.name) {
            reader.error(item, format!("two upgrades are named {}", quoted(&upgrade.name)));
        }
        upgrades.push(upgrade);
    }
    upgrades
}
