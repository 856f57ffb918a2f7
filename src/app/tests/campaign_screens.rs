//! The chart, the company and the difficulty.

use super::campaign::{after_first_victory, at_second_mission, campaign, progress};
use super::*;
use crate::app::soldier_card::SoldierCard;
use crate::campaign::{CampaignDifficulty, Progress, SquadSelection};
use crate::platform::{FileKind, Store};
use crate::rules::testing::map_text;

const SAMPLE: &str = include_str!("../../../tests/formats/progress-2.ron");

impl Harness {
    pub(super) fn take_an_upgrade(&mut self) {
        let offer = self.app.cx.ui.buttons[0].0.clone();
        self.press(&offer);
        self.press("Take it");
    }

    /// Moves the focus to a button, and presses Enter.
    fn press_by_key(&mut self, label: &str) {
        let stop = self.app.cx.ui.buttons.iter().position(|it| it.0 == label).unwrap();
        self.send(&[Raw::Moved(Vec2::ZERO), Raw::Moved(Vec2::ONE)]);
        self.keys(&vec![Key::Tab; stop + 1]);
        self.keys(&[Key::Enter]);
    }
}

fn with_progress(text: &str) -> Harness {
    let store = MemoryStore::default();
    store.write(FileKind::Campaigns, "campaign", text).unwrap();
    Harness::new(Launch::Campaign(None), store)
}

/// The campaign screen, with the missions before `index` won, and the first two soldiers given `marks` more.
pub(super) fn before_mission(index: usize, marks: u16) -> Harness {
    let campaign = campaign();
    let (mut progress, store) = (
        SquadSelection::par(&campaign, index.min(campaign.missions.len() - 1)),
        MemoryStore::default(),
    );
    let won = campaign.missions[..index]
        .iter()
        .map(|it| format!("(mission: {:?}, challenge: true),", it.id));
    let record =
        format!("(version: 1, victories: [{}], company: [], fallen: [])", won.collect::<String>());
    progress.victories = Progress::from_text(&record).unwrap().victories;
    for soldier in &mut progress.company[..2] {
        soldier.marks += marks;
    }
    store.write(FileKind::Campaigns, "campaign", &progress.to_text()).unwrap();
    Harness::new(Launch::Campaign(None), store)
}

/// Bram has three upgrades and has earned the last, and many have fallen.
pub(super) fn veterans() -> Harness {
    let mut progress = Progress::from_text(SAMPLE).unwrap();
    progress.company[0].marks = 13;
    progress.company[0].upgrades = ["Hardy", "Rooted", "Field dresser"].map(String::from).into();
    progress.fallen = vec![progress.fallen[0].clone(); 14];
    with_progress(&progress.to_text())
}

/// A campaign with no chart of its own. Its missions are called Field 1, Field 2 and so on.
pub(super) fn long_campaign(missions: usize) -> Harness {
    let map = map_text(&["..."; 3], "", &["Guard 0,0", "Archer 2,2"]);
    let mission = |it| format!("(map: {}),", map.replacen("test", &format!("Field {it}"), 1));
    let missions: String = (1..=missions).map(mission).collect();
    let (_folder, path) =
        file_with(format!("Campaign(version: 2, name: \"Far\", missions: [{missions}])"));
    Harness::new(Launch::Campaign(Some(path.display().to_string())), MemoryStore::default())
}

#[test]
fn the_nine_beacons_light_up_as_the_story_lights_them() {
    let lit = [2, 3, 7, 8, 10].map(|won| before_mission(won, 0).state()["beacons"].clone());
    assert_eq!(lit, [0, 1, 5, 8, 9]);
}

#[test]
fn a_stop_is_chosen_by_mouse_finger_or_key_and_one_ahead_is_refused() {
    let names =
        Vec::from_iter(campaign().missions.iter().map(|it| it.scenario.config.name.clone()));
    let mut game = before_mission(3, 0);
    game.press(&names[0]);
    assert_eq!(game.state()["mission"], 1);
    game.press_by_key(&names[1]);
    assert_eq!(game.state()["mission"], 2);
    game.is_touch = true;
    [2, 4].into_iter().for_each(|index| game.press(&names[index]));
    game.assert_says("notices", "Win the missions before it");
    assert_eq!(game.state()["mission"], 3);
}

#[test]
fn the_light_of_a_new_beacon_spreads_and_then_the_chart_is_still() {
    let mut game = before_mission(3, 0);
    game.app = App::new(Box::new(game.store.clone()), Launch::Campaign(None));
    let mut frames = (0..12).map(|_| {
        game.frame();
        (game.app.cx.ui.painter.fingerprint(), game.app.cx.is_busy)
    });
    let [early, later, last, very_last] = [1, 2, 5, 0].map(|skipped| frames.nth(skipped).unwrap());
    assert!(early.1 && early.0 != later.0 && !last.1 && last == very_last);
}

#[test]
fn a_hundred_missions_with_no_chart_are_all_on_some_sheet() {
    let (mut game, mut seen) = (long_campaign(100), Vec::new());
    game.resize(390.0, 844.0, 1.0);
    while game.app.cx.notices.texts().is_empty() {
        let labels = game.app.cx.ui.buttons.iter().map(|it| &it.0);
        seen.extend(labels.filter_map(|it| it.strip_prefix("Field ")?.parse::<usize>().ok()));
        game.press("Later missions");
    }
    assert_eq!(seen, Vec::from_iter(1..=100));
}

