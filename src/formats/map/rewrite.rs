//! Writes a changed map over its old text, touching only what differs.

use std::mem::discriminant;

use super::board::{read_footing, read_row};
use super::draft;
use super::draft::{Draft, DraftSide, DraftUnit, Layer};
use super::ground::{Ground, List};
use super::habits::Habits;
use super::props::read_prop_entry;
use super::read::{fields_beside, map_fields};
use super::sides::{SIDE_FIELDS, USUAL_NAMES};
use super::units::UNIT_FIELDS;
use crate::board::Board;
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::splices::Splices;
use crate::formats::ron::write;
use crate::formats::source::Source;
use crate::grid::{Face, Part};
use crate::model::{Kind, Objective, Props};
use crate::sorting::Sorting;

/// An item of a list, its place, and the word for what it puts there.
type Listed<'a> = (Node<'a>, Part, Option<&'static str>);

struct Rewriter<'a> {
    old: &'a str,
    habits: &'a Habits,
    ground: &'a Ground,
    reader: Reader<'a>,
    patch: Patch<'a>,
    map: Fields<'a>,
    /// Top-level fields to replace or add.
    changes: Vec<(&'static str, String)>,
    /// Top-level fields that this edit has left with nothing to say.
    emptied: Vec<&'static str>,
}

impl Draft {
    /// The text of `old` changed to say what this draft says, with its comments, its layout and
    /// every field that a draft does not hold kept. `was` is what `old` says, at the same size.
    pub fn written_over(&self, old: &Source, was: &Draft) -> Option<String> {
        self.written_with(&Habits::default(), old, was)
    }

    /// The same, in the ways of the text that `old` began as.
    pub fn written_with(&self, habits: &Habits, old: &Source, was: &Draft) -> Option<String> {
        let mut reader = Reader::new(old);
        let ground = map_fields(&mut reader).and_then(|map| Ground::read(&mut reader, &map))?;
        Some(self.splices(habits, old, &ground, was)?.applied_to(&old.text))
    }

    /// The same, as the changes to a text whose ground is known.
    pub fn splices(
        &self,
        habits: &Habits,
        old: &Source,
        ground: &Ground,
        was: &Draft,
    ) -> Option<Splices> {
        if ground.board.extent() != self.board.extent() {
            return None;
        }
        let mut rewriter = Rewriter::new(old, habits, ground)?;
        if self.name != was.name {
            rewriter.changes.push(("name", write::text(&self.name)));
        }
        if self.briefing != was.briefing {
            rewriter.changes.push(("briefing", write::text(&self.briefing)));
        }
        if self.turn_limit != was.turn_limit {
            rewriter.changes.push(("turn_limit", self.turn_limit.to_string()));
        }
        if self.landscape != was.landscape {
            rewriter.changes.push(("landscape", self.landscape.id().to_owned()));
        }
        let mut changed = Vec::from_iter(ground.board.differences(&self.board));
        if !changed.is_empty() {
            changed.order_by(Ord::cmp);
            for layer in Layer::ALL {
                rewriter.symbols(layer, &self.board, &changed);
            }
            rewriter.features(&self.board, &changed);
        }
        // A prop goes with what it dressed.
        let props = self.props.surviving(&was.board, &self.board);
        if props != was.props {
            rewriter.props(&was.props, &props, &self.board);
        }
        if self.sides != was.sides {
            rewriter.sides(&was.sides, self)?;
        }
        Some(rewriter.finish())
    }
}

/// Whether somebody has written a comment in it. A row's number is none.
fn has_comments(text: &str) -> bool {
    let is_row_number =
        |comment: &str| comment.trim().strip_prefix("y=").is_some_and(|y| y.parse::<u16>().is_ok());
    let mut comments = text.lines().filter_map(|line| line.split_once("//"));
    text.contains("/*") || comments.any(|(_, comment)| !is_row_number(comment))
}

impl<'a> Rewriter<'a> {
    fn new(old: &'a Source, habits: &'a Habits, ground: &'a Ground) -> Option<Self> {
        let (mut reader, mut patch) = (Reader::new(old), Patch::new(&old.text));
        let map = fields_beside(&mut reader, ground)?;
        patch.skips.clone_from(&reader.skips);
        let (changes, emptied) = Default::default();
        Some(Self { old: &old.text, habits, ground, reader, patch, map, changes, emptied })
    }

    fn finish(mut self) -> Splices {
        if self.changes.is_empty() {
            for field in self.emptied {
                let value = self.map.get(field);
                if value.is_some_and(|it| !has_comments(&self.old[self.patch.span(it)])) {
                    self.patch.remove_last_field(&self.map, field);
                }
            }
        }
        self.patch.set_fields(&self.map, &self.changes);
        self.patch.into_splices()
    }

