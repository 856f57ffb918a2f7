//! Every screen and dialog, at every size, with a notice, and any prompt, card or tip showing.

use super::campaign_screens::{before_mission, long_campaign, veterans};
use super::*;
use crate::formats::stock;
use crate::gfx::Rect;
use crate::grid::Face;
use crate::platform::{FileKind, Store};
use crate::rules::Field;

/// A window in points, its pixels to a point, whether it is touched, and the interface scale.
type Device = (f32, f32, f32, bool, u16);

const PHONE: Device = (390.0, 844.0, 2.0, true, 100);
const PHONE_ENLARGED: Device = (390.0, 844.0, 2.0, true, 125);
const PHONE_ON_ITS_SIDE: Device = (844.0, 390.0, 2.0, true, 100);
const SMALL_WINDOW: Device = (900.0, 600.0, 1.0, false, 100);
const NETBOOK: Device = (1024.0, 640.0, 1.0, false, 100);

/// A harness that gathers what is wrong with each screen that it is shown.
struct Inspector {
    game: Harness,
    device: Device,
    faults: Vec<String>,
}

impl Inspector {
    fn new(mut game: Harness, device: Device) -> Self {
        let (width, height, density, is_touch, scale) = device;
        (game.is_touch, game.app.cx.settings.interface_scale) = (is_touch, scale);
        game.app.cx.settings.reduced_motion = true;
        game.resize(width, height, density);
        Self { game, device, faults: Vec::new() }
    }

    fn inspect(&mut self, when: &str) {
        self.game.app.cx.tell("A notice that is long enough to need two lines on a phone");
        self.game.frame();
        // A full atlas is emptied for the next frame, and must then hold the whole screen.
        if self.game.app.cx.ui.painter.is_incomplete() {
            self.game.frame();
            assert!(!self.game.app.cx.ui.painter.is_incomplete(), "{:?}, {when}", self.device);
        }
        let ui = &self.game.app.cx.ui;
        let mut fault =
            |what: String| self.faults.push(format!("{:?}, {when}: {what}", self.device));
        let is_on_screen =
            |rect: Rect| ui.screen().contains(rect.min) && ui.screen().contains(rect.max() - 0.5);
        let covers = |a: Rect, b: Rect| a.inset(0.25).overlap(b.inset(0.25)) > 0.0;
        assert!(!ui.buttons.is_empty() && !ui.obstacles.cards.is_empty());
        for (index, (label, rect)) in ui.buttons.iter().enumerate() {
            if !is_on_screen(*rect) {
                fault(format!("{label} is off the screen"));
            }
            if rect.size.min_element() * ui.painter.scale() / self.game.density < 30.0
                && rect.size.min_element() < 30.0
            {
                fault(format!("{label} is too small"));
            }
            for (other, _) in ui.buttons[..index].iter().filter(|it| covers(it.1, *rect)) {
                fault(format!("{label} overlaps {other}"));
            }
        }
        // Only a tip comes after the notice, and they know of every subject.
        let notice = ui.obstacles.cards.last().copied();
        for (index, &card) in ui.obstacles.cards.iter().enumerate() {
            if !is_on_screen(card) {
                fault(format!("a card is off the screen, at {card:?}"));
            }
            // A prompt's own button lies on it.
            let is_its_own = |rect: Rect| {
                ui.buttons.contains(&("Got it".to_owned(), rect))
                    && rect.kept_in(card) == rect
                    && card.max().x - rect.max().x < 8.0
            };
            for &rect in
                ui.obstacles.controls.iter().filter(|&&it| covers(it, card) && !is_its_own(it))
            {
                let label = ui.buttons.iter().find(|it| it.1 == rect).map_or("a field", |it| &it.0);
                fault(format!("a card at {card:?} covers {label}"));
            }
            if ui.obstacles.subjects.iter().any(|&it| covers(it, card)) && Some(card) == notice {
                fault(format!("a card at {card:?} covers what is being talked about"));
            }
            if ui.obstacles.cards[..index].iter().any(|&it| covers(it, card)) {
                fault(format!("a card at {card:?} covers another"));
            }
        }
        for text in ui.painter.cut.borrow().iter() {
            fault(format!("“{text}” is cut short"));
        }
    }

    /// Presses the buttons named in `route`, looking at each screen on the way.
    fn tour(&mut self, route: &str) {
        for label in route.split('/') {
            self.game.press(label);
            self.inspect(&format!("after {label}"));
        }
    }

    /// Where a face is drawn, if it is in the open.
    fn open_pixel(&self, face: Face) -> Option<Vec2> {
        let (pixel, ui) = (self.game.at(&face.to_string()), &self.game.app.cx.ui);
        let point = pixel / ui.painter.scale();
        let mut fixed = ui.obstacles.controls.iter().chain(&ui.obstacles.panels);
        (ui.screen().contains(point) && !fixed.any(|it| it.contains(point))).then_some(pixel)
    }

