//! What units, and harm to them, are worth in points.

use super::skill::percent;
use super::survey::Survey;
use crate::model::Class;
use crate::rules::{Field, Unit};

/// Even an unarmed unit holds ground and sees.
const BODY: i32 = 1400;
/// For each point of damage that a unit does in a usual turn.
const PER_DAMAGE: i32 = 200;
/// For each point of power that its best ability has in a usual turn.
const PER_POWER: i32 = 40;
/// A side is out, or has won, if it falls.
const VIP: i32 = 6000;
/// For an enemy that is within `GOAL_ZONE` steps of winning by arriving.
const INTRUDER: i32 = 1200;
const GOAL_ZONE: u32 = 4;

fn class_worth(class: &Class) -> i32 {
    let attack = percent(PER_DAMAGE * i32::from(class.damage), class.accuracy.min(100).into());
    let powers = class
        .abilities
        .iter()
        .map(|it| PER_POWER * i32::from(it.power) / i32::from(it.cooldown.max(1)));
    BODY + attack + powers.max().unwrap_or(0)
}

impl Survey<'_> {
    /// Whether some side must defeat it, or protect it.
    pub fn is_prize(&self, unit: &Unit) -> bool {
        self.view.hunter_of(unit.id).or(self.view.protector_of(unit.id)).is_some()
    }

    fn worth(&self, unit: &Unit) -> i32 {
        let objective = self.objective(unit.side).spec();
        let is_near_goal = objective.goal.iter().any(|face| face.distance(unit.at) <= GOAL_ZONE);
        let role = if self.is_prize(unit) {
            VIP
        } else if objective.is_escort {
            if unit.is_vip { VIP } else { 0 }
        } else if is_near_goal && !self.view.is_friend(unit.side) {
            INTRUDER
        } else {
            0
        };
        class_worth(self.view.class(unit)) + role
    }

    /// What it is worth that a unit loses, or regains, hundredths of a hit point.
    pub fn wound_worth(&self, unit: &Unit, hundredths: i32) -> i32 {
        let whole = percent(self.worth(unit), 100 - self.skill.finishing);
        percent(whole, hundredths) / i32::from(self.view.class(unit).health.max(1))
    }

    /// What it is worth that a unit falls, beyond its wounds.
    pub fn fall_worth(&self, unit: &Unit) -> i32 {
        percent(self.worth(unit), self.skill.finishing)
    }

    /// What a unit stands to lose if it can expect this many hundredths of a point of damage.
    pub fn expected_loss(&self, unit: &Unit, hundredths: i32) -> i32 {
        let health = i32::from(unit.health);
        // Dice spread the damage, so a fall is possible from about half of the unit's health on.
        let odds_of_falling = (hundredths / health - 50).clamp(0, 100);
        self.wound_worth(unit, hundredths.min(150 * health))
            + percent(self.fall_worth(unit), odds_of_falling)
    }
}
