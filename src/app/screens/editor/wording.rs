//! A map's values in plain words.

use crate::app::words::{self, capitalised, hexes, plural};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::formats::form::{
    Form, Item, Need, Outline, PartKind, Role, Shape, Subject, Value, Words,
};
use crate::model::{Ability, AbilityKind, Kind, SideId, Trait};
use crate::scene::{Color, palette};
use crate::ui::theme::{SIGHT, TEXT};

pub const TRIGGER: Color = Color::hex(0xff9cf0);

pub fn side_color(side: usize) -> Color {
    palette::side(SideId(side.min(3) as u8))
}

/// "Open gate north" for `OpenGateNorth`.
pub fn spaced(word: &str) -> String {
    let mut words = String::new();
    for letter in word.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            words.push(letter);
        }
    }
    words
}

/// What a word means in the rules.
pub fn word_tip(words: Words, word: &str) -> &'static str {
    match words {
        Words::Trait => Trait::from_id(word).map_or("", Trait::about),
        Words::Terrain => Terrain::from_id(word).map_or("", words::terrain_rule),
        Words::Edge => EdgeKind::from_id(word).map_or("Leave it bare.", |it| it.spec().rule),
        Words::Vertex => VertexKind::from_id(word).map_or("Leave it bare.", |it| it.spec().rule),
        Words::Figure
        | Words::Ability
        | Words::Felling
        | Words::Button
        | Words::Part(_)
        | Words::Landscape => "Choose this one.",
    }
}

/// What a variant means, before its fields are filled in.
pub fn variant_tip(item: &Item, form: &Form) -> String {
    match AbilityKind::from_id(form.word).filter(|_| item.field.single().label == "ability") {
        Some(kind) => words::ability_rule(Ability { kind, range: 3, power: 3, cooldown: 1 }),
        None => capitalised(&filled_in(form, &|key| (placeholder(form, key), false))),
    }
}

/// Such as "a unit", for a field that has no value yet.
fn placeholder(form: &Form, keys: &str) -> String {
    let field = form.fields.iter().find(|it| keys.split(['|', '/']).next() == Some(it.key));
    let many = field.is_some_and(|it| matches!(it.shape, Shape::List(_)));
    match field.map(|it| it.single().shape) {
        Some(Shape::Named(Subject::Unit)) => "a unit",
        Some(Shape::Named(Subject::Side)) => "a side",
        Some(Shape::Number(..)) => "N",
        Some(Shape::Place(_)) if many => "some hexes",
        Some(Shape::Place(_)) => "a place",
        Some(Shape::Record(_)) => "some units",
        Some(Shape::Word(_)) => "what you choose",
        Some(Shape::OneOf(_)) if many => {
            return ["one thing", "another"].join(keys.split_once('/').map_or("", |it| it.1));
        }
        _ => "…",
    }
    .to_owned()
}

/// `value` gives the words for what is in a pair of braces, and whether that is really there.
fn filled_in(form: &Form, value: &dyn Fn(&str) -> (String, bool)) -> String {
    let mut sentence = String::new();
    for (index, clause) in form.says.split(['[', ']']).enumerate() {
        let mut pieces = clause.split('{');
        let (mut words, mut is_whole) = (pieces.next().unwrap_or_default().to_owned(), true);
        for (key, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let (said, is_there) =
                if key.is_empty() { (form.label.to_owned(), true) } else { value(key) };
            words.extend([&said, rest]);
            is_whole &= is_there;
        }
        if is_whole || index % 2 == 0 {
            sentence += &words;
        }
    }
    sentence
}

/// A field's value, in a few words.
pub fn value(outline: &Outline, item: &Item) -> String {
    let absent = if let Need::Or(words) = item.field.need { words } else { "None" };
    match (&item.value, item.field.shape) {
        (Value::Nothing, _) => absent.to_owned(),
        (_, Shape::Named(Subject::Side)) => {
            let side = outline.side_of(item).and_then(|side| outline.sides().get(side));
            side.and_then(|it| it.text_of("name")).unwrap_or(&item.ron).to_owned()
        }
        (Value::Text(id), Shape::Named(Subject::Class)) => {
            outline.class(id).map_or(id, |class| &class.name).clone()
        }
        (Value::Text(word), Shape::Word(_)) => spaced(word),
        (Value::Text(text), _) => text.clone(),
        (Value::Number(number), _) => number.to_string(),
        (Value::Switch(is_on), _) => if *is_on { "Yes" } else { "No" }.to_owned(),
        (Value::Place(part), _) => format!("({part})"),
        (Value::Nested, Shape::List(each)) => match (each.shape, &item.children[..]) {
            (_, []) => "None".to_owned(),
            (Shape::Place(_), [only]) => value(outline, only),
            (Shape::Place(PartKind::Footing | PartKind::Face), all) => hexes(all.len()),
            (Shape::Place(_), all) => plural(all.len(), each.label),
            (_, all) => Vec::from_iter(all.iter().map(|it| value(outline, it))).join(", "),
        },
        (Value::Nested, Shape::Record(_)) => {
            let set = item.children.iter().filter(|it| it.is_written());
            let set = Vec::from_iter(set.map(|it| value(outline, it)));
            if set.is_empty() { "Its own".to_owned() } else { set.join(", ") }
        }
        (Value::Nested, _) => item.form.map_or("", |form| form.label).to_owned(),
    }
}

