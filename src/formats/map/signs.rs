//! The signs that prompts and triggers wait for.

use super::board::{read_corner, read_edge, read_footing};
use super::classes::read_name;
use super::objective::read_faces;
use super::units::UnitReader;
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::model::{AbilityKind, COMPANY, Figure, Kind, Sign, Who};

/// How many plain signs one `when` may have, and how deep in `All`, `Any` and `Not`.
const MOST_PLAIN: usize = 32;
const DEEPEST: usize = 8;

#[derive(Clone, Copy)]
enum Word {
    Round,
    Entered,
    Near,
    Sighted,
    Hurt,
    Fallen,
    Claimed,
    Broken,
    Flag,
    Used,
    Selected,
    Ready,
    All,
    Any,
    Not,
    Bare(fn() -> Sign),
}

/// Each sign's word and its fields.
const SIGNS: [(&str, (Word, &[&str])); 23] = [
    ("Round", (Word::Round, &["number"])),
    ("Entered", (Word::Entered, &["faces", "side", "unit"])),
    ("Near", (Word::Near, &["at", "within"])),
    ("Sighted", (Word::Sighted, &["unit"])),
    ("Hurt", (Word::Hurt, &["unit", "down_to"])),
    ("Fallen", (Word::Fallen, &["unit"])),
    ("Claimed", (Word::Claimed, &["at", "side"])),
    ("Broken", (Word::Broken, &["at"])),
    ("Flag", (Word::Flag, &["name"])),
    ("All", (Word::All, &["of"])),
    ("Any", (Word::Any, &["of"])),
    ("Not", (Word::Not, &["sign"])),
    ("Moved", (Word::Bare(|| Sign::Moved), &[])),
    ("Attacked", (Word::Bare(|| Sign::Attacked), &[])),
    ("Felled", (Word::Bare(|| Sign::Felled), &[])),
    ("Lost", (Word::Bare(|| Sign::Lost), &[])),
    ("Door", (Word::Bare(|| Sign::Door), &[])),
    ("Used", (Word::Used, &["ability"])),
    ("Selected", (Word::Selected, &["figure"])),
    ("Looked", (Word::Bare(|| Sign::Looked), &[])),
    ("Measured", (Word::Bare(|| Sign::Measured), &[])),
    ("Aimed", (Word::Bare(|| Sign::Aimed), &[])),
    ("Ready", (Word::Ready, &["ability"])),
];

/// A sign, and where it and each of its plain signs are written.
pub struct ListedSign<'a> {
    pub sign: Sign,
    pub node: Node<'a>,
    plain_nodes: Vec<Node<'a>>,
}

impl<'a> ListedSign<'a> {
    pub fn plain_signs(&self) -> impl Iterator<Item = (&Sign, Node<'a>)> {
        self.sign.plain_signs().into_iter().zip(self.plain_nodes.iter().copied())
    }

    /// Refuses the signs that only a prompt can wait for.
    pub fn check_for_trigger(&self, reader: &mut Reader<'a>) {
        for (_, node) in self.plain_signs().filter(|(sign, _)| sign.is_of_the_screen()) {
            let word = quoted(node.split_word().0.0);
            let cause =
                format!("only a prompt can wait for {word}, which is no part of the battle");
            reader.error(node, cause);
        }
    }
}

pub fn read_sign<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    units: &mut UnitReader<'a, '_>,
) -> Option<ListedSign<'a>> {
    let mut signs = SignReader { reader, units, plain_nodes: Vec::new() };
    let sign = signs.read(node, 0)?;
    Some(ListedSign { sign, node, plain_nodes: signs.plain_nodes })
}

struct SignReader<'a, 'm, 'r> {
    reader: &'r mut Reader<'a>,
    units: &'r mut UnitReader<'a, 'm>,
    plain_nodes: Vec<Node<'a>>,
}

