//! How a class's traits bend all its abilities alike: their cost, their span and their effects.

use super::spec::{Timing, User};
use crate::grid::Edge;
use crate::model::{Ability, AbilityKind, Class, Trait};
use crate::rules::effect::{Effect, Harm, hurt};
use crate::rules::target::Target;

/// What `Barbed` and `Shatterer` do to an enemy beside an edge.
const SPLINTERS: u8 = 2;

impl Class {
    pub fn timing(&self, kind: AbilityKind) -> Timing {
        match kind.spec().timing {
            Timing::Moves(_) if self.has(Trait::Handy) => Timing::Moves(0),
            timing @ (Timing::Moves(_) | Timing::Action | Timing::Announced) => timing,
        }
    }

    /// How many rounds later it can use an ability again.
    pub fn cooldown(&self, ability: Ability) -> u8 {
        let is_small = matches!(ability.kind.spec().timing, Timing::Moves(_));
        (ability.cooldown - u8::from(is_small && self.has(Trait::Handy))).max(1)
    }

    /// How many steps away it can harm somebody with an ability; 0 if it cannot.
    pub fn span(&self, ability: Ability) -> u32 {
        // A work may stand on the far border of a hex within its range.
        if self.barbs(ability.kind) { u32::from(ability.range) + 1 } else { ability.span() }
    }

    fn barbs(&self, kind: AbilityKind) -> bool {
        self.has(Trait::Barbed) && kind.is_hedge()
    }

    /// Whether the harm that an ability does to one victim depends on how it is aimed.
    pub fn shatters(&self, kind: AbilityKind) -> bool {
        self.has(Trait::Shatterer) && kind.can_wreck()
    }
}

impl User<'_> {
    /// The ability's own effects, as the user's traits leave them.
    pub fn effects(&self, target: &Target) -> Vec<Effect> {
        let (class, kind, mut effects) =
            (self.class(), self.ability.kind, self.own_effects(target));
        if class.barbs(kind) {
            self.splinter(&mut effects, Harm::Barbs, &|_| true);
        }
        if class.shatters(kind) {
            self.splinter(&mut effects, Harm::Debris, &|edge| self.board().edge(edge).is_some());
        }
        if class.has(Trait::Careful) {
            effects.retain(|effect| {
                !matches!(effect, Effect::Hurt(victim, ..) if self.field.are_allies(victim, self.unit))
            });
        }
        effects
    }

    /// Hurts each enemy beside a changed edge that `counts`, once. Nobody is hurt by two effects,
    /// since each holds the unit as it was before the order.
    fn splinter(&self, effects: &mut Vec<Effect>, harm: Harm, counts: &dyn Fn(Edge) -> bool) {
        let edges = effects.iter().filter_map(Effect::edge_change).map(|(edge, _)| edge);
        let beside = self.units_on(edges.filter(|&edge| counts(edge)).flat_map(Edge::joins));
        for (index, &victim) in beside.iter().enumerate() {
            if self.field.are_allies(&victim, self.unit) || beside[..index].contains(&victim) {
                continue;
            }
            let is_hurt = |it: &&mut Effect| matches!(it, Effect::Hurt(it, ..) if *it == victim);
            match effects.iter_mut().find(is_hurt) {
                Some(Effect::Hurt(_, amount, _)) => {
                    *amount = amount.saturating_add(SPLINTERS).min(victim.health)
                }
                _ => effects.push(hurt(victim, SPLINTERS, harm)),
            }
        }
    }
}
