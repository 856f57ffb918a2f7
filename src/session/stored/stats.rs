//! A battle's tallies as they are stored.

use serde::{Deserialize, Serialize};

use super::words::{each, named};
use crate::model::Kind;
use crate::rules::UnitId;
use crate::session::battle_stats::{BattleStats, Deeds};
use crate::sorting::Gathering;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredStats {
    units: Vec<StoredDeeds>,
    /// For each enemy that the first side saw itself fell, the ability, or `None` for an attack.
    felled: Vec<Option<String>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDeeds {
    id: u16,
    damage: u32,
    kills: u16,
    fallen: bool,
}

impl StoredStats {
    pub fn new(stats: &BattleStats) -> Self {
        let unit = |(id, deeds): (&UnitId, &Deeds)| StoredDeeds {
            id: id.0,
            damage: deeds.damage,
            kills: deeds.kills,
            fallen: deeds.has_fallen,
        };
        let felled = stats.felled.iter().map(|by| by.map(|kind| kind.id().to_owned()));
        Self { units: stats.deeds.iter().map(unit).collect(), felled: felled.collect() }
    }

    pub fn read(&self) -> Result<BattleStats, String> {
        let unit = |&StoredDeeds { id, damage, kills, fallen }| {
            (UnitId(id), Deeds { damage, kills, has_fallen: fallen })
        };
        Ok(BattleStats {
            deeds: self.units.iter().map(unit).gather(),
            felled: each(&self.felled, |by| by.as_deref().map(named).transpose())?,
        })
    }
}
