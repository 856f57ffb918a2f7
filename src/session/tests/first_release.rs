//! Battles that the first release stored. The numbers expected here are those that it gave.

use std::collections::BTreeSet;

use crate::board::{EdgeKind, VertexKind};
use crate::model::{AbilityKind, Challenge, Edition, Kind};
use crate::rules::testing::Monkey;
use crate::rules::{Command, Ending, Status};
use crate::session::{Replay, Session, Step};

const REPLAY: &str =
    include_str!("../../../tests/first-release/replays/2026-12-25 19.00.00 Every Trick.ron");
const SAVE: &str = include_str!("../../../tests/first-release/saves/Every Trick, mid-turn.ron");
const MISSION: &str =
    include_str!("../../../tests/first-release/autosaves/2026-12-25 19.09.17 The Gatehouse.ron");

fn verifies(replay: &Replay) -> bool {
    replay.verify().mismatch.is_none()
}

fn count(session: &Session, challenge: Challenge) -> u16 {
    session.stats().standing(challenge, session.battle()).count
}

#[test]
fn its_replay_of_every_order_verifies_and_plays_step_by_step() {
    let replay = Replay::from_text(REPLAY).unwrap();
    assert_eq!((replay.scenario.config.edition, replay.turns.len()), (Edition::First, 28));
    assert!(verifies(&replay));
    let mut orders = BTreeSet::new();
    for (index, turn) in replay.turns.iter().enumerate() {
        let played = replay.battle_at(Step { turn: index, command: turn.commands.len() });
        assert_eq!(played.snapshot().without_scouting(), turn.after);
        for command in &turn.commands {
            if let Command::Order(_, order) = command {
                orders.insert(order.id());
            }
        }
    }
    assert_eq!(orders.len(), 12, "{orders:?}");
}

#[test]
fn its_save_in_mid_turn_has_its_tallies_and_its_undo() {
    let mut session = Session::from_text(SAVE).unwrap();
    assert_eq!(session.battle().checksum(), 0x0a03_0474_1d1b_12b6);
    assert_eq!(
        [Challenge::Fell(1, None), Challenge::Losses(0)].map(|it| count(&session, it)),
        [1, 1]
    );
    assert!(session.undo() && session.undo());
    assert_eq!(session.battle().checksum(), 0xd234_2b5c_701c_1f97);
}

#[test]
fn its_battles_go_on_under_their_own_edition_and_still_verify() {
    for text in [SAVE, MISSION] {
        let (mut session, mut monkey) = (Session::from_text(text).unwrap(), Monkey::new(3));
        for _ in 0..60 {
            let battle = session.battle();
            session.apply(monkey.command(battle.view(battle.state().active))).unwrap();
        }
        let reopened = Session::from_text(&session.to_text()).unwrap();
        assert_eq!(reopened.battle().scenario().config.edition, Edition::First);
        assert!(verifies(&reopened.replay()));
        assert_eq!(reopened.rematch(1).battle().scenario().config.edition, Edition::LATEST);
    }
}

#[test]
fn a_fallen_soldier_counts_even_if_the_commands_no_longer_play() {
    let spoil = |text: &str| {
        Session::from_text(&text.replacen("\"EndTurn\"", "\"99 Overwatch\"", 1)).unwrap()
    };
    assert_eq!(count(&spoil(SAVE), Challenge::Losses(0)), 1);
    let saved_again = Session::from_text(SAVE).unwrap();
    assert_eq!(spoil(&saved_again.to_text()).stats(), saved_again.stats());
}

#[test]
fn a_stored_map_is_not_judged_again() {
    // `check` refuses a side that holds beacons on a map with none.
    let flawed = SAVE.replacen("units: [\",", "objective: Hold(points: 5), units: [\",", 1);
    let session = Session::from_text(&flawed).unwrap();
    let map = crate::formats::Source::new("map", &session.battle().scenario().map_text);
    assert!(crate::formats::read_map(&map).into_scenario().is_err());
}

/// Files hold the words, and checksums the order.
#[test]
fn its_ids_are_still_there_in_their_order() {
    fn ids<K: Kind>() -> String {
        K::ids().into_iter().map(|(id, _)| format!("{id} ")).collect()
    }
    let lists = [
        (ids::<AbilityKind>(), "Overwatch Shove Build Breach Blast Topple Lightning Heal "),
        (ids::<EdgeKind>(), "Wall Door OpenDoor Window Fence River Bridge Stairs "),
        (ids::<VertexKind>(), "Pillar Beacon Watchtower "),
        (ids::<Ending>(), "LastStanding Beacons Arrived Survived TurnLimit "),
        (ids::<Status>(), "OnWatch "),
    ];
    for (now, released) in lists {
        assert!(now.starts_with(released), "{now}");
    }
}
