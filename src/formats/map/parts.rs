//! The `parts` of a class or an upgrade.

use strum::VariantArray;

use crate::formats::ron::reader::{Node, Reader};
use crate::model::{Kind, Outfit, Slot};

pub fn read_parts<'a>(reader: &mut Reader<'a>, node: Option<Node<'a>>) -> Outfit {
    let (valid, mut outfit) =
        (Vec::from_iter(Slot::VARIANTS.iter().map(|it| it.id())), Outfit::default());
    let Some(fields) = node.and_then(|node| reader.fields(node, &valid)) else { return outfit };
    for &slot in Slot::VARIANTS {
        let (names, given) =
            (Vec::from_iter(slot.parts().map(|it| it.name).zip(0..)), fields.get(slot.id()));
        let nodes = if slot == Slot::Badges { reader.items(given) } else { Vec::from_iter(given) };
        for node in nodes {
            let found: Option<usize> = reader.choice(node, "part", &names);
            outfit = found.map_or(outfit, |index| outfit.with(slot, names[index].0));
        }
    }
    outfit
}

/// The value of a `parts` field that gives these.
pub fn parts_text(outfit: Outfit) -> String {
    let mut fields = Vec::new();
    for &slot in Slot::VARIANTS {
        let (id, names) =
            (slot.id(), Vec::from_iter(outfit.parts(slot).map(|it| it.name)).join(", "));
        if !names.is_empty() {
            fields.push(if slot == Slot::Badges {
                format!("{id}: [{names}]")
            } else {
                format!("{id}: {names}")
            });
        }
    }
    format!("({})", fields.join(", "))
}