    /// Brings up the card about a face.
    fn point_at(&mut self, face: Face) {
        match self.open_pixel(face) {
            Some(pixel) if self.game.is_touch => self.game.click(pixel),
            Some(pixel) => self.game.send(&[Raw::Moved(pixel)]),
            None => return,
        }
        self.inspect(&format!("pointing at {face}"));
        if self.open_pixel(face).is_some_and(|it| {
            !self.game.app.cx.ui.is_open(it / self.game.app.cx.ui.painter.scale())
        }) {
            self.faults.push(format!("{:?}: the card about {face} covers it", self.device));
        }
    }

    #[track_caller]
    fn assert_squad_in_sight(&self) {
        let state = self.game.state();
        let own = state["units"].as_array().unwrap().iter().filter(|it| it["side"] == 0);
        let squad: Vec<Face> = own.map(|it| it["at"].as_str().unwrap().parse().unwrap()).collect();
        assert!(!squad.is_empty());
        for &face in squad.iter().filter(|it| it.distance(squad[0]) < 10) {
            assert!(self.open_pixel(face).is_some(), "{:?}: {face} is out of sight", self.device);
        }
    }

    /// Opens each button's tip in turn, by keyboard.
    fn read_tips(&mut self) {
        for stop in 0..self.game.app.cx.ui.buttons.len() {
            self.game.keys(&[Key::F6]);
            self.inspect(&format!("with tip {stop} open"));
            assert!(self.game.app.cx.ui.obstacles.cards.len() >= 2, "stop {stop} has no tip");
        }
        self.game.send(&[Raw::Moved(Vec2::ZERO)]);
    }

    fn finish(mut self) {
        self.faults
            .extend(self.game.app.cx.ui.untipped.iter().map(|it| format!("{it} has no tip")));
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }
}

fn every_screen_fits(device: Device) {
    let mut inspector = Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), device);
    inspector.inspect("on the title screen");
    inspector.tour("Settings/Sound/Music/Back/Keys/Back/Export and import/Export/Cancel/Back/Done/Help/Marks/Runs/Mouse/Keys/Touch/Done/Load/Back/Replays/Back");
    inspector
        .tour("Campaign/Briefing/Back/Begin/Grim/March/Menu/Concede/Give up/To the campaign/Back");
    inspector.tour("Map editor/Ford/Terrain/Height/Edges/Corners/Units/Goals/Select/Story/Map/Details/Briefing/Cancel");
    inspector.point_at(Face::new(6, 5));
    inspector.tour("Menu/Main menu");
    inspector.tour(
        "Skirmish/Seed/Cancel/Generated/Teams/Teams/Teams/The Crossroads/The Cloister/Buy a squad",
    );
    inspector.assert_squad_in_sight();
    inspector.tour("By lot/Menu/Resume/Ready");
    inspector.tour("Next unit/Next unit/End turn/Cancel/Menu/Save as…/Save/Menu/Load/Back");
    inspector.tour("Concede/Give up/Watch replay");
    for face in [Face::new(3, 3), Face::new(6, 1), Face::new(10, 2)] {
        inspector.point_at(face);
    }
    inspector.finish();
}

#[test]
fn every_screen_fits_a_phone() {
    [PHONE, PHONE_ON_ITS_SIDE].into_iter().for_each(every_screen_fits);
}

#[test]
fn every_screen_fits_a_phone_with_a_larger_interface() {
    let enlarged =
        Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), PHONE_ENLARGED);
    assert_eq!(enlarged.game.app.cx.ui.painter.scale(), 2.5);
    every_screen_fits(PHONE_ENLARGED);
}

#[test]
fn every_screen_fits_from_a_small_window_to_4k() {
    let (tablet, large) = ((768.0, 1024.0, 1.5, true, 100), (3840.0, 2160.0, 1.0, false, 100));
    [SMALL_WINDOW, NETBOOK, tablet, large].into_iter().for_each(every_screen_fits);
}

