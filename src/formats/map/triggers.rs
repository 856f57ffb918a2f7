//! A map file's triggers.

use super::board::{read_corner, read_edge, read_face};
use super::classes::read_name;
use super::objective::read_objective;
use super::orders::read_orders;
use super::sides::Forces;
use super::signs::{ListedSign, read_sign};
use super::units::{UNIT_FIELDS, UnitReader};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::grid::Part;
use crate::model::{Kind, SideId, Trigger, TriggerAction};

const MOST_TRIGGERS: usize = 200;
const MOST_ACTIONS: usize = 100;
const LONGEST_LINE: usize = 240;
pub const TRIGGER_FIELDS: [&str; 2] = ["when", "then"];

#[derive(Clone, Copy)]
enum Word {
    Say,
    Bring,
    Edge,
    Corner,
    Face,
    Objective,
    Orders,
    Join,
    Flag,
    Win,
    Lose,
}

/// Each action's word and its fields.
const ACTIONS: [(&str, (Word, &[&str])); 11] = [
    ("Say", (Word::Say, &["text", "by", "to"])),
    ("Bring", (Word::Bring, &["side", "units"])),
    ("Edge", (Word::Edge, &["at", "kind"])),
    ("Corner", (Word::Corner, &["at", "kind"])),
    ("Face", (Word::Face, &["at", "terrain", "height"])),
    ("Objective", (Word::Objective, &["side", "to"])),
    ("Orders", (Word::Orders, &["unit", "orders"])),
    ("Join", (Word::Join, &["unit", "side"])),
    ("Flag", (Word::Flag, &["name"])),
    ("Win", (Word::Win, &["side"])),
    ("Lose", (Word::Lose, &["side"])),
];

/// A trigger, and where its parts are written.
pub struct ListedTrigger<'a> {
    pub trigger: Trigger,
    pub when: ListedSign<'a>,
    action_nodes: Vec<Node<'a>>,
}

impl<'a> ListedTrigger<'a> {
    pub fn actions(&self) -> impl Iterator<Item = (&TriggerAction, Node<'a>)> {
        self.trigger.then.iter().zip(self.action_nodes.iter().copied())
    }
}

/// The units that they bring are added to `forces`.
pub fn read_triggers<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    units: &mut UnitReader<'a, '_>,
    forces: &mut Forces<'a>,
) -> Vec<ListedTrigger<'a>> {
    let items = reader.items_up_to(list, MOST_TRIGGERS, "triggers");
    let mut triggers = TriggerReader { reader, units, forces };
    items.into_iter().filter_map(|item| triggers.read(item)).collect()
}

struct TriggerReader<'a, 'm, 'r> {
    reader: &'r mut Reader<'a>,
    units: &'r mut UnitReader<'a, 'm>,
    forces: &'r mut Forces<'a>,
}

