//! A map file's prompts.

use super::board::{read_footing, read_place};
use crate::board::Board;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::grid::{CORNER_NAMES, Face, Part, SIDE_NAMES};
use crate::model::{AbilityKind, Figure, Kind, Prompt, PromptButton, Sign};

const MOST_PROMPTS: usize = 100;
const LONGEST_PROMPT: usize = 240;
pub const MARK_FIELDS: [&str; 3] = ["faces", "edges", "vertices"];
pub const PROMPT_FIELDS: [&str; 8] =
    ["say", "when", "until", "touch", "button", "faces", "edges", "vertices"];

/// Each sign's word, a value of its kind, and its fields.
const SIGNS: [(&str, (Sign, &[&str])); 16] = [
    ("Round", (Sign::Round(1), &["number"])),
    ("Selected", (Sign::Selected(None), &["figure"])),
    ("Looked", (Sign::Looked, &[])),
    ("Measured", (Sign::Measured, &[])),
    ("Aimed", (Sign::Aimed, &[])),
    ("Moved", (Sign::Moved, &[])),
    ("Near", (Sign::Near(Face::new(0, 0), 0), &["at", "within"])),
    ("Sighted", (Sign::Sighted, &[])),
    ("Attacked", (Sign::Attacked, &[])),
    ("Hurt", (Sign::Hurt, &[])),
    ("Felled", (Sign::Felled, &[])),
    ("Lost", (Sign::Lost, &[])),
    ("Door", (Sign::Door, &[])),
    ("Claimed", (Sign::Claimed, &[])),
    ("Ready", (Sign::Ready(AbilityKind::Shove), &["ability"])),
    ("Used", (Sign::Used(AbilityKind::Shove), &["ability"])),
];

/// The buttons that are not abilities.
const BUTTONS: [(&str, PromptButton); 8] = [
    ("Attack", PromptButton::Attack),
    ("Door", PromptButton::Door),
    ("Claim", PromptButton::Claim),
    ("EndTurn", PromptButton::EndTurn),
    ("Undo", PromptButton::Undo),
    ("View", PromptButton::View),
    ("Ruler", PromptButton::Ruler),
    ("Threats", PromptButton::Threats),
];

pub fn read_prompts<'a>(
    reader: &mut Reader<'a>,
    list: Option<Node<'a>>,
    board: &Board,
) -> Vec<Prompt> {
    let items = reader.items_up_to(list, MOST_PROMPTS, "prompts");
    items.into_iter().filter_map(|item| read_prompt(reader, item, board)).collect()
}

fn read_prompt<'a>(reader: &mut Reader<'a>, item: Node<'a>, board: &Board) -> Option<Prompt> {
    let fields = reader.named_fields(item, "Prompt", &PROMPT_FIELDS)?;
    let [say, touch] = [reader.require(&fields, "say"), fields.get("touch")]
        .map(|node| reader.short_text(node?, LONGEST_PROMPT));
    let [when, until] = ["when", "until"].map(|name| read_sign(reader, fields.get(name)?, board));
    let abilities = Vec::from_iter(
        AbilityKind::ids().into_iter().map(|(id, kind)| (id, PromptButton::Ability(kind))),
    );
    let buttons = [&BUTTONS[..], &abilities].concat();
    let button = fields.get("button").and_then(|node| reader.choice(node, "button", &buttons));
    let marks = read_marks(reader, &fields, board);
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

fn read_sign<'a>(reader: &mut Reader<'a>, node: Node<'a>, board: &Board) -> Option<Sign> {
    let (sign, valid) = reader.leading_choice(node, "sign", &SIGNS)?;
    let fields = reader.fields_after_word(node, valid)?;
    let ability = |reader: &mut Reader<'a>| {
        let node = reader.require(&fields, "ability")?;
        reader.choice(node, "ability", &AbilityKind::ids())
    };
    Some(match sign {
        Sign::Round(_) => {
            let number = reader.require(&fields, "number")?;
            Sign::Round(reader.number(number, "number", 1..=999)?)
        }
        Sign::Selected(_) => Sign::Selected(
            fields.get("figure").and_then(|node| reader.choice(node, "figure", &Figure::ids())),
        ),
        Sign::Near(..) => {
            let within = reader.number_or(&fields, "within", 0..=20, 0);
            let at = reader.require(&fields, "at")?;
            Sign::Near(read_footing(reader, at, board, "place")?, within)
        }
        Sign::Ready(_) => Sign::Ready(ability(reader)?),
        Sign::Used(_) => Sign::Used(ability(reader)?),
        plain => plain,
    })
}
