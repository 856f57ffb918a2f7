//! All that differs between the levels.

use super::Difficulty;

/// Scores are in points, of which a hit point is worth about 80. Shares are in percent.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The most points that whim adds to a choice.
    pub whimsy: i32,
    /// The share of a unit's worth that is lost only when it falls. It makes fire focus.
    pub finishing: i32,
    /// The share of the harm expected on a face that counts against standing there.
    pub caution: i32,
    /// The share of a remembered enemy's threat that is believed.
    pub memory: i32,
    /// Points for each step nearer to where a unit is wanted.
    pub drive: i32,
    /// Points lost for each step that a unit strays from its comrades.
    pub cohesion: i32,
    /// Points for each level of height.
    pub height: i32,
    /// Points for taking a beacon.
    pub beacon: i32,
    /// How much less an enemy is feared for each comrade that it could attack instead.
    pub sharing: i32,
    /// The share of a kill credited to a blow that leaves comrades able to finish it.
    pub teamwork: i32,
    /// Whether it foresees enemies' shoves, bombs, lightning and falling pillars.
    pub foresees_abilities: bool,
    /// Whether it picks the order in which its units act.
    pub orders_units: bool,
}

impl Skill {
    const EASY: Self = Self {
        whimsy: 120,
        finishing: 0,
        caution: 0,
        memory: 0,
        drive: 60,
        cohesion: 0,
        height: 0,
        beacon: 400,
        sharing: 0,
        teamwork: 0,
        foresees_abilities: false,
        orders_units: false,
    };

    const NORMAL: Self = Self {
        whimsy: 30,
        finishing: 40,
        caution: 25,
        memory: 0,
        drive: 50,
        cohesion: 10,
        height: 15,
        ..Self::EASY
    };

    const HARD: Self = Self {
        whimsy: 8,
        finishing: 45,
        caution: 70,
        memory: 60,
        drive: 40,
        cohesion: 20,
        height: 20,
        beacon: 500,
        sharing: 70,
        teamwork: 50,
        foresees_abilities: true,
        orders_units: true,
    };

    pub const fn of(difficulty: Difficulty) -> Self {
        [Self::EASY, Self::NORMAL, Self::HARD][difficulty as usize]
    }
}

/// `share` percent of `amount`.
pub const fn percent(amount: i32, share: i32) -> i32 {
    (amount as i64 * share as i64 / 100) as i32
}
