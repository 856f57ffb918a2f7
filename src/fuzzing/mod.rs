//! What `scripts/fuzz` feeds bytes to: each reader, and then whatever would use what it read.

mod rewording;

use std::sync::Arc;

use strum::VariantArray;

pub use self::rewording::reworded;
use crate::ai::Difficulty;
use crate::campaign::{CampaignDifficulty, Progress, SquadSelection};
use crate::edit::Document;
use crate::expedition::{Choice, Code, Journal};
use crate::formats::{
    Draft, OpenError, Reading, Source, map_from_link, pack, read_accepted, read_campaign,
    read_expedition, read_map, stock,
};
use crate::import::{self, Legend, Options};
use crate::model::{COMPANY, Campaign, Expedition};
use crate::platform::Store;
use crate::platform::memory::MemoryStore;
use crate::rules::Command;
use crate::session::{Player, Replay, Session, Step, Tale};
use crate::storage::{CampaignFile, CampaignId, Entry, FileKind, Storage, Unsaved};
use crate::svg::{self, Overlays};

/// Larger boards are read but not used, to keep runs short.
const MOST_FACES_USED: usize = 600;
/// What follows this in an input is every file that the input names.
const NAMED_FILE: char = '\u{c}';

/// Returns whether the reader accepted the bytes. Any panic is a finding.
pub fn feed(reader: &str, bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode("fuzz", bytes) else { return false };
    let text = &source.text;
    let (first, named) = text.split_once(NAMED_FILE).unwrap_or((text, text));
    let (first, named) = (Source::new("fuzz", first), Source::new("named", named));
    match reader {
        "map" => {
            Document::open(source.clone()).ok();
            use_map(read_map(&source))
        }
        "story" => story(read_map(&source)),
        "classes" => stock::map("ford").is_some_and(|map| {
            use_map(Reading { scenario: read_accepted(&map, &source).ok(), findings: Vec::new() })
        }),
        "link" => map_from_link(text.trim()).is_ok_and(|map| use_map(read_map(&map))),
        "campaign" => campaign(&first, &named),
        "packed" => CampaignFile::read("fuzz", bytes.into()).map(|it| muster(it.campaign)).is_ok(),
        "expedition" => read_expedition(&source).expedition.map(expedition).is_some(),
        "wesnoth" | "tiled" => Legend::read(&source).is_ok() || imported(&first, &named),
        "save" => Session::from_text(text).map(play_on).is_ok(),
        "replay" => Replay::from_text(text).map(|replay| watch(&replay)).is_ok(),
        "progress" => Progress::from_text(text).map(|it| progress(&it)).is_ok(),
        "journal" => text.parse::<Code>().is_ok() || Journal::from_text(text).map(journey).is_ok(),
        "unsaved" => Unsaved::from_text(text).map(|it| edit(&it)).is_ok(),
        "purchase" => purchase(bytes),
        "export" => export(bytes),
        _ => panic!("there is no reader called {reader}"),
    }
}

/// A battle between computers, if the map is playable and small.
fn battle_on(reading: Reading, level: Difficulty) -> Option<Session> {
    let scenario = reading.scenario.filter(|it| it.is_playable())?;
    let players = vec![Player::Computer(level); scenario.config.sides.len()];
    let is_small = scenario.board.extent().faces().count() <= MOST_FACES_USED;
    is_small.then(|| Session::new(Arc::new(scenario), players, 1))
}

fn use_map(reading: Reading) -> bool {
    reading.findings.iter().for_each(|found| drop(found.to_string()));
    let Some(scenario) = &reading.scenario else { return false };
    if scenario.board.extent().faces().count() <= MOST_FACES_USED {
        svg::draw(scenario, &Overlays::default());
    }
    battle_on(reading, Difficulty::Hard).into_iter().for_each(play_on);
    true
}

/// Plays far enough for triggers to fire: some fighting, and then rounds in which nobody moves.
fn story(reading: Reading) -> bool {
    let Some(mut session) = battle_on(reading, Difficulty::Easy) else { return false };
    think(&mut session, 24);
    (0..24).for_each(|_| _ = session.apply(Command::EndTurn));
    Tale::of(&session, COMPANY);
    let replay = Replay::from_text(&session.to_text()).expect("a save opens");
    assert_eq!(replay.verify().mismatch, None);
    true
}

fn think(session: &mut Session, commands: usize) {
    for _ in 0..commands {
        let Some(thinker) = session.thinker() else { break };
        session.apply(thinker.decide()).expect("the computer's command is legal");
    }
}

fn play_on(mut session: Session) {
    session.undo();
    think(&mut session, 4);
    session.apply(Command::EndTurn).ok();
    Session::from_text(&session.to_text()).expect("a save opens");
}

fn watch(replay: &Replay) {
    replay.verify();
    replay.battle_at(Step { turn: replay.turns.len() / 2, command: 9 });
    replay.lead_up(replay.end(), None);
}

fn campaign(source: &Source, map: &Source) -> bool {
    let open = |_: &str| Ok::<_, OpenError>(map.clone());
    let Some(campaign) = read_campaign(source, &open).campaign else { return false };
    pack(source, &campaign).expect("a campaign that reads can be packed");
    muster(campaign);
    true
}

fn muster(campaign: Campaign) {
    let (last, campaign) = (campaign.missions.len() - 1, Arc::new(campaign));
    for (mission, difficulty) in [(0, CampaignDifficulty::Gentle), (last, CampaignDifficulty::Grim)]
    {
        let squad =
            SquadSelection::new(&campaign, &SquadSelection::par(&campaign, mission), mission);
        let session = squad.set_out(Player::Human, difficulty, 1);
        play_on(session.expect("a campaign that reads can be played"));
    }
}

