//! A battle as a map file describes it.

use std::sync::Arc;

use super::challenge::Challenge;
use super::class::{Class, ClassId};
use super::edition::Edition;
use super::objective::Objective;
use super::prompt::Prompt;
use crate::board::Board;
use crate::grid::Face;

/// A side's place in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SideId(pub u8);

impl SideId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub objective: Objective,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub side: SideId,
    pub class: ClassId,
    pub at: Face,
    pub is_vip: bool,
}

/// What every side is told about a battle before it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleConfig {
    pub edition: Edition,
    pub name: String,
    pub briefing: String,
    /// The number of rounds after which the battle is judged.
    pub turn_limit: u16,
    pub sides: Vec<Side>,
    pub classes: Vec<Class>,
    /// The classes' sight already allows for it.
    pub is_night: bool,
    /// These two are for the first side.
    pub challenge: Option<Challenge>,
    pub prompts: Vec<Prompt>,
}

impl BattleConfig {
    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[usize::from(id.0)]
    }

    pub fn side(&self, id: SideId) -> &Side {
        &self.sides[id.index()]
    }

    /// A side's objective as an order, with whatever else would really win.
    pub fn order_for(&self, side: SideId) -> String {
        let objective = &self.side(side).objective;
        if *objective != Objective::Rout {
            return objective.order();
        }
        let rivals =
            || self.side_ids().filter(|&it| it != side).map(|it| self.side(it).objective.spec());
        let or_else = if rivals().any(|it| it.wins_by_lasting) {
            " before time runs out"
        } else if rivals().all(|it| !it.goal.is_empty()) {
            ", or stop them until the end"
        } else if rivals().any(|it| it.points.is_some()) {
            " before they score"
        } else {
            ", or be ahead at the end"
        };
        objective.order() + or_else
    }

    /// Whether anyone scores by yards.
    pub fn has_yards(&self) -> bool {
        self.sides.iter().any(|side| side.objective.spec().scores_yards)
    }

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len() as u8).map(SideId)
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub config: Arc<BattleConfig>,
    pub board: Arc<Board>,
    pub placements: Vec<Placement>,
    /// Each with the round in which it comes.
    pub reinforcements: Vec<(u16, Placement)>,
    /// The files it was read from. Saves and replays carry them, to outlive changes to either.
    pub map_text: String,
    pub classes_text: String,
}

impl Scenario {
    /// Units are numbered through the placements, and then through the reinforcements.
    pub fn unit(&self, number: u16) -> Option<Placement> {
        let number = usize::from(number);
        let later = || Some(self.reinforcements.get(number - self.placements.len())?.1);
        self.placements.get(number).copied().or_else(later)
    }

    /// The same battle under another edition of the rules.
    pub fn under(&self, edition: Edition) -> Self {
        let config = Arc::new(BattleConfig { edition, ..BattleConfig::clone(&self.config) });
        Self { config, ..self.clone() }
    }

    /// Whether there is anyone to fight. A map with no sides still answers queries.
    pub fn is_playable(&self) -> bool {
        self.config.sides.len() >= 2
    }
}
