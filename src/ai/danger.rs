//! What the enemy could do to a unit on its next turn, wherever that unit stands.

use std::cmp::Reverse;

use super::ability_hints::{Tactic, Trap, abilities_for, hint, striking_distance};
use super::footwork::Footwork;
use super::meter::RAY;
use super::skill::percent;
use super::survey::{Foe, Survey};
use crate::board::{Board, VertexKind};
use crate::grid::{Face, Vertex};
use crate::model::{Ability, BattleConfig, SideId, Trait};
use crate::rules::{
    Effect, Field, Order, Target, Unit, UnitId, View, can_strike, effects, forecast, fresh_moves,
    is_sheltered,
};
use crate::sorting::Sorting;

/// A shooter is tried from at most this many faces for each target.
const FIRING_POSITIONS: usize = 10;
/// A remembered enemy's threat fades by this share each round.
const FADING: i32 = 30;
/// An enemy may not take its best target, so this share of the worst case always counts.
const PERVERSITY: i32 = 10;
/// Unseen enemies are suspected within this many steps of a known one, the nearer the more.
const LURKING_STEPS: u32 = 9;
/// The enemies that matter to a squad are those that could strike this near to one of its units.
const SQUAD_REACH: u8 = 4;
/// The share of every threat to a squad that counts, besides each enemy's best.
const SECOND_BEST: i32 = 60;
/// An enemy's cooldowns are unknown. This share of a bomb or a bolt is feared, and as much again
/// for each comrade that it would catch too.
const AREA: i32 = 45;
/// The share of a blow that is feared from an enemy that must first smash its way through.
const SMASHING: i32 = 70;
/// Points for each free hex of a beacon that an enemy could step onto.
const OPEN_BEACON: i32 = 100;
/// Points for each enemy that could step onto its goal.
const OPEN_GOAL: i32 = 600;
/// No more unseen enemies than this are suspected.
const MOST_LURKERS: usize = 4;

/// One enemy, and everywhere that it could attack from.
struct Menace {
    foe: Unit,
    footwork: Footwork,
    /// Its stands, the highest first.
    perches: Vec<Face>,
    /// The share of its threat that counts.
    weight: i32,
    /// The points that it could take from a comrade instead.
    elsewhere: i32,
}

pub struct Danger<'a> {
    survey: &'a Survey<'a>,
    field: Without<'a>,
    menaces: Vec<Menace>,
}

/// The damage that each menace can be expected to do, in order, in hundredths of a hit point.
pub type Threats = Vec<(UnitId, i32)>;

impl<'a> Danger<'a> {
    /// To a unit that has yet to choose where to stand.
    pub async fn new(survey: &'a Survey<'a>, view: &'a View, unit: &Unit) -> Self {
        let mut danger = Self::gather(survey, Without { view, absent: Some(unit.id) }, unit).await;
        if survey.skill.sharing > 0 {
            danger.weigh_other_targets(unit).await;
        }
        danger
    }

    /// To the squad round a unit, as it stands. `view` may differ from the survey's, to ask what a
    /// work or a door would change.
    pub async fn to_squad(survey: &'a Survey<'a>, view: &'a View, unit: &Unit) -> Self {
        Self::gather(survey, Without { view, absent: None }, &Unit { moves: SQUAD_REACH, ..*unit })
            .await
    }

    async fn gather(survey: &'a Survey<'a>, field: Without<'a>, unit: &Unit) -> Self {
        let (view, skill) = (field.view, survey.skill);
        let mut menaces = Vec::new();
        for Foe { unit: foe, age } in survey.foes_near(unit.at) {
            let belief =
                age.map_or(100, |age| percent(skill.memory, 100 - FADING * i32::from(age)));
            let foe = Unit { moves: fresh_moves(view, &foe), can_act: true, ..foe };
            let span = u32::from(foe.moves) + striking_distance(view.class(&foe));
            if belief <= 0 || foe.at.distance(unit.at) > span + u32::from(unit.moves) {
                continue;
            }
            let footwork = Footwork::new(&field, &foe, &survey.meter, |_| true);
            let mut perches: Vec<Face> = footwork.stands.iter().map(|&(face, _)| face).collect();
            perches.order_by_key(|&face| Reverse(view.board.height(face)));

            menaces.push(Menace { foe, footwork, perches, weight: belief, elsewhere: 0 });
            survey.meter.spend(0).await;
        }
        Self { survey, field, menaces }
    }

