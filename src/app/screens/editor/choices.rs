//! The pages that ask for a value: from a list, or by a press on the board.

use super::edits::Edit;
use super::inspector::Question;
use super::sheet::{FIGURES_IN_A_ROW, Row, Sheet};
use super::wording::{self, side_color, spaced, title};
use crate::app::board_view::Portrait;
use crate::app::words::{capitalised, class_numbers};
use crate::formats::form::{Item, Need, Outline, Role, Shape, Subject, Wanted, Words};
use crate::formats::quoted_text;
use crate::model::{COMPANY, Figure, Kind, Outfit, is_same_name};
use crate::ui::Button;

fn sheet_for(item: &Item) -> Sheet {
    Sheet::titled(match item.field.shape {
        Shape::List(each) if matches!(each.shape, Shape::OneOf(_)) => format!("Add {}", each.label),
        _ => capitalised(item.field.label),
    })
}

/// The button that leaves a field out, if it may be.
fn none(item: &Item) -> Option<(Button, Edit)> {
    let Need::Or(words) = item.field.need else { return None };
    let (label, tip) = match words {
        _ if matches!(item.field.shape, Shape::List(_)) => return None,
        "" => ("Inherited", "Take it from the class that this one is like."),
        words => (words, "Leave it out."),
    };
    Some((Button::new(label).on(!item.is_written()).tip(tip), Edit::Set(item.path.clone(), None)))
}

fn names(
    outline: &Outline,
    item: &Item,
    subject: Subject,
    question: &Question,
) -> Vec<(Button, Edit)> {
    let button = |(index, name): (usize, &str)| {
        let is_on = item.text().is_some_and(|it| is_same_name(it, name));
        let button = match (subject, outline.class(name)) {
            (Subject::Class, Some(class)) => {
                Button::new(&class.name).on(is_on).tip(class_numbers(class))
            }
            (Subject::Side, _) => {
                let is_on = outline.side_of(item) == Some(index);
                Button::new(name).swatch(side_color(index)).on(is_on).tip("Choose this side.")
            }
            _ => Button::new(name).on(is_on).tip("Choose this one."),
        };
        let ron =
            if subject == Subject::Class { item.field.spelled(name) } else { quoted_text(name) };
        (button, Edit::Answer(question.clone(), Some(ron)))
    };
    outline.names(subject).into_iter().enumerate().map(button).collect()
}

/// How the class that a field belongs to would look with this word in it, if the word is a look.
fn outfit_with(outline: &Outline, item: &Item, words: Words, word: &str) -> Option<Outfit> {
    let entry = outline.owners(item).into_iter().find(|it| it.role() == Role::Class)?;
    let class = outline.class(entry.text_of("id").or(entry.text_of("name"))?)?;
    match words {
        Words::Part(slot) => Some(class.outfit().with(slot, word)),
        words => Figure::from_id(word).filter(|_| words == Words::Figure).map(Figure::outfit),
    }
}

pub fn choices(outline: &Outline, item: &Item, columns: usize) -> Sheet {
    let (mut sheet, question) = (sheet_for(item), Question::from(item));
    let (mut all, mut figures) = (Vec::from_iter(none(item)), Vec::new());
    match item.field.single().shape {
        Shape::OneOf(family) => {
            for (index, form) in
                family.forms.iter().enumerate().filter(|it| outline.offers(item, it.1))
            {
                let button = Button::new(form.label).on(item.form.is_some_and(|it| it.is(form)));
                let question = Question { variant: Some(index), ..question.clone() };
                all.push((
                    button.tip(wording::variant_tip(item, form)),
                    Edit::Answer(question, None),
                ));
            }
        }
        Shape::Word(words) => {
            for word in words.all() {
                let is_on = item.all().iter().any(|it| it.text() == Some(word));
                let button =
                    Button::new(spaced(word)).on(is_on).tip(wording::word_tip(words, word));
                let edit = Edit::Answer(question.clone(), Some(word.to_owned()));
                match outfit_with(outline, item, words, word) {
                    Some(it) => {
                        figures.push((button, edit, Portrait::new(it, COMPANY), spaced(word)))
                    }
                    None => all.push((button, edit)),
                }
            }
        }
        Shape::Named(subject) => {
            all.extend(names(outline, item, subject, &question));
            if subject == Subject::Flag {
                all.push((
                    Button::new("New flag…").tip("Type a name for it."),
                    Edit::Type(question),
                ));
            }
        }
        _ => {}
    }
    sheet.grid(all, columns);
    while !figures.is_empty() {
        sheet.add(Row::Figures(figures.drain(..FIGURES_IN_A_ROW.min(figures.len())).collect()));
    }
    sheet
}

pub fn pick(outline: &Outline, item: &Item, question: &Question, wanted: Wanted) -> Sheet {
    let mut sheet = sheet_for(item);
    match wanted {
        Wanted::Place(kind) if item.holds_many() => {
            sheet.title = format!("{}: {}", sheet.title, wording::value(outline, item));
            sheet.note(format!(
                "Press each {} on the board. A second press takes it off.",
                kind.noun()
            ));
            sheet.footer.push((Button::done().tip("Stop picking."), Edit::Back));
        }
        Wanted::Place(kind) => {
            sheet.title = format!("Which {}?", kind.noun());
            sheet.note(format!("Press the {} on the board.", kind.noun()));
            sheet.footer.extend(none(item).filter(|_| question.variant.is_none()));
        }
        Wanted::Unit | Wanted::Text(_) => {
            "Which unit?".clone_into(&mut sheet.title);
            sheet.note("Press a unit on the board. If it has no name yet, it is given one.");
            let none = none(item).filter(|_| question.variant.is_none());
            let all = none.into_iter().chain(names(outline, item, Subject::Unit, question));
            sheet.grid(all.collect(), 2);
        }
    }
    sheet
}

pub fn side_of(outline: &Outline, unit: &Item) -> Sheet {
    let mut sheet = Sheet::titled("Side");
    let round = unit.child("round").and_then(Item::number).unwrap_or(1) as u16;
    let sides = outline.sides().iter().map(|side| {
        let button = Button::new(title(outline, side)).swatch(side_color(side.index()));
        let button = button.on(outline.side_of(unit) == Some(side.index()));
        (
            button.tip("Give the unit to this side."),
            Edit::Relist(unit.path.clone(), side.index(), round),
        )
    });
    sheet.grid(sides.collect(), 2);
    sheet
}

/// For a new entry in the map's classes: one that is like another, or one that changes a stock one.
pub fn class_entry(outline: &Outline, is_new: bool, columns: usize) -> Sheet {
    let mut sheet = Sheet::titled(if is_new { "Like which class?" } else { "Change which class?" });
    let Some(list) = outline.root.child("classes") else { return sheet };
    let mut all = Vec::new();
    for class in &outline.classes {
        let mut ids = list.children.iter().filter_map(|it| it.text_of("id").or(it.text_of("name")));
        if is_new || !ids.any(|id| is_same_name(id, &class.id)) {
            let button = Button::new(&class.name).tip(class_numbers(class));
            all.push((button, Edit::Answer(list.into(), Some(outline.class_entry(class, is_new)))));
        }
    }
    sheet.grid(all, columns);
    sheet
}
