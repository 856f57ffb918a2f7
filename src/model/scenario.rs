//! A battle as a map file describes it.

use std::sync::Arc;

use super::challenge::Challenge;
use super::class::{Class, ClassId};
use super::edition::Edition;
use super::landscape::Landscape;
use super::name::is_same_name;
use super::objective::Objective;
use super::orders::Orders;
use super::outfit::Outfit;
use super::prompt::Prompt;
use super::prop::Props;
use super::side_id::SideId;
use super::trigger::{Trigger, TriggerAction};
use crate::board::Board;
use crate::grid::{Face, Part};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub objective: Objective,
    /// Sides with the same number are allies. With none, a side stands alone.
    pub team: Option<u8>,
}

impl Side {
    pub fn shares_team_with(&self, other: &Self) -> bool {
        self.team.is_some() && self.team == other.team
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub side: SideId,
    pub class: ClassId,
    pub at: Face,
    pub is_vip: bool,
    /// The health that it lacks at first.
    pub wounds: u8,
}

impl Placement {
    pub fn new(side: SideId, class: ClassId, at: Face) -> Self {
        Self { side, class, at, is_vip: false, wounds: 0 }
    }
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
    /// The units that have names of their own, in the order of their numbers.
    pub names: Vec<(u16, String)>,
    /// The classes' sight already allows for it.
    pub is_night: bool,
    pub landscape: Landscape,
    pub props: Arc<Props>,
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

    /// The one test of friend or foe. A side is its own ally.
    pub fn are_allies(&self, a: SideId, b: SideId) -> bool {
        let sides = || self.sides.get(a.index()).zip(self.sides.get(b.index()));
        a == b || sides().is_some_and(|(a, b)| a.shares_team_with(b))
    }

    /// A side and its allies, in order of play.
    pub fn team_of(&self, side: SideId) -> impl Iterator<Item = SideId> + '_ {
        self.side_ids().filter(move |&other| self.are_allies(side, other))
    }

