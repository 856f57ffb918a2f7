//! The passing effects that the timeline starts, and either view draws.

use super::models::Model;
use crate::grid::{Face, Part, Vertex};
use crate::model::SideId;

#[derive(Clone, Debug, PartialEq)]
pub struct VisualEffect {
    pub kind: VisualEffectKind,
    pub at: Part,
    /// From 0 to 1.
    pub progress: f32,
    pub(super) seconds: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum VisualEffectKind {
    Damage(u8),
    Healing(u8),
    Word(&'static str),
    Missile {
        from: Face,
        kind: Missile,
    },
    Bolt(Vec<Vertex>),
    Explosion,
    /// A heavy stone lands.
    Impact,
    Dust,
    /// Chips fly from what was hit.
    Chips(Model),
    Rising(Model),
    /// It leans over toward a part, and sinks into its dust.
    Falling(Model, Part),
    Fading(Model),
    Splash,
    Turn(SideId),
    HeldTheMiddle(SideId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missile {
    Arrow,
    Stone,
    Spark,
    Bomb,
    Boulder,
}

impl VisualEffectKind {
    pub fn is_text(&self) -> bool {
        matches!(
            self,
            Self::Damage(_)
                | Self::Healing(_)
                | Self::Word(_)
                | Self::Turn(_)
                | Self::HeldTheMiddle(_)
        )
    }
}
