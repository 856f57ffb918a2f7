//! A campaign that is opened as one file.

use super::*;
use crate::platform::{FileKind, Store};

pub(super) const LANES: &str = include_str!("../../../tests/formats/campaign-2.ron");

impl Harness {
    /// From the list of campaigns. The file is gone again afterwards.
    pub(super) fn open_campaign_file(&mut self, bytes: impl AsRef<[u8]>) {
        let (_folder, path) = file_with(bytes);
        self.press("Open a file…");
        self.type_in(path.to_str().unwrap());
        self.press("Open");
    }
}

/// At the sample campaign, with its first mission won.
fn after_first_lane() -> Harness {
    let mut game = Harness::at_menu();
    game.press_all("Campaign/Campaigns");
    game.open_campaign_file(LANES);
    game.press_all("Begin/March");
    game.select(0);
    game.click_on("1,0");
    assert_eq!(game.state()["verdict"], "Victory");
    game.press("March on");
    game.assert_at("Two Lanes", 2);
    game
}

impl Harness {
    #[track_caller]
    fn assert_at(&self, campaign: &str, mission: usize) {
        let state = self.state();
        assert_eq!((&state["campaign"], &state["mission"]), (&campaign.into(), &mission.into()));
    }
}

#[test]
fn an_opened_campaign_is_listed_survives_a_reload_and_has_progress_of_its_own() {
    let mut game = after_first_lane();
    game.reload(Launch::Menu);
    game.press("Campaign");
    assert_eq!(game.state()["mission"], 1);
    game.press("Campaigns");
    game.assert_says("list", r#""built in",["0 of 10 missions won"]"#);
    game.assert_says("list", r#"["Two Lanes","",["1 of 2 missions won"]]"#);
    game.press("Two Lanes");
    game.assert_at("Two Lanes", 2);

    let (_folder, path) = file_with(LANES);
    game.reload(Launch::Campaign(Some(path.display().to_string())));
    game.assert_at("Two Lanes", 1);
}

#[test]
fn it_comes_through_an_export_with_its_progress() {
    let (export, mut elsewhere) = (after_first_lane().app.cx.storage.export(), Harness::at_menu());
    elsewhere.app.cx.storage.import(export.text.as_bytes()).unwrap();
    elsewhere.press_all("Campaign/Campaigns/Two Lanes");
    elsewhere.assert_at("Two Lanes", 2);
}

#[test]
fn a_newer_file_replaces_it_after_a_question_and_progress_stays() {
    let (mut game, newer) = (after_first_lane(), LANES.replace("our turn", "the second draft"));
    game.press("Campaigns");
    game.open_campaign_file(LANES.replace("\"first\"", "\"other\""));
    game.assert_says("list", "It lacks 1 mission that you have won");
    game.press("Cancel");
    assert_eq!(game.store.read(FileKind::CampaignFiles, "Two Lanes").unwrap().unwrap(), LANES);
    let as_notepad_saves_it = format!("\u{feff}{}", newer.replace('\n', "\r\n"));
    game.open_campaign_file(Vec::from_iter(
        as_notepad_saves_it.encode_utf16().flat_map(u16::to_le_bytes),
    ));
    game.press("Update");
    game.assert_at("Two Lanes", 2);
    game.assert_says("story", "the second draft");
    assert_eq!(game.stored(FileKind::CampaignFiles), ["Two Lanes"]);
}

#[test]
fn it_is_removed_after_a_question_and_its_progress_waits_for_it() {
    let mut game = after_first_lane();
    game.press_all("Campaigns/Delete/Keep it");
    assert_eq!(game.stored(FileKind::CampaignFiles), ["Two Lanes"]);
    game.press_all("Delete/Remove");
    assert!(game.stored(FileKind::CampaignFiles).is_empty());
    assert_ne!(game.state()["campaign"], "Two Lanes");
    game.press("Campaigns");
    game.open_campaign_file(LANES);
    game.assert_at("Two Lanes", 2);
}

#[test]
fn a_file_that_cannot_be_played_says_why_and_is_not_kept() {
    let mut game = Harness::at_menu();
    game.press_all("Campaign/Campaigns");
    for (text, cause) in [
        (include_str!("../../../tests/formats/campaign-1.ron"), "ninefold pack"),
        (include_str!("../../../tests/formats/map-1.ron"), "found `Map`"),
        (&LANES.replace("Scout", "Scuot"), "m.ron, line 20, column 34"),
    ] {
        game.open_campaign_file(text);
        game.assert_says("list", cause);
        game.press("Back");
    }
    assert!(game.stored(FileKind::CampaignFiles).is_empty());
    game.store.write(FileKind::CampaignFiles, "Torn", &LANES[..200]).unwrap();
    game.press_all("Back/Campaigns/Torn/Back/Delete/Remove");
    assert!(game.stored(FileKind::CampaignFiles).is_empty());
}

#[test]
fn with_a_full_store_it_plays_and_is_kept_once_there_is_room() {
    let mut game = Harness::at_menu();
    game.press_all("Campaign/Campaigns");
    game.store.is_full.set(true);
    game.open_campaign_file(LANES);
    game.assert_at("Two Lanes", 1);
    assert!(game.app.cx.storage.trouble().is_some());
    game.store.is_full.set(false);
    game.app.cx.storage.retry();
    assert_eq!(game.stored(FileKind::CampaignFiles), ["Two Lanes"]);
}
