//! A map's triggers, and the objectives that name a unit.

use std::collections::BTreeSet;

use super::arenas::{corner, edge, on_edge, staged, truth};
use super::properties::STORIES;
use super::*;
use crate::board::{EdgeKind, Terrain};
use crate::model::{Objective, SideId};

const WREN: &str = "Fighter 0,0 + name: Wren";
const VOSS: &str = "Fighter 0,11 + name: Voss";
/// Voss within Wren's reach, one blow from falling, and a comrade far behind him.
const DUEL: [&str; 2] = [WREN, "Fighter 0,1 + name: Voss, wounds: 19; Dummy 0,11"];

/// The cast sees 7 hexes, so the ends of the column are hidden from each other.
fn story(triggers: &str, sides: &[&str]) -> Battle {
    battle(&COLUMN, &format!("{} triggers: [{triggers}]", cast()), sides)
}

fn order(battle: &mut Battle, unit: u16, order: Order) -> Report {
    battle.apply(&Command::Order(UnitId(unit), order)).unwrap()
}

/// Each line, with where its speaker was seen.
fn lines(report: &Report, side: SideId) -> Vec<(&str, Option<Face>)> {
    let said = report.events(Some(side)).iter().filter_map(|event| {
        let Event::Said(speech) = event else { return None };
        Some((speech.text.as_str(), speech.seen.map(|unit| unit.at)))
    });
    said.collect()
}

fn ending(battle: &Battle) -> Option<(Option<SideId>, Ending)> {
    battle.state().outcome.map(|it| (it.winner, it.ending))
}

#[test]
fn an_ambush_comes_at_once_stops_the_walk_and_cannot_be_undone() {
    let ambush = "(when: Entered([(0, 2)]), then: [Bring(side: 2, units: [(class: Dummy, at: (0, 2), wounds: 5)])])";
    let mut battle = story(ambush, &[WREN, VOSS]);
    assert!(
        battle.view(BLUE).arrivals.is_empty() && order(&mut battle, 0, north(1..=1)).is_undoable
    );
    let report = order(&mut battle, 0, north(2..=4));
    assert!(!report.is_undoable);
    assert_eq!((unit(&battle, 0).at, unit(&battle, 2).at), (at(0, 2), at(0, 1)));
    assert_eq!((unit(&battle, 2).health, unit(&battle, 2).can_act), (HEALTH - 5, false));
    order(&mut battle, 0, north(3..=3));
    assert_eq!(battle.story().fired, [0]);
}

#[test]
fn a_trigger_that_shows_the_mover_nothing_neither_stops_it_nor_forbids_undo() {
    let secret = "(when: Entered([(0, 1)]), then: [Flag(a), Say(text: \"Hush\", to: 2), Face(at: (0, 10), terrain: Marsh),
        Edge(at: (0, 10, N), kind: Fence), Bring(side: 2, units: [(class: Dummy, at: (0, 10))])])";
    let (mut with, mut without) = (story(secret, &[WREN, VOSS]), story("", &[WREN, VOSS]));
    let reports = [&mut with, &mut without].map(|battle| order(battle, 0, north(1..=2)));
    assert_eq!(with.story().fired, [0]);
    assert_eq!(reports[0].events(Some(BLUE)), reports[1].events(Some(BLUE)));
    assert!(reports[0].is_undoable && with.view(BLUE) == without.view(BLUE));
    assert_ne!(with.checksum(), without.checksum());

    assert!(!order(&mut with, 0, north(3..=3)).is_undoable);
    assert_eq!(with.view(BLUE).board.terrain(at(0, 10)), Terrain::Marsh);
}

