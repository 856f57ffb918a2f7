//! A campaign file's upgrades.

use crate::formats::diagnostics::quoted;
use crate::formats::map::classes::{read_abilities, read_class_name, read_name, read_traits};
use crate::formats::map::parts::read_parts;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::model::{Class, NUMBERS, Outfit, Slot, Upgrade};

/// `classes` are those of every mission, or `None` if some mission could not be read.
pub fn read_upgrades<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    classes: Option<&[Class]>,
) -> Vec<Upgrade> {
    let valid = upgrade_fields();
    let mut upgrades: Vec<Upgrade> = Vec::new();
    for item in reader.items_up_to(list, 200, "upgrades") {
        let Some(fields) = reader.named_fields(item, "Upgrade", &valid) else { continue };
        let errors = reader.errors();
        let upgrade = read_upgrade(reader, &fields, classes);
        if upgrade.is_empty() && reader.errors() == errors {
            reader.error(item, "this upgrade changes nothing; give it a gain, such as `health: 3`");
        }
        if upgrades.iter().any(|other| other.id == upgrade.id) {
            reader.error(item, format!("two upgrades are named {}", quoted(&upgrade.id)));
        }
        upgrades.push(upgrade);
    }
    upgrades
}

pub fn upgrade_fields() -> Vec<&'static str> {
    let numbers = NUMBERS.map(|(name, _)| name);
    [&["name", "about", "for"][..], &numbers, &["traits", "abilities", "parts", "id"]].concat()
}

pub fn read_upgrade<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    classes: Option<&[Class]>,
) -> Upgrade {
    let name = reader.require(fields, "name").and_then(|node| read_name(reader, node));
    let takers = reader.items(fields.get("for")).into_iter();
    let id = fields.get("id").and_then(|node| read_name(reader, node));
    Upgrade {
        id: id.or(name.clone()).unwrap_or_default(),
        name: name.unwrap_or_default(),
        about: fields.get("about").and_then(|node| reader.text(node)).unwrap_or_default(),
        classes: takers
            .filter_map(|node| Some(classes?[read_class_name(reader, node, classes?)?].id.clone()))
            .collect(),
        gains: NUMBERS.map(|(name, most)| reader.number_or(fields, name, 1..=most, 0)),
        traits: read_traits(reader, fields.get("traits")),
        abilities: read_abilities(reader, fields.get("abilities")),
        parts: match fields.get("parts") {
            None => Outfit::default().with(Slot::Badges, "Medal"),
            given => read_parts(reader, given),
        },
    }
}
