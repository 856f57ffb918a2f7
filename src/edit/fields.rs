//! Changes to a map's fields and lists. Each is one step to undo, and a refusal changes nothing.

use super::document::Document;
use super::error::EditError;
use crate::formats::form::{Item, Need, Outline, Path, Role, Shape, Subject, Value};
use crate::formats::{Source, USUAL_NAMES, quoted_text};
use crate::model::is_same_name;

/// What other fields call a side, a unit or a class by.
fn known_as(owner: &Item) -> Option<(Subject, &str)> {
    let subject = match owner.role() {
        Role::Side => Subject::Side,
        Role::Unit => Subject::Unit,
        Role::Class => Subject::Class,
        Role::Plain | Role::Trigger | Role::Prompt | Role::OnScreen => return None,
    };
    Some((subject, owner.text_of("id").or(owner.text_of("name"))?))
}

fn mentions_of<'a>(outline: &'a Outline, subject: Subject, name: &str) -> Vec<&'a Item> {
    let mut mentions = outline.mentions(subject);
    mentions.retain(|it| it.text().is_some_and(|it| is_same_name(it, name)));
    mentions
}

fn needed(outline: &Outline, name: &str, mention: &Item) -> EditError {
    let owner = outline.owners(mention)[0];
    let by = match known_as(owner) {
        Some((_, name)) => name.to_owned(),
        None => format!("{} {}", owner.field.label, owner.index() + 1),
    };
    EditError::Needed { name: name.to_owned(), by }
}

/// `new` with every mention of the owner of a changed name following it.
fn follow_name(old: &Outline, new: Outline, name: &Item) -> Result<Outline, EditError> {
    let Some((owner, renamed)) = old.parent(name).and_then(|it| Some((it, new.get(&it.path)?)))
    else {
        return Ok(new);
    };
    let (was, now) = (known_as(owner), known_as(renamed));
    if was == now {
        return Ok(new);
    }
    if let (Some((Subject::Class, was)), Some(id)) = (was, renamed.child("id"))
        && name.field.key == "name"
        && Outline::is_stock_class(was)
    {
        return new.with(&id.path, &quoted_text(was)).ok_or(EditError::Unwritable);
    }
    if let Some((subject, now)) = now
        && was.is_none_or(|(_, was)| !is_same_name(was, now))
        && old.names(subject).iter().any(|it| is_same_name(it, now))
    {
        return Err(EditError::NameTaken(now.to_owned()));
    }
    let Some((subject, was)) = was else { return Ok(new) };
    let mut values = Vec::new();
    for mention in mentions_of(old, subject, was) {
        let (_, now) = now.ok_or_else(|| needed(old, was, mention))?;
        values.push((mention.path.clone(), mention.field.spelled(now)));
    }
    new.with_all(&values).ok_or(EditError::Unwritable)
}

/// `new`, in which a side has changed places with the next, with each of the two still meant by
/// whatever named it. One that was named after its color takes the name of its new one.
fn follow_sides(old: &Outline, mut new: Outline, first: usize) -> Option<Outline> {
    let moves = [(first, first + 1), (first + 1, first)];
    for (from, to) in moves {
        let name = new.sides().get(to)?.child("name")?;
        if name.is_written() && is_same_name(name.text()?, USUAL_NAMES[from]) {
            new = new.with(&name.path, &quoted_text(USUAL_NAMES[to]))?;
        }
    }
    let mut values = Vec::new();
    for mention in old.mentions(Subject::Side) {
        let Some(&(_, to)) = moves.iter().find(|it| Some(it.0) == old.side_of(mention)) else {
            continue;
        };
        let name = new.sides()[to].text_of("name")?;
        values.extend(mention_again(mention, to, name));
    }
    new.with_all(&values)
}

/// What a mention of a side must become, by name or by number as it was, if it must change.
fn mention_again(mention: &Item, side: usize, name: &str) -> Option<(Path, String)> {
    let ron = match mention.text() {
        Some(old) if is_same_name(old, name) => return None,
        Some(_) => quoted_text(name),
        None => (side + 1).to_string(),
    };
    Some((mention.path.clone(), ron))
}

/// A unit's RON for a list whose units may have other fields.
fn relisted(outline: &Outline, unit: &Item, list: &Item, round: u16) -> Result<String, EditError> {
    let Shape::Record(form) = list.field.single().shape else { return Err(EditError::Unwritable) };
    if unit.form.is_some_and(|it| it.is(form)) {
        return Ok(outline.copy_of(unit));
    }
    let has = |key: &str| form.fields.iter().any(|field| field.key == key);
    let mut fields = Vec::from_iter(has("round").then(|| format!("round: {round}")));
    for child in unit.children.iter().filter(|it| it.is_written() && it.field.key != "round") {
        let is_usual = matches!(child.field.need, Need::Usually(usual) if usual == child.ron);
        if has(child.field.key) {
            fields.push(format!("{}: {}", child.field.key, child.ron));
        } else if !is_usual && child.value != Value::Nothing {
            return Err(EditError::OnlyAtTheStart(child.field.label));
        }
    }
    Ok(format!("({})", fields.join(", ")))
}

