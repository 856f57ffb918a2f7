//! A fight can be read: who is who, who can act, who is about to be hurt, and where to look.

use serde_json::json;

use super::*;
use crate::rules::testing::cast;

const LONG: [&str; 5] = [".............................."; 5];

fn on(rows: &[&str], more: &str, sides: &[&str]) -> Harness {
    Harness::playing(Session::new(scenario(rows, more, sides), Player::usual(sides.len()), 1))
}

fn staged(rows: &[&str], sides: &[&str]) -> Harness {
    let session = Session::new(scenario(rows, &cast(), sides), vec![Player::Human; 2], 1);
    let mut game = Harness::playing(session);
    game.keys(&[Key::Enter]);
    game
}

#[test]
fn an_aimed_blow_shows_on_the_bar_of_everyone_that_it_would_hurt() {
    let mut game = staged(&["......."; 7], &["Bomber 3,1; Dummy 4,3", "Dummy 3,3; Dummy 0,6"]);
    let losses = |game: &Harness| [0, 1, 2].map(|id| game.unit(id)["would_lose"].clone());
    game.press("Unit 1");
    assert_eq!(losses(&game), [0, 0, 0]);
    game.press("Blast");
    game.hover("4,3,L");
    assert_eq!(losses(&game), [0, 3, 3]);
    game.press("Blast");
    let card = game.hover("3,3");
    assert!(card.contains(&format!("A hit does {}", losses(&game)[2])), "{card}");
}

#[test]
fn an_announced_blow_shows_on_the_bar_of_whoever_is_in_its_way() {
    let mut game = staged(&["......."; 7], &["Rammer 3,1", "Dummy 3,3; Dummy 5,3"]);
    game.select(0);
    game.press("Charge");
    game.click_on("3,1,N");
    game.end_turn();
    game.keys(&[Key::Enter]);
    assert_eq!([1, 2].map(|id| game.unit(id)["would_lose"].clone()), [7, 0]);
}

#[test]
fn threats_are_marked_under_the_squad_and_within_reach_and_add_up() {
    let rows = ["........~~"; 5];
    let mut game = on(&rows, "", &["Mage 2,2", "Brute 6,2; Brute 6,1"]);
    let marked = |game: &Harness| game.state()["dangers"].as_object().unwrap().clone();
    assert_eq!(Vec::from_iter(marked(&game).keys()), ["2,2"]);
    game.select(0);
    let (reach, dangers) = (game.state()["reach"].as_array().unwrap().clone(), marked(&game));
    assert!(dangers.len() > 5 && dangers.keys().all(|face| reach.contains(&json!(face))));
    assert!(
        reach.contains(&json!("0,2")) && !dangers.contains_key("0,2"),
        "it is too far from them"
    );
    assert_eq!(dangers["3,2"][1], true, "two brutes could fell a mage");
    let card = game.hover("3,2");
    assert!(card.contains(&format!("At the very worst: {}, falls", dangers["3,2"][0])), "{card}");
    game.keys(&[Key::T]);
    assert!(marked(&game).is_empty());
}

#[test]
fn the_strip_reaches_every_one_of_a_large_squad_on_a_phone() {
    let squad: Vec<String> = (0..20).map(|it| format!("Guard {},{}", it / 5 * 4, it % 5)).collect();
    let mut game = on(&LONG, "", &[&squad.join("; "), "Guard 29,4"]);
    (game.is_touch, game.app.cx.settings.reduced_motion) = (true, true);
    game.resize(390.0, 844.0, 1.0);
    for id in [0, 9, 19, 1] {
        let label = format!("Unit {}", id + 1);
        while game.state()["buttons"][&label].is_null() {
            game.press("More units");
        }
        game.press(&label);
        assert_eq!(game.state()["selected"], id);
        assert_eq!(game.unit(id)["is_in_open"], true);
    }
}

#[test]
fn a_battle_opens_near_its_squad_and_comes_back_to_it_each_turn() {
    let mut game = on(&LONG, "", &["Guard 0,1; Archer 1,3", "Guard 29,4"]);
    let radius = |game: &Harness| game.at("1,1").distance(game.at("1,1,R"));
    assert!(radius(&game) > 50.0);
    game.keys(&[Key::D; 25]);
    assert!(game.unit(0)["pixel"].is_null());
    game.end_turn();
    assert_eq!([0, 1].map(|id| game.unit(id)["is_in_open"].clone()), [true, true]);
    assert!(radius(&game) > 50.0);
}

#[test]
fn the_ford_opens_with_its_squad_and_the_road_ahead_in_the_open() {
    for (width, height, key) in
        [(1280.0, 800.0, Key::R), (1280.0, 800.0, Key::V), (390.0, 844.0, Key::R)]
    {
        let mut game = Harness::on_map("ford");
        game.resize(width, height, 1.0);
        game.keys(&[key]);
        game.select(0);
        game.send(&[Raw::Moved(Vec2::ZERO)]);
        assert!((0..7).all(|id| game.unit(id)["is_in_open"] == true), "{width}");
        for face in ["3,5", "4,5"] {
            assert!(game.hover(face).starts_with("Move here"), "{width}: {face}");
        }
    }
}

#[test]
fn the_camera_shows_an_enemys_shot_unless_the_player_is_steering() {
    for is_steering in [false, true] {
        let mut game = on(&LONG, "", &["Guard 0,2; Guard 22,2", "Archer 26,2"]);
        game.app.cx.settings.reduced_motion = true;
        game.press("End turn");
        game.app.reader.push(Raw::KeyDown(Key::Space, KeyMods::default()));
        game.app.reader.push(Raw::KeyUp(Key::Space));
        if is_steering {
            game.app.reader.push(Raw::KeyDown(Key::X, KeyMods::default()));
            game.app.reader.push(Raw::KeyUp(Key::X));
        }
        while !game.state()["log"].to_string().contains("Red Archer hits")
            && !game.state()["log"].to_string().contains("Red Archer misses")
        {
            assert_eq!(game.state()["round"], 1, "the archer never shot");
            game.frame();
        }
        assert_eq!([1, 2].map(|id| game.unit(id)["pixel"].is_null()), [is_steering; 2]);
    }
}

#[test]
fn a_tool_is_in_the_menu_and_comes_out_while_in_use_or_pointed_at() {
    let prompt = r#"prompts: [(say: "Measure.", button: Ruler)]"#;
    let mut game = Harness::on_field(prompt, &["Guard 0,0", "Guard 6,6"]);
    let is_out = |game: &Harness, label: &str| !game.state()["buttons"][label].is_null();
    assert!(is_out(&game, "Sight ruler") && !is_out(&game, "Grid lens"));
    game.press("Got it");
    assert!(!is_out(&game, "Sight ruler"));
    game.press("Tools");
    assert!(!is_out(&game, "End turn"));
    game.press("Grid lens");
    assert!(game.hover("3,3").starts_with("Face: 3,3"));
    game.press("Grid lens");
    game.press("Tools");
    game.keys(&[Key::Escape]);
    assert!(!is_out(&game, "Grid lens") && game.state()["dialog"].is_null());
}
