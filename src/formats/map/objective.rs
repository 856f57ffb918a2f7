//! An objective, as a side has it at first or a trigger gives it.

use std::collections::BTreeSet;

use super::board::read_footing;
use super::units::{MOST_UNITS, UnitReader};
use crate::board::Board;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::grid::Face;
use crate::model::Objective;

#[derive(Clone, Copy)]
enum Word {
    Rout,
    Hold,
    Reach,
    Escort,
    Survive,
    Enclose,
    Defeat,
    Protect,
}

const OBJECTIVES: [(&str, (Word, &[&str])); 8] = [
    ("Rout", (Word::Rout, &[])),
    ("Hold", (Word::Hold, &["points"])),
    ("Reach", (Word::Reach, &["faces", "units"])),
    ("Escort", (Word::Escort, &["faces"])),
    ("Survive", (Word::Survive, &[])),
    ("Enclose", (Word::Enclose, &["points"])),
    ("Defeat", (Word::Defeat, &["unit"])),
    ("Protect", (Word::Protect, &["unit"])),
];

pub fn read_objective<'a>(
    reader: &mut Reader<'a>,
    node: Node<'a>,
    units: &mut UnitReader<'a, '_>,
) -> Option<Objective> {
    let (word, valid) = reader.leading_choice(node, "objective", &OBJECTIVES)?;
    let fields = match word {
        Word::Defeat | Word::Protect => reader.arguments(node, valid)?,
        _ => reader.fields_after_word(node, valid)?,
    };
    let board = units.board;
    let points = |reader: &mut Reader<'a>| {
        let points = reader.require(&fields, "points")?;
        reader.number(points, "points", 1..=9999)
    };
    let mut unit = |reader: &mut Reader<'a>| {
        let name = reader.require(&fields, "unit")?;
        units.mention(reader, name)
    };
    Some(match word {
        Word::Rout => Objective::Rout,
        Word::Survive => Objective::Survive,
        Word::Escort => Objective::Escort { faces: read_faces(reader, &fields, board, "goal")? },
        Word::Reach => {
            let units = reader.number_or(&fields, "units", 1..=MOST_UNITS as u16, 1);
            Objective::Reach { faces: read_faces(reader, &fields, board, "goal")?, units }
        }
        Word::Enclose => Objective::Enclose { points: points(reader)? },
        Word::Hold => Objective::Hold { points: points(reader)? },
        Word::Defeat => Objective::Defeat(unit(reader)?),
        Word::Protect => Objective::Protect(unit(reader)?),
    })
}

/// The field `faces`, in order and with none twice.
pub fn read_faces<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    board: &Board,
    what: &str,
) -> Option<Vec<Face>> {
    let list = reader.require(fields, "faces")?;
    let items = reader.items(Some(list));
    let faces = Vec::from_iter(items.iter().map(|&item| read_footing(reader, item, board, what)));
    let faces: BTreeSet<Face> = faces.into_iter().collect::<Option<_>>()?;
    if faces.is_empty() {
        reader.flaw(list, None, format!("the {what} needs at least one hex"));
    }
    Some(Vec::from_iter(faces))
}
