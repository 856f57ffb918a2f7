mod first_release;
mod long_battles;
mod tale;
mod works;

use super::*;
use crate::formats::stock;
use crate::grid::Face;
use crate::model::Edition;
use crate::rules::testing::{BLUE, Monkey, scenario, stock_scenario};
use crate::rules::{Command, Order, UnitId};

fn play(name: &str, commands: usize, mut inspect: impl FnMut(&mut Session)) -> Session {
    let scenario = stock_scenario(name);
    let players = vec![Player::Human; scenario.config.sides.len()];
    let (mut session, mut monkey) = (Session::new(scenario, players, 5), Monkey::new(5));
    for _ in 0..commands {
        let battle = session.battle();
        if battle.state().outcome.is_none() {
            session.apply(monkey.command(battle.view(battle.state().active))).unwrap();
            inspect(&mut session);
        }
    }
    session
}

#[test]
fn a_save_opens_as_the_same_battle_with_its_history() {
    for name in stock::map_names() {
        let mut count = 0;
        play(name, 300, |session| {
            count += 1;
            if count % 37 == 0 {
                let opened = Session::from_text(&session.to_text()).unwrap();
                assert!(opened.battle().view(BLUE) == session.battle().view(BLUE));
                assert_eq!(opened.battle().snapshot(), session.battle().snapshot());
                assert_eq!(
                    (&opened.turns, &opened.pending, &opened.undo, &opened.stats),
                    (&session.turns, &session.pending, &session.undo, &session.stats)
                );
            }
        });
    }
}

#[test]
fn undo_walks_back_through_quiet_moves_and_leaves_no_trace() {
    let corridor = scenario(&["."; 14], "", &["Scout 0,0", "Guard 0,12"]);
    let mut session = Session::new(corridor, vec![Player::Human; 2], 1);
    let step = |y| Command::Order(UnitId(0), Order::Move(vec![Face::new(0, y)]));
    let opening = session.to_text();
    session.apply(step(1)).unwrap();
    session.apply(step(2)).unwrap();
    assert!(session.undo() && session.undo() && !session.undo());
    assert_eq!(session.to_text(), opening);
    (1..=3).for_each(|y| drop(session.apply(step(y)).unwrap()));
    assert!(!session.can_undo(), "the last step sighted the enemy");
}

#[test]
fn a_replay_verifies_even_after_undos_and_can_be_wound_to_any_step() {
    let mut count = 0;
    let session = play("cloister", 2000, |session| {
        count += 1;
        if count % 3 == 0 {
            session.undo();
        }
    });
    let replay = Replay::from_text(&session.replay().to_text()).unwrap();
    assert_eq!(replay.verify().mismatch, None);
    for (turn, recorded) in replay.turns.iter().enumerate() {
        let played = replay.battle_at(Step { turn, command: recorded.commands.len() });
        assert_eq!(played.checksum(), recorded.checksum);
        assert_eq!(
            replay.battle_at(Step { turn: turn + 1, command: 0 }).checksum(),
            recorded.checksum
        );
    }
}

#[test]
fn a_replay_that_the_rules_no_longer_match_is_caught_and_still_shows_its_positions() {
    let mut replay = play("ford", 120, |_| {}).replay();
    let last = Step { turn: replay.turns.len(), command: 0 };
    let position = replay.battle_at(last).checksum();
    replay.turns[2].commands = vec![Command::Concede];
    assert_eq!(replay.verify().mismatch, Some((2, Mismatch::Checksum)));
    assert_eq!(replay.battle_at(last).checksum(), position);
}

#[test]
fn a_newer_or_damaged_save_is_refused_by_name() {
    let text = play("ford", 20, |_| {}).to_text();
    let fault = |text: &str| Session::from_text(text).err().unwrap().to_string();
    assert!(
        fault(&text.replacen("version: 2,", "version: 3, novelty: 3,", 1))
            .contains("newer Ninefold")
    );
    let edition = format!("edition: {},", Edition::LATEST.number());
    assert!(fault(&text.replacen(&edition, "edition: 99,", 1)).contains("edition 99 of the rules"));
    assert!(fault(&text[..text.len() / 2]).starts_with("it is damaged (line "));
    assert_eq!(
        fault(&text.replace("class: 0,", "class: 99,")),
        "it is damaged (a unit is impossible)"
    );
    assert_eq!(
        fault(&play("ford", 20, |_| {}).replay().to_text()),
        "it is damaged (it is a replay, not a save)"
    );
}

#[test]
fn no_changed_number_in_a_save_causes_a_panic() {
    let text = play("terraces", 45, |_| {}).to_text();
    let present = text.find("present:").unwrap();
    let digits = text.match_indices(|c: char| c.is_ascii_digit()).filter(|&(at, _)| at > present);
    let mut opened = 0;
    for ((at, _), digit) in digits.zip(["0", "9", "255", "3"].iter().cycle()) {
        if let Ok(mut session) =
            Session::from_text(&format!("{}{digit}{}", &text[..at], &text[at + 1..]))
        {
            let mut monkey = Monkey::new(1);
            for _ in 0..6 {
                let battle = session.battle();
                session.apply(monkey.command(battle.view(battle.state().active))).ok();
            }
            opened += 1;
        }
    }
    assert!(opened > 50);
}

#[test]
fn verifying_compares_all_that_a_replay_stores() {
    let mut session = play("ford", 60, |_| {});
    session.apply(Command::Concede).unwrap();
    let (replay, last) = (session.replay(), session.turns.len() - 1);
    type Edit = fn(&mut crate::rules::Snapshot);
    let edits: [(usize, Edit); 4] = [
        (last, |it| it.state.outcome.as_mut().unwrap().winner = None),
        (1, |it| it.units[0].health = 1),
        (2, |it| it.rolls += 1),
        (0, |it| _ = it.memories[1].changes.edges.insert(Face::new(3, 3).borders()[0], None)),
    ];
    for (turn, edit) in edits {
        let mut edited = replay.clone();
        edit(&mut edited.turns[turn].after);
        let reopened = Replay::from_text(&edited.to_text()).unwrap();
        assert_eq!(reopened.verify().mismatch, Some((turn, Mismatch::Position)));
    }
}

#[test]
fn orders_go_on_from_a_save_as_they_stood_and_their_replay_verifies() {
    let band = "Guard 0,20 + orders: Patrol([(0, 17), (0, 22), (0, 20)]), name: \"Voss\"; \
        Guard 1,22 + orders: Guard(\"Voss\"); Guard 1,29 + orders: Post; Scout 1,9 + orders: Post; \
        Guard 0,25 + orders: Flee([(0, 29)])";
    let map = scenario(&[".."; 30], "turn_limit: 4", &["Guard 0,0 | Survive", band]);
    let normal = Player::Computer(crate::ai::Difficulty::Normal);
    let mut session = Session::new(map, vec![Player::Human, normal], 1);
    let opening = session.battle().snapshot().orders;
    session.apply(Command::Order(UnitId(0), Order::Move(vec![Face::new(0, 1)]))).unwrap();
    while session.battle().state().outcome.is_none() {
        let next = |it: &Session| it.thinker().map_or(Command::EndTurn, |it| it.decide());
        let (opened, command) = (Session::from_text(&session.to_text()).unwrap(), next(&session));
        assert_eq!(opened.battle().snapshot(), session.battle().snapshot());
        assert_eq!(next(&opened), command);
        session.apply(command).unwrap();
    }
    assert_eq!((opening.len(), session.battle().snapshot().orders.len()), (5, 4));
    assert_eq!(Replay::from_text(&session.replay().to_text()).unwrap().verify().mismatch, None);
}
