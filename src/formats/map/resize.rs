//! Writes a map of another size over its old text.

use std::ops::Range;

use super::board::{Row, read_footing, read_rows};
use super::draft::Layer;
use super::prompts::{MARK_FIELDS, PROMPT_FIELDS, read_mark};
use super::read::{map_fields, places_in};
use super::sides::SIDE_FIELDS;
use super::units::REINFORCEMENT_FIELDS;
use crate::board::Board;
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::{Node, Reader};
use crate::formats::source::Source;
use crate::grid::{Dense, Face, Part};

/// The text of `old` without the reinforcements and the prompts' marks that are at lost parts.
/// A draft holds neither.
pub fn without_lost_places(
    old: &Source,
    board: &Board,
    is_lost: impl Fn(Part) -> bool,
) -> Option<String> {
    let (mut reader, mut patch) = (Reader::new(old), Patch::new(&old.text));
    let map = map_fields(&mut reader)?;
    let mut prune = |list: Option<Node<'_>>, items: Vec<(Node<'_>, Part)>| {
        let last_kept = items.iter().rfind(|&&(_, at)| !is_lost(at)).map(|&(item, _)| item);
        let lost = items.iter().filter(|&&(_, at)| is_lost(at)).map(|&(item, _)| item);
        if let Some(list) = list {
            patch.edit_list(list, last_kept, &Vec::from_iter(lost), &[]);
        }
    };
    for side in reader.items(map.get("sides")) {
        let list = reader.fields(side, SIDE_FIELDS)?.get("reinforcements");
        let mut items = Vec::new();
        for item in reader.items(list) {
            let at = reader.fields(item, REINFORCEMENT_FIELDS)?.get("at")?;
            items.push((item, Part::Face(read_footing(&mut reader, at, board, "unit")?)));
        }
        prune(list, items);
    }
    for prompt in reader.items(map.get("prompts")) {
        let fields = reader.fields(prompt, &PROMPT_FIELDS)?;
        for field in MARK_FIELDS {
            let mut items = Vec::new();
            for item in reader.items(fields.get(field)) {
                items.push((item, read_mark(&mut reader, item, field, board)?));
            }
            prune(fields.get(field), items);
        }
    }
    Some(patch.finish())
}

/// The text of `old`, whose board is `was`, with the terrain and heights of `board`. Every place
/// that the file names is `moved`. Rows come and go at the north, but for `rows_gained_south`.
pub fn resized(
    old: &Source,
    was: &Board,
    board: &Board,
    moved: impl Fn(Face) -> Face,
    rows_gained_south: i32,
) -> Option<String> {
    let (mut reader, mut patch) = (Reader::new(old), Patch::new(&old.text));
    let map = map_fields(&mut reader)?;
    for (face, [x, y]) in places_in(old) {
        let to = moved(face);
        for (node, from, to) in [(x, face.x, to.x), (y, face.y, to.y)] {
            if from != to {
                patch.replace(node, &to.to_string());
            }
        }
    }
    for layer in Layer::ALL {
        let Some(list) = map.get(layer.field()) else { continue };
        let rows = read_rows(&mut reader, list)?;
        // What is still true keeps its spelling: a capital letter, or the height under a gap.
        let mut spellings = Dense::new(board.extent(), None);
        for (row, y) in rows.iter().rev().zip(0..) {
            for (&(written, _), x) in row.symbols.iter().zip(0..) {
                let (from, to) = (Face::new(x, y), moved(Face::new(x, y)));
                if layer.symbol(was, from) == layer.symbol(board, to)
                    && was.has(from) == board.has(to)
                {
                    spellings.set(to, Some(written));
                }
            }
        }
        let mut writer = RowWriter { text: &old.text, patch: &mut patch, layer, board, spellings };
        writer.write(list, &rows, rows_gained_south);
    }
    Some(patch.finish())
}

struct RowWriter<'a, 'p> {
    text: &'a str,
    patch: &'p mut Patch<'a>,
    layer: Layer,
    board: &'p Board,
    spellings: Dense<Face, Option<char>>,
}

/// Where a `// y=N` comment stands, and where the number in it begins.
struct RowNumber {
    comment: Range<usize>,
    digits: usize,
}

