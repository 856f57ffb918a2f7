//! Stored files that are too new, too large, torn or mistyped.

use super::sample_tests::{campaign_id, holding, sample};
use super::*;
use crate::campaign::Progress;
use crate::expedition::Journal;
use crate::formats::{Encoding, Splices};
use crate::platform::memory::MemoryStore;
use crate::session::{Replay, Session};

const NEWER: &str = "(version: 9, novelty: true)";

#[test]
fn every_stored_format_refuses_a_newer_version() {
    let (storage, _) = holding(&[(FileKind::Squads, "work", NEWER)]);
    for refusal in [
        Session::from_text(NEWER).err().map(|it| it.to_string()),
        Replay::from_text(NEWER).err().map(|it| it.to_string()),
        Unsaved::from_text(NEWER).err().map(|it| it.to_string()),
        Progress::from_text(NEWER).err().map(|it| it.to_string()),
        Journal::from_text(NEWER).err().map(|it| it.to_string()),
        storage.open_purchase(&storage.latest().unwrap()).err().map(|it| it.to_string()),
    ] {
        assert!(refusal.unwrap().starts_with("it was made by a newer Ninefold (format 9;"));
    }
}

#[test]
fn newer_choices_are_left_as_they_are_and_damaged_ones_are_replaced() {
    let id = campaign_id(None);
    for stored in [NEWER, "(version: 1, sol"] {
        let (mut storage, store) =
            holding(&["skirmish", "campaign"].map(|name| (FileKind::Choices, name, stored)));
        assert_eq!((storage.skirmish_choice(), storage.squad_choice(&id)), (None, None));
        storage.keep_skirmish_choice(SkirmishChoice::default());
        storage.keep_squad_choice(&id, &SquadChoice::new("first".to_owned(), Vec::new()));
        let left = store.files.borrow().values().filter(|it| *it == stored.as_bytes()).count();
        if stored == NEWER {
            assert_eq!((left, storage.trouble()), (2, None));
        } else {
            assert!(storage.skirmish_choice().is_some() && storage.squad_choice(&id).is_some());
            assert_eq!((left, storage.trouble()), (0, None));
        }
    }
}

#[test]
fn a_newer_location_is_left_as_it_is_and_holds_up_nothing() {
    let ((mut storage, store), id) = (holding(&[]), campaign_id(Some("/gone/campaign.ron")));
    let progress = Progress::from_text(&sample("progress-2.ron")).unwrap();
    storage.change_progress(&id, move |it| *it = progress.clone());
    let key = store.files.borrow().keys().find(|it| it.1.ends_with(" home")).unwrap().clone();
    store.files.borrow_mut().insert(key.clone(), NEWER.into());
    storage.start_over(&id, Vec::new());
    assert_eq!((&*store.files.borrow()[&key], storage.trouble()), (NEWER.as_bytes(), None));
    assert!(storage.progress(&id).unwrap().victories.is_empty());
}

#[test]
fn a_file_of_another_kind_is_not_taken_for_a_newer_or_a_damaged_export() {
    let (mut storage, store) = holding(&[]);
    for name in ["save-2.ron", "settings-2.ron", "map-1.ron", "campaign-2.ron", "journal-1.ron"] {
        let refusal = storage.import(sample(name).as_bytes()).err().unwrap();
        assert_eq!(refusal.to_string(), "it is not a file that Export made", "{name}");
    }
    assert!(store.files.borrow().is_empty());
}

#[test]
fn an_export_holds_no_more_than_an_import_takes_and_gives_up_old_replays_first() {
    let text = "\"x\"\n".repeat(200);
    let (storage, _) = holding(&[
        (FileKind::Replays, "2026-01-01 00.00.00 Old", &text),
        (FileKind::Replays, "2026-02-01 00.00.00 New", &text),
        (FileKind::Maps, "Mine", &text),
    ]);
    let whole = storage.export();
    assert!(whole.omission.is_none());
    for (files, bytes) in [(2, usize::MAX), (3, whole.text.len() - 1)] {
        let Export { text, count, omission } = storage.export_within(files, bytes);
        assert!(count == 2 && text.len() <= bytes && !text.contains("Old"));
        assert!(matches!(omission, Some(Error::ExportTooLarge)));
    }
    let file = r#"(folder:"maps",name:"",contents:Text("")),"#;
    let crowded = format!("(version:1,files:[{}])", file.repeat(10_001));
    let refusal = Storage::new(Box::new(MemoryStore::default())).import(crowded.as_bytes()).err();
    assert_eq!(refusal.unwrap().to_string(), "an export holds at most 10,000 files and 256 MiB");
}

