//! The fog holds in every screen until the battle is over.

use super::*;
use crate::platform::FileKind;

fn watch_the_unfinished_battle(game: &mut Harness) {
    game.reload(Launch::Menu);
    game.press("Replays");
    game.press(&game.stored(FileKind::Autosaves)[0]);
}

#[track_caller]
fn assert_shows_only(game: &Harness, side: u8) {
    let state = game.state();
    assert_eq!(state["side"], side);
    assert!(state["units"].as_array().unwrap().iter().all(|unit| unit["side"] == side));
}

fn two_humans() -> Harness {
    Harness::playing(Session::new(stock_scenario("ford"), vec![Player::Human; 2], 1))
}

#[test]
fn an_unfinished_battle_is_watched_only_through_the_players_own_eyes() {
    let mut game = Harness::on_map("ford");
    game.select(0);
    game.click_on("3,5");
    watch_the_unfinished_battle(&mut game);
    for key in [Key::Home, Key::F, Key::End, Key::F] {
        game.keys(&[key]);
        assert_shows_only(&game, 0);
    }
    game.assert_says("notices", "Until the battle is over");
}

#[test]
fn between_two_humans_each_side_is_watched_behind_the_hand_over() {
    let mut game = two_humans();
    game.press("Show my side");
    game.end_turn();
    watch_the_unfinished_battle(&mut game);
    for side in [0, 1, 0] {
        assert!(game.app.cx.world.is_none());
        game.keys(&[Key::Escape]);
        assert!(game.state()["dialog"] == "Menu" && game.app.cx.world.is_none());
        game.press_all("Resume/Show my side");
        assert_shows_only(&game, side);
        game.press("Fog");
    }
}

#[test]
fn the_hand_over_has_a_menu_that_keeps_the_board_hidden() {
    let mut game = two_humans();
    game.press("Show my side");
    game.end_turn();
    game.keys(&[Key::Escape]);
    for label in ["Concede", "Settings", "Done", "Save as…", "Save", "Menu", "Resume"] {
        game.press(label);
        assert!(game.app.cx.world.is_none(), "after {label}");
    }
    game.press("Show my side");
    assert_shows_only(&game, 1);
}

#[test]
fn the_viewers_menu_button_opens_a_menu() {
    let mut game = Harness::on_map("ford");
    game.press_all("Menu/Concede/Give up/Watch replay/Menu/Help/Done/Menu");
    assert!(game.state()["screen"] == "replay" && game.state()["dialog"] == "Menu");
    game.press("Close");
    assert_eq!(game.state()["screen"], "battle");
}

#[test]
fn the_timeline_does_not_count_the_orders_that_the_fog_hid() {
    let mut game = Harness::on_map("ford");
    game.end_turn();
    assert_shows_only(&game, 0);
    watch_the_unfinished_battle(&mut game);
    game.keys(&[Key::End]);
    assert_eq!(game.state()["position"], serde_json::json!([2, 2]), "one stop for each turn");
}
