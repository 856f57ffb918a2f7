//! What expeditions are made from: companies, enemies, rewards, and the shape of the way.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::class::Class;
use super::landscape::Landscape;
use super::task::Task;
use super::upgrade::Upgrade;

#[derive(Debug)]
pub struct Expedition {
    /// The file that it was read from. A run carries it, to outlive changes to it.
    pub text: String,
    /// The stock classes. Everything here names them by id.
    pub classes: Vec<Class>,
    /// What soldiers are called.
    pub names: Vec<String>,
    /// What the stops with no battle are called, by what they give.
    pub havens: EnumMap<Reward, Vec<String>>,
    /// In the order that they are opened.
    pub companies: Vec<Company>,
    /// The classes that may join on the way.
    pub recruits: Vec<String>,
    /// What each class of enemy takes from a stop's strength.
    pub costs: Vec<(String, u16)>,
    /// The percent of its depth's strength that a task is given, in place of its own.
    pub shares: Vec<(Task, u16)>,
    pub bands: Vec<Band>,
    pub bosses: Vec<Boss>,
    /// From the first stop to the last, which is the boss's.
    pub depths: Vec<Depth>,
    pub training: Vec<Upgrade>,
    pub relics: Vec<Relic>,
    /// Each adds its terms to those before it, so the first gives the usual ones.
    pub tiers: Vec<Tier>,
}

/// Who may set out.
#[derive(Debug)]
pub struct Company {
    pub id: String,
    pub name: String,
    /// How it plays, in a line.
    pub about: String,
    pub soldiers: Vec<String>,
    /// The ids of the relics that it starts with.
    pub relics: Vec<String>,
}

/// Enemies who go together.
#[derive(Debug)]
pub struct Band {
    pub name: String,
    /// The first and last depths at which it is met, from 1.
    pub depths: (usize, usize),
    /// The first always comes. The rest are drawn by lot.
    pub classes: Vec<String>,
}

#[derive(Debug)]
pub struct Boss {
    pub class: String,
    pub landscape: Landscape,
    /// The percent of the last depth's strength that its band is given.
    pub share: u16,
    pub band: Band,
}

/// One step of the way, and the stops to choose between there.
#[derive(Debug)]
pub struct Depth {
    pub stops: usize,
    /// How many of the stops have no battle, and how many a harder one.
    pub havens: usize,
    pub hard: usize,
    /// What the enemies of one battle cost together.
    pub strength: u16,
    pub tasks: Vec<Task>,
    pub landscapes: Vec<Landscape>,
    pub rewards: Vec<Reward>,
}

/// It bends a rule for the whole company, until the run ends.
#[derive(Debug)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub about: String,
    /// What it teaches every soldier whom it suits. It may be nothing.
    pub lesson: Upgrade,
    pub terms: Terms,
}

#[derive(Debug)]
pub struct Tier {
    pub name: String,
    /// What it adds to the tier before, in a line.
    pub about: String,
    pub terms: Terms,
}

/// What a stop gives: a choice among things of one kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
pub enum Reward {
    Rest,
    Recruit,
    Training,
    Relic,
}

/// A number of the run's own rules, which tiers and relics add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Term {
    /// The percent of its strength that every battle is given.
    Enemies,
    /// The percent more that a hard stop is given.
    Danger,
    /// The computer's level, from 0 for easy.
    Opponent,
    /// The percent of its health that a soldier regains: at a camp,
    Rest,
    /// by resting in place of another reward,
    Pause,
    /// and after every battle.
    Mending,
    /// How many things a reward is chosen from.
    Offers,
    /// The most soldiers in the company.
    Places,
    /// How many lessons a recruit has had.
    Veterans,
    /// How many of those who fall in a victory are carried off alive.
    Rescues,
}

pub type Terms = EnumMap<Term, i16>;

impl Term {
    /// What it can come to. A generated map has room for only so many soldiers.
    pub const fn most(self) -> i16 {
        match self {
            Self::Enemies | Self::Danger => 500,
            Self::Rest | Self::Pause | Self::Mending => 100,
            Self::Opponent => 2,
            Self::Offers | Self::Veterans => 4,
            Self::Places | Self::Rescues => 8,
        }
    }
}

impl Reward {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rest => "Rest",
            Self::Recruit => "A recruit",
            Self::Training => "Training",
            Self::Relic => "A relic",
        }
    }

    pub const fn about(self) -> &'static str {
        match self {
            Self::Rest => "A long rest for everyone, or a lesson for one.",
            Self::Recruit => "One more soldier. A full company trains instead.",
            Self::Training => "One soldier learns something for good.",
            Self::Relic => "It bends a rule for the whole company.",
        }
    }
}

impl Expedition {
    pub fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub fn company(&self, id: &str) -> Option<&Company> {
        self.companies.iter().find(|company| company.id == id)
    }

    pub fn relic(&self, id: &str) -> Option<&Relic> {
        self.relics.iter().find(|relic| relic.id == id)
    }

    /// One of the `training`.
    pub fn lesson(&self, id: &str) -> Option<&Upgrade> {
        self.training.iter().find(|lesson| lesson.id == id)
    }

    pub fn cost(&self, class: &str) -> Option<u16> {
        self.costs.iter().find(|it| it.0 == class).map(|it| it.1)
    }

    /// A term at a tier, from 1, before any relic.
    pub fn term(&self, tier: u8, term: Term) -> i32 {
        self.tiers.iter().take(tier.into()).map(|it| i32::from(it.terms[term])).sum()
    }
}
