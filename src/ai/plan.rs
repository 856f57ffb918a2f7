//! One unit's best plan: where to stand, and what to do there.

use std::cmp::Reverse;

use super::ability_hints::{Hint, Tactic, abilities_for, hint};
use super::breaking::Breaker;
use super::danger::Danger;
use super::footwork::{Footwork, set_out};
use super::march::March;
use super::meter::{FACE, RAY};
use super::skill::percent;
use super::strikes::{Opening, Strike, Striker, keep_better};
use super::survey::Survey;
use crate::board::VertexKind;
use crate::grid::Face;
use crate::rules::{
    Field, Order, Status, Timing, Unit, View, can_strike, check_ready, is_held_at, rest,
};
use crate::sorting::Sorting;

/// Points for staying put, so that a unit does not shuffle between equals.
const INERTIA: i32 = 10;
/// Points for stopping by a watchtower that is on the way anyway.
const TOWER: i32 = 35;
/// A unit strays if its second nearest comrade is more than this many steps away.
const FORMATION: u32 = 2;
/// The share that bracing adds to an attack.
const BRACING: i32 = 35;
/// Lightning is traced from this many faces.
const BOLT_STANDS: usize = 8;
/// Drive grows by this share each round, so that no stand-off lasts.
const IMPATIENCE: i32 = 7;
/// And by this share for each round by which the first blow is overdue.
const OVERDUE: i32 = 70;
/// Drive with no time to spare, in percent. Each spare round lessens it.
const HASTE: i32 = 900;
/// Drive in a race for beacons or yards, in percent.
const BEACON_RACE: i32 = 230;
/// The least points for a step toward a fort. A round before its walls is a round under fire.
const STORMING: i32 = 60;
/// The share of being in a comrade's way that counts against a unit that strikes from there.
const STRIKING_IN_THE_WAY: i32 = 30;

pub struct Choice {
    pub stand: Face,
    pub spare_moves: u32,
    /// Without the strike and the danger.
    position: i32,
    pub strike: Option<Strike>,
}

impl Choice {
    fn hope(&self) -> i32 {
        self.position + self.strike.as_ref().map_or(0, |strike| strike.worth)
    }
}

pub struct Planner<'a> {
    pub survey: &'a Survey<'a>,
    pub unit: Unit,
    pub march: &'a March,
    pub striker: Striker<'a>,
    pub footwork: Footwork,
    pub watchers: Vec<Unit>,
    /// The part of `footwork` that draws no known fire, if there are watchers.
    pub sneaking: Option<Footwork>,
}

impl<'a> Planner<'a> {
    pub fn new(
        survey: &'a Survey<'a>,
        unit: Unit,
        march: &'a March,
        openings: &'a [Opening],
    ) -> Self {
        let (view, meter) = (survey.view, &survey.meter);
        let targets = survey.nearest(view.enemies(), |foe| foe.at.distance(unit.at));
        let is_feared = |foe: &Unit| foe.has(Status::OnWatch) && survey.skill.wariness > 0;
        let watchers: Vec<Unit> = targets.iter().copied().filter(is_feared).collect();
        let is_safe = |face: Face| {
            meter.charge(watchers.len() * RAY / 2);
            watchers.iter().all(|watcher| can_strike(view, watcher, face).is_err())
        };
        let may_go = |face: Face| survey.may_go(&unit, unit.at, face);
        let sneaking = (!watchers.is_empty())
            .then(|| Footwork::new(view, &unit, meter, |face| may_go(face) && is_safe(face)));
        let footwork = Footwork::new(view, &unit, meter, may_go);
        let striker =
            Striker { survey, march, openings, targets, comrades: survey.teammates_of(&unit) };
        Self { survey, unit, march, striker, footwork, watchers, sneaking }
    }

    /// The first order of the best plan; `None` if that is to stay and do nothing.
    pub async fn next_order(&self) -> Option<Order> {
        let best = self.best_choice().await?;
        let can_spare_a_move = best.spare_moves > 0 || best.strike.is_none();
        if let Some(closing) = self.closing(&best) {
            Some(closing)
        } else if let Some(claim) = self.claim().filter(|_| can_spare_a_move) {
            Some(claim)
        } else if best.stand == self.unit.at {
            let strike = best.strike?;
            // Acting ends the unit's movement, so a small work comes first.
            let defence =
                if strike.order.is_action() { self.defence(Some(&strike)).await } else { None };
            Some(defence.unwrap_or(strike.order))
        } else {
            Some(set_out(&self.survey.view.board, self.unit.at, self.path(best.stand)))
        }
    }

