//! How a figure winds up, strikes, flinches and falls.

use std::f32::consts::PI;

use glam::Vec2;

use crate::rules::UnitId;

/// How long it takes to stand at ease again after a blow.
const RECOVERY: f32 = 0.32;
/// The share of the time before a blow lands that goes on winding up.
const WIND_UP: f32 = 0.7;

/// A blow, a shot or a throw. It outlasts its event, so that the victim flinches as it follows through.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub by: UnitId,
    /// How far the figure steps in.
    pub reach: f32,
    /// The seconds from its start until it lands or lets fly, and those that have passed.
    pub lands_at: f32,
    pub age: f32,
    /// Who has stepped out of its way.
    pub dodger: Option<UnitId>,
}

pub fn eased(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

impl Stroke {
    pub fn is_over(self) -> bool {
        self.age >= self.lands_at + RECOVERY
    }

    /// Slowly back to -1, quickly on to 1 as it lands, and then to rest at 0.
    pub fn swing(self) -> f32 {
        match self.age / self.lands_at {
            share if share < WIND_UP => -(share / WIND_UP * PI / 2.0).sin(),
            share if share < 1.0 => 2.0 * ((share - WIND_UP) / (1.0 - WIND_UP)).powi(2) - 1.0,
            _ => 1.0 - eased(((self.age - self.lands_at) / RECOVERY).min(1.0)),
        }
    }
}

/// How far one who is hurt reels back: at once, and then less and less.
pub fn reel(away: Vec2, progress: f32) -> Vec2 {
    away * 0.42 * (PI * progress.sqrt()).sin()
}

/// How far one who is felled has gone over: faster and faster, with a bounce on the ground.
pub fn topple(away: Vec2, progress: f32) -> Vec2 {
    let bounce = 0.12 * (PI * ((progress - 0.45) / 0.25).clamp(0.0, 1.0)).sin();
    away * 1.45 * ((progress / 0.45).min(1.0).powi(2) - bounce)
}
