use super::*;
use crate::rules::testing::{BLUE, Monkey, with_secrets_changed};

#[test]
fn the_same_unit_is_picked_at_every_scale_by_mouse_and_by_finger_in_every_look() {
    let mut game = Harness::on_map("ford");
    for key in [Key::V, Key::B, Key::V] {
        game.keys(&[key]);
        for (density, is_touch) in
            [1.0, 1.5, 2.0].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            game.is_touch = is_touch;
            game.resize(1280.0, 800.0, density);
            (0..5).for_each(|id| game.select(id));
        }
    }
}

#[test]
fn every_order_can_be_previewed_and_given_in_every_look() {
    let walls = "edges: [(at: (3, 2, SE), kind: Door), (at: (3, 2, SW), kind: Wall), (at: (3, 3, N), kind: Window)],
        vertices: [(at: (3, 2, R), kind: Watchtower), (at: (3, 2, L), kind: Pillar)]";
    let cases = [
        ("Guard", "Attack", "3,3", "A hit does", "Blue Guard hits Red Archer"),
        ("Guard", "Shove", "3,3", "Red Archer (slam)", "shoves Red Archer"),
        ("Guard", "Door", "3,2,SE", "opens", "opens a door"),
        ("Guard", "Claim", "3,2,R", "Watchtower", "Blue holds a watchtower"),
        ("Sapper", "Build", "3,2,S", "becomes a wall", "builds a wall"),
        ("Sapper", "Breach", "3,2,SW", "comes down", "breaches the wall"),
        ("Sapper", "Blast", "3,3,R", "Red Archer (blast)", "(blast)"),
        ("Brute", "Topple", "3,2,L", "Pillar", "topples a pillar"),
        ("Mage", "Lightning", "3,3,L", "Red Archer (lightning)", "(lightning)"),
    ];
    for keys in [&[][..], &[Key::V], &[Key::B]] {
        for (class, verb, target, forecast, logged) in cases {
            let mut game = Harness::on_field(walls, &[&format!("{class} 3,2"), "Archer 3,3"]);
            game.keys(keys);
            game.select(0);
            game.press(verb);
            let card = game.hover(target);
            assert!(card.contains(forecast), "{verb}: {card}");
            game.click_on(target);
            game.assert_says("log", logged);
        }
    }
}

#[test]
fn abilities_can_be_aimed_by_keyboard() {
    let mut game = Harness::on_field(
        "vertices: [(at: (3, 2, R), kind: Pillar)]",
        &["Brute 3,2; Guard 4,2; Healer 1,2", "Guard 6,6"],
    );
    game.keys(&[Key::Tab, Key::Key3, Key::Enter]);
    game.assert_says("log", "Blue Guard takes");
    game.keys(&[Key::Tab, Key::Tab, Key::Key2, Key::Right, Key::Enter]);
    game.assert_says("log", "Blue Healer heals Blue Guard");
}

#[test]
fn a_refused_press_says_why_and_changes_nothing() {
    let mut game = Harness::on_field("", &["Guard 0,0", "Guard 6,6"]);
    game.select(0);
    let before = game.unit(0);
    game.click_on("6,0");
    game.assert_says("notices", "Too far: it costs 6");
    game.press("Shove");
    game.assert_says("notices", "No enemy that can be shoved");
    assert_eq!(game.unit(0), before);
}

#[test]
fn pressing_an_enemy_walks_up_to_it_and_waypoints_choose_the_way() {
    let mut game = Harness::on_field("", &["Guard 3,1; Scout 0,0", "Brute 3,4"]);
    game.select(0);
    game.click_on("3,4");
    assert_eq!((&game.unit(0)["at"], &game.unit(0)["can_act"]), (&"3,3".into(), &false.into()));
    game.select(1);
    game.hover("0,2");
    game.keys(&[Key::P]);
    assert!(game.hover("2,0").starts_with("Move here: 5 of"));
}

#[test]
fn the_lens_names_every_relation_and_the_ruler_names_the_blocker() {
    let mut game =
        Harness::on_field("edges: [(at: (3, 3, N), kind: Wall)]", &["Guard 0,0", "Guard 6,6"]);
    for key in [Key::G, Key::V, Key::B] {
        game.keys(&[key]);
        assert!(
            game.hover("4,2").contains("neighbors\n(4,3) (5,2) (5,1) (4,1) (3,1) (3,2)\nborders")
        );
        assert!(game.hover("4,2,N").contains("joins\n(4,3) (4,2)\ncontinues\nNone"));
        assert!(game.hover("4,2,L").contains("Vertex: 4,2,L"));
    }
    game.keys(&[Key::L]);
    game.click_on("3,1");
    assert!(game.hover("3,5").contains("By wall, at (3,3,N)"));
    assert!(game.hover("5,1").starts_with("In sight"));
}

