//! A change to a field changes that text and no other.

use super::*;
use crate::board::{EdgeKind, Terrain};
use crate::formats::Source;
use crate::formats::form::{Item, Path, Shape, Wanted};
use crate::grid::Part;

pub const STORY: &str = r#"// A note.
Map(
    version: 1,
    name: "Toll",
    terrain: [
        ". . . . . . . .",
        ". . . . . . . .",
        ". f . . . . . .",
        ". . . . . . . .",
        ". . . . . . . .",
    ],
    edges: [
        (at: (1, 2, N), kind: ParapetSouth),
    ],
    classes: [(name: "Pike", like: Guard), (name: archer, range: Some(4))],
    sides: [
        (objective: Defeat("Voss"), units: [(class: Guard, at: (1, 1), name: Wren)]),
        (
            units: [
                (class: Pike, at: (7, 4), name: "Voss", orders: Patrol([(7, 3), (5, 3)])), // boss
            ],
            reinforcements: [(round: 3, class: Pike, at: (7, 0))],
        ),
        (units: [(class: Scout, at: (4, 4))], team: None),
    ],
    triggers: [
        // The trap.
        (when: Entered(faces: [(2, 2)], side: 1), then: [
            Say(by: "wren", text: "Quiet."),
            Bring(side: "Gold", units: [(class: Scout, at: (4, 0))]),
        ]),
        (when: Any([Hurt("Voss"), Broken(1, 2, N)]), then: [Win(3)]), // The end.
    ],
)
"#;

pub fn open(text: &str) -> Document {
    Document::open(Source::new("m.ron", text)).unwrap()
}

/// The item at a path such as `sides/0/name`.
fn item<'a>(document: &'a Document, path: &str) -> &'a Item {
    path.split('/').fold(&document.outline().root, |item, step| match step.parse::<usize>() {
        Ok(index) => &item.children[index],
        Err(_) => item.child(step).unwrap(),
    })
}

pub fn path(document: &Document, path: &str) -> Path {
    item(document, path).path.clone()
}

fn set(at: &str, ron: Option<&str>) -> Result<String, EditError> {
    let mut document = open(STORY);
    let done = document.set_field(&path(&document, at), ron);
    let text = document.source().text.clone();
    document.undo();
    assert_eq!(document.source().text, STORY, "it is one step");
    done.map(|()| text)
}

#[test]
fn a_field_is_changed_added_or_left_out_in_place() {
    for (at, ron, old, new) in [
        ("night", Some("true"), "    ],\n)", "    ],\n    night: true,\n)"),
        ("classes/1/range", Some("5"), "Some(4)", "Some(5)"),
        ("classes/1/range", None, ", range: Some(4)", ""),
        (
            "classes/1/abilities/1/cooldown",
            Some("3"),
            "Some(4)",
            "Some(4), abilities: [Overwatch, Stakes(cooldown: 3)]",
        ),
        ("sides/2/team", Some("2"), "team: None", "team: 2"),
        ("sides/0/units/0/wounds", Some("2"), "name: Wren", "name: Wren, wounds: 2"),
        ("triggers/0/then/0/by", None, "by: \"wren\", ", ""),
        ("triggers/0/when/unit", Some("\"Wren\""), "side: 1", "unit: \"Wren\""),
        (
            "triggers/1/when/of/0/down_to",
            Some("4"),
            "Hurt(\"Voss\")",
            "Hurt(unit: \"Voss\", down_to: 4)",
        ),
        ("triggers/1/when/of/0/unit", None, "Hurt(\"Voss\")", "Hurt"),
        ("triggers/1/when/of/1/at", Some("(2, 2, W)"), "Broken(1, 2, N)", "Broken(2, 2, W)"),
    ] {
        assert_eq!(set(at, ron).unwrap(), STORY.replace(old, new), "{at}");
    }
}

