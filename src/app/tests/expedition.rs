//! An expedition, from the title screen to its summary.

use serde_json::json;

use super::*;
use crate::app::screen::Destination;
use crate::expedition::testing::{first_choice, won};
use crate::expedition::{Code, Journal, Member, Run};
use crate::platform::{FileKind, Store};

const CODE: Code = Code::Seeded { seed: 7, tier: 1 };
const OTHER: Code = Code::Seeded { seed: 8, tier: 2 };

impl Harness {
    fn journal(&self) -> Journal {
        self.app.cx.storage.journal().unwrap()
    }

    fn run(&self) -> Run {
        self.journal().run.unwrap()
    }

    pub(super) fn stage(&self) -> String {
        self.state()["run"]["stage"].as_str().unwrap_or_default().to_owned()
    }

    /// What the first of the companies, stops or offers is called.
    pub(super) fn first_choice(&self) -> String {
        self.state()["run"]["choices"][0].as_str().unwrap().to_owned()
    }

    fn choose_first(&mut self, confirm: &str) {
        self.press(&self.first_choice());
        self.press(confirm);
    }

    /// Shows the end of the run's battle, which the enemy gives up.
    pub(super) fn win_the_battle(&mut self) {
        let session = Box::new(won(self.run().battle().unwrap()));
        self.app.open(Destination::Battle { session, autosave: None });
        self.settle();
        while self.state()["dialog"].is_null() {
            self.keys(&[Key::Escape]);
        }
    }

    /// Changes what is stored, and opens it again.
    pub(super) fn change_journal(&mut self, change: impl FnOnce(&mut Journal)) {
        let mut journal = self.journal();
        change(&mut journal);
        self.store.write(FileKind::Expeditions, "journal", &journal.to_text()).unwrap();
        self.app.open(Destination::Expedition(None));
        self.settle();
    }
}

pub(super) fn at_the_start() -> Harness {
    let mut game = Harness::new(Launch::Expedition(Some(CODE)), MemoryStore::default());
    game.app.cx.settings.reduced_motion = true;
    game
}

pub(super) fn on_the_road() -> Harness {
    let mut game = at_the_start();
    game.choose_first("Set out");
    game
}

fn in_battle() -> Harness {
    let mut game = on_the_road();
    game.choose_first("March");
    game.skip_speech();
    game
}

impl Harness {
    pub(super) fn skip_speech(&mut self) {
        while self.state()["buttons"]["End turn"].is_null() {
            self.keys(&[Key::Escape]);
        }
    }
}

/// As much as a run can gather: a full company, trained and wounded, with relics and dead.
pub(super) fn enrich(journal: &mut Journal) {
    let run = journal.run.as_mut().unwrap();
    let content = run.content().clone();
    let mut names = content.names.iter().rev().zip(content.recruits.iter().cycle());
    let mut recruit = |fell_at| {
        let (name, class) = names.next().unwrap();
        let soldier = crate::campaign::Soldier::recruit(&format!("{name}e"), class);
        Member { soldier, wounds: 0, kills: 11, damage: 104, fell_at }
    };
    run.company.resize_with(7, || recruit(None));
    run.fallen.resize_with(3 * run.battles.len(), || recruit(Some(0)));
    for member in &mut run.company {
        let lessons = content.training.iter().filter(|it| it.suits(&member.soldier.class));
        member.soldier.upgrades = lessons.rev().take(2).map(|it| it.id.clone()).collect();
        member.wounds = 7;
    }
    run.relics = content.relics.iter().step_by(3).map(|it| it.id.clone()).collect();
}

/// Takes the first way on, again and again, with no screen.
pub(super) fn step_until(journal: &mut Journal, is_there: impl Fn(&Run) -> bool) {
    while let Some(run) = journal.run.as_ref().filter(|run| !is_there(run)) {
        match first_choice(run) {
            Some(choice) => journal.choose(choice).unwrap(),
            None => assert!(journal.record(&won(run.battle().unwrap()))),
        }
    }
}