/// Several conditions inside another are put in brackets.
fn operand(outline: &Outline, item: &Item) -> String {
    let is_nested = outline.parent(item).is_some_and(|it| it.role() == Role::Plain);
    match phrase(outline, item) {
        words if is_nested && item.list("of").len() > 1 => format!("({words})"),
        words => words,
    }
}

/// All that an item says, as part of a sentence.
pub fn phrase(outline: &Outline, item: &Item) -> String {
    let Some(form) = item.form else {
        return match (&item.value, &item.children[..]) {
            (Value::Nested, []) => "nothing".to_owned(),
            (Value::Nothing, _) => value(outline, item).to_lowercase(),
            (Value::Text(word), _) if matches!(item.field.shape, Shape::Word(_)) => {
                if word == "None" { "bare".to_owned() } else { spaced(word).to_lowercase() }
            }
            _ => value(outline, item),
        };
    };
    let said = filled_in(form, &|keys| {
        let (keys, joint) = keys.split_once('/').unwrap_or((keys, ""));
        let fields = Vec::from_iter(keys.split('|').filter_map(|key| item.child(key)));
        let given = fields.iter().find(|it| it.value != Value::Nothing);
        let words =
            given.or(fields.last()).map_or(String::new(), |field| match &field.children[..] {
                items @ [_, ..] if !joint.is_empty() => {
                    Vec::from_iter(items.iter().map(|it| operand(outline, it))).join(joint)
                }
                _ => operand(outline, field),
            });
        (words, given.is_some())
    });
    match item.text_of("name").filter(|_| form.role == Role::Unit) {
        Some(name) => format!("{name}, {said}"),
        None => said,
    }
}

pub fn title(outline: &Outline, item: &Item) -> String {
    let side = outline.side_of(item).and_then(|side| outline.sides().get(side));
    match (item.text_of("name"), item.role(), side.and_then(|it| it.text_of("name"))) {
        (Some(name), Role::Side | Role::Unit | Role::Class, _) => name.to_owned(),
        (_, Role::Unit, Some(side)) => {
            format!("{side} {}", item.child("class").map_or(String::new(), |it| value(outline, it)))
        }
        _ if !item.is_listed() => item.field.label.to_owned(),
        _ => format!("{} {}", capitalised(item.field.label), item.index() + 1),
    }
}

/// The short name that a trigger, a prompt or a late unit has on the board, and its colour.
pub fn badge(outline: &Outline, item: &Item) -> (String, Color) {
    let round = item.child("round").and_then(Item::number);
    match (item.role(), round, outline.side_of(item)) {
        (Role::Trigger, ..) => (format!("T{}", item.index() + 1), TRIGGER),
        (Role::Prompt, ..) => (format!("P{}", item.index() + 1), SIGHT),
        (Role::Unit, Some(round), Some(side)) => {
            (format!("R{round}"), side_color(side).mixed(TEXT, 0.5))
        }
        _ => (String::new(), TEXT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::field_tests::STORY;

    #[test]
    fn a_trigger_reads_as_a_sentence_with_nested_conditions_in_brackets() {
        let nested = "Any([Hurt(unit: Voss, down_to: 3), Not(All([Round(2), Hurt]))])";
        let outline = Outline::of(STORY.replace("Any([Hurt(\"Voss\"), Broken(1, 2, N)])", nested));
        let said =
            Vec::from_iter(outline.root.list("triggers").iter().map(|it| phrase(&outline, it)));
        assert_eq!(
            said,
            [
                "when Blue enters (2,2): wren says “Quiet.”, then Gold brings Scout at (4,0)",
                "when Voss is hurt down to 3 or it is not so that (round 2 comes and a player's unit is hurt): Gold wins",
            ]
        );
    }
}
