//! What waits for a side's next turn, as `hecs` entities: fleeting works and announced blows.

use hecs::{Component, Entity, World};

use crate::board::EdgeKind;
use crate::grid::Part;
use crate::model::SideId;
use crate::rules::announcement::Announcement;
use crate::sorting::Sorting;

/// A shield, a fire or a ward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fleeting {
    pub part: Part,
    /// The rubble that it was raised over, if any.
    pub under: Option<EdgeKind>,
}

/// The side at whose next turn it is due, and its place among all timers.
#[derive(Clone, Copy)]
struct Due {
    side: SideId,
    order: u32,
}

#[derive(Default)]
pub struct Timers {
    world: World,
    started: u32,
    /// Whether any has started or ended since the views were told.
    pub has_changed: bool,
}

impl Timers {
    pub fn start<T: Component>(&mut self, side: SideId, thing: T) {
        (self.started, self.has_changed) = (self.started + 1, true);
        self.world.spawn((Due { side, order: self.started }, thing));
    }

    /// Those of one kind, in the order that they were started.
    pub fn all<T: Component + Clone>(&self) -> Vec<(SideId, T)> {
        let mut found: Vec<(Due, T)> =
            self.world.query::<(&Due, &T)>().iter().map(|(&due, it)| (due, it.clone())).collect();
        found.order_by_key(|(due, _)| due.order);
        found.into_iter().map(|(due, thing)| (due.side, thing)).collect()
    }

    /// Ends those that pass a test, and gives them in the order that they were started.
    pub fn take<T: Component + Clone>(&mut self, is_ended: impl Fn(SideId, &T) -> bool) -> Vec<T> {
        let all = self.world.query_mut::<(Entity, &Due, &T)>().into_iter();
        let mut ended: Vec<(u32, Entity, T)> = all
            .filter(|(_, due, it)| is_ended(due.side, it))
            .map(|(entity, due, it)| (due.order, entity, it.clone()))
            .collect();
        ended.order_by_key(|&(order, ..)| order);
        for &(_, entity, _) in &ended {
            self.world.despawn(entity).ok();
            self.has_changed = true;
        }
        ended.into_iter().map(|(.., thing)| thing).collect()
    }

    pub fn announced(&self) -> Vec<Announcement> {
        self.all().into_iter().map(|(_, announcement)| announcement).collect()
    }

    pub fn of(fleeting: &[(SideId, Fleeting)], announced: &[Announcement]) -> Self {
        let mut timers = Self::default();
        for &(side, thing) in fleeting {
            timers.start(side, thing);
        }
        for announcement in announced {
            timers.start(announcement.by.side, announcement.clone());
        }
        timers
    }
}

/// A `World` cannot be cloned.
impl Clone for Timers {
    fn clone(&self) -> Self {
        Self::of(&self.all(), &self.announced())
    }
}
