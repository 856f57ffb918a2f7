//! Selecting, moving and pasting in the editor, by mouse, finger and key.

use super::*;
use crate::edit::field_tests::STORY;

fn has_unit_at(game: &Harness, face: &str) -> bool {
    game.state()["units"].as_array().unwrap().iter().any(|unit| unit["at"] == face)
}

#[test]
fn a_box_is_dragged_out_and_dragged_away_as_one_step_in_either_view() {
    for view in [Key::V, Key::R] {
        let mut game = Harness::editing_story();
        game.keys(&[view, Key::Key2]);
        game.drag("2,1", "1,2");
        assert_eq!(game.state()["selected"], serde_json::json!(["1,1", "1,2", "2,1", "2,2"]));
        game.drag("2,1", "3,1");
        assert_eq!(game.state()["selected"], serde_json::json!(["2,2", "2,3", "3,1", "3,2"]));
        game.assert_says("text", "at: (2, 2), name: Wren");
        game.with_control(Key::Z);
        assert_eq!(game.text(), STORY);
        game.drag("4,4", "5,1");
        assert_eq!(game.text(), STORY.replace("(4, 4)", "(5, 1)"));
    }
}

#[test]
fn a_finger_sees_where_it_will_land_before_it_does() {
    let mut game = Harness::editing_story();
    game.is_touch = true;
    game.work("2D or 3D/Select/@0,0/@1,1/Move/@3,3");
    assert!(has_unit_at(&game, "4,4") && !has_unit_at(&game, "1,1") && game.text() == STORY);
    game.press("Cancel");
    assert!(has_unit_at(&game, "1,1"));
    game.work("Move/@3,2/@3,2");
    assert!(has_unit_at(&game, "4,4") && !has_unit_at(&game, "1,1"));
    game.assert_says("notices", "These have gone: Gold's Scout");
}

#[test]
fn a_unit_is_cut_and_pasted_by_keyboard() {
    let mut game = Harness::editing_story();
    game.work("2D or 3D/@4,4");
    game.with_control(Key::X);
    assert!(!has_unit_at(&game, "4,4"));
    game.with_control(Key::V);
    game.keys(&[Key::Down, Key::Down, Key::Enter]);
    game.assert_says("text", "(class: Scout, at: (4, 2))");
    game.keys(&[Key::Delete]);
    game.assert_says("notices", "Deleted: Gold's Scout");
}
