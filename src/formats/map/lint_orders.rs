//! Orders that name nobody, lead nowhere or end before they begin.

use super::connections::Connections;
use super::prospects::Prospects;
use super::sides::Forces;
use super::units::ListedUnit;
use crate::board::{Board, Walker};
use crate::formats::diagnostics::quoted;
use crate::formats::ron::reader::{Node, Reader};
use crate::grid::{Face, Part};
use crate::model::{Class, Orders, TriggerAction};

pub struct OrdersCheck<'a, 'm> {
    board: &'m Board,
    prospects: &'m Prospects<'a, 'm>,
    forces: &'m Forces<'a>,
    classes: &'m [Class],
    /// One for each way of walking, since a board may be large and its units many.
    connections: Vec<(Walker, Connections)>,
}

impl<'a, 'm> OrdersCheck<'a, 'm> {
    pub fn new(board: &'m Board, prospects: &'m Prospects<'a, 'm>, classes: &'m [Class]) -> Self {
        Self { board, prospects, forces: prospects.forces, classes, connections: Vec::new() }
    }

    pub fn check_all(&mut self, reader: &mut Reader<'a>) {
        for (action, node) in self.prospects.triggers.iter().flat_map(|listed| listed.actions()) {
            if let TriggerAction::Orders { unit, orders } = action
                && let Some(unit) = self.forces.all_units().find(|it| it.is_named(unit))
            {
                self.check(reader, unit, orders, node);
            }
        }
        for (number, unit) in self.forces.all_units().enumerate() {
            let Some((orders, node)) = &unit.orders else { continue };
            self.check(reader, unit, orders, *node);
            if orders.ends_if_disturbed()
                && number < self.forces.units.len()
                && let Some(at) = self.enemy_seen_by(unit)
            {
                let cause = format!("these orders end at once: the unit sees the enemy at ({at})");
                reader.warn(*node, Some(Part::Face(unit.placement.at)), cause);
            }
        }
    }

    fn class(&self, unit: &ListedUnit<'a>) -> &'m Class {
        &self.classes[usize::from(unit.placement.class.0)]
    }

    fn are_enemies(&self, a: &ListedUnit<'a>, b: &ListedUnit<'a>) -> bool {
        !self.forces.are_allies(a.placement.side, b.placement.side)
    }

    fn may_be_friends(&self, a: &ListedUnit<'a>, b: &ListedUnit<'a>) -> bool {
        let [ours, theirs] = [a, b].map(|unit| self.prospects.sides_of(unit));
        ours.iter().any(|&side| theirs.iter().any(|&other| self.forces.are_allies(side, other)))
    }

    fn enemy_seen_by(&self, unit: &ListedUnit<'a>) -> Option<Face> {
        let (from, sight) = (unit.placement.at, self.class(unit).sight.into());
        let enemies = self.forces.units.iter().filter(|other| self.are_enemies(unit, other));
        let is_seen =
            |&at: &Face| from.distance(at) <= sight && self.board.line_of_sight(from, at).is_ok();
        enemies.map(|enemy| enemy.placement.at).find(is_seen)
    }

    fn connections_for(&mut self, walker: Walker) -> &Connections {
        let index = self.connections.iter().position(|it| it.0 == walker).unwrap_or_else(|| {
            // It has its doors open, and whatever triggers open.
            let opened = self.prospects.boards[self.prospects.boards.len() - 1].clone();
            self.connections.push((walker, Connections::new(opened, walker)));
            self.connections.len() - 1
        });
        &self.connections[index].1
    }

    fn check(
        &mut self,
        reader: &mut Reader<'a>,
        unit: &ListedUnit<'a>,
        orders: &Orders,
        node: Node<'a>,
    ) {
        let (class, at) = (self.class(unit), unit.placement.at);
        let mut places = orders.faces().to_vec();
        if let Some(name) = orders.guarded() {
            let Some(guarded) = self.forces.all_units().find(|it| it.is_named(name)) else {
                let names =
                    Vec::from_iter(self.forces.all_units().filter_map(|it| it.name.as_deref()));
                let cause = match names[..] {
                    [] => format!("unknown unit {}; no unit has a `name`", quoted(name)),
                    _ => reader.why_unknown(name, "unit", &names),
                };
                return reader.flaw(node, None, cause);
            };
            if unit.is_named(name) {
                return reader.flaw(node, Some(Part::Face(at)), "a unit cannot guard itself");
            } else if !self.may_be_friends(unit, guarded) {
                let cause = format!("{} is an enemy, so the unit will only fight", quoted(name));
                return reader.warn(node, Some(Part::Face(at)), cause);
            }
            places.push(guarded.placement.at);
        }
        let can_reach = self.connections_for(class.walker()).from(&[at]);
        let is_cut_off = |&face: &Face| face != at && (class.moves == 0 || !can_reach(face));
        if let Some(face) = places.into_iter().find(is_cut_off) {
            let cause = format!("these orders lead nowhere: the unit cannot walk to ({face})");
            reader.warn(node, Some(Part::Face(face)), cause);
        }
    }
}
