//! The RON for something new.

use super::item::Item;
use super::outline::Outline;
use super::shape::{Field, Form, PartKind, Role, Shape, Subject};
use crate::formats::ron::write;
use crate::model::Class;

/// What cannot be guessed, and so must be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Place(PartKind),
    Unit,
    /// With the most characters that it may have.
    Text(u16),
}

impl Field {
    /// Some text, a name or a word, as this field writes it.
    pub fn spelled(&self, words: &str) -> String {
        match self.shape {
            Shape::Named(Subject::Class) => write::word(words),
            Shape::Word(_) | Shape::Number(..) | Shape::Switch => words.to_owned(),
            _ => write::text(words),
        }
    }
}

impl Outline {
    /// The RON that an answer comes to, for a field or for a new item of a list. `given` is the
    /// value itself, or else the reply to what was last `Wanted`.
    pub fn answer(
        &self,
        item: &Item,
        variant: Option<usize>,
        given: Option<&str>,
    ) -> Result<String, Wanted> {
        let field = item.field.single();
        match (field.shape, variant, given) {
            (Shape::OneOf(family), Some(index), _) => {
                let old = Some(item).filter(|it| it.form.is_some());
                self.fresh_form(&family.forms[index], old, given)
            }
            (Shape::Record(form), ..) if form.role != Role::Class => {
                self.fresh_form(form, None, given)
            }
            (_, _, Some(given)) => Ok(given.to_owned()),
            _ => self.fresh(field, None),
        }
    }

    /// Whether a variant may be chosen here.
    pub fn offers(&self, item: &Item, form: &Form) -> bool {
        form.role != Role::OnScreen
            || self.owners(item).first().is_some_and(|it| it.role() == Role::Prompt)
    }

    /// An entry for the map's classes: a new class that is like this one, or one that will change it.
    pub fn class_entry(&self, class: &Class, is_new: bool) -> String {
        let (id, name) = (write::text(&class.id), write::text(&class.name));
        if is_new {
            let name = write::text(&self.free_name(Subject::Class, "New class"));
            format!("(name: {name}, like: {})", write::word(&class.id))
        } else if id == name {
            format!("(name: {name})")
        } else {
            format!("(id: {id}, name: {name})")
        }
    }

    fn fresh(&self, field: &Field, given: Option<&str>) -> Result<String, Wanted> {
        let sides = self.names(Subject::Side);
        match (field.shape, field.start, sides.first()) {
            (_, "", _) => {}
            (Shape::Named(Subject::Side), _, Some(first)) => return Ok(write::text(first)),
            (_, start, _) => return Ok(start.to_owned()),
        }
        let asked = |wanted| given.map(str::to_owned).ok_or(wanted);
        Ok(match field.shape {
            Shape::Place(kind) => asked(Wanted::Place(kind))?,
            Shape::Named(Subject::Unit) => asked(Wanted::Unit)?,
            Shape::Text(longest) => asked(Wanted::Text(longest))?,
            Shape::Name => asked(Wanted::Text(24))?,
            Shape::Named(Subject::Class) => field.spelled(&self.classes[0].id),
            // A story is mostly about the enemy, who is listed last, and about its latest flag.
            Shape::Named(Subject::Side) => {
                sides.last().map_or("1".to_owned(), |it| field.spelled(it))
            }
            Shape::Named(Subject::Flag) => {
                field.spelled(self.names(Subject::Flag).last().unwrap_or(&"alarm"))
            }
            Shape::Number(least, _) => least.to_string(),
            Shape::Switch => "false".to_owned(),
            Shape::Word(words) => words.all()[0].to_owned(),
            Shape::List(item) => format!("[{}]", self.fresh(item, given)?),
            Shape::Record(form) => self.fresh_form(form, None, given)?,
            Shape::OneOf(family) => self.fresh_form(&family.forms[0], None, given)?,
        })
    }

    /// A new struct or variant, which keeps what it can of the `old` one that it replaces.
    fn fresh_form(
        &self,
        form: &Form,
        old: Option<&Item>,
        given: Option<&str>,
    ) -> Result<String, Wanted> {
        // Taking `Not` or `All` off a condition leaves the condition.
        let is_plain =
            old.is_some_and(|old| form.fields.iter().all(|it| wrapped(old, it).is_none()));
        let mut within = old.map_or(Vec::new(), Item::all);
        within.retain(|it| is_plain || old.is_some_and(|old| it.path.len() <= old.path.len() + 1));
        if let Some(inner) = within.iter().find(|it| it.form.is_some_and(|it| it.is(form))) {
            return Ok(self.copy_of(inner));
        }
        let mut fields = Vec::new();
        for field in form.fields {
            let value = match old.and_then(|old| like(old, field).or_else(|| wrapped(old, field))) {
                Some(value) => value,
                None if field.is_required() || !field.start.is_empty() => {
                    self.fresh(field, given)?
                }
                None => continue,
            };
            fields.push((field.key, value));
        }
        Ok(form.to_ron(&fields))
    }
}

/// The old variant's value for a field that the new one has too.
fn like(old: &Item, field: &Field) -> Option<String> {
    let same = old.child(field.key).filter(|it| it.is_written() && it.field.about == field.about);
    same.map(|it| it.ron.clone())
}

/// The whole of the old variant, for a field that holds others of its family.
fn wrapped(old: &Item, field: &Field) -> Option<String> {
    let is_operand = |shape: Shape| matches!((shape, old.field.shape), (Shape::OneOf(a), Shape::OneOf(b)) if std::ptr::eq(a, b));
    match field.shape {
        Shape::List(item) if is_operand(item.shape) => Some(format!("[{}]", old.ron)),
        shape => is_operand(shape).then(|| old.ron.clone()),
    }
}
