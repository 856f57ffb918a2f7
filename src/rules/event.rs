//! What a side is told.

use super::announcement::{Announcement, Arrival};
use super::command::Order;
use super::effect::Harm;
use super::state::Outcome;
use super::unit::{Unit, UnitId};
use crate::board::{EdgeKind, Terrain, VertexKind};
use crate::grid::{Edge, Face, Part, Vertex};
use crate::model::{Objective, Orders, SideId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The fog moved.
    Sight {
        lit: Vec<Face>,
        dark: Vec<Face>,
    },
    Appeared(Unit),
    /// It left sight, and a marker stays behind.
    Vanished(UnitId),
    /// An unseen attacker gave away where it stands.
    Glimpsed(Unit),
    /// Bookkeeping: movement, action, watch or cooldowns changed.
    Updated(Unit),
    Stepped {
        unit: UnitId,
        to: Face,
    },
    Halted {
        unit: UnitId,
        why: Halt,
    },
    Attacked {
        attacker: Unit,
        target: UnitId,
        chance: u8,
        is_hit: bool,
        is_reaction: bool,
    },
    /// Any other order was seen being carried out. `by` is `None` if only its effect was in sight.
    Performed {
        by: Option<UnitId>,
        order: Order,
    },
    Pushed {
        unit: UnitId,
        to: Face,
    },
    Hurt {
        unit: UnitId,
        amount: u8,
        harm: Harm,
    },
    Healed {
        unit: UnitId,
        amount: u8,
    },
    Died(UnitId),
    /// A unit went over to another side.
    Joined {
        unit: UnitId,
        side: SideId,
    },
    Said(Speech),
    /// A side has a new objective.
    Tasked(SideId, Objective),
    /// A flag that a prompt waits for was set.
    Flagged(String),
    /// With its terrain and height.
    FaceChanged(Face, Terrain, u8),
    EdgeChanged(Edge, Option<EdgeKind>),
    VertexChanged(Vertex, Option<VertexKind>),
    Claimed(Vertex, SideId),
    /// A watchtower was found to have no holder.
    Abandoned(Vertex),
    /// All the blows that are now announced, and all the arrivals.
    Announced(Vec<Announcement>),
    Heralded(Vec<Arrival>),
    /// Where the side's own shields, fires and wards stand. Only these will last the enemy's turn.
    OwnFleeting(Vec<Part>),
    /// The standing orders of all the team's units that have any.
    Ordered(Vec<(UnitId, Orders)>),
    /// A round passed with no blood, and this side stood nearest to the middle.
    HeldTheMiddle(SideId),
    Scored(SideId, u16),
    TurnBegan {
        side: SideId,
        round: u16,
    },
    SideOut(SideId),
    Ended(Outcome),
}

/// A line of a map's story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    /// `None` for narration.
    pub by: Option<UnitId>,
    /// The speaker, if it is in sight or was just seen to fall.
    pub seen: Option<Unit>,
    pub text: String,
}

/// Why an order stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    SightedEnemy,
    UnderFire,
    /// The board was not as the side believed.
    Obstacle,
    /// A trigger did something that the side saw or heard.
    Trigger,
}
