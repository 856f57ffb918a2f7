use std::sync::Arc;

use super::small;
use crate::expedition::testing::{first_choice, lost, won};
use crate::expedition::{Choice, Code, Ending, Journal, Past, Stage, Summary};
use crate::formats::{RecordError, stock};
use crate::model::Expedition;

const SAMPLE: &str = include_str!("../../../tests/formats/journal-1.ron");

fn step(journal: &mut Journal) {
    let run = journal.run.as_ref().unwrap();
    match first_choice(run) {
        Some(choice) => journal.choose(choice).unwrap(),
        None => assert!(journal.record(&won(run.battle().unwrap()))),
    }
}

fn win(journal: &mut Journal, content: &Arc<Expedition>, tier: u8) {
    journal.begin(content, Code::fresh(5, tier)).unwrap();
    while journal.under_way().is_some() {
        step(journal);
    }
}

#[test]
fn a_reload_at_every_step_changes_nothing() {
    let mut straight = Journal::default();
    straight.begin(&stock::expedition(), Code::fresh(11, 1)).unwrap();
    let mut text = straight.to_text();
    while straight.under_way().is_some() {
        let mut reloaded = Journal::from_text(&text).unwrap();
        step(&mut straight);
        step(&mut reloaded);
        assert!(reloaded == straight);
        text = reloaded.to_text();
    }
    assert_eq!((straight.past[0].ending, straight.past[0].stops), (Ending::Won, 8));
}

#[test]
fn a_win_opens_a_tier_and_a_company_until_all_are_open() {
    let (content, mut journal) = (small(&[]), Journal::default());
    let open = |it: &Journal| (it.open_tiers(&content), it.open_companies(&content));
    assert_eq!(open(&journal), (1, 2));
    win(&mut journal, &content, 1);
    let first: Summary = journal.summary().unwrap();
    assert_eq!((first.opened_tier, first.opened_company.as_deref()), (Some(2), Some("Lone scout")));
    assert_eq!(first.score, first.parts.iter().map(|it| it.2).sum::<u32>());
    assert!(first.is_best && open(&journal) == (2, 3));
    assert!(journal.choose(Choice::GiveUp).is_err());
    win(&mut journal, &content, 2);
    let second = journal.summary().unwrap();
    assert_eq!((second.opened_tier, second.opened_company, open(&journal)), (None, None, (2, 3)));
    assert_eq!((journal.wins, journal.past.len(), journal.best_score), (2, 2, second.score));
}

#[test]
fn a_run_that_is_lost_or_given_up_opens_nothing_and_its_battle_counts_in_no_other() {
    let (content, mut journal) = (small(&[]), Journal::default());
    let [code, other] = [1, 2].map(|seed| Code::fresh(seed, 1));
    journal.begin(&content, code).unwrap();
    assert!(journal.at_stake(other).is_none());
    step(&mut journal);
    step(&mut journal);
    let (before, battle) = (journal.clone(), journal.run.as_ref().unwrap().battle().unwrap());
    assert!(journal.at_stake(other).is_some() && journal.at_stake(code).is_none());
    journal.begin(&content, code).unwrap();
    assert!(journal == before);

    journal.begin(&content, other).unwrap();
    journal.begin(&content, code).unwrap();
    step(&mut journal);
    step(&mut journal);
    assert!(!journal.record(&won(battle)));
    assert!(journal.record(&lost(journal.run.as_ref().unwrap().battle().unwrap())));
    assert!(matches!(journal.run.as_ref().unwrap().stage(), Stage::Over(Ending::Lost)));
    let endings = Vec::from_iter(journal.past.iter().map(|it: &Past| it.ending));
    assert_eq!((endings, journal.open_tiers(&content)), (vec![Ending::Lost, Ending::GivenUp], 1));
}

#[test]
fn the_sample_opens_with_its_own_content_and_plays_to_its_end() {
    let mut journal =
        Journal::from_text(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))).unwrap();
    let run = journal.under_way().unwrap();
    assert_eq!(
        (run.content().tiers[1].name.as_str(), run.code.tier(), journal.wins),
        ("Slog", 2, 1)
    );
    assert!(run.battle().unwrap().has_begun());
    while journal.under_way().is_some() {
        step(&mut journal);
    }
    assert_eq!((journal.wins, journal.best_tier), (2, 2));
}

#[test]
fn a_journal_that_was_changed_by_hand_says_what_is_wrong() {
    let newer = SAMPLE.replacen("version: 1", "version: 2, more: 1", 1);
    assert_eq!(Journal::from_text(&newer), Err(RecordError::Newer { found: 2, known: 1 }));
    for (old, new, cause) in [
        ("way: [0]", "way: [9]", "way leaves the map"),
        ("way: [0]", "way: []", "cannot be chosen"),
        ("roads: [0]", "roads: [7]", "do not join up"),
        ("class: \"Archer\"", "class: \"Dragon\"", "class"),
        ("relics: []", "relics: [\"Grail\"]", "relic"),
        ("recruits: [Guard", "recruits: [Gard", "unknown class"),
    ] {
        assert!(SAMPLE.contains(old), "{old}");
        let error = Journal::from_text(&SAMPLE.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains("damaged") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_soldier_whose_class_has_since_been_weakened_lives() {
    let run = Journal::from_text(&SAMPLE.replace("wounds: 0", "wounds: 99")).unwrap().run.unwrap();
    assert!(run.company.iter().all(|it| run.class(it).health - it.wounds == 1));
}
