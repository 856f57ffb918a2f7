//! What the player has asked for, and the battle that comes of it.

use std::sync::Arc;

use crate::formats::{Source, read_map, stock};
use crate::mapgen::{Recipe, Theme, generate};
use crate::model::Scenario;
use crate::platform::{self, Shelf, Store};
use crate::session::Player;
use crate::skirmish::{Contest, Skirmish, SkirmishError};

pub const SIZES: [(u16, u16); 5] = [(12, 9), (15, 11), (18, 13), (24, 17), (32, 22)];
pub const BUDGETS: [Option<u32>; 5] = [None, Some(40), Some(60), Some(80), Some(100)];

#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    Stock(&'static str),
    Generated,
    /// One of the player's own maps.
    Kept(String),
}

#[derive(Clone)]
pub struct Order {
    pub ground: Ground,
    pub theme: Theme,
    pub size: (u16, u16),
    pub seed: u64,
    pub contest: Contest,
    /// `None` keeps the map's own squads, and lets each side spend what its own is worth.
    pub budget: Option<u32>,
    /// At most; a map may have fewer.
    pub sides: usize,
    pub players: Vec<Player>,
}

/// Short enough to tell a friend.
pub fn fresh_seed() -> u64 {
    platform::entropy() % 1_000_000
}

impl Order {
    pub fn usual() -> Self {
        Self {
            ground: Ground::Stock("ford"),
            theme: Theme::Valley,
            size: SIZES[2],
            seed: fresh_seed(),
            contest: Contest::Designed,
            budget: None,
            sides: 4,
            players: Player::usual(4),
        }
    }

    pub fn map(&self, store: &dyn Store) -> Result<Arc<Scenario>, String> {
        let Self { seed, theme, size: (width, height), .. } = *self;
        let source = match &self.ground {
            Ground::Stock(name) => stock::map(name),
            Ground::Kept(name) => {
                store.read(Shelf::Maps, name)?.map(|text| Source::new(name, &text))
            }
            Ground::Generated => Some(Source::new(
                "generated",
                &generate(&Recipe { seed, width, height, theme })?.to_ron(),
            )),
        };
        let reading = read_map(&source.ok_or("That map is no longer there")?);
        reading.into_playable().map(Arc::new).map_err(|fault| fault.headline())
    }

    /// With a budget, every squad is drawn by lot, until its player buys another.
    pub fn skirmish(&self, map: &Scenario) -> Result<Skirmish, SkirmishError> {
        let sides = self.sides.min(map.config.sides.len());
        let mut skirmish = Skirmish::new(map, sides, self.contest, self.budget)?;
        for side in (0..sides).filter(|_| self.budget.is_some()) {
            skirmish.hire_by_lot(side, self.seed);
        }
        Ok(skirmish)
    }
}
