//! Walks a RON document value by value, remembering where each one stands.
//!
//! `ron` gives positions for syntax errors only, and stops at the first fault. So it is asked
//! for raw slices of the source instead of finished values: a slice knows its own position, and a
//! bad one can be reported and passed over.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::diagnostics::{Diagnostic, Severity, quoted, suggestion};
use super::source::Source;
use crate::grid::{Face, Part};

/// More findings of one severity than this help nobody, and each costs a pass over the file.
const MOST_FINDINGS: usize = 100;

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
    findings: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// How many of the errors leave a map that can still be shown and edited.
    flaws: usize,
    /// Each pair of coordinates read so far, with the two numbers that gave it.
    pub places: Vec<(Face, [Node<'a>; 2])>,
}

impl<'a> Node<'a> {
    fn of(raw: &'a RawValue) -> Self {
        Self(skip_comments(raw.get_ron()))
    }

    /// Splits `Hold(points: 3)` into `Hold` and the rest. The word may be empty.
    pub fn split_word(self) -> (Node<'a>, Node<'a>) {
        let end = self.0.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.0.len());
        (Node(&self.0[..end]), Node(skip_comments(&self.0[end..])))
    }
}

pub fn skip_comments(text: &str) -> &str {
    let skipped =
        ron::Deserializer::from_str(text).map_or(0, |rest| text.len() - rest.remainder().len());
    &text[skipped..]
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|(key, _)| *key == name).map(|&(_, node)| node)
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, findings: Vec::new(), errors: 0, warnings: 0, flaws: 0, places: Vec::new() }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn has_only_flaws(&self) -> bool {
        self.errors == self.flaws
    }

    pub fn text_after(&self, offset: usize) -> &'a str {
        &self.source.text[offset..]
    }

    /// Errors first, each kind in the order of the file.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.findings.sort_by_key(|found| (found.severity, found.line, found.column));
        self.findings
    }

    fn offset(&self, node: Node<'_>) -> usize {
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
        if let Err(error) = ron::from_str::<IgnoredAny>(text) {
            let (node, cause) = describe_syntax_error(text, &error);
            return self.fail(node, cause);
        }
        let (word, body) = root.split_word();
        if !word.0.is_empty() && !word.0.eq_ignore_ascii_case(name) {
            return self.fail(word, format!("expected `{name}(…)`, found {}", quoted(word.0)));
        }
        // A newer file's fields are not typing mistakes, so its version is looked at first.
        let entries = self.entries(body, valid)?;
        if let Some(&(_, node)) =
            entries.iter().find(|(key, _)| key.0.eq_ignore_ascii_case("version"))
            && let Some(found) = self.number(node, "version", 1..=i64::MAX)
            && found > version
        {
            let cause =
                format!("version {found} is newer than this Ninefold, which reads {version}");
            return self.fail(node, cause);
        }
        let fields = self.sort_fields(Node(&root.0[..word.0.len().max(1)]), body, entries, valid);
        self.require(&fields, "version");
        Some(fields)
    }

    /// A struct with any name or none. Unknown and repeated fields are errors.
    pub fn fields(&mut self, node: Node<'a>, valid: &[&'static str]) -> Option<Fields<'a>> {
        let body = node.split_word().1;
        let entries = self.entries(if body.0.is_empty() { node } else { body }, valid)?;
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

    fn entries(&mut self, body: Node<'a>, valid: &[&str]) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        let parsed = ron::Deserializer::from_str(body.0)
            .ok()
            .and_then(|mut parser| parser.deserialize_struct("", &[], EntryVisitor).ok());
        let Some(entries) = parsed else {
            let example: Vec<String> =
                valid.iter().take(3).map(|name| format!("{name}: …")).collect();
            return self.fail(
                body,
                format!("expected fields in round brackets: ({})", example.join(", ")),
            );
        };
        let locate = |(key, value): (String, &'a RawValue)| {
            let lead = &body.0[..self.offset(Node(value.get_ron())) - self.offset(body)];
            let start = lead.rfind(&key).unwrap_or(lead.len());
            (Node(&lead[start..lead.len().min(start + key.len())]), Node::of(value))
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
        let last = found.last().map(|&(_, value)| value);
        let mut fields = Fields { node, body, last, entries: Vec::new() };
        for (key, value) in found {
            match valid.iter().find(|name| name.eq_ignore_ascii_case(key.0)) {
                Some(name) if fields.get(name).is_some() => {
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
        let hint =
            if self.errors <= MOST_FINDINGS { suggestion(word, valid) } else { String::new() };
        self.error(node, format!("unknown {noun} {}; {hint}", quoted(word)));
    }

    pub fn require(&mut self, fields: &Fields<'a>, name: &str) -> Option<Node<'a>> {
        fields
            .get(name)
            .or_else(|| self.fail(fields.node, format!("the field `{name}` is missing")))
    }

    /// The items of a list. A list that was left out has none.
    pub fn items(&mut self, node: Option<Node<'a>>) -> Vec<Node<'a>> {
        let Some(node) = node else { return Vec::new() };
        match ron::from_str::<Vec<&RawValue>>(node.0) {
            Ok(items) => items.into_iter().map(Node::of).collect(),
            Err(_) => self.fail(node, "expected a list in square brackets").unwrap_or_default(),
        }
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
        let mut parser = ron::Deserializer::from_str(node.0).ok();
        let items =
            parser.as_mut().and_then(|parser| parser.deserialize_tuple(N, ItemVisitor).ok());
        let items = items.and_then(|items| <[&RawValue; N]>::try_from(items).ok());
        items
            .map(|items| items.map(Node::of))
            .or_else(|| self.fail(node, format!("expected a place like {example}")))
    }

    pub fn text(&mut self, node: Node<'a>) -> Option<String> {
        ron::from_str(node.0).ok().or_else(|| self.fail(node, "expected text in double quotes"))
    }

    /// Text that must fit on the screen. It may run over lines, which count as spaces.
    pub fn short_text(&mut self, node: Node<'a>, longest: usize) -> Option<String> {
        let text = self.text(node)?.split_whitespace().collect::<Vec<_>>().join(" ");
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
        let Ok(number) = ron::from_str::<i64>(node.0) else {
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
        let (place, word) = match (ron::from_str::<String>(node.0), node.split_word().0) {
            (Ok(text), _) => (node, text.trim().to_owned()),
            (_, Node("")) => (node, node.0.to_owned()),
            (_, word) => (word, word.0.to_owned()),
        };
        let lower = word.to_lowercase();
        let found = words.iter().find(|(known, _)| known.to_lowercase() == lower);
        if found.is_none() {
            let valid: Vec<&str> = words.iter().map(|&(known, _)| known).collect();
            self.unknown(place, &word, noun, &valid);
        }
        found.map(|&(_, value)| value)
    }
}

fn describe_syntax_error<'a>(
    text: &'a str,
    error: &ron::error::SpannedError,
) -> (Node<'a>, String) {
    use ron::Error;
    let position = error.span.end;
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let letters = text[line_start..].chars().take(position.col.saturating_sub(1));
    let offset = line_start + letters.map(char::len_utf8).sum::<usize>();
    let next = text[offset..].chars().next();
    let cause = match (&error.code, next) {
        (Error::UnexpectedChar('“' | '”' | '„'), _) => {
            "curly quotes are not RON; type straight ones: \"".to_owned()
        }
        (Error::UnexpectedChar('#'), _) => "unexpected `#`; a comment starts with //".to_owned(),
        (Error::ExpectedStringEnd, _) => "this text has no closing quote".to_owned(),
        (Error::ExceededRecursionLimit, _) => "brackets are nested too deeply".to_owned(),
        (Error::TrailingCharacters, _) => "there is more after the closing bracket".to_owned(),
        (_, None) => "the file ends too soon; a closing bracket is missing".to_owned(),
        (Error::ExpectedComma, Some(')' | ']')) => {
            "this bracket does not match the one that is open".to_owned()
        }
        (Error::ExpectedComma, _) => "expected a comma before this".to_owned(),
        (code, _) => {
            let said = code.to_string();
            let mut letters = said.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_lowercase)
                .chain(letters.take(200))
                .collect()
        }
    };
    // At the end of the file, the last line with something on it is the one worth showing.
    let start = if next.is_none() { text.trim_end().len() } else { offset };
    (Node(&text[start..start + next.map_or(0, char::len_utf8)]), cause)
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tuple")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(seq))
    }
}
