//! The attacks and abilities that a unit could use from a face, and what each is worth.

use super::march::March;
use super::meter::RAY;
use super::skill::percent;
use super::survey::Survey;
use crate::board::{EdgeKind, VertexKind};
use crate::content::{Ability, AbilityKind, Class};
use crate::grid::{Edge, Face, Vertex};
use crate::rules::{
    Effect, Field, Order, Unit, UnitId, bolts, check_order, check_ready, effects, forecast,
};

/// Harm to a comrade counts for this much more than the same harm to an enemy, in percent.
const FRIENDLY_FIRE: i32 = 130;
/// Points for hurting an enemy on watch, which ends its watch.
const BROKEN_WATCH: i32 = 80;
/// Points for bringing down a wall that is in the way.
const OPENING: i32 = 350;
/// A wall is in the way if it is within this many steps along the march.
const OPENING_STEPS: usize = 3;
/// Points for each round that an ability will be out of use.
const PER_COOLDOWN: i32 = 15;

#[derive(Clone)]
pub struct Strike {
    pub order: Order,
    pub worth: i32,
    /// An enemy that it may kill, with the chance in percent.
    pub fells: Option<(UnitId, i32)>,
}

/// The damage that each ready unit could do to each enemy this turn, in hundredths of a hit point.
pub struct Opening {
    pub by: UnitId,
    pub on: UnitId,
    pub damage: i32,
}

/// How many steps away an ability can touch somebody.
pub fn ability_span(ability: &Ability) -> u32 {
    let range = u32::from(ability.range);
    match ability.kind {
        AbilityKind::Overwatch | AbilityKind::Build | AbilityKind::Heal => 0,
        AbilityKind::Shove | AbilityKind::Breach | AbilityKind::Topple => 1,
        AbilityKind::Blast => range + 1,
        // A bolt passes two corners for each face.
        AbilityKind::Lightning => range.div_ceil(2),
    }
}