fn progress(progress: &Progress) {
    let campaign = Arc::new(stock::campaign().campaign.expect("the built-in campaign reads"));
    let squad =
        SquadSelection::new(&campaign, progress, progress.next_mission(&campaign).unwrap_or(0));
    squad.set_out(Player::Human, progress.difficulty.unwrap_or_default(), 1).ok();
}

fn expedition(content: Arc<Expedition>) {
    let mut journal = Journal::default();
    journal.begin(&content, Code::fresh(1, content.tiers.len() as u8)).expect("it has that tier");
    journey(journal);
}

/// Makes the first choice that is open, or wins the battle, several times over.
fn journey(mut journal: Journal) {
    for _ in 0..6 {
        if let Some(mut session) = journal.run.as_ref().and_then(|run| run.battle().ok()) {
            session.apply(Command::EndTurn).and_then(|_| session.apply(Command::Concede)).ok();
            journal.record(&session);
        }
        let mut choices =
            [Choice::Company(0), Choice::Take(0)].into_iter().chain((0..4).map(Choice::Go));
        choices.find(|&choice| journal.choose(choice).is_ok());
        journal.summary();
    }
    Journal::from_text(&journal.to_text()).expect("a journal opens");
}

fn edit(work: &Unsaved) {
    work.encoding().encode(&work.text);
    Document::open(Source::new("unsaved", &work.text)).ok();
}

fn purchase(bytes: &[u8]) -> bool {
    let store = MemoryStore::default();
    store.write_bytes(FileKind::Squads, "fuzz", bytes).expect("memory has room");
    let storage = Storage::new(Box::new(store));
    storage.latest().is_some_and(|entry| open(&storage, &entry))
}

/// Imports it, opens all that it held, and moves that on to another store.
fn export(bytes: &[u8]) -> bool {
    let [mut here, mut there] = [(); 2].map(|()| Storage::new(Box::new(MemoryStore::default())));
    if here.import(bytes).is_err() {
        return false;
    }
    for entry in FileKind::VARIANTS.iter().flat_map(|&kind| here.list(kind).0) {
        entry.in_words();
        open(&here, &entry);
    }
    let export = here.export().text;
    there.import(export.as_bytes()).expect("an export can be imported");
    assert!(there.export().text == export, "an export lost something");
    true
}

fn open(storage: &Storage, entry: &Entry) -> bool {
    match entry.kind() {
        // Their reader belongs to the window, and only clamps numbers.
        FileKind::Settings => true,
        FileKind::Autosaves | FileKind::Saves => storage.open_battle(entry).map(play_on).is_ok(),
        FileKind::Replays => storage.open_replay(entry).map(|it| watch(&it)).is_ok(),
        FileKind::Maps => storage.map(entry.name()).is_ok_and(|map| use_map(read_map(&map))),
        FileKind::Drafts => storage.open_draft(entry).map(|it| edit(&it)).is_ok(),
        FileKind::Squads => {
            storage.open_purchase(entry).is_ok_and(|it| it.skirmish.scenario().is_ok())
        }
        FileKind::Campaigns | FileKind::Choices => storage.skirmish_choice().is_some(),
        FileKind::Expeditions => storage.journal().map(journey).is_ok(),
        FileKind::CampaignFiles => storage.campaign(&entry.campaign_path()).is_ok_and(|campaign| {
            let id = CampaignId::of(&campaign);
            let progress = storage.progress(&id).unwrap_or_default();
            storage.squad_choice(&id);
            let next = progress.next_mission(&campaign).unwrap_or(0);
            let squad = SquadSelection::new(&Arc::new(campaign), &progress, next);
            squad.set_out(Player::Human, progress.difficulty.unwrap_or_default(), 1).is_ok()
        }),
    }
}

fn imported(source: &Source, named: &Source) -> bool {
    let open = |_: &str| Ok(named.clone());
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
    let file = |path: &str| {
        std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let sample = |name: &str| file(&format!("tests/formats/{name}.ron"));
    let foreign = |name: &str| file(&format!("tests/imports/{name}"));
    for (reader, sample) in [
        ("map", sample("mission-1")),
        ("map", sample("story-1")),
        ("story", sample("story-1-orders")),
        ("classes", file("assets/classes.ron")),
        ("link", file("tests/formats/link-1.txt").split_once('=').unwrap().1.to_owned()),
        ("campaign", format!("{}{NAMED_FILE}{}", sample("campaign-1"), sample("mission-1"))),
        ("campaign", sample("campaign-2")),
        ("packed", sample("campaign-2-chart")),
        ("save", sample("save-1")),
        ("save", sample("save-2-added")),
        ("replay", sample("replay-1")),
        ("progress", sample("progress-1")),
        ("progress", sample("progress-2")),
        ("expedition", sample("expedition-1")),
        ("journal", sample("journal-1")),
        ("unsaved", sample("unsaved-2")),
        ("purchase", sample("purchase-1")),
        ("export", sample("export-1")),
        ("export", sample("export-1-campaign")),
        ("wesnoth", foreign("isle.map")),
        ("wesnoth", foreign("keeps.cfg")),
        ("tiled", foreign("clues.tmx")),
        ("tiled", foreign("isle.tmx")),
        ("tiled", foreign("isle.json")),
    ] {
        assert!(feed(reader, sample.as_bytes()), "{reader}");
        assert!(!feed(reader, &sample.as_bytes()[..sample.len() / 2]), "{reader}");
    }
}
