//! Painting works that have an inside, through the window.

use super::*;
use crate::formats::{Source, read_unfinished};
use crate::grid::Face;

/// The inside of everything on the map's edges.
fn insides(game: &Harness) -> Vec<Option<Face>> {
    let board = read_unfinished(&Source::new("a.ron", &game.text())).scenario.unwrap().board;
    board.edges().map(|(edge, kind)| kind.inside_of(edge)).collect()
}

fn painting_parapets(view: Key) -> Harness {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    game.press("Map editor");
    game.press("New map");
    game.keys(&[view]);
    game.press("Edges");
    game.press("Parapet");
    game
}

/// Presses at the first point, and lets go at the last.
fn stroke(game: &mut Harness, points: &[Vec2]) {
    let mut events = vec![Raw::Moved(points[0]), Raw::Pressed(MouseButton::Left, points[0])];
    events.extend(points[1..].iter().map(|&point| Raw::Moved(point)));
    events.push(Raw::Released(MouseButton::Left, points[points.len() - 1]));
    for event in events {
        game.app.reader.push(event);
        game.frame();
    }
    game.settle();
}

#[test]
fn the_inside_is_the_side_pressed_on_and_a_press_from_the_other_side_turns_it() {
    for view in [Key::V, Key::R] {
        let mut game = painting_parapets(view);
        for side in ["8,5", "8,6", "8,5"] {
            let beside = game.at("8,5,N").lerp(game.at(side), 0.6);
            stroke(&mut game, &[beside]);
            assert_eq!(insides(&game), [side.parse().ok()], "{view:?}");
        }
    }
}

#[test]
fn a_drag_keeps_the_inside_on_the_side_where_it_began() {
    for (side, columns) in [("6,3", 6), ("7,3", 7)] {
        let mut game = painting_parapets(Key::V);
        let (start, end) = (game.at("6,3,R").lerp(game.at(side), 0.3), game.at("6,5,R"));
        stroke(&mut game, &[start, start.lerp(end, 0.5), end]);
        let found: Vec<_> = insides(&game).into_iter().map(|it| it.map(|face| face.x)).collect();
        assert_eq!(found, [Some(columns); 4], "{}", game.text());
    }
}

#[test]
fn both_siege_engines_can_be_placed() {
    let mut game = painting_parapets(Key::V);
    game.press("Units");
    for (name, at) in [("Ram", "8,5"), ("Catapult", "9,5")] {
        game.press(name);
        game.click_on(at);
        assert!(game.text().contains(&format!("class: Siege{name}")));
    }
}