    /// The points that a squad can expect to lose, if each enemy mostly takes its best target.
    pub async fn squad_loss(&self, squad: &[Unit]) -> i32 {
        let (survey, view) = (self.survey, self.field.view);
        let (mut worst, mut spread, mut announced) = (vec![0; self.menaces.len()], 0, 0);
        for unit in squad {
            let threats = self.threats(unit);
            let total: i32 = threats.iter().map(|&(_, damage)| damage).sum();
            let loss = survey.expected_loss(unit, total);
            for (worst, (_, damage)) in worst.iter_mut().zip(threats) {
                let share = i64::from(loss) * i64::from(damage) / i64::from(total.max(1));
                *worst = (share as i32).max(*worst);
            }
            spread += loss;
            for blow in &view.announced {
                announced +=
                    survey.expected_loss(unit, 100 * i32::from(blow.damage_to(view, unit)));
            }
            survey.meter.spend(0).await;
        }
        worst.into_iter().sum::<i32>()
            + percent(spread, SECOND_BEST)
            + announced
            + self.ground_at_risk()
    }

    /// Points for the beacons that an enemy could get to, and for each enemy that could reach its goal.
    fn ground_at_risk(&self) -> i32 {
        let (survey, view) = (self.survey, self.field.view);
        let is_open = |&face: &Face| {
            view.unit_at(face).is_none() && self.menaces.iter().any(|it| it.footwork.reaches(face))
        };
        let beacon_faces = survey.beacons.iter().flat_map(|beacon| beacon.touches());
        let could_arrive = |menace: &&Menace| {
            let objective = survey.objective(menace.foe.side).spec();
            (menace.foe.is_vip || !objective.is_escort)
                && objective.goal.iter().any(|&face| menace.footwork.reaches(face))
        };
        survey.meter.charge(survey.beacons.len() * self.menaces.len());
        OPEN_BEACON * beacon_faces.filter(is_open).count() as i32
            + OPEN_GOAL * self.menaces.iter().filter(could_arrive).count() as i32
    }

    async fn weigh_other_targets(&mut self, unit: &Unit) {
        for comrade in self.survey.teammates_of(unit) {
            let threats = self.threats(&comrade);
            let total: i32 = threats.iter().map(|&(_, damage)| damage).sum();
            let total_worth = self.survey.expected_loss(&comrade, total);

            for (menace, (_, damage)) in self.menaces.iter_mut().zip(threats) {
                let worth =
                    (i64::from(total_worth) * i64::from(damage) / i64::from(total.max(1))) as i32;
                menace.elsewhere = menace.elsewhere.max(worth);
            }
            self.survey.meter.spend(0).await;
        }
    }

    /// The points that the side can expect to lose for the unit standing where it is supposed to.
    /// An enemy attacks only once, so it costs only what it could not have taken from a comrade.
    pub fn loss(&self, unit: &Unit, threats: &Threats) -> i32 {
        let loss = |damage: i32| self.survey.expected_loss(unit, damage);
        let mut blows: Vec<(i32, i32)> = (threats.iter().zip(&self.menaces))
            .filter(|(it, _)| it.1 > 0)
            .map(|(&(_, damage), menace)| {
                (damage, percent(menace.elsewhere, self.survey.skill.sharing))
            })
            .collect();
        blows.order_by_key(|&(damage, elsewhere)| 100 * i64::from(elsewhere) / i64::from(damage));
        let (mut damage, mut forgone) = (self.lurking(unit.at), 0);
        let mut worst = loss(damage);
        for (more, elsewhere) in blows {
            (damage, forgone) = (damage + more, forgone + elsewhere);
            worst = worst.max(loss(damage) - forgone);
        }
        worst + percent(loss(damage) - worst, PERVERSITY)
    }

    /// The damage to fear from enemies that nobody has seen, supposing that the armies are equal.
    fn lurking(&self, face: Face) -> i32 {
        let survey = self.survey;
        let hidden = survey.team().count().saturating_sub(survey.foes.len()).min(MOST_LURKERS);
        let gap = self.menaces.iter().map(|menace| menace.foe.at.distance(face)).min();
        let nearness = gap.map_or(0, |gap| 100 * LURKING_STEPS.saturating_sub(gap) / LURKING_STEPS);
        percent(hidden as i32 * survey.skill.suspicion, nearness as i32)
    }

    pub fn threats(&self, unit: &Unit) -> Threats {
        let threat = |menace: &Menace| {
            let mut damage = self.attack(menace, unit);
            if self.survey.skill.foresees_traps {
                damage = damage.max(self.trap(menace, unit));
            }
            (menace.foe.id, percent(damage, menace.weight))
        };
        self.menaces.iter().map(threat).collect()
    }

    fn attack(&self, menace: &Menace, unit: &Unit) -> i32 {
        let expected = |stand: Face| {
            self.survey.meter.charge(RAY);
            match forecast(&self.field, &menace.foe.moved_to(stand), unit, false) {
                Ok(odds) => Some(i32::from(odds.chance) * i32::from(odds.damage)),
                Err(_) => self.smashing(&menace.foe, stand, unit.at),
            }
        };
        let best = if self.field.class(&menace.foe).shoots() {
            menace.firing_position(self.survey, &self.field, unit.at).and_then(expected)
        } else {
            menace.stands_beside(unit.at).filter_map(expected).max()
        };
        best.unwrap_or(0)
    }

