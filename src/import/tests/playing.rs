//! Buildings, passages and starts: what makes an imported map one to play.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Walker;

/// A Wesnoth map, with a border put round these rows.
fn bordered(rows: &[String]) -> String {
    let rim = vec!["Xu"; rows[0].split(',').count() + 2].join(",");
    format!("{rim}\nXu,{},Xu\n{rim}", rows.join(",Xu\nXu,"))
}

fn warnings(draft: &Draft) -> Vec<String> {
    read_map(&Source::new("out", &draft.to_ron())).findings.into_iter().map(|it| it.cause).collect()
}

#[test]
fn a_castle_has_parapets_and_gates_that_face_in_and_a_village_is_a_house() {
    let draft = draft(KEEPS);
    let (board, keep) = (&draft.board, draft.sides[0].units[0].at);
    let of_kind = |kind: EdgeKind| -> Vec<_> {
        board.edges().filter(|(_, it)| it.facing_north() == kind).collect()
    };
    let (parapets, gates) = (of_kind(EdgeKind::ParapetNorth), of_kind(EdgeKind::OpenGateNorth));
    let inside = |&(edge, kind): &(_, EdgeKind)| kind.inside_of(edge).unwrap();
    assert!(parapets.len() >= 15 && (1..=3).contains(&gates.len()));
    for face in parapets.iter().chain(&gates).map(inside) {
        assert!(face.distance(keep) <= 1 && board.terrain(face) == Terrain::Road);
    }
    let meets_road = |(edge, _): &(crate::grid::Edge, _)| {
        edge.joins().iter().all(|&it| board.terrain(it) == Terrain::Road)
    };
    assert!(gates.iter().any(meets_road));
    let count = |kind| of_kind(kind).len();
    assert_eq!(count(EdgeKind::OpenDoor) + count(EdgeKind::Wall) + count(EdgeKind::Window), 6);
    assert!(count(EdgeKind::OpenDoor) == 1 && count(EdgeKind::Window) >= 2);
    assert!(count(EdgeKind::BarricadeNorth) >= 10 && count(EdgeKind::Rubble) == 5);
    assert!(warnings(&draft).is_empty());
}

#[test]
fn whatever_is_built_cuts_nothing_off_and_the_starts_are_always_joined() {
    let codes = ["Ch", "Kh", "Ce", "Gg^Vh", "Mm^Vh", "Gg", "Gg", "Mm", "Wo", "Xu", "Rr^Pr/"];
    for seed in 0..40 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut row = || [(); 9].map(|()| codes[random.random_range(0..codes.len())]).join(",");
        let rows = [format!("1 {}", row()), row(), row(), row(), row(), row()];
        let text = bordered(&[&rows[..], &[format!("2 {}", row())]].concat());
        let built = draft(&text);
        assert!(warnings(&built).is_empty(), "{seed}: {:?}", warnings(&built));
        let (board, mut bare) = (built.board.with_doors_open(), built.board.clone());
        for (edge, _) in board.edges().filter(|&(_, kind)| kind != EdgeKind::Stairs) {
            bare.set_edge(edge, None);
        }
        let areas = [board, bare].map(|it| Vec::from_iter(it.areas(&Walker::PLAIN).iter()));
        assert_eq!(areas[0], areas[1], "{seed}");
    }
}

#[test]
fn a_start_beyond_water_gets_a_ford_at_the_narrows_but_a_gap_stays_a_gap() {
    let rows = ["1 Gg,Gg,Wo,Wo,Wo,Gg,2 Gg", "Gg,Gg,Wo,Wo,Wo,Gg,Gg", "Gg,Gg,Gg,Wo,Gg,Gg,Gg"];
    let text = bordered(&rows.map(str::to_owned));
    let Imported { draft, guesses, .. } = imported(&text, &Legend::default()).unwrap();
    let ford = only(&draft, Terrain::Shallows);
    assert!(ford.x == 3 && guesses[0].contains(&format!("a way was opened from ({ford})")));
    assert!(warnings(&draft).is_empty());
    let holed = imported(&text.replace("Wo", "_off^_usr"), &Legend::default()).unwrap();
    assert!(holed.guesses[0].starts_with("No hexes join the starts"));
}

#[test]
fn a_map_with_no_starts_gets_two_fair_ones_on_request() {
    // An island that is too small, then a field with hills in one corner.
    let row = |y: usize| {
        format!("Gg,Gg,Wo,{}{}", "Gg,".repeat(11), if y < 3 { "Hh,Hh" } else { "Gg,Gg" })
    };
    let text = bordered(&(0..9).map(row).collect::<Vec<_>>());
    assert!(among(&text, &[], false).unwrap().guesses[0].contains("--add-starts"));
    let draft = among(&text, &[], true).unwrap().draft;
    let [a, b] = [0, 1].map(|side| draft.sides[side].units[0].at);
    assert!(a.x > 2 && b.x > 2 && a.distance(b) >= 10, "{a} {b}");
    let middle = draft.board.extent().middle_faces()[0];
    assert!(a.distance(middle).abs_diff(b.distance(middle)) <= 1, "{a} {b}");
    assert_eq!(draft.board.height(a), draft.board.height(b));
    assert!(warnings(&draft).is_empty() && draft.sides.iter().all(|side| side.units.len() == 4));
    let cramped = among(&bordered(&["Gg,Gg,Gg".to_owned()]), &[], true).unwrap();
    assert!(cramped.draft.sides.len() == 2 && cramped.guesses[0].contains("moves first"));
    let lone = among(&bordered(&["Gg,Wo".to_owned()]), &[], true).unwrap();
    assert!(lone.draft.sides.is_empty() && lone.guesses[0].contains("no ground"));
    assert_eq!(among(KEEPS, &[], true).unwrap().draft, super::draft(KEEPS));
}
