//! The public state of a battle: whose turn, the score, and how it ended.

use strum::{IntoStaticStr, VariantArray};

use crate::model::{BattleConfig, Kind, Objective, SideId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleState {
    /// From 1. A round is one turn for each side.
    pub round: u16,
    pub active: SideId,
    /// Points, by side. Allies have one score, and each of them holds all of it.
    pub points: Vec<u16>,
    /// Whether each side has left the battle.
    pub is_out: Vec<bool>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw. Its allies win with it: ask `is_won_by`.
    pub winner: Option<SideId>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Ending {
    LastStanding,
    Beacons,
    Arrived,
    Survived,
    TurnLimit,
    Yards,
    /// The winner's quarry fell.
    Defeated,
    /// A trigger named the winner.
    Story,
}

impl Kind for Ending {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl Outcome {
    /// Whether a side won, by itself or through its team.
    pub fn is_won_by(self, config: &BattleConfig, side: SideId) -> bool {
        self.winner.is_some_and(|winner| config.are_allies(winner, side))
    }
}

impl BattleState {
    pub(super) fn opening(sides: usize) -> Self {
        Self {
            round: 1,
            active: SideId(0),
            points: vec![0; sides],
            is_out: vec![false; sides],
            outcome: None,
        }
    }

    /// Whether a bloodless round scores: every side that is left is out to rout the others.
    pub fn judges_waiting(&self, config: &BattleConfig) -> bool {
        config.edition.punishes_waiting()
            && self.standing().all(|side| config.side(side).objective == Objective::Rout)
    }

    pub(super) fn score(&mut self, config: &BattleConfig, side: SideId, points: u16) {
        for ally in config.team_of(side) {
            self.points[ally.index()] = self.points[ally.index()].saturating_add(points);
        }
    }

    /// Whether a side and all its allies have left the battle.
    pub fn is_team_out(&self, config: &BattleConfig, side: SideId) -> bool {
        config.team_of(side).all(|ally| self.is_out[ally.index()])
    }

    /// The sides still in the battle, in order of play.
    pub fn standing(&self) -> impl Iterator<Item = SideId> + '_ {
        (0..).map(SideId).zip(&self.is_out).filter(|&(_, &is_out)| !is_out).map(|(side, _)| side)
    }
}
