//! A run's battle: making it, and keeping it so that it can only go forward.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::member::Member;
use super::route::{Encounter, Stop};
use crate::formats::{Fighter, Source, fighter_class, read_with_squad};
use crate::mapgen::{self, BattleRecipe};
use crate::model::{COMPANY, Class, Scenario};
use crate::session::Session;

/// A battle under way. It is stored in its run and nowhere else, so there is no older copy of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fight {
    /// The text of a save.
    pub save: String,
    /// How many commands are past undoing, and a digest of them and of the dice.
    settled: usize,
    digest: u64,
}

impl Fight {
    pub fn of(session: &Session) -> Self {
        let settled = session.settled_commands();
        let digest = session.digest_of_first(settled).unwrap_or_default();
        Self { save: session.to_text(), settled, digest }
    }

    /// Whether a battle has done all that this one cannot take back.
    pub fn leads_to(&self, session: &Session) -> bool {
        session.settled_commands() >= self.settled
            && session.digest_of_first(self.settled) == Some(self.digest)
    }
}

/// The stop's map, with each soldier and its wounds on it, as units 0, 1 and so on.
pub(super) fn scenario(
    stop: &Stop,
    encounter: &Encounter,
    squad: &[(&Member, Class)],
) -> Result<Arc<Scenario>, String> {
    let mut arena = mapgen::battle(&BattleRecipe {
        seed: encounter.seed,
        task: encounter.task,
        landscape: stop.landscape,
        squad: squad.iter().map(|(_, class)| class.id.clone()).collect(),
        enemies: encounter.enemies.clone(),
        boss: encounter.boss.clone(),
    })?;
    // The place and the enemy keep the names that the map of the run showed.
    arena.draft.name.clone_from(&stop.name);
    arena.draft.sides[1].name.clone_from(&encounter.band);
    let mut fighters = Vec::new();
    for (unit, (member, class)) in arena.draft.sides[COMPANY.index()].units.iter_mut().zip(squad) {
        (unit.class, unit.wounds) = (fighter_class(fighters.len()), member.wounds);
        fighters.push(Fighter { name: member.soldier.title(class), class: class.clone() });
    }
    read_with_squad(&Source::new(&stop.name, &arena.to_ron()), &fighters).map(Arc::new)
}
