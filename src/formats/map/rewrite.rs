//! Writes a changed map over its old text, touching only what differs.

use std::collections::BTreeMap;

use super::board::{read_edge_entry, read_rows, read_vertex_entry};
use super::draft;
use super::draft::{Draft, DraftSide, DraftUnit, Layer};
use super::read::{map_fields, places_in};
use super::sides::{SIDE_FIELDS, UNIT_FIELDS, USUAL_NAMES};
use crate::board::Board;
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::write;
use crate::formats::source::Source;
use crate::grid::{Face, Part};

struct Rewriter<'a> {
    reader: Reader<'a>,
    patch: Patch<'a>,
    map: Fields<'a>,
    /// Top-level fields to replace or add.
    changes: Vec<(&'static str, String)>,
}

impl Draft {
    /// The text of `old` changed to say what this draft says, with its comments, its layout and
    /// every field that a draft does not hold kept. `was` is what `old` says, at the same size.
    pub fn written_over(&self, old: &Source, was: &Draft) -> Option<String> {
        if was.board.extent() != self.board.extent() {
            return None;
        }
        let mut rewriter = Rewriter::new(old)?;
        if self.name != was.name {
            rewriter.changes.push(("name", write::text(&self.name)));
        }
        if self.briefing != was.briefing {
            rewriter.changes.push(("briefing", write::text(&self.briefing)));
        }
        if self.turn_limit != was.turn_limit {
            rewriter.changes.push(("turn_limit", self.turn_limit.to_string()));
        }
        if self.board != was.board {
            for layer in Layer::ALL {
                rewriter.symbols(layer, &self.board);
            }
            rewriter.features(&self.board);
        }
        if self.sides != was.sides {
            rewriter.sides(&was.sides, &self.sides)?;
        }
        Some(rewriter.finish())
    }
}

/// The text of `old` with the terrain and heights of `board`, which is of another size. Every
/// place that the file names is `moved`, and its rows are renumbered by `rows_gained_south`.
pub fn reframed(
    old: &Source,
    board: &Board,
    moved: impl Fn(Face) -> Face,
    rows_gained_south: i32,
) -> Option<String> {
    let mut rewriter = Rewriter::new(old)?;
    for (face, [x, y]) in places_in(old) {
        let to = moved(face);
        for (node, from, to) in [(x, face.x, to.x), (y, face.y, to.y)] {
            if from != to {
                rewriter.patch.replace(node, &to.to_string());
            }
        }
    }
    for layer in Layer::ALL {
        rewriter.whole_rows(layer, board, rows_gained_south);
    }
    Some(rewriter.finish())
}

impl<'a> Rewriter<'a> {
    fn new(old: &'a Source) -> Option<Self> {
        let mut reader = Reader::new(old);
        let map = map_fields(&mut reader)?;
        Some(Self { reader, patch: Patch::new(&old.text), map, changes: Vec::new() })
    }

    fn finish(mut self) -> String {
        self.patch.set_fields(&self.map, &self.changes);
        self.patch.finish()
    }

    fn symbols(&mut self, layer: Layer, board: &Board) {
        let list = self.map.get(layer.field());
        let rows = list.and_then(|list| read_rows(&mut self.reader, list)).unwrap_or_default();
        if rows.is_empty() && layer.is_needed(board) {
            self.changes.push((layer.field(), layer.rows(board)));
        }
        for (row, y) in rows.iter().rev().zip(0..) {
            for (&(written, node), x) in row.symbols.iter().zip(0..) {
                let face = Face::new(x, y);
                let symbol = layer.symbol(board, face);
                let is_unseen = layer == Layer::Heights && !board.has(face);
                if is_unseen || written.eq_ignore_ascii_case(&symbol) {
                    continue;
                }
                // A row with escapes in it has no place for each symbol.
                if node.0.len() > written.len_utf8() {
                    self.patch.replace(row.node, &layer.row(board, y));
                    break;
                }
                let start = self.patch.offset(node.0);
                self.patch.splice(start..start + node.0.len(), symbol);
            }
        }
    }

    fn whole_rows(&mut self, layer: Layer, board: &Board, rows_gained_south: i32) -> Option<()> {
        let list = self.map.get(layer.field())?;
        let rows = read_rows(&mut self.reader, list)?;
        let (north, south) = (rows.first()?.node, rows.last()?.node);
        let height = i32::from(board.extent().height);
        for (row, y) in rows.iter().rev().zip(rows_gained_south..) {
            let mark = self.row_mark(row.node);
            if (0..height).contains(&y) {
                self.patch.replace(row.node, &layer.row(board, y));
                if let Some(mark) = mark {
                    self.patch.splice(mark, format!("// y={y}"));
                }
                continue;
            }
            let start = self.patch.span(row.node).start;
            let line = self.patch.line(start);
            match mark {
                Some(mark) if self.patch.begins_line(start) && mark.end + 1 == line.end => {
                    self.patch.splice(line, "");
                }
                _ => self.patch.remove(row.node),
            }
        }
        let top = self.patch.span(north).start;
        let margin = self.patch.margin(top);
        let line = |y: i32| format!("{}, // y={y}\n{margin}", layer.row(board, y));
        let above = (rows_gained_south + rows.len() as i32..height).rev();
        self.patch.splice(top..top, above.map(line).collect::<String>());
        if rows_gained_south > 0 {
            let past_comma = self.patch.comma_after(south);
            let end = self.patch.span(south).end;
            self.patch.splice(end..end, if past_comma.is_some() { "" } else { "," });
            let close = self.patch.span(list).end - 1;
            let mut below: String = (0..rows_gained_south).rev().map(line).collect();
            let mut at = close;
            if self.patch.begins_line(close) {
                at = self.patch.line(close).start;
                below = format!("{margin}{}\n", below.trim_end());
            }
            self.patch.splice(at..at, below);
        }
        Some(())
    }