fn changed(name: &str, from: &str, to: &str) -> String {
    let text = sample(name);
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

#[test]
fn counts_beyond_the_limits_are_refused() {
    let more = |name, list: &str, item: &str, count| {
        changed(name, list, &format!("{list}{}", item.repeat(count)))
    };
    let progress = more("progress-2.ron", "victories: [", r#"(mission:"",challenge:true),"#, 4996);
    assert!(Progress::from_text(&progress).unwrap_err().to_string().contains("limit of 5000"));

    let past = r#"(code:"1000-0052",company:"",ending:Won,stops:1,score:1,is_best:false),"#;
    for (list, item, count, cause) in [
        ("past: [", past, 51, "limit of 50 past runs"),
        ("upgrades: [", r#""Hardy","#, 201, "more than a run can hold"),
        ("rewards: [", "Rest,", 201, "more than a run can hold"),
        ("roads: [", "0,", 4, "its stops do not join up"),
        ("offers: [", "Rest(9),", 5, "cannot be chosen"),
    ] {
        let error = Journal::from_text(&more("journal-1-reward.ron", list, item, count));
        assert!(error.unwrap_err().to_string().contains(cause), "{list}");
    }

    let purchase = changed("purchase-1.ron", "budget: Some(40)", "budget: Some(4294967295)");
    let (storage, _) = holding(&[(FileKind::Squads, "work", &purchase)]);
    let error = storage.open_purchase(&storage.latest().unwrap()).err().unwrap();
    assert!(error.to_string().contains("limit of 999 points"));
}

#[test]
fn a_slip_in_a_stored_file_is_named() {
    let nested = format!("{}{}", "[".repeat(200), "]".repeat(200));
    for (from, to, cause) in [
        (
            "difficulty",
            "dificulty",
            "line 3: unknown field `dificulty`; did you mean `difficulty`?",
        ),
        ("Stern", "stern", "line 3: unknown word `stern`; did you mean `Stern`?"),
        ("\"Bram\"", "“Bram”", "line 9: curly quotes are not RON; type straight ones: \""),
        (" company", "\u{3000}company", "line 8: this is a full-width space; type a plain one"),
        ("marks: 3,", "marks: 3，", "line 9: `，` is full-width; type a plain `,`"),
        ("(\n", "Map(\n", "line 1: `Map` does not belong before this bracket"),
        ("Stern", &nested, "line 3: brackets are nested too deeply"),
    ] {
        let error = Progress::from_text(&changed("progress-2.ron", from, to)).unwrap_err();
        assert_eq!(error.to_string(), format!("it is damaged ({cause})"));
    }
    let error = Progress::from_text(" \n").unwrap_err().to_string();
    assert!(error.contains("the file is empty"), "{error}");
}

#[test]
fn an_addition_that_is_torn_at_any_byte_costs_only_itself() {
    let (before, after) = ("Map()", "Map(/* 小径; é;\n */)");
    let work = Unsaved::new(Whereabouts::Nowhere, "", before, Encoding::default()).to_text();
    let whole = work.clone() + &Unsaved::addition(&Splices::between(before, after));
    for length in work.len()..=whole.len() {
        let (storage, store) = holding(&[]);
        let torn = whole.as_bytes()[..length].to_vec();
        store.files.borrow_mut().insert((FileKind::Drafts, "work".to_owned()), torn);
        let opened = storage.open_draft(&Entry::new(FileKind::Drafts, "work")).unwrap();
        assert_eq!(opened.text, if length + 1 < whole.len() { before } else { after });
    }
}
