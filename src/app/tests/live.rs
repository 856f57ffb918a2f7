use super::*;
use crate::formats::stock;

pub(super) fn watching() -> (Harness, tempfile::TempDir, PathBuf, String) {
    let text = stock::map("ford").unwrap().text;
    let (folder, path) = file_with(&text);
    let session = Box::new(Session::new(stock_scenario("ford"), Player::usual(2), 1));
    let launch = Launch::Battle { session, is_3d: None, file: Some(path.clone()) };
    (Harness::new(launch, MemoryStore::default()), folder, path, text)
}

#[test]
fn a_saved_map_shows_at_once_from_the_same_camera_and_a_broken_one_shows_its_error() {
    let (mut game, _folder, path, text) = watching();
    game.keys(&[Key::Q, Key::Z]);
    let camera = |game: &Harness| game.app.cx.world.as_ref().unwrap().viewpoint.camera;
    let before = camera(&game);
    game.save_elsewhere(&path, &text.replace("(2, 5)", "(3, 5)"));
    assert_eq!((game.unit(0)["at"].as_str(), camera(&game)), (Some("3,5"), before));

    game.save_elsewhere(&path, &text.replace("Guard", "Gaurd"));
    game.assert_says("fault", "unknown class `Gaurd`");
    assert_eq!(game.unit(0)["at"], "3,5");
    game.save_elsewhere(&path, &text);
    assert!(game.state()["fault"].is_null() && game.unit(0)["at"] == "2,5");
}

#[test]
fn a_battle_in_progress_is_not_thrown_away_unasked() {
    let (mut game, _folder, path, text) = watching();
    game.select(0);
    game.click_on("4,5");
    for (answer, at) in [("Play on", "4,5"), ("Start again", "1,5")] {
        game.save_elsewhere(&path, &format!("{} // {answer}", text.replace("(2, 5)", "(1, 5)")));
        assert_eq!(
            (game.state()["dialog"].as_str(), game.unit(0)["at"].as_str()),
            (Some("Reload"), Some("4,5"))
        );
        game.press(answer);
        assert_eq!(game.unit(0)["at"], at);
    }
}