impl RowWriter<'_, '_> {
    fn write(&mut self, list: Node<'_>, rows: &[Row<'_>], gained_south: i32) {
        let Some((north, south)) = rows.first().zip(rows.last()) else { return };
        let height = i32::from(self.board.extent().height);
        let top = gained_south + rows.len() as i32 - 1;
        let (mut last_kept, mut removed) = (None, Vec::new());
        for (row, y) in rows.iter().zip((gained_south..=top).rev()) {
            let (span, number) = (self.patch.span(row.node), self.row_number(row));
            if (0..height).contains(&y) {
                self.patch.splice(span, self.row_like(row, y));
                if let Some(number) = number.filter(|_| gained_south != 0) {
                    self.patch.splice(number.digits..number.comment.end, y.to_string());
                }
                last_kept = Some(row.node);
                continue;
            }
            removed.push(row.node);
            let line = self.patch.line(span.start);
            if let Some(number) = number.filter(|it| it.comment.end + 1 == line.end) {
                let is_alone = self.patch.begins_line(span.start);
                self.patch.splice(if is_alone { line } else { number.comment }, "");
            }
        }
        self.patch.edit_list(list, last_kept, &removed, &[]);
        for y in (top + 1..height).rev() {
            self.add_above(north, y);
        }
        for y in (0..gained_south).rev() {
            self.add_below(list, south, y);
        }
    }

    fn add_above(&mut self, north: &Row<'_>, y: i32) {
        let start = self.patch.span(north.node).start;
        let (row, number) = (self.row_like(north, y), self.number_like(north, y));
        let new = if self.patch.begins_line(start) || !number.is_empty() {
            format!("{row},{number}\n{}", self.patch.margin(start))
        } else {
            format!("{row}, ")
        };
        self.patch.splice(start..start, new);
    }

    fn add_below(&mut self, list: Node<'_>, south: &Row<'_>, y: i32) {
        let (span, close) = (self.patch.span(south.node), self.patch.span(list).end - 1);
        let (row, number) = (self.row_like(south, y), self.number_like(south, y));
        if !self.patch.begins_line(close) {
            self.patch.splice(span.end..span.end, format!(", {row}"));
            return;
        }
        let has_comma = self.patch.comma_after(south.node).is_some();
        if !has_comma {
            self.patch.splice(span.end..span.end, ",");
        }
        let (margin, comma) = (self.patch.margin(span.start), if has_comma { "," } else { "" });
        let at = self.patch.line(close).start;
        self.patch.splice(at..at, format!("{margin}{row}{comma}{number}\n"));
    }

    /// Row `y` in its quotes, spaced as `model` is.
    fn row_like(&self, model: &Row<'_>, y: i32) -> String {
        // A row with escapes in it has no place for each symbol.
        if model.symbols.iter().any(|(symbol, node)| node.0.len() != symbol.len_utf8()) {
            return self.layer.row(self.board, y);
        }
        let span = self.patch.span(model.node);
        let start_of = |index: usize| self.patch.offset(model.symbols[index].1.0);
        let end_of = |index: usize| start_of(index) + model.symbols[index].1.0.len();
        let last = model.symbols.len() - 1;
        let mut row = self.text[span.start..start_of(0)].to_owned();
        for x in 0..usize::from(self.board.extent().width) {
            match x.min(last) {
                0 if x == 0 => {}
                0 => row.push(' '),
                index => row += &self.text[end_of(index - 1)..start_of(index)],
            }
            let face = Face::new(x as i32, y);
            row.push(self.spellings.get(face).unwrap_or(self.layer.symbol(self.board, face)));
        }
        row + &self.text[end_of(last)..span.end]
    }

    /// A comment that numbers row `y`, if `model` has one.
    fn number_like(&self, model: &Row<'_>, y: i32) -> String {
        self.row_number(model).map_or(String::new(), |number| {
            format!(" {}{y}", &self.text[number.comment.start..number.digits])
        })
    }

    fn row_number(&self, row: &Row<'_>) -> Option<RowNumber> {
        let comment =
            self.text[self.patch.span(row.node).end..].trim_start_matches([',', ' ', '\t']);
        let digits = comment.strip_prefix("//")?.trim_start_matches(' ').strip_prefix("y=")?;
        let after = digits.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let [start, digits, end] = [comment, digits, after].map(|it| self.patch.offset(it));
        Some(RowNumber { comment: start..end, digits })
    }
}
