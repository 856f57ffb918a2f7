//! Units with names and wounds.

use super::*;

const WREN: &str = r#"(class: Guard, name: "Wren", at: (0, 0), wounds: 3)"#;

fn with_wren() -> String {
    changed("(class: Guard, at: (0, 0))", WREN)
}

#[test]
fn a_unit_has_its_name_and_wounds_whenever_it_comes() {
    let later = "reinforcements: [(round: 2, class: Scout, at: (1, 0), name: Tam, wounds: 1)],";
    let text = with_wren().replace("name: \"Blue\",", later);
    let scenario = read(&text).into_scenario().unwrap();
    assert_eq!(scenario.config.names, [(0, "Wren".to_owned()), (2, "Tam".to_owned())]);
    assert_eq!([0, 1, 2].map(|id| scenario.unit(id).unwrap().wounds), [3, 0, 1]);
    assert_eq!((scenario.config.unit_named("TAM"), scenario.config.name_of(1)), (Some(2), None));
}

#[test]
fn a_shared_name_or_a_fatal_wound_is_an_error() {
    let health = read(CLEAN).into_scenario().unwrap().config.classes[0].health;
    let fatal = format!("Wren has {health} health, so its wounds must be from 0 to {}", health - 1);
    for (from, to, cause) in [
        ("Archer,", "Archer, name: \"wren\",", "two units are named `wren`"),
        ("wounds: 3", &format!("wounds: {health}"), &fatal),
        ("wounds: 3", "wounds: -1", "wounds must be from 0 to 98"),
        ("\"Wren\"", "\" \"", "a name must be 1 to 24 characters on one line"),
    ] {
        let reading = read(&with_wren().replace(from, to));
        assert_eq!(Vec::from_iter(reading.findings.iter().map(|it| &it.cause)), [cause]);
        assert!(reading.scenario.is_none());
    }
}

#[test]
fn editing_keeps_changes_and_takes_away_names_and_wounds() {
    let text = with_wren();
    let was = Draft::of(&read(&text).into_scenario().unwrap());
    assert_eq!(Draft::of(&read(&was.to_ron()).into_scenario().unwrap()), was);
    type Edit = fn(&mut DraftUnit);
    let edits: [(Edit, &str); 5] = [
        (|it| it.at.x = 1, r#"(class: Guard, name: "Wren", at: (1, 0), wounds: 3)"#),
        (|it| it.name = None, "(class: Guard, at: (0, 0), wounds: 3)"),
        (|it| it.wounds = 0, r#"(class: Guard, name: "Wren", at: (0, 0))"#),
        (|it| (it.name, it.wounds) = (None, 0), "(class: Guard, at: (0, 0))"),
        (
            |it| (it.name, it.wounds, it.is_vip) = (Some("\"A\"".to_owned()), 0, true),
            r#"(class: Guard, name: "\"A\"", at: (0, 0), vip: true)"#,
        ),
    ];
    for (edit, written) in edits {
        let mut now = was.clone();
        edit(&mut now.sides[0].units[0]);
        let rewritten = now.written_over(&Source::new("m.ron", &text), &was).unwrap();
        assert_eq!(rewritten, text.replace(WREN, written));
    }
}
