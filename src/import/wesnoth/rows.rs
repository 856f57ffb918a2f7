//! The rows of comma-separated terrain codes, inside a border, that a map is made of.

use std::collections::BTreeSet;

use super::codes::{Guessed, cell, is_code};
use super::slips::full_width;
use crate::formats::{Diagnostic, Severity, Source, WIDEST};
use crate::grid::Face;
use crate::import::plot::{Cell, Plot, too_large};

pub struct Rows {
    pub plot: Plot,
    /// Each with its side's number, and in that order.
    pub starts: Vec<(u32, Face)>,
}

/// An error at a slice of the file.
pub fn fault(source: &Source, slice: &str, cause: &str) -> String {
    let start = slice.as_ptr().addr() - source.text.as_ptr().addr();
    let span = start..start + slice.len();
    Diagnostic::new(Severity::Error, &source.name, &source.text, span, cause).to_string()
}

/// From a column and a row inside the border, counted from 0.
pub fn face(column: i32, row: i32) -> Face {
    Face::in_column(column, -2 * row - column.rem_euclid(2))
}

/// `text` is the whole of the file, or the part of a scenario that is its map.
pub fn read(source: &Source, text: &str, guesses: &mut Vec<String>) -> Result<Rows, String> {
    let fault = |slice: &str, cause: &str| fault(source, slice, cause);
    let lines = || text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    let setting = |name: &str| {
        let mut settings = lines().filter_map(|line| line.split_once('='));
        settings.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    let is_mask = source.name.to_lowercase().ends_with(".mask") || setting("usage") == Some("mask");
    let border = usize::from(setting("border_size").map_or(!is_mask, |size| size != "0"));
    let most = WIDEST + 2;
    let rows = lines().filter(|line| !line.contains('=')).take(most + 1);
    if let Some((place, cause)) = rows.clone().find_map(full_width) {
        return Err(fault(place, &cause));
    }
    let rows: Vec<Vec<&str>> = rows
        .map(|line| line.trim_end_matches(',').split(',').map(str::trim).take(most + 1).collect())
        .collect();
    let width = rows.first().map_or(0, Vec::len);
    if rows.len().max(width) > most {
        return Err(fault(rows[0][0], &too_large()));
    } else if rows.len().min(width) <= 2 * border {
        let cause =
            "expected a Tiled map, or a Wesnoth map of at least 3×3 codes with commas between";
        return Err(fault(&text[..0], cause));
    }
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let cause = format!("this row has {} cells, but the first has {width}", row.len());
        return Err(fault(row[0], &cause));
    }
    let (mut plot, mut guessed, mut starts) = (Plot::default(), Guessed::new(), Vec::new());
    for (y, row) in rows.iter().enumerate().take(rows.len() - border).skip(border) {
        for (x, &text) in row.iter().enumerate().take(width - border).skip(border) {
            let face = face((x - border) as i32, (y - border) as i32);
            let mut words = text.split_whitespace().rev();
            let code = words.next().filter(|code| is_code(code));
            let code =
                code.ok_or_else(|| fault(text, "expected a terrain code, such as Gg or Hh^Fp"))?;
            starts.extend(words.filter_map(|label| label.parse::<u32>().ok()).map(|it| (it, face)));
            if let Some(cell) = cell(code, &mut guessed) {
                plot.cells.insert(face, cell);
                plot.votes.add_code(code);
            }
        }
    }
    heap_up(&mut plot);
    starts.sort();
    guesses.extend(guessed.into_iter().map(|(meaning, codes)| {
        let (more, codes) = (if codes.len() > 12 { " …" } else { "" }, Vec::from_iter(codes));
        format!("Taken for {meaning}: {}{more}", codes[..codes.len().min(12)].join(" "))
    }));
    Ok(Rows { plot, starts })
}

/// Wesnoth has one kind of hill and one of mountain. The heart of a range gets one level more.
fn heap_up(plot: &mut Plot) {
    let is_heart = |face: Face, cell: &Cell| {
        let is_as_high =
            |next: &Face| plot.cells.get(next).is_none_or(|it| it.height >= cell.height);
        cell.height > 0 && cell.building.is_none() && face.neighbors().iter().all(is_as_high)
    };
    let hearts: BTreeSet<Face> =
        plot.cells.iter().filter(|(face, cell)| is_heart(**face, cell)).map(|it| *it.0).collect();
    for (face, cell) in &mut plot.cells {
        cell.height += u8::from(hearts.contains(face));
    }
}
