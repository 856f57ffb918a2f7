//! Changes to an outline's text, each of which leaves the rest of it alone and gives a new outline.

use std::ops::Range;

use super::item::{Item, Path, Value};
use super::outline::Outline;
use super::shape::{Need, Shape};
use crate::formats::ron::patch::Patch;
use crate::formats::ron::reader::Node;
use crate::formats::ron::syntax::{parse_entries, parse_tuple, skip_comments, trimmed};
use crate::formats::ron::write;
use crate::sorting::Sorting;

impl Outline {
    fn patched(&self, change: &dyn Fn(&mut Patch<'_>) -> Option<()>) -> Option<Self> {
        let mut patch = Patch::new(&self.text);
        change(&mut patch)?;
        Some(Self::of(patch.finish()))
    }

    fn node(&self, item: &Item) -> Option<Node<'_>> {
        Some(Node(&self.text[item.spans.as_ref()?.value.clone()]))
    }

    /// The brackets of a list, a struct or a variant.
    fn brackets(&self, item: &Item) -> Option<Node<'_>> {
        Some(self.node(item)?.split_word().1)
    }

    /// The last value in an item's brackets that is not `gone`. It may be one that no form holds.
    fn last_in(&self, holder: &Item, gone: &[Range<usize>]) -> Option<Node<'_>> {
        let (body, patch) = (self.brackets(holder)?.0, Patch::new(&self.text));
        let nodes = |raws: Vec<_>| Vec::from_iter(raws.into_iter().map(Node::exactly));
        let values = match parse_entries(body, false) {
            Some(named) => named.into_iter().map(|it| Node(trimmed(it.1, &[]))).collect(),
            None => nodes(parse_tuple(body).or_else(|| ron::from_str(body).ok())?),
        };
        let stays = |node: &Node<'_>| !gone.iter().any(|it| it.contains(&patch.offset(node.0)));
        values.into_iter().rfind(stays)
    }

    /// Whether nothing is written after an item in its brackets.
    fn is_last(&self, item: &Item) -> bool {
        item.spans.as_ref().is_some_and(|spans| {
            let rest = skip_comments(&self.text[spans.entry.end..]);
            skip_comments(rest.trim_start_matches(',')).starts_with([')', ']'])
        })
    }

    /// The same map with everything above `path` that is only implied written out.
    fn written_above(&self, path: &[usize]) -> Option<Self> {
        let above = (1..path.len()).filter_map(|depth| self.get(&path[..depth]));
        let mut implied = above.filter(|it| self.node(it).is_none_or(|node| node.0 != it.ron));
        match implied.next() {
            Some(item) => self.put(item, &item.ron),
            None => Some(Self::of(self.text.clone())),
        }
    }

    /// Gives a field a value. One that was added last and is now as usual goes again.
    pub fn with(&self, path: &[usize], ron: &str) -> Option<Self> {
        let outline = self.written_above(path)?;
        let item = outline.get(path)?;
        if matches!(item.field.need, Need::Usually(usual) if usual == ron)
            && (outline.is_last(item)
                || !item.is_written()
                || matches!(item.field.shape, Shape::Switch))
        {
            return outline.without(&[path.to_vec()]);
        }
        let rival = outline
            .parent(item)?
            .child(item.field.excludes)
            .filter(|it| it.is_written() && !it.is_listed());
        let changed = outline.put(item, ron)?;
        match rival {
            Some(rival) => changed.without(std::slice::from_ref(&rival.path)),
            None => Some(changed),
        }
    }

    fn put(&self, item: &Item, ron: &str) -> Option<Self> {
        let parent = self.parent(item)?;
        self.patched(&|patch| {
            if let Some(node) = self.node(item) {
                patch.replace(node, ron);
                return Some(());
            }
            let (body, entry) = (self.brackets(parent)?, format!("{}: {ron}", item.field.key));
            if parse_entries(body.0, false).is_some_and(|all| !all.is_empty()) {
                patch.append(body, self.last_in(parent, &[]), &[entry]);
                return Some(());
            }
            // It was a bare word, or had one value with no key.
            let written = parent.children.iter().filter(|it| it.is_written());
            let mut values = Vec::from_iter(written.map(|it| (it.field.key, self.copy_of(it))));
            values.push((item.field.key, ron.to_owned()));
            patch.replace(self.node(parent)?, &parent.form?.to_ron(&values));
            Some(())
        })
    }

    /// Gives new values to fields and items that are written already.
    pub fn with_all(&self, values: &[(Path, String)]) -> Option<Self> {
        self.patched(&|patch| {
            for (path, ron) in values {
                patch.replace(self.node(self.get(path)?)?, ron);
            }
            Some(())
        })
    }

    /// Adds items at the end of a list.
    pub fn with_added(&self, list: &[usize], items: &[String]) -> Option<Self> {
        let shown = self.get(list)?;
        if shown.children.is_empty()
            && self.node(shown).is_none_or(|it| !it.0.contains(['\n', '/']))
        {
            // Places, words and conditions are short enough to share a line.
            let is_record = matches!(shown.field.single().shape, Shape::Record(_));
            let ron = match is_record || shown.field.key == "then" {
                true => write::block('[', items, ']'),
                false => format!("[{}]", items.join(", ")),
            };
            return self.with(list, &ron);
        }
        let outline = self.written_above(&[list, &[0]].concat())?;
        let list = outline.get(list)?;
        outline.patched(&|patch| {
            patch.append(outline.brackets(list)?, outline.last_in(list, &[]), items);
            Some(())
        })
    }

    /// Takes away items of lists, and fields that may be left out.
    pub fn without(&self, paths: &[Path]) -> Option<Self> {
        // A struct that would be left with nothing to say goes too.
        if let [path] = paths
            && let Some(holder) =
                self.parent(self.get(path)?).filter(|it| it.field.need == Need::Usually("()"))
            && holder.children.iter().all(|it| it.is_written() == (it.path == *path))
        {
            return self.without(std::slice::from_ref(&holder.path));
        }
        let outline = self.written_above(paths.first().map_or(&[], Vec::as_slice))?;
        let goes = |item: &Item| paths.contains(&item.path) && item.is_written();
        let is_holder = |it: &&Item| {
            it.children.iter().any(goes) && !paths.iter().any(|path| it.path.starts_with(path))
        };
        let holders: Vec<&Item> = outline.root.all().into_iter().filter(is_holder).collect();
        outline.patched(&|patch| {
            for holder in &holders {
                let gone =
                    holder.children.iter().filter(|it| goes(it)).filter_map(|it| it.spans.as_ref());
                let mut spans: Vec<Range<usize>> = gone.map(|it| it.entry.clone()).collect();
                spans.order_by_key(|span| span.start);
                let last = outline.last_in(holder, &spans);
                match (holder.form, last) {
                    (Some(form), None) if !form.word.is_empty() => {
                        patch.replace(outline.node(holder)?, form.word)
                    }
                    (None, None) if patch.close_up(outline.brackets(holder)?, &spans) => {}
                    _ => patch.edit_spans(outline.brackets(holder)?, last, &spans, &[]),
                }
            }
            Some(())
        })
    }

    /// Takes an item out of its list. A list that then says nothing goes too, if it comes last,
    /// which is where it would have been added.
    pub fn without_item(&self, path: &[usize]) -> Option<Self> {
        let outline = self.without(&[path.to_vec()])?;
        let list = outline.get(path.split_last()?.1)?;
        if list.ron == "[]" && !list.field.is_required() && outline.is_last(list) {
            let shorter = outline.without(std::slice::from_ref(&list.path))?;
            // A class would inherit another list.
            if shorter.get(&list.path)?.children.is_empty() {
                return Some(shorter);
            }
        }
        Some(outline)
    }

    /// Has an item of a list change places with the next. Their comments go with them.
    pub fn swapped(&self, path: &[usize]) -> Option<Self> {
        let outline = self.written_above(path)?;
        let first = outline.get(path)?;
        let pair = [first, outline.parent(first)?.children.get(first.index() + 1)?];
        let [a, b] = [pair[0].spans.clone()?.entry, pair[1].spans.clone()?.entry];
        outline.patched(&|patch| {
            let lines = patch.own_lines(a.clone()).zip(patch.own_lines(b.clone()));
            let (a, b) = lines.unwrap_or((a.clone(), b.clone()));
            patch.splice(a.clone(), &outline.text[b.clone()]);
            patch.splice(b, &outline.text[a]);
            Some(())
        })
    }

    /// An item's RON, as it would be written at the left margin.
    pub fn copy_of(&self, item: &Item) -> String {
        match item.spans.as_ref().filter(|_| item.value == Value::Nested) {
            Some(spans) => {
                let margin = Patch::new(&self.text).margin(spans.value.start);
                item.ron.replace(&format!("\n{margin}"), "\n")
            }
            None => item.ron.clone(),
        }
    }
}
