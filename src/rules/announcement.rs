//! What everyone is told a turn ahead, fog or no fog.

use super::abilities::User;
use super::command::Order;
use super::effect::Effect;
use super::field::Field;
use super::target::Target;
use super::unit::Unit;
use crate::grid::Face;
use crate::model::{AbilityKind, SideId};

/// A blow that lands when its unit's next turn begins, unless the unit is pushed or falls first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// As it looked when it took aim.
    pub by: Unit,
    pub ability: AbilityKind,
    pub target: Target,
}

/// Where a side's reinforcement will come on at its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub side: SideId,
    pub at: Face,
}

impl Announcement {
    pub fn order(&self) -> Order {
        Order::Use(self.ability, self.target.clone())
    }

    /// What it would do if it landed now.
    pub fn effects(&self, field: &dyn Field) -> Vec<Effect> {
        let unit = &field.unit(self.by.id).unwrap_or(self.by);
        let ability = field.class(unit).ability(self.ability);
        ability.map_or_else(Vec::new, |ability| User { field, unit, ability }.effects(&self.target))
    }

    /// The damage that it would do to a unit if it landed now.
    pub fn damage_to(&self, field: &dyn Field, unit: &Unit) -> u8 {
        let damage = |effect: Effect| match effect {
            Effect::Hurt(victim, amount, _) if victim.id == unit.id => Some(amount),
            _ => None,
        };
        self.effects(field).into_iter().find_map(damage).unwrap_or(0)
    }
}
