//! How far a map's story has come.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::model::{BattleConfig, Scenario, SideId, TriggerAction};
use crate::rules::unit::UnitId;

/// No side is told any of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The triggers that have fired, in the order that they did.
    pub fired: Vec<u16>,
    /// The plain signs that have come about, numbered through all the triggers.
    pub met: BTreeSet<u16>,
    /// The units with names that have fallen, or left with their side.
    pub fallen: BTreeSet<UnitId>,
}

impl Story {
    /// All that the fired triggers did, in order.
    pub fn actions<'a>(&self, scenario: &'a Scenario) -> impl Iterator<Item = &'a TriggerAction> {
        let fired = self.fired.iter().filter_map(|&it| scenario.triggers.get(usize::from(it)));
        fired.flat_map(|trigger| &trigger.then)
    }

    /// The map's own, with the objectives that triggers have given since.
    pub(super) fn config(&self, scenario: &Scenario) -> Arc<BattleConfig> {
        let mut config = scenario.config.clone();
        for action in self.actions(scenario) {
            if let TriggerAction::Objective { side, to } = action {
                Arc::make_mut(&mut config).sides[side.index()].objective = to.clone();
            }
        }
        config
    }

    /// The units that triggers have called for, whether or not they have found room.
    pub fn brought(&self, scenario: &Scenario) -> impl Iterator<Item = UnitId> {
        let called = self.actions(scenario).filter_map(|action| {
            if let TriggerAction::Bring { units, .. } = action { Some(units.clone()) } else { None }
        });
        called.flatten().map(UnitId)
    }

    /// Whether a unit began on a side, or may have gone over to it.
    pub(super) fn allows_side(&self, scenario: &Scenario, id: UnitId, side: SideId) -> bool {
        let joins = |action: &TriggerAction| {
            matches!(action, TriggerAction::Join { unit, side: new }
                if *new == side && scenario.config.unit_named(unit) == Some(id.0))
        };
        scenario.unit(id.0).is_some_and(|it| it.side == side) || self.actions(scenario).any(joins)
    }

    /// Whether it could have come from a battle on `scenario`.
    pub(super) fn is_sound(&self, scenario: &Scenario) -> bool {
        let signs = scenario.triggers.iter().map(|it| it.when.plain_signs().len()).sum();
        let fired = BTreeSet::from_iter(self.fired.iter().map(|&it| usize::from(it)));
        fired.len() == self.fired.len()
            && fired.last().is_none_or(|&last| last < scenario.triggers.len())
            && self.met.last().is_none_or(|&last| usize::from(last) < signs)
            && self.fallen.iter().all(|id| scenario.config.name_of(id.0).is_some())
    }
}
