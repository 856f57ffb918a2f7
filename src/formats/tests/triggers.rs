//! Reading triggers, and what `check` finds in them.

use super::diagnostics::near_word;
use super::*;
use crate::model::{SideId, Sign, TriggerAction, Who};

/// Wren and Voss, with a lake between them that cuts off the east.
fn story(triggers: &str) -> String {
    format!(
        r#"(version: 1, name: "t", turn_limit: 9, terrain: ["....~.", "....~.", "....~."],
        edges: [(at: (1, 0, N), kind: Wall), (at: (2, 0, N), kind: River)],
        sides: [
            (name: "Company", units: [(class: Guard, at: (0, 0), name: "Wren")]),
            (name: "Bandits", objective: Survive, units: [(class: Guard, at: (3, 2), name: "Voss")]),
        ],
        triggers: [{triggers}])"#
    )
}

fn causes(text: &str) -> Vec<String> {
    read(text).findings.into_iter().map(|found| found.cause).collect()
}

fn waiting_for(sign: &str) -> String {
    story(&format!("(when: {sign}, then: [Say(\"Hm.\")])"))
}

fn doing(action: &str) -> String {
    story(&format!("(when: Round(2), then: [{action}])"))
}

#[test]
fn a_first_field_needs_no_name_and_a_side_has_a_name_or_a_number() {
    let triggers = |text: String| read(&text).into_scenario().unwrap().triggers;
    for (short, long) in [
        ("Round(3)", "round(number: 3)"),
        ("Hurt(Voss)", "Hurt(unit: \"Voss\")"),
        ("Broken(1, 0, N)", "Broken(at: (1, 1, S))"),
        ("Broken((1, 0, N))", "Broken(at: (1, 0, N),)"),
        ("Not(Any([Lost, Flag(a)]))", "Not(sign: Any(of: [Lost(), Flag(name: \"a\")]))"),
        ("Entered([(1, 1)])", "Entered(faces: [(1, 1), (1, 1)], side: 1)"),
        ("Entered(faces: [(1, 1)], side: 2)", "Entered(faces: [(1, 1)], side: bandits)"),
    ] {
        assert_eq!(triggers(waiting_for(short)), triggers(waiting_for(long)));
    }
    let entered = Sign::Entered { faces: vec![Face::new(1, 1)], by: Who::Side(SideId(0)) };
    assert_eq!(triggers(waiting_for("Entered([(1, 1)])"))[0].when, entered);
    let bare = TriggerAction::Edge("1,0,N".parse().unwrap(), None);
    assert_eq!(triggers(doing("Edge(at: (1, 0, N), kind: None)"))[0].then, [bare]);
}

#[test]
fn the_references_example_is_clean() {
    let example = include_str!("../../../docs/triggers.md").split("```").nth(1).unwrap();
    let text = story("").replace("triggers: []", example.trim_start_matches("ron"));
    let text =
        text.replace("[\"....~.\", \"....~.\", \"....~.\"]", &format!("{:?}", ["........"; 6]));
    assert_eq!(causes(&text), [""; 0]);
}

