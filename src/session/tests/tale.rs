use crate::board::EdgeKind;
use crate::grid::Face;
use crate::model::{AbilityKind, COMPANY};
use crate::rules::{Command, Order, Target, UnitId};
use crate::session::{Merit, Player, Replay, Session, Tale};

/// A mission's kept win.
fn won(mission: usize) -> Session {
    let path = format!("{}/tests/wins/mission-{mission}.ron", env!("CARGO_MANIFEST_DIR"));
    let replay = Replay::from_text(&std::fs::read_to_string(path).unwrap()).unwrap();
    let players = Player::usual(replay.players.len());
    let mut session = Session::new(replay.scenario, players, replay.seed);
    for command in replay.turns.into_iter().flat_map(|turn| turn.commands) {
        session.apply(command).unwrap();
    }
    session
}

#[test]
fn the_tale_of_a_battle_agrees_with_its_tallies() {
    let session = won(3);
    let (tale, scenario) = (Tale::of(&session, COMPANY), session.battle().scenario());
    for id in (0..).take_while(|&id| scenario.unit(id).is_some()).map(UnitId) {
        let deeds = session.stats().deeds(id);
        assert_eq!(tale.falls.iter().any(|it| it.unit.id == id), deeds.has_fallen, "{id:?}");
        let kills = tale.falls.iter().filter(|it| it.by.is_some_and(|by| by.id == id)).count();
        assert_eq!(kills, usize::from(deeds.kills), "{id:?}");
    }
    let round = usize::from(tale.turning_point(true).unwrap());
    let gain = |[dealt, taken]: [u32; 2]| i64::from(dealt) - i64::from(taken);
    assert!(tale.rounds.iter().all(|&it| gain(it) <= gain(tale.rounds[round - 1])));
    assert_eq!(tale.rounds.len(), usize::from(session.battle().state().round));
}

#[test]
fn a_wall_that_is_breached_and_crossed_is_credited_to_its_breaker() {
    let wall = "edges: [(at: (0,0,N), kind: Wall)]";
    let battle =
        crate::rules::testing::battle(&["."; 9], wall, &["Sapper 0,1; Guard 0,2", "Guard 0,8"]);
    let mut session = Session::new(battle.scenario().clone(), Player::usual(2), 1);
    let edge = Face::new(0, 0).borders()[0];
    let breach = Order::Use(AbilityKind::Breach, Target::Edge(edge));
    session.apply(Command::Order(UnitId(0), breach)).unwrap();
    assert!(Tale::of(&session, COMPANY).works.is_empty(), "nobody has used the gap");
    let path = vec![Face::new(0, 0)];
    session.apply(Command::EndTurn).unwrap();
    session.apply(Command::EndTurn).unwrap();
    session.apply(Command::Order(UnitId(0), Order::Move(path))).unwrap();
    let [work] = Tale::of(&session, COMPANY).works[..] else { panic!("one work") };
    assert_eq!(work.merit, Merit::Breached(EdgeKind::Wall));
    assert_eq!((work.by.map(|it| it.id), work.count), (Some(UnitId(0)), 1));
}

#[test]
fn until_the_battle_is_over_the_tale_holds_nothing_from_the_fog() {
    let sides = ["Guard 0,0", "Brute 19,0", "Guard 18,0"];
    let battle = crate::rules::testing::battle(&[&".".repeat(20)], "", &sides);
    let mut session = Session::new(battle.scenario().clone(), Player::usual(3), 1);
    let attack = Command::Order(UnitId(2), Order::Attack(UnitId(1)));
    for command in [Command::EndTurn, Command::EndTurn, attack, Command::EndTurn] {
        session.apply(command).unwrap();
    }
    let damage = |side| {
        Tale::of(&session, crate::model::SideId(side)).rounds.as_flattened().iter().sum::<u32>()
    };
    assert_eq!((damage(0), damage(1)), (0, 4));
}