    fn symbols(&mut self, layer: Layer, board: &Board, changed: &[Part]) {
        let list = if layer == Layer::Terrain { List::Terrain } else { List::Heights };
        let (rows, mut is_needed) = (self.ground.items(list), layer.is_needed(board));
        if rows.is_empty() && is_needed {
            self.changes.push((layer.field(), layer.rows(board)));
        }
        // A layer that may go is read whole, since a height under a gap would keep it.
        let mut is_touched = vec![!is_needed; usize::from(board.extent().height)];
        for part in changed {
            if let Part::Face(face) = part {
                is_touched[face.y as usize] = true;
            }
        }
        let mut has_changed = false;
        for (item, y) in rows.iter().rev().zip(0..).filter(|it| is_touched[it.1 as usize]) {
            let node = Node(&self.old[item.span()]);
            let Some(row) = read_row(&mut self.reader, node) else { continue };
            let (mut symbols, mut is_rewritten) = (Vec::new(), false);
            for (&(written, node), x) in row.symbols.iter().zip(0..) {
                let face = Face::new(x, y);
                let symbol = self.habits.spelling(face, layer.symbol(board, face));
                let is_unseen = layer == Layer::Heights && !board.has(face);
                is_needed |= is_unseen && written != '0';
                if is_unseen || written.eq_ignore_ascii_case(&symbol) {
                    symbols.push(written.to_string());
                    continue;
                }
                symbols.push(symbol.to_string());
                has_changed = true;
                // A row with escapes in it has no place for each symbol.
                is_rewritten = node.0.len() > written.len_utf8();
                if !is_rewritten {
                    let start = self.patch.offset(node.0);
                    self.patch.splice(start..start + node.0.len(), symbol);
                }
            }
            if is_rewritten {
                self.patch.replace(row.node, &write::text(&symbols.join(" ")));
            }
        }
        if has_changed && !is_needed {
            self.emptied.push(layer.field());
        }
    }

    fn features(&mut self, board: &Board, changed: &[Part]) {
        let word = |board: &Board, part: Part| match part {
            Part::Edge(edge) => board.edge(edge).map(Kind::id),
            Part::Vertex(vertex) => board.vertex(vertex).map(Kind::id),
            Part::Face(_) => None,
        };
        let (ground, old) = (self.ground, self.old);
        for list in [List::Edges, List::Vertices] {
            let own = changed.iter().copied().filter(|part| match part {
                Part::Edge(_) => list == List::Edges,
                Part::Vertex(_) => list == List::Vertices,
                Part::Face(_) => false,
            });
            if own.clone().next().is_none() {
                continue;
            }
            let added = Vec::from_iter(own.filter(|&part| word(&ground.board, part).is_none()));
            let listed = &mut ground.items(list).iter().filter_map(|item| {
                Some((Node(&old[item.span()]), item.part?, word(&ground.board, item.part?)))
            });
            self.feature_list(list.field(), listed, &added, &|part| word(board, part));
        }
    }

    fn props(&mut self, old: &Props, new: &Props, board: &Board) {
        let mut listed = Vec::new();
        for item in self.reader.items(self.map.get("props")) {
            let entry = read_prop_entry(&mut self.reader, item, board);
            listed.extend(entry.map(|(_, (at, prop))| (item, at, Some(prop.id()))));
        }
        let added = Vec::from_iter(new.iter().map(|it| it.0).filter(|&at| old.get(at).is_none()));
        self.feature_list("props", &mut listed.into_iter(), &added, &|at| {
            new.get(at).map(Kind::id)
        });
    }

    fn feature_list(
        &mut self,
        field: &'static str,
        listed: &mut dyn Iterator<Item = Listed<'a>>,
        added: &[Part],
        wanted: &dyn Fn(Part) -> Option<&'static str>,
    ) {
        let (mut last, mut removed) = (None, Vec::new());
        for (item, part, written) in listed {
            let Some(kind) = wanted(part) else {
                removed.push(item);
                continue;
            };
            last = Some(item);
            if Some(kind) != written
                && let Some(fields) = self.reader.fields(item, &["at", "kind"])
            {
                self.patch.set_fields(&fields, &[("kind", kind.to_owned())]);
            }
        }
        let added = added.iter().filter_map(|&part| Some(draft::feature(part, wanted(part)?)));
        self.edit_list(field, last, &removed, &added.collect::<Vec<_>>());
    }

