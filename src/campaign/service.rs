//! What a soldier has done, battle by battle, and how they fell.

use serde::{Deserialize, Serialize};

use crate::model::BattleConfig;
use crate::rules::{Unit, UnitId};
use crate::session::{Session, Tale};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Service {
    pub battles: u32,
    pub felled: u32,
    pub damage: u32,
    pub healed: u32,
    pub raised: u32,
    pub broken: u32,
    pub best: Option<Moment>,
    /// Where they fell, and to whom if anybody.
    pub end: Option<Moment>,
    /// Whether they had fought before deeds were kept, so that the counts fall short.
    pub is_partial: bool,
}

/// One round of one battle. It holds names, not ids, so that it outlives the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    pub place: String,
    pub round: u16,
    pub foes: Vec<Foe>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub name: String,
    /// Whether the name is their own, and not their class's.
    pub is_person: bool,
    /// All that they had, which says how much of a feat it was.
    pub health: u8,
}

impl Foe {
    fn of(config: &BattleConfig, unit: Unit) -> Self {
        let class = config.class(unit.class);
        Self {
            name: config.short_name(unit.id.0, unit.class).to_owned(),
            is_person: class.is_person || config.name_of(unit.id.0).is_some(),
            health: class.health,
        }
    }
}

impl Moment {
    fn glory(&self) -> u32 {
        self.foes.iter().map(|foe| u32::from(foe.health) * if foe.is_person { 2 } else { 1 }).sum()
    }
}

impl Service {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Adds what one unit did in a finished battle, of which `tale` is the story.
    pub fn add(&mut self, session: &Session, tale: &Tale, unit: UnitId) {
        let config = &session.battle().scenario().config;
        let (deeds, handiwork) = (session.stats().deeds(unit), tale.handiwork_of(unit));
        for (count, more) in [
            (&mut self.battles, 1),
            (&mut self.felled, deeds.kills.into()),
            (&mut self.damage, deeds.damage),
            (&mut self.healed, handiwork.healed),
            (&mut self.raised, handiwork.raised),
            (&mut self.broken, handiwork.broken),
        ] {
            *count = count.saturating_add(more);
        }
        let moment = |round, foes| Moment { place: config.name.clone(), round, foes };
        let felled = || tale.falls.iter().filter(|it| it.by.is_some_and(|by| by.id == unit));
        for round in felled().map(|fall| fall.round) {
            let foes = felled().filter(|it| it.round == round).map(|it| Foe::of(config, it.unit));
            let moment = moment(round, foes.collect());
            if self.best.as_ref().is_none_or(|best| best.glory() < moment.glory()) {
                self.best = Some(moment);
            }
        }
        if let Some(fall) = tale.falls.iter().find(|fall| fall.unit.id == unit) {
            self.end =
                Some(moment(fall.round, Vec::from_iter(fall.by.map(|it| Foe::of(config, it)))));
        }
    }
}