#[test]
fn the_rarer_dialogs_and_the_tools_fit_too() {
    for device in [PHONE, PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::at_menu(), device);
        inspector.tour("Campaign/Begin/March/End turn/End turn anyway/Menu/Main menu");
        inspector.tour("Campaign/Begin/Resume");
        inspector.tour("Menu/Main menu/Load/Delete/Keep it/Back");
        inspector.tour("Skirmish/Red/Red/Buy a squad/Ready/Show my side/Ready/Show my side");
        for key in [Key::C, Key::G, Key::L] {
            inspector.game.keys(&[key, Key::Up]);
            inspector.inspect(&format!("with the tool on {key:?}"));
            inspector.game.keys(&[key]);
        }
        inspector.game.store.is_full.set(true);
        inspector.tour("End turn/End turn anyway/Menu/Main menu/Quit/Cancel");
        inspector.game.store.is_full.set(false);
        inspector.tour("Map editor/Open a file…/Cancel/New map/Map/North +");
        inspector.game.keys(&[Key::F]);
        inspector.inspect("with the findings open");
        inspector.tour("Done/Menu/Save as…/Cancel/Menu/Main menu");
        inspector.finish();

        let (_folder, path) = file_with(stock::map("ford").unwrap().text.replace("Guard", "Gaurd"));
        let mut broken =
            Inspector::new(Harness::new(Launch::EditFile(path), MemoryStore::default()), device);
        broken.inspect("on a broken map");
        broken.finish();

        let mut won =
            Inspector::new(super::campaign::after_first_victory(&MemoryStore::default()), device);
        won.inspect("after a victory");
        won.tour("See the board");
        won.finish();
        let mut ended = Inspector::new(before_mission(10, 0), device);
        ended.inspect("at the epilogue");
        ended.finish();
    }
}

#[test]
fn the_questions_about_stored_work_fit_too() {
    let export = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/export-1.ron");
    for device in [PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::on_map("ford"), device);
        inspector.tour("Menu/Save as…/Save/Menu/Save as…/Save");
        inspector.game.assert_says("dialog", "Overwrite");
        inspector.finish();

        let mut game = Harness::on_map("ford");
        game.end_turn();
        let session = Box::new(Session::new(stock_scenario("ford"), Player::usual(2), 2));
        game.reload(Launch::Address { session, is_3d: None });
        let mut inspector = Inspector::new(game, device);
        inspector.inspect("at an address whose battle is under way");
        inspector.tour("Resume");
        inspector.finish();

        let mut inspector = Inspector::new(Harness::at_menu(), device);
        inspector.game.store.write(FileKind::Maps, "Allée", "mine").unwrap();
        inspector.tour("Settings/Export and import/Import");
        inspector.game.type_in(export.to_str().unwrap());
        inspector.tour("Import/Keep both/Back/Done");
        inspector.game.store.write(FileKind::Campaigns, "campaign", "(version: 1, vict").unwrap();
        inspector.tour("Campaign/Start over");
        inspector.finish();

        let (game, _folder, path, text) = super::live::watching();
        let mut inspector = Inspector::new(game, device);
        inspector.tour("End turn/End turn anyway");
        inspector.game.save_elsewhere(&path, &format!("{text} // changed"));
        inspector.inspect("when the map has changed");
        inspector.tour("Play on");
        inspector.finish();
    }
}

#[test]
fn the_list_of_campaigns_and_its_questions_fit() {
    use super::campaign_files::LANES;
    for device in [PHONE, PHONE_ENLARGED, PHONE_ON_ITS_SIDE, SMALL_WINDOW] {
        let store = MemoryStore::default();
        for name in ["A", "B", "C", "D", "E", "Two Lanes"] {
            store.write(FileKind::CampaignFiles, name, LANES).unwrap();
        }
        let mut inspector = Inspector::new(Harness::new(Launch::Campaign(None), store), device);
        inspector.tour("Campaigns/Next page/Delete/Keep it/Open a file…/Cancel");
        inspector.game.open_campaign_file(include_str!("../../../tests/formats/campaign-1.ron"));
        inspector.inspect("with a file refused");
        inspector.tour("Back");
        inspector.game.open_campaign_file(LANES.replace("night", "noon"));
        inspector.inspect("with a newer file");
        inspector.tour("Update");
        inspector.finish();
    }
}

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

#[test]
fn the_editors_pages_fit() {
    for device in [PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::editing_story(), device);
        let routes = [
            "Story/T2/When/Back/Later/Story/T1/Add action/Speak/Cancel/Back/Where/Done",
            "Story/R3/Orders/Back/Move/Cancel/Copy/Paste",
            "Terrain/Props…/Edges/Props…/Corners/Props…/Back",
            "Goals/Details/Objective/Defeat",
            "Map/Classes/New class/Sapper/Looks/Right hand/Axe/Back/Add ability/Back/Health/Cancel",
        ];
        for label in routes.into_iter().flat_map(|route| route.split('/')) {
            inspector.game.turn_to(label);
            inspector.tour(label);
        }
        inspector.finish();
    }
}

#[test]
fn the_keyboard_reaches_every_tip_and_none_hides_a_control() {
    for device in [PHONE, SMALL_WINDOW] {
        let mut inspector =
            Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), device);
        for route in ["Settings", "Done/Skirmish", "Buy a squad", "Ready/Next unit"] {
            inspector.tour(route);
            inspector.read_tips();
        }
        inspector.finish();
    }
}

