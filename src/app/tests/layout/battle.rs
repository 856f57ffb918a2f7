//! Cards, prompts and speech over a battle.

use super::*;
use crate::formats::stock;
use crate::rules::Field;

#[test]
fn the_tools_menu_and_the_lens_fit_beside_a_selected_unit() {
    for device in [PHONE_ENLARGED, PHONE_ON_ITS_SIDE, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::on_map("ford"), device);
        inspector.tour("Unit 1/Tools/Grid lens");
        for key in [Key::Up, Key::Enter, Key::Enter, Key::Down, Key::Down, Key::Down] {
            inspector.game.keys(&[key]);
            inspector.inspect(&format!("with the lens, after {key:?}"));
        }
        inspector.finish();
    }
}

fn mission(index: usize) -> Harness {
    let scenario = stock::campaign().into_campaign().unwrap().missions[index].scenario.clone();
    let players = Player::usual(scenario.config.sides.len());
    Harness::playing(Session::new(scenario, players, 1))
}

#[test]
fn a_missions_prompts_and_cards_leave_its_squad_and_its_marks_in_sight() {
    for device in [PHONE, SMALL_WINDOW, NETBOOK] {
        let campaign = stock::campaign().into_campaign().unwrap();
        for (index, config) in campaign.missions.iter().map(|it| &it.scenario.config).enumerate() {
            let mut inspector = Inspector::new(mission(index), device);
            inspector.assert_squad_in_sight();
            inspector.tour("Next unit");
            while let Some(prompt) =
                config.prompts.iter().find(|it| inspector.game.state()["prompt"] == it.say)
            {
                inspector.inspect(&prompt.say);
                for mark in &prompt.marks {
                    let ui = &inspector.game.app.cx.ui;
                    let point = inspector.game.at(&mark.to_string()) / ui.painter.scale();
                    assert!(
                        ui.screen().contains(point) && ui.is_open(point),
                        "{device:?}: {mark} of “{}”",
                        prompt.say
                    );
                }
                inspector.game.press("Got it");
            }
            inspector.finish();
        }
    }
}

#[test]
fn the_knoll_that_mission_2_points_at_is_within_the_archers_reach() {
    let scenario = stock::campaign().into_campaign().unwrap().missions[1].scenario.clone();
    let session = Session::new(scenario.clone(), Player::usual(2), 1);
    let view = session.battle().view(crate::model::COMPANY);
    let archer = view.own_units().find(|unit| view.class(unit).shoots()).unwrap();
    let prompt = &scenario.config.prompts[1];
    let (&[Part::Face(mark)], &Some(crate::model::Sign::Near(goal, steps))) =
        (&prompt.marks[..], &prompt.until)
    else {
        panic!("it points at one hex, until the archer is there");
    };
    assert!(view.reach(&archer).cost(mark).is_some());
    assert!(mark.distance(goal) <= steps.into());
    assert!(view.board.height(mark) > view.board.height(archer.at));
}

#[test]
fn a_tapped_units_card_does_not_stay_over_the_fight() {
    let mut inspector = Inspector::new(Harness::on_map("ford"), PHONE);
    let game = &mut inspector.game;
    game.select(0);
    assert_eq!(game.state()["card"], "");
    game.select(0);
    assert_ne!(game.state()["card"], "");
    game.end_turn();
    assert_eq!(game.state()["card"], "");
}

#[test]
fn a_line_covers_neither_a_control_nor_its_speaker() {
    let say = |by| format!("Say(by: {by}, text: \"{}\"),", "Many words. ".repeat(20));
    let more =
        format!("triggers: [(when: Round(1), then: [{}])]", ["A", "B", "C"].map(say).concat());
    let sides = ["Guard 3,0 + name: A; Guard 0,6 + name: B", "Guard 3,3 + name: C"];
    let session = Session::new(scenario(&["......."; 7], &more, &sides), Player::usual(2), 1);
    for device in [PHONE, PHONE_ON_ITS_SIDE, SMALL_WINDOW] {
        let watching = Harness::new(Launch::Replay(session.replay()), MemoryStore::default());
        for game in [Harness::playing(session.clone()), watching] {
            let mut inspector = Inspector::new(game, device);
            for speaker in [Face::new(3, 0), Face::new(0, 6), Face::new(3, 3)] {
                assert_eq!(inspector.game.state()["speech"]["at"], speaker.to_string());
                assert!(inspector.open_pixel(speaker).is_some(), "{device:?}: {speaker} is hidden");
                inspector.inspect("while somebody speaks");
                inspector.game.press("Next");
            }
            inspector.finish();
        }
    }
}
