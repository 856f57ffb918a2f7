//! Soldiers, and the ids that progress is kept by.

use std::sync::Arc;

use super::{CampaignDifficulty, Progress, Soldier, SquadSelection};
use crate::ai::Difficulty;
use crate::formats::{Source, read_campaign, stock};
use crate::model::{Campaign, Class, Slot};
use crate::rules::testing::map_text;
use crate::session::Player;

fn campaign(mission: &str, more: &str, classes: &str, squad: &str) -> Arc<Campaign> {
    let map = map_text(&["...."; 4], &format!("classes: [{classes}]"), &[squad, "Archer 3,3"]);
    let text = format!("Campaign(version: 1, name: \"c\", missions: [({mission})], {more})");
    let reading = read_campaign(&Source::new("c.ron", &text), &|name| Ok(Source::new(name, &map)));
    Arc::new(reading.into_campaign().unwrap())
}

/// The class of each unit in the mission's battle.
fn fielded(campaign: &Arc<Campaign>, progress: &Progress) -> Vec<Class> {
    let selection = SquadSelection::new(campaign, progress, 0);
    let session = selection.set_out(Player::Human, CampaignDifficulty::AsWritten, 1).unwrap();
    let scenario = session.battle().scenario();
    scenario.placements.iter().map(|unit| scenario.config.class(unit.class).clone()).collect()
}

const MISSION: &str = "map: \"m.ron\"";

#[test]
fn a_soldier_looks_the_same_in_camp_and_in_battle_and_shows_each_upgrade() {
    let campaign = Arc::new(stock::campaign().into_campaign().unwrap());
    let selection = SquadSelection::new(&campaign, &SquadSelection::par(&campaign, 6), 6);
    let session = selection.set_out(Player::Human, CampaignDifficulty::AsWritten, 1).unwrap();
    let (scenario, mut badges) = (session.battle().scenario(), 0);
    for (id, name, _) in &session.mission.as_ref().unwrap().squad {
        let soldier = selection.soldiers.iter().find(|it| it.name == *name).unwrap();
        let outfit = scenario.config.outfit_of(*id, scenario.unit(*id).unwrap().class);
        assert_eq!(outfit, soldier.outfit(&campaign), "{name}");
        assert_eq!(outfit.parts(Slot::Badges).count(), soldier.upgrades.len(), "{name}");
        badges += soldier.upgrades.len();
    }
    assert!(badges > 4);
}

#[test]
fn a_soldier_is_never_taken_for_a_class() {
    let giant =
        "(name: \"Giant of the Marches\", like: Brute, health: 50), (name: Soldier1, like: Mage)";
    let campaign = campaign(MISSION, "names: [Archer, Soldier1]", giant, "Guard 0,0; Guard 1,0");
    let company = ["Archer", "Soldier1"].map(|name| Soldier::recruit(name, "Giant of the Marches"));
    let mut progress = Progress::default();
    progress.company = company.to_vec();
    let mut selection = SquadSelection::new(&campaign, &progress, 0);
    for soldier in [2, 3, 0, 1] {
        selection.toggle(soldier).unwrap();
    }
    let session = selection.set_out(Player::Human, CampaignDifficulty::AsWritten, 1).unwrap();
    let health: Vec<u8> = session.battle().snapshot().units.iter().map(|it| it.health).collect();
    assert_eq!(health, [50, 50, campaign.missions[0].class("Archer").unwrap().health]);
}

#[test]
fn a_mission_with_as_many_classes_as_are_allowed_still_takes_its_squad() {
    let stock = campaign(MISSION, "", "", "Guard 0,0").missions[0].scenario.config.classes.len();
    let classes: String = (stock..crate::formats::MOST_CLASSES)
        .map(|n| format!("(name: C{n}, like: Guard),"))
        .collect();
    let campaign =
        campaign(MISSION, "", &(classes + "(name: Guard, health: 3)"), "Guard 0,0; Mage 1,0");
    assert_eq!(fielded(&campaign, &Progress::default())[0].health, 3);
}

#[test]
fn a_class_that_is_a_person_keeps_her_name() {
    let campaign = campaign(
        MISSION,
        "names: [Ash]",
        "(name: Mara, like: Guard, person: true)",
        "Mara 0,0; Guard 1,0",
    );
    let units = fielded(&campaign, &Progress::default());
    assert_eq!([&units[0].name, &units[1].name], ["Mara", "Ash the Guard"]);
}

#[test]
fn progress_outlives_new_names_for_a_mission_a_class_and_an_upgrade() {
    let stored = r#"(version: 1, victories: [(mission: "old.ron", challenge: true)], fallen: [],
        company: [(name: "Bram", class: "Guard", marks: 1, upgrades: ["Hardy"])])"#;
    let upgrades = "upgrades: [(id: Hardy, name: Tough, health: 3)]";
    let warden = "(id: Guard, name: Warden, health: 10)";
    let campaign = campaign("id: \"old.ron\", map: \"new.ron\"", upgrades, warden, "Guard 0,0");
    let progress = Progress::from_text(stored).unwrap();
    assert_eq!(progress.next_mission(&campaign), None);
    let bram = &fielded(&campaign, &progress)[0];
    assert_eq!((bram.name.as_str(), bram.health), ("Bram the Warden", 13));
}

#[test]
fn a_mission_that_a_computer_ally_wins_counts_for_the_company() {
    let ally = "1: Scout 0,1 | Reach(faces: [(0, 2)])";
    let map = map_text(&["."; 20], "", &["1: Guard 0,0", "Guard 0,19", ally]);
    let text = format!("Campaign(version: 1, name: \"c\", missions: [({MISSION})])");
    let reading = read_campaign(&Source::new("c.ron", &text), &|name| Ok(Source::new(name, &map)));
    let (campaign, mut progress) =
        (Arc::new(reading.into_campaign().unwrap()), Progress::default());
    let selection = SquadSelection::new(&campaign, &progress, 0);
    let mut session = selection.set_out(Player::Human, CampaignDifficulty::Gentle, 1).unwrap();
    assert_eq!(
        session.players()[1..],
        [Difficulty::Easy, Difficulty::Normal].map(Player::Computer)
    );
    while session.battle().state().outcome.is_none() {
        let command = session.thinker().map_or(crate::rules::Command::EndTurn, |it| it.decide());
        session.apply(command).unwrap();
    }
    assert!(progress.record(&session));
    assert_eq!((progress.company.len(), progress.fallen.len()), (1, 0));
}