    /// What closes a yard, once the unit is where it wants to be, unless it rules out a better strike.
    fn closing(&self, best: &Choice) -> Option<Order> {
        let closing =
            self.survey.best_closing(&self.unit).filter(|_| best.stand == self.unit.at)?;
        let is_outdone = closing.order.is_action()
            && best.strike.as_ref().is_some_and(|strike| strike.worth > closing.worth);
        // Comrades may still want the door, so it waits for the chores unless this is the last chance.
        let can_wait = matches!(closing.order, Order::Door(_)) && best.strike.is_none();
        (!is_outdone && !can_wait).then_some(closing.order)
    }

    async fn best_choice(&self) -> Option<Choice> {
        let (survey, mut choices) = (self.survey, self.choices().await);
        choices.order_by_key(|choice| Reverse(choice.hope()));
        if survey.skill.caution == 0 || choices.len() == 1 {
            return choices.into_iter().next();
        }
        let danger = Danger::new(survey, survey.view, &self.unit).await;
        let mut best: Option<(i32, Choice)> = None;
        for choice in choices {
            // Danger only takes away, so the less hopeful rest cannot win.
            if best.as_ref().is_some_and(|&(score, _)| score >= choice.hope()) {
                break;
            }
            let score = choice.hope() - self.risk(&danger, &choice);
            if best.as_ref().is_none_or(|&(known, _)| score > known) {
                best = Some((score, choice));
            }
            survey.meter.spend(FACE).await;
        }
        best.map(|(_, choice)| choice)
    }

    async fn choices(&self) -> Vec<Choice> {
        let unit = self.unit;
        let mut choices = Vec::with_capacity(self.footwork.stands.len());
        let (stands, progress) = (self.footwork.stands.iter(), |face| self.march.progress(face));
        let least =
            stands.clone().filter(|_| self.survey.has_orders(&unit)).map(|it| progress(it.0)).max();
        for &(stand, cost) in stands.filter(|it| least.is_none_or(|least| progress(it.0) >= least))
        {
            let spare_moves = u32::from(unit.moves) - cost;
            let there = Unit { moves: spare_moves as u8, ..unit.moved_to(stand) };
            let position = self.standing(stand) + self.survey.yard_stand_worth(&there);
            let mut strike = None;
            if unit.can_act {
                strike = self.striker.best(self.survey.view, &unit.moved_to(stand)).await;
            }
            let mut choice = Choice { stand, spare_moves, position, strike };
            choice.position += self.bracing(&choice);
            choices.push(choice);
            self.survey.meter.spend(4 * FACE).await;
        }
        self.add_progress(&mut choices);
        let mut sparks: Vec<(usize, &mut Choice)> = (choices.iter_mut())
            .map(|choice| (self.striker.bolt_targets(&unit.moved_to(choice.stand)), choice))
            .filter(|&(targets, _)| targets > 0)
            .collect();
        // The unit's own face comes first, or it might walk to a bolt and then not see it.
        sparks.order_by_key(|(targets, it)| (it.stand != unit.at, Reverse((*targets, it.hope()))));
        for (_, choice) in sparks.into_iter().take(BOLT_STANDS) {
            if let Some(bolt) = self.striker.best_bolt(&unit.moved_to(choice.stand)).await {
                keep_better(&mut choice.strike, bolt);
            }
        }
        choices
    }

    /// The small works that the unit would have the moves left for, where a choice stops.
    fn small_works(&self, choice: &Choice) -> impl Iterator<Item = Hint> {
        let (view, may_work) = (self.survey.view, self.survey.skill.may_work);
        let is_held = choice.stand != self.unit.at && is_held_at(view, &self.unit, choice.stand);
        let there = Unit { moves: if is_held { 0 } else { choice.spare_moves as u8 }, ..self.unit };
        let works = abilities_for(view.class(&there), Tactic::Shelter).filter(move |it| {
            may_work
                && matches!(it.kind.spec().timing, Timing::Moves(_))
                && check_ready(view, &there, it.kind).is_ok()
        });
        works.map(|it| hint(it.kind))
    }

    pub fn can_dig_in(&self, choice: &Choice) -> bool {
        self.small_works(choice).next().is_some()
    }

    /// Points for the attack that a work raised first would brace.
    fn bracing(&self, choice: &Choice) -> i32 {
        let attack = choice.strike.as_ref().filter(|it| matches!(it.order, Order::Attack(_)));
        let braced = attack.filter(|_| self.small_works(choice).any(|hint| hint.braces));
        braced.map_or(0, |attack| percent(percent(attack.worth, BRACING), self.survey.skill.craft))
    }