#[test]
fn brought_units_are_numbered_last() {
    let text =
        doing(r#"Bring(side: 2, units: [(class: Scout, at: (3, 0), name: "Tam", wounds: 2)])"#)
            .replace("Survive,", "Survive, reinforcements: [(round: 3, class: Mage, at: (3, 1))],");
    let scenario = read(&text).into_scenario().unwrap();
    assert_eq!(scenario.triggers[0].then, [TriggerAction::Bring { side: SideId(1), units: 3..4 }]);
    assert_eq!((scenario.config.unit_named("Tam"), scenario.unit(3).unwrap().wounds), (Some(3), 2));
}

#[test]
fn each_fault_in_a_trigger_is_named() {
    let deep = format!("{}Lost{}", "Not(".repeat(9), ")".repeat(9));
    let wide = format!("Any([{}])", "Lost,".repeat(40));
    let signs = [
        ("Fallen(Vos)", "unknown unit `Vos`; did you mean `Voss`?"),
        ("Hurt(Tam)", "unknown unit `Tam`; expected one of Wren, Voss"),
        ("Fallen", "the field `unit` is missing"),
        ("Entred([(1, 1)])", "unknown sign `Entred`; did you mean `Entered`?"),
        ("Entered(faces: [(1, 1)], side: 1, unit: Wren)", "give a `side` or a `unit`, not both"),
        ("Not(Looked)", "only a prompt can wait for `Looked`, which is no part of the battle"),
        ("All([])", "the list needs at least one sign"),
        (&deep, "signs may be nested only 8 deep"),
        (&wide, "there are more than the limit of 32 signs in one"),
    ];
    let actions = [
        ("Win(3)", "unknown side `3`; expected one of Company, Bandits"),
        ("Lose(Bandit)", "unknown side `Bandit`; did you mean `Bandits`?"),
        ("Say(by: Wren)", "the field `text` is missing"),
        ("Say(\" \")", "there is nothing to say"),
        ("Edge(at: (1, 1, N))", "the field `kind` is missing"),
        ("Face(at: (1, 1))", "give the hex a `terrain`, a `height`, or both"),
        (
            "Face(at: (9, 1), height: 1)",
            "the hex at (9,1) is off the board, which runs from (0,0) to (5,2)",
        ),
        ("Bring(side: 2, units: [])", "there is nobody to bring"),
        (
            "Bring(side: 2, units: [(class: Mage, at: (0, 0), name: wren)])",
            "two units are named `wren`",
        ),
        (
            "Bring(side: 2, units: [(class: Mage, at: (4, 0))])",
            "the unit at (4,0) is on deep water, where nobody can stand",
        ),
        (
            "Objective(side: 1, to: Hold(points: 3))",
            "there is no beacon to hold; put one on a corner",
        ),
        ("Objective(side: 1, to: Defeat(Wren))", "Company cannot defeat Wren, who is not an enemy"),
    ];
    let signs = signs.map(|(sign, cause)| (waiting_for(sign), cause));
    for (text, cause) in signs.into_iter().chain(actions.map(|(it, cause)| (doing(it), cause))) {
        assert_eq!(causes(&text), [cause]);
        assert!(read(&text).scenario.is_none());
    }
    let many = story(&"(when: Lost, then: [Flag(a)]),".repeat(201));
    assert_eq!(causes(&many), ["there are more than the limit of 200 triggers"]);
}

#[test]
fn a_trigger_that_never_fires_is_a_warning() {
    for (sign, cause) in [
        ("Round(10)", "round 10 never comes: the last is 9"),
        ("Flag(gate)", "no trigger sets the flag `gate`"),
        ("Entered([(5, 0)])", "no unit of Company can get to (5,0)"),
        ("Entered(faces: [(5, 0)], unit: Voss)", "Voss cannot get to (5,0)"),
        ("Broken(0, 0, N)", "there is nothing to break at (0,0,N)"),
        ("Broken(2, 0, N)", "the river at (2,0,N) cannot be broken"),
        ("Broken(1, 0, N)", "no unit can break the wall at (1,0,N)"),
        ("Claimed(1, 1, L)", "there is no beacon or watchtower at (1,1,L)"),
        ("All([Lost, Not(Lost)])", "its signs cannot all hold at once"),
        ("All([Round(5), Not(Any([Round(3), Lost]))])", "its signs cannot all hold at once"),
        ("Not(Round(1))", "its signs cannot all hold at once"),
    ] {
        assert_eq!(causes(&waiting_for(sign)), [format!("this trigger never fires: {cause}")]);
        assert!(read(&waiting_for(sign)).scenario.is_some());
    }
    for sign in ["All([Round(3), Not(Round(5))])", "All([Any([Lost, Hurt]), Not(Lost)])"] {
        assert_eq!(causes(&waiting_for(sign)), [""; 0]);
    }
    assert_eq!(causes(&waiting_for("Broken(1, 0, N)").replacen("Guard", "Sapper", 1)), [""; 0]);
}

#[test]
fn what_waits_on_a_trigger_that_never_fires_never_fires_either() {
    let never = |cause: &str| format!("this trigger never fires: {cause}");
    let circle = story("(when: Flag(a), then: [Flag(b)]), (when: Flag(B), then: [Flag(a)])");
    let in_circle = |flag| {
        never(&format!("the flag `{flag}` is in a circle: it must be set before it can be set"))
    };
    assert_eq!(causes(&circle), [in_circle("a"), in_circle("B")]);
    let chain = story(
        "(when: Round(20), then: [Flag(late), Bring(side: 2, units: [(class: Mage, at: (3, 0), name: Tam)])]),
        (when: Flag(late), then: [Win(1)]), (when: Fallen(Tam), then: [Win(1)]),
        (when: Any([Lost, Flag(lat)]), then: [Win(2)])",
    );
    let expected = [
        never("round 20 never comes: the last is 9"),
        never("the flag `late` is set only by a trigger that never fires"),
        never("Tam never comes"),
        "no trigger sets the flag `lat`; did you mean `late`?".to_owned(),
    ];
    assert_eq!(causes(&chain), expected);
    let own_key = story("(when: Entered([(5, 0)]), then: [Face(at: (4, 0), terrain: Road)])");
    assert_eq!(causes(&own_key), [never("no unit of Company can get to (5,0)")]);
}

#[test]
fn a_map_that_cannot_be_won_is_a_warning() {
    let hunting =
        |triggers| story(triggers).replace("\"Company\",", "\"Company\", objective: Defeat(Voss),");
    for (text, cause) in [
        (story("(when: Not(Lost), then: [Win(2)])"), "Company loses before anybody has moved"),
        (doing("Lose(Bandits)"), "Bandits must last to the end, but always loses in round 2"),
        (
            hunting("(when: Fallen(Voss), then: [Lose(1)])"),
            "Company must defeat Voss, but loses by doing so",
        ),
        (
            doing("Objective(side: 1, to: Reach(faces: [(5, 1)]))"),
            "no unit of Company can walk to the goal at (5,1)",
        ),
    ] {
        assert_eq!(causes(&text), [cause]);
    }
}

#[test]
fn what_triggers_open_or_bring_is_allowed_for() {
    let ford = "(when: Round(2), then: [Face(at: (4, 0), terrain: Shallows)]),";
    let beyond = |triggers| story(triggers).replace("(3, 2)", "(5, 2)");
    assert_eq!(causes(&beyond("")), ["no unit of Company can walk to the enemy at (5,2)"]);
    assert_eq!(causes(&beyond(ford)), [""; 0]);
    let more = "(when: Entered([(4, 0)]), then: [Corner(at: (5, 1, L), kind: Beacon), Objective(side: 1, to: Hold(points: 2))])";
    assert_eq!(causes(&story(&format!("{ford}{more}"))), [""; 0]);

    let unmanned =
        |triggers| story(triggers).replace("(class: Guard, at: (3, 2), name: \"Voss\")", "");
    assert_eq!(causes(&unmanned("")), ["Bandits needs at least one unit"]);
    let ambush = "(when: Round(2), then: [Bring(side: 2, units: [(class: Mage, at: (3, 0))])])";
    assert_eq!(causes(&unmanned(ambush)), [""; 0]);
    let never = "Bandits never has a unit: no trigger that gives it one can fire";
    assert_eq!(causes(&unmanned(ambush).replace("Round(2)", "Round(20)"))[0], never);
}

#[test]
fn only_a_word_that_is_really_near_is_suggested() {
    let valid = ["name", "team", "terrain", "edges", "sides", "turn_limit", "night", "at", "units"];
    for (word, near) in
        [("nmae", "name"), ("terain", "terrain"), ("limit", "turn_limit"), ("unit", "units")]
    {
        assert_eq!(near_word(word, &valid), Some(near));
    }
    for word in ["events", "items", "tags", "time", "ai", "id", "train_station", "light_level", ""]
    {
        assert_eq!(near_word(word, &valid), None, "{word}");
    }
}

#[test]
fn no_damage_to_a_trigger_panics() {
    let triggers = "(when: All([Hurt(Voss), Not(Broken(1, 0, N))]), then: [Join(unit: Voss, side: 1), Bring(side: 2, units: [(class: Mage, at: (3, 0))])])";
    for cut in 0..triggers.len() {
        for filler in ["", ",", "9"] {
            let reading = read(&story(&[&triggers[..cut], filler, &triggers[cut + 1..]].concat()));
            assert!(reading.scenario.is_some() || !reading.findings.is_empty());
        }
    }
}
