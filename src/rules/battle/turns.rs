//! Turns, scoring, and the ways that a battle ends.

use super::vision::ViewerId;
use super::{Battle, Truth, systems};
use crate::board::VertexKind;
use crate::grid::Vertex;
use crate::model::{Objective, SideId};
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::objectives::{ObjectiveProgress, yard_points};
use crate::rules::state::{Ending, Outcome};

/// The one side whose measure is greater than every other's.
pub(super) fn sole_best<T: Ord>(sides: &[SideId], measure: impl Fn(SideId) -> T) -> Option<SideId> {
    let best = sides.iter().copied().max_by_key(|&side| measure(side))?;
    sides.iter().all(|&side| side == best || measure(side) < measure(best)).then_some(best)
}

impl Battle {
    fn objective(&self, side: SideId) -> &Objective {
        &self.scenario.config.side(side).objective
    }

    fn progress(&self, side: SideId) -> ObjectiveProgress {
        ObjectiveProgress::of(&self.scenario.config, &self.state, side, self.roster.all())
    }

    fn standing(&self) -> Vec<SideId> {
        self.state.standing().collect()
    }

    /// The first standing side of each team.
    pub(super) fn standing_teams(&self) -> Vec<SideId> {
        self.scenario.config.one_of_each_team(self.state.standing())
    }

    /// Gives the active side's units their turn.
    pub(super) fn refresh_units(&mut self) {
        let (roster, side) = (&mut self.roster, self.state.active);
        systems::tick_cooldowns(roster, side);
        systems::tick_statuses(roster, side);
        systems::refresh(roster, side, &self.scenario.config, &self.board);
        self.advance_patrols();
    }

    pub(super) fn end_turn(&mut self) {
        let side = self.state.active;
        systems::exhaust(&mut self.roster, side);
        self.contest_beacons();
        self.score(side);
        let standing = self.standing();
        let (next, round) = match standing.iter().find(|&&other| other > side) {
            Some(&next) => (next, self.state.round),
            None => {
                self.judge_waiting();
                match self.judge_round() {
                    Some(outcome) => return self.finish(outcome),
                    None => (standing[0], self.state.round + 1),
                }
            }
        };
        (self.state.active, self.state.round) = (next, round);
        self.announce(Event::TurnBegan { side: next, round });
        self.land_announced(next);
        self.end_fleeting(next);
        self.bring_reinforcements();
        self.refresh_units();
        self.inform_all();
    }

    fn is_beacon(&self, vertex: Vertex) -> bool {
        self.board.vertex(vertex).is_some_and(VertexKind::is_contested)
    }

    /// A beacon goes to the team that holds most of its three faces. Its fire tells everyone.
    fn contest_beacons(&mut self) {
        let corners = self.roster.all().into_iter().flat_map(|unit| unit.at.corners());
        let beacons: Vec<Vertex> = corners.filter(|&corner| self.is_beacon(corner)).collect();
        for beacon in beacons {
            let holders = beacon.touches().map(|face| self.roster.at(face).map(|unit| unit.side));
            let config = &self.scenario.config;
            let of_team = |team: SideId| {
                holders.into_iter().flatten().filter(move |&side| config.are_allies(side, team))
            };
            let team = sole_best(&self.standing_teams(), |team| of_team(team).count());
            if let Some(side) = team.and_then(|team| of_team(team).min())
                && !Truth(self).is_held_for(beacon, side)
            {
                self.owners.insert(beacon, side);
                self.announce(Event::Claimed(beacon, side));
            }
        }
    }

    /// What a side holds scores for its team, if any side of the team scores by such things.
    fn score(&mut self, side: SideId) {
        let config = &self.scenario.config;
        let specs = || config.team_of(side).map(|ally| self.objective(ally).spec());
        let mut points = 0;
        if specs().any(|spec| spec.scores_beacons) {
            let owned =
                self.owners.iter().filter(|&(&at, &owner)| owner == side && self.is_beacon(at));
            points += owned.count();
        }
        if specs().any(|spec| spec.scores_yards) {
            points += yard_points(&Truth(self), &[], side, &self.roster.all());
        }
        self.award(side, points);
    }

