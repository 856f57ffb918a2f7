//! Changes to the text of a RON document that leave its comments and the rest of it alone.

use std::ops::Range;

use super::reader::{Fields, Node};
use super::splices::Splices;
use super::syntax::{skip_comments, trimmed};
use super::write::{INDENT, block, indented};
use crate::sorting::Sorting;

pub struct Patch<'a> {
    text: &'a str,
    /// What `ron` need not read of it.
    pub skips: Vec<&'a str>,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, skips: Vec::new(), splices: Vec::new() }
    }

    pub fn finish(self) -> String {
        let text = self.text;
        self.into_splices().applied_to(text)
    }

    pub fn into_splices(mut self) -> Splices {
        self.splices.order_by_key(|(range, _)| (range.start, range.end));
        let (mut apart, mut done) = (Vec::new(), 0);
        for (range, new) in self.splices {
            // It lies inside something that has gone.
            if range.start < done && range.end <= done {
                continue;
            }
            apart.push((range.start.max(done)..range.end, new));
            done = range.end;
        }
        Splices(apart)
    }

    pub fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Where a value stands, without the space and comments after it.
    pub fn span(&self, node: Node<'_>) -> Range<usize> {
        let exact = trimmed(node.0, &self.skips);
        self.offset(exact)..self.offset(exact) + exact.len()
    }

    /// The whole line that an offset is on, with its line break.
    pub fn line(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |length| at + length + 1)
    }

    pub fn margin(&self, at: usize) -> &'a str {
        let line = &self.text[self.line(at).start..at];
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn begins_line(&self, at: usize) -> bool {
        self.line(at).start + self.margin(at).len() == at
    }

    pub fn splice(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.splices.push((range, new.into()));
    }

    pub fn replace(&mut self, node: Node<'_>, new: &str) {
        let span = self.span(node);
        self.splice(span.clone(), indented(new, self.margin(span.start)));
    }

    /// The offset just past the comma that follows a value, if one does.
    pub fn comma_after(&self, node: Node<'_>) -> Option<usize> {
        self.comma_at(self.span(node).end)
    }

    fn comma_at(&self, offset: usize) -> Option<usize> {
        let rest = skip_comments(&self.text[offset..]);
        rest.starts_with(',').then(|| self.offset(rest) + 1)
    }

    /// Takes an item out of its brackets, and its line too if nothing else is on it.
    fn remove(&mut self, Range { start, mut end }: Range<usize>) {
        match self.comma_at(end) {
            Some(past) if self.text[end..past].trim() == "," => end = past,
            Some(past) => self.splice(past - 1..past, ""),
            None => {}
        }
        let rest = self.text[end..].trim_start_matches([' ', '\t']);
        if rest.starts_with('\n') && self.begins_line(start) {
            self.splice(self.line(start).start..self.offset(rest) + 1, "");
        } else if self.begins_line(start) || self.text[..start].ends_with(['[', '(']) {
            self.splice(start..self.offset(rest), "");
        } else {
            self.splice(self.text[..start].trim_end_matches([' ', '\t']).len()..end, "");
        }
    }

    /// Takes some items out of a list and adds others at its end, in the style that it has.
    pub fn edit_list(
        &mut self,
        list: Node<'_>,
        last_kept: Option<Node<'_>>,
        removed: &[Node<'_>],
        added: &[String],
    ) {
        let spans = Vec::from_iter(removed.iter().map(|&item| self.span(item)));
        self.edit_spans(list, last_kept, &spans, added);
    }

    /// The same, for items or fields that are given by where they stand.
    pub fn edit_spans(
        &mut self,
        list: Node<'_>,
        last_kept: Option<Node<'_>>,
        removed: &[Range<usize>],
        added: &[String],
    ) {
        let mut opening = self.span(list).start + 1;
        for span in removed.iter().cloned() {
            // Items that lead the list take the space between them along.
            if self.text[opening..span.start].trim_matches(' ').is_empty()
                && !self.begins_line(span.start)
            {
                opening = self.comma_at(span.end).unwrap_or(span.end);
                let rest = self.text[opening..].trim_start_matches(' ');
                self.splice(opening..self.offset(rest), "");
            }
            self.remove(span);
        }
        self.append(list, last_kept, added);
        // A list that ended with no comma still does.
        if added.is_empty()
            && removed.last().is_some_and(|span| self.comma_at(span.end).is_none())
            && let Some(past) = last_kept.and_then(|item| self.comma_after(item))
        {
            self.splice(past - 1..past, "");
        }
    }

    /// Makes a list `[]`, if it holds just these items and no comment. Says whether it did.
    pub fn close_up(&mut self, list: Node<'_>, items: &[Range<usize>]) -> bool {
        let whole = self.span(list);
        let ends = [whole.start + 1].into_iter().chain(items.iter().map(|it| it.end));
        let starts = items.iter().map(|it| it.start).chain([whole.end - 1]);
        let is_blank =
            |(from, to)| self.text[from..to].trim_matches([',', ' ', '\t', '\n']).is_empty();
        let is_emptied = !items.is_empty() && ends.zip(starts).all(is_blank);
        if is_emptied {
            self.splice(whole.start + 1..whole.end - 1, "");
        }
        is_emptied
    }

    /// The lines of an item that has them to itself, with its comma and the comments above and after it.
    pub fn own_lines(&self, item: Range<usize>) -> Option<Range<usize>> {
        let (mut start, end) = (self.line(item.start).start, self.line(item.end).end);
        let rest = self.text[item.end..end].trim_start().strip_prefix(',')?.trim_start();
        while start > 0 && self.text[self.line(start - 1)].trim_start().starts_with("//") {
            start = self.line(start - 1).start;
        }
        (self.begins_line(item.start) && (rest.is_empty() || rest.starts_with("//")))
            .then_some(start..end)
    }

    /// Takes a field away if it comes last, which is where `set_fields` would have added it.
    /// Says whether it did.
    pub fn remove_last_field(&mut self, fields: &Fields<'_>, name: &str) -> bool {
        let Some((value, last)) = fields.get(name).zip(fields.last) else { return false };
        let value = self.span(value);
        let before = self.text[..value.start].trim_end().strip_suffix(':');
        let before = before.and_then(|text| text.strip_suffix(name));
        let Some(before) = before.filter(|_| value == self.span(last)) else { return false };
        let line_so_far = before.trim_end_matches(' ');
        if self.comma_at(value.end).is_none() && line_so_far.ends_with(',') {
            self.splice(line_so_far.len() - 1..value.end, "");
        } else {
            self.remove(before.len()..value.end);
        }
        true
    }

    /// Adds items at the end of a list or struct, whose last remaining value is `last`.
    pub fn append(&mut self, brackets: Node<'_>, last: Option<Node<'_>>, items: &[String]) {
        if items.is_empty() {
            return;
        }
        let without_comma = last.filter(|&last| self.comma_after(last).is_none());
        if let Some(last) = without_comma {
            let end = self.span(last).end;
            self.splice(end..end, ",");
        }
        let close = self.span(brackets).end - 1;
        let margin = self.margin(close);
        if self.begins_line(close) {
            let own = last.map(|last| self.margin(self.span(last).start));
            let inner = own.filter(|own| own.len() > margin.len());
            let inner = inner.map_or_else(|| format!("{margin}{INDENT}"), str::to_owned);
            let lines: Vec<String> =
                items.iter().map(|item| format!("{inner}{}", indented(item, &inner))).collect();
            let (start, comma) = (self.line(close).start, without_comma.map_or(",", |_| ""));
            self.splice(start..start, format!("{}{comma}\n", lines.join(",\n")));
        } else if last.is_some() {
            let end = self.text[..close].trim_end_matches(' ').len();
            self.splice(end..end, format!(" {}", indented(&items.join(", "), margin)));
        } else {
            let opened = block('[', items, ']');
            self.splice(close..close, indented(&opened[1..opened.len() - 1], margin));
        }
    }

    /// Like `set_fields`, but takes away each field whose value is `None`.
    pub fn change_fields(&mut self, fields: &Fields<'_>, values: &[(&str, Option<String>)]) {
        let goes = |name: &str| values.iter().any(|it| it.0 == name && it.1.is_none());
        let (mut last_kept, mut previous_end) = (None, self.span(fields.body).start + 1);
        let mut removed = Vec::new();
        for &(name, value) in fields.all() {
            let end = self.span(value).end;
            if goes(name) {
                let key = skip_comments(&self.text[previous_end..]);
                removed.push(self.offset(key)..end);
            } else {
                last_kept = Some(value);
            }
            previous_end = self.comma_at(end).unwrap_or(end);
        }
        let mut added = Vec::new();
        for (name, value) in values {
            match (fields.written(name), value) {
                (Some(node), Some(value)) => self.replace(node, value),
                (None, Some(value)) => added.push(format!("{name}: {value}")),
                (_, None) => {}
            }
        }
        self.edit_spans(fields.body, last_kept, &removed, &added);
    }

    /// Gives fields new values, adding those that the struct does not have yet.
    pub fn set_fields(&mut self, fields: &Fields<'_>, values: &[(&str, String)]) {
        let mut missing = Vec::new();
        for (name, value) in values {
            match fields.written(name) {
                Some(node) => self.replace(node, value),
                None => missing.push(format!("{name}: {value}")),
            }
        }
        self.append(fields.body, fields.last, &missing);
    }
}
