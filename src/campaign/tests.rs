//! Soldiers, and the ids that progress is kept by.

use std::sync::Arc;

use super::{CampaignDifficulty, Progress, Soldier, SquadSelection};
use crate::ai::Difficulty;
use crate::formats::{Source, read_campaign, stock};
use crate::grid::{Direction, Face};
use crate::model::{AbilityKind, Campaign, Class, Slot};
use crate::rules::testing::map_text;
use crate::rules::{Command, Order, Target, UnitId};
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
    let classes: String =
        (0..crate::formats::MOST_CLASSES).map(|n| format!("(name: C{n}, like: Guard),")).collect();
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
        let command = session.thinker().map_or(Command::EndTurn, |it| it.decide());
        session.apply(command).unwrap();
    }
    assert!(progress.record(&session));
    assert_eq!((progress.company.len(), progress.fallen.len()), (1, 0));
}

fn campaign_on(opponent: &str, map: &str) -> Arc<Campaign> {
    let text = format!(
        "Campaign(version: 1, name: \"c\", missions: [({MISSION}, opponent: {opponent})], names: [Ash, Bo])"
    );
    let reading = read_campaign(&Source::new("c.ron", &text), &|name| Ok(Source::new(name, map)));
    Arc::new(reading.into_campaign().unwrap())
}

#[test]
fn each_difficulty_is_harder_than_the_last_whatever_a_missions_opponent() {
    let map = map_text(&["...."; 4], "", &["Guard 0,0", "Archer 3,3"]);
    for opponent in ["Easy", "Normal", "Hard"] {
        let campaign = campaign_on(opponent, &map);
        let strengths = CampaignDifficulty::ALL.map(|it| {
            let opposition = it.opposition(&campaign.missions[0]);
            (opposition.opponent as usize, opposition.health)
        });
        assert_eq!(strengths[1], (campaign.missions[0].opponent, 100));
        let rises =
            |it: &[(usize, u16)]| it[0] != it[1] && it[0].0 <= it[1].0 && it[0].1 <= it[1].1;
        assert!(strengths.windows(2).all(rises), "{strengths:?}");
    }
}

#[test]
fn a_difficulty_changes_the_health_of_every_enemy_and_nothing_else() {
    let map = r#"Map(version: 1, name: "m", terrain: [". . . .", ". . . .", ". . . .", ". . . ."], night: true,
        classes: [(name: Guard, health: 20)],
        sides: [
            (name: "Us", units: [(class: Guard, at: (0, 0)), (class: Guard, at: (1, 0), name: "Friend")]),
            (name: "Them", units: [(class: guard, at: (3, 3), name: "Chief")],
                reinforcements: [(round: 2, class: "Guard", at: (2, 3))]),
        ],
        triggers: [(when: Round(3), then: [
            Say("Here they come."),
            Bring(side: "Us", units: [(class: Guard, at: (0, 1))]),
            Bring(side: "Them", units: [(class: Guard, at: (1, 3), wounds: 12)]),
        ])])"#;
    let campaign = campaign_on("Hard", map);
    let selection = SquadSelection::new(&campaign, &Progress::default(), 0);
    let classes = |difficulty| {
        let session = selection.set_out(Player::Human, difficulty, 1).unwrap();
        let session = crate::session::Session::from_text(&session.to_text()).unwrap();
        let scenario = session.battle().scenario();
        let units = (0..).map_while(|id| scenario.unit(id));
        Vec::from_iter(units.map(|it| scenario.config.class(it.class).clone()))
    };
    let written = classes(CampaignDifficulty::AsWritten);
    for (difficulty, health) in CampaignDifficulty::ALL.into_iter().zip([15, 20, 24, 28]) {
        let classes = classes(difficulty);
        assert_eq!(
            Vec::from_iter(classes.iter().map(|it| it.health)),
            [20, 20, health, health, 20, health]
        );
        for (class, written) in classes.into_iter().zip(&written) {
            assert_eq!(Class { id: written.id.clone(), health: 20, ..class }, *written);
        }
    }
}

#[test]
fn every_built_in_mission_can_be_played_at_every_difficulty() {
    let campaign = Arc::new(stock::campaign().into_campaign().unwrap());
    for index in 0..campaign.missions.len() {
        let selection = SquadSelection::new(&campaign, &Progress::default(), index);
        let [gentle, written, grim] = [0, 1, 3].map(|it| {
            let session = selection.set_out(Player::Human, CampaignDifficulty::ALL[it], 1).unwrap();
            let scenario = session.battle().scenario();
            let health =
                |id| Some(u32::from(scenario.config.class(scenario.unit(id)?.class).health));
            (0..).map_while(health).sum::<u32>()
        });
        assert!(gentle < written && written < grim, "mission {}", index + 1);
    }
}

#[test]
fn a_victory_writes_down_who_felled_whom_what_was_raised_and_where_each_fell() {
    let classes = "classes: [(name: Guard, accuracy: 200, damage: 50), (name: Scout, health: 1), (name: Ogre, like: Guard)]";
    let map = map_text(&["......"; 3], classes, &["Guard 0,0; Scout 4,2", "Ogre 5,2; Archer 1,0"]);
    let (campaign, mut progress) = (campaign_on("Easy", &map), Progress::default());
    let selection = SquadSelection::new(&campaign, &progress, 0);
    let mut session = selection.set_out(Player::Human, CampaignDifficulty::AsWritten, 1).unwrap();
    let shield = Order::Use(
        AbilityKind::Shield,
        Target::Edge(
            Face::new(0, 0).border(
                Direction::ALL
                    .into_iter()
                    .find(|&way| Face::new(0, 0).neighbor(way) == Face::new(0, 1))
                    .unwrap(),
            ),
        ),
    );
    for command in [
        Command::Order(UnitId(0), shield),
        Command::Order(UnitId(0), Order::Attack(UnitId(3))),
        Command::EndTurn,
        Command::Order(UnitId(2), Order::Attack(UnitId(1))),
        Command::Concede,
    ] {
        session.apply(command).unwrap();
    }
    assert!(progress.record(&session));
    let (ash, bo) = (&progress.company[0].service, &progress.fallen[0].service);
    assert_eq!((ash.battles, ash.felled, ash.raised, ash.broken, &ash.end), (1, 1, 1, 0, &None));
    assert_eq!(ash.best.as_ref().unwrap().foes[0].name, "Archer");
    let end = bo.end.as_ref().unwrap();
    assert_eq!((end.round, &*end.foes[0].name, bo.felled), (1, "Ogre", 0));
    assert_eq!(Progress::from_text(&progress.to_text()), Ok(progress));
}

#[test]
fn progress_of_version_1_opens_whole_and_is_written_as_version_2() {
    let old = Progress::from_text(include_str!("../../tests/formats/progress-1.ron")).unwrap();
    let bram = &old.company[0];
    assert_eq!((old.victories.len(), old.company.len(), old.fallen.len()), (2, 2, 1));
    assert_eq!((bram.marks, &*bram.upgrades[0], old.difficulty), (3, "Hardy", None));
    assert!(bram.service.is_partial && old.to_text().contains("version: 2"));
    assert_eq!(Progress::from_text(&old.to_text()), Ok(old));
}
