//! Who did what to whom. It is counted as the battle goes, and kept in the save.

use std::collections::BTreeMap;

use crate::model::{AbilityKind, COMPANY, Challenge};
use crate::rules::{Battle, Blow, UnitId};

/// What one unit did to its enemies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub damage: u32,
    pub kills: u16,
    pub has_fallen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BattleStats {
    pub(super) deeds: BTreeMap<UnitId, Deeds>,
    /// For each enemy that the first side has seen itself fell, the ability that did it.
    pub(super) felled: Vec<Option<AbilityKind>>,
}

/// How the first side stands with a challenge. It tells nothing that the side has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeStanding {
    pub count: u16,
    /// Whether a victory now would meet it.
    pub is_met: bool,
}

impl BattleStats {
    pub(super) fn count(&mut self, blows: &[Blow]) {
        for blow in blows {
            if blow.is_fatal {
                self.deeds.entry(blow.on).or_default().has_fallen = true;
            }
            if blow.is_friendly {
                continue;
            }
            let deeds = self.deeds.entry(blow.by).or_default();
            deeds.damage = deeds.damage.saturating_add(blow.amount.into());
            deeds.kills = deeds.kills.saturating_add(blow.is_fatal.into());
            if blow.is_fatal && blow.is_seen && blow.side == COMPANY {
                self.felled.push(blow.ability);
            }
        }
    }

    /// This is the truth, so it is for when the battle is over.
    pub fn deeds(&self, unit: UnitId) -> Deeds {
        self.deeds.get(&unit).copied().unwrap_or_default()
    }

    pub fn standing(&self, challenge: Challenge, battle: &Battle) -> ChallengeStanding {
        let view = battle.view(COMPANY);
        let is_own = |id: UnitId| battle.scenario().unit(id.0).is_some_and(|it| it.side == COMPANY);
        let count = match challenge {
            Challenge::Swift(_) => usize::from(view.state.round),
            Challenge::Losses(_) => {
                self.deeds.iter().filter(|&(&id, deeds)| deeds.has_fallen && is_own(id)).count()
            }
            Challenge::Fell(_, by) => {
                self.felled.iter().filter(|&&it| by.is_none() || it == by).count()
            }
            Challenge::Own(_) => view.owners.values().filter(|&&side| view.is_friend(side)).count(),
        } as u16;
        let is_met = match challenge {
            Challenge::Swift(most) | Challenge::Losses(most) => count <= most,
            Challenge::Fell(least, _) | Challenge::Own(least) => count >= least,
        };
        ChallengeStanding { count, is_met }
    }
}
