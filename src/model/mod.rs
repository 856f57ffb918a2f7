//! What a battle is made of: classes, scenarios, objectives and campaigns, as plain data.

mod campaign;
mod challenge;
mod class;
mod prompt;
mod scenario;
mod upgrade;

pub use campaign::{COMPANY, Campaign, Mission};
pub use challenge::Challenge;
pub use class::{Ability, AbilityKind, Class, ClassId, Figure, Trait};
pub use prompt::{Prompt, Sign};
pub use scenario::{BattleConfig, Objective, Placement, Scenario, Side, SideId};
pub use upgrade::{NUMBERS, Upgrade};
