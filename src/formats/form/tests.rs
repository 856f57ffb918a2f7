//! The forms and the reader must describe one language.

use std::collections::BTreeSet;

use super::map::MAP;
use super::shape::{Field, Form};
use super::*;
use crate::formats::map::classes::stock_classes;
use crate::formats::map::read::read_scenario;
use crate::formats::{Errors, Reader, Source, stock};

/// Makes a map that has every field of every form, with the least numbers or with the most.
struct Sample {
    is_most: bool,
    count: i32,
    is_in_trigger: bool,
    /// The variants that have been written.
    written: Vec<*const Form>,
}

impl Sample {
    fn form(&mut self, form: &Form) -> String {
        if matches!(form.role, Role::Trigger | Role::Prompt) {
            self.is_in_trigger = form.role == Role::Trigger;
        }
        let mut fields = Vec::new();
        for (index, field) in form.fields.iter().enumerate() {
            let mut rivals = form.fields.iter().enumerate().filter(|it| it.1.key == field.excludes);
            if rivals.all(|(rival, _)| (rival < index) == self.is_most) {
                fields.push(format!("{}: {}", field.key, self.value(field)));
            }
        }
        format!("{}({})", form.word, fields.join(", "))
    }

    fn value(&mut self, field: &Field) -> String {
        self.count += 1;
        match field.shape {
            Shape::Number(least, most) => if self.is_most { most } else { least }.to_string(),
            Shape::Text(_) | Shape::Name => format!("\"n{}\"", self.count),
            Shape::Named(Subject::Class) => "Guard".to_owned(),
            Shape::Named(_) => "\"somebody\"".to_owned(),
            Shape::Switch => "true".to_owned(),
            Shape::Word(words) => words.all()[usize::from(self.is_most)].to_owned(),
            Shape::Place(PartKind::Edge) => "(1, 1, N)".to_owned(),
            Shape::Place(PartKind::Vertex) => "(1, 1, L)".to_owned(),
            Shape::Place(_) => format!("({}, {})", self.count % 8, self.count / 8 % 8),
            Shape::List(item) => format!("[{}]", self.value(item)),
            Shape::Record(form) => self.form(form),
            Shape::OneOf(family) => {
                // One that has not been written yet, if there is one.
                let mut forms = family
                    .forms
                    .iter()
                    .filter(|it| !self.is_in_trigger || it.role != Role::OnScreen);
                let new = forms.find(|&it| !self.written.contains(&std::ptr::from_ref(it)));
                let form = new.unwrap_or(&family.forms[0]);
                self.written.push(form);
                self.form(form)
            }
        }
    }
}

/// The words and fields that an item's description allows.
fn vocabularies(outline: &Outline, item: &Item) -> Vec<BTreeSet<String>> {
    let words: Vec<&str> = match item.field.shape {
        Shape::OneOf(family) => family.forms.iter().map(|form| form.word).collect(),
        Shape::Word(words) => words.all(),
        Shape::Named(subject) => outline.names(subject),
        Shape::Switch => vec!["true", "false"],
        _ => Vec::new(),
    };
    let keys = item.children.iter().map(|it| format!("{}:", it.field.key));
    vec![words.into_iter().map(str::to_owned).collect(), keys.collect()]
}

#[test]
fn the_forms_have_every_field_and_word_that_the_reader_knows() {
    const PAINTED: [&str; 6] =
        ["version:", "props:", "terrain:", "heights:", "edges:", "vertices:"];
    let mut compared = 0;
    for is_most in [false, true] {
        let mut sample = Sample { is_most, count: 0, is_in_trigger: false, written: Vec::new() };
        let mut known = usize::MAX;
        while BTreeSet::from_iter(&sample.written).len() != known {
            known = BTreeSet::from_iter(&sample.written).len();
            let fields = sample.value(&MAP);
            let text = format!("(version: 1, terrain: {:?}, {}", ["........"; 8], &fields[1..]);
            let (source, outline) = (Source::new("m", &text), Outline::of(text));
            let mut reader = Reader::new(&source);
            let is_read = read_scenario(&mut reader, &stock_classes()).unwrap().is_some();
            for (node, words) in std::mem::take(&mut reader.vocabularies) {
                let offset = node.0.as_ptr().addr() - source.text.as_ptr().addr();
                let holds =
                    |it: &&Item| it.spans.as_ref().is_some_and(|it| it.value.contains(&offset));
                let item = outline.root.all().into_iter().rfind(holds).unwrap();
                let mut words = BTreeSet::from_iter(words);
                words.retain(|it| !(item.path.is_empty() && PAINTED.contains(&it.as_str())));
                let described = vocabularies(&outline, item);
                // A class can be like only those before it; any other list must be the same.
                let is_same = match item.field.key {
                    "like" => words.is_subset(&described[0]),
                    "by" if words.contains("Heal") => words.is_superset(&described[0]),
                    _ => described.contains(&words) || item.place().is_some(),
                };
                assert!(
                    is_same,
                    "`{}` is read with {words:?}, but described by {described:?}",
                    item.ron
                );
                compared += 1;
            }
            assert!(is_read, "{}", Errors::among(&reader.finish()));
        }
        assert!(known > 60, "{known}");
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn every_key_that_a_sentence_names_is_a_field() {
    let (mut waiting, mut seen): (Vec<&Field>, Vec<&Form>) = (vec![&MAP], Vec::new());
    while let Some(field) = waiting.pop() {
        let forms = match field.shape {
            Shape::List(item) => {
                waiting.push(item);
                continue;
            }
            Shape::Record(form) => std::slice::from_ref(form),
            Shape::OneOf(family) => family.forms,
            _ => continue,
        };
        for form in forms {
            if !seen.iter().any(|it| it.is(form)) {
                seen.push(form);
                waiting.extend(form.fields);
            }
        }
    }
    for form in seen {
        let keys = form
            .says
            .split('{')
            .skip(1)
            .flat_map(|it| it.split(['}', '/']).next().unwrap().split('|'));
        for key in keys.filter(|key| !key.is_empty()) {
            assert!(form.fields.iter().any(|it| it.key == key), "{}", form.says);
        }
    }
}

#[test]
fn an_outline_finds_every_place_of_the_stock_maps_that_is_not_on_the_board_itself() {
    for name in stock::map_names() {
        let source = stock::map(name).unwrap();
        let scenario = crate::formats::read_map(&source).into_scenario().unwrap();
        let features = scenario.board.edges().count()
            + scenario.board.vertices().count()
            + scenario.config.props.iter().count();
        let all = crate::formats::map::read::places_in(&source).len();
        assert_eq!(Outline::of(source.text).root.places().len(), all - features, "{name}");
    }
}
