//! The attacks and abilities that a unit could use from a face, and what each is worth.

use super::ability_hints::{Tactic, abilities_for, hint};
use super::march::March;
use super::meter::RAY;
use super::skill::percent;
use super::survey::Survey;
use crate::grid::{Edge, Face, Vertex};
use crate::rules::{
    Aim, Effect, Field, Order, Status, Target, Timing, Unit, UnitId, View, check_order, effects,
    forecast, hit_effects, legal_uses,
};
use crate::sorting::Sorting;

/// Harm to a comrade counts for this much more than the same harm to an enemy, in percent.
const FRIENDLY_FIRE: i32 = 130;
/// Points for hurting an enemy on watch, which ends its watch.
const BROKEN_WATCH: i32 = 60;
/// Points for bringing down a wall that is in the way.
const WAY_THROUGH: i32 = 300;
/// And for one that keeps the whole squad out of a fort.
const WAY_IN: i32 = 650;
/// Points for bringing down a unit's shelter.
const SHELTER: i32 = 50;
/// The share of an announced blow's harm that is counted on.
const FORETOLD: i32 = 60;
/// Healing counts for this much of the same harm, in percent, since it never misses.
const HEALING: i32 = 130;
/// The share of a kill credited to a blow that takes nearly all of the target's health.
const DEEP_WOUND: i32 = 30;
/// Comrades' expected damage, in percent of what is needed, at which they begin to stand a chance.
const LEAST_BACKING: i32 = 30;
/// A longer cooldown counts as this many rounds, or the ability would never be used.
const LONGEST_COOLDOWN: u8 = 3;
/// Points for each round that an ability will be out of use.
const PER_COOLDOWN: i32 = 35;

#[derive(Clone)]
pub struct Strike {
    pub order: Order,
    pub worth: i32,
    /// An enemy that it may kill, with the chance in percent.
    pub fells: Option<(UnitId, i32)>,
}

/// The damage that a ready unit could do to an enemy this turn, in hundredths of a hit point.
pub struct Opening {
    pub by: UnitId,
    pub on: UnitId,
    pub damage: i32,
}

/// Finds one unit's strikes.
pub struct Striker<'a> {
    pub survey: &'a Survey<'a>,
    pub march: &'a March,
    pub openings: &'a [Opening],
    /// The enemies in sight, and the comrades, that it heeds.
    pub targets: Vec<Unit>,
    pub comrades: Vec<Unit>,
}

