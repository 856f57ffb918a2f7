//! The files in `tests/formats` stand for what players have stored. They are never regenerated.

use std::fs;

use super::*;
use crate::campaign::CampaignDifficulty;
use crate::expedition::{Choice, Journal, Stage};
use crate::formats::{Source, map_from_link, read_campaign, read_map, read_packed};
use crate::grid::Face;
use crate::model::{Campaign, Edition, Landscape, Orders, Reward, Scenario, Site, TriggerAction};
use crate::platform::Store;
use crate::platform::memory::MemoryStore;
use crate::session::{Replay, Session};
use crate::skirmish::Contest;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

pub(super) fn sample(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

pub(super) fn holding(files: &[(FileKind, &str, &str)]) -> (Storage, MemoryStore) {
    let store = MemoryStore::default();
    files.iter().for_each(|&(kind, name, text)| store.write(kind, name, text).unwrap());
    (Storage::new(Box::new(store.clone())), store)
}

/// With no path, it is taken for the built-in one.
pub(super) fn campaign_id(path: Option<&str>) -> CampaignId {
    let campaign = read_packed(&Source::new("c", &sample("campaign-2.ron"))).campaign.unwrap();
    CampaignId::of(&Campaign { path: path.map(str::to_owned), ..campaign })
}

fn map(name: &str) -> Scenario {
    read_map(&Source::new(name, &sample(name))).into_scenario().unwrap()
}

fn verifies(replay: &Replay) -> bool {
    replay.verify().mismatch.is_none()
}

#[test]
fn version_1_of_maps_campaigns_and_links_holds_what_it_says() {
    let Scenario { config, board, placements, .. } = map("map-1.ron");
    assert_eq!((&*config.name, config.turn_limit, config.sides.len()), ("Sampler", 9, 4));
    assert_eq!((board.edges().count(), board.vertices().count()), (8, 3));
    let warden = config.class(placements[0].class);
    assert_eq!((warden.health, warden.traits.len(), warden.abilities.len()), (12, 5, 8));

    let Scenario { config, reinforcements, .. } = map("mission-1.ron");
    assert!(config.is_night && config.challenge.is_some());
    assert_eq!((config.prompts.len(), reinforcements[0].0), (4, 3));

    let open = |name: &str| Ok(Source::new(name, &sample(name)));
    let campaign = read_campaign(&open("campaign-1.ron").unwrap(), &open).campaign.unwrap();
    let missions = campaign.missions.iter().map(|it| (&*it.scenario.config.name, it.opponent));
    assert_eq!(Vec::from_iter(missions), [("The Lane", 0), ("Sampler", 2)]);
    assert_eq!((campaign.names.len(), campaign.upgrades[2].abilities.len()), (3, 1));

    let linked = map_from_link(sample("link-1.txt").trim().split_once('=').unwrap().1).unwrap();
    assert_eq!(read_map(&linked).into_scenario().unwrap().config.name, "The Lane");
}

#[test]
fn version_1_of_a_map_with_orders_has_every_kind() {
    let map = map("story-1-orders.ron");
    assert_eq!(
        Vec::from_iter(map.orders.iter().map(|it| it.1.id())),
        ["Post", "Patrol", "Guard", "Flee", "Flee"]
    );
    assert!(matches!(map.triggers[0].then[1], TriggerAction::Orders { orders: Orders::Fight, .. }));
}

#[test]
fn version_2_of_a_packed_campaign_has_its_maps_and_its_chart() {
    let file = CampaignFile::read("c", sample("campaign-2-chart.ron").into()).unwrap();
    let Campaign { missions, chart, .. } = file.campaign;
    let mill = &missions[1];
    assert_eq!((&*mill.id, mill.at, mill.site), ("mill.ron", Some([70, 30]), Some(Site::Mill)));
    assert_eq!(mill.scenario.triggers.len(), 1);
    assert_eq!((chart.beacons[0], chart.rivers[0].len()), (([10, 60], 0), 3));
    assert_eq!(chart.regions, [([70, 75], "High Wold".to_owned(), Some(Landscape::Moor))]);
}

#[test]
fn version_2_of_a_save_has_its_position_and_its_undo() {
    let mut session = Session::from_text(&sample("save-2.ron")).unwrap();
    assert_eq!(
        (session.battle().state().round, session.battle().checksum()),
        (3, 0x3485_8938_90ad_d8a8)
    );
    assert!(verifies(&session.replay()) && session.undo());
    assert_eq!(session.battle().checksum(), 0xfb77_8494_5450_52b2);
}

#[test]
fn version_2_of_a_save_takes_the_steps_that_were_added_to_it() {
    let text = sample("save-2-added.ron");
    let session = Session::from_text(&text).unwrap();
    assert_eq!(
        (session.battle().state().round, session.battle().checksum()),
        (3, 0x946c_3a11_b166_2e3d)
    );
    assert!(verifies(&session.replay()));
    assert_eq!(session.mission.unwrap().mission, "mill.ron");
    let (whole, _) = text.split_once("//+ Undo;").unwrap();
    assert_eq!(Session::from_text(whole).unwrap().battle().state().round, 1);
}

#[test]
fn version_2_of_a_replay_verifies_under_its_edition() {
    let replay = Replay::from_text(&sample("replay-2.ron")).unwrap();
    assert_eq!(Some(replay.scenario.config.edition), Edition::from_repr(2));
    assert!(verifies(&replay));
    assert_eq!(
        (replay.turns.len(), replay.battle_at(replay.end()).checksum()),
        (6, 0x2e06_d924_6c94_6630)
    );
}

#[test]
fn version_2_of_an_unsaved_map_has_its_additions_and_its_encoding() {
    let (work, base) =
        (Unsaved::from_text(&sample("unsaved-2.ron")).unwrap(), sample("mission-1.ron"));
    let by_day = base.replace("night: true", "night: false");
    assert_eq!(work.text, by_day.replace("The Lane", "小径; east").replace(". . f", ". f f"));
    assert!(work.began_with(&base) && work.place == Whereabouts::Kept("Lane".to_owned()));
    assert_eq!(work.upload.as_deref(), Some("lane.ron"));
    assert_eq!(work.encoding().encode("a\n"), b"\xff\xfea\0\r\0\n\0");
}

#[test]
fn version_1_of_a_squad_being_bought_stands_where_it_was_put() {
    let (storage, _) = holding(&[(FileKind::Squads, "work", &sample("purchase-1.ron"))]);
    let it = storage.open_purchase(&storage.latest().unwrap()).unwrap();
    assert_eq!((it.contest, it.budget, it.seed, it.side), (Contest::Escort, Some(40), 9, Some(0)));
    let own = it.skirmish.placements(0);
    let own = own.iter().map(|unit| (&*it.map.config.class(unit.class).id, unit.at, unit.is_vip));
    assert_eq!(
        Vec::from_iter(own),
        [
            ("Guard", Face::new(1, 1), false),
            ("Envoy", Face::new(0, 1), true),
            ("Scout", Face::new(1, 0), false)
        ]
    );
    assert_eq!(it.skirmish.placements(1).len(), 4);
}

#[test]
fn version_1_of_the_choices_before_a_battle_is_remembered() {
    let (storage, _) = holding(&[
        (FileKind::Choices, "skirmish", &sample("skirmish-choice-1.ron")),
        (FileKind::Choices, "campaign", &sample("squad-choice-1.ron")),
    ]);
    let it = storage.skirmish_choice().unwrap();
    assert_eq!((it.stock_map.as_deref(), it.budget, it.sides), (Some("crossroads"), Some(60), 4));
    assert_eq!((&*it.teams, it.players.join(" ")), ("2v2", "human hard easy normal".to_owned()));
    let it = storage.squad_choice(&campaign_id(None)).unwrap();
    assert_eq!((&*it.mission, it.soldiers.join(" ")), ("mill.ron", "Ash Briar".to_owned()));
}

#[test]
fn version_1_of_a_location_lets_progress_follow_a_folder_that_has_moved() {
    let (name, progress) = ("Two Lanes 710675b7 efc61482", sample("progress-2.ron"));
    let progress = (FileKind::Campaigns, name, &*progress);
    let victories = |files: &[_]| {
        let moved = campaign_id(Some("/moved/campaign.ron"));
        holding(files).0.progress(&moved).unwrap().victories.len()
    };
    let (home, location) = (format!("{name} home"), sample("location-1.ron"));
    assert_eq!(victories(&[progress, (FileKind::Campaigns, &home, &location)]), 2);
    assert_eq!(victories(&[progress]), 0);
}

#[test]
fn version_1_of_an_export_brings_a_campaign_with_its_progress_and_its_squad() {
    let (mut storage, _) = holding(&[]);
    assert_eq!(storage.import(sample("export-1-campaign.ron").as_bytes()).unwrap().added, 3);
    let path = storage.list(FileKind::CampaignFiles).0[0].campaign_path();
    let campaign = storage.campaign(&path).unwrap();
    let id = CampaignId::of(&campaign);
    let progress = storage.progress(&id).unwrap();
    assert_eq!(progress.next_mission(&campaign), Some(1));
    assert_eq!((progress.difficulty, progress.company.len()), (Some(CampaignDifficulty::Stern), 2));
    assert_eq!(storage.squad_choice(&id).unwrap().soldiers, ["Ash", "Briar"]);
}

#[test]
fn version_1_of_a_journal_waits_for_its_reward_to_be_chosen() {
    let mut journal = Journal::from_text(&sample("journal-1-reward.ron")).unwrap();
    let stage = journal.under_way().unwrap().stage();
    assert!(matches!(stage, Stage::Reward { reward: Reward::Training, offers: [_, _], .. }));
    journal.choose(Choice::Take(0)).unwrap();
    let company = journal.run.unwrap().company;
    assert_eq!(company.iter().flat_map(|it| &it.soldier.upgrades).count(), 1);
}
