use super::*;
use crate::skirmish::{Contest, Skirmish, SkirmishError};

/// One hex, walled but for a door to the north.
const CELL: &str = "edges: [(at: (3, 2, N), kind: OpenDoor), (at: (3, 2, NE), kind: Wall),
    (at: (3, 2, SE), kind: Wall), (at: (3, 2, S), kind: Window), (at: (3, 2, SW), kind: Wall),
    (at: (3, 2, NW), kind: Wall)]";

#[test]
fn a_doors_preview_says_what_it_would_close_in_or_open() {
    let mut game = Harness::on_field(CELL, &["Guard 3,2 | Enclose(points: 9)", "Guard 6,6"]);
    game.select(0);
    for (change, score) in [("Closes in a yard", "1, not 0"), ("Opens a yard", "0, not 1")] {
        game.press("Door");
        let card = game.hover("3,2,N");
        assert!(card.contains(change) && card.contains(score), "{card}");
        game.click_on("3,2,N");
    }
}

#[test]
fn a_skirmish_for_yards_needs_a_map_that_has_some() {
    let bare = scenario(&["......."; 7], "", &["Guard 3,1", "Guard 3,5"]);
    let refusal = Skirmish::new(&bare, 2, Contest::Enclose, None).err();
    assert_eq!(refusal, Some(SkirmishError::NoYards));
    let skirmish = Skirmish::new(&stock_scenario("ford"), 2, Contest::Enclose, None).unwrap();
    assert!(skirmish.scenario().unwrap().config.has_yards());
}
