//! Map, class and campaign files: what they describe, how they are read, and what is said when they are wrong.

mod campaign;
mod challenge;
mod class;
mod diagnostics;
mod draft;
mod generate;
mod link;
mod lint;
mod patch;
mod prompt;
mod read_board;
mod read_classes;
mod read_map;
mod read_sides;
mod rewrite;
mod scenario;
mod skirmish;
mod source;
pub mod stock;
mod syntax;
#[cfg(test)]
mod tests;
mod tree;

pub use campaign::{
    COMPANY, Campaign, CampaignReading, Fighter, Mission, Upgrade, is_campaign, read_campaign,
};
pub use challenge::Challenge;
pub use class::{Ability, AbilityKind, Class, ClassId, Figure, Trait};
pub use diagnostics::{Diagnostic, Severity, errors_in};
pub use draft::{Draft, DraftSide, DraftUnit, text as quoted_text};
pub use generate::{Recipe, Theme, generate};
pub use link::{map_from_link, map_to_link};
pub use prompt::{Prompt, Sign};
pub use read_board::WIDEST;
pub use read_map::{Reading, read_map, read_map_with, read_unfinished};
pub use read_sides::USUAL_NAMES;
pub use rewrite::reframed;
pub use scenario::{Objective, Placement, Scenario, SideId, Terms};
pub use skirmish::{Contest, Skirmish};
pub use source::{Encoding, LARGEST_FILE, Source};
pub use tree::{Node, Reader};
