//! One of an expedition's company.

use serde::{Deserialize, Serialize};

use crate::campaign::Soldier;
use crate::model::{Class, Expedition};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Its `marks` are the victories lived through, and its `upgrades` are ids of `training`.
    pub soldier: Soldier,
    /// The health that it lacks.
    pub wounds: u8,
    /// What it has done to enemies in this run.
    pub kills: u16,
    pub damage: u32,
    /// The depth at which it fell, from 0.
    pub fell_at: Option<usize>,
}

impl Member {
    pub(super) fn recruit(name: &str, class: &str) -> Self {
        Self {
            soldier: Soldier::recruit(name, class),
            wounds: 0,
            kills: 0,
            damage: 0,
            fell_at: None,
        }
    }

    /// Its class with its training and the relics. A run is checked, when it is read, for ids
    /// that name nothing.
    pub(super) fn class(&self, content: &Expedition, relics: &[String]) -> Class {
        let mut class = content.class(&self.soldier.class).unwrap_or(&content.classes[0]).clone();
        let learned = self.soldier.upgrades.iter().filter_map(|id| content.lesson(id));
        let given = relics.iter().filter_map(|id| Some(&content.relic(id)?.lesson));
        for lesson in learned.chain(given.filter(|it| it.suits(&self.soldier.class))) {
            lesson.teach(&mut class);
        }
        class
    }

    /// Its wounds once it has regained a percent of its full `health`.
    pub(super) fn wounds_after(&self, percent: u32, health: u8) -> u8 {
        self.wounds.saturating_sub((u32::from(health) * percent.min(100)).div_ceil(100) as u8)
    }
}
