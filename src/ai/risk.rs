//! What a plan may cost the unit: overwatch on the way, and the enemy's answer.

use super::danger::Danger;
use super::meter::RAY;
use super::plan::{Choice, Planner};
use super::skill::percent;
use crate::grid::Face;
use crate::model::Trait;
use crate::rules::{Field, Unit, forecast};

/// The share of the danger that a skirmisher escapes for each move it has left after striking.
const SLIPPING_AWAY: i32 = 15;
/// The share of it that a unit escapes if it can still raise a defence where it stops.
const DUG_IN: i32 = 30;
/// A shooter has no need to be near, so its caution is this share of the usual.
const SHOOTER_CAUTION: i32 = 170;

/// The share of the turn limit for which risks are heeded in full.
const PATIENCE: i32 = 24;
/// After that they count for this many percent less with each percent of the limit.
const WANING: i32 = 4;
/// And this many percent less for each round by which the first blow is overdue.
const PER_ROUND_OVERDUE: i32 = 25;
const LEAST_NERVES: i32 = 8;
/// Units that must storm a goal or a fort cannot wait for a safe way in.
const STORMING_NERVES: i32 = 35;

impl Planner<'_> {
    /// Points lost on the way to a face and by staying there.
    pub fn risk(&self, danger: &Danger, choice: &Choice) -> i32 {
        let (survey, unit) = (self.survey, self.unit.moved_to(choice.stand));
        let fells = choice.strike.as_ref().and_then(|strike| strike.fells);
        let is_slipping =
            choice.strike.is_some() && survey.view.class(&unit).has(Trait::Skirmisher);
        let escape = if is_slipping { SLIPPING_AWAY * choice.spare_moves.min(4) as i32 } else { 0 };
        let dug_in = if self.can_dig_in(choice) { percent(DUG_IN, survey.skill.craft) } else { 0 };
        let escape = escape.max(dug_in);
        let mut threats = danger.threats(&unit);
        for (foe, damage) in &mut threats {
            let felled = fells.filter(|(felled, _)| felled == foe).map_or(0, |(_, chance)| chance);
            *damage = percent(percent(*damage, 100 - felled), 100 - escape);
        }
        let on_the_way = survey.expected_loss(&unit, self.reaction_fire(choice.stand));
        let share = if survey.view.class(&unit).shoots() { SHOOTER_CAUTION } else { 100 };
        // One whose fall decides the battle grows more careful with every wound.
        let frailty = 100 * i32::from(survey.view.class(&unit).health) / i32::from(unit.health);
        let share = if survey.is_prize(&unit) { percent(share, frailty.min(400)) } else { share };
        let loss = percent(danger.loss(&unit, &threats), percent(survey.skill.caution, share))
            + percent(on_the_way, survey.skill.wariness);
        percent(loss, self.nerves())
    }

    /// The share of the risk that is heeded. It wanes as the battle wears on, so that two careful
    /// armies do not watch each other until the turn limit.
    fn nerves(&self) -> i32 {
        let view = self.survey.view;
        if self.unit.is_vip || self.survey.is_prize(&self.unit) || self.survey.can_wait() {
            return 100;
        }
        let elapsed = 100 * i32::from(view.state.round) / i32::from(view.config.turn_limit.max(1));
        let is_storming = self.march.has_deadline() || self.survey.is_besieging;
        let most = if is_storming { STORMING_NERVES } else { 100 };
        let overdue = 100 - PER_ROUND_OVERDUE * self.survey.rounds_overdue;
        (100 - WANING * (elapsed - PATIENCE)).min(overdue).clamp(LEAST_NERVES, most)
    }

    /// The damage expected from watchers on the way, in hundredths of a hit point.
    fn reaction_fire(&self, stand: Face) -> i32 {
        if self.sneaking.as_ref().is_none_or(|sneaking| sneaking.reaches(stand)) {
            return 0;
        }
        let path = self.footwork.path(stand);
        self.survey.meter.charge(path.len() * self.watchers.len() * RAY);
        let shot = |watcher: &Unit| {
            let at = |&face: &Face| {
                forecast(self.survey.view, watcher, &self.unit.moved_to(face), true).ok()
            };
            path.iter().find_map(at).map(|odds| i32::from(odds.chance) * i32::from(odds.damage))
        };
        self.watchers.iter().filter_map(shot).sum()
    }
}
