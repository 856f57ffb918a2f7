use std::sync::Arc;

use super::*;
use crate::campaign::{CampaignDifficulty, Progress, SquadSelection};
use crate::formats::stock;
use crate::model::Campaign;
use crate::platform::{FileKind, Store};
use crate::rules::Command;
use crate::session::Replay;
use crate::storage::{CampaignId, Storage};

pub(super) fn campaign() -> Arc<Campaign> {
    Arc::new(stock::campaign().into_campaign().unwrap())
}

pub(super) fn progress(store: &MemoryStore) -> Progress {
    Progress::from_text(&store.read(FileKind::Campaigns, "campaign").unwrap().unwrap()).unwrap()
}

/// The kept win of a mission, with its commands.
fn kept_win(index: usize) -> Replay {
    let path = format!("{}/tests/wins/mission-{}.ron", env!("CARGO_MANIFEST_DIR"), index + 1);
    Replay::from_text(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The first mission, one command short of victory, and that command.
fn nearly_won() -> (Session, Command) {
    let (replay, selection) =
        (kept_win(0), SquadSelection::new(&campaign(), &Progress::default(), 0));
    let mut session =
        selection.set_out(Player::Human, CampaignDifficulty::AsWritten, replay.seed).unwrap();
    let mut commands: Vec<Command> =
        replay.turns.into_iter().flat_map(|turn| turn.commands).collect();
    let last = commands.pop().unwrap();
    commands.into_iter().for_each(|command| _ = session.apply(command).unwrap());
    (session, last)
}

pub(super) fn after_first_victory(store: &MemoryStore) -> Harness {
    let (mut session, last) = nearly_won();
    session.apply(last).unwrap();
    store.write(FileKind::Autosaves, "won", &session.to_text()).unwrap();
    let mut game = Harness::new(Launch::Menu, store.clone());
    game.press("Continue");
    assert_eq!(game.state()["verdict"], "Victory");
    game
}

#[test]
fn the_result_names_who_turned_the_battle_and_when() {
    let state = after_first_victory(&MemoryStore::default()).state();
    let account = state["account"].as_str().unwrap();
    assert!(account.contains("The turning point, round "), "{account}");
    assert!(account.contains(" felled Reeve Bandit."), "{account}");
}

#[test]
fn every_mission_as_it_stands_has_a_kept_win_that_verifies() {
    let campaign = campaign();
    assert!(campaign.missions.len() >= 10);
    for index in 0..campaign.missions.len() {
        let (replay, selection) = (
            kept_win(index),
            SquadSelection::new(&campaign, &SquadSelection::par(&campaign, index), index),
        );
        let mut session =
            selection.set_out(Player::Human, CampaignDifficulty::AsWritten, replay.seed).unwrap();
        assert_eq!(replay.verify().mismatch, None);
        for command in replay.turns.into_iter().flat_map(|turn| turn.commands) {
            let own_choice = session.thinker().map(|thinker| thinker.decide());
            assert!(own_choice.is_none_or(|choice| choice == command), "mission {}", index + 1);
            session.apply(command).unwrap();
        }
        let winner = session.battle().state().outcome.and_then(|outcome| outcome.winner);
        assert_eq!(winner.map(|side| side.0), Some(0), "mission {}", index + 1);
    }
}

#[test]
fn the_first_mission_teaches_by_what_the_player_does() {
    let mut game = Harness::new(Launch::Menu, MemoryStore::default());
    ["Campaign", "Begin", "March"].into_iter().for_each(|label| game.press(label));
    game.assert_says("prompt", "select him");
    game.select(0);
    game.assert_says("prompt", "The outline shows");
    game.click_on("4,2");
    game.assert_says("prompt", "Drag the board");
    game.keys(&[Key::Q]);
    game.assert_says("prompt", "end your turn");
    let mut resumed = Harness::new(Launch::Menu, game.store.clone());
    resumed.press("Continue");
    assert_eq!(resumed.state()["prompt"], game.state()["prompt"]);
    game.press("Got it");
    game.assert_says("prompt", "fog");
}

#[test]
fn a_prompt_that_is_ignored_gives_way_after_two_turns() {
    let prompts = r#"prompts: [(say: "Move.", until: Moved), (say: "Next.")]"#;
    let mut game = Harness::on_field(prompts, &["Guard 0,0", "Envoy 6,6"]);
    for said in ["Move.", "Move.", "Next.", "null"] {
        game.assert_says("prompt", said);
        game.end_turn();
    }
}

#[test]
fn survivors_carry_over_with_the_upgrade_that_they_chose() {
    let store = MemoryStore::default();
    let mut game = after_first_victory(&store);
    game.press("March on");
    assert_eq!(
        (game.state()["mission"].as_u64(), store.list(FileKind::Autosaves).unwrap().len()),
        (Some(2), 0)
    );
    for _ in 0..progress(&store).company.len() {
        game.take_an_upgrade();
    }
    let veteran = progress(&store).company.remove(0);
    assert_eq!(veteran.upgrades.len(), 1);

    let mut game = Harness::new(Launch::Campaign(None), store);
    ["Begin", &veteran.name, "Set out"].into_iter().for_each(|label| game.press(label));
    game.assert_says("notices", "Choose 1 more");
    [&veteran.name, "Set out"].into_iter().for_each(|label| game.press(label));
    game.assert_says("units", &format!("{} the {}", veteran.name, veteran.class));
}

#[test]
fn a_defeat_changes_nothing_and_can_be_tried_again() {
    let mut game = Harness::new(Launch::Campaign(None), MemoryStore::default());
    ["Begin", "March", "Menu", "Concede", "Give up", "Try again"]
        .into_iter()
        .for_each(|label| game.press(label));
    assert_eq!(game.state()["round"], 1);
    ["Menu", "Concede", "Give up", "To the campaign"]
        .into_iter()
        .for_each(|label| game.press(label));
    let mut unplayed = Progress::default();
    unplayed.difficulty = Some(CampaignDifficulty::AsWritten);
    assert_eq!((game.state()["mission"].as_u64(), progress(&game.store)), (Some(1), unplayed));
}

#[test]
fn a_company_that_has_all_fallen_is_replaced_by_recruits_in_every_mission() {
    let campaign = campaign();
    for index in 0..campaign.missions.len() {
        let mut progress = SquadSelection::par(&campaign, index);
        progress.fallen = std::mem::take(&mut progress.company);
        let selection = SquadSelection::new(&campaign, &progress, index);
        assert!(
            selection
                .soldiers
                .iter()
                .all(|new| progress.fallen.iter().all(|it| it.name != new.name))
        );
        selection.set_out(Player::Human, CampaignDifficulty::AsWritten, 0).unwrap();
    }
}

#[test]
fn progress_that_cannot_be_read_is_left_untouched_and_the_victory_is_kept() {
    let store = MemoryStore::default();
    store.write(FileKind::Campaigns, "campaign", "(version: 9)").unwrap();
    after_first_victory(&store).assert_says("notices", "newer Ninefold");
    assert_eq!(store.read(FileKind::Campaigns, "campaign").unwrap().unwrap(), "(version: 9)");
    store.remove(FileKind::Campaigns, "campaign").unwrap();
    Harness::new(Launch::Menu, store.clone()).press("Continue");
    assert_eq!(progress(&store).victories.len(), 1);
}

/// At the second mission, with every upgrade chosen.
pub(super) fn at_second_mission() -> Harness {
    let mut game = after_first_victory(&MemoryStore::default());
    game.press("March on");
    while game.state()["buttons"]["Begin"].is_null() {
        game.take_an_upgrade();
    }
    game
}

#[test]
fn a_victory_on_a_full_disk_counts_at_once_and_is_written_when_there_is_room() {
    let ((mut session, last), store) = (nearly_won(), MemoryStore::default());
    session.apply(last).unwrap();
    store.write(FileKind::Autosaves, "won", &session.to_text()).unwrap();
    store.is_full.set(true);
    let mut game = Harness::new(Launch::Menu, store.clone());
    game.press("Continue");
    game.assert_says("notices", "the campaign's progress would not survive");
    game.press("March on");
    assert_eq!((&game.state()["mission"], game.stored(FileKind::Autosaves).len()), (&2.into(), 1));
    store.is_full.set(false);
    game.wait();
    assert_eq!(progress(&store).victories.len(), 1);
    assert_eq!([FileKind::Autosaves, FileKind::Replays].map(|it| game.stored(it).len()), [0, 1]);
}

#[test]
fn damaged_progress_is_named_and_set_aside_and_play_goes_on() {
    let store = MemoryStore::default();
    store.write(FileKind::Campaigns, "campaign", "(version: 1, vict").unwrap();
    let mut game = after_first_victory(&store);
    game.assert_says("notices", "campaigns/campaign: it is damaged");
    game.press_all("March on/Start over");
    let aside = store.read(FileKind::Campaigns, "campaign set aside").unwrap();
    assert_eq!((&*aside.unwrap(), progress(&store).victories.len()), ("(version: 1, vict", 1));
}

#[test]
fn a_mission_left_half_played_is_offered_again_until_starting_over_drops_it() {
    let mut game = at_second_mission();
    game.press_all("Begin/Set out");
    game.end_turn();
    game.press_all("Menu/Main menu/Campaign/Begin/Resume");
    assert_eq!(game.state()["round"], 2);
    game.press_all("Menu/Save as…/Save/Menu/Main menu/Campaign/Start over/Start over/Back");
    assert!(game.state()["buttons"]["Continue"].is_null());
    game.press("Load");
    game.press(&game.stored(FileKind::Saves)[0]);
    game.assert_says("notices", "it will not count");
}

#[test]
fn the_squad_is_remembered_after_a_defeat() {
    let mut game = at_second_mission();
    game.press_all("Begin/Set out/Menu/Concede/Give up/To the campaign/Begin");
    let (veteran, squad) =
        (progress(&game.store).company.remove(0).name, game.state()["squad"].clone());
    game.press(&veteran);
    let without = game.state()["squad"].clone();
    game.reload(Launch::Campaign(None));
    game.press("Begin");
    assert!(game.state()["squad"] == without && without != squad);
}

#[test]
fn a_won_mission_says_that_it_earns_no_more_marks() {
    let mut game = at_second_mission();
    assert!(!game.state()["story"].to_string().contains("no marks"));
    game.press(&campaign().missions[0].scenario.config.name);
    game.assert_says("story", "no marks or upgrades");
}

#[test]
fn campaigns_of_one_name_each_have_their_own_progress_and_keep_it_when_moved() {
    let (home, store) = (tempfile::tempdir().unwrap(), MemoryStore::default());
    let id = |folder: &str| {
        let path = Some(home.path().join(folder).display().to_string());
        CampaignId::of(&Campaign { path, ..Arc::into_inner(campaign()).unwrap() })
    };
    let first_release = include_str!("../../../tests/formats/progress-1.ron");
    store
        .write(FileKind::Campaigns, &Progress::name_for(&campaign().name, false), first_release)
        .unwrap();
    for file in ["a", "b"] {
        std::fs::write(home.path().join(file), "").unwrap();
    }
    let mut storage = Storage::new(Box::new(store));
    storage.change_progress(&id("a"), |progress| progress.victories.truncate(1));
    let victories = |file| storage.progress(&id(file)).unwrap().victories.len();
    assert_eq!(["a", "b"].map(victories), [1, 2]);
    std::fs::rename(home.path().join("a"), home.path().join("c")).unwrap();
    assert_eq!(victories("c"), 1);
}