impl Striker<'_> {
    /// The best strike from where `unit` is supposed to stand, leaving lightning aside.
    pub async fn best(&self, view: &View, unit: &Unit) -> Option<Strike> {
        let field = view.supposing(*unit);
        let mut best = None;
        for order in self.orders(&field, unit) {
            if check_order(&field, unit, &order).is_ok() {
                keep_better(&mut best, self.weigh(&field, unit, order));
            }
            self.survey.meter.spend(2 * RAY).await;
        }
        for ability in abilities_for(view.class(unit), Tactic::Open) {
            for order in legal_uses(&field, unit, ability.kind) {
                let strike = self.with_follow_up(view, unit, order).await;
                keep_better(&mut best, strike);
            }
        }
        best
    }

    /// An order that leaves the unit its action is worth the attack that it opens the way for too.
    async fn with_follow_up(&self, view: &View, unit: &Unit, order: Order) -> Strike {
        let effects = effects(&view.supposing(*unit), unit, &order);
        let mut strike = self.weigh(&view.supposing(*unit), unit, order);
        let range = view.class(unit).range.into();
        if self.targets_within(unit.at, range).next().is_some() && self.survey.allows(&effects) {
            let (after, mut follow_up) = (self.survey.supposing(&effects).await, None);
            let field = after.supposing(*unit);
            for attack in self.targets_within(unit.at, range).map(|it| Order::Attack(it.id)) {
                keep_better(&mut follow_up, self.weigh(&field, unit, attack));
            }
            if let Some(attack) = follow_up {
                (strike.worth, strike.fells) = (strike.worth + attack.worth, attack.fells);
            }
        }
        strike
    }

    pub fn targets_within(&self, from: Face, span: u32) -> impl Iterator<Item = &Unit> {
        self.targets.iter().filter(move |target| target.at.distance(from) <= span)
    }

    /// The orders that may be of use. Not all are legal.
    fn orders(&self, field: &dyn Field, unit: &Unit) -> Vec<Order> {
        let class = field.class(unit);
        let within = |span: u32| self.targets_within(unit.at, span);
        let mut orders: Vec<Order> =
            within(class.range.into()).map(|it| Order::Attack(it.id)).collect();
        for ability in class.abilities.iter().filter(|it| unit.cooldowns[it.kind] == 0) {
            let on = |it: &Unit| Order::Use(ability.kind, Target::Unit(it.id));
            match (hint(ability.kind).tactic, &ability.kind.spec().aim) {
                (Tactic::Weigh, Aim::Enemy(_)) => orders.extend(within(ability.span()).map(on)),
                (Tactic::Weigh, Aim::Friend(_)) => {
                    orders.extend(self.comrades.iter().chain([unit]).map(on))
                }
                (Tactic::Weigh, _) => orders.extend(legal_uses(field, unit, ability.kind)),
                (Tactic::Bombard, _) => {
                    let mut corners: Vec<Vertex> =
                        within(ability.span()).flat_map(|it| it.at.corners()).collect();
                    corners.extend(self.march.barriers_from(unit.at).flat_map(Edge::endpoints));
                    corners.order_by(Ord::cmp);
                    corners.dedup();
                    orders.extend(
                        corners.into_iter().map(|at| Order::Use(ability.kind, Target::Vertex(at))),
                    );
                }
                (Tactic::Trace | Tactic::Open | Tactic::Shelter | Tactic::Idle, _) => {}
            }
        }
        orders
    }

    /// What a legal order is worth.
    pub fn weigh(&self, field: &dyn Field, unit: &Unit, order: Order) -> Strike {
        let mut strike = Strike { order, worth: 0, fells: None };
        if let Order::Attack(target) = strike.order
            && let Some(target) = field.unit(target)
            && let Ok(odds) = forecast(field, unit, &target, false)
        {
            self.count_blow(&mut strike, unit, &target, odds.damage, odds.chance.into());
            let further = hit_effects(field, unit, &target, odds.damage);
            let burnt = further.iter().filter_map(Effect::edge_change);
            let worth = self.side_worth(unit, &further)
                + burnt.map(|(edge, _)| self.unsheltering_worth(field, edge)).sum::<i32>();
            strike.worth += percent(worth, odds.chance.into());
        }
        let mut way_through = 0;
        let effects = effects(field, unit, &strike.order);
        if !self.survey.allows(&effects) {
            return strike;
        }
        strike.worth += self.survey.yard_change_worth(unit, &effects);
        for effect in effects {
            match effect {
                Effect::Hurt(victim, amount, _) if field.are_allies(&victim, unit) => {
                    let fall =
                        if amount == victim.health { self.survey.fall_worth(&victim) } else { 0 };
                    let wound = self.survey.wound_worth(&victim, 100 * i32::from(amount));
                    strike.worth -= percent(wound + fall, FRIENDLY_FIRE);
                }
                Effect::Hurt(victim, amount, _) => {
                    self.count_blow(&mut strike, unit, &victim, amount, 100)
                }
                Effect::Heal(patient, amount) => {
                    strike.worth += self.healing_worth(&patient, amount)
                }
                Effect::SetEdge(edge, _)
                    if self.march.barriers_from(unit.at).any(|it| it == edge) =>
                {
                    way_through = if self.survey.is_besieging { WAY_IN } else { WAY_THROUGH };
                }
                Effect::SetEdge(edge, _) => strike.worth += self.unsheltering_worth(field, edge),
                Effect::Push(victim, to) if !field.are_allies(&victim, unit) => {
                    strike.worth +=
                        self.survey.eviction_worth(&victim, to) + self.announced_by(&victim);
                }
                _ => {}
            }
        }
        if let Some(ability) = strike.order.ability().and_then(|it| field.class(unit).ability(it)) {
            // Whoever can will step out from under an announced blow.
            if ability.kind.spec().timing == Timing::Announced {
                strike.worth = percent(strike.worth, FORETOLD);
            }
            let rounds_idle = ability.cooldown.min(LONGEST_COOLDOWN).saturating_sub(1);
            strike.worth = percent(
                strike.worth - PER_COOLDOWN * i32::from(rounds_idle),
                self.survey.skill.craft,
            );
        }
        // No level may undervalue this, or it would stand at the wall for ever.
        strike.worth += way_through;
        strike
    }

    /// Points for the wounds and the healing that a trait adds to a hit or a work.
    pub fn side_worth(&self, unit: &Unit, effects: &[Effect]) -> i32 {
        let worth = |effect: &Effect| match *effect {
            Effect::Hurt(victim, amount, _) => {
                let mut blow = Strike { order: Order::Attack(victim.id), worth: 0, fells: None };
                self.count_blow(&mut blow, unit, &victim, amount, 100);
                blow.worth
            }
            Effect::Heal(patient, amount) => self.healing_worth(&patient, amount),
            _ => 0,
        };
        effects.iter().map(worth).sum()
    }

    pub fn healing_worth(&self, patient: &Unit, amount: u8) -> i32 {
        if amount == 0 { 0 } else { self.survey.wound_worth(patient, HEALING * i32::from(amount)) }
    }

    /// Points for bringing down the shelter of an enemy; negative if it is a comrade's.
    fn unsheltering_worth(&self, field: &dyn Field, edge: Edge) -> i32 {
        let shelter = field.board().edge(edge).filter(|kind| kind.spec().shelters);
        match shelter.and_then(|kind| field.unit_at(kind.inside_of(edge)?)) {
            Some(unit) if self.survey.view.is_friend(unit.side) => -SHELTER,
            Some(_) => SHELTER,
            None => 0,
        }
    }

    /// The points that the squad is spared if an enemy's announced blow never lands.
    fn announced_by(&self, foe: &Unit) -> i32 {
        let (survey, view) = (self.survey, self.survey.view);
        let effects =
            view.announced.iter().filter(|it| it.by.id == foe.id).flat_map(|it| it.effects(view));
        let loss = |effect: Effect| match effect {
            Effect::Hurt(victim, amount, _) if view.is_friend(victim.side) => {
                survey.expected_loss(&victim, 100 * i32::from(amount))
            }
            Effect::SetEdge(..) => WAY_THROUGH,
            _ => 0,
        };
        effects.map(loss).sum()
    }

    fn count_blow(&self, strike: &mut Strike, unit: &Unit, target: &Unit, damage: u8, chance: i32) {
        let survey = self.survey;
        let damage = damage.min(target.health);
        let finishing = if damage == target.health {
            strike.fells = Some((target.id, chance));
            100
        } else {
            let others = self.openings.iter().filter(|it| it.on == target.id && it.by != unit.id);
            let backing: i32 = others.map(|it| it.damage).sum();
            let odds = (backing / i32::from(target.health - damage) - LEAST_BACKING).clamp(0, 100);
            // Even with nobody to follow up, a deep wound brings the end nearer.
            percent(survey.skill.teamwork, odds)
                + DEEP_WOUND * i32::from(damage) / i32::from(target.health)
        };
        let worth = survey.wound_worth(target, 100 * i32::from(damage))
            + percent(survey.fall_worth(target) + self.announced_by(target), finishing)
            + if target.has(Status::OnWatch) { BROKEN_WATCH } else { 0 }
            + survey.noise(unit.id, target.at);
        strike.worth += percent(worth, chance);
    }
}

/// Keeps `other` if it does some good, and more than the best so far.
pub fn keep_better(best: &mut Option<Strike>, other: Strike) {
    if other.worth > best.as_ref().map_or(0, |it| it.worth) {
        *best = Some(other);
    }
}
