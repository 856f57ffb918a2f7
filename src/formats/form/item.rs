//! One value of a map file, with its description and its place in the text.

use std::ops::Range;

use super::shape::{Field, Form, Need, Role, Shape};
use crate::formats::ron::abridged::Skips;
use crate::formats::ron::reader::Node;
use crate::formats::ron::syntax::{parse_entries_skipping, parse_integer, parse_tuple, trimmed};
use crate::grid::Part;

/// Which child to take at each step down from the map.
pub type Path = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Nothing,
    Number(i64),
    /// Text, a name or a word.
    Text(String),
    Switch(bool),
    Place(Part),
    /// A list, a struct or a variant.
    Nested,
}

pub struct Item {
    pub field: &'static Field,
    pub path: Path,
    pub value: Value,
    /// Its RON: as written, or as implied by being left out.
    pub ron: String,
    pub form: Option<&'static Form>,
    /// A list's items, or one for each field of its form, written or not.
    pub children: Vec<Item>,
    pub(super) spans: Option<Spans>,
}

#[derive(Clone)]
pub(super) struct Spans {
    /// With its key, and any `Some(…)`.
    pub entry: Range<usize>,
    pub value: Range<usize>,
}

/// Text that values are read from, and what of it need not be. Only a map's own has places worth keeping.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a>(pub Option<&'a str>, pub Skips<'a, 'a>);

impl Origin<'_> {
    fn span(self, slice: &str) -> Option<Range<usize>> {
        let start = slice.as_ptr().addr() - self.0?.as_ptr().addr();
        Some(start..start + slice.len())
    }
}

fn read_name(node: Node<'_>) -> Option<String> {
    match node.split_word() {
        (Node(word), Node("")) => Some(word.to_owned()),
        _ => ron::from_str::<String>(node.0).ok().map(|text| text.trim().to_owned()),
    }
}

fn read_value(shape: Shape, node: Node<'_>) -> Option<Value> {
    Some(match shape {
        Shape::Number(..) => Value::Number(parse_integer(node.0)?),
        Shape::Text(_) => Value::Text(ron::from_str(node.0).ok()?),
        Shape::Name => Value::Text(read_name(node)?),
        Shape::Named(_) => {
            parse_integer(node.0).map(Value::Number).or_else(|| read_name(node).map(Value::Text))?
        }
        Shape::Switch => Value::Switch(read_name(node)?.eq_ignore_ascii_case("true")),
        Shape::Word(words) => {
            let word = read_name(node)?;
            let known = words.all().into_iter().find(|it| it.eq_ignore_ascii_case(&word));
            Value::Text(known.map_or(word, str::to_owned))
        }
        Shape::Place(kind) => {
            let mut name = Vec::new();
            for part in parse_tuple(node.0)?.into_iter().map(Node::exactly) {
                name.push(parse_integer(part.0).map(|it| it.to_string()).or(read_name(part))?);
            }
            Value::Place(kind.part(&name.join(","))?)
        }
        Shape::List(_) | Shape::Record(_) | Shape::OneOf(_) => Value::Nested,
    })
}

impl Item {
    fn left_out(field: &'static Field, path: Path) -> Self {
        let (ron, form, children, spans) = Default::default();
        let mut item = Self { field, path, value: Value::Nothing, ron, form, children, spans };
        if let Need::Usually(ron) = field.need {
            item.imply(ron);
        }
        item
    }

    /// Gives a field that is left out the value that it then has.
    pub(super) fn imply(&mut self, ron: &str) {
        let implied = Self::read(self.field, self.path.clone(), Node(ron), Origin(None, &[]));
        *self = Self { spans: self.spans.take(), ..implied };
    }