/// How many steps away a class can hurt somebody.
pub fn striking_distance(class: &Class) -> u32 {
    class.abilities.iter().map(ability_span).fold(class.range.into(), u32::max)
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
    pub async fn best(&self, view: &impl Field, unit: &Unit) -> Option<Strike> {
        let field = view.supposing(*unit);
        let mut best = None;
        for order in self.orders(&field, unit) {
            keep_better(&mut best, self.judge(&field, unit, order));
            self.survey.meter.spend(2 * RAY).await;
        }
        best
    }

    /// How many enemies a bolt from where `unit` stands might reach.
    pub fn bolt_targets(&self, unit: &Unit) -> usize {
        let bolt = check_ready(self.survey.view, unit, AbilityKind::Lightning);
        bolt.map_or(0, |bolt| self.targets_within(unit.at, ability_span(&bolt)).count())
    }

    /// Tracing every bolt is dear, so it is asked for separately, and only for a few faces.
    pub async fn best_bolt(&self, unit: &Unit) -> Option<Strike> {
        let field = self.survey.view.supposing(*unit);
        let paths = bolts(&field, unit);
        self.survey.meter.spend(paths.len() * 8 * RAY).await;
        let mut best = None;
        for path in paths.into_values() {
            let is_foe = |face| field.unit_at(face).is_some_and(|it| it.side != unit.side);
            if path.last().is_some_and(|end| end.touches().into_iter().any(is_foe)) {
                keep_better(&mut best, self.judge(&field, unit, Order::Lightning(path)));
                self.survey.meter.spend(4 * RAY).await;
            }
        }
        best
    }

    fn targets_within(&self, from: Face, span: u32) -> impl Iterator<Item = &Unit> {
        self.targets.iter().filter(move |target| target.at.distance(from) <= span)
    }

    /// The orders that may be of use. Not all are legal.
    fn orders(&self, field: &impl Field, unit: &Unit) -> Vec<Order> {
        let (class, board) = (field.class(unit), field.board());
        let within = |span: u32| self.targets_within(unit.at, span);
        let mut orders: Vec<Order> =
            within(class.range.into()).map(|it| Order::Attack(it.id)).collect();
        for ability in class.abilities.iter().filter(|it| unit.cooldown(it.kind) == 0) {
            match ability.kind {
                AbilityKind::Shove => orders.extend(within(1).map(|it| Order::Shove(it.id))),
                AbilityKind::Breach => {
                    let built =
                        unit.at.borders().into_iter().filter(|&it| board.edge(it).is_some());
                    orders.extend(built.map(Order::Breach));
                }
                AbilityKind::Topple => {
                    let is_pillar = |&at: &Vertex| board.vertex(at) == Some(VertexKind::Pillar);
                    orders
                        .extend(unit.at.corners().into_iter().filter(is_pillar).map(Order::Topple));
                }
                AbilityKind::Blast => {
                    let mut corners: Vec<Vertex> =
                        within(ability_span(ability)).flat_map(|it| it.at.corners()).collect();
                    corners.extend(self.walls_in_the_way(unit.at).flat_map(Edge::endpoints));
                    corners.sort_unstable();
                    corners.dedup();
                    orders.extend(corners.into_iter().map(Order::Blast));
                }
                AbilityKind::Heal => {
                    let patients = self.comrades.iter().chain([unit]);
                    let hurt = patients.filter(|it| it.health < field.class(it).health);
                    orders.extend(hurt.map(|it| Order::Heal(it.id)));
                }
                AbilityKind::Overwatch | AbilityKind::Build | AbilityKind::Lightning => {}
            }
        }
        orders
    }

    fn walls_in_the_way(&self, from: Face) -> impl Iterator<Item = Edge> {
        self.march.way_from(from).take(OPENING_STEPS).filter(|&edge| {
            matches!(self.survey.view.board.edge(edge), Some(EdgeKind::Wall | EdgeKind::Window))
        })
    }

    /// `None` if the order is illegal or does no good.
    fn judge(&self, field: &impl Field, unit: &Unit, order: Order) -> Option<Strike> {
        let mut strike = Strike { order, worth: 0, fells: None };
        if let Order::Attack(target) = strike.order {
            let target = field.unit(target)?;
            let odds = forecast(field, unit, &target, false).ok()?;
            self.count_blow(&mut strike, unit, &target, odds.damage, odds.chance.into());
            return Some(strike);
        }
        check_order(field, unit, &strike.order).ok()?;
        for effect in effects(field, unit, &strike.order) {
            match effect {
                Effect::Hurt(victim, amount, _) if victim.side == unit.side => {
                    let fall =
                        if amount == victim.health { self.survey.fall_worth(&victim) } else { 0 };
                    let wound = self.survey.wound_worth(&victim, 100 * i32::from(amount));
                    strike.worth -= percent(wound + fall, FRIENDLY_FIRE);
                }
                Effect::Hurt(victim, amount, _) => {
                    self.count_blow(&mut strike, unit, &victim, amount, 100)
                }
                Effect::Heal(patient, amount) => {
                    strike.worth += self.survey.wound_worth(&patient, 100 * i32::from(amount));
                }
                Effect::SetEdge(edge, _) if self.walls_in_the_way(unit.at).any(|it| it == edge) => {
                    strike.worth += OPENING;
                }
                Effect::Push(victim, to) => {
                    strike.worth += self.survey.eviction_worth(&victim, to);
                }
                _ => {}
            }
        }
        let ability = strike.order.ability().and_then(|kind| field.class(unit).ability(kind))?;
        strike.worth -= PER_COOLDOWN * i32::from(ability.cooldown.min(4));
        (strike.worth > 0).then_some(strike)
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
            let odds = (backing / i32::from(target.health - damage) - 30).clamp(0, 100);
            // Even with nobody to follow up, a deep wound brings the end nearer.
            percent(survey.skill.teamwork, odds) + 30 * i32::from(damage) / i32::from(target.health)
        };
        let worth = survey.wound_worth(target, 100 * i32::from(damage))
            + percent(survey.fall_worth(target), finishing)
            + if target.on_watch { BROKEN_WATCH } else { 0 }
            + survey.whimsy(unit.id, target.at);
        strike.worth += percent(worth, chance);
    }
}

pub fn keep_better(best: &mut Option<Strike>, other: Option<Strike>) {
    if other.as_ref().map(|it| it.worth) > best.as_ref().map(|it| it.worth) {
        *best = other;
    }
}