#[test]
fn triggers_fire_once_each_in_the_order_of_the_file_however_they_set_each_other_off() {
    let triggers = "(when: Flag(b), then: [Flag(a), Say(\"b\")]), (when: Flag(a), then: [Flag(b), Say(\"a\")]),
        (when: Round(2), then: [Flag(A)]), (when: All([Round(2), Not(Flag(b))]), then: [Say(\"never\")])";
    let mut battle = story(triggers, &[WREN, VOSS]);
    end_turns(&mut battle, 1);
    assert!(battle.story().fired.is_empty());
    assert_eq!(lines(&battle.apply(&Command::EndTurn).unwrap(), BLUE), [("a", None), ("b", None)]);
    end_turns(&mut battle, 2);
    assert_eq!(battle.story().fired, [2, 1, 0]);
}

#[test]
fn words_carry_through_the_fog_but_do_not_show_their_speaker() {
    let talk =
        "(when: Round(1), then: [Say(by: Wren, text: \"Who?\"), Say(by: Voss, text: \"Me.\")])";
    let report = Battle::unopened(story(talk, &[WREN, VOSS]).scenario().clone(), 1).open();
    assert_eq!(lines(&report, BLUE), [("Who?", Some(at(0, 0))), ("Me.", None)]);
    assert_eq!(lines(&report, RED), [("Who?", None), ("Me.", Some(at(0, 11)))]);
}

#[test]
fn the_fallen_have_last_words_and_then_no_more() {
    let talk = "(when: Fallen(Voss), then: [Say(by: Voss, text: \"Alas\")]), (when: Moved, then: [Say(by: Voss, text: \"Boo\")])";
    let mut battle = story(talk, &DUEL);
    assert_eq!(
        lines(&order(&mut battle, 0, Order::Attack(UnitId(1))), BLUE),
        [("Alas", Some(at(0, 1)))]
    );
    end_turns(&mut battle, 2);
    assert_eq!(lines(&order(&mut battle, 0, north(1..=1)), BLUE), []);
}

#[test]
fn each_sign_comes_about_by_its_own_cause() {
    let signs = [
        "Hurt(Voss)",
        "Hurt(unit: Voss, down_to: 12)",
        "Hurt",
        "Sighted(Voss)",
        "Broken(1, 1, S)",
        "Claimed(at: (0, 0, NE))",
    ];
    let triggers = signs.map(|sign| format!("(when: {sign}, then: [Flag(a)]),")).concat();
    let more = format!(
        "triggers: [{triggers}], edges: [(at: (1, 1, S), kind: Wall)], vertices: [(at: (0, 0, NE), kind: Beacon)]"
    );
    let mut battle = staged(&more, &["Fighter 0,0; Bomber 1,0", "Dummy 0,1 + name: Voss"]);
    assert_eq!(battle.story().fired, [3]);
    give(&mut battle, 0, Order::Attack(UnitId(2)));
    assert_eq!(battle.story().fired, [3, 0]);
    give(&mut battle, 1, on_edge(AbilityKind::Breach, "1,0,N"));
    end_turns(&mut battle, 2);
    give(&mut battle, 0, Order::Attack(UnitId(2)));
    assert!(unit(&battle, 1).health < HEALTH, "a breach hurts its user");
    assert_eq!(battle.story().fired, [3, 0, 2, 4, 5, 1]);
}

#[test]
fn nobody_is_left_in_rock_or_brought_into_it() {
    let fall = "(when: Round(1), then: [Face(at: (0, 0), terrain: Rock, height: 2), Bring(side: 1, units: [(class: Dummy, at: (0, 0))])])";
    let battle = story(fall, &[WREN, VOSS]);
    assert_eq!((unit(&battle, 0).at, unit(&battle, 2).at), (at(0, 1), at(0, 2)));
    assert!(unit(&battle, 2).can_act && truth(&battle).board.height(at(0, 0)) == 2);

    let more = format!("{} triggers: [{fall}]", cast());
    let full = super::battle(&["."; 2], &more, &[WREN, "Dummy 0,1"]);
    assert_eq!(truth(&full).board.terrain(at(0, 0)), Terrain::Open);
}

#[test]
fn a_brought_unit_with_no_room_waits_for_some_unheralded() {
    let more = format!(
        "{} triggers: [(when: Round(1), then: [Bring(side: 2, units: [(class: Dummy, at: (0, 1))])])]",
        cast()
    );
    let mut battle = battle(&["."; 2], &more, &[WREN, "Dummy 0,1 + wounds: 19"]);
    assert!(battle.view(BLUE).arrivals.is_empty() && battle.snapshot().waiting.len() == 1);
    give(&mut battle, 0, Order::Attack(UnitId(1)));
    end_turns(&mut battle, 1);
    assert_eq!(
        (ending(&battle), unit(&battle, 2).at, unit(&battle, 2).can_act),
        (None, at(0, 1), true)
    );
}

#[test]
fn a_beacon_that_is_taken_away_is_nobodys_even_in_the_fog() {
    let more = "vertices: [(at: (0, 0, NE), kind: Beacon)],
        triggers: [(when: Claimed, then: [Corner(at: (0, 0, NE), kind: None), Edge(at: (0, 0, N), kind: Door)])]";
    let mut battle = battle(&COLUMN, &format!("{} {more}", cast()), &[WREN, VOSS]);
    end_turns(&mut battle, 1);
    for view in [BLUE, RED].map(|side| battle.view(side)) {
        assert!(view.owners.is_empty() && view.board.vertex(corner("0,0,NE")).is_none());
    }
    let doors = [BLUE, RED].map(|side| battle.view(side).board.edge(edge("0,0,N")));
    assert_eq!(doors, [Some(EdgeKind::Door), None]);
}

#[test]
fn a_unit_that_changes_sides_takes_its_sight_with_it() {
    let mut battle = story(
        "(when: Moved, then: [Join(unit: Voss, side: 1)])",
        &[WREN, &format!("{VOSS}; Dummy 0,10")],
    );
    give(&mut battle, 0, north(1..=1));
    assert!(
        battle.view(BLUE).unit(UnitId(2)).is_some()
            && battle.view(RED).unit(UnitId(1)).unwrap().side == BLUE
    );
    give(&mut battle, 1, Order::Attack(UnitId(2)));
    assert_eq!(
        Battle::restore(battle.scenario().clone(), &battle.snapshot()).unwrap().checksum(),
        battle.checksum()
    );
}

#[test]
fn a_new_objective_is_told_to_all_and_wins() {
    let mut battle = story(
        "(when: Moved, then: [Objective(side: 1, to: Reach(faces: [(0, 2)]))])",
        &[WREN, VOSS],
    );
    let halt = Event::Halted { unit: UnitId(0), why: Halt::Trigger };
    assert_eq!(order(&mut battle, 0, north(1..=2)).events(Some(BLUE)).last(), Some(&halt));
    assert_eq!(
        battle.view(RED).config.side(BLUE).objective,
        Objective::Reach { faces: vec![at(0, 2)], units: 1 }
    );
    let mut battle = Battle::restore(battle.scenario().clone(), &battle.snapshot()).unwrap();
    order(&mut battle, 0, north(2..=2));
    assert_eq!(ending(&battle), Some((Some(BLUE), Ending::Arrived)));
}

#[test]
fn a_win_waits_for_all_that_is_due_and_a_loss_puts_a_side_out() {
    let mut battle = story(
        "(when: Moved, then: [Win(2), Win(1)]), (when: Moved, then: [Say(\"End\")])",
        &[WREN, VOSS],
    );
    assert_eq!(lines(&order(&mut battle, 0, north(1..=3)), BLUE), [("End", None)]);
    assert_eq!(
        (ending(&battle), unit(&battle, 0).at),
        (Some((Some(RED), Ending::Story)), at(0, 1))
    );
    let mut battle = story("(when: Moved, then: [Lose(1)])", &[WREN, VOSS, "Dummy 0,9"]);
    give(&mut battle, 0, north(1..=3));
    assert_eq!(
        (ending(&battle), battle.state().active, battle.state().is_out[0]),
        (None, RED, true)
    );
}

#[test]
fn the_fall_of_a_named_unit_wins_a_defeat_and_loses_a_protect() {
    let [blue, red] = DUEL;
    for (sides, how) in [
        ([format!("{blue} | Defeat(voss)"), red.to_owned()], Ending::Defeated),
        ([blue.to_owned(), format!("{red} | Protect(Voss)")], Ending::LastStanding),
    ] {
        let mut battle = story("", &[&sides[0], &sides[1]]);
        let mut idle = battle.clone();
        give(&mut battle, 0, Order::Attack(UnitId(1)));
        assert_eq!(ending(&battle), Some((Some(BLUE), how)));
        end_turns(&mut idle, 60);
        assert_eq!(ending(&idle).unwrap().0, Some(RED));
    }
}

#[test]
fn a_side_is_kept_in_by_units_that_are_sure_to_come_or_by_never_having_had_any() {
    let bring = |when, side| {
        format!("(when: {when}, then: [Bring(side: {side}, units: [(class: Dummy, at: (0, 9))])])")
    };
    let after_a_kill = |triggers: &str, sides: &[&str]| {
        let mut battle = story(triggers, sides);
        give(&mut battle, 0, Order::Attack(UnitId(1)));
        ending(&battle).map(|it| it.0)
    };
    let frail = "Dummy 0,1 + wounds: 19";
    assert_eq!(after_a_kill(&bring("All([Round(3), Not(Lost)])", 2), &[WREN, frail]), None);
    assert_eq!(after_a_kill(&bring("Felled", 2), &[WREN, frail]), None);
    assert_eq!(after_a_kill(&bring("Moved", 2), &[WREN, frail]), Some(Some(BLUE)));
    assert_eq!(after_a_kill(&bring("Moved", 3), &[WREN, frail, ""]), Some(Some(BLUE)));

    let mut battle = story(&bring("Moved", 2), &[WREN, ""]);
    end_turns(&mut battle, 4);
    give(&mut battle, 0, north(1..=1));
    assert_eq!((ending(&battle), unit(&battle, 1).side), (None, RED));
}

#[test]
fn a_position_that_the_triggers_cannot_have_come_to_is_refused() {
    let battle = story(
        "(when: Round(1), then: [Bring(side: 2, units: [(class: Dummy, at: (0, 9))])])",
        &[WREN, VOSS],
    );
    let damages: [fn(&mut Snapshot); 6] = [
        |it| it.story.fired.clear(),
        |it| it.story.fired.push(0),
        |it| it.story.fired.push(1),
        |it| it.story.fallen.extend([UnitId(0)]),
        |it| it.units[1].side = BLUE,
        |it| it.changes.faces.extend([(at(0, 5), (Terrain::Rock, 0))]),
    ];
    for damage in damages {
        let mut snapshot = battle.snapshot();
        damage(&mut snapshot);
        assert!(snapshot.fault(battle.scenario()).is_some());
    }
}

#[test]
fn random_play_fires_every_trigger_of_the_sample_and_undoes_nothing_that_was_told() {
    let (scenario, mut fired) = (story_scenario(), BTreeSet::new());
    for seed in 0..STORIES {
        let (mut battle, mut monkey) = (Battle::new(scenario.clone(), seed), Monkey::new(seed));
        while battle.state().outcome.is_none() {
            let side = battle.state().active;
            let report = battle.apply(&monkey.command(battle.view(side))).unwrap();
            let is_story = |event: &Event| {
                matches!(
                    event,
                    Event::Said(_)
                        | Event::Joined { .. }
                        | Event::Tasked(..)
                        | Event::FaceChanged(..)
                        | Event::Appeared(_)
                        | Event::Flagged(_)
                )
            };
            assert!(!report.is_undoable || !report.events(Some(side)).iter().any(is_story));
        }
        fired.extend(battle.story().fired.iter().map(|&it| usize::from(it)));
    }
    assert_eq!(fired, (0..scenario.triggers.len()).collect());
}
