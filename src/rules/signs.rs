//! Which signs an event brings about. Triggers ask it of every side's events, and prompts of the
//! player's alone, so a word means the same in both.

use super::command::Order;
use super::event::Event;
use super::field::Field;
use super::unit::{Unit, UnitId};
use super::view::View;
use crate::board::EdgeKind;
use crate::model::{COMPANY, Sign, Who, is_same_name};

impl View {
    /// Whether a plain sign is so at this moment, if it is of a kind that is asked of the present.
    pub fn shows_now(&self, sign: &Sign) -> Option<bool> {
        match *sign {
            Sign::Round(round) => Some(self.state.round >= round),
            Sign::Near(face, steps) => Some(
                self.units().any(|it| it.side == COMPANY && it.at.distance(face) <= steps.into()),
            ),
            _ => None,
        }
    }

    /// Whether an event that this view is about to be told makes a plain sign hold from now on.
    pub fn is_brought_about(&self, sign: &Sign, event: &Event) -> bool {
        let is_named =
            |id: UnitId, name| self.config.name_of(id.0).is_some_and(|it| is_same_name(it, name));
        let is_first = |id: UnitId| self.unit(id).is_some_and(|unit| unit.side == COMPANY);
        let is_enemy = |unit: &Unit| !self.knows_all_of(unit.side);
        let is_first_sides = self.side == Some(COMPANY);
        match (sign, event) {
            (Sign::Entered { faces, by }, _) => self.arrival_in(event).is_some_and(|unit| {
                faces.binary_search(&unit.at).is_ok()
                    && match by {
                        Who::Side(side) => unit.side == *side,
                        Who::Unit(name) => is_named(unit.id, name),
                    }
            }),
            (Sign::Sighted(name), Event::Appeared(unit) | Event::Updated(unit)) => {
                is_enemy(unit) && name.as_ref().map_or(is_first_sides, |it| is_named(unit.id, it))
            }
            (Sign::Hurt { unit: name, down_to }, &Event::Hurt { unit, amount, .. }) => {
                let left = self.unit(unit).map(|it| it.health.saturating_sub(amount));
                name.as_ref().map_or(is_first(unit), |name| is_named(unit, name))
                    && down_to.is_none_or(|most| left.is_some_and(|left| left <= most))
            }
            (Sign::Fallen(name), &Event::Died(unit)) => is_named(unit, name),
            (Sign::Fallen(name), &Event::SideOut(side)) => {
                self.units().any(|unit| unit.side == side && is_named(unit.id, name))
            }
            (&Sign::Claimed { at, side }, &Event::Claimed(vertex, claimer)) => {
                side == claimer && at.is_none_or(|at| at == vertex)
            }
            (&Sign::Broken(edge), &Event::EdgeChanged(changed, kind)) => {
                edge == changed && EdgeKind::is_broken_by_change(self.board.edge(edge), kind)
            }
            (Sign::Flag(name), Event::Flagged(set)) => is_same_name(name, set),
            (Sign::Moved, &Event::Stepped { unit, .. }) | (Sign::Lost, &Event::Died(unit)) => {
                is_first(unit)
            }
            (Sign::Attacked, Event::Attacked { attacker, .. }) => attacker.side == COMPANY,
            (Sign::Felled, &Event::Died(unit)) => {
                is_first_sides && self.unit(unit).is_some_and(|unit| is_enemy(&unit))
            }
            (Sign::Door, &Event::Performed { by: Some(unit), order: Order::Door(_) }) => {
                is_first(unit)
            }
            (&Sign::Used(kind), Event::Performed { by: Some(unit), order }) => {
                is_first(*unit) && order.ability() == Some(kind)
            }
            _ => false,
        }
    }

    /// The unit that an event puts on a face, as it will stand there.
    fn arrival_in(&self, event: &Event) -> Option<Unit> {
        match *event {
            Event::Appeared(unit) | Event::Updated(unit) => Some(unit),
            Event::Stepped { unit, to } | Event::Pushed { unit, to } => {
                Some(self.unit(unit)?.moved_to(to))
            }
            _ => None,
        }
    }
}