#[test]
fn a_whole_run_is_won_by_touch_and_a_kill_at_any_stage_loses_nothing() {
    let mut game = at_the_start();
    game.is_touch = true;
    game.resize(390.0, 844.0, 1.0);
    let mut seen = std::collections::BTreeSet::new();
    while game.stage() != "over" {
        let (stage, before) = (game.stage(), game.run());
        if seen.insert(stage.clone()) {
            let shown = game.state()["said"].clone();
            game.reload(Launch::Expedition(Some(CODE)));
            assert_eq!((&game.state()["said"], &game.run()), (&shown, &before));
        }
        match stage.as_str() {
            "company" => game.choose_first("Set out"),
            "road" => game.choose_first("March"),
            "reward" => game.choose_first("Take it"),
            _ => {
                game.win_the_battle();
                assert_eq!(game.state()["verdict"], "Victory");
                game.keys(&[Key::Enter]);
            }
        }
        assert_eq!(game.run().steps, before.steps + 1);
    }
    assert_eq!(seen.len(), 4);
    game.reload(Launch::Expedition(Some(CODE)));
    game.assert_says("said", "The stronghold is taken");
    game.assert_says("said", "Tier 2 is open");
    game.press("Copy command");
    assert_eq!(game.app.cx.copied, Some(format!("ninefold expedition {CODE}")));
    game.press("New expedition");
    assert_eq!((game.stage().as_str(), game.run().code.tier()), ("company", 2));
    assert_eq!(game.state()["run"]["choices"].as_array().unwrap().len(), 3);
}

#[test]
fn a_stop_is_shown_whole_before_another_press_goes_there() {
    let mut game = on_the_road();
    let (run, name) = (game.run(), game.first_choice());
    game.double_press(&name);
    assert_eq!(game.run(), run);
    let (stop, encounter) = (&run.route[0][0], run.route[0][0].encounter.as_ref().unwrap());
    let stranger = run.content().class(&encounter.enemies[0]).unwrap();
    for words in [&name, encounter.task.about(), &stranger.about, stop.rewards[0].about()] {
        game.assert_says("said", words);
    }
    game.press(&run.route[2][0].name);
    game.press("March");
    assert_eq!(game.run(), run, "a stop farther on can be looked at, but not gone to");
    game.keys(&[Key::Key2, Key::Enter]);
    assert_eq!((&game.state()["screen"], game.run().way), (&json!("battle"), vec![1]));
}

#[test]
fn a_double_press_makes_one_choice() {
    for (is_touch, width) in [(false, 1280.0), (true, 390.0)] {
        let mut game = at_the_start();
        game.is_touch = is_touch;
        game.resize(width, 800.0, 1.0);
        game.double_press(&game.first_choice());
        assert_eq!(game.run().steps, 0);
        game.double_press("Set out");
        game.double_press(&game.first_choice());
        assert_eq!(game.run().steps, 1);
        game.double_press("March");
        game.win_the_battle();
        game.double_press("March on");
        assert_eq!((game.stage().as_str(), &game.state()["picked"]), ("reward", &Value::Null));
        game.press("Take it");
        game.double_press(&game.first_choice());
        game.double_press("Take nothing");
        game.press("Cancel");
        assert_eq!(game.run().steps, 3);
        game.double_press("Take it");
        assert_eq!(game.run().steps, 4);
    }
}

#[test]
fn continue_resumes_the_run_or_its_battle_which_cannot_be_fought_twice() {
    let mut game = on_the_road();
    game.reload(Launch::Menu);
    game.press("Continue");
    game.choose_first("March");
    game.skip_speech();
    game.end_turn();
    let units = game.state()["units"].as_array().unwrap().len();
    game.reload(Launch::Menu);
    game.press("Continue");
    game.skip_speech();
    assert_eq!(
        (&game.state()["round"], game.state()["units"].as_array().unwrap().len()),
        (&json!(2), units)
    );
    game.press("Menu");
    assert!(!game.has_button("Save as…") && game.stored(FileKind::Autosaves).is_empty());
    game.press_all("Relics/Done/Menu/Concede");
    game.keys(&[Key::Enter]);
    assert_eq!(game.run().ending(), None);
    game.press_all("Menu/Concede/End the run");
    let buttons = Vec::from_iter(game.app.cx.ui.buttons.iter().map(|it| it.0.as_str()));
    assert_eq!(buttons, ["To the summary", "Watch replay", "See the board"]);
    game.press("To the summary");
    game.assert_says("said", "The road ends here");
    game.press_all("Menu/Main menu");
    assert!(!game.has_button("Continue"));
}

