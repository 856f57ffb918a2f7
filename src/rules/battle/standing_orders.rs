//! Keeping units' standing orders up to date. The rules hold nobody to them: the computer does.

use super::Battle;
use crate::grid::Face;
use crate::model::{Orders, SideId};
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::unit::{Unit, UnitId};

impl Battle {
    pub(super) fn give_orders(&mut self, id: UnitId, orders: Orders) {
        self.orders.retain(|&(other, _)| other != id);
        if orders != Orders::Fight {
            let index = self.orders.partition_point(|&(other, _)| other < id);
            self.orders.insert(index, (id, orders));
        }
    }

    /// Ends the post or patrol of every unit that has one, and that `notices` something.
    fn disturb(&mut self, notices: &dyn Fn(&Self, &Unit) -> bool) {
        let mut orders = std::mem::take(&mut self.orders);
        orders.retain(|(id, orders)| {
            let unit = self.roster.get(*id).filter(|_| orders.ends_if_disturbed());
            !unit.is_some_and(|unit| notices(self, &unit))
        });
        self.orders = orders;
    }

    /// A unit of `side` has been attacked or harmed on a face. Its team has seen that, so those
    /// whom it disturbs act on nothing secret.
    pub(super) fn raise_alarm(&mut self, side: SideId, at: Face) {
        self.disturb(&|battle, unit| {
            battle.config.are_allies(unit.side, side)
                && battle.vision.seen_by(unit.id).contains(&at)
        });
    }

    /// Disturbs those who see an enemy, and tells each team the orders of its own units.
    pub(super) fn inform_of_orders(&mut self) {
        self.disturb(&|battle, unit| {
            let seen = battle.vision.seen_by(unit.id).iter();
            let mut others = seen.filter_map(|&face| battle.roster.at(face));
            others.any(|other| !battle.config.are_allies(unit.side, other.side))
        });
        let side_of = |id| Some(self.roster.get(id)?.side);
        let present = self.orders.iter().filter_map(|it| Some((side_of(it.0)?, it.clone())));
        let present = Vec::from_iter(present);
        self.tell_each(|view| {
            let known = present.iter().filter(|(side, _)| view.knows_all_of(*side));
            let known = Vec::from_iter(known.map(|(_, orders)| orders.clone()));
            (view.orders != known).then_some(Event::Ordered(known))
        });
    }

    /// As a side's turn begins, each of its patrols that has got to one stop heads for the next.
    /// Beside it is near enough, if a friend is standing there.
    pub(super) fn advance_patrols(&mut self) {
        let (side, view) = (self.state.active, &self.views[self.state.active.index()]);
        for (id, orders) in &mut self.orders {
            if let Orders::Patrol(stops) = orders
                && let Some(unit) = self.roster.get(*id).filter(|unit| unit.side == side)
                && let Some(there) = stops.first().and_then(|&stop| self.roster.at(stop))
                && view.are_allies(&unit, &there)
                && unit.at.distance(there.at) <= 1
            {
                stops.rotate_left(1);
            }
        }
    }
}
