//! Raising something on an edge or a corner, or shutting a door, where that spares the squad.

use std::cmp::Reverse;

use super::ability_hints::{Tactic, abilities_for};
use super::danger::Danger;
use super::meter::FACE;
use super::plan::Planner;
use super::skill::percent;
use super::strikes::Strike;
use crate::grid::{Edge, Vertex};
use crate::rules::{Effect, Field, Order, Target, Unit, View, check_order, effects, legal_uses};
use crate::sorting::Sorting;

/// A defence must be worth this many points.
const WORTHWHILE: i32 = 25;
/// Points for each round that it will be out of use.
const PER_COOLDOWN: i32 = 10;
/// What lasts is worth this share of what it spares in one turn.
const LASTING: i32 = 130;
/// Points lost for leaving something lasting in the unit's own way, within this many steps.
const OWN_WAY: i32 = 70;
const WAY_AHEAD: usize = 4;
/// Points lost for leaving it in the way of the squad's assault.
const ASSAULTS_WAY: i32 = 500;
/// The share of a comrade's blow that is given up by putting its target out of reach.
const SPOILED_BLOW: i32 = 50;
/// Of more targets than this, only those nearest to most comrades are tried.
const MOST_TARGETS: usize = 6;
/// Only comrades this near count.
const SQUAD_SPAN: u32 = 7;

fn lasts(effects: &[Effect]) -> bool {
    effects
        .iter()
        .any(|it| matches!(it, Effect::SetEdge(_, Some(kind)) if !kind.spec().is_fleeting))
}

impl Planner<'_> {
    /// The best defence from where the unit stands. If it has a `strike` to make afterwards, only
    /// what leaves it its action will do.
    pub async fn defence(&self, strike: Option<&Strike>) -> Option<Order> {
        let (survey, view) = (self.survey, self.survey.view);
        let mut orders = self.defences();
        orders.retain(|order| strike.is_none() || !order.is_action());
        if orders.is_empty() || survey.foes.is_empty() {
            return None;
        }
        let exposure = self.exposure(view).await;
        let mut best = (WORTHWHILE, None);
        for order in orders {
            let effects = effects(view, &self.unit, &order);
            let besides = self.striker.side_worth(&self.unit, &effects);
            if exposure <= 0 && strike.is_none() && besides == 0 {
                continue;
            }
            let after = survey.supposing(&effects).await;
            let mut spared = exposure - self.exposure(&after).await;
            if lasts(&effects) {
                spared = percent(spared, LASTING);
            }
            let mut worth = percent(spared, survey.skill.craft) - self.price(&order, &effects);
            worth += survey.yard_change_worth(&self.unit, &effects) + besides;
            worth += self.rest_worth(&after, self.unit.at) - self.rest_worth(view, self.unit.at);
            if let Some(strike) = strike {
                worth += self.worth_after(strike, &after) - strike.worth;
            }
            if worth > best.0 {
                best = (worth, Some(order));
            }
        }
        best.1
    }

    fn defences(&self) -> Vec<Order> {
        let (view, unit) = (self.survey.view, &self.unit);
        let is_open = |edge: &Edge| view.board.edge(*edge).is_some_and(|kind| !kind.blocks_steps());
        let mut orders: Vec<Order> =
            unit.at.borders().into_iter().filter(is_open).map(Order::Door).collect();
        orders.retain(|order| check_order(view, unit, order).is_ok());
        for ability in abilities_for(view.class(unit), Tactic::Shelter) {
            let mut uses = legal_uses(view, unit, ability.kind);
            self.survey.meter.charge(uses.len() * 4 * FACE);
            uses.order_by_key(|order| match *order {
                Order::Use(_, Target::Vertex(corner)) => Reverse(self.need_at(corner)),
                _ => Reverse(0),
            });
            orders.extend(uses.into_iter().take(MOST_TARGETS));
        }
        orders.retain(|order| self.survey.allows(&effects(view, unit, order)));
        orders
    }

    /// Roughly how much the comrades round a corner stand in harm's way.
    fn need_at(&self, corner: Vertex) -> u32 {
        let units = corner.touches().into_iter().filter_map(|face| self.survey.view.unit_at(face));
        let need = |friend: Unit| {
            let gap = self.striker.targets.iter().map(|foe| foe.at.distance(friend.at)).min();
            1 + SQUAD_SPAN.saturating_sub(gap.unwrap_or(SQUAD_SPAN))
        };
        units.filter(|unit| self.survey.view.is_friend(unit.side)).map(need).sum()
    }

    /// The points that the enemy could take from the squad on its next turn.
    async fn exposure(&self, view: &View) -> i32 {
        let near =
            self.striker.comrades.iter().filter(|it| it.at.distance(self.unit.at) <= SQUAD_SPAN);
        let squad: Vec<Unit> = near.copied().chain([self.unit]).collect();
        Danger::to_squad(self.survey, view, &self.unit).await.squad_loss(&squad).await
    }

    /// What it costs in waiting for the ability, and in getting in the squad's own way.
    fn price(&self, order: &Order, effects: &[Effect]) -> i32 {
        let view = self.survey.view;
        let class = view.class(&self.unit);
        let cooldown =
            order.ability().and_then(|kind| class.ability(kind)).map_or(1, |it| class.cooldown(it));
        let mut price = PER_COOLDOWN * (i32::from(cooldown.min(4)) - 1);
        let is_raised = |edge: Edge| {
            effects.iter().any(|it| matches!(*it, Effect::SetEdge(at, _) if at == edge))
        };
        if lasts(effects) && self.march.way_from(self.unit.at).take(WAY_AHEAD).any(is_raised) {
            let is_barred = effects
                .iter()
                .any(|it| matches!(it, Effect::SetEdge(_, Some(kind)) if kind.blocks_steps()));
            price += if is_barred { i32::MAX / 4 } else { OWN_WAY };
        }
        if lasts(effects) && self.march.assault.iter().copied().any(is_raised) {
            price += ASSAULTS_WAY;
        }
        if let Order::Use(_, Target::Unit(id)) = *order
            && let Some(target) = view.unit(id)
        {
            for opening in self.striker.openings.iter().filter(|it| it.on == id) {
                if view.unit(opening.by).is_some_and(|it| !view.class(&it).shoots()) {
                    price +=
                        percent(self.survey.wound_worth(&target, opening.damage), SPOILED_BLOW);
                }
            }
        }
        price
    }

    /// What the unit's own strike is worth afterwards: more if it is braced, less if it is hindered.
    fn worth_after(&self, strike: &Strike, after: &View) -> i32 {
        let is_legal = check_order(after, &self.unit, &strike.order).is_ok();
        let left = is_legal.then(|| self.striker.weigh(after, &self.unit, strike.order.clone()));
        left.map_or(0, |it| it.worth)
    }
}
