//! Walks a RON document value by value, remembering where each one stands.
//!
//! `ron` gives positions for syntax errors only, and stops at the first fault. So it is asked
//! for raw slices of the source instead of finished values: a slice knows its own position, and a
//! bad one can be reported and passed over.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use ron::value::RawValue;
use serde::de::IgnoredAny;

use super::folding::unfold;
use super::syntax::{
    Entries, parse_entries, parse_entries_skipping, parse_integer, parse_items_skipping,
    parse_tuple, skip_comments,
};
use super::syntax_errors::describe_error;
use crate::formats::diagnostics::{Diagnostic, Severity, quoted, suggestion};
use crate::formats::source::Source;
use crate::grid::{Face, Part};
use crate::sorting::Sorting;

/// More findings of one severity than this help nobody, and each costs a pass over the file.
const MOST_FINDINGS: usize = 100;

/// In these fields a bare word is somebody's name, even if the word is `None`.
const NAME_FIELDS: [&str; 3] = ["name", "class", "like"];

/// A slice of the source that starts where a value starts.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(pub &'a str);

/// The named fields of one struct.
pub struct Fields<'a> {
    /// What to blame for a fault of the whole.
    pub node: Node<'a>,
    /// The brackets and all between them, and the value that comes last there.
    pub body: Node<'a>,
    pub last: Option<Node<'a>>,
    entries: Vec<(&'static str, Node<'a>)>,
}

