//! The units, as `hecs` entities. They are visited in id order, which `hecs` alone does not give.

use std::collections::BTreeMap;

use hecs::{Entity, Query, World};

use super::components::{Cooldowns, Health, Identity, Position, Readiness, Vip};
use crate::grid::Face;
use crate::model::SideId;
use crate::rules::status::Statuses;
use crate::rules::unit::{Unit, UnitId};
use crate::sorting::Sorting;

#[derive(Default)]
pub struct Roster {
    world: World,
    by_id: BTreeMap<UnitId, Entity>,
    by_face: BTreeMap<Face, Entity>,
    /// Those that may have changed since `take_changed`.
    changed: Vec<UnitId>,
}

impl Roster {
    /// An entity lives from here until its unit leaves the battle.
    pub fn spawn(&mut self, unit: Unit) {
        let Unit { id, side, class, is_vip, at, health, moves, can_act, statuses, cooldowns } =
            unit;
        let mut components = hecs::EntityBuilder::new();
        components.add(Identity { id, side, class }).add(Position(at)).add(Health(health));
        components.add(Readiness { moves, can_act }).add(Cooldowns(cooldowns)).add(statuses);
        if is_vip {
            components.add(Vip);
        }
        let entity = self.world.spawn(components.build());
        self.changed.push(id);
        self.by_id.insert(id, entity);
        self.by_face.insert(at, entity);
    }

    pub fn despawn(&mut self, id: UnitId) {
        if let Some(unit) = self.get(id)
            && let Some(entity) = self.by_id.remove(&id)
        {
            self.by_face.remove(&unit.at);
            self.world.despawn(entity).ok();
        }
    }

    /// Runs a system on one unit, if it is still in the battle.
    pub fn run_on<Q: Query>(&mut self, id: UnitId, system: impl FnOnce(Q::Item<'_>)) {
        if let Some(&entity) = self.by_id.get(&id)
            && let Ok(components) = self.world.query_one_mut::<Q>(entity)
        {
            self.changed.push(id);
            system(components);
        }
    }

    /// Runs a system on each unit of a side, in id order.
    pub fn run_on_side<Q: Query>(&mut self, side: SideId, mut system: impl FnMut(Q::Item<'_>)) {
        for &entity in self.by_id.values() {
            if let Ok((identity, components)) = self.world.query_one_mut::<(&Identity, Q)>(entity)
                && identity.side == side
            {
                self.changed.push(identity.id);
                system(components);
            }
        }
    }

    /// The one way to change a `Position`, since units are also looked up by face.
    pub fn relocate(&mut self, id: UnitId, to: Face) {
        if let Some(&entity) = self.by_id.get(&id)
            && let Ok(Position(at)) = self.world.query_one_mut::<&mut Position>(entity)
        {
            self.by_face.remove(&std::mem::replace(at, to));
            self.by_face.insert(to, entity);
            self.changed.push(id);
        }
    }

    pub fn take_changed(&mut self) -> Vec<UnitId> {
        std::mem::take(&mut self.changed)
    }

    /// Counts every unit as changed.
    pub fn touch_all(&mut self) {
        self.changed.extend(self.by_id.keys());
    }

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

    pub fn has_side(&self, side: SideId) -> bool {
        self.world.query::<&Identity>().iter().any(|it| it.side == side)
    }

    /// Those that are VIPs, or stand on some faces.
    pub fn vips_and_at(&self, faces: &[Face]) -> Vec<Unit> {
        let mut vips = self.world.query::<(&Identity, &Vip)>();
        let standing = faces.iter().filter_map(|&face| Some(self.at(face)?.id));
        self.each(vips.iter().map(|(it, _)| it.id).chain(standing).collect())
    }

    /// Those within so many steps of a face, and perhaps a few more.
    pub fn around(&self, Face { x, y }: Face, steps: u8) -> Vec<Unit> {
        let steps = i32::from(steps);
        let column = |x| self.by_face.range(Face::new(x, y - steps)..=Face::new(x, y + steps));
        let ids = (x - steps..=x + steps).flat_map(column);
        self.each(
            ids.filter_map(|(_, &it)| Some(self.world.get::<&Identity>(it).ok()?.id)).collect(),
        )
    }

    /// In id order, and each only once.
    pub fn each(&self, mut ids: Vec<UnitId>) -> Vec<Unit> {
        ids.order_by(Ord::cmp);
        ids.dedup();
        ids.into_iter().filter_map(|id| self.get(id)).collect()
    }

    fn read(&self, entity: Entity) -> Option<Unit> {
        let entity = self.world.entity(entity).ok()?;
        let mut query =
            entity.query::<(&Identity, &Position, &Health, &Readiness, &Cooldowns, &Statuses)>();
        let (&Identity { id, side, class }, position, health, readiness, cooldowns, &statuses) =
            query.get().ok()?;
        Some(Unit {
            id,
            side,
            class,
            is_vip: entity.has::<Vip>(),
            at: position.0,
            health: health.0,
            moves: readiness.moves,
            can_act: readiness.can_act,
            statuses,
            cooldowns: cooldowns.0,
        })
    }
}

/// A `World` cannot be cloned, so a copy is made unit by unit.
impl Clone for Roster {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        for unit in self.all() {
            copy.spawn(unit);
        }
        copy
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::Face;
    use crate::model::AbilityKind;
    use crate::rules::testing::battle;
    use crate::rules::{Command, Order, Target, UnitId};

    #[test]
    fn a_unit_keeps_its_entity_through_all_that_befalls_it() {
        let mut battle = battle(&["."; 6], "", &["Guard 0,0", "Archer 0,2"]);
        let entities = battle.roster.by_id.clone();
        let commands = [
            Command::Order(UnitId(0), Order::Move(vec![Face::new(0, 1)])),
            Command::Order(UnitId(0), Order::Use(AbilityKind::Shove, Target::Unit(UnitId(1)))),
            Command::EndTurn,
            Command::Order(UnitId(1), Order::Attack(UnitId(0))),
            Command::EndTurn,
        ];
        for command in commands {
            battle.apply(&command).unwrap();
        }
        assert_eq!(battle.roster.by_id, entities);
        assert_eq!(battle.roster.at(Face::new(0, 3)).map(|unit| unit.id), Some(UnitId(1)));
    }
}
