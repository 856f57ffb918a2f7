//! The units, as `hecs` entities. Iteration is always in id order, which `hecs` alone does not give.

use std::collections::BTreeMap;

use hecs::{Entity, World};

use crate::grid::Face;
use crate::model::{AbilityKind, ClassId, SideId};
use crate::rules::unit::{Unit, UnitId};

struct Identity {
    id: UnitId,
    side: SideId,
    class: ClassId,
}

struct Position(Face);

struct Health(u8);

/// What is left of the unit's turn.
struct Readiness {
    moves: u8,
    can_act: bool,
    cooldowns: [u8; AbilityKind::WORDS.len()],
}

struct OnWatch;

struct Vip;

#[derive(Default)]
pub struct Roster {
    world: World,
    by_id: BTreeMap<UnitId, Entity>,
    by_face: BTreeMap<Face, Entity>,
}

impl Roster {
    pub fn get(&self, id: UnitId) -> Option<Unit> {
        self.read(*self.by_id.get(&id)?)
    }

    pub fn at(&self, face: Face) -> Option<Unit> {
        self.read(*self.by_face.get(&face)?)
    }

    pub fn all(&self) -> Vec<Unit> {
        self.by_id.values().filter_map(|&entity| self.read(entity)).collect()
    }

    pub fn of_side(&self, side: SideId) -> Vec<Unit> {
        self.all().into_iter().filter(|unit| unit.side == side).collect()
    }

    pub fn watchers(&self) -> Vec<UnitId> {
        let mut query = self.world.query::<&Identity>().with::<&OnWatch>();
        let mut ids: Vec<UnitId> = query.iter().map(|identity| identity.id).collect();
        ids.sort();
        ids
    }

    fn read(&self, entity: Entity) -> Option<Unit> {
        let entity = self.world.entity(entity).ok()?;
        let mut query = entity.query::<(&Identity, &Position, &Health, &Readiness)>();
        let (
            &Identity { id, side, class },
            &Position(at),
            &Health(health),
            &Readiness { moves, can_act, cooldowns },
        ) = query.get().ok()?;
        let (is_vip, on_watch) = (entity.has::<Vip>(), entity.has::<OnWatch>());
        Some(Unit { id, side, class, is_vip, at, health, moves, can_act, on_watch, cooldowns })
    }

    /// Adds a unit, or replaces the one with its id.
    pub fn put(&mut self, unit: Unit) {
        self.remove(unit.id);
        let Unit { id, side, class, moves, can_act, cooldowns, .. } = unit;
        let mut parts = hecs::EntityBuilder::new();
        parts.add(Identity { id, side, class }).add(Position(unit.at)).add(Health(unit.health));
        parts.add(Readiness { moves, can_act, cooldowns });
        if unit.on_watch {
            parts.add(OnWatch);
        }
        if unit.is_vip {
            parts.add(Vip);
        }
        let entity = self.world.spawn(parts.build());
        self.by_id.insert(id, entity);
        self.by_face.insert(unit.at, entity);
    }

    pub fn change(&mut self, id: UnitId, edit: impl FnOnce(&mut Unit)) {
        if let Some(mut unit) = self.get(id) {
            edit(&mut unit);
            self.put(unit);
        }
    }

    pub fn remove(&mut self, id: UnitId) {
        if let Some(unit) = self.get(id)
            && let Some(entity) = self.by_id.remove(&id)
        {
            self.by_face.remove(&unit.at);
            self.world.despawn(entity).ok();
        }
    }
}

impl FromIterator<Unit> for Roster {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Self {
        let mut roster = Self::default();
        units.into_iter().for_each(|unit| roster.put(unit));
        roster
    }
}

/// A `World` cannot be cloned, so a copy is made unit by unit.
impl Clone for Roster {
    fn clone(&self) -> Self {
        self.all().into_iter().collect()
    }
}
