//! How far a side has got with its objective. The rules, the screen and the opponent all ask here.

mod yards;

pub use self::yards::yard_points;
use super::state::BattleState;
use super::unit::Unit;
use crate::model::{BattleConfig, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectiveProgress {
    /// There is nothing to count but who is left.
    Standing {
        units: usize,
    },
    Points {
        scored: u16,
        needed: u16,
    },
    Arrivals {
        arrived: u16,
        needed: u16,
    },
    /// `None` once the VIP has fallen.
    Escort {
        steps_left: Option<u32>,
    },
}

impl ObjectiveProgress {
    /// `units` may be of any side. Those of `side` count, and those of any ally that has the very
    /// same place to reach.
    pub fn of(
        config: &BattleConfig,
        state: &BattleState,
        side: SideId,
        units: impl IntoIterator<Item = Unit>,
    ) -> Self {
        let spec = config.side(side).objective.spec();
        let shares_task = |other: SideId| {
            config.are_allies(side, other)
                && spec.arrivals > 0
                && !spec.is_escort
                && config.side(other).objective == config.side(side).objective
        };
        let own = units.into_iter().filter(|unit| unit.side == side || shares_task(unit.side));
        if let Some(needed) = spec.points {
            Self::Points { scored: state.points[side.index()], needed }
        } else if spec.is_escort {
            let to_goal = |vip: Unit| spec.goal.iter().map(|&face| vip.at.distance(face)).min();
            Self::Escort { steps_left: own.filter(|unit| unit.is_vip).filter_map(to_goal).min() }
        } else if spec.arrivals > 0 {
            let arrived = own.filter(|unit| spec.goal.contains(&unit.at)).count() as u16;
            Self::Arrivals { arrived, needed: spec.arrivals }
        } else {
            Self::Standing { units: own.count() }
        }
    }

    /// Whether it wins at this very moment.
    pub fn has_arrived(self) -> bool {
        match self {
            Self::Arrivals { arrived, needed } => arrived >= needed,
            Self::Escort { steps_left } => steps_left == Some(0),
            Self::Standing { .. } | Self::Points { .. } => false,
        }
    }

    /// Whether it has a claim to win when the round ends.
    pub fn has_scored_enough(self) -> bool {
        match self {
            Self::Points { scored, needed } => scored >= needed,
            Self::Standing { .. } | Self::Arrivals { .. } | Self::Escort { .. } => false,
        }
    }

    /// Whether it puts the side's team out, whoever else is left.
    pub fn has_failed(self) -> bool {
        self == Self::Escort { steps_left: None }
    }
}
