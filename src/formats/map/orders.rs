//! A unit's `orders`.

use super::board::read_footing;
use super::classes::read_name;
use crate::board::Board;
use crate::formats::ron::reader::{Node, Reader};
use crate::model::Orders;

const MOST_PLACES: usize = 50;

#[derive(Clone, Copy)]
enum Kind {
    Fight,
    Post,
    Patrol,
    Guard,
    Flee,
}

const KINDS: [(&str, (Kind, &[&str])); 5] = [
    ("Fight", (Kind::Fight, &[])),
    ("Post", (Kind::Post, &[])),
    ("Patrol", (Kind::Patrol, &["faces"])),
    ("Guard", (Kind::Guard, &["unit"])),
    ("Flee", (Kind::Flee, &["faces"])),
];

pub fn read_orders<'a>(reader: &mut Reader<'a>, node: Node<'a>, board: &Board) -> Option<Orders> {
    let (kind, valid) = reader.leading_choice(node, "orders", &KINDS)?;
    let fields = reader.arguments(node, valid)?;
    let read_faces = |reader: &mut Reader<'a>| {
        let list = reader.require(&fields, "faces")?;
        let (errors, items) =
            (reader.errors(), reader.items_up_to(Some(list), MOST_PLACES, "hexes"));
        if items.is_empty() && reader.errors() == errors {
            reader.flaw(list, None, "these orders lead nowhere: they need at least one hex");
        }
        let faces = items.into_iter().map(|item| read_footing(reader, item, board, "place"));
        Vec::from_iter(faces).into_iter().collect::<Option<Vec<_>>>()
    };
    match kind {
        Kind::Fight => Some(Orders::Fight),
        Kind::Post => Some(Orders::Post),
        Kind::Patrol => read_faces(reader).map(Orders::Patrol),
        Kind::Flee => read_faces(reader).map(Orders::Flee),
        Kind::Guard => {
            let name = reader.require(&fields, "unit")?;
            read_name(reader, name).map(Orders::Guard)
        }
    }
}
