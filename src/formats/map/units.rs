//! A unit as a map file lists it, whenever it comes.

use super::board::read_footing;
use super::classes::{read_class_name, read_name};
use super::orders::read_orders;
use crate::board::Board;
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::syntax::parse_integer;
use crate::grid::Part;
use crate::model::{Class, ClassId, Orders, Placement, SideId, is_same_name};

pub const MOST_UNITS: usize = 2000;
pub const UNIT_FIELDS: &[&str] = &["class", "at", "vip", "name", "wounds", "orders"];
pub const REINFORCEMENT_FIELDS: &[&str] = &["round", "class", "at", "name", "wounds", "orders"];

#[derive(Clone)]
pub struct ListedUnit<'a> {
    pub placement: Placement,
    pub name: Option<String>,
    /// With where they are written.
    pub orders: Option<(Orders, Node<'a>)>,
    /// Where its place is written.
    pub node: Node<'a>,
    pub vip_node: Option<Node<'a>>,
}

impl ListedUnit<'_> {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| is_same_name(own, name))
    }
}

/// Reads units, and whatever names a unit or a side. It sees that there are not too many units,
/// that no two share a name, and that every name is somebody's.
pub struct UnitReader<'a, 'm> {
    pub board: &'m Board,
    classes: &'m [Class],
    listed: usize,
    names: Vec<String>,
    /// A unit may be named before it is listed, so these are looked up at the end.
    mentions: Vec<(String, Node<'a>)>,
    pub side_names: Vec<String>,
}

impl<'a, 'm> UnitReader<'a, 'm> {
    pub fn new(board: &'m Board, classes: &'m [Class]) -> Self {
        let (names, mentions, side_names) = Default::default();
        Self { board, classes, listed: 0, names, mentions, side_names }
    }

    /// Call it before reading each unit, and stop if it fails.
    pub fn count(&mut self, reader: &mut Reader<'a>, unit: Node<'a>) -> Option<()> {
        self.listed += 1;
        (self.listed <= MOST_UNITS)
            .then_some(())
            .or_else(|| reader.fail(unit, "there are more than the limit of 2,000 units"))
    }

    pub fn read(
        &mut self,
        reader: &mut Reader<'a>,
        fields: &Fields<'a>,
        side: SideId,
    ) -> Option<ListedUnit<'a>> {
        let class = reader
            .require(fields, "class")
            .and_then(|it| read_class_name(reader, it, self.classes));
        let name = fields.get("name").and_then(|node| self.read_name(reader, node));
        let is_vip = reader.is_set(fields, "vip");
        let wounds = reader.number_or(fields, "wounds", 0..=98, 0);
        let orders =
            fields.get("orders").and_then(|it| Some((read_orders(reader, it, self.board)?, it)));
        let orders = orders.filter(|(orders, _)| *orders != Orders::Fight);
        let node = reader.require(fields, "at")?;
        let at = read_footing(reader, node, self.board, "unit")?;
        let Class { name: class_name, health, .. } = &self.classes[class?];
        if wounds >= *health {
            let (who, most) = (name.as_ref().unwrap_or(class_name), health - 1);
            let cause =
                format!("{who} has {health} health, so its wounds must be from 0 to {most}");
            reader.flaw(fields.get("wounds")?, Some(Part::Face(at)), cause);
        }
        let placement = Placement { side, class: ClassId(class? as u16), at, is_vip, wounds };
        Some(ListedUnit { placement, name, orders, node, vip_node: fields.get("vip") })
    }

    /// Reads the name of a unit that is listed anywhere in the file.
    pub fn mention(&mut self, reader: &mut Reader<'a>, node: Node<'a>) -> Option<String> {
        let name = read_name(reader, node)?;
        self.mentions.push((name.clone(), node));
        Some(name)
    }

    /// Call it once every unit is read.
    pub fn check_mentions(&self, reader: &mut Reader<'a>) {
        let names = Vec::from_iter(self.names.iter().map(String::as_str));
        for (name, node) in &self.mentions {
            if names.is_empty() {
                let name = quoted(name);
                reader.flaw(*node, None, format!("unknown unit {name}; no unit has a `name`"));
            } else if !names.iter().any(|known| is_same_name(known, name)) {
                reader.flaw(*node, None, reader.why_unknown(name, "unit", &names));
            }
        }
    }

    /// Reads a side's name, or its number from 1. An unknown one is only a flaw, so that a side
    /// can be taken away before its triggers are; the first side then stands in for it.
    pub fn side(&self, reader: &mut Reader<'a>, node: Node<'a>) -> Option<SideId> {
        let name = match parse_integer(node.0) {
            Some(number) => number.to_string(),
            None => read_name(reader, node)?,
        };
        let names = Vec::from_iter(self.side_names.iter().map(String::as_str));
        let by_name = names.iter().position(|known| is_same_name(known, &name));
        let index = by_name.or((0..names.len()).find(|index| (index + 1).to_string() == name));
        if names.is_empty() {
            reader.flaw(node, None, "the map has no sides");
        } else if index.is_none() {
            reader.flaw(node, None, reader.why_unknown(&name, "side", &names));
        }
        Some(SideId(index.unwrap_or(0) as u8))
    }

    fn read_name(&mut self, reader: &mut Reader<'a>, node: Node<'a>) -> Option<String> {
        let name = read_name(reader, node)?;
        if self.names.iter().any(|other| is_same_name(other, &name)) {
            reader.flaw(node, None, format!("two units are named {}", quoted(&name)));
        }
        self.names.push(name.clone());
        Some(name)
    }
}
