//! Changes to the text of a RON document that leave its comments and the rest of it alone.

use std::ops::Range;

use ron::value::RawValue;

use super::reader::{Fields, Node};
use super::syntax::skip_comments;
use super::write::{INDENT, block, indented};

pub struct Patch<'a> {
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, splices: Vec::new() }
    }

    pub fn finish(mut self) -> String {
        self.splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut patched, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, new) in &self.splices {
            patched += &self.text[done..range.start.max(done)];
            patched += new;
            done = range.end.max(done);
        }
        patched + &self.text[done..]
    }

    pub fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Where a value stands, without the space and comments after it.
    pub fn span(&self, node: Node<'_>) -> Range<usize> {
        let exact = RawValue::from_ron(node.0).map_or(node.0, |raw| raw.trim().get_ron());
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
        let rest = skip_comments(&self.text[self.span(node).end..]);
        rest.starts_with(',').then(|| self.offset(rest) + 1)
    }

    /// Takes an item out of its list, and its line too if nothing else is on it.
    pub fn remove(&mut self, item: Node<'_>) {
        let Range { start, mut end } = self.span(item);
        match self.comma_after(item) {
            Some(past) if self.text[end..past].trim() == "," => end = past,
            Some(past) => self.splice(past - 1..past, ""),
            None => {}
        }
        let rest = self.text[end..].trim_start_matches([' ', '\t']);
        let end = self.offset(rest);
        if rest.starts_with('\n') && self.begins_line(start) {
            self.splice(self.line(start).start..end + 1, "");
        } else {
            self.splice(start..end, "");
        }
    }

    /// Adds items at the end of a list or struct, whose last remaining value is `last`.
    pub fn append(&mut self, brackets: Node<'_>, last: Option<Node<'_>>, items: &[String]) {
        if items.is_empty() {
            return;
        }
        if let Some(last) = last.filter(|&last| self.comma_after(last).is_none()) {
            let end = self.span(last).end;
            self.splice(end..end, ",");
        }
        let close = self.span(brackets).end - 1;
        let margin = self.margin(close);
        if self.begins_line(close) {
            let own = last.map(|last| self.margin(self.span(last).start));
            let inner = own.filter(|own| own.len() > margin.len());
            let inner = inner.map_or_else(|| format!("{margin}{INDENT}"), str::to_owned);
            let lines: String =
                items.iter().map(|item| format!("{inner}{},\n", indented(item, &inner))).collect();
            let start = self.line(close).start;
            self.splice(start..start, lines);
        } else if last.is_some() {
            let gap = if self.text[..close].ends_with(' ') { "" } else { " " };
            self.splice(close..close, format!("{gap}{}", indented(&items.join(", "), margin)));
        } else {
            let opened = block('[', items, ']');
            self.splice(close..close, indented(&opened[1..opened.len() - 1], margin));
        }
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