#[test]
fn a_battle_ends_on_a_verdict() {
    let mut won = Harness::playing(Session::new(
        scenario(&["~", ".", "."], "", &["Brute 0,0", "Guard 0,1"]),
        Player::usual(2),
        1,
    ));
    won.select(0);
    won.press("Shove");
    won.click(pixel(&won.unit(1)["pixel"]));
    assert_eq!(won.state()["verdict"], "Victory");

    let mut lost = Harness::on_map("ford");
    while lost.state()["verdict"].is_null() {
        lost.end_turn();
    }
    assert_eq!(lost.state()["verdict"], "Defeat");
}

#[test]
fn between_two_humans_nothing_is_drawn_until_the_next_is_ready() {
    let mut game =
        Harness::playing(Session::new(stock_scenario("ford"), vec![Player::Human; 2], 1));
    for side in [0, 1, 0] {
        assert_eq!(game.state()["dialog"], format!("HandOver(SideId({side}))"));
        assert!(game.app.cx.world.is_none());
        game.press("Show my side");
        assert!(game.state()["units"].as_array().unwrap().iter().all(|unit| unit["side"] == side));
        game.end_turn();
    }
}

#[test]
fn the_other_human_is_not_shown_a_move_that_was_undone() {
    let field = scenario(&["......."; 7], "", &["Guard 3,1", "Guard 3,5"]);
    let mut game = Harness::playing(Session::new(field, vec![Player::Human; 2], 1));
    game.press("Show my side");
    game.select(0);
    game.click_on("1,1");
    game.press("Undo");
    game.click_on("5,1");
    game.end_turn();
    game.press("Show my side");
    assert_eq!(game.unit(0)["at"], "5,1");
}

/// Every triangle of the interface, the highlights, the figurines, the fog and the camera.
fn picture(game: &Harness) -> String {
    let (cx, world) = (&game.app.cx, game.app.cx.world.as_ref().unwrap());
    let instances: Vec<_> =
        world.instances.iter().map(|it| (it.model, it.transform, it.livery, it.wash)).collect();
    let features =
        (world.board.edges().collect::<Vec<_>>(), world.board.vertices().collect::<Vec<_>>());
    format!(
        "{:?}",
        (
            cx.ui.painter.fingerprint(),
            &world.decals.batches,
            instances,
            &world.light.texels,
            world.viewpoint,
            features,
            game.state()
        )
    )
}

#[test]
fn changing_what_a_side_cannot_see_changes_nothing_that_it_is_shown() {
    for (seed, name) in (0..).zip(["ford", "cloister", "gatehouse"]) {
        let (mut session, mut monkey) =
            (Session::new(stock_scenario(name), Player::usual(2), seed), Monkey::new(seed));
        for round in [1, 3, 5] {
            while session.battle().state().round < round {
                session
                    .apply(monkey.command(session.battle().view(session.battle().state().active)))
                    .unwrap();
            }
            let twin = with_secrets_changed(session.battle(), BLUE, &mut monkey);
            assert_ne!(twin.snapshot(), session.battle().snapshot());
            let mut games = [session.battle().clone(), twin]
                .map(|it| Harness::playing(session.with_battle(it)));
            for step in 0..14 {
                let pointer =
                    Vec2::new(300.0 + 97.0 * (step % 8) as f32, 220.0 + 71.0 * (step % 5) as f32);
                for game in &mut games {
                    game.keys(&[[Key::Tab, Key::T, Key::Key1, Key::V][step % 4]]);
                    game.send(&[Raw::Moved(pointer)]);
                }
                assert!(
                    picture(&games[0]) == picture(&games[1]),
                    "{name}, round {round}, step {step}"
                );
            }
        }
    }
}

#[test]
fn undo_puts_down_the_ability_in_hand() {
    let mut game = Harness::on_field("", &["Guard 3,1", "Guard 3,4"]);
    game.select(0);
    game.click_on("3,3");
    ["Shove", "Undo"].into_iter().for_each(|label| game.press(label));
    assert!(game.hover("2,1").starts_with("Move here"));
}

#[test]
fn a_key_aims_an_ability_where_it_does_most_good() {
    let mut game = Harness::on_field("", &["Sapper 3,1; Guard 1,1", "Archer 4,3; Archer 4,4"]);
    game.keys(&[Key::Tab, Key::Key2]);
    let card = game.state()["card"].to_string();
    assert!(card.contains("Red Archer (blast)") && !card.contains("Blue"), "{card}");
}

#[test]
fn conceding_says_so_and_lifts_the_fog() {
    let mut game = Harness::on_map("ford");
    assert!(game.unit(9).is_null());
    ["Menu", "Concede", "Give up"].into_iter().for_each(|label| game.press(label));
    assert_eq!((&game.state()["verdict"], &game.unit(9)["side"]), (&"Defeat".into(), &1.into()));
}