#[test]
fn the_result_tells_of_the_wounds_that_last() {
    let mut game = on_the_road();
    game.change_journal(|it| it.run.as_mut().unwrap().company[0].wounds = 10);
    game.choose_first("March");
    game.win_the_battle();
    game.assert_says("summary", &format!("wounded: {} ", game.run().company[0].soldier.name));
}

#[test]
fn a_link_asks_before_it_ends_another_run() {
    let mut game = in_battle();
    let run = game.run();
    game.reload(Launch::Expedition(Some(OTHER)));
    assert_eq!(game.state()["question"], "StartOver");
    game.keys(&[Key::Enter]);
    game.press_all("Menu/New run/Keep it/Menu/Give up/Cancel");
    assert_eq!(game.run(), run);
    game.press("To the battle");
    assert_eq!(game.state()["screen"], "battle");
    game.reload(Launch::Expedition(Some(OTHER)));
    game.press("End the run");
    assert_eq!((game.run().code, game.journal().past[0].code), (OTHER, CODE));
}

#[test]
fn a_code_may_be_typed_or_pasted_as_a_link_or_a_command() {
    let mut game = Harness::at_menu();
    game.press_all("Expedition/Enter a code");
    game.type_in("ABC");
    game.press("Open");
    game.assert_says("notices", "this has 3");
    game.press("Cancel");
    let typed = [
        (format!(" {} ", OTHER.to_string().to_lowercase()), OTHER),
        (format!("https://example.org/ninefold/?expedition={CODE}&probe"), CODE),
        (format!("ninefold expedition {OTHER}"), OTHER),
        ("1970-01-03".to_owned(), Code::Daily(2)),
    ];
    for (text, code) in typed {
        game.press("Enter a code");
        game.type_in(&text);
        game.press("Open");
        assert_eq!(game.run().code, code, "{text}");
    }
    game.press_all("A new run/Today's run");
    assert!(game.run().code.is_daily());
}

#[test]
fn what_is_not_yet_open_says_what_opens_it() {
    let mut game = at_the_start();
    game.assert_says("said", "Win a run to open it");
    game.keys(&[Key::Key3, Key::Enter]);
    game.press_all("Tier/Tier 2");
    game.assert_says("notices", "Win tier 1 first");
    assert_eq!((game.run().code, game.run().steps), (CODE, 0));
}

#[test]
fn a_second_copy_neither_counts_twice_nor_fights_again() {
    let mut first = in_battle();
    let mut second = first.second_copy();
    second.press("Continue");
    second.skip_speech();
    first.win_the_battle();
    first.press("March on");
    let won = first.run();
    second.end_turn();
    assert_eq!((second.stage().as_str(), second.run()), ("reward", won));
    first.choose_first("Take it");
    let taken = first.run();
    second.choose_first("Take it");
    second.assert_says("notices", "another window");
    assert_eq!((second.stage().as_str(), second.run()), ("road", taken));
}

#[test]
fn a_damaged_journal_is_left_alone_until_it_is_set_aside() {
    let mut game = Harness::at_menu();
    game.store.write(FileKind::Expeditions, "journal", "(version: 1, pla").unwrap();
    game.press_all("Expedition/Back");
    assert!(game.app.cx.storage.journal().is_err());
    game.press_all("Expedition/Start over");
    assert_eq!((game.stage().as_str(), game.stored(FileKind::Expeditions).len()), ("company", 2));
}