#[test]
fn whatever_names_a_thing_follows_its_new_name() {
    let renamed = |at: &str, name: &str| set(at, Some(&format!("{name:?}")));
    assert_eq!(renamed("sides/1/units/0/name", "Ash").unwrap(), STORY.replace("Voss", "Ash"));
    assert_eq!(renamed("classes/0/name", "Spear").unwrap(), STORY.replace("Pike", "Spear"));
    let gold = STORY.replace("None)", "None, name: \"Elves\")").replace("Gold", "Elves");
    assert_eq!(renamed("sides/2/name", "Elves").unwrap(), gold);
    let stock = STORY.replace("archer, range: Some(4)", "\"Bow\", range: Some(4), id: \"archer\"");
    assert_eq!(renamed("classes/1/name", "Bow").unwrap(), stock);
    assert_eq!(renamed("classes/0/name", "Mage"), Err(EditError::NameTaken("Mage".into())));
    assert_eq!(renamed("sides/1/units/0/name", "WREN"), Err(EditError::NameTaken("WREN".into())));
    let why = set("sides/0/units/0/name", None).unwrap_err().to_string();
    assert_eq!(why, "“Wren” is named by trigger 1. Change that first");
}

#[test]
fn triggers_follow_their_side_when_one_before_it_goes() {
    let mut document = open(STORY);
    assert!(matches!(document.remove_side(2), Err(EditError::Needed { .. })));
    let class = path(&document, "classes/0");
    assert!(matches!(document.remove_item(&class), Err(EditError::Needed { .. })));
    document.remove_side(1).unwrap();
    let text = &document.source().text;
    assert!(text.contains("Bring(side: \"Red\"") && text.contains("Win(2)"), "{text}");
}

#[test]
fn triggers_follow_their_sides_when_those_change_places() {
    let mut document = open(STORY);
    let (first, second) = (path(&document, "sides/0"), path(&document, "sides/1"));
    for side in [&second, &first] {
        document.swap_items(side).unwrap();
    }
    assert_eq!(document.draft().sides[0].units[0].class, "Scout");
    for wanted in ["side: 2)", "Bring(side: \"Blue\"", "Win(1)"] {
        assert!(document.source().text.contains(wanted), "{}", document.source().text);
    }
    for side in [&first, &second] {
        document.swap_items(side).unwrap();
    }
    assert_eq!(document.source().text, STORY);
}

#[test]
fn a_struct_comes_with_its_first_field_and_goes_with_its_last() {
    let mut document = open(STORY);
    let [head, badges] =
        ["head", "badges"].map(|it| path(&document, &format!("classes/0/parts/{it}")));
    document.fill(&head, "Helm", None).unwrap();
    let badge = document.fill(&badges, "Fur", None).unwrap();
    assert!(document.source().text.contains("Guard, parts: (head: Helm, badges: [Fur]))"));
    document.set_field(&head, None).unwrap();
    document.remove_item(&badge).unwrap();
    assert_eq!(document.source().text, STORY);
}

#[test]
fn items_that_change_places_take_their_comments_along() {
    let mut document = open(STORY);
    let first = path(&document, "triggers/0");
    document.swap_items(&first).unwrap();
    assert!(
        document
            .source()
            .text
            .contains("// The end.\n        // The trap.\n        (when: Entered")
    );
    document.swap_items(&first).unwrap();
    assert_eq!(document.source().text, STORY);
    document.swap_items(&path(&document, "triggers/1/when/of/0")).unwrap();
    assert!(document.source().text.contains("Any([Broken(1, 2, N), Hurt(\"Voss\")])"));
}

#[test]
fn a_unit_changes_its_side_and_its_round_with_all_that_is_its_own() {
    let mut document = open(STORY);
    let moved = document.relist(&path(&document, "sides/1/units/0"), 0, 4).unwrap();
    assert_eq!(moved, path(&document, "sides/0/reinforcements/0"));
    let unit =
        "(round: 4, class: Pike, name: \"Voss\", at: (7, 4), orders: Patrol([(7, 3), (5, 3)]))";
    assert!(document.source().text.contains(unit) && document.source().text.contains("// boss"));
    let wren = path(&document, "sides/0/units/0");
    document.set_field(&path(&document, "sides/0/units/0/vip"), Some("true")).unwrap();
    assert_eq!(document.relist(&wren, 0, 2), Err(EditError::OnlyAtTheStart("VIP")));
}

