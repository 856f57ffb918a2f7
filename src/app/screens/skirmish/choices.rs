//! What the player has asked for, and the battle that comes of it.

use std::sync::Arc;

use crate::ai::Difficulty;
use crate::formats::{Source, read_map, stock};
use crate::mapgen::{Recipe, Theme, generate};
use crate::model::Scenario;
use crate::platform;
use crate::session::Player;
use crate::skirmish::{Contest, Lineup, Skirmish, SkirmishError};
use crate::storage::{SkirmishChoice, Storage};

const MOST_SIDES: usize = 4;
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
    /// Any but the map's own decides the number of sides.
    pub lineup: Lineup,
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
            sides: MOST_SIDES,
            lineup: Lineup::Designed,
            players: Player::usual(MOST_SIDES),
        }
    }

    /// The last one that was used, with a fresh seed.
    pub fn remembered(choice: SkirmishChoice) -> Option<Self> {
        let ground = match (choice.stock_map, choice.own_map) {
            (Some(name), _) => Ground::Stock(stock::map_names().find(|it| *it == name)?),
            (None, Some(name)) => Ground::Kept(name),
            (None, None) => Ground::Generated,
        };
        let players: Option<Vec<_>> = choice.players.iter().map(|it| Player::named(it)).collect();
        let lineup = Lineup::ALL.into_iter().find(|lineup| lineup.word() == choice.teams);
        Some(Self {
            ground,
            theme: Theme::ALL.into_iter().find(|theme| theme.name() == choice.theme)?,
            size: SIZES.into_iter().find(|&size| size == choice.size)?,
            seed: fresh_seed(),
            contest: Contest::ALL.into_iter().find(|contest| contest.word() == choice.contest)?,
            budget: BUDGETS.into_iter().find(|&budget| budget == choice.budget)?,
            sides: choice.sides.max(2),
            lineup: lineup.unwrap_or(Lineup::Designed),
            players: players.filter(|players| players.len() == MOST_SIDES)?,
        })
    }

    pub fn to_remember(&self) -> SkirmishChoice {
        let (stock_map, own_map) = match &self.ground {
            Ground::Stock(name) => (Some((*name).to_owned()), None),
            Ground::Kept(name) => (None, Some(name.clone())),
            Ground::Generated => (None, None),
        };
        SkirmishChoice {
            stock_map,
            own_map,
            theme: self.theme.name().to_owned(),
            size: self.size,
            contest: self.contest.word().to_owned(),
            budget: self.budget,
            sides: self.sides,
            teams: if self.lineup == Lineup::Designed { "" } else { self.lineup.word() }.to_owned(),
            players: self.players.iter().map(|player| player.word().to_owned()).collect(),
            ..SkirmishChoice::default()
        }
    }

    /// Two against one is for two humans and the computer, and takes its second human away with it.
    pub fn set_lineup(&mut self, lineup: Lineup) {
        let computer = self.players.iter().copied().find(|&player| player != Player::Human);
        let computer = computer.unwrap_or(Player::Computer(Difficulty::Normal));
        if lineup == Lineup::TwoAgainstOne {
            self.players = vec![Player::Human, computer, Player::Human, computer];
        } else if self.lineup == Lineup::TwoAgainstOne {
            self.players[2] = computer;
        }
        self.lineup = lineup;
    }

    pub fn map(&self, storage: &Storage) -> Result<Arc<Scenario>, String> {
        let Self { seed, theme, size: (width, height), .. } = *self;
        let source = match &self.ground {
            Ground::Stock(name) => stock::map(name).ok_or("There is no such built-in map")?,
            Ground::Kept(name) => {
                storage.map(name).map_err(|why| format!("“{name}” cannot be opened: {why}"))?
            }
            Ground::Generated => {
                let draft = generate(&Recipe { seed, width, height, theme })?;
                Source::new("generated", &draft.to_ron())
            }
        };
        read_map(&source).into_playable().map(Arc::new).map_err(|fault| fault.headline())
    }

    /// With a budget, every squad is drawn by lot, until its player buys another.
    pub fn skirmish(&self, map: &Scenario) -> Result<Skirmish, SkirmishError> {
        let most = if self.lineup == Lineup::Designed { self.sides } else { MOST_SIDES };
        let sides = most.min(map.config.sides.len());
        let mut skirmish = Skirmish::new(map, sides, self.contest, self.budget)?;
        for side in (0..sides).filter(|_| self.budget.is_some()) {
            skirmish.hire_by_lot(side, self.seed);
        }
        Ok(skirmish)
    }
}
