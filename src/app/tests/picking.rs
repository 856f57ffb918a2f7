//! A press does what the picture under it says.

use std::sync::Arc;

use super::*;
use crate::board::EdgeKind;
use crate::formats::{Source, read_map};
use crate::scene::Viewpoint;

const TOWER: &str = "vertices: [(at: (3,3,R), kind: Watchtower)]";
/// How high above the ground the middle of a tower's roof is.
const ROOF: f32 = 2.2;

impl Harness {
    fn viewpoint(&self) -> Viewpoint {
        self.app.cx.world.as_ref().unwrap().viewpoint
    }

    /// Where a point so high above a part is drawn.
    fn above(&self, part: &str, height: f32) -> Vec2 {
        let world = self.app.cx.world.as_ref().unwrap();
        let point = world.viewpoint.look.point(&world.board, part.parse().unwrap());
        world.viewpoint.project(point + Vec3::Y * height).unwrap() * self.app.cx.ui.painter.scale()
    }

    fn tilt_low(&mut self) {
        let (from, to) = (self.pixels * Vec2::new(0.5, 0.7), self.pixels * Vec2::new(0.5, 0.42));
        self.send(&[
            Raw::Moved(from),
            Raw::Pressed(MouseButton::Left, from),
            Raw::Moved(to),
            Raw::Released(MouseButton::Left, to),
        ]);
        assert!(self.viewpoint().camera.angles().1 < 0.4);
    }

    /// A click, or the two taps that a finger needs to give an order.
    fn confirm(&mut self, pixel: Vec2) {
        for _ in 0..if self.is_touch { 2 } else { 1 } {
            self.click(pixel);
        }
    }
}

#[test]
fn a_head_or_a_hat_selects_its_owner_and_moves_nobody() {
    let mut game =
        Harness::on_field("", &["Brute 2,2; Mage 4,2; Guard 2,3; Guard 4,3", "Guard 0,6"]);
    game.tilt_low();
    let before = game.state()["units"].clone();
    for (id, face, height) in [(0, "2,2", 1.25), (1, "4,2", 1.35), (0, "2,2", 1.25)] {
        game.click(game.above(face, height));
        assert_eq!(game.state()["selected"], id);
    }
    assert_eq!(game.state()["units"], before);
}

#[test]
fn a_towers_roof_claims_it_from_beside_it_or_after_the_shortest_walk() {
    for (start, end, is_touch) in
        [("3,3", "3,3", false), ("1,3", "3,3", false), ("3,3", "3,3", true)]
    {
        let mut game = Harness::on_field(TOWER, &[&format!("Scout {start}"), "Guard 0,6"]);
        game.is_touch = is_touch;
        game.select(0);
        game.confirm(game.above("3,3,R", ROOF));
        game.assert_says("log", "holds a watchtower");
        assert_eq!(game.unit(0)["at"], end);
    }
}

#[test]
fn a_structure_that_cannot_be_worked_sends_the_unit_nowhere() {
    // The unit can walk to all that lies behind the wall and the pillar, but not to the tower or door.
    let more = "vertices: [(at: (6,5,L), kind: Watchtower), (at: (1,1,R), kind: Pillar)], \
        edges: [(at: (6,6,S), kind: Door), (at: (0,1,N), kind: Wall)]";
    for is_flat in [false, true] {
        let mut game = Harness::on_field(more, &["Guard 1,0", "Guard 0,6"]);
        if is_flat {
            game.keys(&[Key::V]);
        }
        game.select(0);
        let before = game.unit(0);
        for (part, height) in [("6,5,L", ROOF), ("6,6,S", 0.5), ("1,1,R", 1.2), ("0,1,N", 0.9)] {
            game.click(game.above(part, if is_flat { 0.0 } else { height }));
            assert_eq!(
                (game.unit(0), &game.state()["selected"]),
                (before.clone(), &0.into()),
                "{part}"
            );
        }
    }
}

#[test]
fn a_door_within_a_walk_is_opened_from_the_near_side() {
    let mut game =
        Harness::on_field("edges: [(at: (3,3,N), kind: Door)]", &["Guard 3,1", "Guard 0,6"]);
    game.select(0);
    game.click(game.above("3,3,N", 0.5));
    assert_eq!(game.unit(0)["at"], "3,3");
    let board = &game.app.cx.world.as_ref().unwrap().board;
    assert_eq!(board.edges().map(|(_, kind)| kind).collect::<Vec<_>>(), [EdgeKind::OpenDoor]);
}

#[test]
fn every_hex_in_reach_can_be_pressed_in_a_crowd() {
    let source = Source::new("siege.ron", include_str!("../../../maps/campaign/10-siege.ron"));
    let siege = Arc::new(read_map(&source).into_scenario().unwrap());
    for (is_low, is_touch) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut game = Harness::playing(Session::new(siege.clone(), Player::usual(2), 1));
        // Far enough out for all of the reach to be clear of the panels.
        game.keys(&[Key::X; 4]);
        game.press("Got it");
        if is_low {
            game.tilt_low();
        }
        game.is_touch = is_touch;
        let units = game.state()["units"].as_array().unwrap().clone();
        let mage = units.iter().find(|it| it["class"] == "Mage" && it["side"] == 0).unwrap();
        game.click(game.above(mage["at"].as_str().unwrap(), 1.35));
        let state = game.state();
        assert_eq!(state["selected"], mage["id"]);
        assert!(!is_low || !state["rings"].as_object().unwrap().is_empty());
        let reach = state["reach"].as_array().unwrap().iter();
        for face in reach.filter(|&face| units.iter().all(|unit| unit["at"] != *face)) {
            let name = face.as_str().unwrap();
            let place = pixel(state["rings"].get(name).unwrap_or(&state["faces"][name]));
            if is_touch {
                game.click(place);
            } else {
                game.send(&[Raw::Moved(place)]);
            }
            assert_eq!(game.state()["pointed"], *face, "low: {is_low}, touch: {is_touch}");
            game.assert_says("card", "Move here");
        }
    }
}

#[test]
fn with_reduced_motion_the_camera_follows_tab_before_the_window_sleeps() {
    let rows = ["........................................"; 9];
    let scenario = scenario(&rows, "", &["Guard 0,4; Guard 39,4", "Guard 20,8"]);
    let mut game = Harness::playing(Session::new(scenario, Player::usual(2), 1));
    game.app.cx.settings.reduced_motion = true;
    game.keys(&[Key::Z; 30]);
    for id in [0, 1, 0] {
        assert!(id == 0 || game.unit(id)["pixel"].is_null());
        game.app.reader.push(Raw::KeyDown(Key::Tab, KeyMods::default()));
        game.app.reader.push(Raw::KeyUp(Key::Tab));
        game.frame();
        while game.app.cx.is_busy {
            game.frame();
        }
        assert!(!game.unit(id)["pixel"].is_null(), "unit {id} is off the screen");
    }
}
