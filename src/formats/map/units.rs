//! A unit as a map file lists it, whenever it comes.

use super::board::read_footing;
use super::classes::{read_class_name, read_name};
use super::orders::read_orders;
use crate::board::Board;
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Fields, Node, Reader};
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
}

/// Reads units, and sees that there are not too many, and that no two share a name.
pub struct UnitReader<'m> {
    pub board: &'m Board,
    classes: &'m [Class],
    listed: usize,
    names: Vec<String>,
}

impl<'m> UnitReader<'m> {
    pub fn new(board: &'m Board, classes: &'m [Class]) -> Self {
        Self { board, classes, listed: 0, names: Vec::new() }
    }

    /// Call it before reading each unit, and stop if it fails.
    pub fn count<'a>(&mut self, reader: &mut Reader<'a>, unit: Node<'a>) -> Option<()> {
        self.listed += 1;
        (self.listed <= MOST_UNITS)
            .then_some(())
            .or_else(|| reader.fail(unit, "there are more than the limit of 2,000 units"))
    }

    pub fn read<'a>(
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
        Some(ListedUnit { placement, name, orders, node })
    }

    fn read_name<'a>(&mut self, reader: &mut Reader<'a>, node: Node<'a>) -> Option<String> {
        let name = read_name(reader, node)?;
        if self.names.iter().any(|other| is_same_name(other, &name)) {
            reader.flaw(node, None, format!("two units are named {}", quoted(&name)));
        }
        self.names.push(name.clone());
        Some(name)
    }
}