    pub(super) fn award(&mut self, side: SideId, points: usize) {
        let room = u16::MAX - self.state.points[side.index()];
        let points = points.min(usize::from(room)) as u16;
        if points > 0 {
            self.state.score(&self.scenario.config, side, points);
            self.announce(Event::Scored(side, points));
        }
    }

    /// Points and the turn limit are judged only when every side has had as many turns.
    fn judge_round(&self) -> Option<Outcome> {
        let points = |side: SideId| self.state.points[side.index()];
        let config = &self.scenario.config;
        let having = |test: &dyn Fn(SideId) -> bool| {
            config.one_of_each_team(self.state.standing().filter(|&side| test(side)))
        };
        let finished = having(&|side| self.progress(side).has_scored_enough());
        if let Some(side) = sole_best(&finished, points) {
            let by_yards = self.objective(side).spec().scores_yards;
            let ending = if by_yards { Ending::Yards } else { Ending::Beacons };
            return Some(Outcome { winner: Some(side), ending });
        }
        if self.state.round < self.scenario.config.turn_limit {
            return None;
        }
        let survivors = having(&|side| self.objective(side).spec().wins_by_lasting);
        let ending = if survivors.is_empty() { Ending::TurnLimit } else { Ending::Survived };
        // A team that had somewhere to be, and is not there, has failed.
        let has_no_goal =
            |side| config.team_of(side).all(|it| self.objective(it).goal().is_empty());
        let ranks = [survivors, having(&has_no_goal), self.standing_teams()];
        let contenders = ranks.into_iter().find(|sides| !sides.is_empty()).unwrap_or_default();
        let health = |side: SideId| {
            let units = config.team_of(side).flat_map(|ally| self.roster.of_side(ally));
            units.map(|it| u32::from(it.health)).sum::<u32>()
        };
        Some(Outcome {
            winner: sole_best(&contenders, |side| (points(side), health(side))),
            ending,
        })
    }

    /// What a side gives up or fails in, its allies lose with it.
    pub(super) fn retire_team(&mut self, side: SideId) {
        for ally in self.standing() {
            if self.scenario.config.are_allies(ally, side) {
                self.retire(ally);
            }
        }
    }

    /// Takes a side, its units and its holdings off the board.
    pub(super) fn retire(&mut self, side: SideId) {
        for unit in self.roster.of_side(side) {
            self.roster.despawn(unit.id);
            self.call_off(unit.id);
            self.vision.remove(ViewerId::Unit(unit.id));
        }
        for (&vertex, _) in self.owners.iter().filter(|&(_, &owner)| owner == side) {
            self.vision.remove(ViewerId::Tower(vertex));
        }
        self.end_fleeting(side);
        self.owners.retain(|_, owner| *owner != side);
        self.state.is_out[side.index()] = true;
        self.announce(Event::SideOut(side));
        self.inform_all();
    }

    /// Looks for beaten sides and for a winner, after any command.
    pub(super) fn settle(&mut self) {
        if self.state.outcome.is_some() {
            return;
        }
        let mut arrived = None;
        for side in self.standing() {
            let progress = self.progress(side);
            let is_gone = self.roster.of_side(side).is_empty() && !self.awaits_reinforcements(side);
            if progress.has_arrived() {
                arrived = arrived.or(Some(side));
            } else if progress.has_failed() {
                self.retire_team(side);
            } else if is_gone && !self.state.is_out[side.index()] {
                self.retire(side);
            }
        }
        let standing = self.standing();
        if arrived.is_some() {
            self.finish(Outcome { winner: arrived, ending: Ending::Arrived });
        } else if self.standing_teams().len() < 2 {
            self.finish(Outcome {
                winner: standing.first().copied(),
                ending: Ending::LastStanding,
            });
        } else if !standing.contains(&self.state.active) {
            self.end_turn();
            // An announced blow may have landed as the next turn began.
            self.settle();
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        self.inform_all();
        self.state.outcome = Some(outcome);
        self.announce(Event::Ended(outcome));
    }
}
