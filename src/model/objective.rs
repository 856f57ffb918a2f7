//! How a side wins. The rules, the screen and the opponent all go by an objective's `spec`.

use crate::grid::Face;

/// How a side wins, besides being the last one standing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objective {
    Rout,
    /// Each beacon owned at the end of the side's turn scores a point.
    Hold {
        points: u16,
    },
    /// Have this many units on the faces at once.
    Reach {
        faces: Vec<Face>,
        units: u16,
    },
    /// Bring the side's VIP to one of the faces. The side is out if the VIP falls.
    Escort {
        faces: Vec<Face>,
    },
    /// Still be standing at the turn limit.
    Survive,
}

/// What an objective asks for.
#[derive(Clone, Copy, Default)]
pub struct ObjectiveSpec<'a> {
    /// The faces to get to, and how many units must stand on them at once.
    pub goal: &'a [Face],
    pub arrivals: u16,
    /// Whether only the VIP counts, for arriving and for staying in the battle.
    pub is_escort: bool,
    /// The beacon points to score.
    pub points: Option<u16>,
    /// Whether it is met by still standing at the turn limit.
    pub wins_by_lasting: bool,
}

impl Objective {
    /// Holding beacons, with the target that `sim` finds fairest to both sides at every level.
    pub fn hold(beacons: usize) -> Self {
        Self::Hold { points: 5 * beacons.min(199) as u16 + 2 }
    }

    pub fn spec(&self) -> ObjectiveSpec<'_> {
        let nothing = ObjectiveSpec::default();
        match *self {
            Self::Rout => nothing,
            Self::Hold { points } => ObjectiveSpec { points: Some(points), ..nothing },
            Self::Reach { ref faces, units } => {
                ObjectiveSpec { goal: faces, arrivals: units, ..nothing }
            }
            Self::Escort { ref faces } => {
                ObjectiveSpec { goal: faces, arrivals: 1, is_escort: true, ..nothing }
            }
            Self::Survive => ObjectiveSpec { wins_by_lasting: true, ..nothing },
        }
    }

    /// What the side must do, as an order to the player.
    pub fn order(&self) -> String {
        match self {
            Self::Rout => "Defeat every enemy".to_owned(),
            Self::Hold { points } => format!("Hold beacons to score {points}"),
            Self::Reach { units: 1, .. } => "Bring 1 unit to the flags".to_owned(),
            Self::Reach { units, .. } => format!("Bring {units} units to the flags"),
            Self::Escort { .. } => "Bring the starred unit to a flag".to_owned(),
            Self::Survive => "Hold out until the last round".to_owned(),
        }
    }

    /// The faces to get to, if any.
    pub fn goal(&self) -> &[Face] {
        self.spec().goal
    }
}
