//! The campaign's screens.

use super::*;
use crate::app::tests::campaign_screens::{before_mission, long_campaign, veterans};
use crate::formats::stock;
use crate::platform::{FileKind, Store};

#[test]
fn the_list_of_campaigns_and_its_questions_fit() {
    use crate::app::tests::campaign_files::LANES;
    for device in [PHONE, PHONE_ENLARGED, PHONE_ON_ITS_SIDE, SMALL_WINDOW] {
        let store = MemoryStore::default();
        for name in ["A", "B", "C", "D", "E", "Two Lanes"] {
            store.write(FileKind::CampaignFiles, name, LANES).unwrap();
        }
        let mut inspector = Inspector::new(Harness::new(Launch::Campaign(None), store), device);
        inspector.tour("Campaigns/Next page/Delete/Keep it/Open a file…/Cancel");
        inspector.game.open_campaign_file(include_str!("../../../../tests/formats/campaign-1.ron"));
        inspector.inspect("with a file refused");
        inspector.tour("Back");
        inspector.game.open_campaign_file(LANES.replace("night", "noon"));
        inspector.inspect("with a newer file");
        inspector.tour("Update");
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