    fn add_progress(&self, choices: &mut [Choice]) {
        let (view, drive) = (self.survey.view, self.drive());
        let progress = |choice: &Choice| self.march.progress(choice.stand);
        let most = choices.iter().map(progress).max().unwrap_or(0);
        let attacks = |choice: &Choice| {
            choice.strike.as_ref().is_some_and(|it| matches!(it.order, Order::Attack(_)))
        };
        let attacking = choices.iter().filter(|it| attacks(it)).map(progress).max().unwrap_or(0);
        let is_racing = self.march.has_deadline() || self.survey.has_ground_to_score();
        let is_ram = self.survey.breaker(&self.unit) == Some(Breaker::Ram);
        let is_free_tower = |corner| {
            view.board.vertex(corner).is_some_and(VertexKind::is_claimed)
                && !view.is_held_for(corner, self.unit.side)
        };
        for choice in choices {
            // An attacker is near enough, and need not leave cover to come nearer.
            let mut steps =
                if attacks(choice) && !is_racing { attacking } else { progress(choice) };
            // A charge carries a ram the rest of the way, and cannot be spoiled from afar.
            if is_ram && choice.strike.is_some() {
                steps = most;
            }
            if choice.spare_moves > 0 && choice.stand.corners().into_iter().any(is_free_tower) {
                // It can walk on after claiming.
                steps =
                    most.min(steps + choice.spare_moves as i32 - 1) + self.survey.skill.curiosity;
                choice.position += TOWER;
            }
            let share = if choice.strike.is_some() { STRIKING_IN_THE_WAY } else { 100 };
            choice.position +=
                drive * steps - percent(drive * self.march.toll(choice.stand), share);
        }
    }

    /// Points for each step of progress.
    fn drive(&self) -> i32 {
        let (survey, unit) = (self.survey, &self.unit);
        let mut share = 100
            + IMPATIENCE * i32::from(survey.view.state.round.min(100))
            + OVERDUE * survey.rounds_overdue;
        if self.march.has_deadline() {
            let pace = u32::from(survey.view.class(unit).moves).saturating_sub(1).max(1);
            let spare = survey.rounds_left().saturating_sub(self.march.steps_from(unit.at) / pace);
            share = share.max(HASTE / spare.max(1) as i32);
        } else if survey.has_ground_to_score() {
            share = percent(share, BEACON_RACE);
        }
        let least = if survey.is_besieging { STORMING } else { 0 };
        percent(survey.skill.drive, share).max(least)
    }

    /// Points for the face itself.
    fn standing(&self, stand: Face) -> i32 {
        let (survey, unit) = (self.survey, &self.unit);
        let (view, skill) = (survey.view, survey.skill);
        let mut gaps = [u32::MAX; 2];
        for gap in self.march.company.iter().map(|comrade| comrade.distance(stand)) {
            gaps = [gaps[0].min(gap), gaps[1].min(gap.max(gaps[0]))];
        }
        let gap = gaps.into_iter().rfind(|&gap| gap != u32::MAX).unwrap_or(0);
        let straying = gap.saturating_sub(FORMATION) as i32;
        // A hill is no use with nobody to fight from it, or with a fort to get into.
        let height = if survey.is_searching() || survey.is_besieging { 0 } else { skill.height };
        survey.station_worth(unit, stand)
            + height * i32::from(view.board.height(stand))
            + survey.screening_worth(unit, stand)
            + self.rest_worth(view, stand)
            - skill.cohesion * straying
            - percent(self.announced_loss(stand), skill.wariness)
            - if view.sees(stand) { 0 } else { skill.fog }
            + if stand == unit.at { INERTIA } else { 0 }
            + survey.noise(unit.id, stand)
    }

    /// Points for the health that the unit would regain by beginning its next turn on a face.
    pub fn rest_worth(&self, view: &View, stand: Face) -> i32 {
        self.striker.healing_worth(&self.unit, rest(view, &self.unit.moved_to(stand)))
    }

    /// The points that announced blows, friendly ones too, would take from the unit on a face.
    fn announced_loss(&self, stand: Face) -> i32 {
        let (view, unit) = (self.survey.view, self.unit.moved_to(stand));
        self.survey.meter.charge(view.announced.len() * RAY);
        let damage =
            view.announced.iter().map(|it| i32::from(it.damage_to(&view.supposing(unit), &unit)));
        self.survey.expected_loss(&unit, 100 * damage.sum::<i32>())
    }

    fn path(&self, stand: Face) -> Vec<Face> {
        self.sneaking.as_ref().filter(|it| it.reaches(stand)).unwrap_or(&self.footwork).path(stand)
    }
}
