//! What each of Wesnoth's terrain codes is taken for.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::Terrain;
use crate::import::building_kind::Building;
use crate::import::plot::Cell;

const HILL: u8 = 1;
const MOUNTAIN: u8 = 2;

/// Each code that was guessed at, under what it was taken for.
pub type Guessed<'a> = BTreeMap<&'static str, BTreeSet<&'a str>>;

pub fn is_code(code: &str) -> bool {
    let is_layer =
        |it: &str| (1..=4).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_graphic());
    code.split('^').all(is_layer)
        && code.split('^').count() <= 2
        && !code.starts_with(char::is_numeric)
}

/// `None` for a hole.
pub fn cell<'a>(code: &'a str, guessed: &mut Guessed<'a>) -> Option<Cell> {
    let (base, overlay) = code.split_once('^').unwrap_or((code, ""));
    let mut guess =
        |meaning: &'static str, code: &'a str| guessed.entry(meaning).or_default().insert(code);
    let (terrain, height) = match base.as_bytes() {
        b"_off" => return None,
        b"Mv" => (Terrain::Rock, MOUNTAIN),
        [b'H', ..] | [b'U' | b'T', b'h', ..] => (Terrain::Open, HILL),
        [b'M', ..] => (Terrain::Open, MOUNTAIN),
        [b'C' | b'K', b'h', b'w'] | [b'C' | b'K', b'm', ..] => (Terrain::Shallows, 0),
        [b'C' | b'K', b'h', b's'] | [b'S', ..] => (Terrain::Marsh, 0),
        [b'C' | b'I' | b'R', ..] | [b'U', b'r', ..] => (Terrain::Road, 0),
        [b'A' | b'D' | b'G' | b'U', ..] => (Terrain::Open, 0),
        [b'K', ..] => (Terrain::Road, HILL),
        [b'T', ..] => (Terrain::Forest, 0),
        [b'W', b'o', ..] => (Terrain::DeepWater, 0),
        [b'W', ..] => (Terrain::Shallows, 0),
        [b'X', ..] => (Terrain::Rock, 0),
        [b'Q', ..] | b"_s" | b"_f" => {
            guess("deep water, which also can be seen across but not entered", base);
            (Terrain::DeepWater, 0)
        }
        _ => {
            guess("open ground", base);
            (Terrain::Open, 0)
        }
    };
    let mut cell = Cell { terrain, height, building: fort(base), gate: None };
    match overlay.as_bytes() {
        b"Eqf" => (cell.terrain, cell.height) = (Terrain::DeepWater, 0),
        // `^Vov`, `^Cov` and `^Kov` change the rules of a hex, and show nothing.
        [] | [b'E' | b'G' | b'I' | b'_', ..] | [b'V' | b'C' | b'K', b'o', b'v'] => {}
        [b'B', ..] => (cell.terrain, cell.height) = (Terrain::Road, 0),
        // The merfolk's villages lie under water.
        b"Vm" => cell.terrain = Terrain::Shallows,
        [b'V', ..] => (cell.terrain, cell.building) = (Terrain::Road, Some(Building::House)),
        [b'F', ..] | [b'T' | b'U', b'f', ..] if terrain != Terrain::Rock => {
            cell.terrain = Terrain::Forest
        }
        [b'P', ..] => cell.gate = Some(overlay.ends_with('o')),
        [b'X', ..] => cell.terrain = Terrain::Rock,
        // `^Qh…` marks a bluff or a gulch, which can be walked on.
        [b'Q', second, ..] if *second != b'h' => {
            (cell.terrain, cell.height) = (Terrain::DeepWater, 0)
        }
        _ => _ = guess("decoration", &code[base.len()..]),
    }
    Some(cell)
}

fn fort(base: &str) -> Option<Building> {
    Some(match base.strip_prefix(['C', 'K'])?.as_bytes() {
        [_, b'r'] | b"hw" | b"hs" => Building::Ruin,
        [b'e', ..] | b"te" | b"me" => Building::Camp,
        _ => Building::Castle,
    })
}