#[test]
fn the_company_its_memorial_and_a_long_campaign_fit() {
    for device in [PHONE, PHONE_ENLARGED, PHONE_ON_ITS_SIDE, SMALL_WINDOW] {
        let mut inspector = Inspector::new(veterans(), device);
        inspector.inspect("choosing an upgrade");
        inspector.tour("Later/Difficulty/Grim/Keep this/Company/Bram");
        for _ in 0..2 {
            if inspector.game.state()["buttons"]["Read on"].is_array() {
                inspector.tour("Read on");
            }
        }
        inspector.tour("Promote/Later");
        if inspector.game.state()["buttons"]["Back"].is_array() {
            inspector.tour("Back");
        }
        inspector.tour("The fallen/Next page/The living/Done");
        inspector.finish();
        for count in [1, 13] {
            let mut inspector = Inspector::new(long_campaign(count), device);
            inspector.inspect(&format!("with {count} missions"));
            inspector.finish();
        }
    }
}

fn an_expedition_fits(device: Device) {
    use super::expedition::{at_the_start, enrich, step_until};
    use crate::expedition::Stage;
    let mut inspector = Inspector::new(at_the_start(), device);
    inspector.inspect("at the start of a run");
    let company = inspector.game.first_choice();
    inspector.tour("Tier/Cancel/Enter a code/Cancel/Past runs/Done/The way/Back");
    inspector
        .tour(&format!("{company}/Set out/Relics/Done/Menu/Give up/Cancel/Menu/New run/Keep it"));
    inspector.game.change_journal(enrich);
    let stop = inspector.game.first_choice();
    inspector.tour(&format!("{stop}/March"));
    inspector.game.skip_speech();
    inspector.tour("Relics/Done/Menu/Concede/Cancel");
    inspector.game.win_the_battle();
    inspector.inspect("after a battle of a run");
    inspector.tour("March on/Take nothing/Cancel");
    inspector.game.change_journal(enrich);
    inspector.tour("Relics/Done");
    let soldier = inspector.game.state()["run"]["company"][0][0].as_str().unwrap().to_owned();
    inspector.tour(&format!("{soldier}/Done"));
    // A haven's reward, a choice of road and the stronghold.
    for (depth, stage) in [(3, "reward"), (3, "road"), (7, "road")] {
        inspector.game.change_journal(|it| {
            step_until(it, |run| {
                run.way.len() == depth
                    && matches!(run.stage(), Stage::Road(_)) == (stage == "road")
                    && run.battle().is_err()
            })
        });
        assert_eq!(inspector.game.stage(), stage);
        inspector.tour(&inspector.game.first_choice());
    }
    inspector.game.change_journal(|it| step_until(it, |run| run.ending().is_some()));
    inspector.inspect("at the end of a run");
    inspector.game.change_journal(|it| (it.wins, it.best_tier) = (9, 9));
    inspector.tour("Menu/Past runs/Done/New expedition/Tier/Tier 5");
    let last = inspector.game.state()["run"]["choices"][4].as_str().unwrap().to_owned();
    inspector.tour(&last);
    inspector.finish();
}

#[test]
fn an_expedition_fits_a_phone_with_a_larger_interface() {
    an_expedition_fits(PHONE_ENLARGED);
}

#[test]
fn an_expedition_fits_a_small_window() {
    an_expedition_fits(SMALL_WINDOW);
}

#[test]
fn an_expedition_fits_a_phone_on_its_side() {
    an_expedition_fits(PHONE_ON_ITS_SIDE);
}

#[test]
fn every_story_upgrade_and_soldiers_name_can_be_read() {
    let campaign = stock::campaign().into_campaign().unwrap();
    for device in [PHONE, PHONE_ENLARGED, SMALL_WINDOW] {
        for index in 1..campaign.missions.len() {
            let mut inspector = Inspector::new(before_mission(index, 4), device);
            while inspector.game.state()["buttons"]["Begin"].is_null() {
                inspector.inspect("choosing an upgrade");
                inspector.game.take_an_upgrade();
            }
            inspector.tour("Start over/Keep it/Briefing/Begin");
            if index == 1 || index == 8 {
                inspector
                    .tour("Set out/Next unit/Next unit/Next unit/Next unit/Menu/Concede/Give up");
            }
            inspector.finish();
        }
    }
}

#[test]
fn the_pictures_of_the_last_mission_fit_the_atlas_on_dense_screens() {
    for device in [
        (3840.0, 2160.0, 1.0, false, 100),
        (1000.0, 700.0, 2.5, false, 100),
        (390.0, 844.0, 3.0, true, 100),
    ] {
        let mut inspector = Inspector::new(before_mission(9, 4), device);
        while inspector.game.state()["buttons"]["Begin"].is_null() {
            inspector.inspect("choosing an upgrade");
            inspector.game.take_an_upgrade();
        }
        inspector.tour("Company/Done/Begin");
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
