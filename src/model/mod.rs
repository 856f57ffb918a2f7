//! What a battle is made of: classes, scenarios, objectives and campaigns, as plain data.

mod ability;
mod campaign;
mod challenge;
mod class;
mod edition;
mod kind;
mod landscape;
mod name;
mod objective;
mod orders;
mod outfit;
mod prompt;
mod prop;
mod scenario;
mod side_id;
mod sign;
mod trigger;
mod upgrade;

pub use ability::{Ability, AbilityKind};
pub use campaign::{Campaign, Mission};
pub use challenge::Challenge;
pub use class::{Class, ClassId, Figure, Trait};
pub use edition::Edition;
pub use kind::Kind;
pub use landscape::Landscape;
pub use name::is_same_name;
pub use objective::{Objective, ObjectiveSpec, YARD_RULE};
pub use orders::{DISTURBED_RULE, Orders};
pub use outfit::{FigurePart, Outfit, Slot};
pub use prompt::{Prompt, PromptButton};
pub use prop::{Dresses, Prop, Props};
pub use scenario::{BattleConfig, Placement, Scenario, Side};
pub use side_id::{COMPANY, MOST_TEAMS, SideId};
pub use sign::{Sign, Who};
pub use trigger::{Trigger, TriggerAction};
pub use upgrade::{NUMBERS, Upgrade};
