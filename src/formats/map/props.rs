//! A map file's props.

use super::board::{read_corner, read_edge, read_face};
use crate::board::Board;
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::Part;
use crate::model::{Dresses, Kind, Prop, Props};

const MOST_PROPS: usize = 10_000;

pub fn read_props<'a>(reader: &mut Reader<'a>, list: Option<Node<'a>>, board: &Board) -> Props {
    let mut props = Props::default();
    for item in reader.items_up_to(list, MOST_PROPS, "props") {
        let Some((node, (part, prop))) = read_prop_entry(reader, item, board) else { continue };
        let (name, noun) = (prop.name(), part.noun());
        match props.get(part) {
            Some(held) if held == prop => {
                reader.warn(node, Some(part), format!("the {name} at ({part}) is listed twice"))
            }
            Some(held) => {
                let held = held.name();
                reader.error(node, format!("{noun} ({part}) is given two props: {held} and {name}"))
            }
            None if !prop.fits(board, part) => {
                let (id, wanted, found) = (prop.id(), prop.dresses().words(), board.name_at(part));
                let cause =
                    format!("`{id}` goes only on {wanted}, but {noun} ({part}) has: {found}");
                reader.flaw(node, Some(part), cause);
            }
            None => {}
        }
        props.set(part, Some(prop));
    }
    props
}

/// An item of `props`, after where its place is written. The kind says whether that is a face, a
/// side or a corner.
pub fn read_prop_entry<'a>(
    reader: &mut Reader<'a>,
    item: Node<'a>,
    board: &Board,
) -> Option<(Node<'a>, (Part, Prop))> {
    let fields = reader.named_fields(item, "Prop", &["at", "kind"])?;
    let [at, kind] = ["at", "kind"].map(|name| reader.require(&fields, name));
    let (prop, at) = (reader.choice(kind?, "prop", &Prop::ids())?, at?);
    let part = match prop.dresses() {
        Dresses::Terrain(_) | Dresses::Land => Part::Face(read_face(reader, at, board, "prop")?),
        Dresses::Edge(_) => Part::Edge(read_edge(reader, at, board)?),
        Dresses::Vertex(_) | Dresses::BareCorner => Part::Vertex(read_corner(reader, at, board)?),
    };
    Some((at, (part, prop)))
}
