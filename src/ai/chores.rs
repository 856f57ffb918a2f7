//! What a unit does where it stands when it has nothing to strike: towers, doors, defences and watch.

use super::ability_hints::{Tactic, abilities_for};
use super::plan::Planner;
use crate::board::EdgeKind;
use crate::rules::{Field, Order, check_order, effects, legal_uses};

impl Planner<'_> {
    pub fn claim(&self) -> Option<Order> {
        self.unit.at.corners().into_iter().map(Order::Claim).find(|order| self.may(order))
    }

    pub async fn chore(&self) -> Option<Order> {
        if let Some(closing) = self.survey.best_closing(&self.unit) {
            return Some(closing.order);
        }
        // Opening a yard to strike would only have the door shut again.
        if self.survey.yards.is_empty()
            && let Some(order) = self.sally().await
        {
            return Some(order);
        }
        let (view, unit) = (self.survey.view, &self.unit);
        let idling = abilities_for(view.class(unit), Tactic::Idle);
        self.defence(None).await.or(idling.flat_map(|it| legal_uses(view, unit, it.kind)).next())
    }

    fn may(&self, order: &Order) -> bool {
        check_order(self.survey.view, &self.unit, order).is_ok()
    }

    /// Opens a door to strike through it. A gate stays barred.
    async fn sally(&self) -> Option<Order> {
        let view = self.survey.view;
        for edge in self.unit.at.borders() {
            let order = Order::Door(edge);
            let is_shut = |kind: EdgeKind| kind.blocks_steps() && kind.spec().inside.is_none();
            if view.board.edge(edge).is_some_and(is_shut) && self.unit.can_act && self.may(&order) {
                let opened = self.survey.supposing(&effects(view, &self.unit, &order)).await;
                if self.striker.best(&opened, &self.unit).await.is_some() {
                    return Some(order);
                }
            }
        }
        None
    }
}
