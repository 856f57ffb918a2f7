use super::*;
use crate::board::EdgeKind;
use crate::formats::{Source, read_map};
use crate::grid::Direction;

const GOAL: &str = "Enclose(points: 14)";

/// Walls round the faces within `radius` of `middle`, with `way_in` on the northernmost border.
fn ring(middle: Face, radius: u16, way_in: Option<&str>) -> String {
    let top = at(middle.x, middle.y + i32::from(radius)).border(Direction::N);
    let is_outer = |it: &Face| it.distance(middle) > radius.into();
    let borders = middle.within(radius).flat_map(Face::borders);
    let walls = borders.filter(|edge| edge.joins().iter().any(is_outer)).filter_map(|edge| {
        let kind = if edge == top { way_in? } else { "Wall" };
        Some(format!("(at: ({edge}), kind: {kind}),"))
    });
    format!("edges: [{}]", walls.collect::<String>())
}

fn court(way_in: Option<&str>, blue: &str, red: &str) -> Battle {
    let sides = [format!("{blue} | {GOAL}"), format!("{red} | {GOAL}")];
    battle(&FIELD, &ring(at(3, 3), 1, way_in), &[&sides[0], &sides[1]])
}

fn blue_scores(mut battle: Battle) -> u16 {
    end_turns(&mut battle, 1);
    battle.state().points[0]
}

#[test]
fn a_yard_scores_once_for_each_hex_if_one_side_alone_is_in_it() {
    let scores = |blue, red| blue_scores(court(Some("Wall"), blue, red));
    assert_eq!(scores("Guard 3,3", "Guard 0,0"), 7);
    assert_eq!(scores("Guard 3,3; Guard 3,4", "Guard 0,0"), 7);
    assert_eq!(scores("Guard 3,3; Guard 3,4", "Guard 3,2"), 0);
    assert_eq!(scores("Guard 6,6", "Guard 0,0"), 0);
}

#[test]
fn only_what_lasts_and_stops_blades_closes_a_yard() {
    let scores = |way_in| blue_scores(court(way_in, "Guard 3,3", "Guard 0,0"));
    for kind in ["Door", "Window", "GateSouth", "Stakes", "BarricadeNorth", "FallenPillar"] {
        assert_eq!(scores(Some(kind)), 7, "{kind}");
    }
    for kind in [None, Some("OpenDoor"), Some("Rubble"), Some("Fence"), Some("River")] {
        assert_eq!(scores(kind), 0, "{kind:?}");
    }
    let mut shielded = court(None, "Guard 3,4", "Guard 0,0");
    let border = Target::Edge(at(3, 4).borders()[0]);
    give(&mut shielded, 0, Order::Use(AbilityKind::Shield, border));
    assert_eq!(blue_scores(shielded), 0);
}

#[test]
fn a_work_or_a_door_closes_a_yard_and_enough_points_win() {
    let gap = at(3, 4).border(Direction::N);
    for (way_in, order) in [
        ("Rubble", Order::Use(AbilityKind::Build, Target::Edge(gap))),
        ("OpenDoor", Order::Door(gap)),
    ] {
        let mut battle = court(Some(way_in), "Sapper 3,4", "Guard 0,0");
        let foreseen = battle.view(BLUE).yard_points(BLUE, None, &[(gap, Some(EdgeKind::Wall))]);
        give(&mut battle, 0, order);
        end_turns(&mut battle, 1);
        assert_eq!((foreseen, &battle.view(RED).state.points), (7, &vec![7, 0]));
        end_turns(&mut battle, 3);
        assert_eq!(
            battle.state().outcome,
            Some(Outcome { winner: Some(BLUE), ending: Ending::Yards })
        );
    }
}

#[test]
fn rock_water_and_cliffs_help_but_the_rim_does_not_and_something_must_be_built() {
    let scores = |rows: &[&str], more: &str| {
        blue_scores(battle(rows, more, &[&format!("Guard 1,1 | {GOAL}"), "Guard 1,4"]))
    };
    let (rows, wall) =
        (["...", "...", "#.~", "#.~", "#~~"], "edges: [(at: (1, 1, N), kind: Wall)]");
    assert_eq!(scores(&rows, wall), 1);
    assert_eq!(scores(&["...", "...", "#.~", "#.~", "#.~"], wall), 0);
    assert_eq!(scores(&["...", "...", "#.~", "#.~", "#_~"], wall), 0);
    let cliff = r#"heights: ["000", "222", "000", "000", "000"],"#;
    assert_eq!(scores(&rows, cliff), 0);
    assert_eq!(scores(&rows, &format!("{cliff} edges: [(at: (1, 1, S), kind: Wall)]")), 2);
}

#[test]
fn a_yard_has_at_most_nineteen_hexes() {
    let scores = |radius| {
        let sides = [&format!("Guard 5,5 | {GOAL}"), "Guard 0,0"];
        blue_scores(battle(&["..........."; 11], &ring(at(5, 5), radius, Some("Wall")), &sides))
    };
    assert_eq!([scores(2), scores(3)], [19, 0]);
}

#[test]
fn an_unseen_enemy_spoils_a_yard_without_showing_in_the_forecast() {
    let more = ring(at(3, 3), 2, Some("Wall"));
    let rows = [".......", ".......", ".......", "...f...", ".......", ".......", "......."];
    let battle = battle(&rows, &more, &[&format!("Guard 3,1 | {GOAL}"), "Guard 3,5"]);
    assert_eq!(battle.view(BLUE).yard_points(BLUE, None, &[]), 19);
    assert_eq!(blue_scores(battle), 0);
}

#[test]
fn a_narrow_gap_makes_a_site_and_check_warns_of_a_map_with_none() {
    let sides = [&format!("Guard 6,6 | {GOAL}"), "Guard 0,0"];
    let read = |more: &str| read_map(&Source::new("m.ron", &map_text(&FIELD, more, &sides)));
    for way_in in [None, Some("Rubble"), Some("OpenDoor")] {
        let reading = read(&ring(at(3, 3), 1, way_in));
        assert_eq!(reading.findings, []);
        let sites = reading.scenario.unwrap().board.yard_sites();
        let sizes = Vec::from_iter(sites.iter().map(|it| (it.faces.len(), it.gaps.len())));
        assert_eq!(sizes, [(7, 1)], "{way_in:?}");
    }
    assert!(read("").findings[0].cause.contains("no ground is closed in"));
    assert!(read(&ring(at(3, 3), 1, Some("Wall"))).findings[0].cause.contains("walk to the yard"));
}
