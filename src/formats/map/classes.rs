//! Unit classes, from the class file or from a map that changes them.

use super::parts::read_parts;
use crate::formats::diagnostics::{Diagnostic, quoted};
use crate::formats::ron::reader::{Node, Reader};
use crate::formats::source::Source;
use crate::model::{Ability, AbilityKind, Class, Figure, Kind, Outfit, Trait};

const VERSION: i64 = 1;
/// That a map may add to the stock ones, however many of those there come to be.
pub const MOST_CLASSES: usize = 250;
/// A mission is played with one more class for each soldier of its squad.
pub const LARGEST_SQUAD: usize = 12;
const FIELDS: [&str; 17] = [
    "name",
    "like",
    "about",
    "figure",
    "parts",
    "health",
    "armor",
    "moves",
    "sight",
    "damage",
    "accuracy",
    "range",
    "price",
    "person",
    "traits",
    "abilities",
    "id",
];
/// What a class that is like no other must give.
const ESSENTIAL: [&str; 6] = ["figure", "health", "moves", "sight", "damage", "accuracy"];

pub fn stock_classes() -> Source {
    Source::new("assets/classes.ron", include_str!("../../../assets/classes.ron"))
}

pub fn read_class_file(source: &Source) -> Result<Vec<Class>, Vec<Diagnostic>> {
    let (mut reader, mut classes) = (Reader::new(source), Vec::new());
    if let Some(file) = reader.document("Classes", VERSION, &["version", "classes"]) {
        let list = reader.require(&file, "classes");
        read_classes(&mut reader, list, &mut classes);
    }
    if reader.errors() == 0 { Ok(classes) } else { Err(reader.finish()) }
}

/// Each entry changes the class with its id, or adds one.
pub fn read_classes<'a>(reader: &mut Reader<'a>, list: Option<Node<'a>>, classes: &mut Vec<Class>) {
    let (mut named, limit) = (Vec::new(), classes.len() + MOST_CLASSES);
    for item in reader.items(list) {
        let Some(class) = read_class(reader, item, classes) else { continue };
        let index = position(classes, &class.id).unwrap_or(classes.len());
        if index == limit {
            reader.flaw(
                item,
                None,
                format!("there are more than the limit of {MOST_CLASSES} classes"),
            );
        } else if index == limit + LARGEST_SQUAD {
            return reader.error(item, "the classes from here on are not read");
        }
        if named.contains(&index) {
            reader.error(item, format!("the class {} is given twice", quoted(&class.id)));
            continue;
        }
        named.push(index);
        match classes.get_mut(index) {
            Some(old) => *old = class,
            None => classes.push(class),
        }
    }
}

fn position(classes: &[Class], id: &str) -> Option<usize> {
    classes.iter().position(|class| class.id.to_lowercase() == id.to_lowercase())
}

/// The index of the class that a word names.
pub fn read_class_name<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    classes: &[Class],
) -> Option<usize> {
    let names: Vec<(&str, usize)> =
        classes.iter().map(|class| class.id.as_str()).zip(0..).collect();
    reader.choice(node, "class", &names)
}