    pub(super) fn read(
        field: &'static Field,
        path: Path,
        whole: Node<'_>,
        origin: Origin<'_>,
    ) -> Self {
        let node = whole.without_some();
        let is_name = matches!(field.shape, Shape::Name | Shape::Named(_));
        let spans = origin.span(whole.0).zip(origin.span(node.0));
        let spans = spans.map(|(entry, value)| Spans { entry, value });
        let value = read_value(field.shape, node);
        let Some(value) = value.filter(|_| !whole.is_none() || is_name || field.is_required())
        else {
            return Self { spans, ..Self::left_out(field, path) };
        };
        // Nothing asks for the map's own, which may be very long.
        let ron = if path.is_empty() { String::new() } else { node.0.to_owned() };
        let mut item = Self { field, path, value, ron, form: None, children: Vec::new(), spans };
        match field.shape {
            Shape::List(each) => {
                let raws: Vec<_> = ron::from_str(node.0).unwrap_or_default();
                for (index, raw) in raws.into_iter().enumerate() {
                    item.children.push(Self::read(
                        each,
                        item.below(index),
                        Node::exactly(raw),
                        origin,
                    ));
                }
            }
            Shape::Record(form) => item.read_fields(form, node, origin),
            Shape::OneOf(family) => {
                let word = read_name(node).unwrap_or_else(|| node.split_word().0.0.to_owned());
                if let Some(form) =
                    family.forms.iter().find(|it| it.word.eq_ignore_ascii_case(&word))
                {
                    item.read_fields(form, node, origin);
                }
            }
            _ => {}
        }
        item
    }

    fn read_fields(&mut self, form: &'static Form, node: Node<'_>, origin: Origin<'_>) {
        let body = node.split_word().1.0;
        let named = parse_entries_skipping(body, false, origin.1);
        // With no key there is one value, but a place needs no brackets of its own.
        let bare = match parse_tuple(body).filter(|_| named.is_none()).as_deref() {
            Some(&[only]) => Some(Node::exactly(only)),
            Some([_, _, ..]) => Some(Node(body)),
            _ => None,
        };
        for (index, field) in form.fields.iter().enumerate() {
            let entry = named.iter().flatten().find(|it| it.0.eq_ignore_ascii_case(field.key));
            let Some(node) =
                entry.map(|it| Node(trimmed(it.1, &[]))).or(bare.filter(|_| index == 0))
            else {
                self.children.push(Self::left_out(field, self.below(index)));
                continue;
            };
            let mut child = Self::read(field, self.below(index), node, origin);
            if let (Some((key, raw)), Some(spans), Some(text)) = (entry, &mut child.spans, origin.0)
            {
                let lead = origin.span(raw).map_or("", |it| &text[..it.start]);
                spans.entry.start = lead.rfind(key).unwrap_or(spans.entry.start);
            }
            self.children.push(child);
        }
        self.form = Some(form);
    }

    fn below(&self, index: usize) -> Path {
        [&self.path[..], &[index]].concat()
    }

    pub fn child(&self, key: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.field.key == key)
    }

    /// The items of one of its lists.
    pub fn list(&self, key: &str) -> &[Self] {
        self.child(key).map_or(&[], |list| &list.children)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.child(key)?.text()
    }

    pub fn number(&self) -> Option<i64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub fn place(&self) -> Option<Part> {
        if let Value::Place(part) = self.value { Some(part) } else { None }
    }

    pub fn role(&self) -> Role {
        self.form.map_or(Role::Plain, |form| form.role)
    }

    pub fn is_written(&self) -> bool {
        self.spans.is_some()
    }

    /// Whether it is an item of a list.
    pub fn is_listed(&self) -> bool {
        self.field.key.is_empty() && !self.path.is_empty()
    }

    /// Whether it is a list of places or of words, each of which is in it or not.
    pub fn holds_many(&self) -> bool {
        matches!(self.field.shape, Shape::List(each) if matches!(each.shape, Shape::Place(_) | Shape::Word(_)))
    }

    /// Its item that means what `ron` does, however that is spelled.
    pub fn listed(&self, ron: &str) -> Option<&Self> {
        let value = read_value(self.field.single().shape, Node(ron))?;
        self.children.iter().find(|it| it.value == value)
    }

    /// Its place in its list, from 0.
    pub fn index(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }

    /// Itself and all that is inside it, in the order of the forms.
    pub fn all(&self) -> Vec<&Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(item) = waiting.pop() {
            found.push(item);
            waiting.extend(item.children.iter().rev());
        }
        found
    }

    /// Every place that it names.
    pub fn places(&self) -> Vec<Part> {
        self.all().into_iter().filter_map(Self::place).collect()
    }
}
