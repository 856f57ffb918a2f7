//! The inspector's pages. They know the shapes of fields, and no field by its name but a unit's
//! side and round, which a file tells by the list that the unit is in.

use super::edits::{Edit, Grab};
use super::inspector::Page;

use super::sheet::{Row, Sheet};
use super::wording::{badge, phrase, title, value};
use crate::app::board_view::Portrait;
use crate::app::words::capitalised;
use crate::edit::Document;
use crate::formats::Severity;
use crate::formats::form::{Item, Need, Outline, Role, Shape, Subject, Value};
use crate::model::{COMPANY, is_same_name};
use crate::ui::Button;
use crate::ui::theme::{ACCENT, BAD};

/// The map's lists, which have pages of their own.
const STORY: [&str; 2] = ["triggers", "prompts"];
const ELSEWHERE: [&str; 2] = ["sides", "classes"];

pub fn entry(outline: &Outline, item: &Item) -> Row {
    let (badge, color) = badge(outline, item);
    let (text, press) =
        (capitalised(&phrase(outline, item)), Edit::Open(Page::Item(item.path.clone())));
    Row::Entry { badge, color, text, press }
}

fn steps(item: &Item) -> Option<[Option<Edit>; 2]> {
    let Shape::Number(least, most) = item.field.shape else { return None };
    let (least, most) = (i64::from(least), i64::from(most));
    let to = |number: i64| {
        let is_valid = (least..=most).contains(&number);
        is_valid.then(|| Edit::Set(item.path.clone(), Some(number.to_string())))
    };
    let can_be_none = matches!(item.field.need, Need::Or(words) if !words.is_empty());
    let none = can_be_none.then(|| Edit::Set(item.path.clone(), None));
    Some(item.number().map_or([None, to(least)], |now| [to(now - 1).or(none), to(now + 1)]))
}

fn list_heading(list: &Item) -> Row {
    let label = format!("Add {}", list.field.single().label);
    let shown = if label.len() > 14 { "+ Add".to_owned() } else { format!("+ {label}") };
    let button = Button::new(label).showing(shown).tip(list.field.about);
    Row::List(list.field.label.to_owned(), button, Edit::Ask(list.path.clone()))
}

fn add_field(sheet: &mut Sheet, outline: &Outline, item: &Item, depth: u8) {
    let field = item.field;
    if let Shape::List(each) = field.shape
        && matches!(each.shape, Shape::Record(_) | Shape::OneOf(_))
    {
        sheet.rows.push((depth, list_heading(item)));
        return sheet.rows.extend(item.children.iter().map(|it| (depth, entry(outline, it))));
    }
    let (label, tip) = match item.is_listed() {
        true => ("Kind", "Press to choose another."),
        false => (field.label, field.about),
    };
    let (label, tip, press) = (label.to_owned(), tip.to_owned(), Edit::Ask(item.path.clone()));
    let is_set = item.is_written() && item.value != Value::Nothing;
    let row =
        Row::Field { label, value: value(outline, item), is_set, tip, press, steps: steps(item) };
    sheet.rows.push((depth, row));
    if let Shape::OneOf(_) = field.shape {
        item.children.iter().for_each(|it| add_field(sheet, outline, it, (depth + 1).min(3)));
    }
}

/// The two rows that move a side's unit to another list.
fn add_side_and_round(sheet: &mut Sheet, outline: &Outline, unit: &Item, side: &Item) {
    sheet.add(Row::Field {
        label: "Side".to_owned(),
        value: title(outline, side),
        is_set: true,
        tip: "Whose it is.".to_owned(),
        press: Edit::Open(Page::SideOf(unit.path.clone())),
        steps: None,
    });
    let from_round = |round| Edit::Relist(unit.path.clone(), side.index(), round);
    let round = unit.child("round");
    let [less, more] = round.and_then(steps).unwrap_or([None, Some(from_round(2))]);
    sheet.add(Row::Field {
        label: "Arrives".to_owned(),
        value: round.map_or("At the start".to_owned(), |it| format!("Round {}", it.ron)),
        is_set: round.is_some(),
        tip: "A unit that comes in a later round is a reinforcement.".to_owned(),
        press: round.map_or(from_round(2), |it| Edit::Ask(it.path.clone())),
        steps: Some([less.or(round.map(|_| from_round(1))), more]),
    });
}

fn add_findings(sheet: &mut Sheet, document: &Document, item: &Item) {
    let findings = document.findings().iter().take(20);
    let mut own = findings.filter(|found| {
        document.outline().blamed_by(found).is_some_and(|it| it.path.starts_with(&item.path))
    });
    if let Some(found) = own.next() {
        let color = if found.severity == Severity::Error { BAD } else { ACCENT };
        let kind = if found.severity == Severity::Error { "Error" } else { "Warning" };
        // It comes last, so that no row moves under the hand that caused it.
        sheet.add(Row::Note(format!("{kind}: {}.", found.cause.replace('`', "")), color));
    }
}

