//! Battle for Wesnoth's `.map`: rows of comma-separated terrain codes, inside a border.

use std::collections::{BTreeMap, BTreeSet};

use super::plot::{Cell, Plot, too_large};
use crate::board::Terrain;
use crate::formats::{Diagnostic, Severity, Source, WIDEST};
use crate::grid::Face;

const HILL: u8 = 1;
const MOUNTAIN: u8 = 2;

/// Each code that was guessed at, under what it was taken for.
type Guessed<'a> = BTreeMap<&'static str, BTreeSet<&'a str>>;

pub fn read(source: &Source, guesses: &mut Vec<String>) -> Result<Plot, String> {
    let fault = |slice: &str, cause: &str| {
        let start = slice.as_ptr().addr() - source.text.as_ptr().addr();
        let span = start..start + slice.len();
        Diagnostic::new(Severity::Error, &source.name, &source.text, span, cause).to_string()
    };
    let lines = || source.text.lines().map(str::trim).filter(|line| !line.is_empty());
    let setting = |line: &'_ str| {
        line.split_once('=').map(|(key, it)| (key.trim() == "border_size", it.trim() == "0"))
    };
    let border = usize::from(!lines().any(|line| setting(line) == Some((true, true))));
    let most = WIDEST + 2;
    let rows = lines().filter(|line| setting(line).is_none()).take(most + 1);
    let rows: Vec<Vec<&str>> = rows
        .map(|line| line.trim_end_matches(',').split(',').map(str::trim).take(most + 1).collect())
        .collect();
    let width = rows.first().map_or(0, Vec::len);
    if rows.len().max(width) > most {
        return Err(fault(rows[0][0], &too_large()));
    } else if rows.len().min(width) <= 2 * border {
        let cause =
            "expected a Tiled map, or a Wesnoth map of at least 3×3 codes with commas between";
        return Err(fault(&source.text[..0], cause));
    }
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let cause = format!("this row has {} cells, but the first has {width}", row.len());
        return Err(fault(row[0], &cause));
    }
    let (mut plot, mut guessed, mut starts) = (Plot::default(), Guessed::new(), Vec::new());
    for (y, row) in rows.iter().enumerate().take(rows.len() - border).skip(border) {
        for (x, &text) in row.iter().enumerate().take(width - border).skip(border) {
            let (x, y) = ((x - border) as i32, (y - border) as i32);
            let face = Face::in_column(x, -2 * y - x % 2);
            let mut words = text.split_whitespace().rev();
            let code = words.next().filter(|code| is_code(code));
            let code =
                code.ok_or_else(|| fault(text, "expected a terrain code, such as Gg or Hh^Fp"))?;
            starts.extend(words.filter_map(|label| label.parse::<u32>().ok()).map(|it| (it, face)));
            if let Some(cell) = cell(code, &mut guessed) {
                plot.cells.insert(face, cell);
            }
        }
    }
    heap_up(&mut plot);
    starts.sort();
    guesses.extend(guessed.into_iter().map(|(meaning, codes)| {
        let (more, codes) = (if codes.len() > 12 { " …" } else { "" }, Vec::from_iter(codes));
        format!("Taken for {meaning}: {}{more}", codes[..codes.len().min(12)].join(" "))
    }));
    Ok(Plot { starts: starts.into_iter().map(|it| it.1).collect(), needs_stairs: true, ..plot })
}

fn is_code(code: &str) -> bool {
    let is_layer =
        |it: &str| (1..=4).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_graphic());
    code.split('^').all(is_layer)
        && code.split('^').count() <= 2
        && !code.starts_with(char::is_numeric)
}

fn cell<'a>(code: &'a str, guessed: &mut Guessed<'a>) -> Option<Cell> {
    let (base, overlay) = code.split_once('^').unwrap_or((code, ""));
    let mut guess =
        |meaning: &'static str, code: &'a str| guessed.entry(meaning).or_default().insert(code);
    let (mut terrain, mut height) = match base.as_bytes() {
        b"_off" => return None,
        [b'H', ..] | [b'U' | b'T', b'h', ..] => (Terrain::Open, HILL),
        [b'M', ..] => (Terrain::Open, MOUNTAIN),
        [b'A' | b'D' | b'G' | b'U', ..] => (Terrain::Open, 0),
        [b'C' | b'I' | b'R', ..] => (Terrain::Road, 0),
        [b'K', ..] => (Terrain::Road, HILL),
        [b'S', ..] => (Terrain::Marsh, 0),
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
    let (written, mut gate) = (&code[base.len()..], None);
    match overlay.as_bytes() {
        [] | [b'E' | b'G' | b'I' | b'_', ..] => {}
        [b'B' | b'V', ..] => {
            (terrain, height) = (Terrain::Road, if overlay.starts_with('B') { 0 } else { height })
        }
        [b'F', ..] | [b'T' | b'U', b'f', ..] if terrain != Terrain::Rock => {
            terrain = Terrain::Forest
        }
        [b'P', ..] => gate = Some(overlay.ends_with('o')),
        [b'X', ..] => terrain = Terrain::Rock,
        // `^Qh…` marks a bluff or a gulch, which can be walked on.
        [b'Q', second, ..] if *second != b'h' => (terrain, height) = (Terrain::DeepWater, 0),
        _ => _ = guess("decoration", written),
    }
    Some(Cell { terrain, height, gate })
}

/// Wesnoth has one kind of hill and one of mountain. The heart of a range gets one level more.
fn heap_up(plot: &mut Plot) {
    let is_heart = |face: Face, cell: &Cell| {
        let is_as_high =
            |next: &Face| plot.cells.get(next).is_none_or(|it| it.height >= cell.height);
        cell.height > 0 && face.neighbors().iter().all(is_as_high)
    };
    let hearts: BTreeSet<Face> =
        plot.cells.iter().filter(|(face, cell)| is_heart(**face, cell)).map(|it| *it.0).collect();
    for (face, cell) in &mut plot.cells {
        cell.height += u8::from(hearts.contains(face));
    }
}
