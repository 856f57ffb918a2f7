//! How a side wins. The rules, the screen and the opponent all go by an objective's `spec`.

use crate::grid::Face;

/// What the player is told of yards.
pub const YARD_RULE: &str = "A yard is up to 19 hexes closed in by what lasts and stops blades, and \
    by cliffs, rock or deep water, but not by the rim. End your turn with a unit in it, and no \
    enemy, to score 1 a hex.";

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
    /// Each hex of a yard that the side alone stands in at the end of its turn scores a point.
    Enclose {
        points: u16,
    },
    /// Bring down the unit with this name.
    Defeat(String),
    /// Still be standing at the turn limit. The side is out if the unit with this name falls.
    Protect(String),
}

/// What an objective asks for.
#[derive(Clone, Copy, Default)]
pub struct ObjectiveSpec<'a> {
    /// The faces to get to, and how many units must stand on them at once.
    pub goal: &'a [Face],
    pub arrivals: u16,
    /// Whether only the VIP counts, for arriving and for staying in the battle.
    pub is_escort: bool,
    /// The points to score, and what scores them.
    pub points: Option<u16>,
    pub scores_beacons: bool,
    pub scores_yards: bool,
    /// Whether it is met by still standing at the turn limit.
    pub wins_by_lasting: bool,
    /// The name of the unit whose fall wins the battle, and of the one whose fall puts the side out.
    pub quarry: Option<&'a str>,
    pub ward: Option<&'a str>,
}

impl Objective {
    /// Holding beacons, with the target that `sim` finds fairest to both sides at every level.
    pub fn hold(beacons: usize) -> Self {
        Self::Hold { points: 5 * beacons.min(199) as u16 + 2 }
    }

    /// Closing in yards, on a map that has this many hexes in them or nearly so.
    pub fn enclose(hexes: usize) -> Self {
        Self::Enclose { points: (2 * hexes).clamp(20, 80) as u16 }
    }

    pub fn spec(&self) -> ObjectiveSpec<'_> {
        let nothing = ObjectiveSpec::default();
        match *self {
            Self::Rout => nothing,
            Self::Hold { points } => {
                ObjectiveSpec { points: Some(points), scores_beacons: true, ..nothing }
            }
            Self::Enclose { points } => {
                ObjectiveSpec { points: Some(points), scores_yards: true, ..nothing }
            }
            Self::Reach { ref faces, units } => {
                ObjectiveSpec { goal: faces, arrivals: units, ..nothing }
            }
            Self::Escort { ref faces } => {
                ObjectiveSpec { goal: faces, arrivals: 1, is_escort: true, ..nothing }
            }
            Self::Survive => ObjectiveSpec { wins_by_lasting: true, ..nothing },
            Self::Defeat(ref name) => ObjectiveSpec { quarry: Some(name), ..nothing },
            Self::Protect(ref name) => {
                ObjectiveSpec { ward: Some(name), wins_by_lasting: true, ..nothing }
            }
        }
    }

    /// What the side must do, as an order to the player.
    pub fn order(&self) -> String {
        match self {
            Self::Rout => "Defeat every enemy".to_owned(),
            Self::Hold { points } => format!("Hold beacons to score {points}"),
            Self::Enclose { points } => format!("Close in yards to score {points}"),
            Self::Reach { units: 1, .. } => "Bring 1 unit to the flags".to_owned(),
            Self::Reach { units, .. } => format!("Bring {units} units to the flags"),
            Self::Escort { .. } => "Bring the starred unit to a flag".to_owned(),
            Self::Survive => "Hold out until the last round".to_owned(),
            Self::Defeat(name) => format!("Defeat {name}"),
            Self::Protect(name) => format!("Keep {name} alive to the end"),
        }
    }

    /// What a side is told to do if it joins one that has this objective. A team has only one VIP.
    pub fn for_an_ally(&self) -> Self {
        if self.spec().is_escort { Self::Rout } else { self.clone() }
    }

    /// The faces to get to, if any.
    pub fn goal(&self) -> &[Face] {
        self.spec().goal
    }
}
