//! What a battle is made of: classes, scenarios, objectives and campaigns, as plain data.

mod ability;
mod campaign;
mod challenge;
mod class;
mod edition;
mod kind;
mod landscape;
mod objective;
mod orders;
mod prompt;
mod scenario;
mod upgrade;

pub use ability::{Ability, AbilityKind};
pub use campaign::{COMPANY, Campaign, Mission};
pub use challenge::Challenge;
pub use class::{Class, ClassId, Figure, Trait};
pub use edition::Edition;
pub use kind::Kind;
pub use landscape::Landscape;
pub use objective::{Objective, YARD_RULE};
pub use orders::{DISTURBED_RULE, Orders};
pub use prompt::{Prompt, PromptButton, Sign};
pub use scenario::{BattleConfig, MOST_TEAMS, Placement, Scenario, Side, SideId, is_same_name};
pub use upgrade::{NUMBERS, Upgrade};
