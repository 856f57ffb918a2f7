//! What `scripts/fuzz` feeds bytes to: each reader, and then whatever would use what it read.

use std::sync::Arc;

use crate::ai::Difficulty;
use crate::campaign::{CampaignDifficulty, Progress, SquadSelection};
use crate::edit::Document;
use crate::expedition::{Choice, Code, Journal};
use crate::formats::{
    Draft, OpenError, Reading, Source, map_from_link, pack, read_accepted, read_campaign,
    read_expedition, read_map, stock,
};
use crate::import::{self, Legend, Options};
use crate::model::Expedition;
use crate::rules::Command;
use crate::session::{Player, Replay, Session, Step};
use crate::storage::Unsaved;
use crate::svg::{self, Overlays};

/// Larger boards are read but not used, to keep runs short.
const MOST_FACES_USED: usize = 600;

/// Returns whether the reader accepted the bytes. Any panic is a finding.
pub fn feed(reader: &str, bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode("fuzz", bytes) else { return false };
    let text = &source.text;
    match reader {
        "map" => {
            Document::open(source.clone()).ok();
            use_map(read_map(&source))
        }
        "classes" => stock::map("ford").is_some_and(|map| {
            use_map(Reading { scenario: read_accepted(&map, &source).ok(), findings: Vec::new() })
        }),
        "link" => map_from_link(text.trim()).is_ok_and(|map| use_map(read_map(&map))),
        "campaign" => campaign(&source),
        "save" => Session::from_text(text).map(play_on).is_ok(),
        "replay" => Replay::from_text(text).map(|replay| watch(&replay)).is_ok(),
        "progress" => Unsaved::from_text(text).is_ok() || progress(text),
        "expedition" => read_expedition(&source).expedition.map(expedition).is_some(),
        "journal" => text.parse::<Code>().is_ok() || Journal::from_text(text).map(journey).is_ok(),
        "wesnoth" | "tiled" => Legend::read(&source).is_ok() || imported(&source),
        _ => panic!("there is no reader called {reader}"),
    }
}

fn use_map(reading: Reading) -> bool {
    reading.findings.iter().for_each(|found| drop(found.to_string()));
    let Some(scenario) = reading.scenario else { return false };
    if scenario.board.extent().faces().count() <= MOST_FACES_USED {
        svg::draw(&scenario, &Overlays::default());
        if scenario.is_playable() {
            let players = vec![Player::Computer(Difficulty::Hard); scenario.config.sides.len()];
            play_on(Session::new(Arc::new(scenario), players, 1));
        }
    }
    true
}

fn play_on(mut session: Session) {
    session.undo();
    for _ in 0..4 {
        let Some(thinker) = session.thinker() else { break };
        session.apply(thinker.decide()).expect("the computer's command is legal");
    }
    Session::from_text(&session.to_text()).expect("a save opens");
}

fn watch(replay: &Replay) {
    replay.verify();
    replay.battle_at(Step { turn: replay.turns.len() / 2, command: 9 });
    replay.lead_up(replay.end(), None);
}

fn campaign(source: &Source) -> bool {
    let open = |_: &str| stock::map("ford").ok_or(OpenError::Missing);
    let Some(campaign) = read_campaign(source, &open).campaign.map(Arc::new) else { return false };
    pack(source, &campaign).expect("a campaign that reads can be packed");
    let last = campaign.missions.len() - 1;
    let muster = SquadSelection::new(&campaign, &SquadSelection::par(&campaign, last), last);
    muster
        .set_out(Player::Human, CampaignDifficulty::AsWritten, 1)
        .expect("a campaign that reads can be played");
    true
}

fn progress(text: &str) -> bool {
    let Ok(progress) = Progress::from_text(text) else { return false };
    let campaign = Arc::new(stock::campaign().campaign.expect("the built-in campaign reads"));
    let muster =
        SquadSelection::new(&campaign, &progress, progress.next_mission(&campaign).unwrap_or(0));
    muster.set_out(Player::Human, CampaignDifficulty::AsWritten, 1).ok();
    true
}

fn expedition(content: Arc<Expedition>) {
    let mut journal = Journal::default();
    journal.begin(&content, Code::fresh(1, content.tiers.len() as u8)).expect("it has that tier");
    journey(journal);
}

fn journey(mut journal: Journal) {
    for choice in [Choice::Company(0), Choice::Take(0), Choice::Go(0), Choice::Take(0)] {
        if let Some(mut session) = journal.run.as_ref().and_then(|run| run.battle().ok()) {
            session.apply(Command::EndTurn).and_then(|_| session.apply(Command::Concede)).ok();
            journal.record(&session);
        }
        journal.choose(choice).ok();
        journal.summary();
    }
    Journal::from_text(&journal.to_text()).expect("a journal opens");
}

fn imported(source: &Source) -> bool {
    let open = |_: &str| Ok(source.clone());
    let check = |draft: Draft| {
        let reading = read_map(&Source::new("imported", &draft.to_ron()));
        reading.into_scenario().expect("an imported map passes check");
    };
    let options = Options { name: "fuzz", legend: &Legend::default(), adds_starts: true };
    let Ok(imported) = import::import(source, &options, &open) else { return false };
    Legend::read(&Source::new("drafted", &imported.legend.to_ron()))
        .expect("a drafted legend reads");
    check(imported.draft);
    true
}

#[test]
fn every_reader_accepts_a_sample_and_refuses_half_of_it() {
    let link = include_str!("../tests/formats/link-1.txt").split_once('=').unwrap().1;
    for (reader, sample) in [
        ("map", include_str!("../tests/formats/mission-1.ron")),
        ("map", include_str!("../tests/formats/story-1.ron")),
        ("classes", include_str!("../assets/classes.ron")),
        ("link", link),
        ("campaign", include_str!("../tests/formats/campaign-1.ron")),
        ("campaign", include_str!("../tests/formats/campaign-2.ron")),
        ("save", include_str!("../tests/formats/save-1.ron")),
        ("replay", include_str!("../tests/formats/replay-1.ron")),
        ("progress", include_str!("../tests/formats/progress-1.ron")),
        ("progress", include_str!("../tests/formats/progress-2.ron")),
        ("expedition", include_str!("../tests/formats/expedition-1.ron")),
        ("journal", include_str!("../tests/formats/journal-1.ron")),
        ("wesnoth", include_str!("../tests/imports/isle.map")),
        ("wesnoth", include_str!("../tests/imports/keeps.cfg")),
        ("tiled", include_str!("../tests/imports/clues.tmx")),
        ("tiled", include_str!("../tests/imports/isle.tmx")),
        ("tiled", include_str!("../tests/imports/isle.json")),
    ] {
        assert!(feed(reader, sample.as_bytes()), "{reader}");
        assert!(!feed(reader, &sample.as_bytes()[..sample.len() / 2]), "{reader}");
    }
}
