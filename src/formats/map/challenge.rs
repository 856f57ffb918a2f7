//! A map file's challenge.

use crate::formats::ron::reader::{Node, Reader};
use crate::model::{AbilityKind, Challenge, Kind};

/// Each challenge's word, a value of its kind, and its fields, of which the first is its number.
const KINDS: [(&str, (Challenge, &[&str])); 4] = [
    ("Swift", (Challenge::Swift(0), &["rounds"])),
    ("Losses", (Challenge::Losses(0), &["most"])),
    ("Fell", (Challenge::Fell(0, None), &["enemies", "by"])),
    ("Own", (Challenge::Own(0), &["landmarks"])),
];

pub fn read_challenge<'a>(reader: &mut Reader<'a>, node: Node<'a>) -> Option<Challenge> {
    let (kind, valid) = reader.leading_choice(node, "challenge", &KINDS)?;
    let fields = reader.fields_after_word(node, valid)?;
    let by = fields.get("by").and_then(|node| reader.choice(node, "ability", &AbilityKind::ids()));
    if let Some(node) = fields.get("by")
        && by.is_some_and(|kind| !kind.can_fell())
    {
        reader.error(node, "that ability harms nobody");
    }
    let (number, least) = (reader.require(&fields, valid[0])?, kind != Challenge::Losses(0));
    let number = reader.number(number, valid[0], u16::from(least)..=999)?;
    Some(match kind {
        Challenge::Swift(_) => Challenge::Swift(number),
        Challenge::Losses(_) => Challenge::Losses(number),
        Challenge::Fell(..) => Challenge::Fell(number, by),
        Challenge::Own(_) => Challenge::Own(number),
    })
}
