//! What the card says before an order is given, and the buttons that give it.

use super::*;
use crate::app::words::progress;
use crate::rules::testing::{BLUE, RED, battle, cast};
use crate::rules::{Battle, Command};

/// Between two humans, with the first of them seated.
fn staged(more: &str, sides: &[&str]) -> Harness {
    let scenario = scenario(&["......."; 7], &format!("{} {more}", cast()), sides);
    let mut game = Harness::playing(Session::new(scenario, vec![Player::Human; 2], 1));
    game.keys(&[Key::Enter, Key::V]);
    game
}

fn hand_over(game: &mut Harness) {
    game.end_turn();
    game.keys(&[Key::Enter]);
}

#[test]
fn a_move_names_its_threats_and_its_cover_by_mouse_finger_and_key() {
    let built = "edges: [(at: (3, 1, N), kind: ParapetNorth), (at: (3, 1, NW), kind: Fence)]";
    let points: [fn(&mut Harness); 3] = [
        |game| _ = game.hover("3,1"),
        |game| {
            game.is_touch = true;
            game.click_on("3,1");
        },
        |game| game.keys(&[Key::Tab, Key::Up]),
    ];
    for point in points {
        let mut game = staged(built, &["Fighter 3,0", "Bomber 3,6"]);
        game.select(0);
        point(&mut game);
        for words in ["Red Bomber's Blast: 100% · 3", "Parapet: faces away", "Fence: attacks −"]
        {
            game.assert_says("card", words);
        }
        assert_eq!(game.unit(0)["at"], "3,0");
    }
}

#[test]
fn a_work_is_told_in_a_few_lines_with_its_routes_and_sight() {
    let pillar = "vertices: [(at: (3, 2, NE), kind: Pillar)]";
    let mut game = staged(pillar, &["Bomber 3,2", "Bowman 3,6"]);
    game.select(0);
    game.press("Barricade");
    let card = game.hover("3,2,L");
    assert!(card.contains("Bare edge ×6: becomes a barricade\nSlows 6 routes.\n"), "{card}");
    game.press("Build");
    game.hover("3,2,N");
    for words in ["Closes 1 route, the way round costs 2, hides", "cuts 1 sight line"] {
        game.assert_says("card", words);
    }
}

#[test]
fn a_shelter_that_is_aimed_says_that_it_ends_a_threat_and_its_hex_that_it_is_covered() {
    let mut game = staged("", &["Fighter 3,0", "Pusher 3,3"]);
    game.keys(&[Key::Tab, Key::Key3]);
    game.assert_says("card", "Known threats: none");
    game.keys(&[Key::Enter]);
    assert_eq!((&game.state()["selected"], &game.unit(0)["can_act"]), (&0.into(), &true.into()));
    assert!(game.hover("3,0").contains("Sheltered by a shield: N NE"));
}

#[test]
fn a_gate_says_from_outside_why_it_will_not_open() {
    let yard = "edges: [(at: (0, 0, N), kind: GateSouth), (at: (0, 0, NE), kind: Wall)]";
    for place in ["0,1", "0,3"] {
        let mut game = staged(yard, &[&format!("Fighter {place}"), "Dummy 6,6"]);
        game.select(0);
        assert!(game.hover("0,0,N").contains("Inside: to its south, on 0,0"));
        game.click_on("0,0,N");
        game.assert_says("notices", "only from inside");
        assert_eq!(game.unit(0)["at"], place);
    }
    let mut game = staged(yard, &["Fighter 0,1", "Dummy 6,6"]);
    game.keys(&[Key::Tab, Key::Key4]);
    game.assert_says("notices", "only from inside");
}

#[test]
fn a_move_onto_an_announced_blow_says_so() {
    let mut game = staged("", &["Rammer 3,1", "Dummy 5,3"]);
    game.select(0);
    game.press("Charge");
    game.click_on("3,1,N");
    hand_over(&mut game);
    assert!(game.hover("3,4").contains("Blue Rammer's Charge: −7"));
    game.select(1);
    assert!(game.hover("3,3").contains("Blue Rammer will strike here: 100% · 7"));
    assert!(game.hover("4,3").contains("Known threats: none"));
}

#[test]
fn the_middle_of_a_rout_tells_its_rule_and_points_show_once_there_are_any() {
    let mut game = staged("", &["Dummy 3,2", "Dummy 6,6"]);
    assert!(game.hover("3,3").contains("The middle"));
    assert!(!game.hover("1,3").contains("The middle"));
    let mut other = staged("", &["Dummy 3,2 | Survive", "Dummy 6,6"]);
    assert!(!other.hover("3,3").contains("The middle"));

    let mut battle = battle(&["......."; 7], &cast(), &["Dummy 3,2", "Dummy 6,6"]);
    let panel = |battle: &Battle| [BLUE, RED].map(|it| progress(battle.view(BLUE), it, false));
    assert_eq!(panel(&battle), ["1 unit", "1 in sight"]);
    for _ in 0..6 {
        battle.apply(&Command::EndTurn).unwrap();
    }
    assert_eq!(panel(&battle), ["1 unit · 1 point", "1 in sight · 0 points"]);
}

#[test]
fn seven_buttons_each_have_room_on_a_phone() {
    let more =
        "edges: [(at: (3, 2, N), kind: Door)], vertices: [(at: (3, 2, R), kind: Watchtower)]";
    let mut game = staged(more, &["Bomber 3,2", "Dummy 4,2"]);
    game.resize(390.0, 844.0, 1.0);
    game.is_touch = true;
    game.select(0);
    let verbs = ["Attack", "Blast", "Build", "Breach", "Barricade", "Door", "Claim"];
    let places = verbs.map(|verb| pixel(&game.state()["buttons"][verb]));
    for (index, place) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| other.distance(*place) >= 56.0), "{places:?}");
    }
    game.press("Door");
    (0..2).for_each(|_| game.click_on("3,2,N"));
    game.assert_says("log", "opens a door");
}
