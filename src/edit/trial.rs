//! Games that the computer plays against itself on a map, a slice at a time.

use std::sync::Arc;

use crate::ai::{Difficulty, SLICE, Thinker};
use crate::grid::{Dense, Face};
use crate::model::Scenario;
use crate::rules::{Event, Field, View};
use crate::session::{Player, Referee, Session};

/// They are the games that `sim` plays when it is asked for as many.
pub struct Trial {
    pub scenario: Arc<Scenario>,
    pub wanted: u32,
    pub played: u32,
    /// By side. A team's win counts for each of its sides.
    pub wins: Vec<u32>,
    pub draws: u32,
    /// The sum of the games' lengths.
    pub rounds: u32,
    /// The damage suffered on each face, and the most on any.
    pub damage: Dense<Face, u32>,
    pub most_damage: u32,
    game: Option<Game>,
}

struct Game {
    session: Session,
    referee: Referee,
    thinker: Option<Thinker>,
    /// A spectator's, kept event by event, to know where each blow found its victim.
    view: View,
    hurts: Vec<(Face, u8)>,
}

impl Game {
    fn new(scenario: &Arc<Scenario>, seed: u64) -> Self {
        let players = vec![Player::Computer(Difficulty::Normal); scenario.config.sides.len()];
        let session = Session::new(scenario.clone(), players, seed).with_spectator();
        let view = session.battle().view_for(None).expect("it has a spectator").clone();
        Self { session, referee: Referee::default(), thinker: None, view, hurts: Vec::new() }
    }

    /// Returns whether it is over.
    fn step(&mut self) -> Result<bool, String> {
        let Some(mut thinker) = self.thinker.take().or_else(|| self.session.thinker()) else {
            return Ok(true);
        };
        let Some(command) = thinker.think(SLICE) else {
            self.thinker = Some(thinker);
            return Ok(false);
        };
        for event in self.referee.apply(&mut self.session, &command)?.events(None) {
            if let Event::Hurt { unit, amount, .. } = *event {
                self.hurts.extend(self.view.unit(unit).map(|unit| (unit.at, amount)));
            }
            self.view.apply(event);
        }
        Ok(false)
    }
}

impl Trial {
    pub fn new(scenario: Scenario, wanted: u32) -> Self {
        let (wins, damage) =
            (vec![0; scenario.config.sides.len()], Dense::new(scenario.board.extent(), 0));
        let (played, draws, rounds, most_damage, game) = Default::default();
        let scenario = Arc::new(scenario);
        Self { scenario, wanted, played, wins, draws, rounds, damage, most_damage, game }
    }

    pub fn is_running(&self) -> bool {
        self.played < self.wanted
    }

    /// The games that are over still count.
    pub fn stop(&mut self) {
        (self.wanted, self.game) = (self.played, None);
    }

    /// Does a little of the work. A game that goes wrong stops the trial.
    pub fn step(&mut self) -> Result<(), String> {
        let seed = u64::from(self.played) + 1;
        let mut game = self.game.take().unwrap_or_else(|| Game::new(&self.scenario, seed));
        if game.step().inspect_err(|_| self.stop())? {
            self.count(&game);
        } else {
            self.game = Some(game);
        }
        Ok(())
    }

    fn count(&mut self, game: &Game) {
        let battle = game.session.battle();
        self.played += 1;
        self.rounds += u32::from(battle.state().round);
        self.draws += u32::from(battle.state().outcome.is_some_and(|it| it.winner.is_none()));
        for side in self.scenario.config.side_ids() {
            self.wins[side.index()] += u32::from(battle.is_won_by(side));
        }
        for &(face, amount) in &game.hurts {
            let sum = self.damage.get(face) + u32::from(amount);
            self.damage.set(face, sum);
            self.most_damage = self.most_damage.max(sum);
        }
    }
}
