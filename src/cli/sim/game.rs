//! Plays one game to its end.

use super::tally::Tally;
use crate::rules::Command;
use crate::session::{Referee, Session};

/// `choose` gives each command, and `None` once the battle is over.
pub fn play_out(
    session: &mut Session,
    mut choose: impl FnMut(&Session) -> Option<Command>,
) -> Result<Tally, String> {
    let scenario = session.battle().scenario().clone();
    let mut tally = Tally::new(&scenario.config);
    let (mut referee, mut first_blow) = (Referee::default(), None);
    while let Some(command) = choose(session) {
        let report = referee.apply(session, &command)?;
        tally.count_command(&scenario, &command, &report.blows);
        tally.works += u64::from(report.works);
        if report.blows.iter().any(|blow| !blow.is_friendly) {
            // An announced blow lands after the turn has passed on.
            first_blow.get_or_insert(session.battle().state().round);
        }
    }
    tally.count_game(session.battle());
    tally.first_blows = first_blow.unwrap_or(session.battle().state().round).into();
    Ok(tally)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Face;
    use crate::model::{AbilityKind, ClassId};
    use crate::rules::testing::scenario;
    use crate::rules::{Order, Target, UnitId};
    use crate::session::Player;

    fn duel(classes: &str, sides: [&str; 2]) -> Session {
        Session::new(scenario(&["."; 4], classes, &sides), vec![Player::Human; 2], 1)
            .with_spectator()
    }

    #[test]
    fn an_illegal_command_is_an_error() {
        let mut session = duel("", ["Guard 0,0", "Guard 0,3"]);
        let lunge = Command::Order(UnitId(0), Order::Attack(UnitId(1)));
        let fault = play_out(&mut session, |_| Some(lunge.clone())).err().unwrap();
        assert!(fault.contains("round 1") && fault.contains("Out of reach"), "{fault}");
    }

    #[test]
    fn a_kill_from_overwatch_goes_to_the_watcher() {
        let classes =
            "classes: [(name: Archer, accuracy: 200, damage: 99), (name: Guard, health: 5)]";
        let mut session = duel(classes, ["Archer 0,0", "Guard 0,3"]);
        let mut script = vec![
            Command::Order(UnitId(1), Order::Move(vec![Face::new(0, 2)])),
            Command::EndTurn,
            Command::Order(UnitId(0), Order::Use(AbilityKind::Overwatch, Target::Nothing)),
        ];
        let tally = play_out(&mut session, |_| script.pop()).unwrap();
        let [guard, archer] = [0, 1].map(|id| &tally.classes[&ClassId(id)]);
        assert_eq!((archer.damage, archer.kills, guard.damage, guard.losses), (5, 1, 0, 1));
        assert_eq!(tally.wins, [1, 0]);
    }
}