#[test]
fn every_variant_can_be_chosen_and_whatever_is_added_can_be_taken_away_to_the_letter() {
    let mut document = open(STORY);
    let lists = ["triggers", "prompts", "triggers/0/then", "triggers/1/when/of", "sides/1/units"];
    for at in lists.into_iter().chain(["challenge", "sides/2/objective", "sides/2/units/0/orders"])
    {
        let field = item(&document, at).field;
        let count =
            if let Shape::OneOf(family) = field.single().shape { family.forms.len() } else { 1 };
        for variant in 0..count {
            let (outline, target) = (document.outline(), item(&document, at));
            if matches!(field.single().shape, Shape::OneOf(it) if !outline.offers(target, &it.forms[variant]))
            {
                continue;
            }
            let ron = outline.answer(target, Some(variant), None).or_else(|wanted| {
                let given = match wanted {
                    Wanted::Place(kind) if kind.noun() == "edge" => "(3, 3, N)",
                    Wanted::Place(kind) if kind.noun() == "corner" => "(3, 3, L)",
                    Wanted::Place(_) => "(3, 3)",
                    Wanted::Unit | Wanted::Text(_) => "\"Wren\"",
                };
                outline.answer(target, Some(variant), Some(given))
            });
            let new = document.fill(&target.path.clone(), &ron.unwrap(), None).unwrap();
            if lists.contains(&at) {
                assert_ne!(document.source().text, STORY);
                document.remove_item(&new).unwrap();
            } else {
                document.set_field(&new, None).unwrap();
            }
            assert_eq!(document.source().text, STORY, "{at} {variant}");
        }
    }
}

#[test]
fn a_condition_is_kept_when_it_is_wrapped_or_unwrapped() {
    let mut document = open(STORY);
    let entered = item(&document, "triggers/0/when").ron.clone();
    for (word, wanted) in
        [("Not", "Not(#)"), ("All", "All([Not(#)])"), ("Any", "Any([Not(#)])"), ("Entered", "#")]
    {
        let when = item(&document, "triggers/0/when");
        let Shape::OneOf(family) = when.field.shape else { panic!() };
        let variant = family.forms.iter().position(|it| it.word == word);
        let ron = document.outline().answer(when, variant, None).unwrap();
        assert_eq!(ron, wanted.replace('#', &entered));
        document.fill(&when.path.clone(), &ron, None).unwrap();
    }
}

fn paint_all(text: &str, strokes: &[(Paint, &str)]) -> String {
    let mut document = open(text);
    for (paint, at) in strokes {
        let part: Part = at.parse().unwrap();
        document
            .change_to(&paint.applied(document.draft(), [part], 0, Symmetry::None).draft)
            .unwrap();
    }
    document.source().text.clone()
}

#[test]
fn an_empty_list_is_as_it_was_once_what_was_painted_is_erased() {
    let (wall, bare) = (Paint::Edge(Some(EdgeKind::Wall)), Paint::Edge(None));
    let strokes =
        [(wall.clone(), "0,0,N"), (wall, "0,0,E"), (bare.clone(), "0,0,N"), (bare, "0,0,E")];
    for rest in [
        "edges: [],\n    night: true,",
        "edges: [],",
        "edges: [ ]",
        "edges: [\n    ],",
        "night: true,",
    ] {
        let text =
            format!("(\n    version: 1, name: \"a\", terrain: [\"..\", \"..\"],\n    {rest}\n)");
        assert_eq!(paint_all(&text, &strokes), text);
    }
    let text = "(version: 1, name: \"a\", terrain: [\"..\"], sides: [(units: [])])";
    assert_eq!(
        paint_all(text, &[(Paint::Unit("Guard".into()), "0,0"), (Paint::NoUnit, "0,0")]),
        text
    );
}

#[test]
fn terrain_is_painted_in_the_maps_own_letter_case() {
    let (forest, rock) = (Paint::Terrain(Terrain::Forest), Paint::Terrain(Terrain::Rock));
    let map = |row: &str| format!("(version: 1, name: \"a\", terrain: [\"{row}\"])");
    let over_and_back = [(forest.clone(), "0,0"), (rock, "0,0"), (forest.clone(), "0,0")];
    assert_eq!(paint_all(&map("F f f"), &over_and_back), map("F f f"));
    for (before, after) in [("F . M", "F F M"), ("F . m", "F f m"), ("F\\t. m", "F f m")] {
        assert_eq!(paint_all(&map(before), &[(forest.clone(), "1,0")]), map(after));
    }
}