pub struct Reader<'a> {
    source: &'a Source,
    /// What `ron` need not read of it. Where these are lines of a list, each is one item, and so is
    /// the line before them.
    pub skips: Vec<&'a str>,
    findings: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// How many of the errors leave a map that can still be shown and edited.
    flaws: usize,
    /// Each pair of coordinates read so far, with the two numbers that gave it.
    pub places: Vec<(Face, [Node<'a>; 2])>,
    /// The fields or words that each value could have had, which the editor's forms must match.
    #[cfg(test)]
    pub vocabularies: Vec<(Node<'a>, Vec<String>)>,
    /// Those of them that need ground to stand on and have none, each with what to say of it.
    pub without_footing: Vec<(Face, Node<'a>, String)>,
}

impl<'a> Node<'a> {
    fn of(raw: &'a RawValue) -> Self {
        Self(skip_comments(raw.get_ron()))
    }

    /// Without the space and comments on either side of it.
    pub fn exactly(raw: &'a RawValue) -> Self {
        Self(raw.trim().get_ron())
    }

    /// Splits `Hold(points: 3)` or `r#Hold(…)` into `Hold` and the rest. The word may be empty.
    pub fn split_word(self) -> (Node<'a>, Node<'a>) {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let is_raw_letter = |c: char| is_letter(c) || ".+-".contains(c);
        let (text, end) = match self.0.strip_prefix("r#").filter(|it| it.starts_with(is_raw_letter))
        {
            Some(raw) => (raw, raw.find(|c| !is_raw_letter(c))),
            None => (self.0, self.0.find(|c| !is_letter(c))),
        };
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        (Node(word), Node(skip_comments(rest)))
    }

    /// The value inside `Some(…)`, or else this one.
    pub fn without_some(self) -> Self {
        let inside = self.0.strip_prefix("Some").and_then(parse_tuple);
        match inside.as_deref() {
            Some(&[value]) => Self::exactly(value),
            _ => self,
        }
    }

    pub fn is_none(self) -> bool {
        self.0.strip_prefix("None").is_some_and(|rest| skip_comments(rest).is_empty())
    }
}

impl<'a> Fields<'a> {
    /// A field's value. `Some(value)` is the value, and `None` is as if it were left out.
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        let node = self.written(name)?;
        if node.is_none() && !NAME_FIELDS.contains(&name) {
            return None;
        }
        Some(node.without_some())
    }

    /// Each field's name and value, in the order of the file.
    pub fn all(&self) -> &[(&'static str, Node<'a>)] {
        &self.entries
    }

    /// All that stands after a field's colon.
    pub fn written(&self, name: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|(key, _)| *key == name).map(|&(_, node)| node)
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        let (findings, places, without_footing) = Default::default();
        Self {
            source,
            skips: Vec::new(),
            findings,
            errors: 0,
            warnings: 0,
            flaws: 0,
            places,
            without_footing,
            #[cfg(test)]
            vocabularies: Vec::new(),
        }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// How many errors and warnings there have been.
    pub fn findings(&self) -> usize {
        self.errors + self.warnings
    }

    pub fn node_at(&self, span: Range<usize>) -> Node<'a> {
        Node(&self.source.text[span])
    }

    pub fn has_only_flaws(&self) -> bool {
        self.errors == self.flaws
    }

    pub fn text_after(&self, offset: usize) -> &'a str {
        &self.source.text[offset..]
    }

    /// Errors first, each kind in the order of the file.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.findings.order_by_key(|found| (found.severity, found.line, found.column));
        self.findings
    }

    pub fn offset(&self, node: Node<'_>) -> usize {
        node.0.as_ptr().addr() - self.source.text.as_ptr().addr()
    }

    fn report(
        &mut self,
        severity: Severity,
        node: Node<'a>,
        part: Option<Part>,
        cause: impl Display,
    ) {
        let count = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        let cause = match *count {
            ..=MOST_FINDINGS => cause.to_string(),
            count if count == MOST_FINDINGS + 1 => "there are more, from here on".to_owned(),
            _ => return,
        };
        let (Source { name, text }, start) = (self.source, self.offset(node));
        let found = Diagnostic::new(severity, name, text, start..start + node.0.len(), &cause);
        self.findings.push(found.at(part));
    }

    /// Reports an error. It returns `None` so that a reader can give up in the same breath.
    pub fn fail<T>(&mut self, node: Node<'a>, cause: impl Display) -> Option<T> {
        self.error(node, cause);
        None
    }

    pub fn error(&mut self, node: Node<'a>, cause: impl Display) {
        self.report(Severity::Error, node, None, cause);
    }

    /// An error that stops play, but that a map may pass through while it is being made.
    pub fn flaw(&mut self, node: Node<'a>, part: Option<Part>, cause: impl Display) {
        self.flaws += 1;
        self.report(Severity::Error, node, part, cause);
    }

    pub fn warn(&mut self, node: Node<'a>, part: Option<Part>, cause: impl Display) {
        self.report(Severity::Warning, node, part, cause);
    }

    /// The fields of the whole document, once its syntax, name and version are found good.
    pub fn document(
        &mut self,
        name: &str,
        version: i64,
        valid: &[&'static str],
    ) -> Option<Fields<'a>> {
        let text: &'a str = &self.source.text;
        let root = Node(skip_comments(text));
        if root.0.is_empty() {
            return self.fail(Node(&text[..0]), format!("the file is empty; expected `{name}(…)`"));
        }
        let (word, body) = root.split_word();
        // A file that reads as fields is sound, which spares a large one a pass.
        let parsed = parse_entries_skipping(body.0, true, &self.skips);
        if let Some(Err(error)) = parsed.is_none().then(|| ron::from_str::<IgnoredAny>(text)) {
            let (place, cause) = describe_error(text, &error);
            return self.fail(Node(place), cause);
        }
        if !word.0.is_empty() && !word.0.eq_ignore_ascii_case(name) {
            return self.fail(word, format!("expected `{name}(…)`, found {}", quoted(word.0)));
        }
        // A newer file's fields are not typing mistakes, so its version is looked at first.
        let entries = self.entries(body, parsed, valid)?;
        if let Some(&(_, node)) =
            entries.iter().find(|(key, _)| key.0.eq_ignore_ascii_case("version"))
            && let Some(found) = self.number(node.without_some(), "version", 1..=i64::MAX)
            && found > version
        {
            let cause =
                format!("version {found} is newer than this Ninefold, which reads {version}");
            return self.fail(node, cause);
        }
        let head = if word.0.is_empty() { Node(&root.0[..1]) } else { word };
        let fields = self.sort_fields(head, body, entries, valid);
        self.require(&fields, "version");
        Some(fields)
    }

    /// A struct that may be written with `name` before its brackets. Another name is only a
    /// warning, since stored battles carry maps that have one.
    pub fn named_fields(
        &mut self,
        node: Node<'a>,
        name: &str,
        valid: &[&'static str],
    ) -> Option<Fields<'a>> {
        let fields = self.fields(node, valid)?;
        let word = node.split_word().0;
        if !word.0.is_empty() && !word.0.eq_ignore_ascii_case(name) {
            let cause = format!("{} is ignored; write `{name}(…)`, or only `(…)`", quoted(word.0));
            self.warn(word, None, cause);
        }
        Some(fields)
    }

    /// A struct with any name or none. Unknown and repeated fields are errors.
    pub fn fields(&mut self, node: Node<'a>, valid: &[&'static str]) -> Option<Fields<'a>> {
        let body = node.split_word().1;
        let brackets = if body.0.is_empty() { node } else { body };
        let entries = self.entries(brackets, parse_entries(brackets.0, false), valid)?;
        Some(self.sort_fields(node, body, entries, valid))
    }

    /// The fields after a word, as in `Hold(points: 3)`; a bare word has none.
    pub fn fields_after_word(
        &mut self,
        node: Node<'a>,
        valid: &[&'static str],
    ) -> Option<Fields<'a>> {
        if node.split_word().1.0.starts_with('(') {
            self.fields(node, valid)
        } else {
            Some(Fields { node, body: node, last: None, entries: Vec::new() })
        }
    }

    /// Like `fields_after_word`, but the first field, if it stands alone, needs no name:
    /// `Round(3)` is `Round(number: 3)`, and `Broken(3, 0, N)` is `Broken(at: (3, 0, N))`.
    pub fn arguments(&mut self, node: Node<'a>, valid: &[&'static str]) -> Option<Fields<'a>> {
        let body = node.split_word().1;
        let value = match parse_tuple(body.0).as_deref() {
            Some(&[value]) => Some(Node::of(value)),
            Some([_, _, ..]) if valid.first() == Some(&"at") => Some(body),
            _ => None,
        };
        match value.zip(valid.first()) {
            Some((value, &name)) => {
                Some(Fields { node, body, last: Some(value), entries: vec![(name, value)] })
            }
            None => self.fields_after_word(node, valid),
        }
    }

    fn entries(
        &mut self,
        body: Node<'a>,
        parsed: Option<Entries<'a>>,
        valid: &[&str],
    ) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        let Some(entries) = parsed else {
            let example: Vec<String> =
                valid.iter().take(3).map(|name| format!("{name}: …")).collect();
            return self.fail(
                body,
                format!("expected fields in round brackets: ({})", example.join(", ")),
            );
        };
        let locate = |(key, value): (String, &'a str)| {
            let lead = &body.0[..self.offset(Node(value)) - self.offset(body)];
            let start = lead.rfind(&key).unwrap_or(lead.len());
            (Node(&lead[start..lead.len().min(start + key.len())]), Node(skip_comments(value)))
        };
        Some(entries.into_iter().map(locate).collect())
    }

    fn sort_fields(
        &mut self,
        node: Node<'a>,
        body: Node<'a>,
        found: Vec<(Node<'a>, Node<'a>)>,
        valid: &[&'static str],
    ) -> Fields<'a> {
        #[cfg(test)]
        self.vocabularies.push((node, valid.iter().map(|it| format!("{it}:")).collect()));
        let last = found.last().map(|&(_, value)| value);
        let mut fields = Fields { node, body, last, entries: Vec::new() };
        for (key, value) in found {
            match valid.iter().find(|name| name.eq_ignore_ascii_case(key.0)) {
                Some(name) if fields.written(name).is_some() => {
                    self.error(key, format!("`{name}` is given twice"))
                }
                Some(name) => fields.entries.push((name, value)),
                None if valid.is_empty() => self.error(key, "no fields belong here"),
                None => self.unknown(key, key.0, "field", valid),
            }
        }
        fields
    }

    pub fn unknown(&mut self, node: Node<'a>, word: &str, noun: &str, valid: &[&str]) {
        self.error(node, self.why_unknown(word, noun, valid));
    }

    pub fn why_unknown(&self, word: &str, noun: &str, valid: &[&str]) -> String {
        let hint =
            if self.errors <= MOST_FINDINGS { suggestion(word, valid) } else { String::new() };
        format!("unknown {noun} {}; {hint}", quoted(word))
    }

    pub fn require(&mut self, fields: &Fields<'a>, name: &str) -> Option<Node<'a>> {
        fields
            .get(name)
            .or_else(|| self.fail(fields.node, format!("the field `{name}` is missing")))
    }

    /// The items of a list. A list that was left out has none.
    pub fn items(&mut self, node: Option<Node<'a>>) -> Vec<Node<'a>> {
        let Some(node) = node else { return Vec::new() };
        let items = parse_items_skipping(node.0, &self.skips);
        let items = items.or_else(|| self.fail(node, "expected a list in square brackets"));
        items.unwrap_or_default().into_iter().map(Node).collect()
    }

    /// Like `items`, for a list that may be only so long.
    pub fn items_up_to(
        &mut self,
        node: Option<Node<'a>>,
        most: usize,
        what: &str,
    ) -> Vec<Node<'a>> {
        let mut items = self.items(node);
        if let Some(&extra) = items.get(most) {
            self.error(extra, format!("there are more than the limit of {most} {what}"));
        }
        items.truncate(most);
        items
    }

    /// A tuple of exactly `N` values.
    pub fn tuple<const N: usize>(
        &mut self,
        node: Node<'a>,
        example: &str,
    ) -> Option<[Node<'a>; N]> {
        let items = parse_tuple(node.0).and_then(|items| <[&RawValue; N]>::try_from(items).ok());
        items
            .map(|items| items.map(Node::of))
            .or_else(|| self.fail(node, format!("expected a place like {example}")))
    }

    pub fn text(&mut self, node: Node<'a>) -> Option<String> {
        ron::from_str(node.0).ok().or_else(|| self.fail(node, "expected text in double quotes"))
    }

    /// Text that must fit on the screen. It may run over lines.
    pub fn short_text(&mut self, node: Node<'a>, longest: usize) -> Option<String> {
        let text = unfold(&self.text(node)?);
        let fits = text.chars().count() <= longest;
        fits.then_some(text)
            .or_else(|| self.fail(node, format!("this text is longer than {longest} characters")))
    }

    /// A field of `true` or `false`, which is false if it is left out.
    pub fn is_set(&mut self, fields: &Fields<'a>, name: &str) -> bool {
        fields.get(name).and_then(|node| self.flag(node)).unwrap_or(false)
    }

    fn flag(&mut self, node: Node<'a>) -> Option<bool> {
        self.choice(node, "value", &[("true", true), ("false", false)])
    }

    pub fn number<T>(&mut self, node: Node<'a>, what: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let Some(number) = parse_integer(node.0) else {
            return self.fail(node, format!("{what} must be a whole number"));
        };
        T::try_from(number).ok().filter(|number| range.contains(number)).or_else(|| {
            self.fail(node, format!("{what} must be from {} to {}", range.start(), range.end()))
        })
    }

    /// A number field that may be left out.
    pub fn number_or<T>(
        &mut self,
        fields: &Fields<'a>,
        name: &str,
        range: RangeInclusive<T>,
        usual: T,
    ) -> T
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        fields.get(name).and_then(|node| self.number(node, name, range)).unwrap_or(usual)
    }

    /// One of a list of words, in any letter case, bare or quoted.
    pub fn choice<T: Copy>(
        &mut self,
        node: Node<'a>,
        noun: &str,
        words: &[(&str, T)],
    ) -> Option<T> {
        let rest = node.split_word().1;
        if rest.0.starts_with('(') {
            return self.fail(rest, format!("a {noun} is one word, with nothing after it"));
        }
        self.leading_choice(node, noun, words)
    }

    /// Like `choice`, for a word that fields may follow.
    pub fn leading_choice<T: Copy>(
        &mut self,
        node: Node<'a>,
        noun: &str,
        words: &[(&str, T)],
    ) -> Option<T> {
        #[cfg(test)]
        self.vocabularies.push((node, words.iter().map(|it| it.0.to_owned()).collect()));
        let quoted = node.0.contains('"').then(|| ron::from_str::<String>(node.0).ok()).flatten();
        let (place, word) = match (quoted, node.split_word().0) {
            (Some(text), _) => (node, text.trim().to_owned()),
            (_, Node("")) => (node, node.0.to_owned()),
            (_, word) => (word, word.0.to_owned()),
        };
        let found = words.iter().find(|(known, _)| *known == word);
        let found = found.or_else(|| {
            words.iter().find(|(known, _)| known.to_lowercase() == word.to_lowercase())
        });
        if found.is_none() {
            let valid: Vec<&str> = words.iter().map(|&(known, _)| known).collect();
            self.unknown(place, &word, noun, &valid);
        }
        found.map(|&(_, value)| value)
    }
}
