//! Turns, scoring, and the ways that a battle ends.

use super::vision::ViewerId;
use super::{Battle, Truth, systems};
use crate::board::VertexKind;
use crate::grid::Vertex;
use crate::model::{Objective, SideId, Trait};
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::objectives::{ObjectiveProgress, yard_points};
use crate::rules::state::{Ending, Outcome};
use crate::rules::unit::{Unit, UnitId};

/// The one side whose measure is greater than every other's.
pub(super) fn sole_best<T: Ord>(sides: &[SideId], measure: impl Fn(SideId) -> T) -> Option<SideId> {
    let best = sides.iter().copied().max_by_key(|&side| measure(side))?;
    sides.iter().all(|&side| side == best || measure(side) < measure(best)).then_some(best)
}

impl Battle {
    fn objective(&self, side: SideId) -> &Objective {
        &self.config.side(side).objective
    }

    /// It is asked after every command, so it counts only the units by which a side can win or fail.
    fn progress(&self, side: SideId) -> ObjectiveProgress {
        let deciding = self.roster.vips_and_at(self.objective(side).goal());
        ObjectiveProgress::of(&self.config, &self.state, side, deciding)
    }

    fn standing(&self) -> Vec<SideId> {
        self.state.standing().collect()
    }

    /// The first standing side of each team.
    pub(super) fn standing_teams(&self) -> Vec<SideId> {
        self.config.one_of_each_team(self.state.standing())
    }

    /// Gives the active side's units their turn.
    pub(super) fn refresh_units(&mut self) {
        let (roster, side) = (&mut self.roster, self.state.active);
        systems::tick_cooldowns(roster, side);
        systems::tick_statuses(roster, side);
        systems::refresh(roster, side, &self.config, &self.board);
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
        self.give_rest(next);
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
            let holders = beacon.touches().map(|face| self.roster.at(face));
            let config = &self.config;
            let of_team = |team: SideId| {
                holders.into_iter().flatten().filter(move |it| config.are_allies(it.side, team))
            };
            let snuffs = |unit: Unit| config.class(unit.class).has(Trait::Snuffer);
            let claim = |team| (of_team(team).any(snuffs), of_team(team).count());
            let team = sole_best(&self.standing_teams(), claim);
            if let Some(side) = team.and_then(|team| of_team(team).map(|it| it.side).min())
                && !Truth(self).is_held_for(beacon, side)
            {
                self.owners.insert(beacon, side);
                self.announce(Event::Claimed(beacon, side));
            }
        }
    }

    /// What a side holds scores for its team, if any side of the team scores by such things.
    fn score(&mut self, side: SideId) {
        let config = &self.config;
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
            self.state.score(&self.config, side, points);
            self.announce(Event::Scored(side, points));
        }
    }

    /// Points and the turn limit are judged only when every side has had as many turns.
    fn judge_round(&self) -> Option<Outcome> {
        let points = |side: SideId| self.state.points[side.index()];
        let config = &self.config;
        let having = |test: &dyn Fn(SideId) -> bool| {
            config.one_of_each_team(self.state.standing().filter(|&side| test(side)))
        };
        let finished = having(&|side| self.progress(side).has_scored_enough());
        if let Some(side) = sole_best(&finished, points) {
            let by_yards = self.objective(side).spec().scores_yards;
            let ending = if by_yards { Ending::Yards } else { Ending::Beacons };
            return Some(Outcome { winner: Some(side), ending });
        }
        if self.state.round < self.config.turn_limit {
            return None;
        }
        let survivors = having(&|side| self.objective(side).spec().wins_by_lasting);
        let ending = if survivors.is_empty() { Ending::TurnLimit } else { Ending::Survived };
        // A team that had somewhere to be or somebody to defeat has failed.
        let has_no_goal = |side| {
            let mut specs = config.team_of(side).map(|it| self.objective(it).spec());
            specs.all(|spec| spec.goal.is_empty() && spec.quarry.is_none())
        };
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
            if self.config.are_allies(ally, side) {
                self.retire(ally);
            }
        }
    }

    /// Takes a side, its units and its holdings off the board.
    pub(super) fn retire(&mut self, side: SideId) {
        for unit in self.roster.of_side(side) {
            self.note_fall(unit);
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

    /// Fires triggers, and looks for beaten sides and for a winner, after any command.
    pub(super) fn settle(&mut self) {
        if self.state.outcome.is_none() {
            self.fire_triggers();
        }
        if self.state.outcome.is_some() {
            return;
        }
        let (before, mut won) = (self.standing(), None);
        for &side in &before {
            let progress = self.progress(side);
            let ward = self.objective(side).spec().ward.and_then(|it| self.config.unit_named(it));
            let has_lost_ward = ward.is_some_and(|id| self.story.fallen.contains(&UnitId(id)));
            if self.state.is_out[side.index()] {
                // It went with an ally.
            } else if progress.has_arrived() {
                won = won.or(Some((side, Ending::Arrived)));
            } else if self.has_defeated_quarry(side) {
                won = won.or(Some((side, Ending::Defeated)));
            } else if progress.has_failed() || has_lost_ward {
                self.retire_team(side);
            } else if !self.is_in_the_field(side) && !self.lies_in_wait(side) {
                self.retire(side);
            }
        }
        let standing = self.standing();
        if let Some((side, ending)) = won {
            self.finish(Outcome { winner: Some(side), ending });
        } else if standing != before {
            // Those who left with their side may be somebody's quarry, or set off a trigger.
            self.settle();
        } else if self.standing_teams().len() < 2 {
            self.finish(Outcome {
                winner: standing.first().copied(),
                ending: Ending::LastStanding,
            });
        } else if let Some(side) = self.master_of_the_field() {
            self.finish(Outcome { winner: Some(side), ending: Ending::LastStanding });
        } else if !standing.contains(&self.state.active) {
            self.end_turn();
            // An announced blow may have landed as the next turn began.
            self.settle();
        }
    }

    /// Whether a side has units, or is sure to get some.
    fn is_in_the_field(&self, side: SideId) -> bool {
        self.roster.has_side(side) || self.awaits_reinforcements(side) || self.awaits_trigger(side)
    }

    /// A team that has beaten every enemy that came need not go looking for an ambush.
    fn master_of_the_field(&self) -> Option<SideId> {
        let is_present = |&side: &SideId| !self.lies_in_wait(side) || self.is_in_the_field(side);
        let [side] = self.config.one_of_each_team(self.state.standing().filter(is_present))[..]
        else {
            return None;
        };
        self.config.enemies_of(side).any(|enemy| self.state.is_out[enemy.index()]).then_some(side)
    }

    /// Whether the unit that a side must defeat has fallen, or come over to its team.
    fn has_defeated_quarry(&self, side: SideId) -> bool {
        let quarry = self.objective(side).spec().quarry.and_then(|it| self.config.unit_named(it));
        quarry.map(UnitId).is_some_and(|id| {
            let has_come_over =
                self.roster.get(id).is_some_and(|it| self.config.are_allies(it.side, side));
            has_come_over || self.story.fallen.contains(&id)
        })
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.inform_all();
        self.state.outcome = Some(outcome);
        self.announce(Event::Ended(outcome));
    }
}
