//! Obeying a map's orders. They say where a unit is wanted, and it goes as far that way as it can;
//! only then does it choose what to do.

use super::aims::Aim;
use super::lure::lures;
use super::survey::Survey;
use crate::grid::Face;
use crate::model::Orders;
use crate::rules::{Field, Unit};

/// What it costs to get to a guarded unit from two open hexes away.
const GUARDING: u32 = 3;
/// Points for a guard's standing between the unit that it guards and the nearest enemy.
const SCREENING: i32 = 150;

impl Survey<'_> {
    pub fn has_orders(&self, unit: &Unit) -> bool {
        self.view.orders_of(unit.id).is_some()
    }

    pub fn keeps_post(&self, unit: &Unit) -> bool {
        self.view.orders_of(unit.id) == Some(&Orders::Post)
    }

    pub fn ordered_aim(&self, unit: &Unit) -> Option<Aim> {
        let is_free = |face: &Face| self.view.unit_at(*face).is_none_or(|it| it.id == unit.id);
        let (faces, near_enough) = match self.view.orders_of(unit.id)? {
            Orders::Fight => return None,
            Orders::Post => (vec![unit.at], 0),
            Orders::Patrol(stops) => (vec![*stops.first()?], 0),
            Orders::Guard(_) => (vec![self.view.guarded_by(unit.id)?.at], GUARDING),
            Orders::Flee(refuges) if refuges.iter().any(is_free) => {
                (refuges.iter().copied().filter(is_free).collect(), 0)
            }
            Orders::Flee(refuges) => (refuges.clone(), 0),
        };
        Some(Aim { lures: lures(faces, 0).collect(), near_enough, has_deadline: false })
    }

    /// Points for a guard's standing on a face.
    pub fn screening_worth(&self, unit: &Unit, stand: Face) -> i32 {
        let Some(guarded) = self.view.guarded_by(unit.id) else { return 0 };
        let foe = self.foes.iter().map(|foe| foe.unit.at).min_by_key(|at| at.distance(guarded.at));
        SCREENING * i32::from(foe.is_some_and(|at| at.distance(stand) < at.distance(guarded.at)))
    }

    /// The teammates that could be sent for a beacon or a yard.
    pub fn free_teammates_of(&self, unit: &Unit) -> Vec<Unit> {
        let mut teammates = self.teammates_of(unit);
        teammates.retain(|it| !self.has_orders(it));
        teammates
    }
}