#[test]
fn the_difficulty_is_asked_once_holds_in_battle_and_can_be_changed() {
    let mut game = Harness::new(Launch::Campaign(None), MemoryStore::default());
    game.press_all("Begin/Gentle/Cancel");
    assert!(game.stored(FileKind::Campaigns).is_empty());
    game.keys(&[Key::Enter]);
    game.press_by_key("Grim");
    game.press("March");
    let battle = |game: &Harness| {
        let name = game.stored(FileKind::Autosaves).pop().unwrap();
        Session::from_text(&game.store.read(FileKind::Autosaves, &name).unwrap().unwrap()).unwrap()
    };
    game.keys(&[Key::Tab, Key::Right, Key::Enter]);
    assert_eq!(battle(&game).players()[1].word(), "hard");
    game.press_all("Menu/Concede/Give up/To the campaign");
    game.assert_says("story", "Enemy: hard, with 20% more health");
    game.press_all("Difficulty/Gentle/Keep this");
    game.reload(Launch::Campaign(None));
    game.assert_says("story", "Enemy: easy, with 25% less health");
    game.press("Begin");
    game.keys(&[Key::Tab, Key::Right, Key::Enter]);
    assert_eq!(battle(&game).players()[1].word(), "easy");
}

#[test]
fn a_difficulty_chosen_in_one_copy_and_an_upgrade_in_another_are_both_kept_and_exported() {
    let mut first = after_first_victory(&MemoryStore::default());
    first.press("March on");
    let mut second = Harness::new(Launch::Campaign(None), first.store.clone());
    while second.state()["buttons"]["Later"].is_array() {
        second.press("Later");
    }
    second.press_all("Difficulty/Stern");
    first.take_an_upgrade();
    second.press("Keep this");
    first.take_an_upgrade();
    let kept = progress(&first.store);
    assert_eq!(kept.difficulty, Some(CampaignDifficulty::Stern));
    assert!(kept.company[..2].iter().all(|it| it.upgrades.len() == 1 && it.service.battles == 1));

    let mut elsewhere = Harness::at_menu();
    elsewhere.app.cx.storage.import(first.app.cx.storage.export().text.as_bytes()).unwrap();
    assert_eq!(progress(&elsewhere.store), kept);
}

#[test]
fn an_upgrade_that_is_put_off_is_chosen_from_the_company_by_keys_alone() {
    let mut game = veterans();
    game.keys(&[Key::Enter]);
    game.assert_says("notices", "Pick one of the upgrades first");
    game.keys(&[Key::Escape]);
    game.press_by_key("Company");
    game.assert_says("roll", "13 marks: an upgrade is waiting");
    game.keys(&[Key::Enter]);
    let offer = game.app.cx.ui.buttons[1].0.clone();
    game.press_by_key(&offer);
    assert_eq!(progress(&game.store).company[0].upgrades.len(), 3);
    game.press_by_key("Take it");
    assert_eq!(campaign().upgrade_name(&progress(&game.store).company[0].upgrades[3]), offer);
    game.assert_says("roll", "no more to learn");
}

#[test]
fn the_company_tells_of_deeds_and_the_memorial_of_where_each_fell() {
    let mut game = with_progress(SAMPLE);
    assert_eq!(game.state()["difficulty"], "stern");
    game.press("Company");
    for words in [
        "3 marks: 1 more to the next upgrade",
        "Works raised: 4",
        "felled a bandit and Black Wat at The Orchard, in round 3",
        "+3 health",
    ] {
        game.assert_says("roll", words);
    }
    game.press("The fallen");
    game.assert_says(
        "roll",
        "Isolde: Fell at The Orchard in round 4, to a bandit. At least 1 mission",
    );
}

#[test]
fn upgrades_of_every_length_can_be_read_side_by_side() {
    let (campaign, mut game) = (campaign(), Harness::at_menu());
    let mut offers = Vec::from_iter(&campaign.upgrades);
    offers.sort_by_key(|it| std::cmp::Reverse(crate::app::words::upgrade(it).len()));
    let class = campaign.missions[0].class("Guard").unwrap().clone();
    let (name, outfit) = ("Bram".to_owned(), class.outfit());
    let card = SoldierCard { name, class, outfit, health: None, upgrades: 0, is_dim: false };
    for size in [(390.0, 844.0), (312.0, 675.0), (844.0, 390.0), (900.0, 600.0)] {
        let ui = &mut game.app.cx.ui;
        let (longest, shortest) = (offers[0], offers[offers.len() - 1]);
        for pair in offers.windows(2) {
            for third in [longest, shortest] {
                ui.painter.begin(size.into(), 1.0);
                card.promotion(ui, "Bram", &[pair[0], pair[1], third], &mut Some(0));
                assert_eq!(*ui.painter.cut.borrow(), [""; 0], "{size:?}");
            }
        }
    }
}

#[test]
fn a_window_too_small_to_use_loses_nothing_that_was_open() {
    let mut game = veterans();
    for next in
        ["Later", "Company", "The fallen", "Done", "Briefing", "Begin", "Difficulty", "Cancel"]
    {
        for (width, height) in [(1.0, 1.0), (800.0, 90.0), (120.0, 600.0), (900.0, 600.0)] {
            game.resize(width, height, 1.0);
        }
        game.press(next);
    }
    assert!(game.state()["squad"]["soldiers"].is_array());
}

#[test]
fn a_real_victory_shows_in_the_company() {
    let mut game = at_second_mission();
    let company = progress(&game.store).company;
    let best = company.iter().max_by_key(|it| it.service.felled).unwrap();
    game.press("Company");
    game.press(&best.name);
    game.assert_says("roll", &format!("Missions fought: 1\\nFoes felled: {}", best.service.felled));
    game.assert_says(
        "roll",
        &format!(" at {}, in round", campaign().missions[0].scenario.config.name),
    );
}