/// The triggers and objectives that name a unit.
fn add_mentions(sheet: &mut Sheet, outline: &Outline, unit: &Item) {
    let Some(name) = unit.text_of("name") else { return };
    let mut mentions = outline.mentions(Subject::Unit);
    mentions.retain(|it| it.text().is_some_and(|it| is_same_name(it, name)));
    let mut owners = Vec::from_iter(mentions.into_iter().map(|it| outline.owners(it)[0]));
    owners.dedup_by_key(|it| &it.path);
    owners.retain(|it| it.role() == Role::Trigger);
    if !owners.is_empty() {
        sheet.add(Row::Heading("Named by".to_owned()));
    }
    for owner in owners {
        sheet.add(entry(outline, owner));
    }
}

fn footer(outline: &Outline, item: &Item) -> Vec<(Button, Edit)> {
    let path = || item.path.clone();
    let remove = Button::new("Remove").tip("Take it off the map. Undo brings it back.");
    let remove = (remove, Edit::Remove(path()));
    match item.role() {
        Role::Unit => Grab::buttons(None),
        _ if !item.is_listed() => Vec::new(),
        // Their order means nothing, but that a class can be like only one before it.
        Role::Class => vec![remove],
        Role::Side | Role::Plain | Role::Trigger | Role::Prompt | Role::OnScreen => {
            let count = outline.parent(item).map_or(0, |list| list.children.len());
            let shift = |label: &str, is_at_end: bool, is_up: bool| {
                let button = Button::new(label).tip("Change its place in its list.");
                let why = is_at_end.then(|| "It can go no further that way".to_owned());
                (button.refused(why), Edit::Reorder(path(), is_up))
            };
            let index = item.index();
            vec![
                shift("Earlier", index == 0, true),
                shift("Later", index + 1 == count, false),
                remove,
            ]
        }
    }
}

pub fn item(document: &Document, item: &Item) -> Sheet {
    let outline = document.outline();
    let mut sheet = Sheet { footer: footer(outline, item), ..Sheet::titled(title(outline, item)) };
    if let Some(class) = outline.parent(item).filter(|it| it.role() == Role::Class) {
        let class = class.text_of("id").or(class.text_of("name")).and_then(|id| outline.class(id));
        sheet.rows.extend(class.map(|it| (0, Row::Figure(Portrait::new(it.outfit(), COMPANY)))));
    }
    let side = outline.owners(item).into_iter().find(|it| it.role() == Role::Side);
    match (item.field.shape, side.filter(|_| item.role() == Role::Unit)) {
        (Shape::OneOf(_), _) => add_field(&mut sheet, outline, item, 0),
        (_, side) => {
            let fields = item.children.iter().filter(|it| it.field.key != "round");
            for (index, field) in fields.enumerate() {
                add_field(&mut sheet, outline, field, 0);
                if let Some(side) = side.filter(|_| index == 1) {
                    add_side_and_round(&mut sheet, outline, item, side);
                }
            }
        }
    }
    if item.role() == Role::Unit {
        add_mentions(&mut sheet, outline, item);
    }
    add_findings(&mut sheet, document, item);
    sheet
}

pub fn details(outline: &Outline) -> Sheet {
    let mut sheet = Sheet::titled("The map");
    let is_own = |it: &&Item| !STORY.contains(&it.field.key) && !ELSEWHERE.contains(&it.field.key);
    for field in outline.root.children.iter().filter(is_own) {
        add_field(&mut sheet, outline, field, 0);
    }
    sheet
}

pub fn story(outline: &Outline) -> Sheet {
    let mut sheet = Sheet::titled("Story");
    for list in STORY.into_iter().filter_map(|key| outline.root.child(key)) {
        add_field(&mut sheet, outline, list, 0);
        if list.children.is_empty() {
            sheet.note(list.field.about);
        }
    }
    sheet.add(Row::Heading("Reinforcements".to_owned()));
    let late = Vec::from_iter(outline.sides().iter().flat_map(|side| side.list("reinforcements")));
    if late.is_empty() {
        sheet.note("Press any unit on the board, and have it arrive in a later round.");
    }
    sheet.rows.extend(late.into_iter().map(|unit| (0, entry(outline, unit))));
    sheet
}

pub fn classes(outline: &Outline) -> Sheet {
    let mut sheet = Sheet::titled("Classes");
    let new = Button::new("New class").tip("Start a class from one that it is like.");
    let stock = Button::new("Change stock").tip("Give a stock class other numbers on this map.");
    sheet.grid(vec![(new, Edit::Open(Page::NewClass)), (stock, Edit::Open(Page::StockClass))], 2);
    let own = outline.root.list("classes");
    if own.is_empty() {
        sheet.note("This map uses the stock classes as they are.");
    }
    sheet.rows.extend(own.iter().map(|class| (0, entry(outline, class))));
    sheet
}

/// Things that share a place.
pub fn here(outline: &Outline, items: &[&Item]) -> Sheet {
    let mut sheet = Sheet::titled("Which one?");
    for item in items {
        let ((badge, color), name) = (badge(outline, item), title(outline, item));
        let text = format!("{name}: {}", phrase(outline, item));
        sheet.add(Row::Entry { badge, color, text, press: Edit::Show(item.path.clone()) });
    }
    sheet
}
