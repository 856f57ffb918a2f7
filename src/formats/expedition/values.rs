//! The kinds of value that several parts of an expedition file have.

use std::ops::RangeInclusive;

use crate::formats::diagnostics::quoted;
use crate::formats::map::classes::{read_class_name, read_name};
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::model::{Class, is_same_name};

/// As much as fits on a card on a phone.
const LONGEST_ABOUT: usize = 120;

/// The items of a list that must be given, and hold from one to `most`.
pub fn some_items<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    name: &str,
    most: usize,
) -> Vec<Node<'a>> {
    let (list, errors) = (reader.require(fields, name), reader.errors());
    let items = reader.items_up_to(list, most, name);
    if let Some(list) = list.filter(|_| items.is_empty() && reader.errors() == errors) {
        reader.error(list, format!("`{name}` needs at least one item"));
    }
    items
}

pub fn some_words<'a, T: Copy>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    (name, noun): (&str, &str),
    words: &[(&str, T)],
) -> Vec<T> {
    let items = some_items(reader, fields, name, 20).into_iter();
    items.filter_map(|node| reader.choice(node, noun, words)).collect()
}

/// Names, of which no two are the same.
pub fn some_names<'a>(reader: &mut Reader<'a>, fields: &Fields<'a>, name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for node in some_items(reader, fields, name, 500) {
        if let Some(name) = read_name(reader, node) {
            add_once(reader, node, &mut names, &name);
        }
    }
    names
}

pub fn add_once<'a>(reader: &mut Reader<'a>, node: Node<'a>, names: &mut Vec<String>, name: &str) {
    if names.iter().any(|known| is_same_name(known, name)) {
        reader.error(node, format!("{} is given twice", quoted(name)));
    }
    names.push(name.to_owned());
}

pub fn class_id<'a>(reader: &mut Reader<'a>, node: Node<'a>, classes: &[Class]) -> Option<String> {
    read_class_name(reader, node, classes).map(|index| classes[index].id.clone())
}

pub fn name<'a>(reader: &mut Reader<'a>, fields: &Fields<'a>) -> String {
    reader.require(fields, "name").and_then(|node| read_name(reader, node)).unwrap_or_default()
}

pub fn about<'a>(reader: &mut Reader<'a>, fields: &Fields<'a>) -> String {
    let node = reader.require(fields, "about");
    node.and_then(|node| reader.short_text(node, LONGEST_ABOUT)).unwrap_or_default()
}

/// A number that must be given.
pub fn number<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    name: &str,
    range: RangeInclusive<u16>,
) -> u16 {
    reader.require(fields, name);
    reader.number_or(fields, name, range.clone(), *range.start())
}