    fn edit_list(
        &mut self,
        field: &'static str,
        last_kept: Option<Node<'a>>,
        removed: &[Node<'a>],
        added: &[String],
    ) {
        let is_emptied = last_kept.is_none() && added.is_empty() && !removed.is_empty();
        let as_it_was = self.habits.empty_list(field);
        match (self.map.get(field), as_it_was.filter(|_| is_emptied)) {
            (Some(list), Some(empty)) if !has_comments(&self.old[self.patch.span(list)]) => {
                self.patch.splice(self.patch.span(list), empty);
            }
            (Some(list), _) => self.patch.edit_list(list, last_kept, removed, added),
            (None, _) if added.is_empty() => {}
            (None, _) => self.changes.push((field, write::block('[', added, ']'))),
        }
        if is_emptied && as_it_was.is_none() {
            self.emptied.push(field);
        }
    }

    fn sides(&mut self, was: &[DraftSide], Draft { sides: now, board, .. }: &Draft) -> Option<()> {
        let (mut kept, mut last, mut removed) = (0, None, Vec::new());
        for (item, old) in self.reader.items(self.map.get("sides")).into_iter().zip(was) {
            // With fewer sides than before, the names say which went.
            match now.get(kept).filter(|new| now.len() >= was.len() || new.name == old.name) {
                Some(new) => {
                    self.side(item, USUAL_NAMES[kept], board, old, new)?;
                    (kept, last) = (kept + 1, Some(item));
                }
                None => removed.push(item),
            }
        }
        let added: Vec<String> = now[kept..].iter().map(DraftSide::to_ron).collect();
        self.edit_list("sides", last, &removed, &added);
        Some(())
    }

    /// Changes the hexes and the count of a Reach or an Escort where they are written.
    fn goal(
        &mut self,
        node: Node<'a>,
        board: &Board,
        old: &Objective,
        new: &Objective,
    ) -> Option<()> {
        let fields = self.reader.fields_after_word(node, &["faces", "units"])?;
        let (list, mut last, mut removed) = (fields.get("faces")?, None, Vec::new());
        for item in self.reader.items(Some(list)) {
            let face = read_footing(&mut self.reader, item, board, "goal")?;
            if new.goal().contains(&face) {
                last = Some(item);
            } else {
                removed.push(item);
            }
        }
        let added = new.goal().iter().filter(|face| !old.goal().contains(face));
        let added: Vec<String> = added.map(draft::place).collect();
        if &self.old[self.patch.span(list)] == "[]" {
            // Places are short enough to share a line.
            self.patch.replace(list, &format!("[{}]", added.join(", ")));
        } else {
            self.patch.edit_list(list, last, &removed, &added);
        }
        if let (Objective::Reach { units: before, .. }, Objective::Reach { units, .. }) = (old, new)
            && units != before
        {
            self.patch.set_fields(&fields, &[("units", units.to_string())]);
        }
        Some(())
    }

    fn unit(&mut self, item: Node<'a>, old: &DraftUnit, new: &DraftUnit) -> Option<()> {
        let fields = self.reader.fields(item, UNIT_FIELDS)?;
        let pairs = new.fields().into_iter().zip(old.fields());
        let changed = Vec::from_iter(pairs.filter(|(new, old)| new != old).map(|(new, _)| new));
        self.patch.change_fields(&fields, &changed);
        Some(())
    }

    fn side(
        &mut self,
        item: Node<'a>,
        usual: &str,
        board: &Board,
        old: &DraftSide,
        new: &DraftSide,
    ) -> Option<()> {
        let fields = self.reader.fields(item, SIDE_FIELDS)?;
        let mut changes = Vec::new();
        if new.name != fields.get("name").map_or(usual, |_| &old.name) {
            changes.push(("name", write::text(&new.name)));
        }
        if new.objective != old.objective {
            if discriminant(&new.objective) == discriminant(&old.objective) && new.takes_goal() {
                self.goal(fields.get("objective")?, board, &old.objective, &new.objective)?;
            } else {
                changes.push(("objective", draft::objective(&new.objective)));
            }
        }
        let mut changes = Vec::from_iter(changes.into_iter().map(|(name, it)| (name, Some(it))));
        if new.team != old.team {
            changes.push(("team", new.team.map(|team| team.to_string())));
        }
        self.patch.change_fields(&fields, &changes);

        let list = fields.get("units")?;
        let (mut kept, mut last, mut removed) = (0, None, Vec::new());
        // With fewer units than before, their places say which went.
        let has_lost_some = new.units.len() < old.units.len();
        for (item, old) in self.reader.items(Some(list)).into_iter().zip(&old.units) {
            let Some(new) = new.units.get(kept).filter(|new| !has_lost_some || new.at == old.at)
            else {
                removed.push(item);
                continue;
            };
            if new != old {
                self.unit(item, old, new)?;
            }
            (kept, last) = (kept + 1, Some(item));
        }
        let added: Vec<String> = new.units[kept..].iter().map(DraftUnit::to_ron).collect();
        let spans = Vec::from_iter(removed.iter().map(|&item| self.patch.span(item)));
        if !(added.is_empty() && self.patch.close_up(list, &spans)) {
            self.patch.edit_list(list, last, &removed, &added);
        }
        Some(())
    }
}
