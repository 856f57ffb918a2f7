use super::*;
use crate::board::EdgeKind;
use crate::grid::Direction;

const GOAL: &str = "Enclose(points: 200)";
const BUILDERS: &str = "(name: Builder, like: Walker, abilities: [Build]),
    (name: Staker, like: Walker, abilities: [Stakes]),";

/// Seven hexes round 4,4, walled but for the ways in from the north and the south.
fn court([north, south]: [&str; 2], blue: &str, red: &str) -> Battle {
    let is_outer = |face: &Face| face.distance(at(4, 4)) > 1;
    let mut edges = String::new();
    for edge in at(4, 4).within(1).flat_map(Face::borders) {
        let kind = if edge == at(4, 5).border(Direction::N) {
            north
        } else if edge == at(4, 3).border(Direction::S) {
            south
        } else {
            "Window"
        };
        if edge.joins().iter().any(is_outer) {
            edges += &format!("(at: ({edge}), kind: {kind}),");
        }
    }
    let classes = CLASSES.replacen("classes: [", "", 1).replacen("\n],", "", 1);
    let more = format!("classes: [{classes} {BUILDERS}], edges: [{edges}]");
    battle(&FIELD, &more, &[&format!("{blue} | {GOAL}"), &format!("{red} | {GOAL}")])
}

fn scores(battle: &Battle, _: &[Order]) -> bool {
    battle.state().points[0] > 0
}

#[test]
fn it_goes_into_a_yard_and_shuts_the_doors() {
    let battle = court(["OpenDoor", "OpenDoor"], "Walker 4,0", "Dummy 8,8");
    expect(&Difficulty::ALL, &battle, 5, scores);
}

#[test]
fn it_closes_gaps_with_whatever_works_it_has() {
    for blue in ["Builder 4,0", "Staker 4,0", "Walker 4,1; Builder 0,0"] {
        expect(&WARY, &court(["Rubble", "Rubble"], blue, "Dummy 8,8"), 7, scores);
    }
}

#[test]
fn it_stays_in_a_yard_that_scores() {
    let battle = court(["Door", "Door"], "Fighter 4,4", "Dummy 8,8");
    expect(&WARY, &battle, 4, |battle, _| battle.state().points[0] == 28);
}

#[test]
fn it_stands_in_an_enemy_yard_or_breaks_it() {
    let is_spoiled = |battle: &Battle, _: &[Order]| battle.state().points[1] == 0;
    expect(&WARY, &court(["Wall", "Door"], "Walker 4,1", "Dummy 4,5"), 3, is_spoiled);
    expect(&WARY, &court(["Wall", "Wall"], "Wrecker 4,1", "Dummy 4,4"), 3, is_spoiled);
}

#[test]
fn without_works_it_builds_nothing_in_a_gap() {
    let mut battle = court(["Wall", "Rubble"], "Builder 4,3", "Dummy 8,8");
    while battle.state().active == BLUE {
        let thinker = Thinker::with_works(battle.view(BLUE), Difficulty::Hard, 1, false);
        battle.apply(&thinker.decide()).unwrap();
    }
    let gap = at(4, 3).border(Direction::S);
    assert_eq!(battle.view(BLUE).board.edge(gap), Some(EdgeKind::Rubble));
}
