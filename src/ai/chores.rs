//! What a unit does where it stands when it has nothing to strike: towers, doors, walls and watch.

use super::ability_hints::{Tactic, abilities_for};
use super::danger::Danger;
use super::footwork::is_shut_door;
use super::meter::FACE;
use super::plan::Planner;
use crate::board::EdgeKind;
use crate::grid::Edge;
use crate::rules::{Effect, Event, Field, Order, View, check_order, effects, legal_uses};

/// A wall or a shut door must spare the unit this many hundredths of a hit point.
const WORTHWHILE_SHELTER: i32 = 80;
/// A unit does not bar its own way within this many steps.
const WAY_AHEAD: usize = 4;

impl Planner<'_> {
    pub fn claim(&self) -> Option<Order> {
        self.unit.at.corners().into_iter().map(Order::Claim).find(|order| self.may(order))
    }

    pub async fn chore(&self) -> Option<Order> {
        if let Some(order) = self.sally().await {
            return Some(order);
        }
        let mut idling = self.uses(Tactic::Idle).into_iter();
        self.shelter().await.or(idling.next())
    }

    fn uses(&self, tactic: Tactic) -> Vec<Order> {
        let (view, unit) = (self.survey.view, &self.unit);
        abilities_for(view.class(unit), tactic)
            .flat_map(|it| legal_uses(view, unit, it.kind))
            .collect()
    }

    fn may(&self, order: &Order) -> bool {
        check_order(self.survey.view, &self.unit, order).is_ok()
    }

    /// Opens a door to strike through it.
    async fn sally(&self) -> Option<Order> {
        for edge in self.unit.at.borders() {
            let is_shut = is_shut_door(self.survey.view.board.edge(edge));
            if is_shut && self.unit.can_act && self.may(&Order::Door(edge)) {
                let opened = self.supposing_edge(edge, EdgeKind::OpenDoor).await;
                if self.striker.best(&opened, &self.unit).await.is_some() {
                    return Some(Order::Door(edge));
                }
            }
        }
        None
    }

    /// Shuts the door, or builds the wall, that keeps off most harm.
    async fn shelter(&self) -> Option<Order> {
        let (survey, unit) = (self.survey, &self.unit);
        let mut orders = self.uses(Tactic::Shelter);
        orders.extend(unit.at.borders().map(Order::Door).into_iter().filter(|it| self.may(it)));
        let mut barriers: Vec<(Edge, EdgeKind, Order)> = Vec::new();
        for edge in unit.at.borders() {
            let is_in_the_way = self.march.way_from(unit.at).take(WAY_AHEAD).any(|it| it == edge);
            for order in orders.iter().filter(|_| !is_in_the_way) {
                if let [Effect::SetEdge(at, Some(kind))] = effects(survey.view, unit, order)[..]
                    && at == edge
                    && kind.blocks_steps()
                {
                    barriers.push((edge, kind, order.clone()));
                }
            }
        }
        if barriers.is_empty() || survey.foes.is_empty() {
            return None;
        }
        let mut best = (self.exposure(survey.view).await - WORTHWHILE_SHELTER, None);
        for (edge, kind, order) in barriers {
            if best.0 >= 0 {
                let exposure = self.exposure(&self.supposing_edge(edge, kind).await).await;
                if exposure <= best.0 {
                    best = (exposure - 1, Some(order));
                }
            }
        }
        best.1
    }

    async fn exposure(&self, view: &View) -> i32 {
        let threats = Danger::new(self.survey, view, &self.unit).await.threats(&self.unit);
        threats.into_iter().map(|(_, damage)| damage).sum()
    }

    async fn supposing_edge(&self, edge: Edge, kind: EdgeKind) -> View {
        let mut view = self.survey.view.clone();
        view.apply(&Event::EdgeChanged(edge, Some(kind)));
        let extent = view.board().extent();
        self.survey
            .meter
            .spend(usize::from(extent.width) * usize::from(extent.height) * FACE / 32)
            .await;
        view
    }
}
