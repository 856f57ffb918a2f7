//! What came of one command.

use crate::model::{AbilityKind, SideId};
use crate::rules::event::Event;
use crate::rules::unit::{Unit, UnitId};

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(super) streams: Vec<(Option<SideId>, Vec<Event>)>,
    /// Whether the side that gave it learned of an enemy, or of something that an enemy did.
    pub(super) has_revealed: bool,
    /// Whether a trigger did something that the side that gave it saw or heard.
    pub has_news: bool,
    /// The units with names that fell by it.
    pub(super) fallen: Vec<Unit>,
    /// Whether taking it back would gain the player nothing: it rolled no dice and revealed nothing.
    pub is_undoable: bool,
    /// The truth, for statistics. It is not for showing while the battle lasts.
    pub blows: Vec<Blow>,
    /// How many orders raised, barred or brought down something.
    pub works: u32,
}

/// Harm that one unit did to another, or to itself.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub by: UnitId,
    pub on: UnitId,
    /// The side that the striker was on at the time.
    pub side: SideId,
    /// `None` for a plain attack.
    pub ability: Option<AbilityKind>,
    pub amount: u8,
    pub is_fatal: bool,
    /// Whether it fell on the striker's own team.
    pub is_friendly: bool,
    /// Whether the striker's side saw it land.
    pub is_seen: bool,
}

impl Report {
    /// What one side, or the spectator, was told.
    pub fn events(&self, observer: Option<SideId>) -> &[Event] {
        let stream = self.streams.iter().find(|(side, _)| *side == observer);
        stream.map_or(&[], |(_, events)| events)
    }
}