impl Document {
    fn item(&self, path: &[usize]) -> Result<&Item, EditError> {
        self.outline().get(path).ok_or(EditError::Unwritable)
    }

    pub(super) fn take(&mut self, changed: Option<Outline>) -> Result<(), EditError> {
        Ok(self.replace(&changed.ok_or(EditError::Unwritable)?.text)?)
    }

    /// Gives a field some RON, or leaves it out. Whatever names the thing follows a new name.
    pub fn set_field(&mut self, path: &[usize], ron: Option<&str>) -> Result<(), EditError> {
        let (old, item) = (self.outline(), self.item(path)?);
        let new = match ron {
            Some(ron) if ron == item.ron => return Ok(()),
            Some(ron) => old.with(path, ron),
            None => old.without(&[path.to_vec()]),
        };
        let mut new = new.ok_or(EditError::Unwritable)?;
        if let Shape::Name = item.field.shape {
            new = follow_name(old, new, item)?;
        }
        self.take(Some(new))
    }

    /// Sets a field, or adds an item if it is a list, and gives the path of the new value. A unit
    /// that the value names may be given that name in the same step.
    pub fn fill(
        &mut self,
        path: &[usize],
        ron: &str,
        naming: Option<(Path, String)>,
    ) -> Result<Path, EditError> {
        let (item, mut filled) = (self.item(path)?, path.to_vec());
        let mut new = match item.field.shape {
            Shape::List(_) => {
                filled.push(item.children.len());
                self.outline().with_added(path, &[ron.to_owned()])
            }
            _ if naming.is_none() => return self.set_field(path, Some(ron)).map(|()| filled),
            _ => self.outline().with(path, ron),
        };
        if let Some((name, ron)) = naming {
            new = new.and_then(|it| it.with(&name, &ron));
        }
        self.take(new).map(|()| filled)
    }

    pub fn remove_item(&mut self, path: &[usize]) -> Result<(), EditError> {
        let (outline, item) = (self.outline(), self.item(path)?);
        match known_as(item) {
            Some((Subject::Side, _)) => return self.remove_side(item.index()),
            Some((Subject::Class, id)) if !Outline::is_stock_class(id) => {
                if let Some(mention) = mentions_of(outline, Subject::Class, id).first() {
                    return Err(needed(outline, id, mention));
                }
            }
            _ => {}
        }
        let list = outline.parent(item).filter(|list| list.path.len() == 1);
        self.take(match list.and_then(|list| self.habits().empty_list(list.field.key)) {
            Some(_) => outline.without(&[path.to_vec()]),
            None => outline.without_item(path),
        })
    }

    /// Has an item of a list change places with the next.
    pub fn swap_items(&mut self, path: &[usize]) -> Result<(), EditError> {
        let (old, item) = (self.outline(), self.item(path)?);
        let new = old.swapped(path);
        self.take(match item.role() {
            Role::Side => new.and_then(|new| follow_sides(old, new, item.index())),
            _ => new,
        })
    }

    /// Lists one of a side's units under a side, from the start or from a later round. Gives its
    /// new path.
    pub fn relist(&mut self, unit: &[usize], side: usize, round: u16) -> Result<Path, EditError> {
        let (outline, unit) = (self.outline(), self.item(unit)?);
        let key = if round > 1 { "reinforcements" } else { "units" };
        let list = outline.sides().get(side).and_then(|side| side.child(key));
        let list = list.ok_or(EditError::Unwritable)?;
        if unit.path.starts_with(&list.path) {
            return Ok(unit.path.clone());
        }
        let path = [&list.path[..], &[list.children.len()]].concat();
        let longer = outline.with_added(&list.path, &[relisted(outline, unit, list, round)?]);
        self.take(longer.and_then(|it| it.without_item(&unit.path))).map(|()| path)
    }

    /// Takes a side away with all that is its own. Whatever names a later side follows it.
    pub fn remove_side(&mut self, side: usize) -> Result<(), EditError> {
        let (outline, draft) = (self.outline(), self.draft());
        let mut fewer = draft.clone();
        fewer.sides.remove(side);
        let mut renamed = fewer.clone();
        renamed.rename_after_colors(&draft.sides);
        let mut values = Vec::new();
        for mention in outline.mentions(Subject::Side) {
            let Some(named) = outline.side_of(mention) else { continue };
            if named == side {
                return Err(needed(outline, &draft.sides[side].name, mention));
            }
            let now = named - usize::from(named > side);
            let Some(name) = renamed.sides.get(now).map(|it| &it.name) else { continue };
            values.extend(mention_again(mention, now, name));
        }
        // In two steps, because it is by their names that the sides which stay are known.
        let text = (outline.with_all(&values))
            .and_then(|it| fewer.written_over(&Source::new("", &it.text), draft))
            .and_then(|text| renamed.written_over(&Source::new("", &text), &fewer));
        Ok(self.replace(&text.ok_or(EditError::Unwritable)?)?)
    }
}
