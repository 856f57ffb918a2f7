//! Works and announced blows in saves and replays.

use std::collections::BTreeSet;

use super::*;
use crate::rules::testing::cast;

#[test]
fn fleeting_works_and_announced_blows_are_saved_opened_and_replayed() {
    let sides = [
        "Rammer 1,1; Fighter 2,1; Wizard 3,1; Warder 4,1; Bomber 5,1",
        "Lobber 1,5; Fighter 2,4; Bowman 3,5; Smasher 4,4; Leaper 5,5",
    ];
    let more = format!(
        "{} turn_limit: 6, edges: [(at: (2, 1, N), kind: Rubble), (at: (3, 3, N), kind: GateNorth)]",
        cast()
    );
    let (mut announced, mut with_fleeting) = (BTreeSet::new(), 0);
    for seed in 0..2 {
        let scenario = scenario(&["......."; 7], &more, &sides);
        let mut session = Session::new(scenario, vec![Player::Human; 2], seed);
        let mut monkey = Monkey::new(seed);
        while session.battle().state().outcome.is_none() {
            let battle = session.battle();
            let command = monkey.command(battle.view(battle.state().active));
            if command == Command::EndTurn {
                let (opened, snapshot) =
                    (Session::from_text(&session.to_text()).unwrap(), battle.snapshot());
                assert_eq!(opened.battle().snapshot(), snapshot);
                assert!(opened.battle().view(BLUE) == battle.view(BLUE));
                announced.extend(snapshot.announced.iter().map(|it| it.ability));
                with_fleeting += usize::from(!snapshot.fleeting.is_empty());
            }
            session.apply(command).unwrap();
        }
        let replay = Replay::from_text(&session.replay().to_text()).unwrap();
        assert_eq!(replay.verify().mismatch, None);
    }
    assert!(announced.len() == 2 && with_fleeting > 3, "{announced:?}, {with_fleeting}");
}