impl<'a> SignReader<'a, '_, '_> {
    fn read(&mut self, node: Node<'a>, depth: usize) -> Option<Sign> {
        if depth > DEEPEST {
            return self.reader.fail(node, format!("signs may be nested only {DEEPEST} deep"));
        }
        let (word, valid) = self.reader.leading_choice(node, "sign", &SIGNS)?;
        let fields = self.reader.arguments(node, valid)?;
        if !matches!(word, Word::All | Word::Any | Word::Not) {
            self.plain_nodes.push(node);
        }
        if self.plain_nodes.len() == MOST_PLAIN + 1 {
            let cause = format!("there are more than the limit of {MOST_PLAIN} signs in one");
            return self.reader.fail(node, cause);
        }
        let first = valid.first().copied().unwrap_or_default();
        let needed = |reader: &mut Reader<'a>| reader.require(&fields, first);
        let (reader, board) = (&mut *self.reader, self.units.board);
        let ability = |reader: &mut Reader<'a>| {
            let node = needed(reader)?;
            reader.choice(node, "ability", &AbilityKind::ids())
        };
        Some(match word {
            Word::Bare(sign) => sign(),
            Word::Round => {
                Sign::Round(needed(reader).and_then(|it| reader.number(it, "number", 1..=999))?)
            }
            Word::Entered => {
                let faces = read_faces(reader, &fields, board, "place");
                Sign::Entered { by: self.who(&fields)?, faces: faces? }
            }
            Word::Near => {
                let within = reader.number_or(&fields, "within", 0..=20, 0);
                let at = needed(reader)?;
                Sign::Near(read_footing(reader, at, board, "place")?, within)
            }
            Word::Sighted => Sign::Sighted(self.unit(&fields)),
            Word::Hurt => {
                let down_to =
                    fields.get("down_to").and_then(|it| reader.number(it, "down_to", 0..=99));
                Sign::Hurt { unit: self.unit(&fields), down_to }
            }
            Word::Fallen => Sign::Fallen(needed(reader).and_then(|_| self.unit(&fields))?),
            Word::Claimed => Sign::Claimed {
                at: fields.get("at").and_then(|node| read_corner(reader, node, board)),
                side: fields.get("side").map_or(Some(COMPANY), |it| self.units.side(reader, it))?,
            },
            Word::Broken => {
                Sign::Broken(needed(reader).and_then(|it| read_edge(reader, it, board))?)
            }
            Word::Flag => Sign::Flag(needed(reader).and_then(|it| read_name(reader, it))?),
            Word::Used => Sign::Used(ability(reader)?),
            Word::Ready => Sign::Ready(ability(reader)?),
            Word::Selected => Sign::Selected(
                fields.get("figure").and_then(|node| reader.choice(node, "figure", &Figure::ids())),
            ),
            Word::All => Sign::All(needed(reader).and_then(|list| self.several(list, depth))?),
            Word::Any => Sign::Any(needed(reader).and_then(|list| self.several(list, depth))?),
            Word::Not => {
                Sign::Not(Box::new(needed(reader).and_then(|it| self.read(it, depth + 1))?))
            }
        })
    }

    fn several(&mut self, list: Node<'a>, depth: usize) -> Option<Vec<Sign>> {
        let errors = self.reader.errors();
        let items = self.reader.items(Some(list));
        if items.is_empty() && self.reader.errors() == errors {
            return self.reader.fail(list, "the list needs at least one sign");
        }
        let mut signs = Vec::new();
        for item in items {
            if self.plain_nodes.len() > MOST_PLAIN {
                return None;
            }
            signs.push(self.read(item, depth + 1));
        }
        signs.into_iter().collect()
    }

    fn unit(&mut self, fields: &Fields<'a>) -> Option<String> {
        self.units.mention(self.reader, fields.get("unit")?)
    }

    fn who(&mut self, fields: &Fields<'a>) -> Option<Who> {
        match (fields.get("side"), fields.get("unit")) {
            (Some(_), Some(unit)) => self.reader.fail(unit, "give a `side` or a `unit`, not both"),
            (Some(side), None) => self.units.side(self.reader, side).map(Who::Side),
            (None, Some(_)) => self.unit(fields).map(Who::Unit),
            (None, None) => Some(Who::Side(COMPANY)),
        }
    }
}
