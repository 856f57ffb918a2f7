//! A map file's prompts.

use super::board::{read_footing, read_place};
use super::signs::{ListedSign, read_sign};
use super::units::UnitReader;
use crate::board::Board;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::grid::{CORNER_NAMES, Part, SIDE_NAMES};
use crate::model::{AbilityKind, Kind, Prompt, PromptButton};

const MOST_PROMPTS: usize = 100;
const LONGEST_PROMPT: usize = 240;
pub const MARK_FIELDS: [&str; 3] = ["faces", "edges", "vertices"];
pub const PROMPT_FIELDS: [&str; 8] =
    ["say", "when", "until", "touch", "button", "faces", "edges", "vertices"];

/// The buttons that are not abilities.
pub const BUTTONS: [(&str, PromptButton); 8] = [
    ("Attack", PromptButton::Attack),
    ("Door", PromptButton::Door),
    ("Claim", PromptButton::Claim),
    ("EndTurn", PromptButton::EndTurn),
    ("Undo", PromptButton::Undo),
    ("View", PromptButton::View),
    ("Ruler", PromptButton::Ruler),
    ("Threats", PromptButton::Threats),
];

/// Gives the prompts, and all the signs that they wait for.
pub fn read_prompts<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    units: &mut UnitReader<'a, '_>,
) -> (Vec<Prompt>, Vec<ListedSign<'a>>) {
    let (items, mut signs) = (reader.items_up_to(list, MOST_PROMPTS, "prompts"), Vec::new());
    let prompts = items.into_iter().filter_map(|it| read_prompt(reader, it, units, &mut signs));
    (prompts.collect(), signs)
}

fn read_prompt<'a>(
    reader: &mut Reader<'a>,
    item: Node<'a>,
    units: &mut UnitReader<'a, '_>,
    signs: &mut Vec<ListedSign<'a>>,
) -> Option<Prompt> {
    let fields = reader.named_fields(item, "Prompt", &PROMPT_FIELDS)?;
    let [say, touch] = [reader.require(&fields, "say"), fields.get("touch")]
        .map(|node| reader.short_text(node?, LONGEST_PROMPT));
    let [when, until] = ["when", "until"].map(|name| {
        signs.push(read_sign(reader, fields.get(name)?, units)?);
        signs.last().map(|listed| listed.sign.clone())
    });
    let abilities = Vec::from_iter(
        AbilityKind::ids().into_iter().map(|(id, kind)| (id, PromptButton::Ability(kind))),
    );
    let buttons = [&BUTTONS[..], &abilities].concat();
    let button = fields.get("button").and_then(|node| reader.choice(node, "button", &buttons));
    let marks = read_marks(reader, &fields, units.board);
    Some(Prompt { say: say?, touch, when, until, button, marks })
}

fn read_marks<'a>(reader: &mut Reader<'a>, fields: &Fields<'a>, board: &Board) -> Vec<Part> {
    let mut marks = Vec::new();
    for field in MARK_FIELDS {
        for node in reader.items_up_to(fields.get(field), 50, field) {
            let part = read_mark(reader, node, field, board);
            match part {
                Some(part) if part.faces().iter().all(|&it| !board.extent().contains(it)) => {
                    reader.error(node, format!("the mark at ({part}) is off the board"));
                }
                _ => marks.extend(part),
            }
        }
    }
    marks
}

/// An item of one of the `MARK_FIELDS`.
pub fn read_mark<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    field: &str,
    board: &Board,
) -> Option<Part> {
    match field {
        "faces" => read_footing(reader, node, board, "mark").map(Part::Face),
        "edges" => read_place(reader, node, ("side", &SIDE_NAMES))
            .map(|(face, side)| Part::Edge(face.borders()[side])),
        _ => read_place(reader, node, ("corner", &CORNER_NAMES))
            .map(|(face, corner)| Part::Vertex(face.corners()[corner])),
    }
}