fn read_class<'a>(reader: &mut Reader<'a>, item: Node<'a>, known: &[Class]) -> Option<Class> {
    let fields = reader.named_fields(item, "Class", &FIELDS)?;
    let name_node = reader.require(&fields, "name")?;
    let name = read_name(reader, name_node)?;
    let given_id = fields.get("id").and_then(|node| read_name(reader, node));
    let changed = position(known, given_id.as_ref().unwrap_or(&name));
    let model = match fields.get("like") {
        Some(node) => Some(read_class_name(reader, node, known)?),
        None => changed,
    };
    let missing: Vec<&str> =
        ESSENTIAL.into_iter().filter(|field| fields.get(field).is_none()).collect();
    if model.is_none() && !missing.is_empty() {
        let (name, missing) = (quoted(&name), missing.join(", "));
        reader.error(
            name_node,
            format!("{name} is a new class, so it needs `like` or else: {missing}"),
        );
    }
    let base = model.map_or_else(blank_class, |index| known[index].clone());
    // A new class may be far stronger than the one that it is like.
    let price = if fields.get("like").is_some() { 0 } else { base.price };
    let figure =
        fields.get("figure").and_then(|node| reader.choice(node, "figure", &Figure::ids()));
    // Naming a figure starts afresh from its parts.
    let parts = if figure.is_some() { Outfit::default() } else { base.parts };
    // Changing a person's numbers leaves a person; one who is only like a person is not.
    let stays_a_person =
        base.is_person && fields.get("like").is_none() && fields.get("person").is_none();
    // An entry that finds its class by name cannot also rename it.
    let (id, name) = match (changed.map(|index| &known[index]), given_id) {
        (Some(old), None) => (old.id.clone(), old.name.clone()),
        (Some(old), Some(_)) => (old.id.clone(), name),
        (None, id) => (id.unwrap_or_else(|| name.clone()), name),
    };
    Some(Class {
        id,
        name,
        about: fields.get("about").and_then(|node| reader.text(node)).unwrap_or(base.about),
        figure: figure.unwrap_or(base.figure),
        parts: parts.under(read_parts(reader, fields.get("parts"))),
        health: reader.number_or(&fields, "health", 1..=99, base.health),
        armor: reader.number_or(&fields, "armor", 0..=20, base.armor),
        moves: reader.number_or(&fields, "moves", 0..=20, base.moves),
        sight: reader.number_or(&fields, "sight", 1..=20, base.sight),
        damage: reader.number_or(&fields, "damage", 0..=99, base.damage),
        accuracy: reader.number_or(&fields, "accuracy", 0..=200, base.accuracy),
        range: reader.number_or(&fields, "range", 1..=20, base.range),
        price: reader.number_or(&fields, "price", 0..=99, price),
        is_person: reader.is_set(&fields, "person") || stays_a_person,
        traits: fields.get("traits").map_or(base.traits, |list| read_traits(reader, Some(list))),
        abilities: fields
            .get("abilities")
            .map_or(base.abilities, |list| read_abilities(reader, Some(list))),
    })
}

/// The name of a class or a side: a bare word, or short text.
pub fn read_name<'a>(reader: &mut Reader<'a>, node: Node<'a>) -> Option<String> {
    let name = match node.split_word() {
        (Node(word), Node("")) => word.to_owned(),
        _ => reader.text(node)?.trim().to_owned(),
    };
    if (1..=24).contains(&name.chars().count()) && !name.contains(char::is_control) {
        Some(name)
    } else {
        reader.fail(node, "a name must be 1 to 24 characters on one line")
    }
}

fn blank_class() -> Class {
    Class {
        id: String::new(),
        name: String::new(),
        about: String::new(),
        figure: Figure::Guard,
        parts: Outfit::default(),
        health: 1,
        armor: 0,
        moves: 0,
        sight: 1,
        damage: 0,
        accuracy: 0,
        range: 1,
        price: 0,
        is_person: false,
        traits: Vec::new(),
        abilities: Vec::new(),
    }
}

pub fn read_traits<'a>(reader: &mut Reader<'a>, list: Option<Node<'a>>) -> Vec<Trait> {
    let items = reader.items_up_to(list, 100, "traits").into_iter();
    items.filter_map(|node| reader.choice(node, "trait", &Trait::ids())).collect()
}

pub fn read_abilities<'a>(reader: &mut Reader<'a>, list: Option<Node<'a>>) -> Vec<Ability> {
    let mut abilities: Vec<Ability> = Vec::new();
    for node in reader.items(list) {
        let Some(kind) = reader.leading_choice(node, "ability", &AbilityKind::ids()) else {
            continue;
        };
        let Some(fields) = reader.fields_after_word(node, kind.fields()) else { continue };
        for field in kind.fields().iter().filter(|&&field| field != "cooldown") {
            reader.require(&fields, field);
        }
        if abilities.iter().any(|ability| ability.kind == kind) {
            reader.error(node, format!("`{}` is given twice", kind.id()));
            continue;
        }
        abilities.push(Ability {
            kind,
            range: reader.number_or(&fields, "range", 1..=12, 1),
            power: reader.number_or(&fields, "power", 1..=99, 0),
            cooldown: reader.number_or(&fields, "cooldown", 1..=99, 1),
        });
    }
    abilities
}
