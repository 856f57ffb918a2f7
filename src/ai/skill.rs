//! All that differs between the levels.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// Scores are in points, of which a hit point is worth about 120. Shares are in percent.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The most points that chance adds to a choice.
    pub noise: i32,
    /// The share of a unit's worth that is lost only when it falls. It makes fire focus.
    pub finishing: i32,
    /// The share of an ability's worth that it sees. With less, it prefers plain attacks.
    pub craft: i32,
    /// The share of the harm expected on a face that counts against standing there.
    pub caution: i32,
    /// The share of the harm expected from known overwatch that counts against a move.
    pub wariness: i32,
    /// The share of a remembered enemy's threat that is believed.
    pub memory: i32,
    /// The damage feared from each enemy not accounted for, in hundredths of a hit point.
    pub suspicion: i32,
    /// The share of what an enemy could do to a comrade instead that is set against its threat.
    pub sharing: i32,
    /// Points for each step nearer to where a unit is wanted.
    pub drive: i32,
    /// Points lost for each step that a unit strays from its comrades.
    pub cohesion: i32,
    /// Points for each level of height.
    pub height: i32,
    /// Points lost for stopping on a face that the side cannot see yet.
    pub fog: i32,
    /// The steps that it goes out of its way for a watchtower, and away from the fight.
    pub curiosity: i32,
    /// The share of a kill credited to a blow that leaves comrades able to finish it.
    pub teamwork: i32,
    /// Whether it foresees enemies' shoves, falling pillars, bombs and bolts.
    pub foresees_traps: bool,
    /// Whether it picks the order in which its units act.
    pub orders_units: bool,
    /// Off only for `sim --without-works`.
    pub may_work: bool,
}

impl Skill {
    const EASY: Self = Self {
        noise: 260,
        finishing: 0,
        craft: 25,
        caution: 0,
        wariness: 0,
        memory: 0,
        suspicion: 0,
        sharing: 0,
        drive: 90,
        cohesion: 0,
        height: 0,
        fog: 0,
        curiosity: 3,
        teamwork: 0,
        foresees_traps: false,
        orders_units: false,
        may_work: true,
    };

    const NORMAL: Self = Self {
        noise: 70,
        finishing: 40,
        craft: 60,
        caution: 18,
        wariness: 70,
        drive: 55,
        cohesion: 25,
        height: 40,
        ..Self::EASY
    };

    const HARD: Self = Self {
        noise: 10,
        finishing: 53,
        craft: 92,
        caution: 70,
        wariness: 118,
        memory: 80,
        suspicion: 165,
        sharing: 100,
        drive: 24,
        cohesion: 66,
        height: 85,
        fog: 70,
        curiosity: 0,
        teamwork: 55,
        foresees_traps: true,
        orders_units: true,
        may_work: true,
    };

    pub const fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::EASY,
            Difficulty::Normal => Self::NORMAL,
            Difficulty::Hard => Self::HARD,
        }
    }
}

/// `share` percent of `amount`.
pub const fn percent(amount: i32, share: i32) -> i32 {
    (amount as i64 * share as i64 / 100) as i32
}