    /// Where `// y=N` stands after a row.
    fn row_mark(&self, row: Node<'_>) -> Option<std::ops::Range<usize>> {
        let rest = &self.reader.text_after(self.patch.span(row).end);
        let comment = rest.trim_start_matches([',', ' ', '\t']);
        let number = comment.strip_prefix("//")?.trim_start_matches(' ').strip_prefix("y=")?;
        let after = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
        Some(self.patch.offset(comment)..self.patch.offset(after))
    }

    fn features(&mut self, board: &Board) {
        let edges = board.edges().map(|(at, kind)| (Part::Edge(at), draft::edge_word(kind)));
        self.feature_list("edges", edges.collect(), |reader, item| {
            let (edge, kind) = read_edge_entry(reader, item)?.1;
            Some((Part::Edge(edge), draft::edge_word(kind)))
        });
        let vertices =
            board.vertices().map(|(at, kind)| (Part::Vertex(at), draft::vertex_word(kind)));
        self.feature_list("vertices", vertices.collect(), |reader, item| {
            let (vertex, kind) = read_vertex_entry(reader, item)?.1;
            Some((Part::Vertex(vertex), draft::vertex_word(kind)))
        });
    }

    fn feature_list(
        &mut self,
        field: &'static str,
        wanted: BTreeMap<Part, &'static str>,
        read: impl Fn(&mut Reader<'a>, Node<'a>) -> Option<(Part, &'static str)>,
    ) {
        let (mut unlisted, mut last) = (wanted.clone(), None);
        for item in self.reader.items(self.map.get(field)) {
            let Some((part, written)) = read(&mut self.reader, item) else { continue };
            let Some(&kind) = wanted.get(&part) else {
                self.patch.remove(item);
                continue;
            };
            unlisted.remove(&part);
            last = Some(item);
            if kind != written
                && let Some(fields) = self.reader.fields(item, &["at", "kind"])
            {
                self.patch.set_fields(&fields, &[("kind", kind.to_owned())]);
            }
        }
        let added = unlisted.into_iter().map(|(part, kind)| draft::feature(part, kind));
        self.extend(field, last, &added.collect::<Vec<_>>());
    }

    fn extend(&mut self, field: &'static str, last: Option<Node<'a>>, added: &[String]) {
        match self.map.get(field) {
            Some(list) => self.patch.append(list, last, added),
            None if added.is_empty() => {}
            None => self.changes.push((field, write::block('[', added, ']'))),
        }
    }

    fn sides(&mut self, was: &[DraftSide], now: &[DraftSide]) -> Option<()> {
        let (mut kept, mut last) = (0, None);
        for (item, old) in self.reader.items(self.map.get("sides")).into_iter().zip(was) {
            // With fewer sides than before, the names say which went.
            match now.get(kept).filter(|new| now.len() >= was.len() || new.name == old.name) {
                Some(new) => {
                    self.side(item, USUAL_NAMES[kept], old, new)?;
                    (kept, last) = (kept + 1, Some(item));
                }
                None => self.patch.remove(item),
            }
        }
        let added: Vec<String> = now[kept..].iter().map(DraftSide::to_ron).collect();
        self.extend("sides", last, &added);
        Some(())
    }

    fn side(
        &mut self,
        item: Node<'a>,
        usual: &str,
        old: &DraftSide,
        new: &DraftSide,
    ) -> Option<()> {
        let fields = self.reader.fields(item, SIDE_FIELDS)?;
        let mut changes = Vec::new();
        if new.name != fields.get("name").map_or(usual, |_| &old.name) {
            changes.push(("name", write::text(&new.name)));
        }
        if new.objective != old.objective {
            changes.push(("objective", draft::objective(&new.objective)));
        }
        self.patch.set_fields(&fields, &changes);

        let list = fields.get("units")?;
        let (mut kept, mut last) = (0, None);
        // With fewer units than before, their places say which went.
        let has_lost_some = new.units.len() < old.units.len();
        for (item, old) in self.reader.items(Some(list)).into_iter().zip(&old.units) {
            let Some(new) = new.units.get(kept).filter(|new| !has_lost_some || new.at == old.at)
            else {
                self.patch.remove(item);
                continue;
            };
            let mut changes = Vec::new();
            if new.class != old.class {
                changes.push(("class", write::word(&new.class)));
            }
            if new.at != old.at {
                changes.push(("at", draft::place(new.at)));
            }
            if new.is_vip != old.is_vip {
                changes.push(("vip", new.is_vip.to_string()));
            }
            if !changes.is_empty() {
                self.patch.set_fields(&self.reader.fields(item, UNIT_FIELDS)?, &changes);
            }
            (kept, last) = (kept + 1, Some(item));
        }
        let added: Vec<String> = new.units[kept..].iter().map(DraftUnit::to_ron).collect();
        self.patch.append(list, last, &added);
        Some(())
    }
}