    pub fn enemies_of(&self, side: SideId) -> impl Iterator<Item = SideId> + '_ {
        self.side_ids().filter(move |&other| !self.are_allies(side, other))
    }

    /// The first of some sides from each team.
    pub fn one_of_each_team(&self, sides: impl IntoIterator<Item = SideId>) -> Vec<SideId> {
        let mut firsts: Vec<SideId> = Vec::new();
        for side in sides {
            if firsts.iter().all(|&first| !self.are_allies(first, side)) {
                firsts.push(side);
            }
        }
        firsts
    }

    /// Every side, with allies next to each other.
    pub fn sides_by_team(&self) -> Vec<SideId> {
        let firsts = self.one_of_each_team(self.side_ids());
        firsts.into_iter().flat_map(|first| self.team_of(first)).collect()
    }

    pub fn has_allies(&self, side: SideId) -> bool {
        self.team_of(side).count() > 1
    }

    /// As in "Blue and Gold against Red", if any side has an ally.
    pub fn teams_in_words(&self) -> Option<String> {
        let firsts = self.one_of_each_team(self.side_ids());
        let names = Vec::from_iter(firsts.iter().map(|&side| self.team_name(side)));
        (names.len() < self.sides.len()).then(|| names.join(" against "))
    }

    /// The names of a side and its allies, as in "Blue and Gold".
    pub fn team_name(&self, side: SideId) -> String {
        let names: Vec<&str> = self.team_of(side).map(|it| self.side(it).name.as_str()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    /// The name of the unit with this number, if it has one.
    pub fn name_of(&self, unit: u16) -> Option<&str> {
        let index = self.names.binary_search_by_key(&unit, |it| it.0).ok()?;
        Some(&self.names[index].1)
    }

    /// The number of the unit with this name.
    pub fn unit_named(&self, name: &str) -> Option<u16> {
        self.names.iter().find(|it| is_same_name(&it.1, name)).map(|it| it.0)
    }

    /// What the unit with this number looks like.
    pub fn outfit_of(&self, unit: u16, class: ClassId) -> Outfit {
        let outfit = self.class(class).outfit();
        self.name_of(unit).map_or_else(|| outfit.of_number(unit), |name| outfit.of_person(name))
    }

    /// A unit's own name, or else its class's.
    pub fn short_name(&self, unit: u16, class: ClassId) -> &str {
        self.name_of(unit).unwrap_or(&self.class(class).name)
    }

    /// A side's objective as an order, with whatever else would really win.
    pub fn order_for(&self, side: SideId) -> String {
        let objective = &self.side(side).objective;
        if *objective != Objective::Rout {
            return objective.order();
        }
        let rivals = || self.enemies_of(side).map(|it| self.side(it).objective.spec());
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
    /// By unit number, for those that are not just to fight. Enemies must not know them, so they
    /// are no part of the `config`.
    pub orders: Vec<(u16, Orders)>,
    /// Each with the round in which it comes.
    pub reinforcements: Vec<(u16, Placement)>,
    /// These two are no part of the `config`, since no side may know of them.
    pub triggers: Vec<Trigger>,
    /// The units that triggers bring on.
    pub brought: Vec<Placement>,
    /// The files it was read from. Saves and replays carry them, to outlive changes to either.
    pub map_text: String,
    pub classes_text: String,
}

impl Scenario {
    /// Units are numbered through the placements, the reinforcements, and then those brought.
    pub fn unit(&self, number: u16) -> Option<Placement> {
        let Some(later) = usize::from(number).checked_sub(self.placements.len()) else {
            return Some(self.placements[usize::from(number)]);
        };
        match later.checked_sub(self.reinforcements.len()) {
            None => Some(self.reinforcements[later].1),
            Some(index) => self.brought.get(index).copied(),
        }
    }

    /// Whether it counts on its own sides and units, so that it cannot be made over for others.
    pub fn tells_a_story(&self) -> bool {
        let mut objectives = self.config.sides.iter().map(|side| side.objective.spec());
        !self.triggers.is_empty()
            || self.orders.iter().any(|(_, it)| it.guarded().is_some())
            || objectives.any(|spec| spec.quarry.or(spec.ward).is_some())
    }

    /// All that its triggers do.
    pub fn trigger_actions(&self) -> impl Iterator<Item = &TriggerAction> {
        self.triggers.iter().flat_map(|trigger| &trigger.then)
    }

    /// The places that an action of one of its triggers names.
    pub fn places_of(&self, action: &TriggerAction) -> Vec<Part> {
        match action {
            TriggerAction::Bring { units, .. } => {
                units.clone().filter_map(|id| Some(Part::Face(self.unit(id)?.at))).collect()
            }
            &TriggerAction::Edge(edge, _) => vec![Part::Edge(edge)],
            &TriggerAction::Corner(vertex, _) => vec![Part::Vertex(vertex)],
            &TriggerAction::Face { at, .. } => vec![Part::Face(at)],
            TriggerAction::Objective { to, .. } => {
                to.goal().iter().copied().map(Part::Face).collect()
            }
            TriggerAction::Orders { orders, .. } => {
                orders.faces().iter().copied().map(Part::Face).collect()
            }
            TriggerAction::Say { .. }
            | TriggerAction::Join { .. }
            | TriggerAction::Flag(_)
            | TriggerAction::Win(_)
            | TriggerAction::Lose(_) => Vec::new(),
        }
    }

    /// The orders that the unit with this number comes on with.
    pub fn orders_of(&self, unit: u16) -> Orders {
        self.orders.iter().find(|it| it.0 == unit).map_or(Orders::Fight, |it| it.1.clone())
    }

    /// The same battle under another edition of the rules.
    pub fn under(&self, edition: Edition) -> Self {
        let config = Arc::new(BattleConfig { edition, ..BattleConfig::clone(&self.config) });
        Self { config, ..self.clone() }
    }

    /// The same ground with other units on it, who have no names. It is only for showing.
    pub fn with_placements(&self, placements: Vec<Placement>) -> Self {
        let config = BattleConfig { names: Vec::new(), ..BattleConfig::clone(&self.config) };
        Self { config: Arc::new(config), placements, ..self.clone() }
    }

    /// Whether there is anyone to fight. A map with no sides still answers queries.
    pub fn is_playable(&self) -> bool {
        self.config.enemies_of(SideId(0)).next().is_some()
    }
}