    /// The blow of an enemy on `stand` that first clears what lies between it and `target`.
    fn smashing(&self, foe: &Unit, stand: Face, target: Face) -> Option<i32> {
        let class = self.field.class(foe);
        let ability = abilities_for(class, Tactic::Open).next()?;
        let order =
            Order::Use(ability.kind, Target::Edge(stand.border(stand.direction_to(target)?)));
        let is_cleared = |effect: &Effect| matches!(effect, Effect::SetEdge(_, left) if left.is_none_or(|kind| !kind.spec().stops_blades));
        let blow =
            i32::from(class.accuracy) * i32::from(class.damage) + 100 * i32::from(ability.power);
        effects(&self.field, &foe.moved_to(stand), &order)
            .iter()
            .any(is_cleared)
            .then_some(percent(blow, SMASHING))
    }

    /// A bomb or a bolt, which is the likelier the more it would catch.
    fn area(&self, menace: &Menace, ability: &Ability, unit: &Unit) -> Option<i32> {
        self.survey.meter.charge(menace.perches.len() / 4);
        let mut stands = menace.perches.iter().filter(|it| it.distance(unit.at) <= ability.span());
        stands.find(|&&stand| !is_sheltered(self.field.board(), stand, unit.at))?;
        let beside = unit.at.neighbors().into_iter().filter_map(|face| self.field.unit_at(face));
        let caught = 1 + beside
            .filter(|it| self.field.are_allies(it, unit) && it.id != unit.id)
            .count()
            .min(2);
        Some(AREA * i32::from(ability.power) * caught as i32)
    }

    /// The worst that a shove, a falling pillar, a bomb or a bolt could do.
    fn trap(&self, menace: &Menace, unit: &Unit) -> i32 {
        let (class, field) = (self.field.class(&menace.foe), self.field.supposing(*unit));
        let harm = |stand: Face, order: Order| {
            self.survey.meter.charge(RAY);
            let hurts = effects(&field, &menace.foe.moved_to(stand), &order).into_iter();
            let amounts = hurts.map(|effect| match effect {
                Effect::Hurt(victim, amount, _) if victim.id == unit.id => 100 * i32::from(amount),
                _ => 0,
            });
            amounts.sum::<i32>()
        };
        let beside = || menace.stands_beside(unit.at);
        let threats =
            class.abilities.iter().filter_map(|ability| match hint(ability.kind).trap? {
                Trap::Push if field.class(unit).has(Trait::Heavy) => None,
                Trap::Push => beside()
                    .filter(|&stand| field.in_reach(stand, unit.at))
                    .map(|stand| harm(stand, Order::Use(ability.kind, Target::Unit(unit.id))))
                    .max(),
                Trap::Area => self.area(menace, ability, unit),
                Trap::Pillar => (unit.at.corners().into_iter())
                    .filter(|&corner| {
                        field.board().vertex(corner).is_some_and(VertexKind::can_fall)
                    })
                    .any(|pillar| beside().any(|stand| pillar.touches().contains(&stand)))
                    .then_some(100 * i32::from(ability.power)),
            });
        threats.max().unwrap_or(0)
    }
}

impl Menace {
    fn stands_beside(&self, target: Face) -> impl Iterator<Item = Face> {
        target.neighbors().into_iter().filter(|&stand| self.footwork.reaches(stand))
    }

    /// A good face from which it could attack `target`.
    fn firing_position(&self, survey: &Survey, field: &Without, target: Face) -> Option<Face> {
        let class = field.class(&self.foe);
        let can_hit = |&stand: &Face| can_strike(field, &self.foe.moved_to(stand), target).is_ok();
        if !class.shoots() {
            return self.stands_beside(target).find(can_hit);
        }
        let range = 1..=u32::from(class.range);
        let in_range =
            self.perches.iter().copied().filter(|it| range.contains(&it.distance(target)));
        let stride = in_range.clone().count().div_ceil(FIRING_POSITIONS).max(1);
        survey.meter.charge(self.perches.len() / 8);
        in_range.step_by(stride).inspect(|_| survey.meter.charge(RAY)).find(can_hit)
    }
}

/// A view with one unit lifted off the board, since it is about to stand somewhere else.
struct Without<'a> {
    view: &'a View,
    absent: Option<UnitId>,
}

impl Field for Without<'_> {
    fn config(&self) -> &BattleConfig {
        self.view.config()
    }

    fn board(&self) -> &Board {
        self.view.board()
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        self.view.unit(id).filter(|_| Some(id) != self.absent)
    }

    fn unit_at(&self, face: Face) -> Option<Unit> {
        self.view.unit_at(face).filter(|unit| Some(unit.id) != self.absent)
    }

    fn owner(&self, vertex: Vertex) -> Option<SideId> {
        self.view.owner(vertex)
    }

    fn sees(&self, face: Face) -> bool {
        self.view.sees(face)
    }
}
