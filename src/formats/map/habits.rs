//! How a map's author wrote what an edit can wipe out, so that it can come back the same.

use super::board::read_rows;
use super::read::map_fields;
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::Reader;
use crate::formats::source::Source;
use crate::grid::Face;

#[derive(Default)]
pub struct Habits {
    /// The terrain's symbols, from the south.
    rows: Vec<Vec<char>>,
    prefers_capitals: bool,
    /// The map's lists that were there with nothing in them, as they were written.
    empty_lists: Vec<(&'static str, String)>,
}

impl Habits {
    pub fn of(source: &Source) -> Self {
        let (mut reader, patch) = (Reader::new(source), Patch::new(&source.text));
        let Some(map) = map_fields(&mut reader) else { return Self::default() };
        let written = map.get("terrain").and_then(|list| read_rows(&mut reader, list));
        let south_first = written.iter().flatten().rev();
        let rows: Vec<Vec<char>> =
            south_first.map(|row| row.symbols.iter().map(|it| it.0).collect()).collect();
        let count = |test: fn(&char) -> bool| rows.iter().flatten().filter(|it| test(it)).count();
        let prefers_capitals = count(char::is_ascii_uppercase) > count(char::is_ascii_lowercase);
        let is_empty =
            |text: &str| text.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(']'));
        let empty = map.all().iter().filter(|(_, list)| is_empty(list.0));
        let spelled = empty.map(|&(field, list)| (field, source.text[patch.span(list)].to_owned()));
        Self { rows, prefers_capitals, empty_lists: spelled.collect() }
    }

    /// A terrain's letter in the case that it had on this face, or else that most letters had.
    pub(super) fn spelling(&self, face: Face, symbol: char) -> char {
        let first = self.rows.get(face.y as usize).and_then(|row| row.get(face.x as usize));
        let usual = if self.prefers_capitals { symbol.to_ascii_uppercase() } else { symbol };
        first.copied().filter(|it| it.eq_ignore_ascii_case(&symbol)).unwrap_or(usual)
    }

    pub fn empty_list(&self, field: &str) -> Option<&str> {
        self.empty_lists.iter().find(|it| it.0 == field).map(|it| it.1.as_str())
    }
}