impl<'a> TriggerReader<'a, '_, '_> {
    fn read(&mut self, item: Node<'a>) -> Option<ListedTrigger<'a>> {
        let fields = self.reader.named_fields(item, "Trigger", &TRIGGER_FIELDS)?;
        let [when, then] = TRIGGER_FIELDS.map(|name| self.reader.require(&fields, name));
        let when = when.and_then(|node| read_sign(self.reader, node, self.units));
        when.iter().for_each(|sign| sign.check_for_trigger(self.reader));
        let items = self.reader.items_up_to(then, MOST_ACTIONS, "actions").into_iter();
        let (then, action_nodes) = items.filter_map(|it| Some((self.action(it)?, it))).unzip();
        let when = when?;
        Some(ListedTrigger {
            trigger: Trigger { when: when.sign.clone(), then },
            when,
            action_nodes,
        })
    }

    fn action(&mut self, node: Node<'a>) -> Option<TriggerAction> {
        let (word, valid) = self.reader.leading_choice(node, "action", &ACTIONS)?;
        let (fields, board) = (self.reader.arguments(node, valid)?, self.units.board);
        // Every action needs its first field.
        let first = self.reader.require(&fields, valid[0])?;
        let (reader, units) = (&mut *self.reader, &mut *self.units);
        Some(match word {
            Word::Say => TriggerAction::Say {
                by: fields.get("by").and_then(|node| units.mention(reader, node)),
                to: fields.get("to").and_then(|node| units.side(reader, node)),
                text: read_line(reader, first)?,
            },
            Word::Bring => units.side(reader, first).and_then(|side| self.bring(&fields, side))?,
            Word::Edge => {
                let kind = read_kind(reader, &fields, "edge kind", &EdgeKind::placeable());
                TriggerAction::Edge(read_edge(reader, first, board)?, kind?)
            }
            Word::Corner => {
                let kind = read_kind(reader, &fields, "vertex kind", &VertexKind::placeable());
                TriggerAction::Corner(read_corner(reader, first, board)?, kind?)
            }
            Word::Face => self.face(&fields, first)?,
            Word::Objective => {
                let side = units.side(reader, first);
                let to = reader.require(&fields, "to")?;
                TriggerAction::Objective { to: read_objective(reader, to, units)?, side: side? }
            }
            Word::Orders => {
                let unit = units.mention(reader, first);
                let orders = reader.require(&fields, "orders")?;
                TriggerAction::Orders { orders: read_orders(reader, orders, board)?, unit: unit? }
            }
            Word::Join => {
                let unit = units.mention(reader, first);
                let side = reader.require(&fields, "side")?;
                TriggerAction::Join { side: units.side(reader, side)?, unit: unit? }
            }
            Word::Flag => TriggerAction::Flag(read_name(reader, first)?),
            Word::Win => TriggerAction::Win(units.side(reader, first)?),
            Word::Lose => TriggerAction::Lose(units.side(reader, first)?),
        })
    }

    fn bring(&mut self, fields: &Fields<'a>, side: SideId) -> Option<TriggerAction> {
        let list = self.reader.require(fields, "units")?;
        let (first, errors) = (self.forces.all_units().count() as u16, self.reader.errors());
        for item in self.reader.items(Some(list)) {
            self.units.count(self.reader, item)?;
            let fields = self.reader.named_fields(item, "Unit", UNIT_FIELDS);
            self.forces
                .brought
                .extend(fields.and_then(|it| self.units.read(self.reader, &it, side)));
        }
        let units = first..self.forces.all_units().count() as u16;
        if units.is_empty() && self.reader.errors() == errors {
            self.reader.flaw(list, None, "there is nobody to bring");
        }
        Some(TriggerAction::Bring { side, units })
    }

    fn face(&mut self, fields: &Fields<'a>, at: Node<'a>) -> Option<TriggerAction> {
        let (reader, board) = (&mut *self.reader, self.units.board);
        let (terrain, height) = (fields.get("terrain"), fields.get("height"));
        if terrain.is_none() && height.is_none() {
            reader.error(fields.node, "give the hex a `terrain`, a `height`, or both");
        }
        let terrain = terrain.and_then(|it| reader.choice(it, "terrain", &Terrain::placeable()));
        let height = height.and_then(|node| reader.number(node, "height", 0..=9));
        let face = read_face(reader, at, board, "hex")?;
        if !board.has(face) {
            reader.flaw(at, Some(Part::Face(face)), format!("there is no hex at ({face})"));
        }
        Some(TriggerAction::Face { at: face, terrain, height })
    }
}

fn read_line<'a>(reader: &mut Reader<'a>, node: Node<'a>) -> Option<String> {
    let text = reader.short_text(node, LONGEST_LINE)?;
    if text.is_empty() {
        reader.flaw(node, None, "there is nothing to say");
    }
    Some(text)
}

/// The field `kind`, which is `None` to leave a place bare.
fn read_kind<'a, K: Copy>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    noun: &str,
    kinds: &[(&str, K)],
) -> Option<Option<K>> {
    let mut words = Vec::from_iter(kinds.iter().map(|&(word, kind)| (word, Some(kind))));
    words.push(("None", None));
    let node = fields.get("kind").or(fields.written("kind"));
    node.or_else(|| reader.require(fields, "kind")).and_then(|it| reader.choice(it, noun, &words))
}
